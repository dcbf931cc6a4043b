//! Enlarges the screen for the CPU renderer, painting only the rows that have changed.
//!
//! A window's pixel that straddles two of the screen's gets each in proportion, and scanlines are
//! averaged over its height. So nothing shimmers at sizes that are not whole multiples.

use std::f64::consts::TAU;

use winit::dpi::PhysicalSize;

use super::viewport::Viewport;
use crate::machine::display_settings::{DisplaySettings, Filter};
use crate::machine::{HEIGHT, Screen, WIDTH};

const WHOLE: u32 = 256;
/// How dark the gap between scanlines is, and how far down a row it lies. The shader has the same.
const GAP_DEPTH: f64 = 0.5;
const GAP_POSITION: f64 = 0.8;

/// A row of `0xRRGGBB`, with a pixel of border at each end.
type Row = [u32; WIDTH + 2];

/// The one or two pixels of the screen, counting the border, that a window's pixel covers.
#[derive(Clone, Copy)]
struct Coverage {
    first: usize,
    second: usize,
    share_of_second: u32,
}

pub struct Scaler {
    pub built_for: (PhysicalSize<u32>, DisplaySettings),
    columns: Vec<Coverage>,
    /// Each row has its brightness beside it.
    rows: Vec<(Coverage, u32)>,
    /// What was last painted, with a row of border at each end.
    painted: Vec<Row>,
}

/// `offset` is from the start of a picture that is `length` long and has `pixels`.
fn coverage(offset: i32, length: i32, pixels: usize) -> Coverage {
    let (length, pixels) = (i64::from(length), pixels as i64);
    let start = i64::from(offset) * pixels;
    let first = start.div_euclid(length);
    let overhang = (start + pixels - (first + 1) * length).clamp(0, pixels);
    let [first, second] =
        [first, first + overhang.signum()].map(|pixel| (pixel.clamp(-1, pixels) + 1) as usize);
    Coverage { first, second, share_of_second: overhang as u32 * WHOLE / pixels as u32 }
}

fn scanline_brightness(offset: i32, height: i32) -> u32 {
    let [top, bottom] = [offset, offset + 1]
        .map(|edge| TAU * (f64::from(edge) * HEIGHT as f64 / f64::from(height) - GAP_POSITION));
    let gap = 0.5 + 0.5 * (bottom.sin() - top.sin()) / (bottom - top);
    ((1.0 - GAP_DEPTH * gap) * f64::from(WHOLE)).round() as u32
}

/// The shares come to [`WHOLE`] at most.
fn mix(one: u32, its_share: u32, other: u32, others_share: u32) -> u32 {
    // Red and blue are far enough apart to be multiplied at once.
    let channels = |mask: u32| {
        ((one & mask).wrapping_mul(its_share))
            .wrapping_add((other & mask).wrapping_mul(others_share))
            >> 8
            & mask
    };
    channels(0xff_00ff) | channels(0xff00)
}

impl Scaler {
    pub fn new(size: PhysicalSize<u32>, display: DisplaySettings) -> Self {
        let Viewport(area) = Viewport::new(size, display);
        let row = |y: i32| {
            let brightness = match display.filter {
                Filter::Sharp => WHOLE,
                Filter::Scanlines | Filter::Crt => scanline_brightness(y - area.y, area.height),
            };
            (coverage(y - area.y, area.height, HEIGHT), brightness)
        };
        let column = |x: i32| coverage(x - area.x, area.width, WIDTH);
        let columns = (0..size.width as i32).map(column).collect();
        let rows = (0..size.height as i32).map(row).collect();
        Self { built_for: (size, display), columns, rows, painted: Vec::new() }
    }

    /// `is_preserved` says whether `window` still holds what was last painted.
    pub fn paint(&mut self, screen: &Screen, window: &mut [u32], is_preserved: bool) {
        let changed = self.update_rows(screen, is_preserved);
        let mut wide = [(); 2].map(|()| (usize::MAX, vec![0; self.columns.len()]));
        let targets = window.chunks_exact_mut(self.columns.len()).zip(&self.rows);
        for (target, &(Coverage { first, second, share_of_second }, brightness)) in targets {
            if !changed[first] && !changed[second] {
                continue;
            }
            for row in [first, second] {
                let (held, line) = &mut wide[row % 2];
                if std::mem::replace(held, row) != row {
                    self.widen(row, line);
                }
            }
            let [upper, lower] = [first, second].map(|row| &wide[row % 2].1);
            if brightness == WHOLE && share_of_second == 0 {
                target.copy_from_slice(upper);
            } else {
                let lower_share = share_of_second * brightness / WHOLE;
                for ((pixel, &upper), &lower) in target.iter_mut().zip(upper).zip(lower) {
                    *pixel = mix(upper, brightness - lower_share, lower, lower_share);
                }
            }
        }
    }

    /// Stores the colours of a new screen, and returns which rows need painting.
    fn update_rows(&mut self, screen: &Screen, is_preserved: bool) -> Vec<bool> {
        let colours = screen.colours().map(|colour| {
            let [red, green, blue] = colour.rgb();
            u32::from_be_bytes([0, red, green, blue])
        });
        let is_known = is_preserved && !self.painted.is_empty();
        self.painted.resize(HEIGHT + 2, [0; WIDTH + 2]);
        let border: &[u8] = &[];
        let rows = [border].into_iter().chain(screen.rows()).chain([border]);
        let update_row = |(pens, painted): (&[u8], &mut Row)| {
            let mut row = [colours[0]; WIDTH + 2];
            for (pixel, &pen) in row[1..].iter_mut().zip(pens) {
                *pixel = colours[usize::from(pen)];
            }
            std::mem::replace(painted, row) != row || !is_known
        };
        rows.zip(&mut self.painted).map(update_row).collect()
    }

    fn widen(&self, row: usize, line: &mut [u32]) {
        let row = &self.painted[row];
        for (pixel, &Coverage { first, second, share_of_second }) in
            line.iter_mut().zip(&self.columns)
        {
            *pixel = match share_of_second {
                0 => row[first],
                share => mix(row[first], WHOLE - share, row[second], share),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::DESK_SCHEME;
    use crate::machine::display_settings::{PixelShape, Scaling};
    use crate::machine::{Palette, Point, Role};

    const WINDOW: PhysicalSize<u32> = PhysicalSize::new(1001, 777);

    fn dot(at: Point) -> Screen {
        let mut screen = Screen::default();
        screen.begin(&Palette::default(), &DESK_SCHEME).plot(at, Role::Paper);
        screen
    }

    fn scaler(filter: Filter) -> (Scaler, Vec<u32>) {
        let display = DisplaySettings {
            shape: PixelShape::FourByThree,
            size: Scaling::Fit,
            border: true,
            filter,
        };
        (Scaler::new(WINDOW, display), vec![0; (WINDOW.width * WINDOW.height) as usize])
    }

    #[test]
    fn a_moving_dot_gives_the_same_light_wherever_it_is() {
        for (filter, tolerance) in [(Filter::Sharp, 1.02), (Filter::Scanlines, 1.1)] {
            let (mut scaler, mut window) = scaler(filter);
            let mut lights: Vec<u32> = (0..20)
                .map(|step| {
                    scaler.paint(&dot(Point::new(step, step)), &mut window, true);
                    window.iter().map(|pixel| pixel & 0xff).sum()
                })
                .collect();
            lights.sort_unstable();
            assert!(f64::from(lights[19]) < f64::from(lights[0]) * tolerance, "{lights:?}");
        }
    }

    #[test]
    fn painting_the_changes_gives_what_painting_everything_does() {
        let [(mut stepwise, mut kept), (mut afresh, mut new)] = [Filter::Scanlines; 2].map(scaler);
        stepwise.paint(&dot(Point::new(5, 199)), &mut kept, true);
        stepwise.paint(&dot(Point::new(319, 0)), &mut kept, true);
        afresh.paint(&dot(Point::new(319, 0)), &mut new, false);
        assert!(kept == new && new.iter().any(|&pixel| pixel != 0));
    }
}
