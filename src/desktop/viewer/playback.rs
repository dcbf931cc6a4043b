//! How the viewer moves through a replay: the direction, the speed, and whether it skips thinking.

use crate::app::Context;
use crate::replay::Speed;
use crate::session::ReplayPlayer;

/// Rewinding is this many times faster than playing.
const REWIND: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Stopped,
    Forward,
    Backward,
}

pub struct Playback {
    pub motion: Motion,
    pub skips_thinking: bool,
    pub speed: Speed,
    /// The fraction of a tick that is left over from earlier ticks.
    remainder: u32,
}

impl Playback {
    pub fn new() -> Self {
        Self { motion: Motion::Forward, skips_thinking: false, speed: Speed::NORMAL, remainder: 0 }
    }

    pub fn tick(&mut self, player: &mut ReplayPlayer, cx: &mut Context) {
        let ticks = self.speed.ticks_due(&mut self.remainder);
        match self.motion {
            Motion::Stopped => {}
            Motion::Backward => player.seek(player.tick().saturating_sub(REWIND * ticks)),
            Motion::Forward => {
                for _ in 0..ticks.min(player.length() - player.tick()) {
                    let from =
                        if self.skips_thinking { player.after_thinking() } else { player.tick() };
                    player.seek(from + 1);
                    if self.speed.has_sound() {
                        for effect in player.game().sound_effects() {
                            cx.play(effect);
                        }
                    }
                }
            }
        }
        let end = if self.motion == Motion::Backward { 0 } else { player.length() };
        if player.tick() == end {
            self.motion = Motion::Stopped;
        }
    }
}
