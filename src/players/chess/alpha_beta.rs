//! The chess alpha-beta search, with its pruning, reductions and extensions. `engine` calls it.

use arrayvec::ArrayVec;
use cozy_chess::{Board, Move, Piece};

use super::move_picker::{MovePicker, is_quiet};
use super::tables::{PieceTo, RecentMoves, SearchTables};
use super::{Limits, evaluation, exchange, mate};
use crate::players::WIN;
use crate::players::level::Lookahead;
use crate::players::search::{Entry, Interrupted, NodeResult, Window, is_decisive, splitmix64};
use crate::rules::chess::{Options, board_after, is_insufficient_material, repetition_key};

pub const MAX_PLY: usize = 120;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Evaluations are clamped to this, so that no lopsided position is mistaken for a mate.
const MAX_EVAL: i32 = 20_000;
/// A lead over beta of this much for each ply of depth is assumed to survive any reply.
const BETA_MARGIN: i32 = 70;
/// A quiet move is assumed to gain at most this much for each ply of depth, plus one.
const FUTILITY_MARGIN: i32 = 90;
/// This much history score takes one ply off a move's reduction.
const HISTORY_PER_PLY: i32 = 9_000;

/// The search's state for one ply of the current line.
#[derive(Clone, Copy, Default)]
struct StackEntry {
    /// The static evaluation, or `None` when in check.
    eval: Option<i32>,
    /// The move being searched, or `None` for a null move.
    piece_to: Option<PieceTo>,
    /// The latest quiet move to cause a cut-off at this ply.
    killer: Option<Move>,
}

/// The parameters of one call of the search.
#[derive(Clone, Copy)]
pub struct Node {
    depth: i32,
    ply: usize,
    /// This is true if some move here is expected to cause a beta cut-off.
    cut_node: bool,
    /// A move to leave out, so that a singular extension can test whether any other comes near it.
    excluded: Option<Move>,
}

impl Node {
    pub const fn root(depth: i32) -> Self {
        Self { depth, ply: 0, cut_node: false, excluded: None }
    }

    const fn child(self, depth: i32, cut_node: bool) -> Self {
        Self { depth, ply: self.ply + 1, cut_node, excluded: None }
    }
}

pub struct Search<'a> {
    pub tables: &'a mut SearchTables,
    limits: &'a Limits,
    options: Options,
    stop: &'a dyn Fn() -> bool,
    pub nodes: u64,
    next_poll: u64,
    /// The keys of the earlier positions in the game and the current line, to detect repetition.
    pub path: Vec<u64>,
    stack: [StackEntry; MAX_PLY + 2],
    /// The moves that the search may choose at the root.
    pub root_moves: Vec<Move>,
    /// The best root move so far, which is valid even if its iteration is interrupted.
    pub best_move: Option<Move>,
}

impl<'a> Search<'a> {
    pub fn new(
        tables: &'a mut SearchTables,
        limits: &'a Limits,
        options: Options,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            tables,
            limits,
            options,
            stop,
            nodes: 0,
            next_poll: limits.budget.nodes.min(NODES_BETWEEN_POLLS),
            path: Vec::new(),
            stack: [StackEntry::default(); MAX_PLY + 2],
            root_moves: Vec::new(),
            best_move: None,
        }
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.limits.budget.nodes || (self.stop)() {
                return Err(Interrupted);
            }
            self.next_poll = self.limits.budget.nodes.min(self.nodes + NODES_BETWEEN_POLLS);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Returns the static evaluation, adjusted by the correction history and the level's noise.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let noise = i32::from(self.limits.budget.noise);
        let random = (splitmix64(self.limits.seed ^ board.hash()) >> 48) as i32;
        // An advantage fades as the fifty-move limit nears, which pushes the leader to progress.
        let scale = 200 - i32::from(board.halfmove_clock());
        let score = evaluation::evaluate(board) * scale / 200 + self.tables.correction(board);
        (score + ((random * noise) >> 16) - noise / 2).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Returns whether the position is a draw. The first repetition already counts as one.
    pub fn is_drawn(&self, board: &Board, key: u64) -> bool {
        let clock = board.halfmove_clock();
        if self.options.draws_at(clock) {
            return board.generate_moves(|_| true);
        }
        let mut reversible = self.path.iter().rev().take(clock.into()).skip(3).step_by(2);
        reversible.any(|&earlier| earlier == key)
            || board.occupied().len() <= 4 && is_insufficient_material(board, self.options)
    }

    pub fn search(&mut self, board: &Board, mut node: Node, window: Window) -> NodeResult {
        let Node { ply, excluded, .. } = node;
        if node.depth <= 0 || ply >= MAX_PLY {
            return match self.limits.budget.lookahead {
                Lookahead::OwnTurn => self.count_node().map(|()| self.evaluate(board)),
                Lookahead::Reply | Lookahead::Full => self.quiescence(board, ply, window),
            };
        }
        self.count_node()?;
        let key = repetition_key(board);
        if ply > 0 && self.is_drawn(board, key) {
            return Ok(0);
        }
        // Mate distance pruning: nothing here can beat a mate already found nearer to the root.
        let mated = ply as i32 - WIN;
        if ply > 0 && (mated >= window.beta || -mated - 1 <= window.alpha) {
            return Ok(if mated >= window.beta { mated } else { -mated - 1 });
        }
        let entry = self.tables.table.probe(key).filter(|_| excluded.is_none());
        let may_prune = window.is_null() && ply > 0;
        let cutoff =
            entry.and_then(|entry| entry.cutoff_score(node.depth as u8, ply as i32, window));
        if let Some(score) = cutoff.filter(|_| may_prune) {
            return Ok(score);
        }

        if excluded.is_none() {
            self.stack[ply].eval = board.checkers().is_empty().then(|| self.evaluate(board));
            self.stack[ply + 1].killer = None;
            if may_prune && let Some(score) = self.try_pruning(board, node, window, entry)? {
                return Ok(score);
            }
        }
        let hash_move = entry.and_then(|entry| entry.best);
        // Reduce a node without a hash move: its ordering is poor, and it has mattered little.
        node.depth -= i32::from(node.depth >= 4 && hash_move.is_none() && excluded.is_none());
        let (score, best) = self.try_moves(board, node, window, entry)?;
        if excluded.is_none() {
            self.update_correction(board, node, window, score, best);
            let entry =
                Entry::new(key, node.depth as u8, ply as i32, window, score, best.or(hash_move));
            self.tables.table.store(entry);
        }
        Ok(score)
    }

    /// Searches `next`, a child of `board`, and returns its score for the side that moved.
    fn recurse(&mut self, board: &Board, next: &Board, node: Node, window: Window) -> NodeResult {
        self.path.push(repetition_key(board));
        let score = self.search(next, node, -window);
        self.path.pop();
        Ok(-score?)
    }

    /// Returns whether the static evaluation is higher than on this side's previous move.
    fn is_improving(&self, ply: usize) -> bool {
        let earlier = ply.checked_sub(2).and_then(|ply| self.stack[ply].eval);
        self.stack[ply].eval.is_some_and(|now| earlier.is_none_or(|then| now > then))
    }

    fn recent(&self, ply: usize) -> RecentMoves {
        [1, 2].map(|back| self.stack[ply.checked_sub(back)?].piece_to)
    }

    /// Tries a mate in one, reverse futility and null-move pruning, and returns any cut-off score.
    fn try_pruning(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Option<Entry<Move>>,
    ) -> Result<Option<i32>, Interrupted> {
        let Node { depth, ply, .. } = node;
        let Some(eval) = self.stack[ply].eval.filter(|_| !is_decisive(window.beta)) else {
            return Ok(None);
        };
        let searched =
            entry.and_then(|entry| entry.cutoff_score(0, ply as i32, Window::null(eval)));
        let eval = searched.filter(|&score| !is_decisive(score)).unwrap_or(eval);
        let lead = eval - window.beta;
        if lead < 0 {
            return Ok(mate::has_mate_in_one(board).then_some(WIN - ply as i32 - 1));
        }
        // No lead is safe under a threat of mate, which is what most sacrifices are made for.
        let Some(passed) = board.null_move().filter(|passed| !mate::has_mate_in_one(passed)) else {
            return Ok(None);
        };
        if depth <= 8 && lead >= BETA_MARGIN * (depth - i32::from(self.is_improving(ply))) {
            return Ok(Some(eval.midpoint(window.beta)));
        }
        // If a null move holds then so will a real one, except in zugzwang-prone pawn endings.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if depth < 3 || pieces.len() == 1 || self.recent(ply)[0].is_none() {
            return Ok(None);
        }
        self.stack[ply].piece_to = None;
        let reduced = node.child(depth - 4 - depth / 4 - (lead / 200).min(3), !node.cut_node);
        let score = self.recurse(board, &passed, reduced, window)?;
        Ok((score >= window.beta).then_some(if is_decisive(score) { window.beta } else { score }))
    }

    fn try_moves(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Option<Entry<Move>>,
    ) -> Result<(i32, Option<Move>), Interrupted> {
        let Node { depth, ply, excluded, .. } = node;
        let hash_move = if ply == 0 { self.best_move } else { entry.and_then(|entry| entry.best) };
        let mut picker = MovePicker::new(hash_move, self.stack[ply].killer, self.recent(ply));
        let (mut best_score, mut best) = (Window::FULL.alpha, None);
        let mut count = 0;
        let mut tried = ArrayVec::<Move, 32>::new();
        let late_move_limit = (3 + depth * depth) / (2 - i32::from(self.is_improving(ply)));
        while let Some(mv) = picker.next(board, self.tables) {
            if excluded == Some(mv) || ply == 0 && !self.root_moves.contains(&mv) {
                continue;
            }
            count += 1;
            let window = window.raise_alpha(best_score);
            let next = board_after(board, mv);
            let piece_to = PieceTo::of(board, mv);
            let history = is_quiet(board, mv).then(|| {
                self.tables.quiet_history(board.side_to_move(), mv, piece_to, self.recent(ply))
            });
            let info = MoveInfo { mv, gives_check: !next.checkers().is_empty(), count, history };
            if ply > 0 && (best_score > 0 || !is_decisive(best_score)) {
                if count > late_move_limit {
                    picker.skip_quiet_moves();
                }
                if !info.gives_check && self.is_futile(board, node, window, &info) {
                    continue;
                }
            }
            let extension = match entry.filter(|_| ply > 0 && hash_move == Some(mv)) {
                Some(entry) => match self.singular_extension(board, node, window, entry)? {
                    SingularResult::Extend(plies) => plies,
                    SingularResult::MultiCut(score) => return Ok((score, None)),
                },
                None => 0,
            };
            let extension = if extension == 0 { i32::from(info.gives_check) } else { extension };
            let extension =
                if self.limits.budget.lookahead == Lookahead::Full { extension } else { 0 };
            self.stack[ply].piece_to = Some(piece_to);
            let extended = Node { depth: depth + extension, ..node };
            let score = self.pv_search(board, &next, extended, window, &info)?;

            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(mv);
                if ply == 0 {
                    self.best_move = best;
                }
            }
            if score >= window.beta {
                self.update_histories(board, node, mv, &tried);
                break;
            }
            // Only the first moves that fail get a history penalty, so an overflow is ignored.
            let _ = tried.try_push(mv);
        }
        let is_lost = self.options.stalemate_wins || !board.checkers().is_empty();
        Ok(match count {
            0 if excluded.is_some() => (window.alpha, None),
            0 => (if is_lost { ply as i32 - WIN } else { 0 }, None),
            _ => (best_score, best),
        })
    }

    /// Returns whether futility, history or static exchange pruning should skip a move.
    fn is_futile(&self, board: &Board, node: Node, window: Window, info: &MoveInfo) -> bool {
        let Some(history) = info.history else {
            return node.depth <= 8 && !exchange::see_at_least(board, info.mv, -100 * node.depth);
        };
        let depth =
            (node.depth - reduction(node.depth, info.count) + history / HISTORY_PER_PLY).max(0);
        let ceiling = self.stack[node.ply].eval.map(|now| now + FUTILITY_MARGIN * (depth + 1));
        let falls_short =
            ceiling.is_some_and(|ceiling| ceiling <= window.alpha) || history < -4_000 * node.depth;
        depth <= 7 && (falls_short || !exchange::see_at_least(board, info.mv, -25 * depth * depth))
    }

    /// Tests whether the hash move is the only good one, by a shallow search of the others.
    fn singular_extension(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Entry<Move>,
    ) -> Result<SingularResult, Interrupted> {
        let bound =
            (node.depth >= 6).then(|| entry.lower_bound(node.depth as u8 - 3, node.ply as i32));
        let Some(bound) = bound.flatten().filter(|&score| !is_decisive(score)) else {
            return Ok(SingularResult::Extend(0));
        };
        let singular_beta = bound - 2 * node.depth;
        let others = Node { depth: (node.depth - 1) / 2, excluded: entry.best, ..node };
        let score = self.search(board, others, Window::null(singular_beta - 1))?;
        Ok(match score {
            _ if score < singular_beta => SingularResult::Extend(1),
            _ if singular_beta >= window.beta => SingularResult::MultiCut(singular_beta),
            _ => SingularResult::Extend(-i32::from(bound >= window.beta)),
        })
    }

    /// Does principal variation search: reduced and null-window searches come before a full one.
    fn pv_search(
        &mut self,
        board: &Board,
        next: &Board,
        node: Node,
        window: Window,
        info: &MoveInfo,
    ) -> NodeResult {
        let depth = node.depth - 1;
        let null_window = Window::null(window.alpha);
        let is_late = info.count > 1 + i32::from(node.ply == 0) && depth >= 2;
        if is_late && let plies @ 1.. = self.reduction(node, window, info).min(depth - 1) {
            let score = self.recurse(board, next, node.child(depth - plies, true), null_window)?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if info.count > 1 || window.is_null() {
            let score =
                self.recurse(board, next, node.child(depth, !node.cut_node), null_window)?;
            if score <= window.alpha || window.is_null() {
                return Ok(score);
            }
        }
        self.recurse(board, next, node.child(depth, false), window)
    }

    /// Returns the late move reduction in plies. Captures and checks are not reduced.
    fn reduction(&self, node: Node, window: Window, info: &MoveInfo) -> i32 {
        let Some(history) = info.history.filter(|_| !info.gives_check) else { return 0 };
        reduction(node.depth, info.count) - history / HISTORY_PER_PLY
            + i32::from(node.cut_node)
            + i32::from(!self.is_improving(node.ply))
            - i32::from(!window.is_null())
    }

    fn update_histories(&mut self, board: &Board, node: Node, best: Move, tried: &[Move]) {
        let bonus = (250 * node.depth - 150).min(2_000);
        let recent = self.recent(node.ply);
        let best_is_quiet = is_quiet(board, best);
        if best_is_quiet {
            self.stack[node.ply].killer = Some(best);
        }
        for (mv, bonus) in tried.iter().map(|&other| (other, -bonus)).chain([(best, bonus)]) {
            if !is_quiet(board, mv) {
                self.tables.update_capture(board, mv, bonus);
            } else if best_is_quiet {
                self.tables.update_quiet(board, mv, recent, bonus);
            }
        }
    }

    /// Records the evaluation's error, if the score proves one and no capture caused it.
    fn update_correction(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        score: i32,
        best: Option<Move>,
    ) {
        let Some(eval) = self.stack[node.ply].eval else { return };
        let is_proven = if score > eval { score > window.alpha } else { score < window.beta };
        if is_proven && !is_decisive(score) && best.is_none_or(|best| is_quiet(board, best)) {
            self.tables.update_correction(board, node.depth, score - eval);
        }
    }
}

/// A move that is about to be searched, with the facts that pruning and reductions depend on.
struct MoveInfo {
    mv: Move,
    gives_check: bool,
    /// The move's place in the ordering, counting from 1.
    count: i32,
    /// The history score, which only a quiet move has.
    history: Option<i32>,
}

enum SingularResult {
    /// The hash move is extended by this many plies, which may be zero or negative.
    Extend(i32),
    /// Another move causes a cut-off as well, with this score.
    MultiCut(i32),
}

/// Returns the base late move reduction, which grows with the logarithms of both arguments.
fn reduction(depth: i32, count: i32) -> i32 {
    // This is four times the base-2 logarithm, in integers so that every machine plays alike.
    let log = |number: i32| number.clamp(1, 63).pow(4).ilog2() as i32;
    (60 + log(depth) * log(count)) / 72
}
