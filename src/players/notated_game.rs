//! A board game in progress whose positions and actions are text, so that the `engine` and `match`
//! commands can play any board game without knowing which one it is.

use std::any::Any;
use std::time::Duration;

use super::random_opening::random_opening;
use super::{Baseline, Budget, EngineProtocol, Level, SearchResult, Searchable};
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

/// The items of `BoardPosition` and `Searchable` that do not depend on a position.
pub struct GameInfo {
    pub protocol: EngineProtocol,
    pub actions_ahead: u32,
    pub ending_names: &'static [&'static str],
    pub budget: fn(Level) -> Budget,
    pub nodes_in: fn(Duration) -> u64,
    pub position_in_opening: fn(&str) -> &str,
    /// Reads a move, which need not be legal, and returns its action without any random result.
    pub action_of: fn(&str) -> Option<String>,
}

pub struct GameStatus {
    pub position: String,
    pub is_protocol_start: bool,
    pub mover: Seat,
    pub starts_turn: bool,
    pub is_over: bool,
    /// This is `playing`, `draw` or the name of the side that has won.
    pub result: &'static str,
}

/// An error from any of these methods is a message for the user.
pub trait NotatedGame {
    fn info(&self) -> GameInfo;
    /// Returns the ROM's starting position, for a command that works with only one game's type.
    fn start(&self) -> &dyn Any;
    /// Returns a position a few random, harmless turns after the ROM's starting position.
    fn random_opening(&self, rng: &mut GameRng) -> String;
    /// Begins a new game under the same rules from a position, or from the ROM's for `start`.
    fn set_position(&mut self, text: &str) -> Result<(), String>;
    fn status(&self) -> GameStatus;
    /// Returns the outcome and the name of its cause, if the board or a claim can end the game.
    fn ending(&self) -> Option<(Outcome, &'static str)>;
    /// Returns whether the game is drawn if the side to move runs out of time.
    fn is_draw_on_time(&self) -> bool;
    fn actions(&self) -> Vec<String>;
    fn perft(&self, depth: u32) -> u64;
    /// Plays a move and returns it as played. A random result that `text` omits comes from `rng`.
    fn play(&mut self, text: &str, rng: &mut GameRng) -> Result<String, String>;
    fn search(&self, budget: Budget, seed: u64, stop: &dyn Fn() -> bool) -> Option<NotatedResult>;
    fn baseline_action(&self, player: Baseline, rng: &mut GameRng) -> Option<String>;
}

type NotatedResult = SearchResult<String>;

pub fn notated_game<P: Searchable>(start: P) -> Box<dyn NotatedGame> {
    Box::new(Game { position: start.clone(), start, history: Vec::new() })
}

struct Game<P> {
    start: P,
    position: P,
    /// The first position of each turn in which an action has been played, oldest first.
    history: Vec<P>,
}

impl<P: Searchable> NotatedGame for Game<P> {
    fn info(&self) -> GameInfo {
        GameInfo {
            protocol: P::PROTOCOL,
            actions_ahead: P::ACTIONS_AHEAD,
            ending_names: P::ENDING_NAMES,
            budget: P::budget,
            nodes_in: P::nodes_in,
            position_in_opening: P::position_in_opening,
            action_of: |text| Some(P::action_of(text.parse().ok()?).to_string()),
        }
    }

    fn start(&self) -> &dyn Any {
        &self.start
    }

    fn random_opening(&self, rng: &mut GameRng) -> String {
        random_opening(&self.start, rng).exact_notation()
    }

    fn set_position(&mut self, text: &str) -> Result<(), String> {
        self.position = match text {
            "start" => self.start.clone(),
            _ => P::parse(text, self.start.options()).map_err(|error| error.to_string())?,
        };
        self.history.clear();
        Ok(())
    }

    fn status(&self) -> GameStatus {
        let outcome = self.position.outcome();
        GameStatus {
            position: self.position.to_string(),
            is_protocol_start: self.position == self.start.protocol_start(),
            mover: self.position.mover(),
            starts_turn: self.position.starts_turn(),
            is_over: outcome.is_some(),
            result: Outcome::name::<P>(outcome),
        }
    }

    fn ending(&self) -> Option<(Outcome, &'static str)> {
        let starts = std::iter::once(&self.position).chain(self.history.iter().rev());
        match self.position.outcome() {
            Some(outcome) => Some((outcome, self.position.ending_name())),
            None if self.position.starts_turn() => Some((Outcome::Draw, P::claim(starts)?.name())),
            None => None,
        }
    }

    fn is_draw_on_time(&self) -> bool {
        self.position.outcome_on_time(false, P::REVISION) == Some(Outcome::Draw)
    }

    fn actions(&self) -> Vec<String> {
        self.position.actions().iter().map(ToString::to_string).collect()
    }

    fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }

    fn play(&mut self, text: &str, rng: &mut GameRng) -> Result<String, String> {
        let mut played = text.parse::<P::Move>().map_err(|error| error.to_string())?;
        let action = P::action_of(played);
        // The roll uses a copy, so that an illegal move does not change later random results.
        let mut next_rng = rng.clone();
        if played == action.into() {
            played = self.position.roll(action, &mut next_rng);
        }
        let before = self.position.clone();
        self.position.play(played).map_err(|error| error.to_string())?;
        self.history.extend(before.starts_turn().then_some(before));
        *rng = next_rng;
        Ok(played.to_string())
    }

    fn search(&self, budget: Budget, seed: u64, stop: &dyn Fn() -> bool) -> Option<NotatedResult> {
        let SearchResult { turn, score, depth, nodes } =
            self.position.search(&self.history, budget, seed, stop)?;
        let turn = turn.iter().map(ToString::to_string).collect();
        Some(SearchResult { turn, score, depth, nodes })
    }

    fn baseline_action(&self, player: Baseline, rng: &mut GameRng) -> Option<String> {
        Some(player.choose(&self.position, rng)?.to_string())
    }
}
