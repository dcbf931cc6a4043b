//! How the viewer moves through a replay: the direction, the speed, and whether it skips thinking.

use crate::app::Context;
use crate::session::ReplayPlayer;

/// Each speed is the number of quarter ticks that are played in one tick.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
const NORMAL: usize = 2;
/// At any higher speed, sound effects would only pile up.
const FASTEST_WITH_SOUND: u32 = 8;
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
    speed: usize,
    /// The quarters of a tick that are left over from earlier ticks.
    remainder: u32,
}

impl Playback {
    pub fn new() -> Self {
        Self { motion: Motion::Forward, skips_thinking: false, speed: NORMAL, remainder: 0 }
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

    pub fn tick(&mut self, player: &mut ReplayPlayer, cx: &mut Context) {
        let quarters = self.remainder + SPEEDS[self.speed];
        let ticks = quarters / 4;
        self.remainder = quarters % 4;
        match self.motion {
            Motion::Stopped => {}
            Motion::Backward => player.seek(player.tick().saturating_sub(REWIND * ticks)),
            Motion::Forward => {
                for _ in 0..ticks.min(player.length() - player.tick()) {
                    let from =
                        if self.skips_thinking { player.after_thinking() } else { player.tick() };
                    player.seek(from + 1);
                    if SPEEDS[self.speed] <= FASTEST_WITH_SOUND {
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
