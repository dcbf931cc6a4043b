//! Turns a PNG file into a picture that the ST could show, for a kiosk's venue page.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use thiserror::Error;

use super::canvas::half_tone;
use super::{Colour, HEIGHT, Picture, Point, Rect, WIDTH};

/// A larger picture would take a kiosk past its memory budget.
const MAX_SIZE: (u32, u32) = (1920, 1200);

#[derive(Debug, Error)]
pub enum PngError {
    #[error("the picture is larger than {}x{} pixels", MAX_SIZE.0, MAX_SIZE.1)]
    TooLarge,
    #[error("this is not a PNG picture, or it is damaged")]
    Damaged,
}

impl Picture {
    /// Fits the picture into `area` of a black screen, and reduces it to sixteen colours.
    pub fn from_png(file: &[u8], area: Rect) -> Result<Self, PngError> {
        let image = fit(&decode(file)?, area);
        let place = area.centred(image.width() as i32, image.height() as i32);
        let colour_at = |at: Point| {
            let Point { x, y } = at - place.corner();
            let pixel = place.contains(at).then(|| image[(x as u32, y as u32)].0);
            let [red, green, blue, alpha] = pixel.unwrap_or_default().map(u16::from);
            Colour::nearest([red, green, blue].map(|gun| (gun * alpha / 255) as u8))
        };
        let screen = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);
        let mut counts = BTreeMap::new();
        for at in screen.points() {
            *counts.entry(colour_at(at).word()).or_insert(0) += 1;
        }
        let colours = choose_colours(&counts);
        let pens_for = |&word: &u16| (word, half_tone(Colour::from_word(word), &colours));
        let pens: BTreeMap<_, _> = counts.keys().map(pens_for).collect();
        let pen_at = |at: Point| pens[&colour_at(at).word()][(at.x + at.y) as usize % 2];
        Ok(Self { colours, pixels: screen.points().map(pen_at).collect() })
    }
}

fn decode(file: &[u8]) -> Result<RgbaImage, PngError> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIZE.0);
    limits.max_image_height = Some(MAX_SIZE.1);
    let mut reader = ImageReader::with_format(Cursor::new(file), ImageFormat::Png);
    reader.limits(limits);
    match reader.decode() {
        Ok(image) => Ok(image.into_rgba8()),
        Err(ImageError::Limits(_)) => Err(PngError::TooLarge),
        Err(_) => Err(PngError::Damaged),
    }
}

/// A small picture is enlarged by a whole number, so that its pixels stay square.
fn fit(image: &RgbaImage, area: Rect) -> RgbaImage {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let scale = (area.width as f32 / width).min(area.height as f32 / height);
    let size = |scale: f32| [width, height].map(|side| ((side * scale) as u32).max(1));
    if scale < 1.0 {
        let [width, height] = size(scale);
        imageops::thumbnail(image, width, height)
    } else {
        let [width, height] = size(scale.floor());
        imageops::resize(image, width, height, FilterType::Nearest)
    }
}

/// Starts with black, which the border has, and then each time adds the colour that is missed most.
fn choose_colours(counts: &BTreeMap<u16, u64>) -> [Colour; 16] {
    let mut colours = [Colour::BLACK; 16];
    for pen in 1..colours.len() {
        let loss = |&(colour, count): &(Colour, u64)| {
            let distances = colours.iter().map(|chosen| chosen.distance(colour));
            count * u64::from(distances.min().unwrap_or_default())
        };
        let candidates = counts.iter().map(|(&word, &count)| (Colour::from_word(word), count));
        colours[pen] = candidates.max_by_key(loss).map_or(Colour::BLACK, |(colour, _)| colour);
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(0, 0, 320, 100);

    fn png(width: u32, height: u32, pixel: impl Fn(u32) -> [u8; 4]) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let image = RgbaImage::from_fn(width, height, |x, _| pixel(x).into());
        image.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_picture_of_any_size_is_centred_in_its_own_colours_and_its_holes_are_black() {
        for side in [20, 400] {
            let file = png(side, side, |x| [255, 146, 0, if x < side / 2 { 255 } else { 0 }]);
            let picture = Picture::from_png(&file, AREA).unwrap();
            let word = |x, y| picture.colours[usize::from(picture.pixels[y * WIDTH + x])].word();
            let row = [109, 110, 159, 160].map(|x| word(x, 99));
            assert_eq!((row, word(110, 100)), ([0, 0x740, 0x740, 0], 0), "{side}");
        }
    }

    #[test]
    fn a_thin_picture_is_shown_and_a_huge_or_damaged_one_is_refused() {
        let white = |_| [255; 4];
        assert!(Picture::from_png(&png(1920, 1, white), AREA).is_ok());
        assert!(matches!(Picture::from_png(&png(1921, 1, white), AREA), Err(PngError::TooLarge)));
        assert!(matches!(Picture::from_png(&png(9, 9, white)[..50], AREA), Err(PngError::Damaged)));
    }
}
