//! Turns a PNG or JPEG file into a picture that the ST could show, for a kiosk's venue page.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgba, RgbaImage};
use thiserror::Error;

use super::canvas::half_tone;
use super::{Colour, HEIGHT, Picture, Point, Rect, WIDTH};

/// The whole picture is in memory for a moment. This admits the photographs of most cameras.
const MAX_MEGAPIXELS: u64 = 25;
/// A logo is dark if its parts that are not transparent are on average below this, out of 255.
const DARK: u64 = 64;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum FitError {
    #[error("the picture is larger than {MAX_MEGAPIXELS} megapixels")]
    TooLarge,
    #[error("only PNG, JPEG, Degas and NEOchrome pictures can be shown")]
    UnknownFormat,
    #[error("the picture is damaged")]
    Damaged,
}

impl From<ImageError> for FitError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::UnknownFormat,
            _ => Self::Damaged,
        }
    }
}

impl Picture {
    /// Fits the picture into `area` of a black screen, and reduces it to sixteen colours.
    pub fn fitted(file: &[u8], area: Rect) -> Result<Self, FitError> {
        let image = fit(&flatten(decode(file)?), area);
        let place = area.centred(image.width() as i32, image.height() as i32);
        let colour_at = |at: Point| {
            let Point { x, y } = at - place.corner();
            let pixel = place.contains(at).then(|| image[(x as u32, y as u32)].0);
            let [red, green, blue, _] = pixel.unwrap_or_default();
            Colour::nearest([red, green, blue])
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

/// The format is told by the file's contents, and a photograph is turned the right way up.
fn decode(file: &[u8]) -> Result<RgbaImage, FitError> {
    let reader = ImageReader::with_format(Cursor::new(file), image::guess_format(file)?);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(FitError::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// Fills the transparent parts with black, or with white where a dark logo would be lost on that.
fn flatten(mut image: RgbaImage) -> RgbaImage {
    let (mut light, mut cover) = (0, 0);
    for &Rgba([red, green, blue, alpha]) in image.pixels() {
        light += u64::from(red.max(green).max(blue)) * u64::from(alpha);
        cover += u64::from(alpha);
    }
    let paper = if light < DARK * cover { 255 } else { 0 };
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(pixel[3]);
        pixel.0 = pixel.0.map(|gun| ((u16::from(gun) * alpha + paper * (255 - alpha)) / 255) as u8);
    }
    image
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
    use image::codecs::jpeg::JpegEncoder;
    use image::{ExtendedColorType, ImageEncoder, ImageFormat};

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 320, 100);

    fn png(width: u32, height: u32, pixel: impl Fn(u32) -> [u8; 4]) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let image = RgbaImage::from_fn(width, height, |x, _| pixel(x).into());
        image.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    fn words_at<const N: usize>(file: &[u8], points: [(usize, usize); N]) -> [u16; N] {
        let picture = Picture::fitted(file, AREA).unwrap();
        points.map(|(x, y)| picture.colours[usize::from(picture.pixels[y * WIDTH + x])].word())
    }

    #[test]
    fn a_picture_of_any_size_is_centred_in_its_own_colours_and_its_holes_are_black() {
        for side in [20, 400] {
            let file = png(side, side, |x| [255, 146, 0, if x < side / 2 { 255 } else { 0 }]);
            let points = [(109, 99), (110, 99), (159, 99), (160, 99), (110, 100)];
            assert_eq!(words_at(&file, points), [0, 0x740, 0x740, 0, 0], "{side}");
        }
    }

    #[test]
    fn a_dark_logo_is_put_on_white() {
        let file = png(20, 20, |x| [0, 0, 0, if x < 10 { 255 } else { 0 }]);
        assert_eq!(words_at(&file, [(159, 50), (160, 50), (210, 50)]), [0, 0x777, 0]);
    }

    #[test]
    fn a_photograph_that_was_taken_sideways_is_turned_upright() {
        // The only tag, 0x112, has the value 6, which asks for a quarter turn clockwise.
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let pixels: Vec<u8> = (0..100 * 16).map(|at| if at % 100 < 48 { 255 } else { 0 }).collect();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.into()).unwrap();
        encoder.write_image(&pixels, 100, 16, ExtendedColorType::L8).unwrap();
        assert_eq!(words_at(&file, [(160, 10), (160, 90), (140, 10)]), [0x777, 0, 0]);
    }

    #[test]
    fn a_thin_picture_is_shown_and_a_huge_damaged_or_unknown_one_is_refused() {
        let fault = |file: &[u8]| Picture::fitted(file, AREA).err();
        let mut file = png(4000, 1, |_| [255; 4]);
        assert_eq!(fault(&file), None);
        assert_eq!(fault(&file[..50]), Some(FitError::Damaged));
        assert_eq!(fault(b"GIF89a"), Some(FitError::UnknownFormat));
        assert_eq!(fault(b""), Some(FitError::UnknownFormat));
        // These are the height in the header, and the header's checksum.
        file[20..24].copy_from_slice(&6251_u32.to_be_bytes());
        let checksum = crc32fast::hash(&file[12..29]);
        file[29..33].copy_from_slice(&checksum.to_be_bytes());
        assert_eq!(fault(&file), Some(FitError::TooLarge));
    }
}
