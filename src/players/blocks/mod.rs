//! The bot for the falling-block games. Their play screen asks it for a command on each tick, and
//! it has the same commands as a person.
//!
//! It keeps no plan. Before each command it scores every placement that it can still reach and
//! takes a step towards the best, so a partner who gets in the way needs no special handling.

mod columns;
mod partner;
mod route;
mod shapes;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::rules::Seat;
use crate::rules::blocks::{Command, Game, Pit, Stone, Stones};

/// The bot waits this many ticks between commands when there is no hurry.
const MAX_INTERVAL: u8 = 7;
/// The bot speeds up so that it has time for this many commands before a stone can land.
const COMMANDS_PER_STONE: u32 = 12;

/// A placement's score. Higher is better, and only differences between scores matter.
type Score = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    seat: Seat,
    /// The number of ticks since the bot's last command, or since its stone appeared.
    idle_ticks: u8,
}

impl Bot {
    pub const fn new(seat: Seat) -> Self {
        Self { seat, idle_ticks: 0 }
    }

    /// Returns the command for this tick, which is always legal. Call it once before each tick.
    pub fn next(&mut self, game: &Game) -> Option<Command> {
        if game.is_paused() || game.is_over() {
            return None;
        }
        if game.falling(self.seat).is_none() || game.is_dropping(self.seat) {
            self.idle_ticks = 0;
            return None;
        }
        self.idle_ticks += 1;
        let interval = interval(game);
        if self.idle_ticks < interval {
            return None;
        }
        self.idle_ticks = 0;
        self.choose(game, interval)
    }

    fn choose(&self, game: &Game, interval: u8) -> Option<Command> {
        let pit = partner::expected_pit(game, self.seat);
        let best = route::all(game, self.seat, interval).into_iter().max_by_key(|route| {
            let stone = pit.drop_position(route.stone);
            let score = evaluate(game.rules().stones, pit.clone(), stone);
            (score - partner::intrusion_penalty(game, self.seat, stone), Reverse(route.length))
        })?;
        best.first.or_else(|| (!partner::is_behind(game, self.seat)).then_some(Command::Drop))
    }
}

fn interval(game: &Game) -> u8 {
    let free_rows = game.pit().row_masks().iter().take_while(|&&row| row == 0).count() as u32;
    let ticks = free_rows.saturating_sub(2) * u32::from(game.ticks_per_row());
    (ticks / COMMANDS_PER_STONE).clamp(1, MAX_INTERVAL.into()) as u8
}

/// Scores the pit that results from letting `stone` settle where it is.
fn evaluate(stones: Stones, mut pit: Pit, stone: Stone) -> Score {
    pit.lock(stone);
    match stones {
        Stones::Shapes => shapes::evaluate(pit, stone),
        Stones::Columns => columns::evaluate(pit),
    }
}
