//! Replies that come later. Whoever makes a request keeps a [`Pending`], and the host answers
//! through the matching [`Reply`].

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::task::{Context, Poll};

type Slot<T> = Mutex<Option<io::Result<T>>>;

/// The place where a reply will arrive. Dropping it withdraws the request, so a stale reply is
/// never seen.
pub struct Pending<T>(Arc<Slot<T>>);

/// The host's end of a [`Pending`]. If it is dropped unanswered, it sends an error, so that
/// nobody waits for ever.
pub struct Reply<T>(Weak<Slot<T>>);

impl<T> Pending<T> {
    pub fn new() -> (Self, Reply<T>) {
        let slot = Arc::default();
        let reply = Reply(Arc::downgrade(&slot));
        (Self(slot), reply)
    }

    /// Returns the reply once, after it has come.
    pub fn take(&self) -> Option<io::Result<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// No waker is stored, because the machine polls its futures on every tick.
impl<T> Future for Pending<T> {
    type Output = io::Result<T>;

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<Self::Output> {
        self.take().map_or(Poll::Pending, Poll::Ready)
    }
}

impl<T> Reply<T> {
    /// Whether anyone is still waiting. A host stops a job whose reply is no longer wanted.
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn send(mut self, result: io::Result<T>) {
        self.fill(|| result);
    }

    fn fill(&mut self, result: impl FnOnce() -> io::Result<T>) {
        if let Some(slot) = std::mem::take(&mut self.0).upgrade() {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result());
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        self.fill(|| Err(io::Error::other("the request was never answered")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_taken_once() {
        let (pending, reply) = Pending::new();
        assert!(pending.take().is_none());
        reply.send(Ok(7));
        assert_eq!(pending.take().unwrap().unwrap(), 7);
        assert!(pending.take().is_none());
    }

    #[test]
    fn a_dropped_reply_is_an_error() {
        let (pending, reply) = Pending::<()>::new();
        drop(reply);
        assert!(pending.take().unwrap().is_err());
    }

    #[test]
    fn dropping_the_pending_end_withdraws_the_request() {
        let (pending, reply) = Pending::<()>::new();
        assert!(reply.is_wanted());
        drop(pending);
        assert!(!reply.is_wanted());
    }
}
