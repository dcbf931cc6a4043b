//! A falling-block game as the play screen, the viewer and the exporter run it, and its set-up as
//! a replay's header holds it.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::json;

use super::view::{self, DrawOptions, Layout};
use super::{BlocksRom, Skin};
use crate::app::DESK_SCHEME;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, TICKS_PER_SECOND};
use crate::replay::{Checksum, check_revision};
use crate::rules::Seat;
use crate::rules::blocks::{Event, Game, REVISION, Rules, Start, Stone, Stones};
use crate::session::{Simulation, StateReport, UserError, json_fields};

/// A finished game runs on for this long, for its last animation and its jingle.
pub const GAME_OVER_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct BlocksSetup {
    #[serde(deserialize_with = "known_revision")]
    pub revision: u32,
    #[serde(rename = "look")]
    pub skin: Skin,
    /// Lets the game enter the score table only once. A game that may not enter has none.
    pub serial: Option<u32>,
    pub chosen_seed: bool,
    pub bot_partner: bool,
    pub start: Start,
    pub pit: Rules,
}

fn known_revision<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    check_revision(u32::deserialize(deserializer)?, REVISION).map_err(de::Error::custom)
}

#[derive(Clone)]
pub struct BlocksSimulation {
    pub title: String,
    pub setup: BlocksSetup,
    pub game: Game,
    pub ticks_since_end: u32,
}

impl BlocksSimulation {
    pub fn new(title: &str, setup: BlocksSetup) -> Self {
        let game = Game::new(setup.pit, setup.start);
        Self { title: title.into(), setup, game, ticks_since_end: 0 }
    }

    /// The ROM as it was when the game began. The machine's ROM of that name may differ.
    pub fn rom(&self) -> BlocksRom {
        BlocksRom { skin: self.setup.skin, rules: self.setup.pit }
    }
}

impl Simulation for BlocksSimulation {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        Ok(self.game.apply(seat, text.parse()?)?)
    }

    fn advance(&mut self) {
        self.game.advance();
        self.ticks_since_end += u32::from(self.is_over());
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(&self.game.to_string())
    }

    fn report(&self) -> StateReport {
        let cells = |stone: Stone| stone.coords().map(|at| json!([at.column, at.row])).collect();
        let falling = Seat::BOTH.into_iter().filter_map(|seat| self.game.falling(seat));
        let details = json_fields([
            ("score", self.game.score().into()),
            ("level", self.game.level().into()),
            ("lines", self.game.lines().into()),
            ("pit", self.game.pit_rows().into()),
            ("falling", falling.map::<Vec<_>, _>(cells).collect()),
        ]);
        let result = if self.is_over() { "over" } else { "playing" };
        StateReport { paused: self.game.is_paused(), result, checksum: self.checksum(), details }
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn is_waiting(&self) -> bool {
        false
    }

    fn is_idle(&self) -> bool {
        self.game.is_paused() || self.ticks_since_end >= GAME_OVER_TICKS
    }

    fn marker(&self) -> u32 {
        self.game.lines()
    }

    fn sound_effects(&self) -> Vec<SoundEffect> {
        let sound_of = |event: &Event| match (event, self.setup.pit.stones) {
            (Event::Moved(_), _) => SoundEffect::Shift,
            (Event::Rotated(_), _) => SoundEffect::Spin,
            (Event::DropStarted(_), _) => SoundEffect::Drop,
            (Event::Landed(..), _) => SoundEffect::Land,
            (Event::Cleared { chain, .. }, Stones::Columns) => SoundEffect::of_chain(*chain),
            (Event::Cleared { count: 4.., .. }, _) => SoundEffect::BigClear,
            (Event::Cleared { .. }, _) if self.rom().is_tetrix() => SoundEffect::Beep,
            (Event::Cleared { .. }, _) => SoundEffect::Clear,
            (Event::LevelUp, _) => SoundEffect::LevelUp,
            (Event::GameOver, _) => SoundEffect::GameOver,
            _ => SoundEffect::Shift,
        };
        self.game.events().iter().map(sound_of).collect()
    }

    fn scheme(&self) -> &'static ColourScheme {
        if self.rom().is_tetrix() { &view::TETRIX_SCHEME } else { &DESK_SCHEME }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_screen(canvas, self, DrawOptions { distribution: true, ..Default::default() });
    }

    fn preview_area(&self) -> Rect {
        Layout::on_screen(self.rom()).pit
    }

    fn describe_players(&self) -> String {
        format!("From level {}", self.setup.start.level)
    }

    fn describe_result(&self) -> Option<String> {
        self.is_over().then(|| format!("{} points", self.game.score()))
    }

    fn boxed_clone(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
