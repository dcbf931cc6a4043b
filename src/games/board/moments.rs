//! Decides which moves of a board game are highlights, for its simulation.

use super::BoardGame;
use crate::rules::board::Outcome;
use crate::session::NotableMoment;
use crate::session::board::{BoardEvent, BoardSession, ENDING_TICKS};

/// A highlight starts this long before its turn's first action.
const LEAD_IN: u32 = 45;
const AFTERMATH: u32 = 70;
/// A shot that destroys nothing is still worth seeing if it is reflected this often.
const LONG_CHAIN: u32 = 3;
/// A capture is worth seeing if it takes this much, where 100 is a pawn or an ordinary piece.
const BIG_CAPTURE: u32 = 300;

/// Returns the interest of a move and its label, if it is worth seeing.
fn judge<P: BoardGame>(before: &P, played: P::Move) -> Option<(u32, &'static str)> {
    let mut after = before.clone();
    after.play(played).ok()?;
    let mover = before.mover();
    let victims = before.piece_count().saturating_sub(after.piece_count());
    let gain = (before.material(!mover) - after.material(!mover)).max(0).unsigned_abs();
    let mirrors = before.reflections(played);
    let interest = gain / 4 + 40 * mirrors;
    Some(match (after.outcome(), P::is_shot(played), victims) {
        (Some(Outcome::Win(winner)), true, _) if winner == mover => {
            (10_000 + interest, "The winning shot")
        }
        (Some(Outcome::Win(winner)), ..) if winner == mover => (10_000, "The winning turn"),
        (Some(_), true, 1..) => (10_000, "The last shot"),
        (_, true, 2..) => (150 * victims + interest, "Several pieces with one shot"),
        (_, true, 1) if mirrors >= LONG_CHAIN => (150 + interest, "A hit off a chain of mirrors"),
        (_, true, 1) if mirrors > 0 => (100 + interest, "A hit off a mirror"),
        (_, true, 1) => (100 + interest, "A direct hit"),
        (_, true, 0) if mirrors >= LONG_CHAIN => (interest, "A long chain of mirrors"),
        _ if gain >= BIG_CAPTURE => (interest, "A big capture"),
        _ => return None,
    })
}

/// Returns the highlight, if there is one, of a move whose result has just come into view.
pub fn just_played<P: BoardGame>(session: &BoardSession<P>) -> Option<NotableMoment> {
    let recent = session.events().rev().take_while(|&(age, _)| age <= 1);
    let moments = recent.filter_map(|(age, event)| {
        let &BoardEvent::Played { ref before, played } = event else { return None };
        let (interest, label) = (age == 1).then(|| judge(before, played))??;
        let mut plies = session.history().newest_first().skip_while(|ply| ply.before != *before);
        let began = plies.find(|ply| ply.before.starts_turn()).map_or(0, |ply| ply.tick);
        let aftermath = if session.outcome().is_some() { ENDING_TICKS } else { AFTERMATH };
        Some(NotableMoment {
            lead_in: session.tick() - began + LEAD_IN,
            aftermath,
            interest,
            label,
        })
    });
    moments.max_by_key(|moment| moment.interest)
}
