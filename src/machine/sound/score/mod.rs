//! Compiles a TOML file of instruments, phrases and scores into a frame for every tick. `built_in`
//! calls it once for each file, so that playback is only a look-up.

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
use self::notation::{Note, Token};
use super::VOICES;
use super::registers::Frame;
use crate::machine::text::{self, LineError};

/// The frames that one voice plays, one for each tick.
pub type Part = Vec<Frame>;

/// The parts of each score in a file, keyed by the score's name.
pub type Scores = BTreeMap<String, Vec<Part>>;

const MAX_PHRASE_DEPTH: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    instruments: BTreeMap<String, Instrument>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
    scores: BTreeMap<String, Score>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    /// A row lasts this many ticks.
    row: Option<NonZeroU8>,
    /// A bar has this many rows.
    bar: Option<NonZeroU8>,
    parts: Vec<Spanned<String>>,
}

#[derive(Debug, Error)]
enum ScoreError {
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
    #[error("phrases nest more than {MAX_PHRASE_DEPTH} deep at `{0}`")]
    TooDeep(String),
    #[error("the chip has only {VOICES} voices")]
    TooManyParts,
}

pub fn parse(text: &str) -> Result<Scores, LineError> {
    let file: ScoreFile = text::from_toml(text)?;
    let parts = |score: &Score| -> Result<Vec<Part>, LineError> {
        let parts = score.parts.iter().enumerate().map(|(voice, part)| {
            let played = match voice {
                ..VOICES => file.part(score, part.get_ref()),
                _ => Err(ScoreError::TooManyParts),
            };
            played.map_err(|error| LineError::at(text, part.span().start, error))
        });
        parts.collect()
    };
    file.scores.iter().map(|(name, score)| Ok((name.clone(), parts(score)?))).collect()
}

impl ScoreFile {
    /// Compiles layers that share a voice. Each covers the earlier ones except where it is silent.
    fn part(&self, score: &Score, layers: &str) -> Result<Part, ScoreError> {
        let row = score.row.map_or(1, |ticks| ticks.get().into());
        let bar = row * score.bar.map_or(1, |rows| usize::from(rows.get()));
        let mut part = Part::new();
        for layer in layers.split('&') {
            let part = &mut part;
            LayerWriter { file: self, row, bar, instrument: None, now: 0, part }
                .play(layer, 0.0, 0)?;
        }
        Ok(part)
    }
}

/// Writes one layer's frames into a part. Times are in ticks.
struct LayerWriter<'a> {
    file: &'a ScoreFile,
    row: usize,
    bar: usize,
    instrument: Option<&'a Instrument>,
    now: usize,
    part: &'a mut Part,
}

impl LayerWriter<'_> {
    fn play(&mut self, words: &str, transposed: f64, depth: usize) -> Result<(), ScoreError> {
        for word in words.split_whitespace() {
            match Token::parse(word).ok_or_else(|| ScoreError::Unreadable(word.into()))? {
                Token::BarLine if self.now.is_multiple_of(self.bar) => {}
                Token::BarLine => {
                    let nearest = (self.now + self.bar / 2) / self.bar;
                    return Err(ScoreError::UnevenBar(nearest.max(1)));
                }
                Token::Instrument(name) => {
                    let found = self.file.instruments.get(name);
                    self.instrument =
                        Some(found.ok_or_else(|| ScoreError::UnknownInstrument(name.into()))?);
                }
                Token::Rest { rows } => _ = self.advance(rows),
                Token::Note { note, rows } => self.play_note(&note, rows, transposed)?,
                Token::Phrase { name, .. } if depth == MAX_PHRASE_DEPTH => {
                    return Err(ScoreError::TooDeep(name.into()));
                }
                Token::Phrase { name, semitones, times } => {
                    let found = self.file.phrases.get(name);
                    let phrase = found.ok_or_else(|| ScoreError::UnknownPhrase(name.into()))?;
                    for _ in 0..times {
                        self.play(phrase, transposed + f64::from(semitones), depth + 1)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn play_note(&mut self, note: &Note, rows: u8, transposed: f64) -> Result<(), ScoreError> {
        let instrument = self.instrument.ok_or(ScoreError::NoInstrument)?;
        let ticks = self.advance(rows);
        let length = ticks.len();
        for (age, pitch) in note.pitches(length).enumerate() {
            let frame = instrument.frame(pitch + transposed, age, length);
            if !frame.is_rest() {
                ticks[age] = frame;
            }
        }
        Ok(())
    }

    /// Advances by `rows`, and returns the frames that were passed over.
    fn advance(&mut self, rows: u8) -> &mut [Frame] {
        let start = self.now;
        self.now += usize::from(rows) * self.row;
        self.part.resize(self.now.max(self.part.len()), Frame::default());
        &mut self.part[start..self.now]
    }
}
