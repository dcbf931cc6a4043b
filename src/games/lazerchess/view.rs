//! Tells the view that the laser games share how LazerChess's pieces and moves look.

use std::sync::LazyLock;

use super::View;
use super::hand::{Hand, Held};
use crate::games::board::PieceHandling;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::{Point, SpriteSheet};
use crate::rules::board::BoardPosition;
use crate::rules::lazerchess::{Kind, Piece, Position, SIZE, Square, SquareSet, Turn};

/// How far under a piece's picture the sheet has its emblem.
const EMBLEM_BELOW: i32 = 24;
/// A rook's emblem lies behind its mirror. This is where it is when the mirror faces north-east.
const ROOKS_EMBLEM: Point = Point::new(-4, 4);

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/lazerchess/pieces.png")));

impl LaserGame<SIZE> for Position {
    const ACTIONS_PER_TURN: u8 = 1;
    const PIECE_RADIUS: i32 = 8;
    const SHOOTER: Kind = Kind::King;

    fn piece_sheet() -> &'static SpriteSheet {
        &SHEET
    }

    fn describe(kind: Kind) -> &'static str {
        match kind {
            Kind::King => "Fires from its bar. Any beam destroys it, and then you lose.",
            Kind::Queen => "Beams pass through her from any side.",
            Kind::Bishop => "Splits a beam between its three bright sides. Its back is weak.",
            Kind::Knight => "A gate: a beam passes along its hole, but breaks its walls.",
            Kind::Rook => "Its bright slope turns a beam. Its two dim sides are weak.",
            Kind::Pawn => "Its bright side sends a beam straight back. It may step back too.",
        }
    }

    fn is_emblem(piece: Piece, at: Point) -> bool {
        let middle = if piece.kind() == Kind::Rook { ROOKS_EMBLEM } else { Point::default() };
        let middle =
            (0..piece.facing().quarters()).fold(middle, |Point { x, y }, _| Point::new(-y, x));
        let emblem = View::sprite(piece.kind()).offset(0, EMBLEM_BELOW);
        let source = emblem.centre() + at - middle;
        emblem.contains(source) && SHEET.slot(source).is_some()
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
