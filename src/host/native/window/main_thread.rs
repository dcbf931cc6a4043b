//! Keeps the process's first thread free for a window, as macOS requires. The command line runs
//! each command that may open a window on another thread, which then runs the machine too.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, panic, thread};

/// This is the size that Linux gives to a process's first thread.
const STACK_SIZE: usize = 8 << 20;

type Task = Box<dyn FnOnce() + Send>;

thread_local! {
    static TASKS: RefCell<Option<Sender<Task>>> = const { RefCell::new(None) };
}

/// Runs `command` on a new thread, and meanwhile runs on this one whatever it gives to [`spawn`].
pub fn reserve<T: Send>(command: impl FnOnce() -> T + Send) -> io::Result<T> {
    let (sender, tasks) = mpsc::channel();
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("machine".into()).stack_size(STACK_SIZE);
        let machine = builder.spawn_scoped(scope, || {
            TASKS.set(Some(sender));
            command()
        })?;
        for task in tasks {
            task();
        }
        Ok(machine.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

/// Starts a task on the first thread. No result comes unless the caller runs under [`reserve`].
pub(super) fn spawn<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, result) = mpsc::channel();
    // If either send fails, the receiver is gone or finds that it is disconnected.
    let task = Box::new(move || _ = sender.send(task()));
    TASKS.with_borrow(|tasks| _ = tasks.as_ref().map(|tasks| tasks.send(task)));
    result
}
