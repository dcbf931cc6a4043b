//! Alpha-beta, made deep by looking less hard at the moves that promise little.

use arrayvec::ArrayVec;
use cozy_chess::{Board, Move, Piece};

use super::memory::{Arrival, Context, Memory};
use super::order::{Picker, is_quiet};
use super::{Limits, evaluation, exchange, mate};
use crate::players::WIN;
use crate::players::level::Sight;
use crate::players::search::{Entry, Interrupted, Searched, Window, is_decisive, scramble};
use crate::rules::chess::{Options, is_insufficient_material, repetition_key};

pub const DEEPEST_PLY: usize = 120;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Keeps the evaluation of any board well clear of the scores that mean a mate.
const RICHEST: i32 = 20_000;
/// For each ply of depth, the lead that a reply is not expected to undo.
const SAFE_LEAD: i32 = 70;
/// For each ply of depth, and once more, the most that a quiet move is expected to gain.
const QUIET_GAIN: i32 = 90;
/// The merit that earns a move one ply of depth.
const MERIT_PER_PLY: i32 = 9_000;

/// What is known of the position at one ply of the current line.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The evaluation, unless in check.
    standing: Option<i32>,
    /// The move being searched, unless it is a pass.
    played: Option<Arrival>,
    /// The latest quiet move to cause a cut-off at this ply.
    killer: Option<Move>,
}

/// A place in the tree.
#[derive(Clone, Copy)]
pub struct Node {
    depth: i32,
    ply: usize,
    /// Whether some move here is expected to cause a cut-off.
    should_cut: bool,
    /// A move to leave out, to learn whether any other comes near it.
    without: Option<Move>,
}

impl Node {
    pub const fn root(depth: i32) -> Self {
        Self { depth, ply: 0, should_cut: false, without: None }
    }

    const fn child(self, depth: i32, should_cut: bool) -> Self {
        Self { depth, ply: self.ply + 1, should_cut, without: None }
    }
}

pub struct Search<'a> {
    pub memory: &'a mut Memory,
    limits: &'a Limits,
    options: Options,
    stop: &'a dyn Fn() -> bool,
    pub nodes: u64,
    next_poll: u64,
    /// The keys of the positions before this one, from the game and on down the current line.
    pub line: Vec<u64>,
    frames: [Frame; DEEPEST_PLY + 2],
    /// The moves that may be chosen.
    pub choices: Vec<Move>,
    /// The best of them so far, even if the pass that found it is interrupted.
    pub favourite: Option<Move>,
}

#[inline]
pub fn after(board: &Board, played: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(played);
    next
}

impl<'a> Search<'a> {
    pub fn new(
        memory: &'a mut Memory,
        limits: &'a Limits,
        options: Options,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            memory,
            limits,
            options,
            stop,
            nodes: 0,
            next_poll: limits.budget.nodes.min(NODES_BETWEEN_POLLS),
            line: Vec::new(),
            frames: [Frame::default(); DEEPEST_PLY + 2],
            choices: Vec::new(),
            favourite: None,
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

    /// The evaluation, with what the search has learnt and what the level's whim adds.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let whim = i32::from(self.limits.budget.whim);
        let chance = (scramble(self.limits.seed ^ board.hash()) >> 48) as i32;
        // An advantage fades as the fifty moves run out, which is what urges progress.
        let fading = 200 - i32::from(board.halfmove_clock());
        let score = evaluation::evaluate(board) * fading / 200 + self.memory.correction(board);
        (score + ((chance * whim) >> 16) - whim / 2).clamp(-RICHEST, RICHEST)
    }

    /// A first repetition counts as the draw.
    pub fn is_drawn(&self, board: &Board, key: u64) -> bool {
        let clock = board.halfmove_clock();
        if self.options.draws_at(clock) {
            return board.generate_moves(|_| true);
        }
        let mut reversible = self.line.iter().rev().take(clock.into()).skip(3).step_by(2);
        reversible.any(|&earlier| earlier == key)
            || board.occupied().len() <= 4 && is_insufficient_material(board, self.options)
    }

    pub fn search(&mut self, board: &Board, mut node: Node, window: Window) -> Searched {
        let Node { ply, without, .. } = node;
        if node.depth <= 0 || ply >= DEEPEST_PLY {
            return match self.limits.budget.sight {
                Sight::OwnTurn => self.count_node().map(|()| self.evaluate(board)),
                Sight::Reply | Sight::Full => self.quiesce(board, ply, window),
            };
        }
        self.count_node()?;
        let key = repetition_key(board);
        if ply > 0 && self.is_drawn(board, key) {
            return Ok(0);
        }
        // Nothing here can beat a mate that is known nearer to the root.
        let mated = ply as i32 - WIN;
        if ply > 0 && (mated >= window.beta || -mated - 1 <= window.alpha) {
            return Ok(if mated >= window.beta { mated } else { -mated - 1 });
        }
        let entry = self.memory.table.get(key).filter(|_| without.is_none());
        let may_prune = window.is_narrow() && ply > 0;
        let settled = entry.and_then(|entry| entry.settles(node.depth as u8, ply as i32, window));
        if let Some(score) = settled.filter(|_| may_prune) {
            return Ok(score);
        }

        if without.is_none() {
            self.frames[ply].standing = board.checkers().is_empty().then(|| self.evaluate(board));
            self.frames[ply + 1].killer = None;
            if may_prune && let Some(score) = self.shortcut(board, node, window, entry)? {
                return Ok(score);
            }
        }
        let remembered = entry.and_then(|entry| entry.best);
        // With no move remembered, the order will be poor, and the position mattered little so far.
        node.depth -= i32::from(node.depth >= 4 && remembered.is_none() && without.is_none());
        let (score, best) = self.try_moves(board, node, window, entry)?;
        if without.is_none() {
            self.learn_error(board, node, window, score, best);
            let entry =
                Entry::new(key, node.depth as u8, ply as i32, window, score, best.or(remembered));
            self.memory.table.put(entry);
        }
        Ok(score)
    }

    /// What the position after a move is worth to the side that made it.
    fn descend(&mut self, board: &Board, next: &Board, node: Node, window: Window) -> Searched {
        self.line.push(repetition_key(board));
        let score = self.search(next, node, -window);
        self.line.pop();
        Ok(-score?)
    }

    /// Whether the mover stands better than on its last turn.
    fn is_improving(&self, ply: usize) -> bool {
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].standing);
        self.frames[ply].standing.is_some_and(|now| earlier.is_none_or(|then| now > then))
    }

    fn context(&self, ply: usize) -> Context {
        [1, 2].map(|back| self.frames[ply.checked_sub(back)?].played)
    }

    /// A score for a position so good that its moves need not be tried.
    fn shortcut(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Option<Entry<Move>>,
    ) -> Result<Option<i32>, Interrupted> {
        let Node { depth, ply, .. } = node;
        let Some(standing) = self.frames[ply].standing.filter(|_| !is_decisive(window.beta)) else {
            return Ok(None);
        };
        let searched =
            entry.and_then(|entry| entry.settles(0, ply as i32, Window::above(standing)));
        let standing = searched.filter(|&score| !is_decisive(score)).unwrap_or(standing);
        let lead = standing - window.beta;
        if lead < 0 {
            return Ok(mate::is_at_hand(board).then_some(WIN - ply as i32 - 1));
        }
        // No lead is safe under a threat of mate, which is what most sacrifices are made for.
        let Some(passed) = board.null_move().filter(|passed| !mate::is_at_hand(passed)) else {
            return Ok(None);
        };
        if depth <= 8 && lead >= SAFE_LEAD * (depth - i32::from(self.is_improving(ply))) {
            return Ok(Some(standing.midpoint(window.beta)));
        }
        // If even a pass holds, some move will, unless only pawns are left to make it.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if depth < 3 || pieces.len() == 1 || self.context(ply)[0].is_none() {
            return Ok(None);
        }
        self.frames[ply].played = None;
        let reduced = node.child(depth - 4 - depth / 4 - (lead / 200).min(3), !node.should_cut);
        let score = self.descend(board, &passed, reduced, window)?;
        Ok((score >= window.beta).then_some(if is_decisive(score) { window.beta } else { score }))
    }

    fn try_moves(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Option<Entry<Move>>,
    ) -> Result<(i32, Option<Move>), Interrupted> {
        let Node { depth, ply, without, .. } = node;
        let remembered = if ply == 0 { self.favourite } else { entry.and_then(|entry| entry.best) };
        let mut picker = Picker::new(remembered, self.frames[ply].killer, self.context(ply));
        let (mut best_score, mut best) = (Window::FULL.alpha, None);
        let (mut count, mut failures) = (0, ArrayVec::<Move, 32>::new());
        let patience = (3 + depth * depth) / (2 - i32::from(self.is_improving(ply)));
        while let Some(played) = picker.next(board, self.memory) {
            if without == Some(played) || ply == 0 && !self.choices.contains(&played) {
                continue;
            }
            count += 1;
            let window = window.raised(best_score);
            let (next, arrival) = (after(board, played), Arrival::of(board, played));
            let merit = is_quiet(board, played).then(|| {
                self.memory.quiet_merit(board.side_to_move(), played, arrival, self.context(ply))
            });
            let trial = Trial { played, gives_check: !next.checkers().is_empty(), count, merit };
            if ply > 0 && (best_score > 0 || !is_decisive(best_score)) {
                if count > patience {
                    picker.skip_quiet_moves();
                }
                if !trial.gives_check && self.is_futile(board, node, window, &trial) {
                    continue;
                }
            }
            let extension = match entry.filter(|_| ply > 0 && remembered == Some(played)) {
                Some(entry) => match self.singularity(board, node, window, entry)? {
                    Singularity::Extend(plies) => plies,
                    Singularity::ManyCut(score) => return Ok((score, None)),
                },
                None => 0,
            };
            let extension = if extension == 0 { i32::from(trial.gives_check) } else { extension };
            let extension = if self.limits.budget.sight == Sight::Full { extension } else { 0 };
            self.frames[ply].played = Some(arrival);
            let score = self.scout(
                board,
                &next,
                Node { depth: depth + extension, ..node },
                window,
                &trial,
            )?;

            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(played);
                self.favourite = if ply == 0 { best } else { self.favourite };
            }
            if score >= window.beta {
                self.learn_cut_off(board, node, played, &failures);
                break;
            }
            // Only the first failures are worth a lesson.
            let _ = failures.try_push(played);
        }
        let is_lost = self.options.stalemate_wins || !board.checkers().is_empty();
        Ok(match count {
            0 if without.is_some() => (window.alpha, None),
            0 => (if is_lost { ply as i32 - WIN } else { 0 }, None),
            _ => (best_score, best),
        })
    }

    /// Whether a move so near to the horizon is too poor to be searched at all.
    fn is_futile(&self, board: &Board, node: Node, window: Window, trial: &Trial) -> bool {
        let Some(merit) = trial.merit else {
            return node.depth <= 8 && !exchange::pays(board, trial.played, -100 * node.depth);
        };
        let depth =
            (node.depth - reduction(node.depth, trial.count) + merit / MERIT_PER_PLY).max(0);
        let hope = self.frames[node.ply].standing.map(|now| now + QUIET_GAIN * (depth + 1));
        let falls_short =
            hope.is_some_and(|hope| hope <= window.alpha) || merit < -4_000 * node.depth;
        depth <= 7 && (falls_short || !exchange::pays(board, trial.played, -25 * depth * depth))
    }

    /// Asks whether the remembered move is the only good one, by searching the others.
    fn singularity(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        entry: Entry<Move>,
    ) -> Result<Singularity, Interrupted> {
        let floor = (node.depth >= 6).then(|| entry.floor(node.depth as u8 - 3, node.ply as i32));
        let Some(floor) = floor.flatten().filter(|&score| !is_decisive(score)) else {
            return Ok(Singularity::Extend(0));
        };
        let rivalry = floor - 2 * node.depth;
        let others = Node { depth: (node.depth - 1) / 2, without: entry.best, ..node };
        let score = self.search(board, others, Window::above(rivalry - 1))?;
        Ok(match score {
            _ if score < rivalry => Singularity::Extend(1),
            _ if rivalry >= window.beta => Singularity::ManyCut(rivalry),
            _ => Singularity::Extend(-i32::from(floor >= window.beta)),
        })
    }

    /// `descend`, after cheaper searches have failed to show that `next` is no improvement.
    fn scout(
        &mut self,
        board: &Board,
        next: &Board,
        node: Node,
        window: Window,
        trial: &Trial,
    ) -> Searched {
        let (depth, narrow) = (node.depth - 1, Window::above(window.alpha));
        let is_late = trial.count > 1 + i32::from(node.ply == 0) && depth >= 2;
        if is_late && let plies @ 1.. = self.reduction(node, window, trial).min(depth - 1) {
            let score = self.descend(board, next, node.child(depth - plies, true), narrow)?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if trial.count > 1 || window.is_narrow() {
            let score = self.descend(board, next, node.child(depth, !node.should_cut), narrow)?;
            if score <= window.alpha || window.is_narrow() {
                return Ok(score);
            }
        }
        self.descend(board, next, node.child(depth, false), window)
    }

    /// Captures and checks get their full depth.
    fn reduction(&self, node: Node, window: Window, trial: &Trial) -> i32 {
        let Some(merit) = trial.merit.filter(|_| !trial.gives_check) else { return 0 };
        reduction(node.depth, trial.count) - merit / MERIT_PER_PLY
            + i32::from(node.should_cut)
            + i32::from(!self.is_improving(node.ply))
            - i32::from(!window.is_narrow())
    }

    fn learn_cut_off(&mut self, board: &Board, node: Node, best: Move, failures: &[Move]) {
        let (bonus, context) = ((250 * node.depth - 150).min(2_000), self.context(node.ply));
        let best_is_quiet = is_quiet(board, best);
        if best_is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        for (played, bonus) in
            failures.iter().map(|&failed| (failed, -bonus)).chain([(best, bonus)])
        {
            if !is_quiet(board, played) {
                self.memory.reward_capture(board, played, bonus);
            } else if best_is_quiet {
                self.memory.reward_quiet(board, played, context, bonus);
            }
        }
    }

    /// Notes how far the evaluation was out, where the score shows that and no capture caused it.
    fn learn_error(
        &mut self,
        board: &Board,
        node: Node,
        window: Window,
        score: i32,
        best: Option<Move>,
    ) {
        let Some(standing) = self.frames[node.ply].standing else { return };
        let is_shown = if score > standing { score > window.alpha } else { score < window.beta };
        if is_shown && !is_decisive(score) && best.is_none_or(|best| is_quiet(board, best)) {
            self.memory.correct(board, node.depth, score - standing);
        }
    }
}

/// A move about to be searched.
struct Trial {
    played: Move,
    gives_check: bool,
    /// Its place in the order, from 1.
    count: i32,
    /// Only a quiet move has one.
    merit: Option<i32>,
}

enum Singularity {
    /// By so many plies, which may be none or fewer.
    Extend(i32),
    /// Another move causes a cut-off as well, with this score.
    ManyCut(i32),
}

/// How many plies less a late move is searched. It grows with the logarithms of both.
fn reduction(depth: i32, count: i32) -> i32 {
    // In quarters of a doubling, and in integers so that every machine plays alike.
    let log = |number: i32| number.clamp(1, 63).pow(4).ilog2() as i32;
    (60 + log(depth) * log(count)) / 72
}
