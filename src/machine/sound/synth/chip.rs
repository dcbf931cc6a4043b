//! The YM2149's tone, noise and envelope generators. `Synth` asks it for its output level, and
//! moves it on from one change of that level to the next, which is far cheaper than cycle by cycle.
//!
//! Time is counted in *steps* of eight cycles of the chip's clock, the finest that it divides to.

use std::sync::LazyLock;

use crate::machine::sound::registers::{Registers, Voice};
use crate::machine::sound::{CHIP_CLOCK, VOICES};

pub const STEPS_PER_SECOND: f64 = CHIP_CLOCK / 8.0;

/// The output of one voice at full volume. Three together leave room for the filter's overshoot.
const FULL_OUTPUT: f64 = i16::MAX as f64 / 4.0;
const TOP_LEVEL: u32 = 31;
const DECIBELS_PER_LEVEL: f64 = 1.38;

/// What the chip's logarithmic converter puts out for each level. The lowest two are silent.
static OUTPUT_OF_LEVEL: LazyLock<[f64; TOP_LEVEL as usize + 1]> = LazyLock::new(|| {
    std::array::from_fn(|level| {
        let decibels = (level as f64 - f64::from(TOP_LEVEL)) * DECIBELS_PER_LEVEL;
        if level < 2 { 0.0 } else { FULL_OUTPUT * 10_f64.powf(decibels / 20.0) }
    })
});

/// A counter that fires once in each period.
#[derive(Clone, Copy, Default)]
struct Divider {
    period: u32,
    elapsed: u32,
}

impl Divider {
    /// A period of 0 acts as 1. If the new period has already passed, it fires at the next step.
    fn set_period(&mut self, period: u32) {
        self.period = period.max(1);
        self.elapsed = self.elapsed.min(self.period - 1);
    }

    fn steps_left(self) -> u32 {
        self.period - self.elapsed
    }

    /// Returns how many times it fires.
    fn advance(&mut self, steps: u32) -> u32 {
        self.elapsed += steps;
        if self.elapsed < self.period {
            return 0;
        }
        let firings = self.elapsed / self.period;
        self.elapsed %= self.period;
        firings
    }
}

pub struct Chip {
    voices: [Voice; VOICES],
    tones: [(Divider, bool); VOICES],
    noise: Divider,
    /// A linear-feedback shift register of 17 bits, whose lowest bit is the noise.
    noise_bits: u32,
    envelope: Divider,
    envelope_shape: u8,
    /// How many levels the envelope has gone through. After its first ramp this stays within the
    /// next two, since every shape repeats from there.
    envelope_position: u32,
}

impl Default for Chip {
    fn default() -> Self {
        let divider = Divider { period: 1, elapsed: 0 };
        Self {
            voices: Default::default(),
            tones: [(divider, false); VOICES],
            noise: divider,
            noise_bits: 0x4001,
            envelope: divider,
            envelope_shape: 0,
            envelope_position: 0,
        }
    }
}

impl Chip {
    const RAMP: u32 = TOP_LEVEL + 1;

    pub fn write(&mut self, registers: Registers) {
        self.voices = registers.voices;
        for ((tone, _), voice) in self.tones.iter_mut().zip(self.voices) {
            if let Some(period) = voice.tone_period {
                tone.set_period(u32::from(period) & 0xfff);
            }
        }
        if let Some(period) = registers.noise_period {
            self.noise.set_period(2 * u32::from(period & 0x1f).max(1));
        }
        if let Some(envelope) = registers.envelope {
            self.envelope.set_period(envelope.period.into());
            // If the shape differs, another voice has used the generator and it must be set again.
            if envelope.restart || envelope.shape != self.envelope_shape {
                self.envelope_shape = envelope.shape;
                self.envelope.elapsed = 0;
                self.envelope_position = 0;
            }
        }
    }

    /// The sum of the three voices at this moment.
    pub fn output(&self) -> i32 {
        let output_of = |(voice, &(_, is_tone_high)): (&Voice, &(Divider, bool))| {
            let is_high = (is_tone_high || voice.tone_period.is_none())
                && (self.noise_bits & 1 == 1 || !voice.noisy);
            let level = match (is_high, voice.follows_envelope) {
                (false, _) => 0,
                (true, false) => u32::from(voice.volume & 0xf) * 2 + 1,
                (true, true) => self.envelope_level(),
            };
            let gain = 1.0 - f64::from(voice.attenuation) / 100.0;
            OUTPUT_OF_LEVEL[level as usize] * gain * gain
        };
        self.voices.iter().zip(&self.tones).map(output_of).sum::<f64>() as i32
    }

    /// Moves on until the output may have changed, or by `limit` steps, and returns how far.
    pub fn advance(&mut self, limit: u32) -> u32 {
        let mut steps = limit;
        for (voice, (tone, _)) in self.voices.iter().zip(self.tones) {
            if voice.tone_period.is_some() {
                steps = steps.min(tone.steps_left());
            }
            if voice.noisy {
                steps = steps.min(self.noise.steps_left());
            }
            if voice.follows_envelope {
                steps = steps.min(self.envelope.steps_left());
            }
        }
        for (tone, is_high) in &mut self.tones {
            *is_high ^= tone.advance(steps) % 2 == 1;
        }
        // The noise can fire more than once only while nobody hears it.
        if self.noise.advance(steps) > 0 {
            self.noise_bits = (self.noise_bits >> 1) ^ ((self.noise_bits & 1) * 0x1_2000);
        }
        self.envelope_position += self.envelope.advance(steps);
        if let Some(repeated) = self.envelope_position.checked_sub(Self::RAMP) {
            self.envelope_position = Self::RAMP + repeated % (2 * Self::RAMP);
        }
        steps
    }

    /// The shape's four bits have the names that the chip's data sheet gives them.
    fn envelope_level(&self) -> u32 {
        let [continues, attacks, alternates, holds] =
            [8, 4, 2, 1].map(|bit| self.envelope_shape & bit != 0);
        let ramp = self.envelope_position / Self::RAMP;
        let along = self.envelope_position % Self::RAMP;
        if ramp > 0 && (holds || !continues) {
            return if continues && attacks != alternates { TOP_LEVEL } else { 0 };
        }
        if attacks != (alternates && ramp == 1) { along } else { TOP_LEVEL - along }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::sound::registers::{Envelope, Frame};

    /// Draws each of a shape's first four ramps as the data sheet does.
    fn outline(shape: u8) -> String {
        let envelope = Some(Envelope { period: 1, shape, restart: true, buzzes: true });
        let mut chip = Chip::default();
        chip.write(Registers::mix([(0, Frame { volume: 15, envelope, ..Frame::default() })]));
        let mut level = || {
            let level = chip.envelope_level();
            assert_eq!(chip.advance(100), 1);
            level
        };
        let ramp = |_| match std::array::from_fn::<_, 32, _>(|_| level()) {
            [0, .., 31] => '/',
            [31, .., 0] => '\\',
            [0, .., 0] => '_',
            [31, .., 31] => '-',
            _ => '?',
        };
        (0..4).map(ramp).collect()
    }

    #[test]
    fn the_envelope_has_the_data_sheets_sixteen_shapes() {
        assert!((0..4).all(|shape| outline(shape) == r"\___" && outline(shape + 4) == "/___"));
        let shapes = [r"\\\\", r"\___", r"\/\/", r"\---", "////", "/---", r"/\/\", "/___"];
        assert_eq!(Vec::from_iter((8..16).map(outline)), shapes);
    }
}
