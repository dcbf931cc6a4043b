//! Reads games one at a time, however many there are. A bad one does not spoil the next.

use std::io::BufRead;

use super::tokens::{Token, Tokens};
use super::writer::MoveNumber;
use super::{BadGame, DEEPEST_VARIATION, Flaw, Game, LONGEST_GAME};
use crate::rules::board::Verdict;
use crate::rules::chess::{BLACK, Options, Position, SanError, WHITE};

pub struct Reader<R> {
    tokens: Tokens<R>,
    /// The first token of the next game, if that is how the last one was found to end.
    held: Option<(u64, Token)>,
    games: u64,
}

impl<R: BufRead> Reader<R> {
    pub const fn new(source: R) -> Self {
        Self { tokens: Tokens::new(source), held: None, games: 0 }
    }

    /// The byte from which a new reader would read the game that this one reads next.
    pub fn offset(&self) -> u64 {
        self.held.as_ref().map_or(self.tokens.offset(), |&(start, _)| start)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Game, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        let (began, mut draft) = (self.offset(), Draft::new());
        while let Some((start, token)) = self.held.take().or_else(|| self.tokens.next()) {
            if draft.is_ended_by(&token) {
                self.held = Some((start, token));
                break;
            }
            if self.tokens.offset() - began > LONGEST_GAME {
                draft.spoil(Flaw::TooLong);
            }
            draft.take(token);
            if draft.stage == Stage::Over {
                break;
            }
        }
        if draft.stage == Stage::Blank && draft.flaw.is_none() {
            return None;
        }
        self.games += 1;
        Some(draft.finish().map_err(|flaw| BadGame { number: self.games, flaw }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Blank,
    Tags,
    Moves,
    Over,
}

/// A game as far as it has been read.
struct Draft {
    game: Game,
    position: Position,
    stage: Stage,
    has_event: bool,
    /// How many variations are open. Their moves are not read.
    depth: u32,
    flaw: Option<Flaw>,
}

impl Draft {
    fn new() -> Self {
        let position = Position::start(Options::default());
        let [white, black, event, date] = ["?", "?", "?", "????.??.??"].map(String::from);
        let game = Game {
            white,
            black,
            event,
            date,
            start: position.clone(),
            moves: Vec::new(),
            result: None,
        };
        Self { game, position, stage: Stage::Blank, has_event: false, depth: 0, flaw: None }
    }

    /// Whether a token belongs to the next game, although this one has had no result.
    fn is_ended_by(&self, token: &Token) -> bool {
        let Token::Tag { name, .. } = token else { return false };
        self.stage == Stage::Moves || self.has_event && name == "event"
    }

    fn spoil(&mut self, flaw: Flaw) {
        match (&self.flaw, &flaw) {
            // What is wrong with the stream explains whatever seemed wrong with the game.
            (None, _) | (_, Flaw::NotText | Flaw::Io(_)) => self.flaw = Some(flaw),
            _ => {}
        }
    }

    fn take(&mut self, token: Token) {
        let taken = match token {
            Token::Tag { name, value } => self.tag(&name, value),
            Token::Text(text) => text.split_whitespace().try_for_each(|word| self.word(word)),
            Token::Open => {
                (self.stage, self.depth) = (Stage::Moves, self.depth.saturating_add(1));
                if self.depth > DEEPEST_VARIATION { Err(Flaw::TooDeep) } else { Ok(()) }
            }
            Token::Close => {
                self.depth.checked_sub(1).map(|less| self.depth = less).ok_or(Flaw::StrayClose)
            }
            Token::Flawed(flaw) => Err(flaw),
        };
        taken.unwrap_or_else(|flaw| self.spoil(flaw));
    }

    fn tag(&mut self, name: &str, value: String) -> Result<(), Flaw> {
        self.stage = Stage::Tags;
        match name {
            "event" => (self.game.event, self.has_event) = (value, true),
            "white" => self.game.white = value,
            "black" => self.game.black = value,
            "date" => self.game.date = value,
            "result" => self.game.result = read_result(&value).flatten(),
            "fen" if !value.trim().is_empty() => {
                self.start_from(Position::parse(&value, Options::default())?);
            }
            "variant" => match value.to_ascii_lowercase().trim() {
                "" | "standard" | "chess" | "normal" | "classical" | "from position" => {}
                _ => return Err(Flaw::Variant(value)),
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

    fn word(&mut self, word: &str) -> Result<(), Flaw> {
        // Such as a rule of dashes between two games.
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
        if self.flaw.is_some() || is_annotation(written) {
            return Ok(());
        }
        let number = MoveNumber::of(&self.position);
        self.play(written).map_err(|cause| Flaw::Move { number, text: written.into(), cause })
    }

    fn play(&mut self, written: &str) -> Result<(), SanError> {
        if is_null_move(written) {
            self.start_from(self.position.passed().ok_or(SanError::Illegal)?);
            return Ok(());
        }
        let played = self.position.read_san(written)?;
        self.position = self.position.after(played).or(Err(SanError::Illegal))?;
        self.game.moves.push(played);
        Ok(())
    }

    fn finish(self) -> Result<Game, Flaw> {
        let unclosed = (self.depth > 0).then_some(Flaw::OpenVariation);
        self.flaw.or(unclosed).map_or(Ok(self.game), Err)
    }
}

/// `Some(None)` is the result of a game that goes on.
fn read_result(word: &str) -> Option<Option<Verdict>> {
    match word.split_once(['-', '–', ':']).unwrap_or((word, "")) {
        ("1", "0") => Some(Some(Verdict::Win(WHITE))),
        ("0", "1") => Some(Some(Verdict::Win(BLACK))),
        ("1/2" | "½", "1/2" | "½" | "") => Some(Some(Verdict::Draw)),
        ("*", "") => Some(None),
        _ => None,
    }
}

/// Digits are a move number only alone or before a dot: `0-0` castles.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let undotted = rest.trim_start_matches(['.', '…']);
    if rest.is_empty() || undotted.len() < rest.len() { undotted } else { word }
}

fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "@@@@")
}

/// Such as `!?`, `+/-`, or `N` for a novelty.
fn is_annotation(word: &str) -> bool {
    let is_signs = !word.contains(char::is_alphanumeric) && !is_null_move(word);
    is_signs || matches!(word, "N" | "e.p." | "ep")
}
