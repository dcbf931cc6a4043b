//! The deck's motor: direction, speed, and skipping.

use crate::machine::Services;
use crate::session::ReplayPlayer;

/// In quarters of a tick for each tick.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
const NORMAL: usize = 2;
/// Faster than this, effects would only pile up.
const FASTEST_WITH_SOUND: u32 = 8;
/// Rewinding is this many times faster than playing.
const REWIND: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Stopped,
    Forward,
    Backward,
}

pub struct Transport {
    pub motion: Motion,
    pub skips_thinking: bool,
    speed: usize,
    /// Quarters of a tick that are owed.
    owed: u32,
}

impl Transport {
    pub fn new() -> Self {
        Self { motion: Motion::Forward, skips_thinking: false, speed: NORMAL, owed: 0 }
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn speed_text(&self) -> String {
        match SPEEDS[self.speed] {
            slow @ ..4 => format!("1/{}x", 4 / slow),
            quarters => format!("{}x", quarters / 4),
        }
    }

    /// Starts a motion, or stops it if it is under way.
    pub fn toggle(&mut self, motion: Motion) {
        self.motion = if self.motion == motion { Motion::Stopped } else { motion };
    }

    pub fn run(&mut self, deck: &mut ReplayPlayer, services: &mut Services) {
        let quarters = self.owed + SPEEDS[self.speed];
        let ticks = quarters / 4;
        self.owed = quarters % 4;
        match self.motion {
            Motion::Stopped => {}
            Motion::Backward => deck.seek(deck.tick().saturating_sub(REWIND * ticks)),
            Motion::Forward => {
                for _ in 0..ticks.min(deck.length() - deck.tick()) {
                    deck.seek(
                        1 + if self.skips_thinking { deck.after_thinking() } else { deck.tick() },
                    );
                    if SPEEDS[self.speed] <= FASTEST_WITH_SOUND {
                        deck.scene().cues().into_iter().for_each(|effect| services.play(effect));
                    }
                }
            }
        }
        let end = if self.motion == Motion::Backward { 0 } else { deck.length() };
        if deck.tick() == end {
            self.motion = Motion::Stopped;
        }
    }
}
