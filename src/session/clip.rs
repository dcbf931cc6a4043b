//! A stretch of a replay, as frames and sound for the host to export.

use std::ops::RangeInclusive;

use super::ReplayPlayer;
use crate::machine::sound::{Registers, Sequencer};
use crate::machine::{FrameSource, Palette, Screen};

/// Which part of a replay to show.
#[derive(Clone, Debug)]
pub struct ClipRange {
    pub ticks: RangeInclusive<u32>,
    pub skip_thinking: bool,
}

pub struct ReplayClip {
    player: ReplayPlayer,
    range: ClipRange,
    palette: Palette,
    sequencer: Sequencer,
}

impl ReplayClip {
    pub fn new(mut player: ReplayPlayer, range: ClipRange, palette: Palette) -> Self {
        player.seek(*range.ticks.start());
        Self { player, range, palette, sequencer: Sequencer::default() }
    }

    fn end(&self) -> u32 {
        self.player.length().min(*self.range.ticks.end())
    }
}

impl FrameSource for ReplayClip {
    fn advance(&mut self) -> Option<Registers> {
        if self.player.tick() >= self.end() {
            return None;
        }
        let skips = self.range.skip_thinking;
        let from = if skips { self.player.after_thinking() } else { self.player.tick() };
        self.player.seek(self.end().min(from + 1));
        for effect in self.player.game().sound_effects() {
            self.sequencer.play(effect);
        }
        Some(self.sequencer.tick())
    }

    fn draw(&self, screen: &mut Screen) {
        let game = self.player.game();
        screen.paint(&self.palette, game.scheme(), |canvas| game.draw(canvas));
    }

    fn length(&mut self) -> u32 {
        if !self.range.skip_thinking {
            return self.end().saturating_sub(self.player.tick());
        }
        let length = std::iter::from_fn(|| self.advance()).count();
        self.rewind();
        length as u32
    }

    fn progress(&self) -> f32 {
        let since_start = |tick: u32| tick.saturating_sub(*self.range.ticks.start()) as f32;
        since_start(self.player.tick()) / since_start(self.end()).max(1.0)
    }

    fn rewind(&mut self) {
        self.player.seek(*self.range.ticks.start());
        self.sequencer = Sequencer::default();
    }
}
