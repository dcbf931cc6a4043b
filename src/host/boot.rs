//! Reads what the machine needs from its home before the first tick.

use std::convert::Infallible;
use std::error::Error;
use std::fmt::Display;
use std::io;

use jiff::civil::DateTime;

use super::home::Home;
use crate::games::scores::Ledger;
use crate::games::{Context, Progress, Settings};
use crate::machine::text::LineError;
use crate::machine::{FileInfo, Folder, Palette, Picture, Place, palette, text};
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
        Palette::from_picture(name, &Picture::read(file_name, bytes)?)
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

/// Reads the settings, and returns what is wrong with their file.
fn load_settings(cx: &mut Context, home: &dyn Home) -> Vec<String> {
    let (place, decode) =
        (Settings::place(), |bytes: &[u8]| Ok::<_, Infallible>(text::decode(bytes).into_owned()));
    let file = match load(home, &place, Settings::SIZE_LIMIT, decode) {
        Ok(file) => file.unwrap_or_default(),
        Err(fault) => {
            cx.settings = Settings::unreadable();
            return vec![format!("{fault}. The defaults apply, but a kiosk's chord is off.")];
        }
    };
    let (settings, faults) = Settings::parse(&file);
    cx.settings = settings;
    if let Some(palette) = cx.palettes.iter().find(|palette| palette.name == cx.settings.palette) {
        cx.palette = palette.clone();
    }
    let path = home.describe(&place);
    let explain =
        |fault| format!("{path}: {fault}. That value is not used, and the file is left alone.");
    missing(cx, &file).chain(faults).map(explain).collect()
}

/// What the settings name that the machine does not have.
fn missing(cx: &Context, file: &str) -> impl Iterator<Item = LineError> {
    let Settings { palette, wallpaper, kiosk, .. } = &cx.settings;
    let palette = (*palette != cx.palette.name).then_some(("palette", palette));
    let wallpaper =
        (!wallpaper.is_empty() && cx.wallpaper().is_none()).then_some(("wallpaper", wallpaper));
    let games = kiosk.games.iter().filter(|&name| cx.roms.iter().all(|rom| rom.name != *name));
    (palette.into_iter().chain(wallpaper).chain(games.map(|name| ("game", name)))).map(
        move |(kind, name)| {
            let quoted = format!("{name:?}");
            let at = file.find(&quoted).or(file.find(name)).unwrap_or_default();
            LineError::at(file, at, format!("no {kind} is called {quoted}"))
        },
    )
}

/// Fills a context from the home.
pub fn furnish(cx: &mut Context, home: &dyn Home) {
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
    faults.extend(load_settings(cx, home));
    faults.iter().for_each(super::notice);
    faults.pop().into_iter().for_each(|fault| cx.services.tell(fault));
}

/// Each ROM's last game that anything was played in and no other copy is playing, newest first.
pub fn latest_games(home: &dyn Home) -> Vec<(Place, Replay)> {
    let mut games: Vec<(Place, Replay)> = Vec::new();
    for FileInfo { place, .. } in home.list(Folder::Recent).unwrap_or_default() {
        let is_known = |rom: &str| games.iter().any(|(_, game)| game.header.rom == rom);
        // Names end with the ROM's, after the date and the time, so most files need not be read.
        if place.stem().splitn(3, '-').last().is_some_and(is_known) || home.is_claimed(&place) {
            continue;
        }
        if let Ok(Some(replay)) = load(home, &place, replay::SIZE_LIMIT, Replay::parse)
            && replay.has_commands()
            && !is_known(&replay.header.rom)
        {
            games.push((place, replay));
        }
    }
    games
}

/// The local time, to the second.
pub fn now() -> DateTime {
    let now = jiff::Zoned::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}
