//! Chooses a varied course from what was mined, and grades it.

use std::cmp::Reverse;

use super::{Puzzle, SPARSE};
use crate::rules::board::BoardPosition;

/// Of every twelve puzzles, how many are wins in 3, 2 and 1. The scarcest choose first.
const MIX: [(u8, usize); 3] = [(3, 2), (2, 6), (1, 4)];

impl Puzzle {
    /// From 1 to 5, by the length of the win and by how much there is to see.
    pub fn grade(&self) -> u8 {
        match self.turns {
            1 => 1 + u8::from(self.bounces >= 2),
            2 => 3 + u8::from(self.bounces >= 2 || self.start.piece_count() > 2 * SPARSE),
            _ => 5,
        }
    }
}

/// At most `count` puzzles with their titles, easiest first.
///
/// `games` holds what each game gave. No two puzzles come from the same game or have the same
/// solution, since they would look alike.
pub fn collect(mut games: Vec<Vec<Puzzle>>, count: usize) -> Vec<(&'static str, Puzzle)> {
    let mut course: Vec<(&str, Puzzle)> = Vec::new();
    let mut twelfths = 0;
    for (turns, share) in MIX {
        twelfths += share;
        while course.len() < (count * twelfths).div_ceil(12) {
            let Some((game, title, puzzle)) = freshest(&games, turns, &course) else { break };
            course.push((title, puzzle));
            games[game].clear();
        }
    }
    course.sort_by_key(|(_, puzzle)| (puzzle.grade(), puzzle.bounces, puzzle.start.piece_count()));
    course
}

/// The win in `turns` whose theme the course has least of, with its game and a free title.
fn freshest(
    games: &[Vec<Puzzle>],
    turns: u8,
    course: &[(&str, Puzzle)],
) -> Option<(usize, &'static str, Puzzle)> {
    let chosen = |like: &dyn Fn(&Puzzle) -> bool| course.iter().filter(|(_, at)| like(at)).count();
    let (game, title, puzzle) = (games.iter().enumerate())
        .flat_map(|(game, puzzles)| puzzles.iter().map(move |puzzle| (game, puzzle)))
        .filter(|(_, puzzle)| {
            puzzle.turns == turns && chosen(&|at| at.solution == puzzle.solution) == 0
        })
        .filter_map(|(game, puzzle)| {
            Some((
                game,
                *puzzle.theme.titles().get(chosen(&|at| at.theme == puzzle.theme))?,
                puzzle,
            ))
        })
        .min_by_key(|(_, _, puzzle)| {
            (
                chosen(&|at| at.theme == puzzle.theme && at.turns == turns),
                Reverse(puzzle.solution.len()),
                chosen(&|at| at.grade() == puzzle.grade()),
                puzzle.solutions,
            )
        })?;
    Some((game, title, puzzle.clone()))
}
