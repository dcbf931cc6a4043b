//! Talks to another program in lines of text, with a time limit on every answer. The `match`
//! command runs external engines through this.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use crate::host::portable::lines::{ReadLineError, lines};

/// A process that has been told to quit is killed after this long.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);
/// A process has to wait once this many of its lines are unread.
const BACKLOG: usize = 256;

#[derive(Debug, Error)]
pub enum NoAnswer {
    #[error("it did not answer within {} s", .0.as_millis() as f64 / 1000.0)]
    TimedOut(Duration),
    #[error("it exited or closed its output")]
    Gone,
    #[error(transparent)]
    Unreadable(ReadLineError),
}

/// Dropping this kills the process.
pub struct ChildProcess {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Result<String, ReadLineError>>,
}

impl ChildProcess {
    /// Starts a program directly, with no shell.
    pub fn start(name: &str, arguments: &[String]) -> io::Result<Self> {
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (questions, asked) = mpsc::channel();
        let (answered, answers) = mpsc::sync_channel(BACKLOG);
        let process = Self { child, questions, answers };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Writing can block as well as reading, so both happen where they can be abandoned.
        thread::Builder::new().spawn(move || {
            asked.into_iter().try_for_each(|question| input.write_all((question + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            lines(BufReader::new(output)).try_for_each(|line| answered.send(line))
        })?;
        Ok(process)
    }

    /// Sends a question, and returns the first line after it that `is_answer` accepts.
    pub fn ask(
        &self,
        question: &str,
        timeout: Duration,
        mut is_answer: impl FnMut(&str) -> bool,
    ) -> Result<String, NoAnswer> {
        let asked = Instant::now();
        self.questions.send(question.to_owned()).map_err(|_| NoAnswer::Gone)?;
        while let Some(left) = timeout.checked_sub(asked.elapsed()) {
            match self.answers.recv_timeout(left) {
                Ok(Ok(line)) if !is_answer(&line) => {}
                Ok(answer) => return answer.map_err(NoAnswer::Unreadable),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(NoAnswer::Gone),
            }
        }
        Err(NoAnswer::TimedOut(timeout))
    }

    /// Sends a line that should make the program exit, and gives it a moment to.
    pub fn dismiss(self, quit_command: &str) {
        // This ends in an error when the process exits, which is what it was asked to do.
        let _ = self.ask(quit_command, QUIT_TIMEOUT, |_| false);
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        // These fail only if the process has already exited.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
