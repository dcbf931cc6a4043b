//! A stretch of a replay, as a film to export.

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
    deck: ReplayPlayer,
    cut: ClipRange,
    palette: Palette,
    sequencer: Sequencer,
}

impl ReplayClip {
    pub fn new(mut deck: ReplayPlayer, cut: ClipRange, palette: Palette) -> Self {
        deck.seek(*cut.ticks.start());
        Self { deck, cut, palette, sequencer: Sequencer::default() }
    }

    fn end(&self) -> u32 {
        self.deck.length().min(*self.cut.ticks.end())
    }
}

impl FrameSource for ReplayClip {
    fn advance(&mut self) -> Option<Registers> {
        if self.deck.tick() >= self.end() {
            return None;
        }
        let from =
            if self.cut.skip_thinking { self.deck.after_thinking() } else { self.deck.tick() };
        self.deck.seek(self.end().min(from + 1));
        self.deck.scene().cues().into_iter().for_each(|effect| self.sequencer.play(effect));
        Some(self.sequencer.tick())
    }

    fn draw(&self, screen: &mut Screen) {
        let scene = self.deck.scene();
        scene.draw(&mut screen.begin(&self.palette, scene.scheme()));
    }

    fn progress(&self) -> f32 {
        let since_start = |tick: u32| tick.saturating_sub(*self.cut.ticks.start()) as f32;
        since_start(self.deck.tick()) / since_start(self.end()).max(1.0)
    }

    fn rewind(&mut self) {
        self.deck.seek(*self.cut.ticks.start());
        self.sequencer = Sequencer::default();
    }
}
