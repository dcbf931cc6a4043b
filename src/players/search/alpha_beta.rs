//! The alpha-beta search below the root, one turn at a time. `root` calls it for each of its turns.
//!
//! The search is selective. The further down the list a turn is, the less deeply it is searched,
//! unless it proves to be the best so far.

use arrayvec::ArrayVec;

use super::chance::SAMPLE_SIZE;
use super::evaluation_cache::EvaluationCache;
use super::history::History;
use super::quiescence::Tactic;
use super::score::{WIN, Window, is_decisive};
use super::transposition::{Entry, TranspositionTable};
use super::turns::{Selection, Turn};
use super::{Evaluate, Game};
use crate::players::level::{Budget, Lookahead};
use crate::rules::Seat;
use crate::rules::board::Outcome;

/// Depth is counted in fractions of a turn, and this is a whole one.
pub const ONE_TURN: i32 = 8;
const NODES_BETWEEN_POLLS: u64 = 256;
/// Reverse futility pruning is used only with this much depth left, or less.
const REVERSE_FUTILITY_DEPTH: i32 = 3 * ONE_TURN;
/// If every turn of the usual breadth loses, the turns are listed again with this breadth.
const DEFENSIVE_BREADTH: usize = 100;
/// The score of a position in which every listed turn loses, but not every turn was listed. It is
/// below every evaluation, and yet is not reported as a forced loss.
const LIKELY_LOSS: i32 = -24_000;
/// Killer moves are kept for this many turns from the root.
const KILLER_TURNS: usize = 16;

/// The search ended early because its budget ran out or its caller asked it to stop.
pub struct Interrupted;

pub type NodeResult = Result<i32, Interrupted>;

/// The parameters of one call of the search.
#[derive(Clone, Copy)]
pub struct Node {
    /// The depth that is left, including the turn in progress.
    pub depth: i32,
    /// The number of actions played since the root.
    pub ply: i32,
    pub window: Window,
}

pub struct Search<'a, G: Game> {
    pub nodes: u64,
    pub budget: Budget,
    pub history: History<G>,
    evaluate: Evaluate<'a, G>,
    evaluations: EvaluationCache,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
    side: Seat,
    /// The keys of the positions in the game and the current line, to detect repetition.
    path: Vec<u64>,
    table: TranspositionTable<Turn<G::Action>>,
    /// The last two turns to prove best at each distance from the root.
    killers: [[Option<Turn<G::Action>>; 2]; KILLER_TURNS],
}

/// The best that has been found in a position so far.
struct BestTurn<A> {
    score: i32,
    /// This is `None` until some turn has beaten alpha.
    turn: Option<Turn<A>>,
}

impl<A> BestTurn<A> {
    /// Takes in a turn's score, and returns whether it is good enough to end the search here.
    fn update(&mut self, turn: Turn<A>, score: i32, window: Window) -> bool {
        if score > self.score.max(window.alpha) {
            self.turn = Some(turn);
        }
        self.score = self.score.max(score);
        score >= window.beta
    }
}

/// How much less deeply a turn is searched for its `rank` in the list, which counts from 0.
pub const fn reduction<G: Game>(rank: usize) -> i32 {
    // The logarithm is 8 for the sixteenth turn. Squaring first makes its steps finer.
    (rank as u64 + 1).pow(2).ilog2() as i32 * G::TUNING.late_reduction / 8
}

impl<'a, G: Game> Search<'a, G> {
    pub fn new(
        side: Seat,
        path: Vec<u64>,
        budget: Budget,
        evaluate: Evaluate<'a, G>,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        // Most nodes go to listing turns, and are never stored.
        let table = TranspositionTable::for_nodes(budget.nodes / 4);
        let killers = [[None; 2]; KILLER_TURNS];
        let history = History::new();
        Self {
            nodes: 0,
            budget,
            evaluate,
            evaluations: EvaluationCache::for_nodes(budget.nodes),
            history,
            next_poll: 0,
            stop,
            side,
            path,
            table,
            killers,
        }
    }

    pub fn evaluate(&mut self, game: &G) -> i32 {
        self.evaluations.get_or_insert_with(game.key(), || (self.evaluate)(game))
    }

    pub fn count_node(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.budget.nodes || (self.stop)() {
                return Err(Interrupted);
            }
            self.next_poll = self.budget.nodes.min(self.nodes + NODES_BETWEEN_POLLS);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Returns the score for `seat` if the game ends here. The first repetition counts as a draw.
    pub fn terminal_score(&self, game: &G, seat: Seat, ply: i32, repeatable: bool) -> Option<i32> {
        let draw = if seat == self.side { -G::TUNING.contempt } else { G::TUNING.contempt };
        match game.outcome() {
            Some(Outcome::Win(winner)) => Some(if winner == seat { WIN - ply } else { ply - WIN }),
            Some(Outcome::Draw) => Some(draw),
            None => (repeatable && self.path.contains(&game.key())).then_some(draw),
        }
    }

    /// Searches `next`, a child of `game`, and returns its score for the side to move in `game`.
    pub fn recurse(&mut self, game: &G, next: &G, node: Node) -> NodeResult {
        self.count_node()?;
        let depth = if next.starts_turn() { node.depth - ONE_TURN } else { node.depth.max(1) };
        let ply = node.ply + 1;
        let repeatable = next.starts_turn() && (depth > 0 || ply <= 2);
        if let Some(score) = self.terminal_score(next, game.mover(), ply, repeatable) {
            return Ok(score);
        }
        let (sign, window) =
            if next.mover() == game.mover() { (1, node.window) } else { (-1, -node.window) };
        if depth <= 0 {
            return Ok(sign * self.quiescence(next, self.quiescence_depth(), ply, window)?);
        }
        self.path.push(next.key());
        let score = self.search(next, Node { depth, ply, window });
        self.path.pop();
        Ok(sign * score?)
    }

    const fn quiescence_depth(&self) -> u8 {
        match self.budget.lookahead {
            Lookahead::OwnTurn => 0,
            Lookahead::Reply => 1,
            Lookahead::Full => G::TUNING.quiescence_depth,
        }
    }

    fn search(&mut self, game: &G, node: Node) -> NodeResult {
        let Node { ply, window, .. } = node;
        let depth = node.depth as u8;
        let entry = self.table.probe(game.key());
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, ply, window)) {
            return Ok(score);
        }
        let hash_move = entry.and_then(|entry| entry.best);
        let BestTurn { score, turn } = match self.try_pruning(game, node)? {
            Some(score) => BestTurn { score, turn: None },
            None => self.try_turns(game, node, hash_move)?,
        };
        if let Some(turn) = turn {
            self.history.reward(turn.first, node.depth);
        }
        let killers = self.killers_at(ply);
        if turn.is_some() && killers[0] != turn {
            *killers = [turn, killers[0]];
        }
        self.table.store(Entry::new(game.key(), depth, ply, window, score, turn.or(hash_move)));
        Ok(score)
    }

    fn killers_at(&mut self, ply: i32) -> &mut [Option<Turn<G::Action>>; 2] {
        &mut self.killers[(ply / G::ACTIONS_A_TURN) as usize % KILLER_TURNS]
    }

    /// Tries futility and null-move pruning, and returns a score if no more search is needed.
    fn try_pruning(&mut self, game: &G, node: Node) -> Result<Option<i32>, Interrupted> {
        let Node { depth, ply, window } = node;
        if !window.is_null() || is_decisive(window.alpha) {
            return Ok(None);
        }
        let eval = self.evaluate(game);
        let ceiling = eval + G::TUNING.futility_margin * (1 + i32::from(game.starts_turn()));
        if depth <= ONE_TURN && ceiling <= window.alpha {
            // A tactic that beats alpha still has to be searched properly, with the reply to it.
            let score = self.quiescence(game, self.quiescence_depth(), ply, window)?;
            return Ok((score <= window.alpha).then_some(score.max(ceiling)));
        }
        if let Some(margin) = G::TUNING.reverse_futility_margin
            && depth <= REVERSE_FUTILITY_DEPTH
            && eval - margin * depth / ONE_TURN >= window.beta
        {
            return Ok(Some(eval));
        }
        if game.starts_turn() && eval >= window.beta {
            // A null move is sound here: a side can nearly always pass by undoing its first action.
            let reduced =
                Node { depth: depth - G::TUNING.null_move_reduction, ply: ply + 1, window };
            let score = self.recurse(game, &game.after_null_move(), reduced)?;
            return Ok((score >= window.beta && !is_decisive(score)).then_some(score));
        }
        Ok(None)
    }

    /// Listing turns is costly, so the turns that are known to be likely are tried first.
    fn try_turns(
        &mut self,
        game: &G,
        node: Node,
        hash_move: Option<Turn<G::Action>>,
    ) -> Result<BestTurn<G::Action>, Interrupted> {
        let Node { depth, ply, window } = node;
        let tactics = self.tactics(game);
        if let Some(score) = self.win_score(&tactics, ply) {
            return Ok(BestTurn { score, turn: None });
        }
        let mut best = BestTurn { score: ply - WIN, turn: None };
        let [killer, older_killer] = *self.killers_at(ply);
        let mut tried = ArrayVec::<_, 4>::new();
        let likely = [hash_move, tactics.first().map(Tactic::turn), killer, older_killer];
        for turn in likely.into_iter().flatten() {
            if !tried.contains(&turn) && turn.fits(game) {
                let raised = Node { window: window.raise_alpha(best.score), ..node };
                let score = self.search_turn(game, turn, raised, tried.len().min(1), 0)?;
                if best.update(turn, score, window) {
                    return Ok(best);
                }
                tried.push(turn);
            }
        }
        for breadth in [G::TUNING.least_breadth + depth as usize, DEFENSIVE_BREADTH, usize::MAX] {
            // A loss in the very next turn is cheap to prove. A later one is not.
            if breadth == usize::MAX && best.score > ply + 2 * G::ACTIONS_A_TURN - WIN {
                best.score = LIKELY_LOSS + ply;
                break;
            }
            let selection = Selection { breadth, node_limit: u64::MAX, root_bias: None };
            let listed = self.list_turns(game, &tactics, &selection).into_iter();
            let untried = listed.filter(|listed| !tried.contains(&listed.turn));
            for (listed, rank) in untried.zip(tried.len().min(1)..) {
                let raised = Node { window: window.raise_alpha(best.score), ..node };
                // If only quiescence search follows a turn, the opponent can settle for its score.
                let is_futile =
                    depth - reduction::<G>(rank) <= ONE_TURN && listed.score <= raised.window.alpha;
                let score = match is_futile && !is_decisive(listed.score) {
                    true => listed.score,
                    false => self.search_turn(game, listed.turn, raised, rank, SAMPLE_SIZE)?,
                };
                if !is_futile && score <= raised.window.alpha {
                    self.history.penalise(listed.turn.first, depth);
                }
                if best.update(listed.turn, score, window) {
                    return Ok(best);
                }
            }
            if best.score > LIKELY_LOSS + ply {
                break;
            }
        }
        Ok(best)
    }

    /// Scores a turn that has some `rank`. A chance action is tried with up to `outcomes` outcomes.
    pub fn search_turn(
        &mut self,
        game: &G,
        turn: Turn<G::Action>,
        node: Node,
        rank: usize,
        outcomes: usize,
    ) -> NodeResult {
        let (before, last, node) = match turn.second {
            Some(second) => (game.after(turn.first), second, Node { ply: node.ply + 1, ..node }),
            None => (*game, turn.first, node),
        };
        let reduced = (node.depth - reduction::<G>(rank)).max(ONE_TURN).min(node.depth);
        if before.is_chance(last) {
            return self.chance_score(&before, last, outcomes, Node { depth: reduced, ..node });
        }
        // This is principal variation search. Each turn but the first has to beat alpha in a null
        // window, at every depth from the reduced one up, before it gets a full search.
        let next = before.after(last);
        let window = Window::null(node.window.alpha);
        let depths = (reduced..node.depth).step_by(ONE_TURN as usize).chain([node.depth]);
        for depth in depths.filter(|_| rank > 0) {
            let score = self.recurse(&before, &next, Node { depth, window, ..node })?;
            if score <= window.alpha || (depth == node.depth && score >= node.window.beta) {
                return Ok(score);
            }
        }
        self.recurse(&before, &next, node)
    }
}
