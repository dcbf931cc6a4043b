//! What is Laser Chess's own in the view that the laser games share.

use std::sync::LazyLock;

use super::hand::{Hand, Held, Objection, plan};
use crate::games::board::Touch;
use crate::games::board::layout::Layout;
use crate::games::board::{Game, Look, SideColours, View};
use crate::games::capitalised;
use crate::games::laser::view::beam::Beam;
use crate::games::laser::{self, LaserGame, MoveEffects, PieceArt, view};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, SpriteSheet};
use crate::rules::laser_chess::{Action, Kind, Play, Position, SIZE, Square};

use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::session::board::Shot;

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/laser-chess/pieces.png")));

impl PieceArt for Kind {
    const RADIUS: i32 = 7;
    const GUN: Self = Self::Laser;

    fn sheet() -> &'static SpriteSheet {
        &SHEET
    }

    fn describe(self) -> &'static str {
        match self {
            Self::King => "Lose it and you lose. Any beam destroys it. It captures by stepping.",
            Self::Laser => "Fires from its point, once a turn. Any beam destroys it.",
            Self::Hypercube => {
                "Beams pass through. Step onto any piece to teleport that piece away."
            }
            Self::Block => "Its bright side sends a beam straight back. It captures by stepping.",
            Self::Triangle => "Its bright slope turns a beam. Its two dim sides are weak.",
            Self::Splitter => {
                "Its point splits a beam in two, and its slopes turn one. Its back is weak."
            }
            Self::Diagonal => "Turns a beam from any side. Only a capture can take it.",
            Self::Straight => "Sends a beam straight back, or lets it by along its length.",
        }
    }
}

impl LaserGame<SIZE> for Position {
    const ACTIONS_A_TURN: u8 = 2;

    fn deed(&self, Play { action, landing }: Play) -> MoveEffects<Kind, SIZE> {
        let (from, to, traveller) = (action.origin(), action.target(), self.teleported_by(action));
        let captures = from != to && traveller.is_none() && self.occupied().contains(to);
        MoveEffects {
            from,
            to,
            facing: if let Action::Rotate { facing, .. } = action { Some(facing) } else { None },
            captured: captures.then_some(to),
            teleport: traveller.zip(landing.map(|landing| landing.square)),
            muzzle: matches!(action, Action::Fire { .. }).then_some(from),
            grid: **self,
        }
    }

    fn carried_to(&self, held: Held, cursor: Square) -> (Square, bool) {
        (cursor, plan(self, Hand::at(cursor).holding(held), false).is_ok())
    }

    fn targets(&self, held: Held) -> Vec<(Square, Option<usize>)> {
        let cost = |square| Some(plan(self, Hand::at(square).holding(held), false).ok()?.len());
        let others = Square::all().filter(|&square| square != held.from);
        others.filter_map(|square| Some((square, Some(cost(square)?)))).collect()
    }
}

impl Look for Position {
    const SCHEME: &'static ColourScheme = &view::SCHEME;
    const LAYOUT: Layout = view::layout::of(SIZE);
    const NOTES: Rect = view::layout::MOVES;
    const ASIDE: Rect = view::layout::PANEL;
    const SCORE_UNIT: &'static str = "pieces";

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

    /// Shows where the player's lasers would fire once the held piece is put down, or else where
    /// the laser under the cursor would.
    fn draw_preview(&self, canvas: &mut Canvas, hand: Hand) {
        let is_laser = |position: &Self, square| {
            position.piece_at(square).is_some_and(|piece| piece.kind() == Kind::Laser)
        };
        if hand.held.is_none() && is_laser(self, hand.cursor) {
            Beam::new(self, hand.cursor).draw_preview(canvas);
        } else if let Some(after) =
            plan(self, hand, false).ok().and_then(|plan| self.outcome_of_all(&plan))
        {
            let lasers =
                after.occupied_by(self.mover()).iter().filter(|&square| is_laser(&after, square));
            lasers.for_each(|muzzle| Beam::new(&after, muzzle).draw_preview(canvas));
        }
    }

    fn prompt(&self, name: &str, hand: Hand) -> String {
        match plan(self, hand, false) {
            Err(Objection::EmptyHanded) => {
                let left = if self.starts_turn() { "two actions" } else { "one action left" };
                format!("{name}, {left}. Arrows move the cursor; or drag a piece.")
            }
            Err(objection) => format!("{}.", capitalised(objection)),
            Ok(actions) if actions.is_empty() => {
                "Move or rotate it. The numbers show what a square costs.".into()
            }
            Ok(actions) => format!("Enter or a double click plays {}", self.notation(&actions)),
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
