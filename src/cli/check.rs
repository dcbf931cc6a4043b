//! `prism-st check`: what a file holds, as lines of JSON.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use super::failure::say;
use crate::games;
use crate::host::document::Document;
use crate::machine::{HEIGHT, WIDTH};
use crate::rom::{Contents, Rom};
use crate::rules::blocks::Rules;
use crate::rules::chess::pgn;
use crate::session::StateReport;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM, a palette, a picture, a replay, a saved game or a PGN file
    file: PathBuf,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Holding {
    Rom {
        rom: String,
        title: String,
        position: String,
    },
    Course {
        rom: String,
        title: String,
        challenges: usize,
    },
    Blocks {
        rom: String,
        title: String,
        pit: Rules,
    },
    Menu {
        rom: String,
        title: String,
    },
    Palette {
        colours: Vec<String>,
    },
    Picture {
        width: usize,
        height: usize,
        colours: Vec<String>,
    },
    Replay {
        rom: String,
        ticks: u32,
        complete: bool,
        #[serde(flatten)]
        state: StateReport,
    },
    Game {
        game: u64,
        white: String,
        black: String,
        result: &'static str,
        fen: String,
    },
    #[serde(rename = "game")]
    BadGame {
        game: u64,
        error: String,
    },
}

pub fn run(Args { file }: &Args) -> Result<(), Failure> {
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
        return list_games(file);
    }
    print(&describe(file).map_err(|error| Failure::in_file(file, error))?)
}

fn print(holding: &Holding) -> Result<(), Failure> {
    say(serde_json::to_string(holding).map_err(Failure::new)?)
}

fn list_games(file: &Path) -> Result<(), Failure> {
    let source = File::open(file).map_err(|error| Failure::in_file(file, error))?;
    let (mut games, mut bad_games, mut first_bad) = (0, 0_u64, None);
    for read in pgn::Reader::new(BufReader::new(source)) {
        games += 1;
        print(&match read {
            Ok(game) => {
                let (result, fen) = (game.score(), game.end().to_string());
                Holding::Game { game: games, white: game.white, black: game.black, result, fen }
            }
            Err(bad) => {
                bad_games += 1;
                let holding = Holding::BadGame { game: bad.number, error: bad.to_string() };
                first_bad.get_or_insert(bad);
                holding
            }
        })?;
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

fn describe(file: &Path) -> Result<Holding, Box<dyn Error>> {
    Ok(match Document::read(file)? {
        Document::Rom(Rom { name: rom, title, contents }) => match contents {
            Contents::LaserChess(game) => {
                Holding::Rom { rom, title, position: game.start.to_string() }
            }
            Contents::Lazerchess(game) => {
                Holding::Rom { rom, title, position: game.start.to_string() }
            }
            Contents::Chess(game) => Holding::Rom { rom, title, position: game.start.to_string() },
            Contents::Blocks(game) => Holding::Blocks { rom, title, pit: game.rules },
            Contents::MagicStones => Holding::Menu { rom, title },
            Contents::Course(course) => {
                Holding::Course { rom, title, challenges: course.challenges.len() }
            }
        },
        Document::Palette(swatches) => {
            Holding::Palette { colours: swatches.iter().map(|swatch| hex(swatch.rgb)).collect() }
        }
        Document::Picture(picture) => {
            let colours = picture.colours.map(|colour| hex(colour.rgb())).into();
            Holding::Picture { width: WIDTH, height: HEIGHT, colours }
        }
        Document::Pgn(_) => return Err("a PGN file is checked game by game".into()),
        Document::Replay(replay) => {
            let (state, ticks, complete) =
                (games::verify(&replay)?, replay.ticks(), replay.is_complete());
            Holding::Replay { rom: replay.header.rom, ticks, complete, state }
        }
    })
}
