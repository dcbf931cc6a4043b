//! Parses the tokens that a part is written in, for the score compiler. `docs/sound.md` lists them.

use std::str::FromStr;

use super::pitch::Pitch;

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    /// A bar line is written `|`.
    BarLine,
    /// A change of instrument is written `@lead`.
    Instrument(&'a str),
    /// A rest is written `.` or `.:4`.
    Rest { rows: u8 },
    /// A note is written `A4`, `A4:2`, `A4+3+7` or `A4>A5`.
    Note { note: Note, rows: u8 },
    /// A phrase is written `verse`, `verse^-2` or `verse*4`.
    Phrase { name: &'a str, semitones: i8, times: u8 },
}

#[derive(Debug, PartialEq)]
pub struct Note {
    start: Pitch,
    end: Pitch,
    /// The note cycles through these offsets in semitones, one per tick, to imitate a chord.
    arpeggio: Vec<u8>,
}

impl<'a> Token<'a> {
    pub fn parse(word: &'a str) -> Option<Self> {
        if word == "|" {
            Some(Self::BarLine)
        } else if let Some(name) = word.strip_prefix('@') {
            Some(Self::Instrument(name))
        } else if word.starts_with(char::is_lowercase) {
            let (word, times) = suffix(word, '*', 1)?;
            let (name, semitones) = suffix(word, '^', 0)?;
            Some(Self::Phrase { name, semitones, times })
        } else {
            match suffix(word, ':', 1)? {
                (".", rows) => Some(Self::Rest { rows }),
                (note, rows) => Some(Self::Note { note: Note::parse(note)?, rows }),
            }
        }
    }
}

impl Note {
    fn parse(text: &str) -> Option<Self> {
        let mut pieces = text.split('+');
        let slide = pieces.next()?;
        let (start, end) = slide.split_once('>').unwrap_or((slide, slide));
        let arpeggio = ["0"].into_iter().chain(pieces).map(|interval| interval.parse::<u8>().ok());
        Some(Self {
            start: Pitch::parse(start)?,
            end: Pitch::parse(end)?,
            arpeggio: arpeggio.collect::<Option<_>>()?,
        })
    }

    /// Yields the pitch on each tick of a note that lasts `length` ticks.
    pub fn pitches(&self, length: usize) -> impl Iterator<Item = Pitch> {
        let last = length.saturating_sub(1).max(1) as f64;
        (0..length).zip(self.arpeggio.iter().cycle()).map(move |(age, &interval)| {
            self.start.towards(self.end, age as f64 / last) + f64::from(interval)
        })
    }
}

/// Splits off the number that follows `mark`, if the word has one.
fn suffix<T: FromStr>(word: &str, mark: char, default: T) -> Option<(&str, T)> {
    match word.split_once(mark) {
        Some((stem, number)) => Some((stem, number.parse().ok()?)),
        None => Some((word, default)),
    }
}
