//! Replies that come later, and work that is done away from the machine.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

type Slot<T> = Mutex<Option<thread::Result<T>>>;

/// Where a reply will arrive. Dropping it withdraws the question, so no stale reply is ever seen.
pub struct Pending<T>(Arc<Slot<T>>);

/// The host's end of a [`Pending`].
pub struct Reply<T>(Weak<Slot<T>>);

impl<T> Pending<T> {
    pub(super) fn new() -> (Self, Reply<T>) {
        let slot = Arc::default();
        let reply = Reply(Arc::downgrade(&slot));
        (Self(slot), reply)
    }

    /// The reply, once, after it has come. A panic in the work goes on here, in the program that
    /// would otherwise wait for ever.
    pub fn take(&self) -> Option<T> {
        let outcome = self.0.lock().ok()?.take()?;
        Some(outcome.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl<T> Reply<T> {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn send(self, value: T) {
        self.settle(Ok(value));
    }

    fn settle(self, outcome: thread::Result<T>) {
        if let Some(slot) = self.0.upgrade()
            && let Ok(mut slot) = slot.lock()
        {
            *slot = Some(outcome);
        }
    }
}

/// Pure work for another thread.
pub struct Job(Box<dyn FnOnce(Halt) -> Done + Send>);

/// Says when to give up.
type Halt<'a> = &'a dyn Fn() -> bool;

/// A job's result, not yet handed over.
pub struct Done {
    /// How long the work counts as having taken where no real clock runs.
    pub ticks: u32,
    delivery: Box<dyn FnOnce()>,
}

impl Job {
    /// `work` is given a test for giving up early, and returns its result and its cost in ticks.
    pub(super) fn new<T: Send + 'static>(
        reply: Reply<T>,
        work: impl FnOnce(&dyn Fn() -> bool) -> (T, u32) + Send + 'static,
    ) -> Self {
        Self(Box::new(|halt| {
            let outcome =
                panic::catch_unwind(AssertUnwindSafe(|| work(&|| !reply.is_wanted() || halt())));
            let ticks = outcome.as_ref().map_or(0, |&(_, ticks)| ticks);
            Done { ticks, delivery: Box::new(|| reply.settle(outcome.map(|(result, _)| result))) }
        }))
    }

    pub fn run(self) -> Done {
        self.run_until(&|| false)
    }

    pub fn run_until(self, halt: Halt) -> Done {
        self.0(halt)
    }
}

impl Done {
    pub fn deliver(self) {
        (self.delivery)();
    }
}
