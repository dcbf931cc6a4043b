//! Reads a file of any kind that the user names on the command line or drops on the window.

use std::io;
use std::path::Path;

use super::files;
use crate::app::{Importer, Registry, Rom};
use crate::host::portable::file_store::too_large;
use crate::machine::palette::{self, Swatch};
use crate::machine::{Location, Picture, text};
use crate::profile::Settings;
use crate::replay::{self, Replay};
use crate::rom;
use crate::session::UserError;

pub enum Document {
    Rom(Rom),
    Palette(Vec<Swatch>),
    /// A picture and the bytes of its file.
    Picture(Picture, Vec<u8>),
    Replay(Replay),
    /// Another program's file of games, such as PGN. It may be huge, and so has not been read.
    Collection(&'static Importer),
}

/// What a file is called in lists.
pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn importer_for<'a>(path: &Path, registry: &'a Registry) -> Option<&'a Importer> {
    registry.importer(path.extension()?.to_str()?)
}

/// Returns the bytes of a file if it is a settings file or the backup of one.
pub fn read_settings(path: &Path, registry: &Registry) -> io::Result<Option<Vec<u8>>> {
    let name = path.to_string_lossy().to_lowercase();
    if !name.ends_with(".toml") && !name.ends_with(".toml.bak") {
        return Ok(None);
    }
    let bytes = files::read(path, rom::SIZE_LIMIT)?;
    Ok(is_settings(path, &bytes, registry).then_some(bytes))
}

fn is_settings(path: &Path, bytes: &[u8], registry: &Registry) -> bool {
    let is_named = ["settings", "settings.toml"].contains(&&*name_of(path).to_lowercase());
    Settings::are_in(&text::decode(bytes), is_named, &registry.settings_tables())
}

impl Document {
    /// A replay is known by its first line, under any name, and anything else by its extension.
    pub fn read(path: &Path, registry: &'static Registry) -> Result<Self, UserError> {
        let name = path.to_string_lossy();
        if Picture::is_named(&name) {
            let bytes = files::read(path, Picture::SIZE_LIMIT)?;
            return Ok(Self::Picture(Picture::read(&name, &bytes)?, bytes));
        }
        if let Some(importer) = importer_for(path, registry) {
            return Ok(Self::Collection(importer));
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let limit = match &*extension {
            "toml" | "gpl" | "hex" | "pal" => rom::SIZE_LIMIT,
            "png" => palette::SIZE_LIMIT,
            _ => replay::SIZE_LIMIT,
        };
        let bytes = files::read(path, limit)?;
        let is_replay = extension == replay::EXTENSION
            || registry.is_saved_game(&Location::external(path.into()))
            || Replay::is_in(&text::decode(&bytes));
        let parse_rom = || registry.parse_rom(&name_of(path), &text::decode_strictly(&bytes)?);
        Ok(match &*extension {
            _ if is_replay => Self::Replay(Replay::parse(&bytes)?),
            "gpl" | "hex" | "pal" | "txt" | "png" => Self::Palette(palette::read(&name, &bytes)?),
            _ if bytes.len() as u64 > rom::SIZE_LIMIT => {
                return Err(too_large(rom::SIZE_LIMIT).into());
            }
            _ if is_settings(path, &bytes, registry) => {
                return Err("this is a settings file, which belongs in the settings folder".into());
            }
            "toml" => Self::Rom(parse_rom()?),
            _ => parse_rom().map(Self::Rom).or_else(|error| {
                let cause = format!("this is no replay or palette, and as a ROM: {error}");
                palette::read(&name, &bytes).map(Self::Palette).or(Err(cause))
            })?,
        })
    }
}
