//! How the league's twelve opponents play: each is a level, a cap on its nodes and a style. The
//! league's screens and `prism-st league` call this.

mod round_robin;
mod style;
#[cfg(test)]
mod tests;

pub use round_robin::{Standing, ratings, round_robin};
pub use style::Style;

use super::search_with_bonus;
use crate::players::{Budget, Level, SearchResult, Searchable};
use crate::rules::laser_chess::{Action, Position};

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    /// Replays and profiles store this, so it never changes.
    pub key: &'static str,
    pub style: Style,
    pub level: Level,
    pub most_nodes: u64,
    /// This comes from the round robin that `docs/league.md` describes.
    pub rating: u16,
}

const fn bot(key: &'static str, style: Style, level: usize, most_nodes: u64, rating: u16) -> Bot {
    Bot { key, style, level: Level::ALL[level - 1], most_nodes, rating }
}

/// The weakest is first.
pub const BOTS: [Bot; 12] = [
    bot("pip", Style::Shots, 1, 600, 600),
    bot("bruno", Style::Rush, 1, 600, 700),
    bot("echo", Style::Mimicry, 2, 1_500, 800),
    bot("shelby", Style::Hiding, 2, 1_500, 900),
    bot("lucky", Style::Teleports, 3, 4_000, 1000),
    bot("hoot", Style::Rotations, 3, 4_000, 1100),
    bot("rex", Style::KingWalk, 4, 10_000, 1200),
    bot("finn", Style::Captures, 4, 15_000, 1300),
    bot("vesper", Style::Flanks, 5, 25_000, 1400),
    bot("talon", Style::LaserWalk, 5, 45_000, 1500),
    bot("silk", Style::Mirrors, 6, 90_000, 1600),
    bot("ember", Style::KingHunt, 7, 200_000, 1700),
];

impl Bot {
    pub fn budget(self) -> Budget {
        Position::budget(self.level).at_most(self.most_nodes)
    }

    /// Does what [`Searchable::search`] does, in this bot's style.
    pub fn search(
        self,
        position: &Position,
        history: &[Position],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Action>> {
        let bonus = self.style.bonus(position);
        search_with_bonus(position, history, budget, seed, &bonus, stop)
    }
}
