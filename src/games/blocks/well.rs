//! A falling-block game as a scene.

use super::view::{self, Cabinet};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, TICKS_PER_SECOND};
use crate::replay::{BlocksSetup, Checksum};
use crate::rom::Look;
use crate::rules::Seat;
use crate::rules::blocks::{Event, Game, Stone, Stones};
use crate::session::{Detail, Simulation, StateReport, UserError};

/// A finished game runs on for its last animation and its jingle.
pub const EPILOGUE: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Well {
    pub title: String,
    pub look: Look,
    pub game: Game,
    /// How many ticks ago the game ended.
    pub over_for: u32,
}

impl Well {
    pub fn new(title: &str, setup: &BlocksSetup) -> Self {
        Self {
            title: title.into(),
            look: setup.look,
            game: Game::new(setup.pit, setup.start),
            over_for: 0,
        }
    }

    fn sound_of(&self, event: Event) -> SoundEffect {
        match (event, self.game.rules().stones) {
            (Event::Moved(_), _) => SoundEffect::Shift,
            (Event::Rotated(_), _) => SoundEffect::Spin,
            (Event::DropStarted(_), _) => SoundEffect::Drop,
            (Event::Landed(..), _) => SoundEffect::Land,
            (Event::Cleared { chain: 1, .. }, Stones::Columns) => SoundEffect::Match,
            (Event::Cleared { chain: 2, .. }, Stones::Columns) => SoundEffect::Chain,
            (Event::Cleared { .. }, Stones::Columns) => SoundEffect::LongChain,
            (Event::Cleared { count: 4.., .. }, _) => SoundEffect::BigClear,
            (Event::Cleared { .. }, _) if self.look == Look::Tetrix => SoundEffect::Beep,
            (Event::Cleared { .. }, _) => SoundEffect::Clear,
            (Event::LevelUp, _) => SoundEffect::LevelUp,
            (Event::GameOver, _) => SoundEffect::GameOver,
        }
    }
}

impl Simulation for Well {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        Ok(self.game.apply(seat, text.parse()?)?)
    }

    fn gesture(&mut self, _: Seat, _: &str) {}

    fn advance(&mut self) {
        self.game.advance();
        self.over_for += u32::from(self.game.is_over());
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(&self.game.to_string())
    }

    fn report(&self) -> StateReport {
        let game = &self.game;
        let cells = |stone: Stone| stone.coords().map(|coord| [coord.column, coord.row]).collect();
        let falling =
            Seat::BOTH.into_iter().filter_map(|seat| game.falling(seat)).map(cells).collect();
        let (score, level, lines) = (game.score(), game.level(), game.lines());
        StateReport {
            paused: game.is_paused(),
            result: if game.is_over() { "over" } else { "playing" },
            checksum: self.checksum(),
            detail: Detail::Pit { score, level, lines, pit: game.pit_rows(), falling },
        }
    }

    fn cues(&self) -> Vec<SoundEffect> {
        self.game.events().iter().map(|&event| self.sound_of(event)).collect()
    }

    fn is_waiting(&self) -> bool {
        false
    }

    fn is_idle(&self) -> bool {
        self.game.is_paused() || self.over_for >= EPILOGUE
    }

    fn markers(&self) -> u32 {
        self.game.lines()
    }

    fn scheme(&self) -> &'static ColourScheme {
        view::scheme(self.look)
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_screen(
            canvas,
            self,
            view::Extras { distribution: true, shadow: false, keys: false, partner_is_bot: false },
        );
    }

    fn subject(&self) -> Rect {
        Cabinet::on_screen(self).pit
    }

    fn duplicate(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
