//! A falling-block game as the play screen, the viewer and the exporter run it, and its set-up as
//! a replay's header holds it.

mod effects;
#[cfg(test)]
mod tests;

pub use effects::{Effect, Effects};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::json;

use super::view::{self, DrawOptions, Layout};
use super::{BlocksRom, Skin};
use crate::app::DESK_SCHEME;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Font, Ramp, Rect, TICKS_PER_SECOND};
use crate::replay::{Checksum, check_revision};
use crate::rules::Seat;
use crate::rules::blocks::{Event, Game, REVISION, Rules, Start, Stone, Stones};
use crate::session::{
    GameResult, NotableMoment, ResultKind, Simulation, StateReport, UserError, json_fields,
};
use crate::ui::plates::STATUS;

/// A finished game runs on for this long, for its last animation and its jingle.
pub const GAME_OVER_TICKS: u32 = 2 * TICKS_PER_SECOND;
const HIGHLIGHT_LEAD_IN: u32 = 5 * TICKS_PER_SECOND / 2;
const HIGHLIGHT_AFTERMATH: u32 = 3 * TICKS_PER_SECOND / 2;
/// The gesture with which a person takes the second seat over from the bot.
pub const TAKE_OVER: &str = "take-over";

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
    /// Whether the bot had the second seat at the start.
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
    pub effects: Effects,
    pub ticks_since_end: u32,
    is_taken_over: bool,
}

impl BlocksSimulation {
    pub fn new(title: &str, setup: BlocksSetup) -> Self {
        let game = Game::new(setup.pit, setup.start);
        Self {
            title: title.into(),
            setup,
            game,
            effects: Effects::default(),
            ticks_since_end: 0,
            is_taken_over: false,
        }
    }

    /// The ROM as it was when the game began. The machine's ROM of that name may differ.
    pub fn rom(&self) -> BlocksRom {
        BlocksRom { skin: self.setup.skin, rules: self.setup.pit }
    }

    pub fn has_bot_partner(&self) -> bool {
        self.setup.bot_partner && !self.is_taken_over
    }

    /// Returns the interest of an event and its label, if it is a highlight.
    fn judge(&self, event: Event) -> Option<(u32, &'static str)> {
        let has_gems = self.setup.pit.stones == Stones::Columns;
        Some(match event {
            Event::Cleared { chain: chain @ 3.., count } if has_gems => {
                (100 * chain + count, "A long chain")
            }
            Event::Cleared { chain: 2, count } if has_gems => (200 + count, "A chain"),
            Event::Cleared { count: count @ 6.., .. } if has_gems => (100 + count, "A big clear"),
            Event::Cleared { .. } if has_gems => return None,
            Event::Cleared { count: 4.., .. } => (400, "Four rows at once"),
            Event::Cleared { count: 3, .. } => (150, "Three rows at once"),
            Event::Cleared { count: 2, .. } => (50, "Two rows at once"),
            Event::Scored(award) if award.spin.is_some() => (300, "A spin"),
            Event::Completed => (1_000, "The finish"),
            _ => return None,
        })
    }

    fn sound_of(&self, event: Event) -> Option<SoundEffect> {
        let has_gems = self.setup.pit.stones == Stones::Columns;
        Some(match event {
            Event::Moved(_) => SoundEffect::Shift,
            Event::Rotated(_) => SoundEffect::Spin,
            Event::DropStarted(_) => SoundEffect::Drop,
            Event::Held => SoundEffect::Hold,
            Event::Landed(_, stone) if self.effects.has_just_dropped(stone) => SoundEffect::Thud,
            Event::Landed(..) => SoundEffect::Land,
            Event::Cleared { chain, .. } if has_gems => SoundEffect::of_chain(chain),
            Event::Cleared { count: 4.., .. } => SoundEffect::BigClear,
            Event::Cleared { .. }
                if self.rom().is_tetrix() && !self.setup.pit.has_modern_controls() =>
            {
                SoundEffect::Beep
            }
            Event::Cleared { .. } => SoundEffect::Clear,
            Event::Scored(award) if award.spin.is_some() || award.combo > 0 => {
                SoundEffect::of_chain(award.combo.saturating_add(1))
            }
            Event::Scored(_) | Event::HardDropped { .. } => return None,
            Event::LevelUp => SoundEffect::LevelUp,
            Event::CountIn(0) => SoundEffect::Go,
            Event::CountIn(_) => SoundEffect::CountIn,
            Event::Completed => SoundEffect::Win,
            Event::GameOver => SoundEffect::GameOver,
        })
    }
}

impl Simulation for BlocksSimulation {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        Ok(self.game.apply(seat, text.parse()?)?)
    }

    fn gesture(&mut self, seat: Seat, text: &str) {
        self.is_taken_over |= seat == Seat::Second && text == TAKE_OVER;
    }

    fn advance(&mut self) {
        self.effects.before_tick(&self.game);
        self.game.advance();
        self.effects.after_tick(&self.game);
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

    fn moment(&self) -> Option<NotableMoment> {
        let judged = self.game.events().iter().filter_map(|&event| self.judge(event));
        let (interest, label) = judged.max()?;
        Some(NotableMoment {
            lead_in: HIGHLIGHT_LEAD_IN,
            aftermath: HIGHLIGHT_AFTERMATH,
            interest,
            label,
        })
    }

    fn sound_effects(&self) -> Vec<SoundEffect> {
        self.game.events().iter().filter_map(|&event| self.sound_of(event)).collect()
    }

    fn scheme(&self) -> &'static ColourScheme {
        if self.rom().is_tetrix() { &view::TETRIX_SCHEME } else { &DESK_SCHEME }
    }

    fn draw(&self, canvas: &mut Canvas) {
        Layout::on_screen(self.rom()).draw(canvas, self, DrawOptions::default());
        canvas.fill(STATUS, view::BLACK);
        let caption = format!("{}    {}", self.title, self.describe_players());
        Font::Small.draw_centred(canvas, STATUS, &caption, view::LIGHT);
    }

    fn plate_ramp(&self) -> Option<Ramp> {
        Some(Ramp::Steel)
    }

    fn preview_area(&self) -> Rect {
        Layout::on_screen(self.rom()).pit
    }

    /// A pit turns grey once it is full.
    fn is_obscured_by_ending(&self) -> bool {
        self.is_over()
    }

    fn describe_players(&self) -> String {
        format!("From level {}", self.setup.start.level)
    }

    fn result(&self) -> GameResult {
        if !self.is_over() {
            return GameResult::unfinished();
        }
        let score = self.game.score().into();
        GameResult { kind: ResultKind::Over, score, text: format!("{score} points") }
    }

    fn boxed_clone(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
