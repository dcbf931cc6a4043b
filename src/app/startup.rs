//! Reads the profile and the user's own ROMs, palettes and wallpapers before the first tick.
//! The host polls these futures while it serves the storage's file requests.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Context, Library, Registry, Rom};
use crate::machine::text::LineError;
use crate::machine::{Folder, Location, Palette, Picture, palette, text};
use crate::profile::{Profile, Settings, SettingsSource, Storage, StorageNotice};
use crate::rom;
use crate::session::UserError;

const PALETTE_EXTENSIONS: [&str; 5] = ["gpl", "hex", "pal", "txt", "png"];
const MOST_UNKNOWN_GAMES: usize = 20;

pub struct UserFile<T> {
    /// The file's name without its extension. It is empty if the folder could not be listed.
    pub name: String,
    /// An error names its file.
    pub contents: Result<T, String>,
}

/// Returns the context, and a line for standard error about each file that could not be used.
/// It fails only if `record_to`, the file that `--record` names, must not be written.
pub async fn load_context(
    registry: &'static Registry,
    storage: &Storage,
    seed: u64,
    serial: u32,
    record_to: Option<PathBuf>,
) -> io::Result<(Context, Vec<String>)> {
    let tables = registry.settings_tables();
    let profile = Profile::load(storage.clone(), tables, record_to).await?;
    let mut cx = Context::new(registry, profile, seed, serial);
    let mut errors = fill_library(cx.library_mut(), registry, storage).await;
    let palettes = &cx.library().palettes;
    if let Some(palette) = palettes.iter().find(|palette| palette.name == cx.settings().palette) {
        cx.library_mut().palette = palette.clone();
    }
    let source = &cx.profile().settings_source;
    let unknown = unknown_names(cx.settings(), source, cx.library());
    errors.extend(unknown.iter().map(|fault| format!("{}: {fault}.", source.path)));

    let warnings = errors.into_iter().map(|text| StorageNotice { text, also_on_stderr: true });
    let notices: Vec<_> = warnings.chain(storage.take_notices()).collect();
    if let Some(last) = notices.last() {
        cx.tell(&last.text);
    }
    let printed = notices.into_iter().filter(|notice| notice.also_on_stderr);
    Ok((cx, printed.map(|notice| notice.text).collect()))
}

/// Adds the user's files to the library, and returns what is wrong with those that are left out.
pub async fn fill_library(
    library: &mut Library,
    registry: &Registry,
    storage: &Storage,
) -> Vec<String> {
    let mut errors = Vec::new();
    for file in user_roms(registry, storage).await {
        match file.contents {
            Ok(rom) => _ = library.add_rom(rom),
            Err(error) => errors.push(error),
        }
    }
    let wallpapers = user_wallpapers(storage).await;
    for file in palettes_with(&wallpapers, storage).await {
        match file.contents {
            Ok(palette) => library.add_palette(palette),
            Err(error) => errors.push(error),
        }
    }
    // A wallpaper that cannot be read has been reported as a palette.
    let pictures = wallpapers.into_iter().filter_map(|file| Some((file.name, file.contents.ok()?)));
    library.wallpapers.extend(pictures);
    errors
}

/// Reports each palette, wallpaper or game that the settings name and the machine lacks.
pub fn unknown_names(
    settings: &Settings,
    source: &SettingsSource,
    library: &Library,
) -> Vec<LineError> {
    let palettes: Vec<_> = library.palettes.iter().map(|palette| &*palette.name).collect();
    let wallpapers: Vec<_> =
        library.wallpapers.keys().map(String::as_str).chain([Settings::DRAWN_WALLPAPER]).collect();
    let roms: Vec<_> = library.roms.iter().map(|rom| &*rom.name).collect();
    let mut faults = Vec::new();
    if !palettes.contains(&&*settings.palette) {
        faults.push(source.unknown_name("palette", &settings.palette, &palettes));
    }
    if !settings.wallpaper.is_empty() && !wallpapers.contains(&&*settings.wallpaper) {
        faults.push(source.unknown_name("wallpaper", &settings.wallpaper, &wallpapers));
    }
    let games = settings.kiosk.games.iter().filter(|name| library.rom_called(name).is_none());
    faults.extend(
        games.take(MOST_UNKNOWN_GAMES).map(|name| source.unknown_name("game", name, &roms)),
    );
    faults
}

pub async fn user_roms(registry: &Registry, storage: &Storage) -> Vec<UserFile<Rom>> {
    let parse = |file: &Location, bytes: &[u8]| {
        registry.parse_rom(file.stem(), &text::decode_strictly(bytes)?)
    };
    load_folder(storage, Folder::Roms, &["toml"], rom::SIZE_LIMIT, parse).await
}

/// Every wallpaper is a palette too.
pub async fn user_palettes(storage: &Storage) -> Vec<UserFile<Palette>> {
    palettes_with(&user_wallpapers(storage).await, storage).await
}

async fn user_wallpapers(storage: &Storage) -> Vec<UserFile<Picture>> {
    let parse = |file: &Location, bytes: &[u8]| Picture::read(file.name(), bytes);
    load_folder(storage, Folder::Wallpapers, &Picture::EXTENSIONS, Picture::SIZE_LIMIT, parse).await
}

async fn palettes_with(
    wallpapers: &[UserFile<Picture>],
    storage: &Storage,
) -> Vec<UserFile<Palette>> {
    let extensions = [&PALETTE_EXTENSIONS[..], &Picture::EXTENSIONS].concat();
    let mut palettes =
        load_folder(storage, Folder::Palettes, &extensions, palette::SIZE_LIMIT, parse_palette)
            .await;
    for UserFile { name, contents } in wallpapers {
        let palette = contents.as_ref().map(|picture| Palette::from_picture(name, picture));
        palettes.push(UserFile { name: name.clone(), contents: palette.map_err(String::clone) });
    }
    palettes
}

/// Reads the palette in a palette file or a picture, and names it after the file.
pub fn parse_palette(file: &Location, bytes: &[u8]) -> Result<Palette, UserError> {
    Ok(if Picture::is_named(file.name()) {
        Palette::from_picture(file.stem(), &Picture::read(file.name(), bytes)?)
    } else {
        Palette::new(file.stem(), &palette::read(file.name(), bytes)?)
    })
}

/// Reads the files in a folder that have one of the extensions, in the order of their names.
async fn load_folder<T, E: Display>(
    storage: &Storage,
    folder: Folder,
    extensions: &[&str],
    size_limit: u64,
    parse: impl Fn(&Location, &[u8]) -> Result<T, E>,
) -> Vec<UserFile<T>> {
    let mut files: Vec<_> = match storage.list(folder).await {
        Ok(listing) => listing.into_iter().map(|file| file.location).collect(),
        Err(error) => {
            return vec![UserFile { name: String::new(), contents: Err(error.to_string()) }];
        }
    };
    files.retain(|file| extensions.iter().any(|extension| file.has_extension(extension)));
    files.sort();
    let mut loaded = Vec::new();
    for file in files {
        let read = storage.read(file.clone(), size_limit).await;
        let contents = match read.map(|bytes| parse(&file, &bytes)) {
            Ok(Ok(contents)) => Ok(contents),
            Ok(Err(error)) => Err(format!("{}: {error}", storage.describe(file.clone()).await)),
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            Err(error) => Err(error.to_string()),
        };
        loaded.push(UserFile { name: file.stem().into(), contents });
    }
    loaded
}
