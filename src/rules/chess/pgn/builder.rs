//! Puts one game together from the tokens that `Reader` gives it.

use super::glyphs::{self, NULL_MOVES};
use super::tokens::Token;
use super::writer::{MoveNumber, append};
use super::{Game, MAX_VARIATION_DEPTH, ParseError};
use crate::rules::board::Outcome;
use crate::rules::chess::{BLACK, Move, Options, Position, SanError, WHITE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Blank,
    Tags,
    Moves,
    Over,
}

/// How far the main line or a variation has got. A position is `None` once a variation has had a
/// move that cannot be played.
#[derive(Default)]
struct Line {
    position: Option<Position>,
    /// A variation is played in place of the last move, and so starts from here.
    before_last_move: Option<Position>,
}

impl Line {
    fn at(position: Option<Position>) -> Self {
        Self { position, before_last_move: None }
    }
}

/// The part of a game that has been read so far.
pub struct GameBuilder {
    pub stage: Stage,
    game: Game,
    line: Line,
    /// The lines that the open variations have interrupted, starting with the main line.
    outer_lines: Vec<Line>,
    depth: u32,
    has_event: bool,
    error: Option<ParseError>,
}

impl GameBuilder {
    pub fn new() -> Self {
        let game = Game::new(Position::start(Options::default()));
        Self {
            stage: Stage::Blank,
            line: Line::at(Some(game.start.clone())),
            game,
            outer_lines: Vec::new(),
            depth: 0,
            has_event: false,
            error: None,
        }
    }

    /// Returns whether a token starts the next game, although this one has had no result.
    pub fn is_ended_by(&self, token: &Token) -> bool {
        let Token::Tag { name, .. } = token else { return false };
        self.stage == Stage::Moves || self.has_event && name.eq_ignore_ascii_case("Event")
    }

    pub fn record_error(&mut self, error: ParseError) {
        match (&self.error, &error) {
            // A stream error replaces an earlier error, because it is probably the real cause.
            (None, _) | (_, ParseError::NotText | ParseError::Io(_)) => self.error = Some(error),
            _ => {}
        }
    }

    pub fn take(&mut self, token: Token) {
        let taken = match token {
            Token::Tag { name, value } => self.tag(name, value),
            Token::Text(text) => text.split_whitespace().try_for_each(|word| self.word(word)),
            Token::Comment(text) => {
                self.annotate(&glyphs::comment(&text));
                Ok(())
            }
            Token::Open => self.open_variation(),
            Token::Close => self.close_variation(),
            Token::Error(error) => Err(error),
        };
        taken.unwrap_or_else(|error| self.record_error(error));
    }

    /// Returns `None` if no game has begun.
    pub fn finish(self) -> Option<Result<Game, ParseError>> {
        match self.error {
            Some(error) => Some(Err(error)),
            None if self.depth > 0 => Some(Err(ParseError::OpenVariation)),
            None => (self.stage != Stage::Blank).then_some(Ok(self.game)),
        }
    }

    /// Nothing is kept of a bad game, since it may be of any length.
    fn annotate(&mut self, text: &str) {
        if self.error.is_none() {
            append(self.game.annotations.entry(self.game.moves.len()).or_default(), text);
        }
    }

    fn open_variation(&mut self) -> Result<(), ParseError> {
        self.stage = Stage::Moves;
        self.depth = self.depth.saturating_add(1);
        if self.depth > MAX_VARIATION_DEPTH {
            return Err(ParseError::TooDeep);
        }
        let variation = Line::at(self.line.before_last_move.clone());
        self.outer_lines.push(std::mem::replace(&mut self.line, variation));
        self.annotate("(");
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), ParseError> {
        self.depth = self.depth.checked_sub(1).ok_or(ParseError::StrayClose)?;
        self.line = self.outer_lines.pop().unwrap_or_default();
        self.annotate(")");
        Ok(())
    }

    fn tag(&mut self, name: String, value: String) -> Result<(), ParseError> {
        self.stage = Stage::Tags;
        self.has_event |= name.eq_ignore_ascii_case("Event");
        match &*name.to_ascii_lowercase() {
            _ if self.error.is_some() => {}
            "white" => self.game.white = value,
            "black" => self.game.black = value,
            "result" => self.game.result = read_result(value.trim()).flatten(),
            // This only says whether there is a FEN tag, and is set along with that.
            "setup" => {}
            "fen" if value.trim().is_empty() => {}
            "fen" => {
                let start = Position::parse_loosely(&value)?;
                self.game.set_up(&start);
                self.line = Line::at(Some(start));
            }
            "variant" if !is_standard_chess(&value) => return Err(ParseError::Variant(value)),
            _ => self.game.add_tag(name, value),
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> Result<(), ParseError> {
        let (number, unnumbered) = split_number(word);
        let result = read_result(unnumbered);
        let unnumbered = unnumbered.replace("e.p.", "");
        let [before, written, after] = glyphs::split(&unnumbered);
        // Punctuation before a game, such as a line of dashes, does not start the game.
        if self.stage == Stage::Blank && number.is_empty() && written.is_empty() && result.is_none()
        {
            return Ok(());
        }
        self.stage = Stage::Moves;
        match result {
            Some(_) if self.depth > 0 => self.annotate(&glyphs::comment(word)),
            Some(result) => {
                self.game.result = self.game.result.or(result);
                self.stage = Stage::Over;
            }
            None if self.error.is_some() => {}
            None => {
                // A sign such as "better is" may stand before the move's number.
                let (later_number, written) = split_number(written);
                for number in [number, later_number] {
                    if self.depth > 0 && !number.is_empty() {
                        self.annotate(&number.replace('…', "..."));
                    }
                }
                let after = match written {
                    "" | "ep" => after.into(),
                    _ => self.play(written, after)?,
                };
                for glyph in [before, &after].into_iter().flat_map(glyphs::to_pgn) {
                    self.annotate(&glyph);
                }
            }
        }
        Ok(())
    }

    /// Returns the signs after the move that are annotations. In a variation, a move that cannot be
    /// played is kept as it is written.
    fn play(&mut self, written: &str, signs: &str) -> Result<String, ParseError> {
        let line = std::mem::take(&mut self.line);
        let read = line.position.as_ref().map(|position| (position, read_move(position, written)));
        let (position, (played, next, novelty)) = match read {
            Some((position, Ok(read))) => (position, read),
            Some((position, Err(cause))) if self.depth == 0 => {
                let number = MoveNumber::of(position);
                return Err(ParseError::Move { number, text: written.into(), cause });
            }
            _ => {
                let (check, signs) = split_check(signs);
                self.annotate(&format!("{written}{check}"));
                self.line.before_last_move = line.position;
                return Ok(signs.into());
            }
        };
        match played {
            _ if self.depth > 0 => {
                let san = played.and_then(|played| position.san(played).ok());
                self.annotate(san.as_deref().unwrap_or(NULL_MOVES[0]));
            }
            Some(played) => self.game.moves.push(played),
            None => self.game.restart_after_null_move(position, &next),
        }
        let signs = [novelty, signs].concat();
        let signs = if next.is_check() { split_check(&signs).1.into() } else { signs };
        self.line = Line { position: Some(next), before_last_move: line.position };
        Ok(signs)
    }
}

/// Returns the move, which is `None` for a null move, and the position after it. The last part is
/// any signs that end in `N` for a novelty, which only the position can tell from a promotion.
fn read_move<'a>(
    position: &Position,
    written: &'a str,
) -> Result<(Option<Move>, Position, &'a str), SanError> {
    if NULL_MOVES.contains(&written) {
        return Ok((None, position.after_null_move().ok_or(SanError::Illegal)?, ""));
    }
    let (played, novelty) = position.read_san(written).map(|it| (it, "")).or_else(|cause| {
        let [_, bare, _] = glyphs::split(written.strip_suffix('N').ok_or(cause)?);
        let novelty = written.strip_prefix(bare).ok_or(cause)?;
        position.read_san(bare).map(|played| (played, novelty)).or(Err(cause))
    })?;
    Ok((Some(played), position.after(played).or(Err(SanError::Illegal))?, novelty))
}

/// Splits off a sign for check, unless it is the start of `+-` or `+/-`.
fn split_check(signs: &str) -> (&str, &str) {
    let rest =
        signs.strip_prefix(['+', '#']).filter(|rest| !rest.starts_with(['-', '–', '−', '/']));
    signs.split_at(usize::from(rest.is_some()))
}

fn is_standard_chess(variant: &str) -> bool {
    let names = ["", "?", "standard", "chess", "normal", "classical", "from position"];
    names.iter().any(|name| name.eq_ignore_ascii_case(variant.trim()))
}

/// Parses a result token. It returns `Some(None)` for `*`, which marks an unfinished game.
fn read_result(word: &str) -> Option<Option<Outcome>> {
    match word.split_once(['-', '–', '—', '−', '‑', ':']).unwrap_or((word, "")) {
        ("1", "0") => Some(Some(Outcome::Win(WHITE))),
        ("0", "1") => Some(Some(Outcome::Win(BLACK))),
        ("1/2" | "½", "1/2" | "½" | "") => Some(Some(Outcome::Draw)),
        ("*", "") => Some(None),
        _ => None,
    }
}

/// Splits off a move number. Digits count as one only alone or before a dot, as `0-0` is castling.
fn split_number(word: &str) -> (&str, &str) {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let undotted = rest.trim_start_matches(['.', '…']);
    let has_number = rest.is_empty() || undotted.len() < rest.len();
    word.split_at(if has_number { word.len() - undotted.len() } else { 0 })
}
