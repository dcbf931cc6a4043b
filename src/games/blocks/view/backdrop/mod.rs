//! Draws the moving picture behind a falling-block game's full screen.

mod layer;
mod tetrix;

pub use layer::{Layer, Path};
pub use tetrix::TITLE as TETRIX_TITLE;

use crate::games::blocks::BlocksRom;
use crate::machine::{Art, Canvas, Point, Rect, Screen};
use crate::rules::blocks::Stones;

pub const AREA: Rect = Rect { height: 190, ..Screen::AREA };
/// A backdrop moves only once in this many ticks, since the window rescales whatever changes.
const STEP_TICKS: u32 = 4;
/// Tetrix shows each of its backdrops for this many levels, and the last for good.
const LEVELS_EACH: u32 = 2;
/// A new backdrop is built over the old one from the bottom up, in square blocks of this size.
const BLOCK: i32 = 10;
const TRANSITION_TICKS: u32 = 48;

/// Which game's art a ROM is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Tetrix,
    Tetris,
    Bitris,
    Columns,
}

impl Theme {
    pub fn of(rom: BlocksRom) -> Self {
        match rom.rules.stones {
            _ if rom.is_tetrix() => Self::Tetrix,
            Stones::Columns => Self::Columns,
            Stones::Shapes if rom.is_for_two() => Self::Bitris,
            Stones::Shapes => Self::Tetris,
        }
    }

    fn backdrop(self, level: u32) -> &'static Backdrop {
        let last = tetrix::BACKDROPS.len() - 1;
        tetrix::BACKDROPS[last.min((level / LEVELS_EACH) as usize)]
    }
}

/// A picture of the size of [`AREA`], and the layers that are drawn over it in order.
pub struct Backdrop {
    picture: Art,
    layers: &'static [Layer],
}

impl Backdrop {
    pub const fn new(png: &'static [u8], layers: &'static [Layer]) -> Self {
        Self { picture: Art::new(png, AREA.width, AREA.height), layers }
    }

    pub fn draw(&'static self, canvas: &mut Canvas, ticks: u32) {
        let canvas = &mut canvas.clipped(AREA);
        let picture = self.picture.frame(0, 0);
        picture.draw(canvas, Point::default());
        for layer in self.layers {
            layer.draw(canvas, picture, ticks - ticks % STEP_TICKS);
        }
    }

    /// Draws the part of the picture that its successor has not yet been built over.
    fn draw_remains(&'static self, canvas: &mut Canvas, age: u32) {
        for column in 0..AREA.width / BLOCK {
            let built = (age as i32 / 2 - column * column % 7 % 5).max(0) * BLOCK;
            let strip = Rect::new(column * BLOCK, 0, BLOCK, AREA.height - built);
            self.picture.frame(0, 0).part(strip).draw(canvas, strip.corner());
        }
    }
}

/// Paints all of [`AREA`]. `level_age` is how many ticks ago the level rose, if it has.
pub fn draw(canvas: &mut Canvas, theme: Theme, level: u32, level_age: Option<u32>, ticks: u32) {
    let backdrop = theme.backdrop(level);
    backdrop.draw(canvas, ticks);
    let previous = theme.backdrop(level.saturating_sub(1));
    if let Some(age @ ..TRANSITION_TICKS) = level_age
        && !std::ptr::eq(previous, backdrop)
    {
        previous.draw_remains(canvas, age);
    }
}
