//! Reads a file of instruments, phrases and scores, and works out every tick of each score.

mod instrument;
mod notation;
mod pitch;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;
use thiserror::Error;
use toml::Spanned;

use self::instrument::Instrument;
use self::notation::{Note, Word};
use super::VOICES;
use super::registers::Sound;
use crate::machine::text::{self, LineError};

/// What one voice plays, a sound a tick.
pub type Part = Vec<Sound>;

/// The parts of each score, by its name.
pub type Songbook = BTreeMap<String, Vec<Part>>;

const DEEPEST_PHRASE: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    instruments: BTreeMap<String, Instrument>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
    scores: BTreeMap<String, Score>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    /// Ticks in a row.
    row: Option<NonZeroU8>,
    /// Rows in a bar.
    bar: Option<NonZeroU8>,
    parts: Vec<Spanned<String>>,
}

#[derive(Debug, Error)]
enum Fault {
    #[error("cannot read `{0}`")]
    Unreadable(String),
    #[error("there is no instrument called `{0}`")]
    UnknownInstrument(String),
    #[error("there is no phrase called `{0}`")]
    UnknownPhrase(String),
    #[error("a note comes before any instrument")]
    NoInstrument,
    #[error("bar {0} is too long or too short")]
    UnevenBar(usize),
    #[error("phrases nest more than {DEEPEST_PHRASE} deep at `{0}`")]
    TooDeep(String),
    #[error("the chip has only {VOICES} voices")]
    TooManyParts,
}

pub fn parse(text: &str) -> Result<Songbook, LineError> {
    let file: File = text::from_toml(text)?;
    let parts = |score: &Score| -> Result<Vec<Part>, LineError> {
        let parts = score.parts.iter().enumerate().map(|(voice, part)| {
            let played = match voice {
                ..VOICES => file.part(score, part.get_ref()),
                _ => Err(Fault::TooManyParts),
            };
            played.map_err(|fault| LineError::at(text, part.span().start, fault))
        });
        parts.collect()
    };
    file.scores.iter().map(|(name, score)| Ok((name.clone(), parts(score)?))).collect()
}

impl File {
    /// Layers share a voice: each covers those before it, except where it is silent.
    fn part(&self, score: &Score, layers: &str) -> Result<Part, Fault> {
        let row = score.row.map_or(1, |ticks| ticks.get().into());
        let bar = row * score.bar.map_or(1, |rows| usize::from(rows.get()));
        let mut part = Part::new();
        for layer in layers.split('&') {
            let part = &mut part;
            Player { file: self, row, bar, instrument: None, now: 0, part }.play(layer, 0.0, 0)?;
        }
        Ok(part)
    }
}

/// Plays one layer into a part. Times are in ticks.
struct Player<'a> {
    file: &'a File,
    row: usize,
    bar: usize,
    instrument: Option<&'a Instrument>,
    now: usize,
    part: &'a mut Part,
}

impl Player<'_> {
    fn play(&mut self, words: &str, transposed: f64, depth: usize) -> Result<(), Fault> {
        for word in words.split_whitespace() {
            match Word::parse(word).ok_or_else(|| Fault::Unreadable(word.into()))? {
                Word::BarLine if self.now.is_multiple_of(self.bar) => {}
                Word::BarLine => {
                    let nearest = (self.now + self.bar / 2) / self.bar;
                    return Err(Fault::UnevenBar(nearest.max(1)));
                }
                Word::Instrument(name) => {
                    let found = self.file.instruments.get(name);
                    self.instrument =
                        Some(found.ok_or_else(|| Fault::UnknownInstrument(name.into()))?);
                }
                Word::Rest { rows } => _ = self.advance(rows),
                Word::Note { note, rows } => self.strike(&note, rows, transposed)?,
                Word::Phrase { name, .. } if depth == DEEPEST_PHRASE => {
                    return Err(Fault::TooDeep(name.into()));
                }
                Word::Phrase { name, semitones, times } => {
                    let found = self.file.phrases.get(name);
                    let phrase = found.ok_or_else(|| Fault::UnknownPhrase(name.into()))?;
                    for _ in 0..times {
                        self.play(phrase, transposed + f64::from(semitones), depth + 1)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn strike(&mut self, note: &Note, rows: u8, transposed: f64) -> Result<(), Fault> {
        let instrument = self.instrument.ok_or(Fault::NoInstrument)?;
        let ticks = self.advance(rows);
        let length = ticks.len();
        for (age, pitch) in note.pitches(length).enumerate() {
            let sound = instrument.sound(pitch + transposed, age, length);
            if !sound.is_rest() {
                ticks[age] = sound;
            }
        }
        Ok(())
    }

    /// Moves on by `rows`, and returns the ticks passed over.
    fn advance(&mut self, rows: u8) -> &mut [Sound] {
        let start = self.now;
        self.now += usize::from(rows) * self.row;
        self.part.resize(self.now.max(self.part.len()), Sound::default());
        &mut self.part[start..self.now]
    }
}
