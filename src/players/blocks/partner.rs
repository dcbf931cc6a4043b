//! Manners in a pit that is shared. With one player, none of this makes a difference.

use super::Worth;
use crate::rules::Seat;
use crate::rules::blocks::{Game, Pit, Stone};

/// For each cell on the partner's side. It is mild, because the higher side gets its stones
/// sooner, and would run away if it could not hand some over.
const TRESPASS: Worth = 35;
/// For each of those in a column that the partner's stone is coming down.
const IN_THE_WAY: Worth = 150;
/// A stone this many rows from landing is taken to be in its final place.
const NEARLY_DOWN: i8 = 6;

/// The pit with the partner's stone in it, if that is dropped or nearly down.
pub fn expected_pit(game: &Game, seat: Seat) -> Pit {
    let mut pit = game.pit().clone();
    if let (Some(now), Some(landed)) = (game.falling(!seat), game.landing(!seat))
        && (game.is_dropping(!seat) || landed.pivot.row - now.pivot.row <= NEARLY_DOWN)
        && !game.falling(seat).is_some_and(|ours| ours.overlaps(landed))
    {
        pit.lock(landed);
    }
    pit
}

/// What it costs to put a stone where the partner may want to.
pub fn intrusion(game: &Game, seat: Seat, stone: Stone) -> Worth {
    let (lane, theirs) = (game.rules().lane(seat), game.falling(!seat));
    let cost = |column| {
        let under = theirs.is_some_and(|it| it.coords().any(|coord| coord.column == column));
        TRESPASS + IN_THE_WAY * Worth::from(under)
    };
    stone.coords().map(|coord| coord.column).filter(|column| !lane.contains(column)).map(cost).sum()
}

/// Whether the partner's side has fewer blocks. A row needs both sides, so racing ahead would
/// only build a tower.
pub fn lags(game: &Game, seat: Seat) -> bool {
    let blocks = |seat| {
        let lane = game.rules().lane(seat);
        game.pit().blocks().filter(|(coord, _)| lane.contains(&coord.column)).count()
    };
    blocks(seat) > blocks(!seat)
}
