//! Reads a palette saved as a PNG with one row or column of swatches, for `formats::read`.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbImage, imageops};

use super::{PaletteError, SIZE_LIMIT, Swatch};

const MAX_SIDE: u32 = 4096;

pub(super) fn read(png: &[u8]) -> Result<Vec<Swatch>, PaletteError> {
    let mut image = decode(png)?;
    if image.height() > image.width() {
        image = imageops::rotate270(&image);
    }
    let top: Vec<_> = image.pixels().take(image.width() as usize).map(|pixel| pixel.0).collect();
    if !image.pixels().zip(top.iter().cycle()).all(|(pixel, &above)| pixel.0 == above) {
        return Err(PaletteError::NotAStrip);
    }
    // Neighbouring swatches may share a colour, so try square swatches before the usual widths.
    let square = Some(image.height() as usize).filter(|&height| height > 1);
    let is_width = |&width: &usize| {
        top.chunks(width).all(|run| run.len() == width && run.iter().all(|rgb| *rgb == run[0]))
    };
    let width = square.into_iter().chain([32, 8]).find(is_width).unwrap_or(1);
    Ok(top.into_iter().step_by(width).map(Swatch::from).collect())
}

fn decode(png: &[u8]) -> Result<RgbImage, PaletteError> {
    if png.len() as u64 > SIZE_LIMIT {
        return Err(PaletteError::PictureTooLarge);
    }
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    reader.limits(limits);
    match reader.decode() {
        Ok(image) => Ok(image.into_rgb8()),
        Err(ImageError::Limits(_)) => Err(PaletteError::PictureTooLarge),
        Err(error) => Err(PaletteError::Picture(error)),
    }
}
