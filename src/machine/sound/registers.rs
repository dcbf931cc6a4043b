//! The state of the YM2149 for one tick, which `Sequencer` produces and `Synth` renders.

use super::VOICES;

/// One tick of one part, as it would sound with the chip to itself. The default is a rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Frame {
    pub tone_period: Option<u16>,
    pub noise_period: Option<u8>,
    /// The volume runs from 0 to 15.
    pub volume: u8,
    /// The envelope replaces `volume`, unless another voice is using the envelope generator.
    pub envelope: Option<Envelope>,
}

impl Frame {
    pub fn is_rest(self) -> bool {
        self.volume == 0
    }

    /// Whether this frame, coming after `previous`, is the attack of a note or a drum.
    pub fn is_attack(self, previous: Self) -> bool {
        self.volume > previous.volume
            || (self.noise_period.is_some() && previous.noise_period.is_none())
            || self.envelope.is_some_and(|envelope| envelope.restart)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub period: u16,
    pub shape: u8,
    /// If set, the shape is written even when it is unchanged, which restarts the envelope.
    pub restart: bool,
    /// If set, the envelope is heard instead of the tone, which is the ST's "buzzer" sound.
    pub buzzes: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub tone_period: Option<u16>,
    pub noisy: bool,
    pub volume: u8,
    pub follows_envelope: bool,
    /// The user's volume setting turns the voice down by this percentage, after the chip.
    pub attenuation: u8,
}

/// The state of the chip for one tick. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub voices: [Voice; VOICES],
    pub noise_period: Option<u8>,
    pub envelope: Option<Envelope>,
}

impl Registers {
    /// Puts each frame on its voice. The chip has one noise generator and one envelope generator,
    /// and each goes to the first frame that asks for it.
    pub(super) fn mix(frames: impl IntoIterator<Item = (usize, Frame)>) -> Self {
        let mut mixed = Self::default();
        for (voice, frame) in frames.into_iter().filter(|(_, frame)| !frame.is_rest()) {
            let envelope = frame.envelope.filter(|_| mixed.envelope.is_none());
            let buzzes = envelope.is_some_and(|envelope| envelope.buzzes);
            mixed.voices[voice] = Voice {
                tone_period: frame.tone_period.filter(|_| !buzzes),
                noisy: frame.noise_period.is_some(),
                volume: frame.volume,
                follows_envelope: envelope.is_some(),
                attenuation: 0,
            };
            mixed.noise_period = mixed.noise_period.or(frame.noise_period);
            mixed.envelope = mixed.envelope.or(envelope);
        }
        mixed
    }

    pub(super) fn attenuated(mut self, attenuations: [u8; VOICES]) -> Self {
        for (voice, attenuation) in self.voices.iter_mut().zip(attenuations) {
            if voice.volume > 0 {
                voice.attenuation = attenuation;
            }
        }
        self
    }

    pub fn is_silent(self) -> bool {
        self == Self::default()
    }

    /// Returns registers that hold this sound for another tick without restarting the envelope.
    pub fn sustained(self) -> Self {
        let envelope = self.envelope.map(|envelope| Envelope { restart: false, ..envelope });
        Self { envelope, ..self }
    }
}
