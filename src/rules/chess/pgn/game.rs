//! A game with its tags and annotations, and how it changes when it is played on or taken back.

use std::collections::BTreeMap;

use super::glyphs::{self, NULL_MOVES};
use super::writer::{MoveNumber, append};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::{Move, Position};

/// These tags come first in every game, followed by the players and the result.
pub const ROSTER: [(&str, &str); 4] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?")];
pub const UNKNOWN: &str = "?";

/// Its `Display` writes PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub white: String,
    pub black: String,
    /// The names and values of the tags, starting with `ROSTER`, without the players or the result.
    pub(super) tags: Vec<(String, String)>,
    /// Nobody may pass in chess, so a game with null moves starts after the last of them.
    pub start: Position,
    pub moves: Vec<Move>,
    /// The glyphs, comments and variations that follow each number of moves, as PGN. Those before
    /// the first move include the main line up to its last null move.
    pub(super) annotations: BTreeMap<usize, String>,
    pub result: Option<Outcome>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        let mut game = Self {
            white: UNKNOWN.into(),
            black: UNKNOWN.into(),
            tags: ROSTER.map(|(name, value)| (name.into(), value.into())).into(),
            start: Position::start(start.options()),
            moves: Vec::new(),
            annotations: BTreeMap::new(),
            result: None,
        };
        if game.start != start {
            game.set_up(&start);
        }
        game
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| &*tag.1)
    }

    /// A new tag goes straight after `ROSTER`, so that it is found quickly among any number.
    pub fn set_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.1 = value,
            None => self.tags.insert(ROSTER.len(), (name.into(), value)),
        }
    }

    /// Only a tag in `ROSTER` replaces an earlier one of the same name.
    pub(super) fn add_tag(&mut self, name: String, value: String) {
        if ROSTER.iter().any(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            self.set_tag(&name, value);
        } else {
            self.tags.push((name, value));
        }
    }

    pub(super) fn set_up(&mut self, start: &Position) {
        self.set_tag("FEN", start.to_string());
        self.set_tag("SetUp", "1".into());
        self.start = start.clone();
    }

    /// Returns the position after the last move, or before the first illegal one.
    pub fn end(&self) -> Position {
        self.position_after(self.moves.len())
    }

    pub(super) fn position_after(&self, count: usize) -> Position {
        let mut position = self.start.clone();
        for &played in self.moves.iter().take(count) {
            let Ok(next) = position.after(played) else { break };
            position = next;
        }
        position
    }

    pub(super) fn restart_after_null_move(&mut self, before: &Position, after: &Position) {
        let mut earlier = self.annotations.remove(&0).unwrap_or_default();
        append(&mut earlier, &self.movetext_from(0));
        append(&mut earlier, &format!("{} {}", MoveNumber::of(before), NULL_MOVES[0]));
        self.annotations = [(0, earlier)].into();
        self.moves.clear();
        self.start = after.clone();
    }

    /// Replaces the main line. The old moves that it does not share become a variation, with all
    /// their annotations.
    pub fn set_moves(&mut self, moves: Vec<Move>) {
        let shared = self.moves.iter().zip(&moves).take_while(|(old, new)| old == new).count();
        let old_length = self.moves.len();
        let mut dropped = self.movetext_from(shared);
        // A variation needs a move to stand in for. Where no new one is played, it repeats the last.
        let anchor = moves.len().min(shared + 1);
        if let Some(&last) = moves.last().filter(|_| anchor == shared) {
            let before = self.position_after(shared - 1);
            let san = before.san(last).unwrap_or_default();
            dropped = format!("{} {san} {dropped}", MoveNumber::of(&before));
        }
        self.annotations.retain(|&count, _| count <= shared);
        if shared < old_length {
            let kept = match anchor {
                0 => glyphs::comment(&dropped.replace('{', "(")),
                _ => format!("({dropped})"),
            };
            append(self.annotations.entry(anchor).or_default(), &kept);
        }
        self.moves = moves;

        if let Some(count) = self.tag("PlyCount").and_then(|count| count.parse::<usize>().ok()) {
            let count = count.saturating_sub(old_length) + self.moves.len();
            self.set_tag("PlyCount", count.to_string());
        }
        if self.tag("CurrentPosition").is_some() {
            self.set_tag("CurrentPosition", self.end().to_string());
        }
    }
}
