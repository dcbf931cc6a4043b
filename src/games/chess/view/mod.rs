//! Draws Pocket Chess in either of its looks, for the play screen, the viewer and the title screen.

pub mod colour;
pub mod lcd;

use super::ChessGame;
use crate::app::Context;
use crate::games::board::layout::{BoardLayout, draw_arrow};
use crate::games::board::skin::Skin;
use crate::games::board::{BoardSettings, BoardView, ViewOptions};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, Role};
use crate::rules::Seat;
use crate::rules::chess::{Diagram, Move, Position};
use crate::ui::{Item, Shortcut};

/// How many positions can be saved.
pub const STACK_DEPTH: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Colour,
    Lcd,
}

impl Look {
    /// The look that the player has chosen, or else the one that suits the ROM.
    pub fn preferred(rom: &str, cx: &Context) -> Self {
        let is_lcd = BoardSettings::<Position>::of(cx).lcd.unwrap_or(rom == "chess-1992");
        if is_lcd { Self::Lcd } else { Self::Colour }
    }

    pub fn of(options: ViewOptions) -> Self {
        if options.has_second_look { Self::Lcd } else { Self::Colour }
    }

    /// The menu item that changes to the other look.
    pub fn item<A>(self, action: A) -> Item<A> {
        Item::new("Palmtop LCD", action).key(Shortcut::Alt('v')).checked(self == Self::Lcd)
    }

    /// Chooses the other look from now on, and returns whether that is the LCD.
    pub fn choose_other(self, cx: &mut Context) -> bool {
        let is_lcd = self == Self::Colour;
        BoardSettings::<Position>::edit(cx).lcd = Some(is_lcd);
        is_lcd
    }

    /// Where the board is on the title screen and in the editor.
    pub fn title_layout(self) -> BoardLayout {
        match self {
            Self::Colour => colour::TITLE_LAYOUT,
            Self::Lcd => lcd::LAYOUT,
        }
    }
}

/// The counters that the 1992 program showed, each with its label.
fn counters(position: &Position) -> [(&'static str, String); 4] {
    let [white, black] = Seat::BOTH.map(|seat| position.castling(seat));
    let flags = [(white.short, 'K'), (white.long, 'Q'), (black.short, 'k'), (black.long, 'q')];
    [
        ("Ply", position.ply().to_string()),
        ("Quiet", position.halfmove_clock().to_string()),
        ("Castle", flags.iter().map(|&(is_set, flag)| if is_set { flag } else { '-' }).collect()),
        ("E.p.", position.skipped_square().map_or("--".into(), |square| square.to_string())),
    ]
}

fn draw_move(canvas: &mut Canvas, layout: BoardLayout, played: Move) {
    let [from, to] = [played.from, played.to].map(|square| layout.cell(square));
    draw_arrow(canvas, from, to, [Role::Highlight, Role::Background]);
}

pub struct ChessView;

impl BoardView<Position> for ChessView {
    const SCHEME: &'static ColourScheme = &lcd::SCHEME;
    const LAYOUT: BoardLayout = colour::LAYOUT;
    const MOVE_LIST: Rect = lcd::MOVE_LIST;

    fn skin(options: ViewOptions) -> Option<&'static Skin> {
        (Look::of(options) == Look::Colour).then_some(&colour::SKIN)
    }

    fn prefers_second_look(rom: &str, cx: &Context) -> bool {
        Look::preferred(rom, cx) == Look::Lcd
    }

    fn layout(options: ViewOptions) -> BoardLayout {
        let upright = match Look::of(options) {
            Look::Colour => colour::LAYOUT,
            Look::Lcd => lcd::LAYOUT,
        };
        BoardLayout { flipped: options.flipped, ..upright }
    }

    fn draw(canvas: &mut Canvas, game: &ChessGame, options: ViewOptions) {
        match Look::of(options) {
            Look::Colour => colour::draw(canvas, Self::layout(options), game, options),
            Look::Lcd => lcd::draw(canvas, Self::layout(options), game, options),
        }
    }

    fn hide(canvas: &mut Canvas, options: ViewOptions) {
        match Look::of(options) {
            Look::Colour => colour::board::draw(canvas, Self::layout(options), &Diagram::EMPTY),
            Look::Lcd => {
                lcd::draw_case(canvas);
                lcd::board::draw(canvas, lcd::LAYOUT, &Diagram::EMPTY);
            }
        }
    }

    fn hidden_lines(game: &ChessGame) -> usize {
        lcd::panel::hidden_lines(game)
    }

    fn draw_advice(canvas: &mut Canvas, _: &Position, layout: BoardLayout, moves: &[Move]) {
        if let Some(&played) = moves.first() {
            draw_move(canvas, layout, played);
        }
    }

    fn sound_of_move(before: &Position, played: Move) -> Option<SoundEffect> {
        Some(match before.after(played) {
            Ok(after) if after.is_check() => SoundEffect::Warning,
            _ if before.victim(played).is_some() => SoundEffect::Capture,
            _ => SoundEffect::Step,
        })
    }
}
