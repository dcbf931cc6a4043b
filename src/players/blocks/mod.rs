//! A player of the falling-block games, which has the same commands as a person.
//!
//! It keeps no plan. Before each command it looks at every place that it can still reach, and
//! takes a step towards the best, so a partner who gets in the way needs no special care.

mod columns;
mod partner;
mod route;
mod shapes;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::rules::Seat;
use crate::rules::blocks::{Command, Game, Pit, Stone, Stones};

/// Ticks between commands when there is no hurry.
const EASY_PACE: u8 = 7;
/// The pace leaves time for this many commands before a stone can reach the heap.
const COMMANDS_A_STONE: u32 = 12;

/// Higher is better. Only differences matter.
type Worth = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    seat: Seat,
    /// Ticks since its last command, or since its stone appeared.
    rested: u8,
}

impl Bot {
    pub const fn new(seat: Seat) -> Self {
        Self { seat, rested: 0 }
    }

    /// Its command for this tick, which the game will not refuse. Call it once before each tick.
    pub fn next(&mut self, game: &Game) -> Option<Command> {
        if game.is_paused() || game.is_over() {
            return None;
        }
        if game.falling(self.seat).is_none() || game.is_dropping(self.seat) {
            self.rested = 0;
            return None;
        }
        self.rested += 1;
        let pace = pace(game);
        if self.rested < pace {
            return None;
        }
        self.rested = 0;
        self.choose(game, pace)
    }

    fn choose(&self, game: &Game, pace: u8) -> Option<Command> {
        let pit = partner::expected_pit(game, self.seat);
        let best = route::all(game, self.seat, pace).into_iter().max_by_key(|route| {
            let stone = pit.drop_position(route.stone);
            let worth = worth(game.rules().stones, pit.clone(), stone);
            (worth - partner::intrusion(game, self.seat, stone), Reverse(route.length))
        })?;
        best.first.or_else(|| (!partner::lags(game, self.seat)).then_some(Command::Drop))
    }
}

fn pace(game: &Game) -> u8 {
    let free_rows = game.pit().row_masks().iter().take_while(|&&row| row == 0).count() as u32;
    let ticks = free_rows.saturating_sub(2) * u32::from(game.ticks_per_row());
    (ticks / COMMANDS_A_STONE).clamp(1, EASY_PACE.into()) as u8
}

/// The worth of letting `stone` settle where it is.
fn worth(stones: Stones, mut pit: Pit, stone: Stone) -> Worth {
    pit.lock(stone);
    match stones {
        Stones::Shapes => shapes::worth(pit, stone),
        Stones::Columns => columns::worth(pit),
    }
}
