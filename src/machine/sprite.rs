//! Sprite sheets, which hold the built-in art of the games and the desktop.
//!
//! The top row of a sheet's PNG is its legend: a pixel of each colour used. A sprite holds
//! positions in that legend, called slots, and whoever draws it gives each slot a role.

use image::{ImageFormat, RgbaImage};

use super::{Canvas, Point, Rect, Role};

pub struct SpriteSheet {
    area: Rect,
    slots: Vec<Option<u8>>,
}

impl SpriteSheet {
    /// This is for built-in art only, so a PNG that cannot be read just gives a blank sheet.
    pub fn decode(png: &[u8]) -> Self {
        let image = image::load_from_memory_with_format(png, ImageFormat::Png)
            .map_or_else(|_| RgbaImage::new(1, 1), |image| image.into_rgba8());
        let legend: Vec<_> = image.pixels().take_while(|pixel| pixel[3] > 0).collect();
        let slots = (image.pixels().skip(image.width() as usize))
            .map(|pixel| (0..).zip(&legend).find_map(|(slot, &key)| (key == pixel).then_some(slot)))
            .collect();
        Self { area: Rect::new(0, 0, image.width() as i32, image.height() as i32 - 1), slots }
    }

    /// Returns `None` where the sheet is transparent.
    pub fn slot(&self, at: Point) -> Option<u8> {
        self.area.contains(at).then(|| self.slots[(at.y * self.area.width + at.x) as usize])?
    }

    /// Draws the part `sprite` of the sheet with its corner on `at`, slot `n` in `roles[n]`.
    pub fn draw(&self, canvas: &mut Canvas, sprite: Rect, at: Point, roles: &[Role]) {
        for source in sprite.points() {
            if let Some(&role) = self.slot(source).and_then(|slot| roles.get(usize::from(slot))) {
                canvas.plot(source - sprite.corner() + at, role);
            }
        }
    }
}
