//! Reads the games of a PGN stream one at a time, for the game list and for `check`. An error in
//! one game does not affect the next.

use std::io::BufRead;

use super::tokens::{Token, Tokens};
use super::writer::MoveNumber;
use super::{BadGame, Game, MAX_GAME_BYTES, MAX_VARIATION_DEPTH, ParseError};
use crate::rules::board::Outcome;
use crate::rules::chess::{BLACK, Options, Position, SanError, WHITE};

pub struct Reader<R> {
    tokens: Tokens<R>,
    /// This holds the next game's first token, if reading it is what ended the previous game.
    peeked: Option<(u64, Token)>,
    games: u64,
}

impl<R: BufRead> Reader<R> {
    pub const fn new(source: R) -> Self {
        Self { tokens: Tokens::new(source), peeked: None, games: 0 }
    }

    /// Returns the byte offset of the next game, so that a new reader can later start there.
    pub fn offset(&self) -> u64 {
        self.peeked.as_ref().map_or(self.tokens.offset(), |&(start, _)| start)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Game, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        let began = self.offset();
        let mut builder = GameBuilder::new();
        while let Some((start, token)) = self.peeked.take().or_else(|| self.tokens.next()) {
            if builder.is_ended_by(&token) {
                self.peeked = Some((start, token));
                break;
            }
            if self.tokens.offset() - began > MAX_GAME_BYTES {
                builder.record_error(ParseError::TooLong);
            }
            builder.take(token);
            if builder.stage == Stage::Over {
                break;
            }
        }
        if builder.stage == Stage::Blank && builder.error.is_none() {
            return None;
        }
        self.games += 1;
        Some(builder.finish().map_err(|error| BadGame { number: self.games, error }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Blank,
    Tags,
    Moves,
    Over,
}

/// The part of a game that has been read so far.
struct GameBuilder {
    game: Game,
    position: Position,
    stage: Stage,
    has_event: bool,
    /// The number of open variations. Moves inside a variation are skipped.
    depth: u32,
    error: Option<ParseError>,
}

impl GameBuilder {
    fn new() -> Self {
        let position = Position::start(Options::default());
        let [white, black, event, date] = ["?", "?", "?", "????.??.??"].map(String::from);
        let start = position.clone();
        let game = Game { white, black, event, date, start, moves: Vec::new(), result: None };
        Self { game, position, stage: Stage::Blank, has_event: false, depth: 0, error: None }
    }

    /// Returns whether a token starts the next game, although this one has had no result.
    fn is_ended_by(&self, token: &Token) -> bool {
        let Token::Tag { name, .. } = token else { return false };
        self.stage == Stage::Moves || self.has_event && name == "event"
    }

    fn record_error(&mut self, error: ParseError) {
        match (&self.error, &error) {
            // A stream error replaces an earlier error, because it is probably the real cause.
            (None, _) | (_, ParseError::NotText | ParseError::Io(_)) => self.error = Some(error),
            _ => {}
        }
    }

    fn take(&mut self, token: Token) {
        let taken = match token {
            Token::Tag { name, value } => self.tag(&name, value),
            Token::Text(text) => text.split_whitespace().try_for_each(|word| self.word(word)),
            Token::Open => {
                self.stage = Stage::Moves;
                self.depth = self.depth.saturating_add(1);
                if self.depth > MAX_VARIATION_DEPTH { Err(ParseError::TooDeep) } else { Ok(()) }
            }
            Token::Close if self.depth == 0 => Err(ParseError::StrayClose),
            Token::Close => {
                self.depth -= 1;
                Ok(())
            }
            Token::Error(error) => Err(error),
        };
        taken.unwrap_or_else(|error| self.record_error(error));
    }

    fn tag(&mut self, name: &str, value: String) -> Result<(), ParseError> {
        self.stage = Stage::Tags;
        match name {
            "event" => {
                self.game.event = value;
                self.has_event = true;
            }
            "white" => self.game.white = value,
            "black" => self.game.black = value,
            "date" => self.game.date = value,
            "result" => self.game.result = read_result(&value).flatten(),
            "fen" if !value.trim().is_empty() => {
                self.start_from(Position::parse(&value, Options::default())?);
            }
            "variant" => match value.to_ascii_lowercase().trim() {
                "" | "standard" | "chess" | "normal" | "classical" | "from position" => {}
                _ => return Err(ParseError::Variant(value)),
            },
            _ => {}
        }
        Ok(())
    }

    fn start_from(&mut self, position: Position) {
        self.game.moves.clear();
        self.game.start = position.clone();
        self.position = position;
    }

    fn word(&mut self, word: &str) -> Result<(), ParseError> {
        // Punctuation before a game, such as a line of dashes, does not start the game.
        if self.stage == Stage::Blank && is_annotation(word) && read_result(word).is_none() {
            return Ok(());
        }
        self.stage = Stage::Moves;
        if self.depth > 0 {
            return Ok(());
        }
        let word = without_number(word);
        if let Some(result) = read_result(word) {
            self.game.result = self.game.result.or(result);
            self.stage = Stage::Over;
            return Ok(());
        }
        let written = word.split('$').next().unwrap_or(word);
        if self.error.is_some() || is_annotation(written) {
            return Ok(());
        }
        let number = MoveNumber::of(&self.position);
        self.play(written).map_err(|cause| ParseError::Move { number, text: written.into(), cause })
    }

    fn play(&mut self, written: &str) -> Result<(), SanError> {
        if is_null_move(written) {
            self.start_from(self.position.after_null_move().ok_or(SanError::Illegal)?);
            return Ok(());
        }
        let played = self.position.read_san(written)?;
        self.position = self.position.after(played).or(Err(SanError::Illegal))?;
        self.game.moves.push(played);
        Ok(())
    }

    fn finish(self) -> Result<Game, ParseError> {
        let unclosed = (self.depth > 0).then_some(ParseError::OpenVariation);
        self.error.or(unclosed).map_or(Ok(self.game), Err)
    }
}

/// Parses a result token. It returns `Some(None)` for `*`, which marks an unfinished game.
fn read_result(word: &str) -> Option<Option<Outcome>> {
    match word.split_once(['-', '–', ':']).unwrap_or((word, "")) {
        ("1", "0") => Some(Some(Outcome::Win(WHITE))),
        ("0", "1") => Some(Some(Outcome::Win(BLACK))),
        ("1/2" | "½", "1/2" | "½" | "") => Some(Some(Outcome::Draw)),
        ("*", "") => Some(None),
        _ => None,
    }
}

/// Strips a move number. Digits count as one only alone or before a dot, because `0-0` is castling.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let undotted = rest.trim_start_matches(['.', '…']);
    if rest.is_empty() || undotted.len() < rest.len() { undotted } else { word }
}

fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "@@@@")
}

/// Returns whether a word is an annotation such as `!?`, `+/-`, or `N` for a novelty.
fn is_annotation(word: &str) -> bool {
    let is_signs = !word.contains(char::is_alphanumeric) && !is_null_move(word);
    is_signs || matches!(word, "N" | "e.p." | "ep")
}
