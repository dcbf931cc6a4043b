//! How the league's twelve opponents play: each is a budget for the search and a style. The
//! league's screens and `prism-st league` call this.

mod round_robin;
mod style;
#[cfg(test)]
mod tests;

pub use round_robin::{Standing, ratings, round_robin};
pub use style::Style;

use super::search_with_bonus;
use crate::players::level::Lookahead::{self, Full, OwnTurn, Reply};
use crate::players::search::splitmix64;
use crate::players::{Budget, SearchResult};
use crate::rules::laser_chess::{Action, Position};

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    /// Replays and profiles store this, so it never changes.
    pub key: &'static str,
    pub style: Style,
    pub budget: Budget,
    /// This comes from the round robin that `docs/league.md` describes.
    pub rating: u16,
}

const fn bot(key: &'static str, style: Style, budget: Budget, rating: u16) -> Bot {
    Bot { key, style, budget, rating }
}

/// The budgets are the league's own, so that a change to the levels leaves its ratings true.
const fn budget(nodes: u64, noise: u16, lookahead: Lookahead) -> Budget {
    Budget { noise, lookahead, ..Budget::nodes(nodes) }
}

/// The weakest is first.
pub const BOTS: [Bot; 12] = [
    bot("pip", Style::Shots, budget(400, 400, OwnTurn), 600),
    bot("bruno", Style::Rush, budget(600, 20, OwnTurn), 981),
    bot("echo", Style::Mimicry, budget(400, 700, Reply), 1516),
    bot("shelby", Style::Hiding, budget(600, 480, Reply), 1579),
    bot("lucky", Style::Teleports, budget(1_500, 30, Full), 1636),
    bot("hoot", Style::Rotations, budget(2_000, 30, Full), 1923),
    bot("rex", Style::KingWalk, budget(3_000, 20, Full), 2039),
    bot("finn", Style::Captures, budget(3_600, 16, Full), 2063),
    bot("talon", Style::LaserWalk, budget(16_000, 8, Full), 2288),
    bot("vesper", Style::Flanks, budget(22_000, 8, Full), 2437),
    bot("silk", Style::Mirrors, budget(36_000, 4, Full), 2511),
    bot("ember", Style::KingHunt, budget(130_000, 4, Full), 2656),
];

impl Bot {
    /// Does what `Searchable::search` does, in this bot's style.
    pub fn search(
        self,
        position: &Position,
        history: &[Position],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Action>> {
        let bonus = self.style.bonus(position);
        let mut found = search_with_bonus(position, history, budget, seed, &bonus, stop)?;
        if self.style == Style::Shots
            && splitmix64(seed ^ history.len() as u64).is_multiple_of(2)
            && let Some(shot) = style::idle_shot(position, *found.turn.first()?)
        {
            found.turn = vec![shot];
        }
        Some(found)
    }
}
