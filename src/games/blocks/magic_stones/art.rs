//! The pictures of Tetris, Bitris and Columns, and what moves in each, for their title screens,
//! their full screens and the menu. `assets/tools/stones_*.py` draw them.

use crate::games::blocks::BlocksRom;
use crate::games::blocks::view::backdrop::{Backdrop, Layer, Path, Theme};
use crate::machine::{Art, Point, Ramp, Rect};

macro_rules! png {
    ($($part:literal),+) => {
        include_bytes!(concat!("../../../../assets/magic-stones/", $($part),+, ".png"))
    };
}

macro_rules! game_art {
    ($game:literal, $name:literal, $title:ident, $backdrop:ident) => {
        GameArt {
            name: $name,
            title: Backdrop::new(png!($game, "-title"), &$title),
            backdrop: Backdrop::new(png!($game, "-backdrop"), &$backdrop),
            large_logo: Art::new(png!($game, "-logo-large"), 320, 64),
            logo: Art::new(png!($game, "-logo"), 96, 24),
            banner: Art::new(png!($game, "-banner"), BANNER.width, BANNER.height),
        }
    };
}

/// The size of the picture behind a game's row in the menu.
pub const BANNER: Rect = Rect::new(0, 0, 296, 42);

pub struct GameArt {
    /// What the logos spell. A player's own ROM has another title.
    pub name: &'static str,
    pub title: Backdrop,
    pub backdrop: Backdrop,
    pub large_logo: Art,
    pub logo: Art,
    pub banner: Art,
}

pub static TETRIS: GameArt = game_art!("tetris", "Tetris", TETRIS_TITLE, TETRIS_BACKDROP);
pub static BITRIS: GameArt = game_art!("bitris", "Bitris", BITRIS_TITLE, BITRIS_BACKDROP);
pub static COLUMNS: GameArt = game_art!("columns", "Columns", COLUMNS_TITLE, COLUMNS_BACKDROP);

impl GameArt {
    pub fn of(game: BlocksRom) -> &'static Self {
        match Theme::of(game) {
            Theme::Tetrix | Theme::Tetris => &TETRIS,
            Theme::Bitris => &BITRIS,
            Theme::Columns => &COLUMNS,
        }
    }
}

static TETRIS_TITLE: [Layer; 6] = [
    Layer::Ripple(Rect::new(134, 174, 60, 16)),
    parrot(62),
    waterfall(30),
    flame(118, 118),
    flame(194, 118),
    Layer::fixed(Art::new(png!("tetris-pieces"), 128, 50), 8, 12, Point::new(102, 62)),
];
static TETRIS_BACKDROP: [Layer; 5] = [
    Layer::Ripple(Rect::new(240, 174, 52, 16)),
    parrot(28),
    waterfall(35),
    flame(224, 134),
    flame(292, 134),
];

static BITRIS_TITLE: [Layer; 4] = [
    Layer::Twinkle { area: Rect::new(2, 2, 316, 52), count: 24 },
    jet(33),
    jet(273),
    Layer::fixed(Art::new(png!("bitris-weld"), 29, 29), 4, 4, Point::new(146, 78)),
];
static BITRIS_BACKDROP: [Layer; 4] = [
    Layer::Twinkle { area: Rect::new(2, 26, 316, 18), count: 20 },
    crossing(Art::new(png!("bitris-shuttle"), 31, 14), 2, 80, 4),
    Layer::fixed(Art::new(png!("bitris-silver"), 64, 80), 8, 12, Point::new(0, 94)),
    Layer::fixed(Art::new(png!("bitris-brass"), 64, 80), 8, 16, Point::new(256, 94)),
];

static COLUMNS_TITLE: [Layer; 5] = [
    fish(60),
    bubbles(Rect::new(108, 0, 30, 100)),
    bubbles(Rect::new(196, 0, 20, 140)),
    kelp(0),
    Layer::Twinkle { area: Rect::new(134, 170, 52, 16), count: 8 },
];
static COLUMNS_BACKDROP: [Layer; 5] = [
    fish(28),
    bubbles(Rect::new(72, 0, 22, 100)),
    bubbles(Rect::new(214, 0, 14, 150)),
    kelp(298),
    Layer::Twinkle { area: Rect::new(242, 172, 44, 14), count: 8 },
];

/// The sprite crosses the screen from the left, and takes `ticks` for each pixel.
const fn crossing(art: Art, frames: u32, y: i32, ticks: u32) -> Layer {
    let (from, to) = (Point::new(-48, y), Point::new(352, y));
    Layer::Sprite { art, frames, frame_ticks: 8, path: Path::Line { from, to, ticks: 400 * ticks } }
}

const fn parrot(y: i32) -> Layer {
    crossing(Art::new(png!("tetris-parrot"), 24, 18), 4, y, 2)
}

const fn waterfall(x: i32) -> Layer {
    Layer::fixed(Art::new(png!("tetris-waterfall"), 40, 44), 4, 4, Point::new(x, 143))
}

const fn flame(x: i32, y: i32) -> Layer {
    Layer::fixed(Art::new(png!("tetris-flame"), 16, 20), 4, 8, Point::new(x, y))
}

const fn jet(x: i32) -> Layer {
    Layer::fixed(Art::new(png!("bitris-jet"), 14, 30), 4, 4, Point::new(x, 134))
}

const fn fish(y: i32) -> Layer {
    crossing(Art::new(png!("columns-fish"), 42, 24), 2, y, 4)
}

const fn kelp(x: i32) -> Layer {
    Layer::fixed(Art::new(png!("columns-kelp"), 22, 52), 8, 12, Point::new(x, 138))
}

const fn bubbles(area: Rect) -> Layer {
    let (speed, tail) = (Point::new(0, -15), Point::new(0, 1));
    Layer::Particles { area, count: 6, speed, tail, shade: Ramp::Beam.shade(4) }
}
