//! Remembers the evaluations of the latest positions for `alpha_beta`, which meets the same ones
//! again in each pass, and by playing the same actions in another order.

/// The cache is kept small enough to stay in the processor's own.
const MAX_ENTRIES: u64 = 1 << 16;
const NODES_PER_ENTRY: u64 = 4;

/// Each key has one place, which holds the newest key to have used it and that key's score.
pub struct EvaluationCache(Vec<(u64, i32)>);

impl EvaluationCache {
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / NODES_PER_ENTRY).min(MAX_ENTRIES).next_power_of_two();
        Self(vec![(0, 0); entries as usize])
    }

    #[inline]
    pub fn get_or_insert_with(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let index = key as usize & (self.0.len() - 1);
        let entry = &mut self.0[index];
        if entry.0 != key {
            *entry = (key, evaluate());
        }
        entry.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_never_gets_the_score_of_another_that_shares_its_place() {
        let mut cache = EvaluationCache::for_nodes(0);
        assert_eq!(cache.get_or_insert_with(7, || 1), 1);
        assert_eq!(cache.get_or_insert_with(7, || 2), 1);
        assert_eq!(cache.get_or_insert_with(8, || 3), 3);
        assert_eq!(cache.get_or_insert_with(7, || 4), 4);
    }
}
