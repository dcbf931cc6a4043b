//! Emulates the YM2149, turning registers into samples for the host's audio output and exports.

use psg::PSG;

use super::{CHIP_CLOCK, Registers, SAMPLE_RATE, SAMPLES_PER_TICK};

/// Three voices at full volume swing by 1.5, and the filters overshoot that by up to a third.
const GAIN: f64 = i16::MAX as f64 / 2.0;

/// The chip's filters keep sounding for a little over 1024 samples after it falls silent.
const RING_OUT: usize = 1200;

/// A YM2149 whose output is band-limited, mono and centred on zero.
#[derive(Default)]
pub struct Synth {
    /// The chip is dropped between sounds, so that silence takes no processor time.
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
        // Only the left channel is used, so panning right turns down a voice and its envelope.
        let gain = (1.0 - f64::from(voice.attenuation) / 100.0).powi(2);
        channel.set_panning(1.0 - gain / 2.0, false);
    }
    if let Some(period) = registers.noise_period {
        chip.set_noise_period(period);
    }
    if let Some(envelope) = registers.envelope {
        chip.set_envelope_period(envelope.period);
        // If the shape differs, another voice has used the generator and it must be set again.
        if envelope.restart || envelope.shape != chip.envelope_generator().shape() {
            chip.set_envelope_shape(envelope.shape);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use proptest::prelude::*;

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
    fn the_chip_is_switched_off_only_after_it_has_rung_out() {
        let mut synth = Synth::default();
        render_second(&mut synth, tone(284));
        let tail: Vec<_> = (0..3).flat_map(|_| synth.render(Registers::default())).collect();
        assert!(tail[..RING_OUT].iter().any(|&sample| sample != 0));
        assert!(tail[RING_OUT..].iter().all(|&sample| sample == 0));
        assert!(synth.chip.is_none());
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
