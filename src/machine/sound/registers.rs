//! What the YM2149 is told for one tick.

use super::VOICES;

/// What one part would play if it had the chip to itself. The default is a rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sound {
    pub tone_period: Option<u16>,
    pub noise_period: Option<u8>,
    /// From 0 to 15.
    pub volume: u8,
    /// Takes the place of `volume`, unless another voice has the generator.
    pub envelope: Option<Envelope>,
}

impl Sound {
    pub fn is_rest(self) -> bool {
        self.volume == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Envelope {
    pub period: u16,
    pub shape: u8,
    /// Whether the shape is written even if unchanged, which starts it again.
    pub restart: bool,
    /// Whether it is heard by itself, in place of the tone: the ST's "buzzer".
    pub buzzes: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Voice {
    pub tone_period: Option<u16>,
    pub noisy: bool,
    pub volume: u8,
    pub follows_envelope: bool,
    /// How far the voice is turned down after the chip, in percent.
    pub hush: u8,
}

/// The state of the chip for one tick. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub(super) voices: [Voice; VOICES],
    pub(super) noise_period: Option<u8>,
    pub(super) envelope: Option<Envelope>,
}

impl Registers {
    /// Puts each sound on its voice. The chip has one noise generator and one envelope generator,
    /// and each obeys the first sound that asks for it.
    pub(super) fn mix(sounds: impl IntoIterator<Item = (usize, Sound)>) -> Self {
        let mut mixed = Self::default();
        for (voice, sound) in sounds.into_iter().filter(|(_, sound)| !sound.is_rest()) {
            let envelope = sound.envelope.filter(|_| mixed.envelope.is_none());
            let buzzes = envelope.is_some_and(|envelope| envelope.buzzes);
            mixed.voices[voice] = Voice {
                tone_period: sound.tone_period.filter(|_| !buzzes),
                noisy: sound.noise_period.is_some(),
                volume: sound.volume,
                follows_envelope: envelope.is_some(),
                hush: 0,
            };
            mixed.noise_period = mixed.noise_period.or(sound.noise_period);
            mixed.envelope = mixed.envelope.or(envelope);
        }
        mixed
    }

    pub(super) fn hushed(mut self, hushes: [u8; VOICES]) -> Self {
        let voices = self.voices.iter_mut().zip(hushes);
        voices.filter(|(voice, _)| voice.volume > 0).for_each(|(voice, hush)| voice.hush = hush);
        self
    }

    pub fn is_silent(self) -> bool {
        self == Self::default()
    }

    /// The same sound going on for another tick, with no envelope struck again.
    pub fn sustained(self) -> Self {
        let envelope = self.envelope.map(|envelope| Envelope { restart: false, ..envelope });
        Self { envelope, ..self }
    }
}
