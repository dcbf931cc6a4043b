//! What a board game supplies to the session that all of them share.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::Seat;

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
    /// A move together with whatever chance decided about it.
    type Move: Copy + Debug + Eq + Display + FromStr<Err: Error> + Send + Sync;
    type Illegal: Error + Send + Sync;

    /// The sides' names in notation, first mover first.
    const SIDES: [&'static str; 2];
    /// Whether a draw that could be claimed ends the game by itself.
    const CLAIMS_ARE_AUTOMATIC: bool = false;

    fn mover(&self) -> Seat;

    /// Whether the mover has yet to act in this turn.
    fn starts_turn(&self) -> bool;

    /// The result as far as the board alone shows it.
    fn verdict(&self) -> Option<Verdict>;

    fn piece_count(&self) -> u32;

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
