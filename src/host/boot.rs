//! Reads what the machine needs from its home before the first tick.

use std::convert::Infallible;
use std::error::Error;
use std::fmt::Display;
use std::io;

use jiff::civil::DateTime;

use super::home::Home;
use crate::games::scores::Ledger;
use crate::games::{self, Context, Progress, Settings};
use crate::machine::{Folder, Palette, Picture, Place, palette, text};
use crate::net::Keyring;
use crate::replay::{self, Replay};
use crate::rom::{self, Rom};

const PALETTE_EXTENSIONS: [&str; 5] = ["gpl", "hex", "pal", "txt", "png"];

/// Reads and parses a file. `Ok(None)` is one that is not there, and an error names the file.
fn load<T, E: Display>(
    home: &dyn Home,
    place: &Place,
    limit: u64,
    parse: impl Fn(&[u8]) -> Result<T, E>,
) -> Result<Option<T>, String> {
    match home.read(place, limit) {
        Ok(bytes) => {
            parse(&bytes).map(Some).map_err(|error| format!("{}: {error}", home.describe(place)))
        }
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(error.to_string()),
    }
}

/// The files in a folder that have one of some extensions, by name.
fn places(home: &dyn Home, folder: Folder, extensions: &[&str]) -> Vec<Place> {
    let mut places: Vec<_> =
        home.list(folder).into_iter().flatten().map(|file| file.place).collect();
    places.retain(|place| extensions.iter().any(|extension| place.has_extension(extension)));
    places.sort();
    places
}

/// The user's own ROMs by name, each read or else with what is wrong with it.
pub fn roms(home: &dyn Home) -> impl Iterator<Item = (String, Result<Rom, String>)> {
    places(home, Folder::Roms, &["toml"]).into_iter().filter_map(|place| {
        let parse = |bytes: &[u8]| Rom::parse(place.stem(), &text::decode(bytes));
        Some((place.stem().into(), load(home, &place, rom::SIZE_LIMIT, parse).transpose()?))
    })
}

/// The palette in a file of any kind, which is named after the file.
pub fn palette_in(file_name: &str, bytes: &[u8]) -> Result<Palette, Box<dyn Error>> {
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    Ok(if Picture::is_named(file_name) {
        Palette::of_picture(name, &Picture::read(file_name, bytes)?)
    } else {
        Palette::new(name, &palette::read(bytes)?)
    })
}

/// The user's own palettes by name, each read or else with what is wrong with it. Every wallpaper
/// is one too.
pub fn palettes(home: &dyn Home) -> impl Iterator<Item = (String, Result<Palette, String>)> {
    let own =
        places(home, Folder::Palettes, &[&PALETTE_EXTENSIONS[..], &Picture::EXTENSIONS].concat());
    own.into_iter().chain(wallpapers(home)).filter_map(|place| {
        let parse = |bytes: &[u8]| palette_in(place.name(), bytes);
        Some((place.stem().into(), load(home, &place, palette::SIZE_LIMIT, parse).transpose()?))
    })
}

fn wallpapers(home: &dyn Home) -> Vec<Place> {
    places(home, Folder::Wallpapers, &Picture::EXTENSIONS)
}

/// The settings, and what is wrong with their file.
fn settings(home: &dyn Home) -> (Settings, Vec<String>) {
    let place = Settings::place();
    let parse = |bytes: &[u8]| Ok::<_, Infallible>(Settings::parse(&text::decode(bytes)));
    let (settings, faults) = match load(home, &place, Settings::SIZE_LIMIT, parse) {
        Ok(read) => read.unwrap_or_default(),
        Err(fault) => {
            return (Settings::unreadable(), vec![format!("{fault}. The defaults apply.")]);
        }
    };
    let file = home.describe(&place);
    let explain =
        |fault| format!("{file}: {fault}. The default applies, and the file is left alone.");
    (settings, faults.into_iter().map(explain).collect())
}

/// What the settings name that the machine does not have.
fn missing(cx: &Context) -> impl Iterator<Item = String> {
    let Settings { palette, wallpaper, kiosk, .. } = &cx.settings;
    let palette = (*palette != cx.palette.name).then_some(("palette", palette));
    let wallpaper =
        (!wallpaper.is_empty() && cx.wallpaper().is_none()).then_some(("wallpaper", wallpaper));
    let games = kiosk.games.iter().filter(|&name| cx.roms.iter().all(|rom| rom.name != *name));
    (palette.into_iter().chain(wallpaper).chain(games.map(|name| ("game", name))))
        .map(|(kind, name)| format!("The settings name the {kind} {name:?}, which is not there."))
}

/// Fills a context from the home, and returns whether the settings file may be written.
pub fn furnish(cx: &mut Context, home: &dyn Home) -> bool {
    let mut faults = Vec::new();
    for (_, rom) in roms(home) {
        rom.map_or_else(|fault| faults.push(fault), |rom| _ = cx.add_rom(rom));
    }
    for (_, palette) in palettes(home) {
        palette.map_or_else(|fault| faults.push(fault), |palette| cx.add_palette(palette));
    }
    if let Ok(bytes) = home.read(&Progress::place(), replay::SIZE_LIMIT) {
        cx.progress = Progress::parse(&text::decode(&bytes));
    }
    if let Ok(bytes) = home.read(&Keyring::place(), replay::SIZE_LIMIT) {
        cx.keyring = Keyring::parse(&text::decode(&bytes));
    }
    if let Ok(bytes) = home.read(&Ledger::place(), replay::SIZE_LIMIT) {
        cx.scores.ledger = Ledger::parse(&text::decode(&bytes));
    }
    for place in wallpapers(home) {
        // One that cannot be read has been reported as a palette.
        let picture =
            load(home, &place, Picture::SIZE_LIMIT, |file| Picture::read(place.name(), file));
        cx.wallpapers.extend(picture.ok().flatten().map(|picture| (place.stem().into(), picture)));
    }
    let (settings, faults_in_settings) = settings(home);
    let may_store_settings = faults_in_settings.is_empty();
    cx.settings = settings;
    if let Some(palette) = cx.palettes.iter().find(|palette| palette.name == cx.settings.palette) {
        cx.palette = palette.clone();
    }
    faults.extend(missing(cx).chain(faults_in_settings));
    faults.iter().for_each(super::notice);
    faults.pop().into_iter().for_each(|fault| cx.services.tell(fault));
    may_store_settings
}

/// The last game that anything was played in, if it is unfinished and no other copy is playing it.
pub fn unfinished_game(home: &dyn Home) -> Option<(Place, Replay)> {
    let files = home.list(Folder::Recent).ok()?.into_iter().map(|file| file.place);
    let (place, replay) = (files.filter(|place| !home.is_claimed(place)))
        .filter_map(|place| {
            Some((Replay::parse(&home.read(&place, replay::SIZE_LIMIT).ok()?).ok()?, place))
        })
        .find_map(|(replay, place)| replay.has_commands().then_some((place, replay)))?;
    games::verify(&replay).ok()?.is_playing().then_some((place, replay))
}

/// The local time, to the second.
pub fn now() -> DateTime {
    let now = jiff::Zoned::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}
