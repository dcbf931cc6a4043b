//! Parses the palette files that users load or that are built in. It detects the format from the
//! contents, except that raw bytes, which have no signature, must be in a `.pal` file.

use thiserror::Error;

use super::{Role, strip};
use crate::machine::text::{self, LineError};

const TEXT_LIMIT: usize = 1 << 20;

/// A colour as its file gives it, with a role if the file names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub rgb: [u8; 3],
    pub role: Option<Role>,
}

impl From<[u8; 3]> for Swatch {
    fn from(rgb: [u8; 3]) -> Self {
        Self { rgb, role: None }
    }
}

#[derive(Debug, Error)]
pub enum PaletteError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("the file holds no colours")]
    Empty,
    #[error("the file is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("this is not a .gpl, .hex, .pal, paint.net .txt or PNG palette")]
    Binary,
    #[error(
        "this is no JASC or RIFF palette, and as raw bytes it does not have three for each colour"
    )]
    Raw,
    #[error("the RIFF file is cut short, or is not a palette")]
    Riff,
    #[error("the picture is larger than the limit of 16 MiB and 4096x4096")]
    PictureTooLarge,
    #[error("the picture is not a strip of colour swatches")]
    NotAStrip,
    #[error("{0}")]
    Picture(image::ImageError),
}

/// The number and trimmed text of a line that is not blank.
type Line<'a> = (usize, &'a str);

/// Returns a palette file's colours in order. A file without any is an error.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Swatch>, PaletteError> {
    let is_pal = name.to_lowercase().ends_with(".pal");
    let swatches = match bytes {
        [0x89, b'P', b'N', b'G', ..] => strip::read(bytes),
        _ if bytes.len() > TEXT_LIMIT => Err(PaletteError::TooLarge),
        [b'R', b'I', b'F', b'F', ..] => riff(bytes).ok_or(PaletteError::Riff),
        _ => match read_text(bytes) {
            Ok(swatches) if !swatches.is_empty() => Ok(swatches),
            _ if is_pal && !is_text(bytes) => raw(bytes),
            refused => refused,
        },
    }?;
    if swatches.is_empty() { Err(PaletteError::Empty) } else { Ok(swatches) }
}

/// A text palette that has a mistake must not be taken for raw bytes.
fn is_text(bytes: &[u8]) -> bool {
    let text = text::decode(bytes).to_ascii_lowercase();
    let visible = text.replace('\0', "");
    ["jasc-pal", "gimp palette", ";paint.net"].iter().any(|header| visible.contains(header))
        || text.bytes().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

fn raw(bytes: &[u8]) -> Result<Vec<Swatch>, PaletteError> {
    let (colours, []) = bytes.as_chunks::<3>() else { return Err(PaletteError::Raw) };
    Ok(colours.iter().map(|&rgb| rgb.into()).collect())
}

/// The `data` chunk holds a version, a count, and then red, green, blue and flags for each colour.
fn riff(bytes: &[u8]) -> Option<Vec<Swatch>> {
    let mut chunks = bytes.get(8..)?.strip_prefix(b"PAL ")?;
    while !chunks.starts_with(b"data") {
        let size = u32::from_le_bytes(*chunks.get(4..)?.first_chunk()?);
        chunks = chunks.get(8..)?.get(size.checked_next_multiple_of(2)? as usize..)?;
    }
    let (count, entries) = chunks.get(10..)?.split_first_chunk()?;
    let entries = entries.as_chunks::<4>().0.get(..u16::from_le_bytes(*count).into())?;
    Some(entries.iter().map(|&[rgb @ .., _]| rgb.into()).collect())
}

fn read_text(bytes: &[u8]) -> Result<Vec<Swatch>, PaletteError> {
    let text = text::decode(bytes);
    if text.contains('\0') {
        return Err(PaletteError::Binary);
    }
    let lines: Vec<Line> = text::lines(&text).collect();
    Ok(match &lines[..] {
        [(_, first), rest @ ..] if first.eq_ignore_ascii_case("GIMP Palette") => gimp(rest),
        [(_, first), rest @ ..] if first.eq_ignore_ascii_case("JASC-PAL") => jasc(rest),
        lines => lines.iter().filter(|(_, line)| !line.starts_with(';')).map(hex).collect(),
    }?)
}

fn gimp(lines: &[Line]) -> Result<Vec<Swatch>, LineError> {
    let is_colour = |(_, line): &&Line| {
        let line = line.to_ascii_lowercase();
        !["#", "name:", "columns:", "channels:"].iter().any(|start| line.starts_with(start))
    };
    lines.iter().filter(is_colour).map(decimal).collect()
}

fn jasc(lines: &[Line]) -> Result<Vec<Swatch>, LineError> {
    let [_version, (line, count), colours @ ..] = lines else { return Ok(Vec::new()) };
    let swatches = colours.iter().map(decimal).collect::<Result<Vec<_>, _>>()?;
    if count.parse() != Ok(swatches.len()) {
        let cause = format!("the count is {count:?}, but {} colours follow", swatches.len());
        return Err(LineError::new(*line, cause));
    }
    Ok(swatches)
}

/// Parses `R G B`, followed by an optional alpha and an optional role name.
fn decimal(&(line, text): &Line) -> Result<Swatch, LineError> {
    let mut words = text.split_whitespace().peekable();
    let mut channel = || {
        let channel = words.next().and_then(|word| word.parse().ok());
        channel.ok_or_else(|| LineError::new(line, "a colour is three numbers from 0 to 255"))
    };
    let rgb = [channel()?, channel()?, channel()?];
    words.next_if(|alpha| alpha.parse::<u8>().is_ok());
    Ok(Swatch { rgb, role: words.collect::<Vec<_>>().join("-").parse().ok() })
}

/// Parses `RRGGBB`, or paint.net's `AARRGGBB`.
fn hex(&(line, text): &Line) -> Result<Swatch, LineError> {
    let colour = text.split(';').next().unwrap_or_default().trim_end();
    let digits = colour.strip_prefix('#').unwrap_or(colour);
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, rgb @ ..]) if matches!(digits.len(), 6 | 8) && !digits.starts_with('+') => {
            Ok(rgb.into())
        }
        _ => Err(LineError::new(line, "a colour is written RRGGBB or AARRGGBB")),
    }
}
