//! Chooses a varied set from the mined puzzles and titles it, for `prism-st mine`.

use strum::VariantArray;

use super::{Puzzle, Task, Theme};
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::{Square, SquareSet};

/// Each task's share of every 200 puzzles. The scarcest come first, and the next makes up any lack.
const MIX: [(Task, usize); 4] =
    [(Task::WinIn(3), 24), (Task::Defend, 35), (Task::WinIn(2), 90), (Task::WinIn(1), 51)];

type ThemeCounts = [usize; Theme::VARIANTS.len()];

impl Puzzle {
    /// Returns whether two puzzles are the same idea in the same place.
    ///
    /// They are if they have one solution, or if they have one theme, their kings under attack are
    /// on one square, and their solutions' actions end on the same squares.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let has_same_solution =
            self.solution == other.solution || self.solution.iter().eq(other.solution.iter().rev());
        has_same_solution
            || self.start == other.start
            || (self.theme == other.theme
                && self.king_under_attack() == other.king_under_attack()
                && self.targets() == other.targets())
    }

    fn king_under_attack(&self) -> Option<Square> {
        self.start.king(if self.task == Task::Defend { GREEN } else { RED })
    }

    fn targets(&self) -> SquareSet {
        self.solution.iter().fold(SquareSet::EMPTY, |all, play| all.with(play.action.target()))
    }
}

/// Chooses at most `count` of the puzzles that were `found`, easiest first.
///
/// Each comes with the seed of its game. No two that are chosen come from one game, and none
/// resembles another or one that is `known`.
pub fn collect(mut found: Vec<(u64, Puzzle)>, count: usize, known: &[Puzzle]) -> Vec<Puzzle> {
    found.retain(|(_, puzzle)| !known.iter().any(|known| known.resembles(puzzle)));
    let mut chosen = Vec::new();
    let mut shares = 0;
    for (task, share) in MIX {
        shares += share;
        let mut uses = ThemeCounts::default();
        while chosen.len() < (count * shares).div_ceil(200) {
            let Some((game, puzzle)) = rarest_theme(&found, task, &uses).cloned() else { break };
            found.retain(|(other_game, other)| *other_game != game && !other.resembles(&puzzle));
            uses[puzzle.theme as usize] += 1;
            chosen.push(puzzle);
        }
    }
    // A small search may have no win in 1 to make up the number with.
    while let Some((game, puzzle)) = found.pop().filter(|_| chosen.len() < count) {
        found.retain(|(other_game, other)| *other_game != game && !other.resembles(&puzzle));
        chosen.push(puzzle);
    }
    chosen.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.start.piece_count()));
    chosen
}

/// Finds a puzzle whose theme has been used least. A theme without the beam counts double.
fn rarest_theme<'a>(
    found: &'a [(u64, Puzzle)],
    task: Task,
    uses: &ThemeCounts,
) -> Option<&'a (u64, Puzzle)> {
    let weight = |theme: Theme| uses[theme as usize] << u8::from(!theme.turns_on_the_beam());
    let with_task = found.iter().filter(|(_, puzzle)| puzzle.task == task);
    with_task.min_by_key(|(_, puzzle)| weight(puzzle.theme))
}

/// Hands out each theme's titles in turn.
#[derive(Default)]
pub struct Titles(ThemeCounts);

impl Titles {
    pub fn next(&mut self, theme: Theme) -> &'static str {
        let (titles, used) = (theme.titles(), &mut self.0[theme as usize]);
        *used += 1;
        titles[(*used - 1) % titles.len()]
    }
}
