//! What is LazerChess's own in the view that the laser games share.

use std::sync::LazyLock;

use super::hand::{Hand, Held, shown_move};
use crate::games::board::Touch;
use crate::games::board::layout::Layout;
use crate::games::board::{Game, Look, SideColours, View};
use crate::games::laser::view::beam::Beam;
use crate::games::laser::{self, LaserGame, MoveEffects, PieceArt, view};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Point, Rect, SpriteSheet};
use crate::rules::lazerchess::{Kind, Piece, Position, SIZE, Square, Turn};

use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::session::board::Shot;

/// How far under a piece's picture the sheet has its emblem.
const EMBLEM_BELOW: i32 = 24;
/// A rook's emblem lies behind its mirror, here when that faces north-east.
const ROOKS_EMBLEM: Point = Point::new(-4, 4);

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/lazerchess/pieces.png")));

impl PieceArt for Kind {
    const RADIUS: i32 = 8;
    const GUN: Self = Self::King;

    fn sheet() -> &'static SpriteSheet {
        &SHEET
    }

    fn describe(self) -> &'static str {
        match self {
            Self::King => "Fires from its bar. Any beam destroys it, and then you lose.",
            Self::Queen => "Beams pass through her from any side.",
            Self::Bishop => "Splits a beam between its three bright sides. Its back is weak.",
            Self::Knight => "A gate: a beam passes along its hole, but breaks its walls.",
            Self::Rook => "Its bright slope turns a beam. Its two dim sides are weak.",
            Self::Pawn => "Its bright side sends a beam straight back. It may step back too.",
        }
    }

    fn is_emblem(piece: Piece, at: Point) -> bool {
        let middle = if piece.kind() == Self::Rook { ROOKS_EMBLEM } else { Point::default() };
        let middle =
            (0..piece.facing().quarters()).fold(middle, |Point { x, y }, _| Point::new(-y, x));
        let emblem = view::pieces::picture(piece.kind()).offset(0, EMBLEM_BELOW);
        let source = emblem.centre() + at - middle;
        emblem.contains(source) && SHEET.slot(source).is_some()
    }
}

impl LaserGame<SIZE> for Position {
    const ACTIONS_A_TURN: u8 = 1;

    fn deed(&self, turn: Turn) -> MoveEffects<Kind, SIZE> {
        let (moved, king, aimed) = (turn.moved(), self.home(self.mover()), self.before_shot(turn));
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
}

impl Look for Position {
    const SCHEME: &'static ColourScheme = &view::SCHEME;
    const LAYOUT: Layout = view::layout::of(SIZE);
    const NOTES: Rect = view::layout::MOVES;
    const ASIDE: Rect = view::layout::PANEL;
    const SCORE_UNIT: &'static str = "pawns";

    fn colours(seat: Seat) -> SideColours {
        SideColours::of(seat)
    }

    fn draw(canvas: &mut Canvas, game: &Game<Self>, arrangement: View) {
        view::draw(canvas, game, arrangement);
    }

    fn hide(canvas: &mut Canvas) {
        view::hide::<SIZE, Self>(canvas);
    }

    fn hidden_lines(game: &Game<Self>) -> usize {
        view::panel::hidden_lines(game)
    }

    fn draw_advice(&self, canvas: &mut Canvas, _: Layout, actions: &[Self::Action]) {
        view::aids::draw_advice(canvas, self, actions);
    }

    /// The king may fire at any time, so its shot always shows.
    fn draw_preview(&self, canvas: &mut Canvas, hand: Hand) {
        for turn in self.shoot(hand).unwrap_or_default() {
            Beam::of(&self.deed(turn)).iter().for_each(|beam| beam.draw_preview(canvas));
        }
    }

    fn prompt(&self, name: &str, hand: Hand) -> String {
        match (hand.held, shown_move(self, hand)) {
            (None, _) => format!("{name}: select a piece, or fire with F. F1 is the menu."),
            (Some(_), None) => "Choose a marked square, or rotate the piece. Esc undoes.".into(),
            (Some(held), Some(shown)) if held.placed.is_some() || hand.cursor == held.from => {
                format!(
                    "Accept {} to end the turn, or fire as well. Esc undoes.",
                    Turn::Move(shown)
                )
            }
            (Some(_), Some(_)) => "Enter or a click puts it on a marked square. Esc undoes.".into(),
        }
    }

    fn explain_verdict(&self) -> String {
        laser::explain_verdict(self)
    }

    fn sound_of(&self, played: Self::Move) -> Option<SoundEffect> {
        view::sounds::of_move(self, played)
    }

    fn sounds_of_beam(shot: &Shot<Self>, age: u32) -> Vec<SoundEffect> {
        view::sounds::of_beam(shot, age)
    }
}
