//! The transposition table: what earlier visits to a position found.

use super::score::{Window, is_decisive};

/// At 16 bytes each, 16 MiB.
const MOST_ENTRIES: u64 = 1 << 20;
/// Most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<A> {
    key: u64,
    /// A decisive score counts actions from this position, not from the root.
    score: i16,
    turns: u8,
    bound: Bound,
    pub best: Option<A>,
}

impl<A> Entry<A> {
    /// The result of searching `turns` deep within `window`, `ply` actions from the root.
    pub fn new(key: u64, turns: u8, ply: i32, window: Window, score: i32, best: Option<A>) -> Self {
        let bound = match score {
            _ if score <= window.alpha => Bound::AtMost,
            _ if score >= window.beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Self { key, score: brought_nearer(score, ply) as i16, turns, bound, best }
    }

    /// The score, if this entry makes another search needless.
    pub fn settles(&self, turns: u8, ply: i32, window: Window) -> Option<i32> {
        let score = brought_nearer(self.score.into(), -ply);
        let enough = match self.bound {
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
        };
        (enough && self.turns >= turns).then_some(score)
    }

    /// The score that the position is known to reach, if it was searched at least `turns` deep.
    pub fn floor(&self, turns: u8, ply: i32) -> Option<i32> {
        (self.bound != Bound::AtMost && self.turns >= turns)
            .then(|| brought_nearer(self.score.into(), -ply))
    }

    pub const fn turns(&self) -> u8 {
        self.turns
    }
}

fn brought_nearer(score: i32, actions: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * actions } else { score }
}

pub struct Table<A> {
    /// A power of two of them.
    entries: Vec<Option<Entry<A>>>,
}

impl<A: Copy> Table<A> {
    pub fn for_nodes(nodes: u64) -> Self {
        let size = (nodes / NODES_PER_ENTRY).min(MOST_ENTRIES).next_power_of_two();
        Self { entries: vec![None; size as usize] }
    }

    /// The largest table that fits.
    pub fn of_bytes(bytes: usize) -> Self {
        let size = (bytes / size_of::<Option<Entry<A>>>()).max(1);
        Self { entries: vec![None; 1 << size.ilog2()] }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry<A>> {
        self.entries[self.index(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry<A>) {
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
        let bytes = |nodes| size_of_val(&*Table::<Action>::for_nodes(nodes).entries);
        assert_eq!([0, 500, u64::MAX].map(bytes), [16, 512, 16 << 20]);
    }

    #[test]
    fn a_bound_settles_only_what_it_proves() {
        let at_least_50 = Entry::new(1, 2, 0, Window::above(0), 50, Some(()));
        assert_eq!(at_least_50.settles(2, 0, Window::above(49)), Some(50));
        assert_eq!(at_least_50.settles(2, 0, Window::above(50)), None);
        assert_eq!(at_least_50.settles(3, 0, Window::above(0)), None);
    }

    #[test]
    fn a_win_met_again_further_from_the_root_is_further_off() {
        let entry = Entry::new(1, 1, 2, Window::FULL, WIN - 4, Some(()));
        assert_eq!(entry.settles(1, 6, Window::FULL), Some(WIN - 8));
    }
}
