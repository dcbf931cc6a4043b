//! All that a game must supply to be recorded, replayed, checked and exported.

use std::error::Error;

use serde::Serialize;

use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, Screen};
use crate::replay::Checksum;
use crate::rules::Seat;

/// Why a command was not carried out, in words for the player.
pub type UserError = Box<dyn Error + Send + Sync>;

/// A game's state together with how it looks and sounds. It depends on nothing but its set-up,
/// its commands and the ticks between them.
pub trait Simulation: Send {
    /// Carries out a command, or changes nothing.
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError>;

    /// Shows a gesture. One that makes no sense is skipped.
    fn gesture(&mut self, seat: Seat, text: &str);

    /// Lets one tick pass.
    fn advance(&mut self);

    fn checksum(&self) -> Checksum;

    fn report(&self) -> StateReport;

    /// The effects that start with the tick that has just passed.
    fn cues(&self) -> Vec<SoundEffect>;

    /// Whether the last command is played out, and only a player's thinking is going on.
    fn is_waiting(&self) -> bool;

    /// Whether a live game should let no more ticks pass until its next command.
    fn is_idle(&self) -> bool;

    /// Changes at the moments that a scrub bar marks, such as captures.
    fn markers(&self) -> u32;

    fn scheme(&self) -> &'static ColourScheme;

    fn draw(&self, canvas: &mut Canvas);

    /// The part of the screen that a small preview shows.
    fn subject(&self) -> Rect {
        Screen::AREA
    }

    fn duplicate(&self) -> Box<dyn Simulation>;
}

/// A game's part of the JSON that `state` and `check` print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StateReport {
    pub paused: bool,
    pub result: &'static str,
    pub checksum: Checksum,
    #[serde(flatten)]
    pub detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Detail {
    Board {
        position: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<[u32; 2]>,
    },
    Pit {
        score: u32,
        level: u32,
        lines: u32,
        pit: Vec<String>,
        /// The `[column, row]` of each cell of each falling piece.
        falling: Vec<Vec<[i8; 2]>>,
    },
}

impl StateReport {
    pub fn is_playing(&self) -> bool {
        self.result == "playing"
    }
}
