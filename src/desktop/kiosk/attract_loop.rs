//! What a kiosk shows while nobody is at it: each game's title, demo, rules and high scores.

use super::attract_screens;
use crate::app::{AppEvent, Context, Program, Rom, SessionState, scores};
use crate::machine::TICKS_PER_SECOND;

/// How long a demo stays on the screen once its game is over.
const GAME_OVER_TICKS: u32 = 4 * TICKS_PER_SECOND;

enum Step {
    /// Introduces the machine, given the number of its games.
    Machine(usize),
    Title(Rom),
    Demo(Rom),
    HowToPlay(Rom),
    Scores(Rom),
}

pub struct AttractLoop {
    /// The first step always has something to show.
    steps: Vec<Step>,
    next: usize,
    ticks_left: u32,
}

impl AttractLoop {
    pub fn new(games: &[Rom]) -> Self {
        let shown = games.iter().filter(|rom| rom.info().has_demo);
        let mut steps = vec![Step::Machine(shown.clone().count())];
        for rom in shown {
            let kinds = [Step::Title, Step::Demo, Step::HowToPlay, Step::Scores];
            steps.extend(kinds.map(|step| step(rom.clone())));
        }
        Self { steps, next: 0, ticks_left: 0 }
    }

    /// Lets a tick pass, and returns whether the present step is over.
    pub fn tick(&mut self, events: &[AppEvent]) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if events.contains(&AppEvent::GameFinished) {
            self.ticks_left = self.ticks_left.min(GAME_OVER_TICKS);
        }
        self.ticks_left == 0
    }

    /// The loop goes on from where it was broken off, so that every game gets its turn.
    pub fn next_screen(&mut self, cx: &mut Context) -> Box<dyn Program> {
        // What the command line asks of new games is meant for guests, and not for demos.
        *cx.state_mut() = SessionState::default();
        loop {
            let step = &self.steps[self.next];
            self.next = (self.next + 1) % self.steps.len();
            if let Some((program, seconds)) = step.start(cx) {
                self.ticks_left = seconds * TICKS_PER_SECOND;
                return program;
            }
        }
    }
}

impl Step {
    /// Returns a screen and its length in seconds, or `None` if there is nothing to show.
    fn start(&self, cx: &mut Context) -> Option<(Box<dyn Program>, u32)> {
        Some(match self {
            Self::Machine(games) => (Box::new(attract_screens::machine(*games)), 7),
            Self::Title(rom) => {
                let own = rom.contents.title_screen(rom, cx);
                (own.unwrap_or_else(|| Box::new(attract_screens::title(rom.clone()))), 7)
            }
            Self::Demo(rom) => (rom.contents.demo(rom, cx)?, 40),
            Self::HowToPlay(rom) => (Box::new(attract_screens::how_to_play(rom.clone())), 14),
            Self::Scores(rom) => {
                cx.profile().scores.table(&rom.name).scores().first()?;
                (Box::new(scores::full_screen(rom.clone(), cx)), 8)
            }
        })
    }
}
