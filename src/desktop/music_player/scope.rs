//! Works out from the sound chip's registers the wave that each voice puts out, for the music
//! player to draw.

use crate::machine::sound::{CHIP_CLOCK, Envelope, Registers, VOICES};

const LOUDEST: u8 = 15;
const NOTE_NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

/// One voice on one tick. The chip multiplies its square wave, its noise and its level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Signal {
    tone_hertz: Option<f64>,
    pub is_noisy: bool,
    /// An envelope that repeats, which takes the place of the volume.
    buzz: Option<EnvelopeWave>,
    /// This runs from 0 to 1.
    pub volume: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct EnvelopeWave {
    hertz: f64,
    is_triangle: bool,
    rises: bool,
}

impl EnvelopeWave {
    /// The bits of a shape are, from the highest: continue, attack, alternate and hold.
    fn of(Envelope { period, shape, .. }: Envelope) -> Option<Self> {
        let is_triangle = shape & 0b0010 != 0;
        let ramps = if is_triangle { 2.0 } else { 1.0 };
        let hertz = CHIP_CLOCK / (256.0 * ramps * f64::from(period.max(1)));
        (shape & 0b1001 == 0b1000).then_some(Self {
            hertz,
            is_triangle,
            rises: shape & 0b0100 != 0,
        })
    }

    fn level(self, seconds: f64) -> f64 {
        let phase = (seconds * self.hertz).rem_euclid(1.0);
        let rising = if self.is_triangle { 1.0 - (2.0 * phase - 1.0).abs() } else { phase };
        if self.rises { rising } else { 1.0 - rising }
    }
}

impl Signal {
    pub fn of_voices(registers: Registers) -> [Self; VOICES] {
        registers.voices.map(|voice| {
            let buzz =
                registers.envelope.filter(|_| voice.follows_envelope).and_then(EnvelopeWave::of);
            let hertz = |period: u16| CHIP_CLOCK / (16.0 * f64::from(period.max(1)));
            let volume = if buzz.is_some() { LOUDEST } else { voice.volume };
            Self {
                tone_hertz: voice.tone_period.map(hertz),
                is_noisy: voice.noisy,
                buzz,
                volume: f64::from(volume) / f64::from(LOUDEST),
            }
        })
    }

    fn hertz(self) -> Option<f64> {
        self.buzz.map(|buzz| buzz.hertz).or(self.tone_hertz)
    }

    /// The pitch in semitones, where middle C is 60.
    pub fn pitch(self) -> Option<f64> {
        self.hertz().map(|hertz| 69.0 + 12.0 * (hertz / 440.0).log2())
    }

    pub fn note_name(self) -> Option<String> {
        let note = self.pitch()?.round() as usize;
        Some(format!("{}{}", NOTE_NAMES[note % 12], (note / 12).saturating_sub(1)))
    }

    /// The output from -1 to 1, at a place on the scope from -0.5 to 0.5. The sweep is triggered at
    /// the middle, and quickens with the pitch so that a bass and a whistle can both be made out.
    pub fn trace(self, across: f64, noise_bit: bool) -> f64 {
        let seconds = across / (5.0 * self.hertz().unwrap_or(1.0).sqrt());
        let is_tone_high = self.tone_hertz.is_none_or(|it| (seconds * it).rem_euclid(1.0) < 0.5);
        let is_high = is_tone_high && (noise_bit || !self.is_noisy);
        let level = self.buzz.map_or(self.volume, |buzz| buzz.level(seconds));
        if is_high { 2.0 * level - self.volume } else { -self.volume }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::sound::Voice;

    fn signal(voice: Voice, envelope: Option<Envelope>) -> Signal {
        Signal::of_voices(Registers { voices: [voice; VOICES], noise_period: None, envelope })[0]
    }

    #[test]
    fn a_tone_is_a_square_wave_as_tall_as_its_volume() {
        let tone = signal(Voice { tone_period: Some(284), volume: 6, ..Voice::default() }, None);
        assert_eq!(tone.note_name().unwrap(), "A4");
        assert_eq!([-0.01, 0.01, 0.13].map(|across| tone.trace(across, false)), [-0.4, 0.4, -0.4]);
    }

    #[test]
    fn a_buzzer_has_the_envelopes_pitch_and_shape() {
        let voice = Voice { follows_envelope: true, volume: 15, ..Voice::default() };
        let buzz = |shape| {
            signal(voice, Some(Envelope { period: 71, shape, restart: false, buzzes: true }))
        };
        assert_eq!([8, 10].map(|shape| buzz(shape).note_name().unwrap()), ["A2", "A1"]);
        assert!(buzz(8).trace(0.1, false) > buzz(8).trace(0.2, false));
        assert!(buzz(12).trace(0.1, false) < buzz(12).trace(0.2, false));
        assert_eq!(buzz(9).pitch(), None, "this shape does not repeat");
    }

    #[test]
    fn noise_gates_the_voice_and_silence_is_flat() {
        let noise = signal(Voice { noisy: true, volume: 15, ..Voice::default() }, None);
        assert_eq!([true, false].map(|bit| noise.trace(0.2, bit)), [1.0, -1.0]);
        assert_eq!(signal(Voice::default(), None).trace(0.2, true), 0.0);
    }
}
