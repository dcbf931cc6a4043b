//! Typed background jobs. A program submits one, the host sees only a kind and some bytes, and the
//! registry runs it wherever the host chooses.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Registry;
use crate::machine::{Job, JobOutput, Pending, Request, Services};
use crate::session::UserError;

/// Says whether a job should give up, because its result is no longer wanted.
pub type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// The input of some slow work. A game lists its kinds of job in its `GameEntry`.
pub trait BackgroundJob: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    /// A name that no other type of job has.
    fn kind() -> String;

    /// Returns the output, and how many ticks the work counts as where no real clock runs.
    fn run(self, registry: &Registry, stop: ShouldStop) -> Result<(Self::Output, u32), UserError>;
}

/// Decodes and runs one kind of job.
pub struct JobRunner {
    pub(super) kind: String,
    pub(super) run: fn(&[u8], &Registry, ShouldStop) -> Result<JobOutput, UserError>,
}

impl JobRunner {
    pub fn of<J: BackgroundJob>() -> Self {
        Self {
            kind: J::kind(),
            run: |input, registry, stop| {
                let (output, ticks) = serde_json::from_slice::<J>(input)?.run(registry, stop)?;
                Ok(JobOutput { bytes: serde_json::to_vec(&output)?, ticks })
            },
        }
    }
}

/// A job that is under way. Dropping this cancels it.
pub struct PendingJob<J>(Pending<Vec<u8>>, PhantomData<J>);

impl<J: BackgroundJob> PendingJob<J> {
    pub(super) fn submit(job: &J, services: &mut Services) -> Self {
        let (pending, reply) = Pending::new();
        match serde_json::to_vec(job) {
            Ok(input) => services.request(Request::Job(Job { kind: J::kind(), input }, reply)),
            Err(error) => reply.send(Err(error.into())),
        }
        Self(pending, PhantomData)
    }

    /// Returns the result once, after it has come.
    pub fn take(&self) -> Option<Result<J::Output, UserError>> {
        let decode = |reply: std::io::Result<Vec<u8>>| Ok(serde_json::from_slice(&reply?)?);
        self.0.take().map(decode)
    }
}
