//! Parses note names for the score notation, and converts pitches to chip periods for instruments.

use std::ops::Add;

use crate::machine::sound::CHIP_CLOCK;

/// A MIDI note number, with fractions: 69 is the A at 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(f64);

impl Pitch {
    /// Reads names such as `C4`, `F#5` and `Bb2`.
    pub fn parse(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let (_, step) = b"CDEFGAB".iter().zip([0, 2, 4, 5, 7, 9, 11]).find(|it| *it.0 == letter)?;
        let octave = char::from(octave).to_digit(10)?;
        Some(Self(f64::from(12 * (octave + 1)) + f64::from(step + accidental)))
    }

    /// Returns the pitch that lies `fraction` of the way to `goal`.
    pub fn towards(self, goal: Self, fraction: f64) -> Self {
        self + (goal.0 - self.0) * fraction
    }

    pub fn tone_period(self) -> u16 {
        self.period(16.0).clamp(1, 0xFFF)
    }

    /// Returns the period at which a repeating envelope is heard as this pitch.
    pub fn envelope_period(self) -> u16 {
        self.period(256.0).max(1)
    }

    fn period(self, divider: f64) -> u16 {
        // MIDI's note 69 is the A at 440 Hz.
        let hertz = 440.0 * ((self.0 - 69.0) / 12.0).exp2();
        (CHIP_CLOCK / divider / hertz).round() as u16
    }
}

/// Raises a pitch by semitones.
impl Add<f64> for Pitch {
    type Output = Self;

    fn add(self, semitones: f64) -> Self {
        Self(self.0 + semitones)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_periods_that_fit_the_register() {
        let period = |name| Pitch::parse(name).map(Pitch::tone_period);
        assert_eq!(["A4", "C4", "C0"].map(period), [284, 478, 0xFFF].map(Some));
        assert_eq!(["C#4", "Db4", "B#3", "Cb4"].map(period), [451, 451, 478, 506].map(Some));
        assert_eq!(["H4", "A", "A44", "A#", "é4", ""].map(period), [None; 6]);
    }
}
