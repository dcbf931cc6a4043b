//! A file that the user brings, whichever kind it is.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use super::files;
use crate::games::PgnSource;
use crate::machine::palette::{self, Swatch};
use crate::machine::{Picture, text};
use crate::replay::{self, Replay};
use crate::rom::{self, Rom};

pub enum Document {
    Rom(Rom),
    Palette(Vec<Swatch>),
    Picture(Picture),
    Replay(Replay),
    Pgn(PgnSource),
}

/// What a file is called in lists.
pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A PGN file is known by its extension, and is read only as far as it is needed.
pub fn pgn_source(path: &Path) -> Option<PgnSource> {
    path.extension().filter(|extension| extension.eq_ignore_ascii_case("pgn"))?;
    let path = path.to_owned();
    Some(Arc::new(move |offset| {
        let mut file = File::open(&path)?;
        file.seek(SeekFrom::Start(offset))?;
        Ok(Box::new(BufReader::new(file)))
    }))
}

impl Document {
    /// A replay is known by its first line, under any name; anything else by its extension.
    pub fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = path.to_string_lossy();
        if Picture::is_named(&name) {
            return Ok(Self::Picture(Picture::read(
                &name,
                &files::read(path, Picture::SIZE_LIMIT)?,
            )?));
        }
        if let Some(source) = pgn_source(path) {
            return Ok(Self::Pgn(source));
        }
        let limit = match &*extension {
            "toml" | "gpl" | "hex" | "pal" => rom::SIZE_LIMIT,
            "png" => palette::SIZE_LIMIT,
            _ => replay::SIZE_LIMIT,
        };
        let bytes = files::read(path, limit)?;
        let text = text::decode(&bytes);
        Ok(match &*extension {
            _ if text.trim_start().starts_with(replay::SIGNATURE) => {
                Self::Replay(Replay::parse(&bytes)?)
            }
            replay::EXTENSION | "lzc" => Self::Replay(Replay::parse(&bytes)?),
            "gpl" | "hex" | "pal" | "txt" | "png" => Self::Palette(palette::read(&bytes)?),
            _ if bytes.len() as u64 > rom::SIZE_LIMIT => {
                return Err(files::too_large(rom::SIZE_LIMIT).into());
            }
            "toml" => Self::Rom(Rom::parse(&name_of(path), &text)?),
            _ => match (Rom::parse(&name_of(path), &text), palette::read(&bytes)) {
                (Ok(rom), _) => Self::Rom(rom),
                (_, Ok(swatches)) => Self::Palette(swatches),
                (Err(error), _) => {
                    return Err(
                        format!("this is no replay or palette, and as a ROM: {error}").into()
                    );
                }
            },
        })
    }
}
