//! Finds text in a screenshot, by comparing it with the pictures of the two fonts.

#![cfg(test)]

use image::{RgbImage, RgbaImage};

use crate::prism::{Prism, Session};

const FONTS: [(&[u8], usize); 2] = [
    (include_bytes!("../../assets/fonts/system.png"), 4),
    (include_bytes!("../../assets/fonts/small.png"), 3),
];

/// The columns of some ASCII text, in which each bit is a row, with a blank column at each end.
fn columns(font: &RgbaImage, space: usize, text: &str) -> Vec<u8> {
    let mut all = vec![0];
    for code in text.bytes().map(|byte| u32::from(byte - b' ')) {
        // The first line of a font's picture is its legend.
        let is_inked = |x, y| font.get_pixel(code % 16 * 8 + x, code / 16 * 8 + y + 1)[3] > 0;
        let mut glyph: Vec<u8> =
            (0..8).map(|x| (0..8).map(|y| u8::from(is_inked(x, y)) << y).sum()).collect();
        glyph.resize(glyph.iter().rposition(|&column| column != 0).map_or(space, |x| x + 2), 0);
        all.extend(glyph);
    }
    all
}

/// Whether the text is on a session's screen at this moment.
pub fn shows(prism: &Prism, session: &mut Session, text: &str) -> bool {
    session.send("shot screen.png").state();
    Screenshot::new(&image::open(prism.path("screen.png")).unwrap().into_rgb8()).shows(text)
}

pub struct Screenshot {
    width: usize,
    pixels: Vec<u32>,
}

impl Screenshot {
    pub fn new(picture: &RgbImage) -> Self {
        let pixels = picture.pixels().map(|it| u32::from_be_bytes([0, it[0], it[1], it[2]]));
        Self { width: picture.width() as usize, pixels: pixels.collect() }
    }

    /// Whether the text is anywhere on the screen. Each of its rows may have a colour of its own.
    pub fn shows(&self, text: &str) -> bool {
        FONTS.iter().any(|&(png, space)| {
            let columns = columns(&image::load_from_memory(png).unwrap().into_rgba8(), space, text);
            let last = self.pixels.len() - 7 * self.width - columns.len();
            let row = (0..8).find(|row| columns[1] >> row & 1 == 1).unwrap();
            // Looking only where a stroke begins saves most of the time.
            let begins = |at: usize| self.pixels[at] != self.pixels[at + 1];
            (0..=last).any(|at| begins(at + row * self.width) && self.has_at(at, &columns))
        })
    }

    fn has_at(&self, corner: usize, columns: &[u8]) -> bool {
        (0..8).all(|row| {
            let line = &self.pixels[corner + row * self.width..];
            let is_inked = |column: &u8| column >> row & 1 == 1;
            let Some(first) = columns.iter().position(is_inked) else { return true };
            columns.iter().zip(line).all(|(it, &pixel)| is_inked(it) == (pixel == line[first]))
        })
    }
}
