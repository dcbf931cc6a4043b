//! Tetrix's backdrops, and what moves in each. `assets/tools/tetrix_*.py` draw them.

use super::{Backdrop, Layer, Path};
use crate::machine::{Art, Point, Ramp, Rect, Shade};

macro_rules! png {
    ($name:literal) => {
        include_bytes!(concat!("../../../../../assets/tetrix/", $name, ".png"))
    };
}

/// These are in the order of the levels.
pub static BACKDROPS: [&Backdrop; 5] = [&LIGHTHOUSE, &AURORA, &VIADUCT, &ISLANDS, &VOLCANO];

pub static TITLE: Backdrop = Backdrop::new(png!("title"), &TITLE_LAYERS);
static TITLE_LAYERS: [Layer; 2] = [
    Layer::Sprite {
        art: Art::new(png!("title-piece"), 40, 90),
        frames: 16,
        frame_ticks: 8,
        path: Path::Bobbing(Point::new(140, 52)),
    },
    Layer::Twinkle { area: Rect::new(4, 4, 312, 110), count: 12 },
];

static LIGHTHOUSE: Backdrop = Backdrop::new(png!("lighthouse"), &LIGHTHOUSE_LAYERS);
static LIGHTHOUSE_LAYERS: [Layer; 6] = [
    Layer::Ripple(Rect::new(110, 143, 174, 34)),
    Layer::Ripple(Rect::new(56, 177, 264, 13)),
    Layer::fixed(Art::new(png!("lighthouse-beam"), 113, 25), 32, 8, Point::new(0, 62)),
    Layer::Sprite {
        art: Art::new(png!("lighthouse-ship"), 36, 32),
        frames: 1,
        frame_ticks: 1,
        path: Path::Bobbing(Point::new(222, 122)),
    },
    Layer::Sprite {
        art: Art::new(png!("gull"), 9, 5),
        frames: 6,
        frame_ticks: 8,
        path: Path::Line { from: Point::new(-9, 104), to: Point::new(320, 96), ticks: 1316 },
    },
    Layer::Sprite {
        art: Art::new(png!("gull"), 9, 5),
        frames: 6,
        frame_ticks: 12,
        path: Path::Line { from: Point::new(320, 112), to: Point::new(-9, 84), ticks: 2632 },
    },
];

static AURORA: Backdrop = Backdrop::new(png!("aurora"), &AURORA_LAYERS);
static AURORA_LAYERS: [Layer; 3] = [
    Layer::Twinkle { area: Rect::new(2, 2, 316, 44), count: 14 },
    Layer::Sprite {
        art: Art::new(png!("aurora-sleigh"), 30, 11),
        frames: 3,
        frame_ticks: 8,
        path: Path::Line { from: Point::new(-30, 173), to: Point::new(320, 173), ticks: 1400 },
    },
    Layer::Particles {
        area: Rect::new(0, 0, 320, 190),
        count: 70,
        speed: Point::new(-5, 14),
        tail: Point::new(0, 0),
        shade: Shade::WHITE,
    },
];

static VIADUCT: Backdrop = Backdrop::new(png!("viaduct"), &VIADUCT_LAYERS);
static VIADUCT_LAYERS: [Layer; 2] = [
    Layer::Ripple(Rect::new(46, 170, 228, 20)),
    Layer::Sprite {
        art: Art::new(png!("viaduct-train"), 132, 34),
        frames: 4,
        frame_ticks: 4,
        path: Path::Line { from: Point::new(-132, 92), to: Point::new(320, 92), ticks: 904 },
    },
];

static ISLANDS: Backdrop = Backdrop::new(png!("islands"), &ISLANDS_LAYERS);
static ISLANDS_LAYERS: [Layer; 3] = [
    Layer::fixed(Art::new(png!("islands-sails"), 51, 51), 12, 8, Point::new(21, 56)),
    Layer::fixed(Art::new(png!("islands-waterfall"), 12, 64), 8, 4, Point::new(65, 117)),
    Layer::Sprite {
        art: Art::new(png!("islands-airship"), 66, 40),
        frames: 4,
        frame_ticks: 4,
        path: Path::Line { from: Point::new(320, 140), to: Point::new(-66, 120), ticks: 3088 },
    },
];

static VOLCANO: Backdrop = Backdrop::new(png!("volcano"), &VOLCANO_LAYERS);
static VOLCANO_LAYERS: [Layer; 4] = [
    Layer::Ripple(Rect::new(36, 161, 214, 29)),
    Layer::fixed(Art::new(png!("volcano-fountain"), 72, 56), 16, 4, Point::new(18, 42)),
    Layer::fixed(Art::new(png!("volcano-breath"), 44, 30), 6, 4, Point::new(210, 117)),
    Layer::Particles {
        area: Rect::new(0, 100, 320, 90),
        count: 30,
        speed: Point::new(6, -22),
        tail: Point::new(0, 1),
        shade: Ramp::Gold.shade(5),
    },
];
