//! Pocket Chess's colour set: ivory and ebony on an inlaid board, between plates of wood and brass.
//!
//! The plates and the pieces together use fifteen colours, which leaves one on a line for a mark.

mod animation;
pub mod board;
pub mod panel;

use crate::games::board::ViewOptions;
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::Skin;
use crate::games::chess::ChessGame;
use crate::machine::{Art, Canvas, Point, Ramp};

static BACKDROP: Art =
    Art::new(include_bytes!("../../../../../assets/chess/backdrop.png"), 320, 190);

pub static SKIN: Skin =
    Skin { backdrop: &BACKDROP, frame: WOOD, sides: [Ramp::Gold, Ramp::Steel], lamps: 1 };

pub const WOOD: Ramp = Ramp::Wood;
pub const LAYOUT: BoardLayout =
    BoardLayout { corner: Point::new(68, 3), pitch: 23, across: 8, flipped: false };
pub const TITLE_LAYOUT: BoardLayout = BoardLayout { corner: Point::new(15, 3), ..LAYOUT };

pub fn draw(canvas: &mut Canvas, layout: BoardLayout, game: &ChessGame, options: ViewOptions) {
    SKIN.draw(canvas, game, options);
    panel::draw(canvas, game);
    board::draw_game(canvas, layout, game, options.onlooker);
}
