//! Chooses a varied course from the mined puzzles and grades it, for `prism-st mine`.

use std::cmp::Reverse;

use super::{Puzzle, SPARSE_PIECES};
use crate::rules::board::BoardPosition;

/// Each pair is a length of win and its share of every twelve puzzles. The scarcest come first.
const MIX: [(u8, usize); 3] = [(3, 2), (2, 6), (1, 4)];

impl Puzzle {
    /// Rates the difficulty from 1 to 5, by the length of the win and the complexity of the board.
    pub fn grade(&self) -> u8 {
        match self.turns {
            1 => 1 + u8::from(self.bounces >= 2),
            2 => 3 + u8::from(self.bounces >= 2 || self.start.piece_count() > 2 * SPARSE_PIECES),
            _ => 5,
        }
    }
}

/// Chooses at most `count` puzzles and gives them titles, easiest first.
///
/// `games` holds the puzzles mined from each game. No two chosen puzzles come from the same game or
/// have the same solution, since they would look alike.
pub fn collect(mut games: Vec<Vec<Puzzle>>, count: usize) -> Vec<(&'static str, Puzzle)> {
    let mut course: Vec<(&str, Puzzle)> = Vec::new();
    let mut twelfths = 0;
    for (turns, share) in MIX {
        twelfths += share;
        while course.len() < (count * twelfths).div_ceil(12) {
            let Some((game, title, puzzle)) = least_used_theme(&games, turns, &course) else {
                break;
            };
            course.push((title, puzzle));
            games[game].clear();
        }
    }
    course.sort_by_key(|(_, puzzle)| (puzzle.grade(), puzzle.bounces, puzzle.start.piece_count()));
    course
}

/// Finds the win in `turns` whose theme is rarest in the course, with its game and an unused title.
fn least_used_theme(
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
            let title = *puzzle.theme.titles().get(chosen(&|at| at.theme == puzzle.theme))?;
            Some((game, title, puzzle))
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
