//! The transposition table, in which every alpha-beta search caches its results by position.

use super::score::{Window, is_decisive};

/// An entry of one action takes 16 bytes, so this limits such a table to 16 MiB.
const MAX_ENTRIES: u64 = 1 << 20;
/// The table can be smaller than the budget because most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bound {
    Upper,
    Exact,
    Lower,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<A> {
    key: u64,
    /// A decisive score counts actions from this position, not from the root.
    score: i16,
    depth: u8,
    bound: Bound,
    pub best: Option<A>,
}

impl<A> Entry<A> {
    /// Records the result of a search to `depth` within `window`, `ply` actions from the root.
    pub fn new(key: u64, depth: u8, ply: i32, window: Window, score: i32, best: Option<A>) -> Self {
        let bound = match score {
            _ if score <= window.alpha => Bound::Upper,
            _ if score >= window.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        Self { key, score: adjust_win_distance(score, ply) as i16, depth, bound, best }
    }

    /// Returns the stored score if it is deep and tight enough to make another search needless.
    pub fn cutoff_score(&self, depth: u8, ply: i32, window: Window) -> Option<i32> {
        let score = adjust_win_distance(self.score.into(), -ply);
        let enough = match self.bound {
            Bound::Upper => score <= window.alpha,
            Bound::Exact => true,
            Bound::Lower => score >= window.beta,
        };
        (enough && self.depth >= depth).then_some(score)
    }

    /// Returns a score that the position is known to reach, if it was searched to at least `depth`.
    pub fn lower_bound(&self, depth: u8, ply: i32) -> Option<i32> {
        (self.bound != Bound::Upper && self.depth >= depth)
            .then(|| adjust_win_distance(self.score.into(), -ply))
    }

    pub const fn depth(&self) -> u8 {
        self.depth
    }
}

fn adjust_win_distance(score: i32, actions: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * actions } else { score }
}

pub struct TranspositionTable<A> {
    /// The length is a power of two, so that a mask turns a key into an index.
    entries: Vec<Option<Entry<A>>>,
}

impl<A: Copy> TranspositionTable<A> {
    pub fn for_nodes(nodes: u64) -> Self {
        let size = (nodes / NODES_PER_ENTRY).min(MAX_ENTRIES).next_power_of_two();
        Self { entries: vec![None; size as usize] }
    }

    /// Makes the largest table that fits in `bytes`.
    pub fn with_bytes(bytes: usize) -> Self {
        let size = (bytes / size_of::<Option<Entry<A>>>()).max(1);
        Self { entries: vec![None; 1 << size.ilog2()] }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub fn probe(&self, key: u64) -> Option<Entry<A>> {
        self.entries[self.index(key)].filter(|entry| entry.key == key)
    }

    pub fn store(&mut self, entry: Entry<A>) {
        let index = self.index(entry.key);
        self.entries[index] = Some(entry);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::WIN;
    use crate::rules::laser_chess::Action;

    #[test]
    fn the_size_follows_the_budget_up_to_16_mib() {
        let bytes = |nodes| size_of_val(&*TranspositionTable::<Action>::for_nodes(nodes).entries);
        assert_eq!([0, 500, u64::MAX].map(bytes), [16, 512, 16 << 20]);
    }

    #[test]
    fn a_bound_cuts_off_only_when_it_is_deep_enough_and_outside_the_window() {
        let at_least_50 = Entry::new(1, 2, 0, Window::null(0), 50, Some(()));
        assert_eq!(at_least_50.cutoff_score(2, 0, Window::null(49)), Some(50));
        assert_eq!(at_least_50.cutoff_score(2, 0, Window::null(50)), None);
        assert_eq!(at_least_50.cutoff_score(3, 0, Window::null(0)), None);
    }

    #[test]
    fn a_win_score_is_adjusted_for_its_distance_from_the_root() {
        let entry = Entry::new(1, 1, 2, Window::FULL, WIN - 4, Some(()));
        assert_eq!(entry.cutoff_score(1, 6, Window::FULL), Some(WIN - 8));
    }
}
