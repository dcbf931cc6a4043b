//! Plays quick games between weak players and looks through them for puzzles.

use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::solution::sole_solution;
use super::{Puzzle, Task};
use crate::players::laser_chess::proof;
use crate::players::{Budget, Searchable};
use crate::rules::GameRng;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, LaserPosition};
use crate::rules::laser_chess::{Action, Kind, NEUTRAL, Piece, Position, SIZE, Square};

/// Such a player never overlooks a threat to its king, so its games end with a forced win.
const PLAYER: Budget = Budget::nodes(1_500);
/// A game opens with a number of random turns in this range.
const OPENING_TURNS: Range<u32> = 10..100;
/// The players get this many turns to deal with what the opening has left, before any puzzle.
const SETTLING_TURNS: usize = 2;
/// A game that takes more turns than this is abandoned.
const MAX_GAME_TURNS: usize = 60;
/// At most this many of a game's turns are tried for each task.
const MOST_TURNS: usize = 3;
const LAST_TURNS: usize = 4;
/// How many variations of a turn are tried. A defence costs far less to prove than a win.
const THREAT_VARIATIONS: usize = 50;
const WIN_VARIATIONS: usize = 10;
/// With more actions than this to choose from, a win in 3 takes too long to prove.
const SPARSE_ACTIONS: usize = 30;

/// Plays one game with armies drawn from `start`, and returns the puzzles that it leads to.
///
/// Few positions have only one solution. So wherever a turn has made a threat or allowed a forced
/// win, some other turns that its player could have chosen are tried too.
pub fn mine(start: &Position, seed: u64) -> Vec<Puzzle> {
    let dice = &mut GameRng::seed_from_u64(seed);
    let opening = shuffled(starting_armies(start, dice), dice);
    let starts = self_play(opening, dice).unwrap_or_default();
    let turns = || starts.windows(2).skip(SETTLING_TURNS).rev().map(|pair| (pair[0], pair[1]));
    let mut puzzles = Vec::new();
    let mut try_as = |task, count, (before, after)| {
        puzzles.extend(variations(before, after, count, dice).filter_map(|it| proven(it, task)));
    };
    let wins_in = |turns, position| proof::winning_turn(&position, turns, &|| false).is_some();
    for turn in turns().filter(|(_, after)| after.king_threat().is_some()).take(MOST_TURNS) {
        try_as(Task::Defend, THREAT_VARIATIONS, turn);
    }
    if let Some(turn) = turns().find(|&(_, after)| wins_in(1, after)) {
        try_as(Task::WinIn(1), WIN_VARIATIONS, turn);
    }
    // A crowded board is slow to search, so only the end of its game is looked at.
    let wins_in_2 = turns().enumerate().filter(|&(to_end, (_, after))| {
        (to_end < LAST_TURNS || is_sparse(&after)) && !wins_in(1, after) && wins_in(2, after)
    });
    for (to_end, turn) in wins_in_2.take(MOST_TURNS) {
        try_as(Task::WinIn(2), WIN_VARIATIONS, turn);
        if let Some(earlier) = turns().nth(to_end + 2).filter(|(_, after)| is_sparse(after)) {
            try_as(Task::WinIn(3), 0, earlier);
        }
    }
    puzzles
}

fn is_sparse(position: &Position) -> bool {
    position.actions().len() <= SPARSE_ACTIONS
}

fn proven(start: Position, task: Task) -> Option<Puzzle> {
    Puzzle::classified(start, task, sole_solution(&start, task)?)
}

/// Yields the position that was `played` and the ends of `count` other turns, with green to move.
fn variations(
    before: Position,
    played: Position,
    count: usize,
    dice: &mut GameRng,
) -> impl Iterator<Item = Position> {
    let random_step = |position: Position, dice: &mut GameRng| {
        position.predict(*position.actions().choose(dice)?).filter(|it| it.outcome().is_none())
    };
    let others = (0..count).filter_map(move |_| random_step(random_step(before, dice)?, dice));
    let all = std::iter::once(played).chain(others);
    all.map(|position| if position.mover() == GREEN { position } else { colour_flipped(&position) })
}

/// One game in eight has whole armies. The rest give odds, which leads to sparser endings.
fn starting_armies(start: &Position, dice: &mut GameRng) -> Position {
    let percent = if dice.random_ratio(1, 8) { 100 } else { dice.random_range(5..45) };
    let kept = start.all_pieces().filter(|(_, piece)| {
        matches!(piece.kind(), Kind::King | Kind::Laser) || dice.random_ratio(percent, 100)
    });
    Position::set_up(kept.collect(), GREEN, start.options())
}

/// Opens with random steps and rotations. Players keep their kings at home, so without this most
/// puzzles would be set on the same few squares.
fn shuffled(mut position: Position, dice: &mut GameRng) -> Position {
    for _ in 0..2 * dice.random_range(OPENING_TURNS) {
        let mut quiet = position.actions();
        quiet.retain(|&action| match action {
            Action::Step { to, .. } => to != NEUTRAL && position.piece_at(to).is_none(),
            Action::Rotate { .. } => true,
            Action::Fire { .. } => false,
        });
        let Some(&action) = quiet.choose(dice) else { break };
        position = position.after(action.into());
    }
    position
}

/// Plays a game and returns the start of each turn.
fn self_play(mut position: Position, dice: &mut GameRng) -> Option<Vec<Position>> {
    let mut starts = Vec::new();
    while position.outcome().is_none() && starts.len() < MAX_GAME_TURNS {
        if position.starts_turn() {
            starts.push(position);
        }
        for action in position.search(&starts, PLAYER, dice.random(), &|| false)?.turn {
            position.play(position.roll(action, dice)).ok()?;
        }
    }
    Some(starts)
}

/// Rotates the board by half a turn, swaps the colours and gives green the move.
pub(super) fn colour_flipped(position: &Position) -> Position {
    let turned = position.all_pieces().filter_map(|(square, piece)| {
        let square = Square::new(SIZE - 1 - square.column(), SIZE - 1 - square.row())?;
        let theirs = Piece::new(!piece.owner(), piece.kind());
        // Two rotations are half a turn, or a whole one for a mirror that is the same both ways.
        Some((square, theirs.with_facing(piece.facing()).unwrap_or(theirs).rotated().rotated()))
    });
    Position::set_up(turned.collect(), GREEN, position.options())
}
