//! Runs the `profile` layer's `async` tasks one after another, with no runtime, and retries the
//! writes that the player did not ask for until they succeed.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::files::Files;
use super::storage::Storage;
use crate::machine::{Pending, TICKS_PER_SECOND};

pub const RETRY_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub type Task = Pin<Box<dyn Future<Output = ()>>>;
type Retry = Box<dyn FnOnce(&Storage)>;

/// Data in memory that has yet to be written to its file.
pub trait Persist: 'static {
    /// Starts the notice that is given when the file's own contents keep it from being written.
    /// It is `None` for data that is written without reading its file.
    const REFUSAL: Option<&'static str> = None;

    /// Writes whatever is outstanding. It must be safe to repeat after any failure, including one
    /// whose operation did take place.
    async fn persist(&self, files: &Files) -> io::Result<()>;
}

/// Holds some [`Persist`] data, and the state of the attempts to write it.
pub struct Writer<T> {
    pub data: T,
    is_queued: Cell<bool>,
    unanswered: Cell<u32>,
    awaits_retry: Cell<bool>,
    failure: Cell<Option<Failure>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Failure {
    /// The disk is full, read-only or gone. One notice covers every file that this affects.
    Outage,
    /// This one file holds something that must not be overwritten.
    Refusal,
}

impl<T: Persist> Writer<T> {
    pub fn new(data: T) -> Rc<Self> {
        Rc::new(Self {
            data,
            is_queued: Cell::new(false),
            unanswered: Cell::new(0),
            awaits_retry: Cell::new(false),
            failure: Cell::new(None),
        })
    }

    /// Whether an attempt is queued or under way.
    pub fn is_busy(&self) -> bool {
        self.unanswered.get() > 0
    }

    /// Whether the last attempt failed and the next one is not yet due.
    pub fn is_stalled(&self) -> bool {
        self.awaits_retry.get() && self.failure.get().is_some()
    }

    async fn attempt(self: Rc<Self>, files: Rc<Files>, retries: Rc<Retries>) {
        self.is_queued.set(false);
        let outcome = self.data.persist(&files).await;
        self.unanswered.update(|count| count - 1);
        let previous = self.failure.take();
        if previous == Some(Failure::Outage) {
            retries.in_outage.update(|count| count - 1);
        }
        let Err(error) = outcome else { return };
        if let Some(refusal) = T::REFUSAL
            && matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::FileTooLarge)
        {
            self.failure.set(Some(Failure::Refusal));
            if previous != Some(Failure::Refusal) {
                files.notify(format!("{refusal} {error}"));
            }
        } else {
            self.failure.set(Some(Failure::Outage));
            let is_first = retries.in_outage.get() == 0 && previous != Some(Failure::Outage);
            if !files.is_failing.replace(true) && is_first {
                files.warn(format!("{error}. Play goes on, but it may not be kept."));
            }
            retries.in_outage.update(|count| count + 1);
        }
        if !self.awaits_retry.replace(true) {
            retries.waiting.borrow_mut().push(Box::new(move |storage| {
                self.awaits_retry.set(false);
                storage.save(&self);
            }));
        }
    }
}

#[derive(Default)]
pub struct Retries {
    waiting: RefCell<Vec<Retry>>,
    ticks_waited: Cell<u32>,
    /// The number of writers whose last attempt met an outage.
    in_outage: Cell<usize>,
}

impl Storage {
    /// Runs `work` once, after every earlier task, whether or not its result is still wanted.
    pub(super) fn run<T: 'static>(
        &self,
        work: impl AsyncFnOnce(&Files) -> io::Result<T> + 'static,
    ) -> Pending<T> {
        let (pending, reply) = Pending::new();
        let files = self.files.clone();
        self.tasks.borrow_mut().push_back(Box::pin(async move { reply.send(work(&files).await) }));
        pending
    }

    /// Has the writer's data written soon, and again every five seconds for as long as that fails.
    pub(super) fn save<T: Persist>(&self, writer: &Rc<Writer<T>>) {
        if writer.is_queued.replace(true) {
            return;
        }
        writer.unanswered.update(|count| count + 1);
        let task = writer.clone().attempt(self.files.clone(), self.retries.clone());
        self.tasks.borrow_mut().push_back(Box::pin(task));
    }

    /// Runs tasks until one has to wait for the host.
    pub(super) fn poll(&self) {
        // A task is out of the queue while it runs, so that it may add others.
        let next = || self.tasks.borrow_mut().pop_front();
        while let Some(mut task) = next() {
            if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
                self.tasks.borrow_mut().push_front(task);
                break;
            }
        }
    }

    /// Whether every operation has been answered. Failed writes may still be waiting for a retry.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn is_idle(&self) -> bool {
        self.tasks.borrow().is_empty()
    }

    /// Counts the time to the next retry.
    pub(super) fn tick(&self) {
        if !self.retries.waiting.borrow().is_empty() {
            self.retries.ticks_waited.update(|ticks| ticks + 1);
        }
        if self.retries.ticks_waited.get() >= RETRY_TICKS {
            self.retry_now();
        }
    }

    /// Tries every failed write again. The host calls this before the program ends.
    pub fn retry_now(&self) {
        self.retries.ticks_waited.set(0);
        for retry in self.retries.waiting.take() {
            retry(self);
        }
    }
}
