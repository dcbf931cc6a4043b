//! Works out where the screen lies in a window, for the renderers and the pointer. It is centred,
//! and as large as the display settings allow.

use winit::dpi::{PhysicalPosition, PhysicalSize};

use crate::machine::display_settings::{DisplaySettings, PixelShape, Scaling};
use crate::machine::{Point, Rect, Screen};

/// The width of the border on each side, in the screen's pixels.
pub const BORDER: Point = Point::new(24, 15);

/// This is in physical pixels, so that HiDPI factors never come into it. It reaches beyond a window
/// that is smaller than the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport(pub Rect);

impl Viewport {
    pub fn new(window: PhysicalSize<u32>, display: DisplaySettings) -> Self {
        let screen = Screen::AREA;
        let margin = BORDER * (2 * i32::from(display.border));
        let narrowing = match display.shape {
            PixelShape::SquarePixels => 1.0,
            PixelShape::FourByThree => 5.0 / 6.0,
        };
        let across = f64::from(window.width) / (f64::from(screen.width + margin.x) * narrowing);
        let fitting = across.min(f64::from(window.height) / f64::from(screen.height + margin.y));
        let scale = if display.size == Scaling::Whole { fitting.floor() } else { fitting }.max(1.0);
        let width = (f64::from(screen.width) * scale * narrowing).round() as i32;
        let height = (f64::from(screen.height) * scale).round() as i32;
        let (spare_x, spare_y) = (window.width as i32 - width, window.height as i32 - height);
        Self(Rect::new((spare_x + 1).div_euclid(2), spare_y.div_euclid(2), width, height))
    }

    /// The screen's pixel under a pointer. The border counts as just outside the screen.
    pub fn pixel_at(self, pointer: PhysicalPosition<f64>) -> Point {
        let Self(area) = self;
        let screen = Screen::AREA;
        let along = |at: f64, start: i32, length: i32, pixels: i32| {
            ((at - f64::from(start)) * f64::from(pixels) / f64::from(length)).floor() as i32
        };
        screen.inset(-1).nearest(Point::new(
            along(pointer.x, area.x, area.width, screen.width),
            along(pointer.y, area.y, area.height, screen.height),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_finds_the_pixel_that_is_drawn_under_it() {
        for (window, corner, scale) in [
            ((960, 600), (0, 0), 3),
            ((1920, 1080), (160, 40), 5),
            ((1441, 901), (81, 50), 4),
            ((100, 100), (-110, -50), 1),
        ] {
            let viewport = Viewport::new(window.into(), DisplaySettings::default());
            assert_eq!(viewport.0, Rect::new(corner.0, corner.1, 320 * scale, 200 * scale));
            let y = f64::from(corner.1 + 199 * scale);
            let at = |x: f64| viewport.pixel_at((f64::from(corner.0) + x, y).into());
            let edges = [-0.1, 0.0, 7.0 * f64::from(scale) - 0.1, 7.0 * f64::from(scale), 1e12];
            assert_eq!(edges.map(at), [-1, 0, 6, 7, 320].map(|x| Point::new(x, 199)));
        }
    }

    #[test]
    fn shape_size_and_border_each_change_the_picture() {
        for (shape, size, border, area) in [
            (PixelShape::FourByThree, Scaling::Fit, false, Rect::new(240, 0, 1440, 1080)),
            (PixelShape::FourByThree, Scaling::Whole, false, Rect::new(294, 40, 1333, 1000)),
            (PixelShape::SquarePixels, Scaling::Whole, true, Rect::new(320, 140, 1280, 800)),
        ] {
            let display = DisplaySettings { shape, size, border, ..DisplaySettings::default() };
            assert_eq!(Viewport::new((1920, 1080).into(), display), Viewport(area));
        }
    }
}
