//! Replies that come later, and work that is done away from the machine.

use std::sync::{Arc, Mutex, Weak};

/// Where a reply will arrive. Dropping it withdraws the question, so no stale reply is ever seen.
pub struct Pending<T>(Arc<Mutex<Option<T>>>);

/// The host's end of a [`Pending`].
pub struct Reply<T>(Weak<Mutex<Option<T>>>);

impl<T> Pending<T> {
    pub(super) fn new() -> (Self, Reply<T>) {
        let slot = Arc::default();
        let reply = Reply(Arc::downgrade(&slot));
        (Self(slot), reply)
    }

    /// The reply, once, after it has come.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

impl<T> Reply<T> {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn send(self, value: T) {
        if let Some(slot) = self.0.upgrade()
            && let Ok(mut slot) = slot.lock()
        {
            *slot = Some(value);
        }
    }
}

/// Pure work for another thread.
pub struct Job(Box<dyn FnOnce() -> Done + Send>);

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
        Self(Box::new(|| {
            let (result, ticks) = work(&|| !reply.is_wanted());
            Done { ticks, delivery: Box::new(|| reply.send(result)) }
        }))
    }

    pub fn run(self) -> Done {
        self.0()
    }
}

impl Done {
    pub fn deliver(self) {
        (self.delivery)();
    }
}
