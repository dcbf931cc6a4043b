//! Instruments, which shape a note's volume, pitch and noise over time for the score compiler.

use std::f64::consts::TAU;
use std::num::NonZeroU8;

use serde::Deserialize;

use super::pitch::Pitch;
use crate::machine::Bounded;
use crate::machine::sound::registers::{Envelope, Frame};

/// Each list has one entry per tick, and its last entry applies for the rest of the note.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    volume: Vec<Bounded<0, 15>>,
    #[serde(default)]
    then: Sustain,
    /// Each note ends with this many ticks of silence.
    #[serde(default)]
    gap: u8,
    /// Each entry raises the note by that many semitones.
    #[serde(default)]
    bend: Vec<f64>,
    vibrato: Option<Vibrato>,
    /// Each entry is a noise period, or 0 for no noise.
    #[serde(default)]
    noise: Vec<Bounded<0, 31>>,
    /// If set, the square wave stops after this many ticks.
    tone: Option<u8>,
    envelope: Option<EnvelopeSettings>,
}

/// The way in which the volume continues after its list runs out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sustain {
    #[default]
    Hold,
    Repeat,
    /// The volume falls by one level each time this many ticks pass.
    Fade(NonZeroU8),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Vibrato {
    #[serde(default)]
    delay: u8,
    period: NonZeroU8,
    /// The pitch swings this many semitones up and down.
    depth: f64,
}

/// An instrument's settings for the chip's envelope generator.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct EnvelopeSettings {
    shape: Bounded<0, 15>,
    /// Without a period, the envelope repeats at the note's pitch, which is the ST's "buzzer".
    period: Option<u16>,
}

impl Instrument {
    /// Returns the frame at `age` ticks into a note that lasts `length` ticks.
    pub fn frame(&self, pitch: Pitch, age: usize, length: usize) -> Frame {
        if age + usize::from(self.gap) >= length {
            return Frame::default();
        }
        let pitch = pitch
            + entry_at(&self.bend, age).unwrap_or(0.0)
            + self.vibrato.map_or(0.0, |vibrato| vibrato.semitones(age));
        let has_tone = self.tone.is_none_or(|ticks| age < ticks.into());
        let noise = entry_at(&self.noise, age).map(Bounded::as_u8);
        Frame {
            tone_period: has_tone.then(|| pitch.tone_period()),
            noise_period: noise.filter(|&period| period > 0),
            volume: self.volume(age).unwrap_or(0),
            envelope: self.envelope.map(|EnvelopeSettings { shape, period }| Envelope {
                period: period.unwrap_or_else(|| pitch.envelope_period()),
                shape: shape.as_u8(),
                // Restarting a buzzer in mid-wave would click.
                restart: age == 0 && period.is_some(),
                buzzes: period.is_none(),
            }),
        }
    }

    fn volume(&self, age: usize) -> Option<u8> {
        let listed = self.volume.len();
        let (entry, fallen) = match self.then {
            Sustain::Hold => (age, 0),
            Sustain::Repeat => (age.checked_rem(listed)?, 0),
            Sustain::Fade(ticks) => {
                (age, (age + 1).saturating_sub(listed) / usize::from(ticks.get()))
            }
        };
        entry_at(&self.volume, entry)?.as_u8().checked_sub(fallen.try_into().ok()?)
    }
}

impl Vibrato {
    fn semitones(self, age: usize) -> f64 {
        let ticks = age.saturating_sub(self.delay.into());
        self.depth * (TAU * ticks as f64 / f64::from(self.period.get())).sin()
    }
}

fn entry_at<T: Copy>(list: &[T], age: usize) -> Option<T> {
    list.get(age).or(list.last()).copied()
}
