//! The things that move in a backdrop. Each is drawn as a function of the time alone.

use crate::machine::{Art, Canvas, Point, Rect, Shade, Sprite};

const TICKS_PER_SECOND: i64 = crate::machine::TICKS_PER_SECOND as i64;
/// How far each row of a ripple is moved, and how far a particle sways.
const WAVE: [i32; 12] = [0, 0, 1, 1, 1, 1, 0, 0, -1, -1, -1, -1];
/// The length of a twinkle's rays at each of its steps. It is dark for the rest of its cycle.
const RAYS: [i32; 5] = [0, 1, 2, 1, 0];

pub enum Layer {
    /// The frames of a sheet, which stand side by side, are shown in a loop.
    Sprite { art: Art, frames: u32, frame_ticks: u32, path: Path },
    /// The picture's own rows sway from side to side, as water or hot air makes them.
    Ripple(Rect),
    /// Snow, rain or sparks. `speed` is in pixels a second, and `tail` leads to a streak's end.
    Particles { area: Rect, count: u32, speed: Point, tail: Point, shade: Shade },
    /// Points of light that swell and fade.
    Twinkle { area: Rect, count: u32 },
}

/// Where a sprite's corner is.
pub enum Path {
    Fixed(Point),
    /// The sprite rises and falls by a pixel, as if it were afloat.
    Bobbing(Point),
    /// The sprite travels along a line in `ticks`, and then starts again.
    Line {
        from: Point,
        to: Point,
        ticks: u32,
    },
}

impl Path {
    fn at(&self, time: u32) -> Point {
        match *self {
            Self::Fixed(corner) => corner,
            Self::Bobbing(corner) => corner.offset(0, wave(time / 16)),
            Self::Line { from, to, ticks } => from.towards(to, (time % ticks) as i32, ticks as i32),
        }
    }
}

impl Layer {
    /// A loop of frames that stays in one place.
    pub const fn fixed(art: Art, frames: u32, frame_ticks: u32, corner: Point) -> Self {
        Self::Sprite { art, frames, frame_ticks, path: Path::Fixed(corner) }
    }

    pub(super) fn draw(&'static self, canvas: &mut Canvas, picture: Sprite, time: u32) {
        match *self {
            Self::Sprite { ref art, frames, frame_ticks, ref path } => {
                art.frame((time / frame_ticks % frames) as i32, 0).draw(canvas, path.at(time));
            }
            Self::Ripple(area) => {
                for y in area.y..area.bottom() {
                    let row = Rect { y, height: 1, ..area };
                    let sway = wave(time / 12 + y as u32 * 5 / 2);
                    picture.part(row).draw(&mut canvas.clipped(row), row.corner().offset(sway, 0));
                }
            }
            Self::Particles { area, count, speed, tail, shade } => {
                for index in 0..count {
                    // Particles move at three speeds, so that some seem nearer than others.
                    let elapsed = i64::from(time) * i64::from(3 + index % 3);
                    let travel = |speed: i32, span: i32| {
                        (elapsed * i64::from(speed) / (4 * TICKS_PER_SECOND) % i64::from(span))
                            as i32
                    };
                    let drift =
                        Point::new(travel(speed.x, area.width), travel(speed.y, area.height));
                    let at = wrap(area, scatter(index) + drift).offset(wave(time / 8 + index), 0);
                    canvas.line(at, at + tail, shade);
                }
            }
            Self::Twinkle { area, count } => {
                for index in 0..count {
                    let step = (time / 8 + index * 7) % (23 + index % 5);
                    if let Some(&ray) = RAYS.get(step as usize) {
                        let at = wrap(area, scatter(index));
                        canvas.line(at.offset(-ray, 0), at.offset(ray, 0), Shade::WHITE);
                        canvas.line(at.offset(0, -ray), at.offset(0, ray), Shade::WHITE);
                    }
                }
            }
        }
    }
}

fn wave(step: u32) -> i32 {
    WAVE[step as usize % WAVE.len()]
}

/// A point that looks random, and is always the same for an index.
fn scatter(index: u32) -> Point {
    let hash = (index + 1).wrapping_mul(0x9E37_79B9);
    let hash = (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B);
    Point::new((hash >> 20) as i32, (hash >> 8 & 0xFFF) as i32)
}

fn wrap(area: Rect, Point { x, y }: Point) -> Point {
    area.corner().offset(x.rem_euclid(area.width), y.rem_euclid(area.height))
}
