//! The referee of one game.

use std::time::Instant;

use super::clock::Clock;
use super::contest::Contest;
use super::player::{Fault, Player};
use crate::rules::board::{Claim, Outcome};
use crate::rules::{GameRng, Seat};

#[derive(Debug)]
pub enum Ending {
    /// With the game's name for the reason.
    OnBoard(Outcome, String),
    Claimed(Claim),
    Forfeit(Seat, Fault),
}

impl Ending {
    pub fn outcome(&self) -> Outcome {
        match *self {
            Self::OnBoard(outcome, _) => outcome,
            Self::Claimed(_) => Outcome::Draw,
            Self::Forfeit(loser, _) => Outcome::Win(!loser),
        }
    }

    /// One of `Contest::ENDINGS`.
    pub fn name(&self) -> &str {
        match self {
            Self::OnBoard(_, reason) => reason,
            Self::Claimed(Claim::Repetition) => "repetition",
            Self::Claimed(Claim::QuietTurns) => "quiet turns",
            Self::Forfeit(..) => "forfeit",
        }
    }
}

pub fn play<P: Contest>(
    opening: P,
    players: &mut [Player<P>; 2],
    clock: Clock,
    dice: GameRng,
) -> Ending {
    let mut game = Game { position: opening, history: Vec::new(), clocks: [clock; 2], dice };
    loop {
        if let Some(ending) = game.ending() {
            return ending;
        }
        if let Err((seat, fault)) = game.play_action(players) {
            return Ending::Forfeit(seat, fault);
        }
    }
}

struct Game<P> {
    position: P,
    /// The start of each turn that has been played in.
    history: Vec<P>,
    clocks: [Clock; 2],
    dice: GameRng,
}

impl<P: Contest> Game<P> {
    fn ending(&self) -> Option<Ending> {
        let claim = || {
            let starts = std::iter::once(&self.position).chain(self.history.iter().rev());
            self.position.starts_turn().then(|| P::claim(starts)).flatten()
        };
        let on_board = |outcome| Ending::OnBoard(outcome, self.position.ending());
        self.position.outcome().map(on_board).or_else(|| claim().map(Ending::Claimed))
    }

    fn play_action(&mut self, players: &mut [Player<P>; 2]) -> Result<(), (Seat, Fault)> {
        let (before, mover) = (self.position.clone(), self.position.mover());
        let started = Instant::now();
        let action = (players[mover].choose(&before, &self.history, self.clocks, &mut self.dice))
            .map_err(|fault| (mover, fault))?;
        let spent = started.elapsed();

        let played = before.roll(action, &mut self.dice);
        self.position.play(played).map_err(|why| {
            (mover, Fault::Illegal { action: action.to_string(), why: why.to_string() })
        })?;
        self.history.extend(before.starts_turn().then_some(before));
        let clock = self.clocks[mover].charged(spent, self.position.starts_turn());
        self.clocks[mover] = clock.ok_or((mover, Fault::OutOfTime))?;
        let heard = (Seat::BOTH.into_iter())
            .try_for_each(|seat| players[seat].observe(played).map_err(|fault| (seat, fault)));
        // A game that is over can no longer be forfeited.
        if self.ending().is_some() { Ok(()) } else { heard }
    }
}
