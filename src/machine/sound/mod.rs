//! The sound chip, and the player that drives it.
//!
//! A [`Sequencer`] turns tunes and effects into one set of [`Registers`] a tick, and a [`Synth`]
//! turns those into samples. `docs/sound.md` describes the text that the music is written in.

mod cue;
mod registers;
mod sequencer;
mod songbook;
mod synth;

pub use cue::{Effect, Tune};
pub use registers::Registers;
pub use sequencer::Sequencer;
pub use synth::Synth;

pub const SAMPLE_RATE: u32 = 48_000;
pub const SAMPLES_PER_TICK: usize = 800;

/// The YM2149's clock in an ST, in hertz.
const CHIP_CLOCK: f64 = 2_000_000.0;
const VOICES: usize = 3;
