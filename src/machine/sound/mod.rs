//! The YM2149 sound chip and its music player. Programs request sounds, and the host plays them.
//!
//! A [`Sequencer`] turns tunes and effects into one set of [`Registers`] a tick, and a [`Synth`]
//! turns those into samples. `docs/sound.md` describes the text that the music is written in.

mod built_in;
mod registers;
mod score;
mod sequencer;
mod synth;

pub use built_in::{SoundEffect, Tune};
#[cfg(test)]
pub use registers::Voice;
pub use registers::{Envelope, Registers};
pub use sequencer::Sequencer;
pub use synth::Synth;

pub const SAMPLE_RATE: u32 = 48_000;
pub const SAMPLES_PER_TICK: usize = 800;

/// The YM2149 in an ST runs at this many hertz.
pub const CHIP_CLOCK: f64 = 2_000_000.0;
pub const VOICES: usize = 3;
