//! Searches ever more deeply, until a limit is reached.

use cozy_chess::Board;

use super::mate::Prover;
use super::memory::Memory;
use super::tree::{Node, Search, after};
use crate::players::level::Sight;
use crate::players::search::{Searched, Table, Window, is_decisive};
use crate::players::{Budget, WIN};
use crate::rules::chess::{Move, Position, repetition_key};

const DEEPEST: u8 = 100;
/// How far a pass's score is expected to be from the last one's.
const DRIFT: i32 = 14;
/// Mates in up to this many moves are looked for exhaustively, with this fraction of the nodes.
const SHORT_MATE: u8 = 3;
const PROOF_SHARE: u64 = 16;

pub struct Limits {
    pub budget: Budget,
    pub seed: u64,
    pub depth: u8,
    /// The longest mate, in moves, to look for before anything else, and the nodes to spend on it.
    pub mate: u8,
    pub proof_nodes: u64,
    /// The moves to choose from, if any of them is legal.
    pub only: Vec<Move>,
}

impl Limits {
    pub fn within(budget: Budget) -> Self {
        let depth = if budget.sight == Sight::Full { DEEPEST } else { 1 };
        let proof_nodes = if budget.sight == Sight::Full { budget.nodes / PROOF_SHARE } else { 0 };
        Self { budget, seed: 0, depth, mate: SHORT_MATE, proof_nodes, only: Vec::new() }
    }

    /// The best play that there is, with no part for chance. About `usual` nodes will be searched.
    pub fn flawless(usual: u64, most: u64) -> Self {
        Self {
            budget: Budget { whim: 0, ..Budget::nodes(most) },
            ..Self::within(Budget::nodes(usual))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The best move and the play expected to follow it. Never empty.
    pub line: Vec<Move>,
    pub score: i32,
    /// In half-moves.
    pub depth: u8,
    pub nodes: u64,
}

impl Progress {
    /// The moves to a forced mate, below zero if it is the mover who will be mated.
    pub fn mate(&self) -> Option<i32> {
        is_decisive(self.score).then(|| self.score.signum() * (WIN - self.score.abs() + 1) / 2)
    }
}

/// It remembers what it found in one search for the next.
pub struct Engine {
    memory: Memory,
}

impl Engine {
    pub fn with_table_of(bytes: usize) -> Self {
        Self { memory: Memory::new(Table::of_bytes(bytes)) }
    }

    /// Leaves are stored too, so the table is larger than a laser game's for as many nodes.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        Self { memory: Memory::new(Table::for_nodes(nodes.saturating_mul(16))) }
    }

    /// Finds the best move, if there is a legal one. `go_on` hears the result of each pass.
    pub fn search(
        &mut self,
        position: &Position,
        history: &[Position],
        limits: &Limits,
        stop: &dyn Fn() -> bool,
        mut go_on: impl FnMut(&Progress) -> bool,
    ) -> Option<Progress> {
        let board = position.board();
        let generated = |moves: &[Move]| -> Vec<_> {
            moves.iter().filter_map(|one| one.to_cozy(board)).collect()
        };
        let only = generated(&limits.only);
        let mut prover = Prover::new(position.options(), limits.proof_nodes, stop);
        if only.is_empty()
            && let Some(mate) = shortest_mate(&mut prover, board, limits.mate)
        {
            go_on(&mate);
            return Some(mate);
        }

        let mut search = Search::new(&mut self.memory, limits, position.options(), stop);
        search.nodes = prover.nodes;
        search.choices = if only.is_empty() { generated(&position.moves()) } else { only };
        let reversible = history.len().saturating_sub(board.halfmove_clock().into());
        search.line = history[reversible..].iter().map(|at| repetition_key(at.board())).collect();
        let line = vec![Move::from_cozy(board, *search.choices.first()?)];
        let mut progress = Progress { line, score: search.evaluate(board), depth: 0, nodes: 0 };
        for depth in 1..=limits.depth.clamp(1, DEEPEST) {
            let Ok(score) = search.pass(board, depth, progress.score) else { break };
            progress =
                Progress { line: search.expected(board, depth), score, depth, nodes: search.nodes };
            // Twice the depth of a mate leaves little room for a shorter one to hide in.
            if !go_on(&progress) || 2 * (WIN - score.abs()) + 4 <= depth.into() {
                break;
            }
        }
        let line =
            Some(search.expected(board, progress.depth.max(1))).filter(|line| !line.is_empty());
        Some(Progress { line: line.unwrap_or(progress.line), nodes: search.nodes, ..progress })
    }
}

fn shortest_mate(prover: &mut Prover, board: &Board, longest: u8) -> Option<Progress> {
    for moves in 1..=longest.min(DEEPEST / 2) {
        if let Some(key) = prover.key(board, moves).ok()? {
            let (line, depth) = (vec![Move::from_cozy(board, key)], 2 * moves - 1);
            return Some(Progress {
                line,
                score: WIN - i32::from(depth),
                depth,
                nodes: prover.nodes,
            });
        }
    }
    None
}

impl Search<'_> {
    /// Searches within a window around the `expected` score, and widens it until the score fits.
    fn pass(&mut self, board: &Board, depth: u8, expected: i32) -> Searched {
        let mut drift = if depth < 4 { 2 * WIN } else { DRIFT + expected.abs() / 32 };
        let mut window = Window { alpha: expected - drift, beta: expected + drift };
        loop {
            let score = self.search(board, Node::root(depth.into()), window)?;
            drift += drift / 2;
            if score <= window.alpha {
                window.alpha = score - drift;
            } else if score >= window.beta {
                window.beta = score + drift;
            } else {
                return Ok(score);
            }
        }
    }

    /// The favourite, and the replies that the table remembers.
    fn expected(&self, board: &Board, length: u8) -> Vec<Move> {
        let (mut board, mut next) = (board.clone(), self.favourite);
        let mut seen = self.line.clone();
        let line = std::iter::from_fn(|| {
            let played = next.filter(|&played| board.is_legal(played))?;
            let written = Move::from_cozy(&board, played);
            seen.push(repetition_key(&board));
            board = after(&board, played);
            let key = Some(repetition_key(&board)).filter(|key| !seen.contains(key));
            next = key.and_then(|key| self.memory.table.get(key)?.best);
            Some(written)
        });
        line.take(length.into()).collect()
    }
}
