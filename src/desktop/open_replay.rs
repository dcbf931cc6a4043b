//! Opens a replay in the viewer or carries it on, for the desktop. It refuses a copy of a game in
//! progress, with which a player could get help or study the board while the clock is stopped.

use super::replays;
use super::stack::ProgramStack;
use super::viewer::Viewer;
use crate::app::{Context, Transition};
use crate::machine::text::LineError;
use crate::replay::Replay;

const IN_PROGRESS: &str = "This game is still being played, for a rating, against the clock or \
    over a network. You can open it once it has ended.";

/// Returns whether a replay is refused, and tells the player if it is. A timed game may be carried
/// on from a copy, since the copy takes its place and has a clock too.
pub fn refuses(
    replay: &Replay,
    is_for_viewer: bool,
    stack: &ProgramStack,
    cx: &mut Context,
) -> bool {
    let open = stack.programs.iter().map(|program| program.status());
    let open = open.filter_map(|status| Some((status.replay?, status.is_networked)));
    let is_refused = open.chain(stack.unfinished.replays()).any(|(game, is_networked)| {
        let rules = cx.registry().rules(&game.header);
        (is_for_viewer || is_networked) && rules.is_ok_and(|it| it.gives_away(game, replay, cx))
    });
    if is_refused {
        replays::report_failure(IN_PROGRESS, cx);
    }
    is_refused
}

pub fn watch(
    replay: Replay,
    make_viewer: impl FnOnce(Replay, &mut Context) -> Result<Viewer, LineError>,
    stack: &ProgramStack,
    cx: &mut Context,
) {
    if !refuses(&replay, true, stack, cx) {
        match make_viewer(replay, cx) {
            Ok(viewer) => viewer.open(Transition::Open, cx),
            Err(error) => replays::report_failure(error, cx),
        }
    }
}

pub fn play_on(replay: &Replay, stack: &ProgramStack, cx: &mut Context) {
    if !refuses(replay, false, stack, cx) {
        match replays::resume(replay, None, cx) {
            Ok(program) => {
                replays::warn_if_cut_short(replay, cx);
                cx.go(Transition::Resume(program));
            }
            Err(error) => replays::report_failure(error, cx),
        }
    }
}
