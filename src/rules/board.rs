//! What a board game supplies to the session that all of them share.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Dice, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Seat),
    Draw,
}

impl Verdict {
    /// The word for a result in the engine protocol and in JSON.
    pub fn word<P: BoardPosition>(verdict: Option<Self>) -> &'static str {
        match verdict {
            None => "playing",
            Some(Self::Win(seat)) => P::SIDES[seat],
            Some(Self::Draw) => "draw",
        }
    }
}

/// A position, whose `Display` is its notation.
pub trait BoardPosition: Clone + Debug + Eq + Display + Send + Sync + 'static {
    /// What a player chooses: a move, before chance has had its say.
    type Action: Copy + Debug + Eq + Display + Send + Sync;
    /// A move together with whatever chance decided about it.
    type Move: Copy + Debug + Eq + Display + FromStr<Err: Error> + Send + Sync;
    type Illegal: Error + Send + Sync;
    /// The rules that a ROM may change.
    type Options: Copy + Debug + Default + Eq + Serialize + DeserializeOwned;
    type Unreadable: Error + Send + Sync;

    /// The sides' names in notation, first mover first.
    const SIDES: [&'static str; 2];
    /// Whether a draw that could be claimed ends the game by itself.
    const CLAIMS_ARE_AUTOMATIC: bool = false;
    /// Raised when a change to the rules would make an old replay play differently.
    const REVISION: u32;

    fn parse(text: &str, options: Self::Options) -> Result<Self, Self::Unreadable>;

    fn options(&self) -> Self::Options;

    fn mover(&self) -> Seat;

    /// How many actions the mover has yet to make in this turn.
    fn actions_left(&self) -> u8 {
        1
    }

    /// Whether the mover has yet to act in this turn.
    fn starts_turn(&self) -> bool;

    /// The result as far as the board alone shows it.
    fn verdict(&self) -> Option<Verdict>;

    fn piece_count(&self) -> u32;

    /// Settles an action's outcome. The dice are thrown only if chance has a part in it.
    fn roll(&self, action: Self::Action, dice: &mut Dice) -> Self::Move;

    /// What was chosen, without its outcome.
    fn action_of(played: Self::Move) -> Self::Action;

    /// Plays a move, or changes nothing and says why not.
    fn play(&mut self, played: Self::Move) -> Result<(), Self::Illegal>;

    /// Gives up what is left of the turn.
    fn forfeit_turn(&mut self);

    /// The result when the mover's clock runs out, unless that costs only the turn.
    fn verdict_on_time(&self, is_turn_clock: bool) -> Option<Verdict> {
        (!is_turn_clock).then(|| Verdict::Win(!self.mover()))
    }

    /// Whether the move shows a beam, during which the clocks stand still.
    fn is_shot(played: Self::Move) -> bool;

    /// The draw that may be claimed, given the position at the start of each turn, newest first.
    fn claim<'a>(starts: impl Iterator<Item = &'a Self>) -> Option<Claim> {
        claimable(starts)
    }
}

/// Turns, both sides' together, with no piece lost that let either side claim a draw.
pub const QUIET_TURNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Repetition,
    QuietTurns,
}

/// The claims of the laser games.
pub fn claimable<'a, P: BoardPosition>(mut starts: impl Iterator<Item = &'a P>) -> Option<Claim> {
    let newest = starts.next()?;
    let (mut quiet, mut occurrences) = (0, 1);
    let since_last_loss = starts.take_while(|start| start.piece_count() == newest.piece_count());
    for earlier in since_last_loss.take(QUIET_TURNS) {
        quiet += 1;
        occurrences += usize::from(earlier == newest);
    }
    if occurrences >= 3 {
        Some(Claim::Repetition)
    } else {
        (quiet == QUIET_TURNS).then_some(Claim::QuietTurns)
    }
}
