//! `prism-st check` prints what a file holds, as lines of JSON.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::failure::{Failure, naming, say};
use crate::app::{Library, startup};
use crate::games::REGISTRY;
use crate::host::native::document;
use crate::host::native::home::Home;
use crate::host::portable::document::Document;
use crate::machine::{HEIGHT, WIDTH, text};
use crate::profile::{Settings, SettingsSource, Storage};
use crate::rules::chess::pgn;
use crate::session::{JsonFields, UserError};

#[derive(clap::Args)]
pub struct Args {
    /// A ROM, a palette, a picture, a replay, a saved game, a settings file or a PGN file
    file: PathBuf,
}

pub fn run(Args { file }: &Args) -> Result<(), Failure> {
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
        return check_pgn(file);
    }
    let description = match document::read_settings(file, &REGISTRY).map_err(naming(file))? {
        Some(bytes) => describe_settings(&bytes),
        None => describe(file),
    };
    say(description.map_err(naming(file))?)
}

/// The games, palettes and wallpapers that the settings name are looked for as they are at start-up.
fn describe_settings(bytes: &[u8]) -> Result<Value, UserError> {
    let tables = REGISTRY.settings_tables();
    let (settings, mut faults) = Settings::parse(bytes, &tables);
    let mut library = Library::built_in(&REGISTRY);
    let storage = Storage::default();
    Home::of_user().block_on(&storage, startup::fill_library(&mut library, &REGISTRY, &storage));
    let source = SettingsSource { text: text::decode(bytes).into(), ..SettingsSource::default() };
    faults.extend(startup::unknown_names(&settings, &source, &library));
    match &faults[..] {
        [] => {}
        [only] => return Err(only.clone().into()),
        [first, second, ..] => {
            return Err(format!("{first}. There is another mistake on line {}", second.line).into());
        }
    }
    let mut values = serde_json::to_value(settings.to_table(&tables)?)?;
    // People paste this output when they ask for help, so it keeps the PIN to itself.
    values["kiosk"]["pin"] = settings.kiosk.pin.digits().is_some().into();
    Ok(with_fields(json!({ "kind": "settings" }), serde_json::from_value(values)?))
}

fn check_pgn(file: &Path) -> Result<(), Failure> {
    let source = File::open(file).map_err(naming(file))?;
    let mut games = 0_u64;
    let mut bad_games = 0_u64;
    let mut first_bad = None;
    for read in pgn::Reader::new(BufReader::new(source)) {
        games += 1;
        match read {
            Ok(game) => say(json!({
                "kind": "game",
                "game": games,
                "white": game.white,
                "black": game.black,
                "result": game.score(),
                "fen": game.end().to_string(),
            }))?,
            Err(bad) => {
                say(json!({ "kind": "game", "game": bad.number, "error": bad.to_string() }))?;
                bad_games += 1;
                first_bad.get_or_insert(bad);
            }
        }
    }
    let cause = match first_bad {
        None if games > 0 => return Ok(()),
        None => "there is no game in the file".into(),
        Some(only) if bad_games == 1 => only.to_string(),
        Some(first) => format!("{first} (the first of {bad_games} bad games)"),
    };
    Err(Failure::in_file(file, cause))
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn describe(file: &Path) -> Result<Value, UserError> {
    Ok(match document::read(file, &REGISTRY)? {
        Document::Rom(rom) => {
            let (kind, details) = rom.contents.summary();
            with_fields(json!({ "kind": kind, "rom": rom.name, "title": rom.title }), details)
        }
        Document::Palette(swatches) => {
            let colours: Vec<_> = swatches.iter().map(|swatch| hex(swatch.rgb)).collect();
            json!({ "kind": "palette", "colours": colours })
        }
        Document::Picture(picture, _) => {
            let colours = picture.colours.map(|colour| hex(colour.rgb()));
            json!({ "kind": "picture", "width": WIDTH, "height": HEIGHT, "colours": colours })
        }
        Document::Collection(importer) => {
            let source = &mut BufReader::new(File::open(file)?);
            let (replay, _) = (importer.first_game)(source, Default::default())?;
            let state = REGISTRY.verify(&replay)?.report();
            let summary = json!({ "kind": "position", "fen": state.details.get("position") });
            with_fields(summary, serde_json::from_value(serde_json::to_value(state)?)?)
        }
        Document::Replay(replay) => {
            let state = serde_json::to_value(REGISTRY.verify(&replay)?.report())?;
            let summary = json!({
                "kind": "replay",
                "rom": replay.header.rom,
                "ticks": replay.ticks(),
                "complete": replay.is_complete(),
            });
            with_fields(summary, serde_json::from_value(state)?)
        }
    })
}

fn with_fields(mut object: Value, fields: JsonFields) -> Value {
    if let Some(object) = object.as_object_mut() {
        object.extend(fields);
    }
    object
}
