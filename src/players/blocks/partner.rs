//! The rules by which the bot cooperates in a shared pit. They have no effect with one player.

use super::Score;
use crate::rules::Seat;
use crate::rules::blocks::{Game, Pit, Stone};

/// Each cell placed on the partner's side costs this. It is mild because the higher side gets its
/// stones sooner, and would grow ever faster if it could not hand some over.
const PARTNER_SIDE_PENALTY: Score = 35;
/// Such a cell costs this as well if the partner's stone is falling in its column.
const BLOCKING_PENALTY: Score = 150;
/// A stone within this many rows of landing is assumed to stay on its present course.
const COMMITTED_ROWS: i8 = 6;

/// Returns the pit with the partner's stone settled in it, if that is dropped or nearly down.
pub fn expected_pit(game: &Game, seat: Seat) -> Pit {
    let mut pit = game.pit().clone();
    if let (Some(now), Some(landed)) = (game.falling(!seat), game.landing(!seat))
        && (game.is_dropping(!seat) || landed.pivot.row - now.pivot.row <= COMMITTED_ROWS)
        && !game.falling(seat).is_some_and(|ours| ours.overlaps(landed))
    {
        pit.lock(landed);
    }
    pit
}

/// Returns the penalty for putting a stone where the partner may want to put one.
pub fn intrusion_penalty(game: &Game, seat: Seat, stone: Stone) -> Score {
    let lane = game.rules().lane(seat);
    let theirs = game.falling(!seat);
    let cost = |column| {
        let under = theirs.is_some_and(|it| it.coords().any(|coord| coord.column == column));
        PARTNER_SIDE_PENALTY + BLOCKING_PENALTY * Score::from(under)
    };
    stone.coords().map(|coord| coord.column).filter(|column| !lane.contains(column)).map(cost).sum()
}

/// Returns whether the partner's side has fewer blocks. A row needs both sides, so racing ahead
/// would only build a tower.
pub fn is_behind(game: &Game, seat: Seat) -> bool {
    let blocks = |seat| {
        let lane = game.rules().lane(seat);
        game.pit().blocks().filter(|(coord, _)| lane.contains(&coord.column)).count()
    };
    blocks(seat) > blocks(!seat)
}
