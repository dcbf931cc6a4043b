//! Another program that answers in lines, and is not trusted to.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::lines::{LineFault, lines};

/// How long a program may take over its last line before it is killed.
const GRACE: Duration = Duration::from_millis(500);
/// Lines that may wait to be read before a talkative program is held up.
const BACKLOG: usize = 256;

#[derive(Debug, Error)]
pub enum Silence {
    #[error("it did not answer within {} s", .0.as_millis() as f64 / 1000.0)]
    TimedOut(Duration),
    #[error("it exited or closed its output")]
    Gone,
    #[error(transparent)]
    Unreadable(LineFault),
}

/// Killed when dropped.
pub struct Program {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Result<String, LineFault>>,
}

impl Program {
    /// Starts a program directly, with no shell.
    pub fn start(name: &str, arguments: &[String]) -> io::Result<Self> {
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((questions, asked), (answered, answers)) =
            (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        let program = Self { child, questions, answers };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Writing can block as well as reading, so both happen where they can be abandoned.
        thread::Builder::new().spawn(move || {
            asked.into_iter().try_for_each(|question| input.write_all((question + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            lines(BufReader::new(output)).try_for_each(|line| answered.send(line))
        })?;
        Ok(program)
    }

    /// Sends a question, and shows `is_answer` each line that comes until it takes one.
    pub fn ask(
        &self,
        question: &str,
        patience: Duration,
        mut is_answer: impl FnMut(&str) -> bool,
    ) -> Result<String, Silence> {
        let asked = Instant::now();
        self.questions.send(question.to_owned()).map_err(|_| Silence::Gone)?;
        while let Some(left) = patience.checked_sub(asked.elapsed()) {
            match self.answers.recv_timeout(left) {
                Ok(Ok(line)) if !is_answer(&line) => {}
                Ok(answer) => return answer.map_err(Silence::Unreadable),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Gone),
            }
        }
        Err(Silence::TimedOut(patience))
    }

    /// Sends a line that should make the program exit, and gives it a moment to.
    pub fn dismiss(self, farewell: &str) {
        // No answer is the expected one.
        let _ = self.ask(farewell, GRACE, |_| false);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
