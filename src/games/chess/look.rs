//! Pocket Chess's part in the table that the board games share.

use super::Game;
use super::hand::Hand;
use super::view::{self, LAYOUT, MOVES, board, panel};
use crate::games::board::layout::{Layout, draw_cursor};
use crate::games::board::{Look, SideColours, View, side_name};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, Role};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Diagram, End, Move, Position, WHITE};

impl Look for Position {
    const SCHEME: &'static ColourScheme = &view::SCHEME;
    const LAYOUT: Layout = LAYOUT;
    const NOTES: Rect = MOVES;
    const ASIDE: Rect = Rect::new(219, 15, 96, 158);
    const SCORE_UNIT: &'static str = "pawns";

    fn colours(seat: Seat) -> SideColours {
        if seat == WHITE {
            SideColours::plain(Role::LcdShade, Role::Lcd, Role::GreenBright)
        } else {
            SideColours::plain(Role::BoardLight, Role::Frame, Role::Text)
        }
    }

    fn draw(canvas: &mut Canvas, game: &Game, arrangement: View) {
        let layout = Layout { flipped: arrangement.flipped, ..LAYOUT };
        view::draw_case(canvas);
        board::draw_game(canvas, layout, game);
        panel::draw(canvas, game, arrangement);
        if let Some(seat) = arrangement.onlooker {
            draw_cursor(canvas, layout.cell(game.hands[seat].cursor), Role::GreenDim);
        }
    }

    fn hide(canvas: &mut Canvas) {
        view::draw_case(canvas);
        board::draw(canvas, LAYOUT, &Diagram::EMPTY);
    }

    fn hidden_lines(game: &Game) -> usize {
        panel::hidden_lines(game)
    }

    fn draw_advice(&self, canvas: &mut Canvas, layout: Layout, moves: &[Move]) {
        moves.iter().take(1).for_each(|&played| board::draw_move(canvas, layout, played));
    }

    fn notation(&self, moves: &[Move]) -> String {
        moves.first().and_then(|&played| self.san(played).ok()).unwrap_or_default()
    }

    fn prompt(&self, name: &str, hand: Hand) -> String {
        match hand.held {
            None => {
                format!("{name}: type a move such as e4 or nf3, or click a piece. Esc is the menu.")
            }
            Some(held) if held.placed.is_some() => "Choose the piece that the pawn becomes.".into(),
            Some(_) => "Enter or a click puts it on a marked square. Esc puts it back.".into(),
        }
    }

    fn explain_verdict(&self) -> String {
        let mover = side_name::<Self>(self.mover());
        match self.end() {
            Some(End::Stalemate) => format!("{mover} is stalemated."),
            Some(End::InsufficientMaterial) => "Neither side can mate.".into(),
            Some(End::FiftyMoves) => "Fifty quiet moves each.".into(),
            Some(End::Checkmate) | None => format!("{mover} is checkmated."),
        }
    }

    fn sound_of(&self, played: Move) -> Option<SoundEffect> {
        Some(match self.after(played) {
            Ok(after) if after.is_check() => SoundEffect::Warning,
            _ if self.victim(played).is_some() => SoundEffect::Capture,
            _ => SoundEffect::Step,
        })
    }
}
