//! Tells the view that the laser games share how LazerChess's pieces and moves look.

use super::hand::{Hand, Held};
use crate::games::board::PieceHandling;
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::Skin;
use crate::games::laser::view::PieceSet;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::{Art, Point, Ramp};
use crate::rules::board::BoardPosition;
use crate::rules::lazerchess::{Kind, Position, SIZE, Square, SquareSet, Turn};

static BACKDROP: Art =
    Art::new(include_bytes!("../../../assets/lazerchess/backdrop.png"), 320, 190);
static SKIN: Skin =
    Skin { backdrop: &BACKDROP, frame: Ramp::Violet, sides: [Ramp::Green, Ramp::Red], lamps: 1 };
static PIECES: PieceSet =
    PieceSet::new(include_bytes!("../../../assets/lazerchess/pieces.png"), 23);

impl LaserGame<SIZE> for Position {
    const SKIN: &'static Skin = &SKIN;
    const PIECES: &'static PieceSet = &PIECES;
    const BOARD: BoardLayout =
        BoardLayout { corner: Point::new(68, 3), pitch: 23, across: SIZE as i32, flipped: false };
    const SHOOTER: Kind = Kind::King;

    fn describe(kind: Kind) -> &'static str {
        match kind {
            Kind::King => "Fires from its gem. Any beam destroys it, and then you lose.",
            Kind::Queen => "Beams pass through her from any side.",
            Kind::Bishop => "Splits a beam between its three white sides. Its back is weak.",
            Kind::Knight => "A gate: a beam passes its dotted ends, but breaks its walls.",
            Kind::Rook => "Its white slope turns a beam. Its two dark sides are weak.",
            Kind::Pawn => "Its white side sends a beam straight back. It may step back too.",
        }
    }

    fn effects(&self, turn: Turn) -> MoveEffects<Kind, SIZE> {
        let moved = turn.moved();
        let king = self.home(self.mover());
        let aimed = self.before_shot(turn);
        MoveEffects {
            from: moved.map_or(king, |moved| moved.from),
            to: moved.map_or(king, |moved| moved.to),
            facing: moved.and_then(|moved| moved.facing),
            captured: moved.and_then(|moved| self.captured_by(moved.from, moved.to)),
            teleport: None,
            muzzle: aimed.king(self.mover()).filter(|_| turn.fires()),
            grid: *aimed,
        }
    }

    fn carried_to(&self, held: Held, cursor: Square) -> (Square, bool) {
        let hovered = Some(cursor).filter(|&square| self.destinations(held.from).contains(square));
        (held.placed.or(hovered).unwrap_or(held.from), true)
    }

    fn targets(&self, held: Held) -> Vec<(Square, Option<usize>)> {
        let open = self.destinations(held.from).iter().filter(|_| held.placed.is_none());
        open.map(|square| (square, None)).collect()
    }

    /// The king may fire at any time, so its shot always shows.
    fn previewed_shots(&self, hand: Hand) -> Option<(Self, SquareSet)> {
        let aimed = self.before_shot(*self.shoot(hand).ok()?.first()?);
        Some((aimed, SquareSet::of(aimed.king(self.mover())?)))
    }
}
