//! The clock, the score and the choice of puzzles in one Puzzle Rush.

use rand::seq::IteratorRandom;

use crate::games::laser_chess::course::{Challenge, LIBRARY};
use crate::machine::TICKS_PER_SECOND;
use crate::rules::GameRng;

pub const RUSH_TICKS: u32 = 3 * 60 * TICKS_PER_SECOND;
const SOLVED_PER_STAR: u32 = 4;
/// Wins in three turns, which have five stars, take too long for a rush.
const HARDEST_GRADE: u32 = 4;
const POINTS_PER_STAR: u32 = 100;
/// A puzzle pays this much more for each one that was solved in a row just before it.
const POINTS_PER_STREAK: u32 = 20;

pub struct Run {
    pub ticks_left: u32,
    pub points: u32,
    /// Whether each puzzle so far was solved.
    pub results: Vec<bool>,
    /// The grade of the hardest puzzle that has been solved.
    pub level: u32,
    /// The indices in the library of the puzzles that have been set.
    dealt: Vec<usize>,
}

impl Run {
    pub fn new() -> Self {
        Self { ticks_left: RUSH_TICKS, points: 0, results: Vec::new(), level: 0, dealt: Vec::new() }
    }

    pub fn solved(&self) -> u32 {
        self.results.iter().filter(|&&is_solved| is_solved).count() as u32
    }

    pub fn longest_streak(&self) -> usize {
        self.results.split(|&is_solved| !is_solved).map(<[_]>::len).max().unwrap_or_default()
    }

    fn grade(&self) -> u32 {
        HARDEST_GRADE.min(1 + self.solved() / SOLVED_PER_STAR)
    }

    /// What solving the next puzzle pays.
    pub fn prize(&self) -> u32 {
        let streak = self.results.iter().rev().take_while(|&&is_solved| is_solved).count();
        POINTS_PER_STAR * self.grade() + POINTS_PER_STREAK * streak as u32
    }

    /// Picks the next puzzle. One comes again only when its grade has no others left.
    pub fn deal(&mut self, rng: &mut GameRng) -> Option<&'static Challenge> {
        let grade = self.grade();
        let pool = (0..LIBRARY.len()).filter(|&index| u32::from(LIBRARY[index].grade) == grade);
        let unseen = pool.clone().filter(|index| !self.dealt.contains(index)).choose(rng);
        let index = unseen.or_else(|| pool.choose(rng))?;
        self.dealt.push(index);
        Some(&LIBRARY[index])
    }

    pub fn record(&mut self, is_solved: bool) {
        if is_solved {
            self.points += self.prize();
            self.level = self.grade();
        }
        self.results.push(is_solved);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;

    #[test]
    fn harder_puzzles_and_streaks_pay_more() {
        let mut run = Run::new();
        let points = [true, true, true, false, true, true].map(|is_solved| {
            run.record(is_solved);
            run.points
        });
        assert_eq!(points, [100, 220, 360, 360, 460, 680]);
        assert_eq!((run.solved(), run.longest_streak(), run.level), (5, 3, 2));
    }

    #[test]
    fn puzzles_get_harder_and_do_not_come_twice() {
        let (mut run, rng) = (Run::new(), &mut GameRng::seed_from_u64(1));
        let mut seen = HashSet::new();
        for solved in 0..60 {
            let puzzle = run.deal(rng).unwrap();
            assert_eq!(puzzle.grade, (1 + solved / 4).min(4));
            assert!(seen.insert(puzzle.start));
            run.record(true);
        }
    }

    #[test]
    fn skipping_never_runs_out_of_puzzles() {
        let (mut run, rng) = (Run::new(), &mut GameRng::seed_from_u64(1));
        assert!((0..300).all(|_| run.deal(rng).is_some()));
    }
}
