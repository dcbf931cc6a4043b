//! How a note changes from tick to tick.

use std::f64::consts::TAU;
use std::num::NonZeroU8;

use serde::Deserialize;

use super::pitch::Pitch;
use crate::machine::sound::registers::{Envelope, Sound};

/// Each list has an entry a tick, and its last entry holds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    volume: Vec<UpTo<15>>,
    #[serde(default)]
    then: Sustain,
    /// Ticks of silence that end each note.
    #[serde(default)]
    gap: u8,
    /// Semitones above the note.
    #[serde(default)]
    bend: Vec<f64>,
    vibrato: Option<Vibrato>,
    /// Noise periods; 0 is no noise.
    #[serde(default)]
    noise: Vec<UpTo<31>>,
    /// For how many ticks the square wave sounds, if not throughout.
    tone: Option<u8>,
    envelope: Option<Shaping>,
}

/// What the volume does when its list runs out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sustain {
    #[default]
    Hold,
    Repeat,
    /// Falls a level every so many ticks.
    Fade(NonZeroU8),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Vibrato {
    #[serde(default)]
    delay: u8,
    period: NonZeroU8,
    /// Semitones either way.
    depth: f64,
}

/// A use of the chip's envelope generator.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shaping {
    shape: UpTo<15>,
    /// Without one, the envelope ramps at the pitch of the note: the ST's "buzzer".
    period: Option<u16>,
}

/// A number that fits its register.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "u8")]
struct UpTo<const MOST: u8>(u8);

impl<const MOST: u8> TryFrom<u8> for UpTo<MOST> {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if number <= MOST { Ok(Self(number)) } else { Err(format!("{number} is over {MOST}")) }
    }
}

impl Instrument {
    /// The sound of a note of `length` ticks, `age` ticks after it was struck.
    pub fn sound(&self, pitch: Pitch, age: usize, length: usize) -> Sound {
        if age + usize::from(self.gap) >= length {
            return Sound::default();
        }
        let pitch = pitch
            + held(&self.bend, age).unwrap_or(0.0)
            + self.vibrato.map_or(0.0, |vibrato| vibrato.semitones(age));
        let has_tone = self.tone.is_none_or(|ticks| age < ticks.into());
        Sound {
            tone_period: has_tone.then(|| pitch.tone_period()),
            noise_period: held(&self.noise, age).map(|noise| noise.0).filter(|&period| period > 0),
            volume: self.volume(age).unwrap_or(0),
            envelope: self.envelope.map(|Shaping { shape, period }| Envelope {
                period: period.unwrap_or_else(|| pitch.envelope_period()),
                shape: shape.0,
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
        held(&self.volume, entry)?.0.checked_sub(fallen.try_into().ok()?)
    }
}

impl Vibrato {
    fn semitones(self, age: usize) -> f64 {
        let ticks = age.saturating_sub(self.delay.into());
        self.depth * (TAU * ticks as f64 / f64::from(self.period.get())).sin()
    }
}

fn held<T: Copy>(list: &[T], age: usize) -> Option<T> {
    list.get(age).or(list.last()).copied()
}
