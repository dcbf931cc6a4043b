//! Turns registers into samples.

use psg::PSG;

use super::{CHIP_CLOCK, Registers, SAMPLE_RATE, SAMPLES_PER_TICK};

/// Three voices at full volume swing by 1.5, and the filters overshoot that by up to a third.
const GAIN: f64 = i16::MAX as f64 / 2.0;

/// The chip's filters remember a little over 1024 samples.
const RING_OUT: usize = 1200;

/// A YM2149: band-limited, mono, and centred on zero.
#[derive(Default)]
pub struct Synth {
    /// Switched off between sounds, so that silence costs nothing.
    chip: Option<PSG>,
    silent_samples: usize,
}

impl Synth {
    pub fn render(&mut self, registers: Registers) -> [i16; SAMPLES_PER_TICK] {
        let mut samples = [0; SAMPLES_PER_TICK];
        self.fill(registers, &mut samples);
        samples
    }

    /// Renders a tick of any length. The length changes the tempo, never the pitch.
    pub fn fill(&mut self, registers: Registers, samples: &mut [i16]) {
        if !registers.is_silent() {
            self.silent_samples = 0;
            if self.chip.is_none() {
                self.chip = PSG::new(CHIP_CLOCK, SAMPLE_RATE).ok();
            }
        } else if self.silent_samples < RING_OUT {
            self.silent_samples += samples.len();
        } else {
            self.chip = None;
        }

        let Some(chip) = &mut self.chip else { return samples.fill(0) };
        write(chip, registers);
        samples.fill_with(|| {
            let (left, _same_on_the_right) = chip.render();
            (left * GAIN).round() as i16
        });
    }
}

fn write(chip: &mut PSG, registers: Registers) {
    for (index, voice) in (0..).zip(registers.voices) {
        let channel = chip.channel_mut(index);
        if let Some(period) = voice.tone_period {
            channel.set_period(period);
        }
        channel.set_tone_disabled(voice.tone_period.is_none());
        channel.set_noise_disabled(!voice.noisy);
        channel.set_amplitude(voice.volume);
        channel.set_envelope_enabled(voice.follows_envelope);
    }
    if let Some(period) = registers.noise_period {
        chip.set_noise_period(period);
    }
    if let Some(envelope) = registers.envelope {
        chip.set_envelope_period(envelope.period);
        // A shape that differs was left behind by another voice.
        if envelope.restart || envelope.shape != chip.envelope_generator().shape() {
            chip.set_envelope_shape(envelope.shape);
        }
    }
}
