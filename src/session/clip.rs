//! Plays a clip of a replay as frames and sound, for the host to export and for previews.

use std::ops::RangeInclusive;

use super::ReplayPlayer;
use crate::machine::export::Framing;
use crate::machine::sound::{Registers, Sequencer, SoundEffect};
use crate::machine::{FrameSource, Palette, Rect, Screen};
use crate::replay::Clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no highlights in this part of the game")]
pub struct NoHighlights;

#[derive(Clone)]
pub struct ReplayClip {
    player: ReplayPlayer,
    clip: Clip,
    palette: Palette,
    /// The stretches of the replay that are shown. There is at least one.
    parts: Vec<RangeInclusive<u32>>,
    part: usize,
    remainder: u32,
    sequencer: Sequencer,
}

impl ReplayClip {
    pub fn new(player: ReplayPlayer, clip: Clip, palette: Palette) -> Result<Self, NoHighlights> {
        let end = clip.to.unwrap_or(u32::MAX).min(player.length());
        let whole = clip.from.min(end)..=end;
        let parts = if clip.highlights { player.highlights().film(&whole) } else { vec![whole] };
        if parts.is_empty() {
            return Err(NoHighlights);
        }
        let sequencer = Sequencer::default();
        let mut own = Self { player, clip, palette, parts, part: 0, remainder: 0, sequencer };
        own.rewind();
        Ok(own)
    }

    pub const fn player(&self) -> &ReplayPlayer {
        &self.player
    }

    pub fn framing(&self, scale: u8) -> Framing {
        let Clip { crop, tv, ref caption, .. } = self.clip;
        let board = self.player.game().preview_area();
        // Video needs sides of even length.
        let even = |length: i32| length + length % 2;
        let board = Rect { width: even(board.width), height: even(board.height), ..board };
        let area = if crop { board.overlap(Screen::AREA) } else { Screen::AREA };
        Framing { area, caption: caption.text().into(), is_television: tv, scale }
    }

    fn skips_thinking(&self) -> bool {
        self.clip.skip_thinking || self.clip.highlights
    }

    /// Moves on by one of the replay's ticks, and returns false if there was none left.
    fn step(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        if self.player.tick() >= *self.parts[self.part].end() {
            self.part += 1;
            self.player.seek(*self.parts[self.part].start());
        }
        let player = &self.player;
        let from = if self.skips_thinking() { player.after_thinking() } else { player.tick() };
        self.player.seek((from + 1).min(*self.parts[self.part].end()));
        true
    }

    fn is_over(&self) -> bool {
        self.part + 1 == self.parts.len() && self.player.tick() >= *self.parts[self.part].end()
    }

    /// Moves on a tick, and returns the sound effects that start, or `None` if the clip is over.
    pub fn advance_effects(&mut self) -> Option<Vec<SoundEffect>> {
        let mut effects = (!self.is_over()).then(Vec::new)?;
        for _ in 0..self.clip.speed.ticks_due(&mut self.remainder) {
            if self.step() && self.clip.speed.has_sound() {
                effects.extend(self.player.game().sound_effects());
            }
        }
        Some(effects)
    }
}

fn ticks_in(parts: &[RangeInclusive<u32>]) -> u32 {
    parts.iter().map(|part| part.end() - part.start()).sum()
}

impl FrameSource for ReplayClip {
    fn advance(&mut self) -> Option<Registers> {
        for effect in self.advance_effects()? {
            self.sequencer.play(effect);
        }
        Some(self.sequencer.tick())
    }

    fn draw(&self, screen: &mut Screen) {
        let game = self.player.game();
        screen.paint(&self.palette, game.scheme(), |canvas| game.draw(canvas));
    }

    fn length(&mut self) -> u32 {
        let mut ticks = ticks_in(&self.parts);
        if self.skips_thinking() {
            ticks = std::iter::from_fn(|| self.step().then_some(())).count() as u32;
            self.rewind();
        }
        self.clip.speed.time_for(ticks)
    }

    fn progress(&self) -> f32 {
        let in_part = self.player.tick().saturating_sub(*self.parts[self.part].start());
        (ticks_in(&self.parts[..self.part]) + in_part) as f32 / ticks_in(&self.parts).max(1) as f32
    }

    fn rewind(&mut self) {
        self.part = 0;
        self.remainder = 0;
        self.player.seek(*self.parts[0].start());
        self.sequencer = Sequencer::default();
    }
}
