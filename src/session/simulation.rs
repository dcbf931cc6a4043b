//! All that a game must supply to be recorded, replayed, checked and exported.

use std::error::Error;

use serde::{Deserialize, Serialize};

use super::NotableMoment;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Ramp, Rect};
use crate::replay::Checksum;
use crate::rules::Seat;

/// Why something was not done, in words for the player.
pub type UserError = Box<dyn Error + Send + Sync>;

/// A game's state, together with how it looks and sounds. It depends on nothing but its set-up,
/// its commands and the ticks between them, so a replay reproduces it exactly.
pub trait Simulation: Send {
    /// Carries out a command that is given in notation, or changes nothing and says why not.
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError>;
    /// Shows something that does not affect the game, such as where a cursor is. A gesture that
    /// makes no sense is skipped.
    fn gesture(&mut self, _seat: Seat, _text: &str) {}
    /// Lets one tick pass.
    fn advance(&mut self);

    fn checksum(&self) -> Checksum;
    fn report(&self) -> StateReport;
    fn is_over(&self) -> bool;
    /// Whether the last command has played out, and only a player's thinking is going on.
    fn is_waiting(&self) -> bool;
    /// Whether a live game should let no more ticks pass until its next command, so that a game
    /// that is left alone does not lengthen its replay.
    fn is_idle(&self) -> bool;
    /// A number that changes at the moments that the viewer's bar marks, such as captures.
    fn marker(&self) -> u32;

    /// Anything worth seeing that has happened in the tick that has just passed.
    fn moment(&self) -> Option<NotableMoment> {
        None
    }

    /// The sound effects that start with the tick that has just passed.
    fn sound_effects(&self) -> Vec<SoundEffect>;
    fn scheme(&self) -> &'static ColourScheme;
    fn draw(&self, canvas: &mut Canvas);
    /// The ramp of its plates, if the picture fills the screen and has them. Any other picture
    /// leaves the menu bar and the foot of the screen free.
    fn plate_ramp(&self) -> Option<Ramp> {
        None
    }
    /// The part of the screen that a small preview or a cropped clip shows.
    fn preview_area(&self) -> Rect;
    /// Whether the game's ending hides how it stood, so that a preview should show an earlier moment.
    fn is_obscured_by_ending(&self) -> bool {
        false
    }
    /// Says who is playing, for a list of replays.
    fn describe_players(&self) -> String;
    fn result(&self) -> GameResult;

    fn boxed_clone(&self) -> Box<dyn Simulation>;
}

impl Clone for Box<dyn Simulation> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// How a game stands, for a list of replays. Results sort by their kind and then by their score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameResult {
    pub kind: ResultKind,
    pub score: u64,
    /// A few words, such as "Green won".
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ResultKind {
    Unfinished,
    /// The only person in the game lost it.
    Lost,
    Drawn,
    /// The game is over, and is none of the other kinds.
    Over,
    /// The only person in the game won it.
    Won,
}

impl GameResult {
    pub fn new(kind: ResultKind, text: impl Into<String>) -> Self {
        Self { kind, score: 0, text: text.into() }
    }

    pub fn unfinished() -> Self {
        Self::new(ResultKind::Unfinished, "Unfinished")
    }
}

/// A game's part of the JSON that a script's `state` and the `check` command print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StateReport {
    pub paused: bool,
    pub result: &'static str,
    pub checksum: Checksum,
    #[serde(flatten)]
    pub details: JsonFields,
}

impl StateReport {
    pub fn is_playing(&self) -> bool {
        self.result == "playing"
    }

    pub fn is_against_the_clock(&self) -> bool {
        self.is_playing() && self.details.contains_key("clocks")
    }
}

/// The fields of a JSON object that a game chooses, in the order in which they are printed.
pub type JsonFields = serde_json::Map<String, serde_json::Value>;

pub fn json_fields<const N: usize>(fields: [(&str, serde_json::Value); N]) -> JsonFields {
    fields.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
