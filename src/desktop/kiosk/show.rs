//! The attract loop: for each game its title, a demo, how to play and its high scores.

use super::poster::{Poster, Subject};
use crate::games::scores::Hall;
use crate::games::{self, BlocksWishes, Cast, Context, LaunchOptions, Program};
use crate::machine::TICKS_PER_SECOND;
use crate::players::Level;
use crate::replay::PlayerKind;
use crate::rom::{Contents, Look, Rom};

/// Low, so that a demo moves along and costs little.
const DEMO_LEVELS: [u8; 2] = [3, 2];
const DEMO_SPEED: &str = "5";
/// How long a demo stays once its game is over.
const CURTAIN: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Act {
    Machine,
    Title(usize),
    Demo(usize),
    HowToPlay(usize),
    Scores(usize),
}

pub struct Show {
    /// Never none.
    acts: Vec<Act>,
    next: usize,
    ticks_left: u32,
}

impl Show {
    /// `games` are the first of the context's ROMs.
    pub fn new(games: &[Rom]) -> Self {
        let shown =
            (0..games.len()).filter(|&rom| !matches!(games[rom].contents, Contents::Course(_)));
        let acts = shown.flat_map(|rom| {
            [Act::Title, Act::Demo, Act::HowToPlay, Act::Scores].map(|act| act(rom))
        });
        Self { acts: [Act::Machine].into_iter().chain(acts).collect(), next: 0, ticks_left: 0 }
    }

    /// Lets a tick pass, and returns whether the act is over.
    pub fn tick(&mut self, on_stage: &dyn Program) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left.is_multiple_of(TICKS_PER_SECOND)
            && on_stage.report().is_some_and(|report| !report.is_playing())
        {
            self.ticks_left = self.ticks_left.min(CURTAIN);
        }
        self.ticks_left == 0
    }

    /// The loop goes on from where it was broken off, so that every game gets its turn.
    pub fn next_act(&mut self, cx: &mut Context) -> Box<dyn Program> {
        loop {
            let act = self.acts[self.next];
            self.next = (self.next + 1) % self.acts.len();
            if let Some((program, seconds)) = self.stage(act, cx) {
                self.ticks_left = seconds * TICKS_PER_SECOND;
                return program;
            }
        }
    }

    /// An act and its length in seconds, or `None` if it has nothing to show.
    fn stage(&self, act: Act, cx: &mut Context) -> Option<(Box<dyn Program>, u32)> {
        let poster = |subject| Box::new(Poster::new(subject));
        cx.wishes = LaunchOptions::default();
        Some(match act {
            Act::Machine => {
                let games = self.acts.iter().filter(|act| matches!(act, Act::Demo(_))).count();
                (poster(Subject::Machine(games.max(1))), 7)
            }
            Act::Title(rom) => {
                let rom = cx.roms[rom].clone();
                let own = match rom.contents {
                    Contents::Blocks(game) if game.look == Look::MagicStones => None,
                    _ => Some(games::front(&rom, cx)).filter(|front| front.report().is_none()),
                };
                (own.unwrap_or_else(|| poster(Subject::Title(rom))), 7)
            }
            Act::Demo(rom) => {
                let level = DEMO_SPEED.parse().unwrap_or_default();
                cx.wishes.players =
                    DEMO_LEVELS.map(|level| Level::new(level).map(PlayerKind::Computer));
                cx.wishes.blocks =
                    BlocksWishes { cast: Cast::Demo, level, next: true, ..cx.wishes.blocks };
                (games::start(&cx.roms[rom].clone(), cx), 40)
            }
            Act::HowToPlay(rom) => (poster(Subject::HowToPlay(cx.roms[rom].clone())), 14),
            Act::Scores(rom) => {
                let rom = cx.roms[rom].clone();
                cx.scores.table(&rom.name).scores().first()?;
                (Box::new(Hall::new(&rom, cx)), 8)
            }
        })
    }
}
