//! The ST's own picture files, in low resolution: Degas, compressed Degas and NEOchrome.

use std::collections::BTreeSet;

use thiserror::Error;

use super::rasters::{REGISTERS, fit_registers};
use super::{Colour, HEIGHT, Screen, WIDTH};

const PLANES: usize = 4;
const LINE_BYTES: usize = WIDTH * PLANES / 8;
const BITMAP_BYTES: usize = LINE_BYTES * HEIGHT;
/// The resolution word and the palette.
const DEGAS_HEADER: usize = 34;
const NEO_HEADER: usize = 128;
const COMPRESSED: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub colours: [Colour; 16],
    /// An index into the colours for each pixel, in reading order.
    pub pixels: Vec<u8>,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum PictureError {
    #[error("the picture is cut short")]
    CutShort,
    #[error("the picture is in {0} resolution, and only low (320x200, 16 colours) can be shown")]
    Resolution(&'static str),
    #[error("this is not a Degas or NEOchrome picture")]
    UnknownFormat,
}

impl Picture {
    pub const SIZE_LIMIT: u64 = 16 << 20;
    /// The other resolutions' extensions are included, so that the user is told why such a file is
    /// refused.
    pub const EXTENSIONS: [&str; 7] = ["pi1", "pc1", "neo", "pi2", "pc2", "pi3", "pc3"];

    /// Whether a file's name ends as a picture's does.
    pub fn is_named(name: &str) -> bool {
        Self::EXTENSIONS.contains(&&*extension(name))
    }

    /// The formats have no signatures, and a Degas file that XMODEM has padded is as long as a
    /// NEOchrome one, so it is the name that tells those two apart.
    pub fn read(name: &str, file: &[u8]) -> Result<Self, PictureError> {
        let is_neo = extension(name) == "neo";
        let (header, body) = match *file {
            [0, 0, ..] if is_neo => (&file[2..], file.get(NEO_HEADER..)),
            [0 | COMPRESSED, ..] if !is_neo => (file, file.get(DEGAS_HEADER..)),
            [] | [0] => return Err(PictureError::CutShort),
            _ => return Err(PictureError::UnknownFormat),
        };
        let body = body.ok_or(PictureError::CutShort)?;
        let words = header.as_chunks().0;
        let bitmap = match words[0] {
            [0, 0] => body.get(..BITMAP_BYTES).map(<[u8]>::to_vec),
            [COMPRESSED, 0] => unpack(body).map(|bitmap| interleave(&bitmap)),
            [0 | COMPRESSED, 1] => return Err(PictureError::Resolution("medium")),
            [0 | COMPRESSED, 2] => return Err(PictureError::Resolution("high")),
            _ => return Err(PictureError::UnknownFormat),
        };
        let pixels = pixels(&bitmap.ok_or(PictureError::CutShort)?);
        let colour = |pen: usize| Colour::from_word(u16::from_be_bytes(words[1 + pen]));
        Ok(Self { colours: std::array::from_fn(colour), pixels })
    }
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').unwrap_or_default().1.to_lowercase()
}

/// The screen as a `.PI1` file, which has one set of sixteen colours for all its lines.
pub fn degas(screen: &Screen) -> Vec<u8> {
    let mut pixels = screen.pixels().to_vec();
    fit_registers(&mut pixels, screen.colours());
    // A role's pen keeps its register, and the shades take those that are left.
    let mut registers: [u8; REGISTERS] = std::array::from_fn(|pen| pen as u8);
    let used: BTreeSet<_> = pixels.iter().copied().collect();
    let free = registers.iter_mut().filter(|pen| !used.contains(pen));
    for (register, &pen) in free.zip(used.range(REGISTERS as u8..)) {
        *register = pen;
    }
    for pixel in &mut pixels {
        *pixel = registers.iter().position(|pen| pen == pixel).unwrap_or_default() as u8;
    }
    let palette = registers.map(|pen| screen.colours()[usize::from(pen)].word());
    let bitmap = pixels.as_chunks::<16>().0.iter().flat_map(|pens| {
        (0..PLANES)
            .map(|plane| pens.iter().fold(0, |word, pen| word << 1 | u16::from(pen >> plane & 1)))
    });
    [0].into_iter().chain(palette).chain(bitmap).flat_map(u16::to_be_bytes).collect()
}

/// Unpacks the bit planes, in which sixteen pixels take one word of each plane.
fn pixels(bitmap: &[u8]) -> Vec<u8> {
    let groups = bitmap.as_chunks::<2>().0.as_chunks::<PLANES>().0.iter();
    let pen = |words: &[[u8; 2]; PLANES], bit: u32| {
        let bits = words.iter().map(|&word| (u16::from_be_bytes(word) >> bit & 1) as u8);
        bits.rev().fold(0, |pen, bit| pen << 1 | bit)
    };
    groups.flat_map(|words| (0..16).rev().map(move |bit| pen(words, bit))).collect()
}

/// Undoes PackBits.
fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut bitmap = Vec::with_capacity(BITMAP_BYTES);
    while bitmap.len() < BITMAP_BYTES {
        match packed.split_off_first()?.cast_signed() {
            i8::MIN => {}
            more @ 0.. => bitmap.extend(packed.split_off(..=more as usize)?),
            more => {
                let count = 1 + usize::from(more.unsigned_abs());
                bitmap.extend(std::iter::repeat_n(*packed.split_off_first()?, count));
            }
        }
    }
    bitmap.truncate(BITMAP_BYTES);
    Some(bitmap)
}

/// A compressed line holds one plane after another, where the ST's memory takes a word of each.
fn interleave(bitmap: &[u8]) -> Vec<u8> {
    let place =
        |at: usize| at / 2 % PLANES * (LINE_BYTES / PLANES) + at / (2 * PLANES) * 2 + at % 2;
    let lines = bitmap.chunks_exact(LINE_BYTES);
    lines.flat_map(|line| (0..LINE_BYTES).map(move |at| line[place(at)])).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const DEGAS: &[u8] = include_bytes!("../../tests/samples/picture.pi1");
    const PACKED: &[u8] = include_bytes!("../../tests/samples/picture.pc1");
    const NEO: &[u8] = include_bytes!("../../tests/samples/picture.neo");

    #[test]
    fn the_three_formats_and_a_padded_file_hold_the_same_picture() {
        let picture = Picture::read("a.pi1", DEGAS).unwrap();
        assert_eq!(picture.pixels[..16], std::array::from_fn::<u8, 16, _>(|pen| pen as u8));
        assert_eq!(picture.colours[1].rgb(), [36, 0, 73]);
        let padded = [DEGAS, &[0x1a; 94]].concat();
        for (name, file) in
            [("A.PC1", PACKED), ("a.Neo", NEO), ("a.pi1", PACKED), ("a.pi1", &padded)]
        {
            assert_eq!(Picture::read(name, file).as_ref(), Ok(&picture), "{name}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let medium = [&[0, 1], &DEGAS[2..]].concat();
        assert_eq!(Picture::read("a.pi2", &medium), Err(PictureError::Resolution("medium")));
        assert_eq!(Picture::read("a.pi1", &DEGAS[..32_033]), Err(PictureError::CutShort));
        assert_eq!(Picture::read("a.pc1", &PACKED[..900]), Err(PictureError::CutShort));
        assert_eq!(Picture::read("a.neo", b"\x89PNG"), Err(PictureError::UnknownFormat));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_damaged_file_is_refused_or_fills_the_screen(at in 0..PACKED.len(), byte: u8, end in 0..2 * PACKED.len()) {
            let mut file = PACKED.to_vec();
            file[at] = byte;
            file.truncate(end);
            for name in ["a.pc1", "a.neo"] {
                prop_assert!(Picture::read(name, &file).map_or(true, |picture| picture.pixels.len() == WIDTH * HEIGHT));
            }
        }
    }
}
