//! Makes sense of a file of any kind, or of a link, and opens it on the desktop. Each platform
//! fetches the bytes in its own way.

use std::io;
use std::path::Path;

use super::file_store::too_large;
use crate::app::link::{self, LinkContents};
use crate::app::{Importer, Question, Registry, Rom};
use crate::desktop::{Desktop, Launch};
use crate::machine::palette::{self, Swatch};
use crate::machine::{Folder, Location, Palette, Picture, text};
use crate::profile::Settings;
use crate::replay::{self, Replay};
use crate::rom;
use crate::session::UserError;

pub enum Document {
    Rom(Rom),
    Palette(Vec<Swatch>),
    /// A picture and the bytes of its file.
    Picture(Picture, Vec<u8>),
    Replay(Box<Replay>),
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

pub fn is_settings(path: &Path, bytes: &[u8], registry: &Registry) -> bool {
    let is_named = ["settings", "settings.toml"].contains(&&*name_of(path).to_lowercase());
    Settings::are_in(&text::decode(bytes), is_named, &registry.settings_tables())
}

impl Document {
    /// A replay is known by its first line, under any name, and anything else by its extension.
    /// `read` is given the limit on the file's size.
    pub fn decode(
        path: &Path,
        read: impl FnOnce(u64) -> io::Result<Vec<u8>>,
        registry: &'static Registry,
    ) -> Result<Self, UserError> {
        let name = path.to_string_lossy();
        if Picture::is_named(&name) {
            let bytes = read(Picture::SIZE_LIMIT)?;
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
        let bytes = read(limit)?;
        let is_replay = extension == replay::EXTENSION
            || registry.is_saved_game(&Location::external(path.into()))
            || Replay::is_in(&text::decode(&bytes));
        let parse_rom = || registry.parse_rom(&name_of(path), &text::decode_strictly(&bytes)?);
        Ok(match &*extension {
            _ if is_replay => Self::Replay(Replay::parse(&bytes)?.into()),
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

    pub fn from_link(text: &str, registry: &Registry) -> Result<Self, UserError> {
        Ok(match link::open(text, registry)? {
            LinkContents::Game(replay) => Self::Replay(replay),
            LinkContents::Rom(rom) => Self::Rom(rom),
        })
    }

    /// `can_be_rewritten` says whether the viewer may save a clip into the file at `path`.
    pub fn open(
        self,
        path: &Path,
        can_be_rewritten: bool,
        desktop: &mut Desktop,
    ) -> Result<(), UserError> {
        let (name, file) = (name_of(path), Location::external(path.into()));
        let launch = match self {
            Self::Rom(rom) => Launch::Start(rom),
            Self::Palette(swatches) => Launch::Palette(Palette::new(&name, &swatches)),
            Self::Picture(picture, bytes) => Launch::Wallpaper {
                file: Location::new(Folder::Wallpapers, file.name()),
                picture,
                bytes,
            },
            Self::Replay(replay) => {
                Launch::ResumeOrWatch(*replay, can_be_rewritten.then_some(file))
            }
            Self::Collection(importer) => Launch::Dialog((importer.list_games)(&name, file)),
        };
        Ok(desktop.open(launch)?)
    }
}

/// Tells the player why something could not be opened.
pub fn report_failure(message: String, desktop: &mut Desktop) {
    // Only a replay can fail to open.
    let _ = desktop.open(Launch::Dialog(Box::new(Question::alert("Cannot open it", message))));
}
