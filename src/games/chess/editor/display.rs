//! Lays the position editor out and draws it, in either look.

use super::{Mode, PositionEditor};
use crate::games::board::layout::draw_cursor;
use crate::games::board::side_name;
use crate::games::chess::line_menu::{self, FIRST_ROW};
use crate::games::chess::typing;
use crate::games::chess::view::Look;
use crate::games::chess::view::colour::{self, WOOD};
use crate::games::chess::view::lcd::{self, INK, LCD, LEFT_PANEL, RIGHT_PANEL, SHADE};
use crate::machine::{Action, Canvas, Font, Rect};
use crate::rules::Seat;
use crate::rules::chess::{Kind, Piece, Position};
use crate::ui::Item;

const INSTRUCTIONS: Rect = Rect::new(FIRST_ROW.x + 1, 90, FIRST_ROW.width - 1, 56);

pub fn menu_button(look: Look) -> Rect {
    let bottom = if look == Look::Lcd { RIGHT_PANEL.bottom() } else { INSTRUCTIONS.bottom() + 12 };
    Rect { y: bottom - 12, height: 12, ..RIGHT_PANEL }
}

/// Every kind of piece, with its place beside the board.
pub fn tray(look: Look) -> impl Iterator<Item = (Piece, Rect)> + Clone {
    let place = move |seat: Seat, index: i32| match look {
        Look::Colour => Rect { width: 23, height: 23, ..FIRST_ROW }
            .offset(23 * (2 * seat as i32 + index % 2), 23 * (index / 2)),
        Look::Lcd => {
            Rect::new(RIGHT_PANEL.x + [24, 49][seat], RIGHT_PANEL.y + 8 + 20 * index, 19, 19)
        }
    };
    Seat::BOTH.into_iter().flat_map(move |seat| {
        let kinds = Kind::ALL.into_iter().rev().zip(0..);
        kinds.map(move |(kind, index)| (Piece { seat, kind }, place(seat, index)))
    })
}

impl PositionEditor {
    /// Draws on an empty table or LCD, and returns what the status line should say.
    pub fn draw(&self, canvas: &mut Canvas, look: Look) -> &'static str {
        match look {
            Look::Colour => colour::board::draw(canvas, look.title_layout(), &self.pieces),
            Look::Lcd => lcd::board::draw(canvas, look.title_layout(), &self.pieces),
        }
        if let Some(list) = self.menu_list {
            self.menu().draw(canvas, look, list);
            return "Done starts from this position. W and B choose the side to move.";
        }
        let side = side_name::<Position>(self.brush.seat);
        let (prompt, instructions, status) = match self.mode {
            Mode::Moves => (
                format!("{side}: {}", self.typing.echo(typing::pieces_on_squares)),
                "Type each piece as a move: kg6, e4.\n\nColours take turns, and Tab skips one.\n\n\
                 Space picks from the tray, and Enter puts it down.",
                "Or click a piece in the tray and then squares. The right button clears one.",
            ),
            Mode::Ranks => (
                "pieces 1..7 <cr> <esc> ".into(),
                "K Q R N L P are White, and small letters Black.\n\nA digit skips squares.\n\n\
                 Enter goes to the next rank.",
                "The arrows move the cursor, and Delete clears its square.",
            ),
            Mode::Clear => (
                format!("Clear: {}", self.typing.echo(typing::squares)),
                "Type a square, such as e4.",
                "Or click the pieces that are to go.",
            ),
        };
        match look {
            Look::Colour => self.draw_colour_tools(canvas, &prompt, instructions),
            Look::Lcd => self.draw_lcd_tools(canvas, &prompt, instructions),
        }
        status
    }

    fn draw_colour_tools(&self, canvas: &mut Canvas, prompt: &str, instructions: &str) {
        let button = menu_button(Look::Colour);
        line_menu::draw_box(canvas, FIRST_ROW, button.bottom() - FIRST_ROW.y, prompt);
        let instructions = instructions.replace("\n\n", " ");
        Font::Small.draw_wrapped(canvas, INSTRUCTIONS, &instructions, WOOD.shade(5));
        Item::<()>::new("Done or more", ())
            .on(Action::Cancel)
            .draw_raised(canvas, button, WOOD, false);
        for (piece, area) in tray(Look::Colour) {
            colour::board::draw_tile(canvas, piece, area.centre());
        }
        if let Some((_, area)) = tray(Look::Colour).find(|&(piece, _)| piece == self.brush) {
            colour::board::draw_brackets(canvas, area);
        }
        colour::board::draw_brackets(canvas, colour::TITLE_LAYOUT.cell(self.square()));
    }

    fn draw_lcd_tools(&self, canvas: &mut Canvas, prompt: &str, instructions: &str) {
        lcd::draw_prompt(canvas, prompt);
        Font::Small.draw_wrapped(canvas, LEFT_PANEL, instructions, INK);
        draw_cursor(canvas, lcd::LAYOUT.cell(self.square()), INK);
        for (piece, area) in tray(Look::Lcd) {
            canvas.fill(area, SHADE);
            lcd::board::draw_piece(canvas, piece, area.centre());
            if piece == self.brush {
                draw_cursor(canvas, area, INK);
            }
        }
        canvas.fill(menu_button(Look::Lcd), INK);
        Font::Small.draw_centred(canvas, menu_button(Look::Lcd), "Esc: done or more", LCD);
    }
}
