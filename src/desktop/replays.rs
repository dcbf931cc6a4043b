//! What the library, the viewer and the desktop all do when they open a replay.

use std::fmt::Display;

use crate::app::{Context, Program, Question};
use crate::machine::Location;
use crate::machine::text::LineError;
use crate::replay::Replay;

/// Carries a replay on from its last tick, as a new recording that `replaces` an old one.
pub fn resume(
    replay: &Replay,
    replaces: Option<Location>,
    cx: &mut Context,
) -> Result<Box<dyn Program>, LineError> {
    cx.registry().rules(&replay.header)?.resume(replay, replaces, cx)
}

pub fn warn_if_cut_short(replay: &Replay, cx: &mut Context) {
    if !replay.is_complete() {
        cx.tell("This recording was cut short, or is still being made.");
    }
}

pub fn report_failure(cause: impl Display, cx: &mut Context) {
    Question::alert("Cannot open it", cause.to_string()).ask(cx);
}
