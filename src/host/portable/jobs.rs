//! Runs background jobs for a platform, either on a thread of its own or with no real clock.

use std::io;
use std::panic::{self, AssertUnwindSafe};

use crate::app::{Registry, ShouldStop};
use crate::machine::{Job, JobOutput, Reply};

/// Runs a job to its end on the calling thread. A panic in it becomes an error.
pub fn run(registry: &Registry, job: &Job, stop: ShouldStop) -> io::Result<JobOutput> {
    let result = panic::catch_unwind(AssertUnwindSafe(|| registry.run_job(job, stop)));
    result.unwrap_or_else(|_| Err("the background job crashed".into())).map_err(io::Error::other)
}

/// Holds each job's result back for the ticks that the job counts as taking, so that a run with
/// no real clock is the same on every machine.
#[derive(Default)]
pub struct DelayedReplies(Vec<DelayedReply>);

struct DelayedReply {
    ticks_left: u32,
    result: io::Result<Vec<u8>>,
    reply: Reply<Vec<u8>>,
}

impl DelayedReplies {
    pub fn push(&mut self, result: io::Result<JobOutput>, reply: Reply<Vec<u8>>) {
        let ticks_left = result.as_ref().map_or(0, |output| output.ticks);
        self.0.push(DelayedReply { ticks_left, result: result.map(|output| output.bytes), reply });
    }

    /// Sends the replies that are due. This is called just before each tick.
    pub fn tick(&mut self) {
        for due in self.0.extract_if(.., |delayed| delayed.ticks_left == 0) {
            due.reply.send(due.result);
        }
        for delayed in &mut self.0 {
            delayed.ticks_left -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::REGISTRY;
    use crate::machine::Pending;

    #[test]
    fn a_reply_comes_after_the_ticks_that_its_job_counts_as() {
        let (pending, reply) = Pending::new();
        let mut replies = DelayedReplies::default();
        replies.push(Ok(JobOutput { bytes: Vec::new(), ticks: 2 }), reply);
        let arrivals = [(); 3].map(|()| {
            replies.tick();
            pending.take().is_some()
        });
        assert_eq!(arrivals, [false, false, true]);
    }

    #[test]
    fn a_job_of_an_unknown_kind_is_an_error() {
        let job = Job { kind: "unknown".into(), input: Vec::new() };
        assert!(run(&REGISTRY, &job, &|| false).is_err());
    }
}
