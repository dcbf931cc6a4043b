//! Reads what the machine needs from its home before the first tick.

use std::error::Error;
use std::io;

use jiff::civil::DateTime;

use super::home::Home;
use crate::games::scores::Ledger;
use crate::games::{self, Context, Progress, Settings};
use crate::machine::{Folder, Palette, Place, palette, text};
use crate::replay::{self, Replay};
use crate::rom::{self, Rom};

const PALETTE_EXTENSIONS: [&str; 5] = ["gpl", "hex", "pal", "txt", "png"];

/// Reads and parses a file. `Ok(None)` is one that is not there, and an error names the file.
fn load<T, E: Error>(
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

/// The user's own palettes by name, each read or else with what is wrong with it.
pub fn palettes(home: &dyn Home) -> impl Iterator<Item = (String, Result<Palette, String>)> {
    places(home, Folder::Palettes, &PALETTE_EXTENSIONS).into_iter().filter_map(|place| {
        let parse = |bytes: &[u8]| {
            palette::read(bytes).map(|swatches| Palette::new(place.stem(), &swatches))
        };
        Some((place.stem().into(), load(home, &place, palette::SIZE_LIMIT, parse).transpose()?))
    })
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
    if let Ok(bytes) = home.read(&Ledger::place(), replay::SIZE_LIMIT) {
        cx.scores.ledger = Ledger::parse(&text::decode(&bytes));
    }
    let settings = load(home, &Settings::place(), Settings::SIZE_LIMIT, |bytes| {
        Settings::parse(&text::decode(bytes))
    });
    match &settings {
        Ok(settings) => cx.settings = settings.clone().unwrap_or_default(),
        Err(fault) => {
            faults.push(format!("{fault}. The defaults apply, and the file is left alone."))
        }
    }
    match cx.palettes.iter().find(|palette| palette.name == cx.settings.palette) {
        Some(palette) => cx.palette = palette.clone(),
        None => faults.push(format!(
            "The settings name the palette {:?}, which is not there.",
            cx.settings.palette
        )),
    }
    faults.iter().for_each(super::notice);
    faults.pop().into_iter().for_each(|fault| cx.services.tell(fault));
    settings.is_ok()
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
