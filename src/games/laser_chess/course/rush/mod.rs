//! Puzzle Rush: as many of the library's puzzles as can be solved in three minutes. It is a ROM of
//! its own, so that it has a score table and a kiosk can offer it.

mod run;
mod screen;
mod view;

use screen::RushScreen;
use serde::Deserialize;

use super::rom::PUZZLES_COVER;
use crate::app::{Context, HowToPlayCard, Program, Rom, RomContents, RomInfo, Transition};
use crate::games::board::BoardGame;
use crate::games::laser_chess;
use crate::machine::text::LineError;
use crate::players::NotatedGame;
use crate::rom::RomFile;
use crate::rules::laser_chess::Position;
use crate::session::JsonFields;

/// The name of both the built-in ROM and its rules.
pub const RUSH: &str = "laser-chess-rush";

const CARD: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "How many kings can you take in three minutes?",
    rules: [
        "A turn is two actions: step, rotate, or fire your laser.",
        "Bright edges reflect the beam. Hit the red king, or capture it.",
        "The puzzles get harder, and pay more. So do several in a row.",
    ],
    ..laser_chess::CARD
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushRom {}

impl RushRom {
    pub fn read(file: &RomFile) -> Result<Self, LineError> {
        file.table()
    }
}

pub fn open_rush(cx: &mut Context) {
    let Some(rom) = cx.library().rom(RUSH).cloned() else { return };
    let title = rom.contents.title_screen(&rom, cx);
    let program = title.unwrap_or_else(|| rom.contents.start(&rom, cx));
    cx.go(Transition::Start(program));
}

impl RomContents for RushRom {
    fn info(&self) -> RomInfo {
        RomInfo {
            cover: &PUZZLES_COVER,
            card: &CARD,
            has_demo: false,
            highlights: &[],
            is_for_two: false,
            score_unit: Some("Done"),
            has_score_replays: false,
            ..Position::rom_info()
        }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("rush", JsonFields::new())
    }

    /// A kiosk's guest may never have seen the game, so there the clock waits behind the rules.
    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
        let mut screen = RushScreen::new(rom, cx);
        if !cx.is_kiosk() {
            screen.begin(cx);
        }
        Box::new(screen)
    }

    fn title_screen(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        Some(Box::new(RushScreen::new(rom, cx)))
    }

    fn notated_game(&self) -> Result<Box<dyn NotatedGame>, &'static str> {
        Err("this ROM is a series of puzzles, not a whole game")
    }
}
