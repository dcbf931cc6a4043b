//! The referee of one game.

use std::time::Instant;

use super::clock::Clock;
use super::player::{Fault, Player};
use crate::rules::board::{BoardPosition, Claim, Verdict, claimable};
use crate::rules::laser_chess::Position;
use crate::rules::{Dice, Seat};

#[derive(Debug)]
pub enum Ending {
    KingLost(Verdict),
    Claimed(Claim),
    Forfeit(Seat, Fault),
}

impl Ending {
    pub fn verdict(&self) -> Verdict {
        match *self {
            Self::KingLost(verdict) => verdict,
            Self::Claimed(_) => Verdict::Draw,
            Self::Forfeit(loser, _) => Verdict::Win(!loser),
        }
    }
}

pub fn play(opening: Position, players: &mut [Player; 2], clock: Clock, dice: Dice) -> Ending {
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

struct Game {
    position: Position,
    /// The start of each turn that has been played in.
    history: Vec<Position>,
    clocks: [Clock; 2],
    dice: Dice,
}

impl Game {
    fn ending(&self) -> Option<Ending> {
        let claim = || {
            let starts = std::iter::once(&self.position).chain(self.history.iter().rev());
            self.position.starts_turn().then(|| claimable(starts)).flatten()
        };
        self.position.verdict().map(Ending::KingLost).or_else(|| claim().map(Ending::Claimed))
    }

    fn play_action(&mut self, players: &mut [Player; 2]) -> Result<(), (Seat, Fault)> {
        let (before, mover) = (self.position, self.position.mover());
        let (clock, started) = (self.clocks[mover], Instant::now());
        let action = (players[mover].choose(&before, &self.history, clock, &mut self.dice))
            .map_err(|fault| (mover, fault))?;
        let spent = started.elapsed();
        before.check(action).map_err(|why| (mover, Fault::Illegal(action, why)))?;

        let play = before.roll(action, &mut self.dice);
        self.position = before.after(play);
        self.history.extend(before.starts_turn().then_some(before));
        self.clocks[mover] =
            clock.charged(spent, self.position.starts_turn()).ok_or((mover, Fault::OutOfTime))?;
        let heard = (Seat::BOTH.into_iter())
            .try_for_each(|seat| players[seat].observe(play).map_err(|fault| (seat, fault)));
        // A game that is over can no longer be forfeited.
        if self.ending().is_some() { Ok(()) } else { heard }
    }
}
