//! Iterative deepening with aspiration windows. The chess player and `prism-st uci` call it.

use cozy_chess::Board;

use super::alpha_beta::{Node, Search};
use super::mate::MateSolver;
use super::tables::SearchTables;
use crate::players::level::Lookahead;
use crate::players::search::{NodeResult, TranspositionTable, Window, is_decisive};
use crate::players::{Budget, WIN};
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Position, board_after, repetition_key};

const MAX_DEPTH: u8 = 100;
/// The aspiration window starts this far on each side of the previous iteration's score.
const ASPIRATION_DELTA: i32 = 14;
/// Mates in up to this many moves are sought exhaustively first, with a share of the nodes.
const SHORT_MATE: u8 = 3;
const MATE_SEARCH_DIVISOR: u64 = 16;

pub struct Limits {
    pub budget: Budget,
    pub seed: u64,
    pub depth: u8,
    /// The longest mate, in moves, to look for exhaustively before the main search.
    pub mate: u8,
    pub mate_nodes: u64,
    /// If any of these moves is legal, the search chooses only among them.
    pub search_moves: Vec<Move>,
}

impl Limits {
    pub fn from_budget(budget: Budget) -> Self {
        let (depth, mate_nodes) = match budget.lookahead {
            Lookahead::Full => (MAX_DEPTH, budget.nodes / MATE_SEARCH_DIVISOR),
            Lookahead::OwnTurn | Lookahead::Reply => (1, 0),
        };
        Self { budget, seed: 0, depth, mate: SHORT_MATE, mate_nodes, search_moves: Vec::new() }
    }

    /// Returns limits without noise. `expected_nodes` decides how much the mate search may spend.
    pub fn full_strength(expected_nodes: u64, max_nodes: u64) -> Self {
        Self {
            budget: Budget { noise: 0, ..Budget::nodes(max_nodes) },
            ..Self::from_budget(Budget::nodes(expected_nodes))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchInfo {
    /// The principal variation: the best move and the play expected after it. It is never empty.
    pub line: Vec<Move>,
    pub score: i32,
    /// The depth of the search, in plies.
    pub depth: u8,
    pub nodes: u64,
}

impl SearchInfo {
    /// Returns the number of moves to a forced mate, negative if the side to move will be mated.
    pub fn mate(&self) -> Option<i32> {
        is_decisive(self.score).then(|| self.score.signum() * (WIN - self.score.abs() + 1) / 2)
    }
}

/// A chess engine, which keeps its tables from one search to the next.
pub struct Engine {
    tables: SearchTables,
}

impl Engine {
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { tables: SearchTables::new(TranspositionTable::with_bytes(bytes)) }
    }

    /// Leaves are stored too, so the table is larger than a laser game's for as many nodes.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        Self { tables: SearchTables::new(TranspositionTable::for_nodes(nodes.saturating_mul(16))) }
    }

    /// Finds the best move, if any is legal. `on_iteration` returns whether to search deeper.
    pub fn search(
        &mut self,
        position: &Position,
        history: &[Position],
        limits: &Limits,
        stop: &dyn Fn() -> bool,
        mut on_iteration: impl FnMut(&SearchInfo) -> bool,
    ) -> Option<SearchInfo> {
        let board = position.board();
        let generated = |moves: &[Move]| -> Vec<_> {
            moves.iter().filter_map(|one| one.to_cozy(board)).collect()
        };
        let search_moves = generated(&limits.search_moves);
        let mut solver = MateSolver::new(position.options(), limits.mate_nodes, stop);
        if search_moves.is_empty()
            && let Some(mate) = shortest_mate(&mut solver, board, limits.mate)
        {
            on_iteration(&mate);
            return Some(mate);
        }

        let mut search = Search::new(&mut self.tables, limits, position.options(), stop);
        search.nodes = solver.nodes;
        search.root_moves =
            if search_moves.is_empty() { generated(&position.moves()) } else { search_moves };
        let reversible = history.len().saturating_sub(board.halfmove_clock().into());
        search.path = history[reversible..].iter().map(|at| repetition_key(at.board())).collect();
        let line = vec![Move::from_cozy(board, *search.root_moves.first()?)];
        let mut info = SearchInfo { line, score: search.evaluate(board), depth: 0, nodes: 0 };
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            let Ok(score) = search.aspiration_search(board, depth, info.score) else { break };
            let line = search.principal_variation(board, depth);
            info = SearchInfo { line, score, depth, nodes: search.nodes };
            // Once the depth is twice that of a mate, a shorter mate is unlikely to turn up.
            if !on_iteration(&info) || 2 * (WIN - score.abs()) + 4 <= depth.into() {
                break;
            }
        }
        let line = Some(search.principal_variation(board, info.depth.max(1)))
            .filter(|line| !line.is_empty());
        Some(SearchInfo { line: line.unwrap_or(info.line), nodes: search.nodes, ..info })
    }
}

fn shortest_mate(solver: &mut MateSolver, board: &Board, max_moves: u8) -> Option<SearchInfo> {
    for moves in 1..=max_moves.min(MAX_DEPTH / 2) {
        if let Some(key) = solver.find_mate(board, moves).ok()? {
            let line = vec![Move::from_cozy(board, key)];
            let depth = 2 * moves - 1;
            let score = WIN - i32::from(depth);
            return Some(SearchInfo { line, score, depth, nodes: solver.nodes });
        }
    }
    None
}

impl Search<'_> {
    /// Searches within a window around the `expected` score, and widens it until the score fits.
    fn aspiration_search(&mut self, board: &Board, depth: u8, expected: i32) -> NodeResult {
        let mut delta = if depth < 4 { 2 * WIN } else { ASPIRATION_DELTA + expected.abs() / 32 };
        let mut window = Window { alpha: expected - delta, beta: expected + delta };
        loop {
            let score = self.search(board, Node::root(depth.into()), window)?;
            delta += delta / 2;
            if score <= window.alpha {
                window.alpha = score - delta;
            } else if score >= window.beta {
                window.beta = score + delta;
            } else {
                return Ok(score);
            }
        }
    }

    /// Returns the best move, followed by the replies stored in the transposition table.
    fn principal_variation(&self, board: &Board, length: u8) -> Vec<Move> {
        let mut board = board.clone();
        let mut next = self.best_move;
        let mut seen = self.path.clone();
        let line = std::iter::from_fn(|| {
            let mv = next.filter(|&mv| board.is_legal(mv))?;
            let written = Move::from_cozy(&board, mv);
            seen.push(repetition_key(&board));
            board = board_after(&board, mv);
            let key = Some(repetition_key(&board)).filter(|key| !seen.contains(key));
            next = key.and_then(|key| self.tables.table.probe(key)?.best);
            Some(written)
        });
        line.take(length.into()).collect()
    }
}
