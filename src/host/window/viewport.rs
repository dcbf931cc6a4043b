//! Where the screen lies in a window: centred, at the largest whole scale that fits.

use winit::dpi::{PhysicalPosition, PhysicalSize};

use crate::machine::{HEIGHT, Point, Screen, WIDTH};

/// In physical pixels, so that HiDPI factors never come into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// Negative in a window that is smaller than the screen, which is then cropped.
    pub corner: Point,
    pub scale: i32,
}

impl Viewport {
    pub fn new(window: PhysicalSize<u32>) -> Self {
        let (width, height) = (window.width as i32, window.height as i32);
        let scale = (width / WIDTH as i32).min(height / HEIGHT as i32).max(1);
        let (spare_x, spare_y) = (width - WIDTH as i32 * scale, height - HEIGHT as i32 * scale);
        // An odd pixel goes to the left and to the bottom, as it does in `pixels`.
        Self { corner: Point::new((spare_x + 1).div_euclid(2), spare_y.div_euclid(2)), scale }
    }

    /// The screen's pixel under a pointer. The border counts as just outside the screen.
    pub fn pixel_at(self, pointer: PhysicalPosition<f64>) -> Point {
        let along = |at: f64, corner: i32| {
            ((at - f64::from(corner)) / f64::from(self.scale)).floor() as i32
        };
        Screen::AREA
            .inset(-1)
            .nearest(Point::new(along(pointer.x, self.corner.x), along(pointer.y, self.corner.y)))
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
            let viewport = Viewport::new(window.into());
            assert_eq!(viewport, Viewport { corner: Point::new(corner.0, corner.1), scale });
            let at = |x: f64| {
                viewport
                    .pixel_at((f64::from(corner.0) + x, f64::from(corner.1 + 199 * scale)).into())
            };
            let edges = [-0.1, 0.0, 7.0 * f64::from(scale) - 0.1, 7.0 * f64::from(scale), 1e12];
            assert_eq!(edges.map(at), [-1, 0, 6, 7, 320].map(|x| Point::new(x, 199)));
        }
    }
}
