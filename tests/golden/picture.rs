//! Reads and writes pictures, and shows how two of them differ.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{GrayImage, ImageFormat, ImageResult, Rgb, RgbImage, imageops};

/// The width of the strips that separate the panels of a comparison.
pub const GAP: u32 = 4;
/// Marks a pixel that differs. The others are dimmed, so none of them can have this colour.
pub const MARK: Rgb<u8> = Rgb([255, 0, 255]);
const BACKDROP: Rgb<u8> = Rgb([128; 3]);

pub fn decode(png: &[u8]) -> ImageResult<RgbImage> {
    Ok(image::load_from_memory_with_format(png, ImageFormat::Png)?.into_rgb8())
}

/// Makes a PNG file with a palette, which is several times smaller than the program's own.
///
/// The `image` crate writes no palettes. An indexed file differs from a grey one only in its colour
/// type and in having a palette, so the indices are written as greys and the header is replaced.
pub fn encode(picture: &RgbImage) -> Vec<u8> {
    const SIGNATURE_LENGTH: usize = 8;
    const HEADER_LENGTH: usize = 25;
    const EIGHT_BITS_INDEXED: [u8; 5] = [8, 3, 0, 0, 0];

    let mut palette = Vec::new();
    let index_of = |&Rgb(colour): &Rgb<u8>| {
        let index = palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        });
        u8::try_from(index).expect("a screen has at most 256 colours")
    };
    let (width, height) = picture.dimensions();
    let indices = GrayImage::from_raw(width, height, picture.pixels().map(index_of).collect());
    let mut grey = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut grey, CompressionType::Best, FilterType::NoFilter);
    indices.unwrap().write_with_encoder(encoder).unwrap();

    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &EIGHT_BITS_INDEXED].concat();
    [
        &grey[..SIGNATURE_LENGTH],
        &chunk(b"IHDR", &header),
        &chunk(b"PLTE", palette.as_flattened()),
        &grey[SIGNATURE_LENGTH + HEADER_LENGTH..],
    ]
    .concat()
}

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let (length, body) = (u32::try_from(data.len()).unwrap(), [kind, data].concat());
    [&length.to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// A dim copy of the pictures, as large as both, with a mark wherever they differ.
pub fn difference(expected: &RgbImage, actual: &RgbImage) -> RgbImage {
    let width = expected.width().max(actual.width());
    let height = expected.height().max(actual.height());
    RgbImage::from_fn(width, height, |x, y| {
        match (expected.get_pixel_checked(x, y), actual.get_pixel_checked(x, y)) {
            (Some(old), Some(new)) if old == new => Rgb(old.0.map(|channel| channel / 4)),
            _ => MARK,
        }
    })
}

pub fn side_by_side(panels: &[&RgbImage]) -> RgbImage {
    let width = panels.iter().map(|panel| panel.width() + GAP).sum::<u32>() - GAP;
    let height = panels.iter().map(|panel| panel.height()).max().unwrap();
    let mut sheet = RgbImage::from_pixel(width, height, BACKDROP);
    let mut left = 0;
    for &panel in panels {
        imageops::replace(&mut sheet, panel, left.into(), 0);
        left += panel.width() + GAP;
    }
    sheet
}
