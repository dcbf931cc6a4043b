//! The interface that every board game implements. `session` plays a game through it, and the
//! searches and board screens use it to read positions.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameRng, Seat};

const KING_LOST: &str = "king lost";

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Seat),
    Draw,
}

impl Outcome {
    /// Returns the name of a result as the engine protocol and JSON spell it.
    pub fn name<P: BoardPosition>(outcome: Option<Self>) -> &'static str {
        match outcome {
            None => "playing",
            Some(Self::Win(seat)) => P::SIDES[seat],
            Some(Self::Draw) => "draw",
        }
    }
}

/// A position in a two-player board game. Its `Display` writes the notation that `parse` reads.
pub trait BoardPosition: Clone + Debug + Eq + Display + Send + Sync + 'static {
    /// The player's choice, before any random result such as a teleport's landing is known.
    type Action: Copy + Debug + Eq + Display + Send + Sync;
    /// An action together with its random result, so that replaying it needs no generator.
    type Move: Copy + Debug + Eq + Display + FromStr<Err: Error> + From<Self::Action> + Send + Sync;
    type Illegal: Error + Send + Sync;
    /// The rule variations that a ROM may select.
    type Options: Copy + Debug + Default + Eq + Serialize + DeserializeOwned;
    type ParseError: Error + Send + Sync;

    /// The names of the sides in notation, starting with the side that moves first.
    const SIDES: [&'static str; 2];
    /// Whether a draw that could be claimed ends the game by itself.
    const CLAIMS_ARE_AUTOMATIC: bool = false;
    /// Increase this whenever a rule change would make an old replay play differently.
    const REVISION: u32;
    /// The name of each way in which the board or a claim can end a game, in a match's order.
    const ENDING_NAMES: &'static [&'static str] =
        &[KING_LOST, Claim::Repetition.name(), Claim::QuietTurns.name()];

    fn parse(text: &str, options: Self::Options) -> Result<Self, Self::ParseError>;

    /// Returns the part of a line in an openings file that `parse` should read.
    fn position_in_opening(line: &str) -> &str {
        line
    }

    /// Returns notation that parses to an equal position, even where `Display` omits a detail.
    fn exact_notation(&self) -> String {
        self.to_string()
    }

    fn options(&self) -> Self::Options;

    /// Returns the side whose turn it is.
    fn mover(&self) -> Seat;

    /// Returns how many actions the side to move has left in this turn.
    fn actions_left(&self) -> u8 {
        1
    }

    /// Returns whether the side to move has not yet acted in this turn.
    fn starts_turn(&self) -> bool {
        true
    }

    /// Returns the result if the board alone decides it, ignoring clocks and repetition.
    fn outcome(&self) -> Option<Outcome>;

    /// Returns the one of `ENDING_NAMES` that explains the outcome of a finished game.
    fn ending_name(&self) -> &'static str {
        KING_LOST
    }

    fn piece_count(&self) -> u32;

    /// Lists every legal action.
    fn actions(&self) -> Vec<Self::Action>;

    /// Returns the position after an action, or `None` if it is illegal or has a random result.
    fn position_after(&self, action: Self::Action) -> Option<Self>;

    /// Does the same as `position_after` for a legal action, which a game need not check again.
    fn predict(&self, action: Self::Action) -> Option<Self> {
        self.position_after(action)
    }

    /// Counts sequences of `depth` actions. A random action counts once and can only come last.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => (self.actions().into_iter().filter_map(|action| self.predict(action)))
                .map(|next| next.perft(depth - 1))
                .sum(),
        }
    }

    /// Turns an action into a move. It draws from `rng` only if the action has a random result.
    fn roll(&self, action: Self::Action, rng: &mut GameRng) -> Self::Move;

    /// Returns the action that the player chose, without its random result.
    fn action_of(played: Self::Move) -> Self::Action;

    /// Plays a move. An illegal move leaves the position unchanged.
    fn play(&mut self, played: Self::Move) -> Result<(), Self::Illegal>;

    /// Passes the rest of the turn to the opponent, as happens when a turn's clock runs out.
    fn forfeit_turn(&mut self);

    /// Returns the result when the mover runs out of time, or `None` if only the turn is lost.
    fn outcome_on_time(&self, is_turn_clock: bool, _revision: u32) -> Option<Outcome> {
        (!is_turn_clock).then(|| Outcome::Win(!self.mover()))
    }

    /// Returns whether the move fires a laser. The clocks stop while the beam is shown.
    fn is_shot(played: Self::Move) -> bool;

    /// Returns any claimable draw. `starts` holds each turn's first position, newest first.
    ///
    /// The laser games draw by a threefold repetition or by a run of quiet turns.
    fn claim<'a>(mut starts: impl Iterator<Item = &'a Self>) -> Option<Claim> {
        let newest = starts.next()?;
        let mut quiet = 0;
        let mut occurrences = 1;
        for earlier in since_last_loss(newest, starts) {
            quiet += 1;
            occurrences += usize::from(earlier == newest);
        }
        if occurrences >= 3 {
            return Some(Claim::Repetition);
        }
        (quiet == QUIET_TURNS).then_some(Claim::QuietTurns)
    }
}

/// Either side may claim a draw after this many turns (of both sides) without a piece being lost.
pub const QUIET_TURNS: usize = 100;

/// The grounds on which a player may claim a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Repetition,
    QuietTurns,
}

impl Claim {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Repetition => "repetition",
            Self::QuietTurns => "quiet turns",
        }
    }
}

/// Returns the `earlier` positions, given newest first, back to when a piece was last lost. Only
/// they can be repeated.
pub fn since_last_loss<'a, P: BoardPosition>(
    now: &P,
    earlier: impl Iterator<Item = &'a P>,
) -> impl Iterator<Item = &'a P> {
    let pieces = now.piece_count();
    earlier.take_while(move |position| position.piece_count() == pieces).take(QUIET_TURNS)
}
