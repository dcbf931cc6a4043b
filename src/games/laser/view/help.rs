//! The pictures in the help pages, whose beams are traced by the real rules.

use super::beam::Beam;
use super::{aids, board, pieces};
use crate::games::board::SideColours;
use crate::games::capitalised;
use crate::games::laser::{LaserGame, PieceArt};
use crate::machine::{Canvas, Point};
use crate::rules::laser::{GREEN, Piece, SquareSet};

/// A page's lasers fire again after this many ticks, for the last few of which they rest.
const SHOT_EVERY: u32 = 200;
const REST: u32 = 30;

/// Shows the actions or, if there are none, every shot that green could fire as it stands.
pub fn diagram<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    layout: &str,
    actions: &[String],
    age: u32,
) -> Option<()> {
    let position =
        P::parse(&format!("{layout} ; {}", P::GREEN_TO_MOVE), Default::default()).ok()?;
    let actions = actions.iter().map(|text| text.parse().ok().map(P::action_of));
    let actions: Vec<_> = actions.collect::<Option<_>>()?;
    board::draw::<P::Kind, N>(canvas);
    board::draw_pieces(canvas, &position, SquareSet::EMPTY);
    aids::draw_advice(canvas, &position, &actions);
    if actions.is_empty() && age % SHOT_EVERY < SHOT_EVERY - REST {
        for (muzzle, _) in position.pieces(GREEN).filter(|(_, piece)| piece.kind() == P::Kind::GUN)
        {
            Beam::new(&position, muzzle).draw(canvas, age % SHOT_EVERY);
        }
    }
    Some(())
}

pub fn portrait<K: PieceArt>(canvas: &mut Canvas, notation: &str, centre: Point) -> Option<String> {
    let piece: Piece<K> = notation.parse().ok()?;
    pieces::draw(canvas, piece, centre, SideColours::of(piece.owner()));
    Some(capitalised(piece.kind()))
}
