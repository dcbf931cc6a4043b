//! Another program that answers each line with a line, and is not trusted to.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use thiserror::Error;

use super::lines::{LineFault, lines};

/// How long a program may take over its last line before it is killed.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Debug, Error)]
pub enum Silence {
    #[error("it did not answer within {:.1} s", .0.as_secs_f64())]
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
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let program = Self { child, questions, answers };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Writing can block as well as reading, so both happen where they can be abandoned.
        thread::Builder::new().spawn(move || {
            let mut output = lines(BufReader::new(output));
            asked.into_iter().try_for_each(|question| {
                input.write_all(format!("{question}\n").as_bytes()).ok()?;
                answered.send(output.next()?).ok()
            })
        })?;
        Ok(program)
    }

    pub fn ask(&mut self, question: &str, patience: Duration) -> Result<String, Silence> {
        self.questions.send(question.to_owned()).map_err(|_| Silence::Gone)?;
        match self.answers.recv_timeout(patience) {
            Ok(answer) => answer.map_err(Silence::Unreadable),
            Err(RecvTimeoutError::Timeout) => Err(Silence::TimedOut(patience)),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Gone),
        }
    }

    /// Sends a line that should make the program exit, and gives it a moment to.
    pub fn dismiss(mut self, farewell: &str) {
        // No answer is the expected one.
        let _ = self.ask(farewell, GRACE);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
