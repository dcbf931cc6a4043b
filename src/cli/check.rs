//! `prism-st check`: what a file holds, as a line of JSON.

use std::error::Error;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use super::failure::say;
use crate::games;
use crate::host::document::Document;
use crate::machine::{HEIGHT, WIDTH};
use crate::rom::{Contents, Rom};
use crate::rules::blocks::Rules;
use crate::session::Report;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM, a palette, a picture, a replay or a saved game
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
        state: Report,
    },
}

pub fn run(Args { file }: &Args) -> Result<(), Failure> {
    say(describe(file).map_err(|error| Failure::in_file(file, error))?)
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn describe(file: &Path) -> Result<String, Box<dyn Error>> {
    let holding = match Document::read(file)? {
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
        Document::Replay(replay) => {
            let (state, ticks, complete) =
                (games::verify(&replay)?, replay.ticks(), replay.is_complete());
            Holding::Replay { rom: replay.header.rom, ticks, complete, state }
        }
    };
    Ok(serde_json::to_string(&holding)?)
}
