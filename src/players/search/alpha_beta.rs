//! The alpha-beta search below the root, one action at a time. `root` calls it for each turn.

use super::chance::SAMPLE_SIZE;
use super::ordering::{ActionSet, MoveOrdering};
use super::score::{WIN, Window, is_decisive};
use super::transposition::{Entry, TranspositionTable};
use super::{Evaluate, Game};
use crate::players::level::{Budget, Lookahead};
use crate::rules::Seat;
use crate::rules::board::Outcome;

const NODES_BETWEEN_POLLS: u64 = 1024;
/// The computer prefers a draw only when it is behind by more than this.
const CONTEMPT: i32 = 400;
/// Futility pruning assumes that one quiet action adds at most this to the evaluation.
const FUTILITY_MARGIN: i32 = 30;
/// Quiet actions after this many get a late move reduction of one turn.
const FULL_DEPTH_MOVES: usize = 4;

/// The search ended early because its budget ran out or its caller asked it to stop.
pub struct Interrupted;

pub type NodeResult = Result<i32, Interrupted>;

/// The parameters of one call of the search.
#[derive(Clone, Copy)]
pub struct Node<'a, G: Game> {
    /// The number of turns left to search, including the one in progress.
    pub turns: u8,
    /// The number of actions played since the root.
    pub ply: i32,
    pub window: Window,
    pub first_action: Option<&'a FirstAction<'a, G>>,
}

/// A turn's first action, which lets the search skip pairs already tried in the other order.
pub struct FirstAction<'a, G: Game> {
    start: &'a G,
    action: G::Action,
    tried_before: &'a ActionSet,
}

impl<G: Game> FirstAction<'_, G> {
    fn already_searched(&self, second: G::Action) -> bool {
        self.tried_before.contains(G::action_index(second))
            && self.start.commute(self.action, second)
    }
}

pub struct Search<'a, G: Game> {
    pub nodes: u64,
    pub budget: Budget,
    pub evaluate: Evaluate<'a, G>,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
    side: Seat,
    /// The keys of the start of each turn in the game and the current line, to detect repetition.
    pub path: Vec<u64>,
    table: TranspositionTable<G::Action>,
    ordering: MoveOrdering<G>,
}

impl<'a, G: Game> Search<'a, G> {
    pub fn new(
        side: Seat,
        path: Vec<u64>,
        budget: Budget,
        evaluate: Evaluate<'a, G>,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let table = TranspositionTable::for_nodes(budget.nodes);
        let ordering = MoveOrdering::new();
        Self { nodes: 0, budget, evaluate, next_poll: 0, stop, side, path, table, ordering }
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
        let draw = if seat == self.side { -CONTEMPT } else { CONTEMPT };
        match game.outcome() {
            Some(Outcome::Win(winner)) => Some(if winner == seat { WIN - ply } else { ply - WIN }),
            Some(Outcome::Draw) => Some(draw),
            None => (repeatable && self.path.contains(&game.key())).then_some(draw),
        }
    }

    /// Searches `next`, a child of `game`, and returns its score for the side to move in `game`.
    pub fn recurse(&mut self, game: &G, next: &G, node: Node<G>) -> NodeResult {
        self.count_node()?;
        let turns = node.turns - u8::from(next.starts_turn());
        let ply = node.ply + 1;
        let repeatable = next.starts_turn() && (turns > 0 || ply <= 2);
        if let Some(score) = self.terminal_score(next, game.mover(), ply, repeatable) {
            return Ok(score);
        }
        let (sign, window) =
            if next.mover() == game.mover() { (1, node.window) } else { (-1, -node.window) };
        let score = if turns == 0 {
            self.quiescence(next, self.quiescence_depth(), ply, window)
        } else if next.starts_turn() {
            self.path.push(next.key());
            let score = self.search(next, Node { turns, ply, window, first_action: None });
            self.path.pop();
            score
        } else {
            self.search(next, Node { turns, ply, window, ..node })
        };
        Ok(sign * score?)
    }

    const fn quiescence_depth(&self) -> u8 {
        match self.budget.lookahead {
            Lookahead::OwnTurn => 0,
            Lookahead::Reply => 1,
            Lookahead::Full => 4,
        }
    }

    fn search(&mut self, game: &G, node: Node<G>) -> NodeResult {
        let Node { turns, ply, window, .. } = node;
        let entry = self.table.probe(game.key());
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(turns, ply, window)) {
            return Ok(score);
        }
        let hash_move = entry.and_then(|entry| entry.best);
        let (score, best) = match self.try_pruning(game, node)? {
            Some(score) => (score, None),
            None => self.try_actions(game, node, hash_move)?,
        };
        self.table.store(Entry::new(game.key(), turns, ply, window, score, best.or(hash_move)));
        Ok(score)
    }

    /// Tries futility and null-move pruning, and returns a score if no more search is needed.
    fn try_pruning(&mut self, game: &G, node: Node<G>) -> Result<Option<i32>, Interrupted> {
        let Node { turns, ply, window, .. } = node;
        if !window.is_null() || is_decisive(window.alpha) {
            return Ok(None);
        }
        let eval = (self.evaluate)(game);
        let ceiling = eval + FUTILITY_MARGIN * (1 + i32::from(game.starts_turn()));
        if turns == 1 && ceiling <= window.alpha {
            // A tactic that beats alpha still has to be searched properly, with the reply to it.
            let score = self.quiescence(game, self.quiescence_depth(), ply, window)?;
            return Ok((score <= window.alpha).then_some(score.max(ceiling)));
        }
        if game.starts_turn() && eval >= window.beta {
            // A null move is sound here: a side can nearly always pass by undoing its first action.
            let reduced =
                Node { turns: (turns - 1).max(1), ply: ply + 1, window, first_action: None };
            let score = self.recurse(game, &game.after_null_move(), reduced)?;
            return Ok((score >= window.beta && !is_decisive(score)).then_some(score));
        }
        Ok(None)
    }

    fn try_actions(
        &mut self,
        game: &G,
        node: Node<G>,
        hash_move: Option<G::Action>,
    ) -> Result<(i32, Option<G::Action>), Interrupted> {
        let Node { turns, ply, window, first_action } = node;
        let tactics = self.tactics(game);
        if let Some(win) = self.win_score(&tactics, ply) {
            return Ok((win, None));
        }
        let mut skipped = false;
        let actions = self.ordering.ordered(game, hash_move, &tactics, ply, |action| {
            let covered = first_action.is_some_and(|first| first.already_searched(action));
            skipped |= covered;
            !covered
        });
        // The pairs that were skipped are known to be no better than alpha.
        let mut best_score = if skipped { window.alpha } else { ply - WIN };
        let mut best = None;
        let mut tried = ActionSet::default();
        for (index, ranked) in actions.into_iter().enumerate() {
            let action = ranked.action;
            let window = window.raise_alpha(best_score);
            let score = if game.is_chance(action) {
                self.chance_score(game, action, SAMPLE_SIZE, Node { window, ..node })?
            } else {
                let first = FirstAction { start: game, action, tried_before: &tried };
                let node = Node { turns, ply, window, first_action: Some(&first) };
                let class = MoveClass::of(index, index >= FULL_DEPTH_MOVES && ranked.is_quiet());
                self.pv_search(game, &game.after(action), node, class)?
            };
            tried.insert(G::action_index(action));
            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(action);
            }
            if score >= window.beta {
                break;
            }
        }
        if let Some(action) = best {
            self.ordering.record_best(game, action, turns, ply);
        }
        Ok((best_score, best))
    }

    /// Does principal variation search: reduced and null-window searches come before a full one.
    pub fn pv_search(&mut self, game: &G, next: &G, node: Node<G>, class: MoveClass) -> NodeResult {
        let window = node.window;
        let null_window = Node { window: Window::null(window.alpha), ..node };
        if class == MoveClass::Late && node.turns > 2 {
            let score = self.recurse(game, next, Node { turns: node.turns - 1, ..null_window })?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if class != MoveClass::First && !window.is_null() {
            let score = self.recurse(game, next, null_window)?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.recurse(game, next, node)
    }
}

/// A move's place in the ordering, which decides how cheaply it is searched at first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveClass {
    First,
    Early,
    Late,
}

impl MoveClass {
    pub const fn of(index: usize, late: bool) -> Self {
        match index {
            0 => Self::First,
            _ if late => Self::Late,
            _ => Self::Early,
        }
    }
}
