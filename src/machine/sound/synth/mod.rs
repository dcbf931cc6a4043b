//! Emulates the YM2149, turning registers into samples for the host's audio output and exports.

mod chip;

use blip_buf::BlipBuf;
use chip::{Chip, STEPS_PER_SECOND};

use super::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK};

/// A YM2149 whose output is band-limited, mono and centred on zero.
pub struct Synth {
    chip: Chip,
    /// This turns the changes of the chip's output into samples.
    resampler: BlipBuf,
    output: i32,
}

impl Default for Synth {
    fn default() -> Self {
        let mut resampler = BlipBuf::new(2 * SAMPLES_PER_TICK as u32);
        let rates = resampler.set_rates(STEPS_PER_SECOND, SAMPLE_RATE.into());
        debug_assert_eq!(rates, Ok(()));
        Self { chip: Chip::default(), resampler, output: 0 }
    }
}

impl Synth {
    pub fn render(&mut self, registers: Registers) -> [i16; SAMPLES_PER_TICK] {
        let mut samples = [0; SAMPLES_PER_TICK];
        self.fill(registers, &mut samples);
        samples
    }

    /// Renders a tick of any length. The length changes the tempo, never the pitch.
    pub fn fill(&mut self, registers: Registers, samples: &mut [i16]) {
        self.chip.write(registers);
        for part in samples.chunks_mut(SAMPLES_PER_TICK) {
            // The resampler fails only when it is full, and it has room for twice as much.
            let resampled = self.resample(part);
            debug_assert_eq!(resampled, Ok(part.len()));
        }
    }

    fn resample(&mut self, samples: &mut [i16]) -> Result<usize, &'static str> {
        let steps = self.resampler.clocks_needed(samples.len() as u32)?;
        let mut step = 0;
        while step < steps {
            let output = self.chip.output();
            self.resampler.add_delta(step, output - self.output)?;
            self.output = output;
            step += self.chip.advance(steps - step);
        }
        self.resampler.end_frame(steps)?;
        Ok(self.resampler.read_samples(samples, false))
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use proptest::prelude::*;

    use super::super::CHIP_CLOCK;
    use super::super::registers::{Envelope, Frame};
    use super::*;
    use crate::testing::seeded;

    const LOUD: Frame = Frame { tone_period: None, noise_period: None, volume: 15, envelope: None };

    fn tone(period: u16) -> Frame {
        Frame { tone_period: Some(period), ..LOUD }
    }

    fn shaped(frame: Frame, shape: u8, period: u16) -> Frame {
        Frame { envelope: Some(Envelope { period, shape, restart: true, buzzes: false }), ..frame }
    }

    /// Renders one second of a frame that is started once and then held.
    fn render_second(synth: &mut Synth, frame: Frame) -> Vec<f64> {
        let ticks =
            std::iter::successors(Some(Registers::mix([(0, frame)])), |it| Some(it.sustained()));
        ticks.take(60).flat_map(|registers| synth.render(registers)).map(f64::from).collect()
    }

    fn render_alone(frame: Frame) -> Vec<f64> {
        render_second(&mut Synth::default(), frame)
    }

    fn zero_crossings(samples: &[f64]) -> usize {
        samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    }

    fn loudness(samples: &[f64]) -> f64 {
        (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
    }

    fn strength_at(samples: &[f64], hertz: f64) -> f64 {
        let sum = |wave: fn(f64) -> f64| -> f64 {
            let step = TAU * hertz / f64::from(SAMPLE_RATE);
            samples.iter().zip(0..).map(|(sample, n)| sample * wave(step * f64::from(n))).sum()
        };
        sum(f64::sin).hypot(sum(f64::cos))
    }

    #[test]
    fn a_tone_is_the_clock_over_sixteen_periods() {
        for (period, hertz) in [(1250, 100), (284, 440), (50, 2500)] {
            let last_half = &render_alone(tone(period))[24_000..];
            assert!((2 * zero_crossings(last_half)).abs_diff(hertz) <= 2, "{period}");
        }
    }

    #[test]
    fn a_tone_has_no_offset_and_no_aliases() {
        let samples = &render_alone(tone(25))[24_000..];
        assert!((samples.iter().sum::<f64>() / 24_000.0).abs() < 1.0);
        // Unfiltered, the ninth harmonic of 5 kHz would fold down to 3 kHz.
        assert!(strength_at(samples, 3000.0) < strength_at(samples, 5000.0) / 1000.0);
    }

    #[test]
    fn the_bell_envelope_dies_in_half_a_second_and_can_be_struck_again() {
        let mut synth = Synth::default();
        for _ in 0..2 {
            let samples = render_second(&mut synth, shaped(tone(0x34), 9, 0x1000));
            let tenths: Vec<_> = samples.chunks(4800).map(loudness).collect();
            assert!(tenths[..6].is_sorted_by(|louder, softer| louder > softer), "{tenths:?}");
            assert_eq!(tenths[6..], [0.0; 4]);
        }
    }

    #[test]
    fn a_repeating_envelope_is_the_clock_over_256_periods() {
        let samples = render_alone(shaped(LOUD, 8, 71));
        assert!(strength_at(&samples, 110.0) > 10.0 * strength_at(&samples, 108.0));
    }

    #[test]
    fn a_buzzer_gets_its_shape_back_without_a_restart() {
        let mut synth = Synth::default();
        render_second(&mut synth, shaped(tone(0x34), 9, 0x1000));
        let buzzer = Registers::mix([(0, shaped(LOUD, 8, 71))]).sustained();
        assert!(synth.render(buzzer).iter().any(|&sample| sample > 1000));
    }

    #[test]
    fn noise_changes_at_random_at_the_clock_over_sixteen_periods() {
        for period in [16, 31] {
            let samples = render_alone(Frame { noise_period: Some(period), ..LOUD });
            let crossings = zero_crossings(&samples) as f64;
            // One random bit in four is a one after a zero.
            let expected = CHIP_CLOCK / 16.0 / f64::from(period) / 4.0;
            assert!((crossings / expected - 1.0).abs() < 0.1, "{crossings} for {expected}");
        }
    }

    #[test]
    fn a_sound_rings_out_to_exact_silence() {
        let mut synth = Synth::default();
        render_second(&mut synth, tone(284));
        let tail: Vec<_> = (0..12).flat_map(|_| synth.render(Registers::default())).collect();
        let (ringing, silence) = tail.split_at(6 * SAMPLES_PER_TICK);
        assert!(ringing.iter().any(|&sample| sample != 0));
        assert!(silence.iter().all(|&sample| sample == 0));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn three_voices_in_unison_never_clip(period in 1..0x1000_u16, noise_period: Option<u8>) {
            let frame = Frame { noise_period, ..tone(period) };
            let registers = Registers::mix([(0, frame), (1, frame), (2, frame)]);
            let mut synth = Synth::default();
            let mut samples = (0..4).flat_map(|_| synth.render(registers));
            prop_assert!(samples.all(|sample| sample.unsigned_abs() < 32_000));
        }
    }
}
