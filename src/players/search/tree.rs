//! Alpha-beta below the root, an action at a time.

use super::Game;
use super::chance::SAMPLE;
use super::order::{Experience, SlotSet};
use super::score::{WIN, Window, is_decisive};
use super::table::{Entry, Table};
use crate::players::level::{Budget, Sight};
use crate::rules::Seat;
use crate::rules::board::Outcome;

const NODES_BETWEEN_POLLS: u64 = 1024;
/// How much worse than level the computer must stand before it welcomes a draw.
const CONTEMPT: i32 = 400;
/// The most that one quiet action is expected to add to the evaluation.
const QUIET_GAIN: i32 = 30;
/// Quiet actions after this many are searched a turn less deep, unless they surprise.
const FRONT_RUNNERS: usize = 4;

/// The budget is spent, or the caller has asked for a stop.
pub struct Interrupted;

pub type Searched = Result<i32, Interrupted>;

/// Where a node lies between the root and the leaves.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// Turns still to search, the one in progress included.
    pub turns: u8,
    /// Actions since the root.
    pub ply: i32,
}

/// The first half of a turn, by which its second half can skip pairs seen in the other order.
pub struct FirstHalf<'a, G: Game> {
    start: &'a G,
    action: G::Action,
    tried_before: &'a SlotSet,
}

impl<G: Game> FirstHalf<'_, G> {
    fn has_covered(&self, second: G::Action) -> bool {
        self.tried_before.contains(G::slot(second)) && self.start.commute(self.action, second)
    }
}

pub struct Search<'a, G: Game> {
    pub nodes: u64,
    pub budget: Budget,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
    side: Seat,
    /// The keys of the turns' starts, from the game so far and on down the current line.
    pub line: Vec<u64>,
    table: Table<G::Action>,
    experience: Experience<G>,
}

impl<'a, G: Game> Search<'a, G> {
    pub fn new(side: Seat, line: Vec<u64>, budget: Budget, stop: &'a dyn Fn() -> bool) -> Self {
        let (table, experience) = (Table::for_nodes(budget.nodes), Experience::new());
        Self { nodes: 0, budget, next_poll: 0, stop, side, line, table, experience }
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

    /// The score for `seat`, if the game ends here. A first repetition counts as the draw.
    pub fn ending(&self, game: &G, seat: Seat, ply: i32, repeatable: bool) -> Option<i32> {
        let draw = if seat == self.side { -CONTEMPT } else { CONTEMPT };
        match game.outcome() {
            Some(Outcome::Win(winner)) => Some(if winner == seat { WIN - ply } else { ply - WIN }),
            Some(Outcome::Draw) => Some(draw),
            None => (repeatable && self.line.contains(&game.key())).then_some(draw),
        }
    }

    /// What `next` is worth to the mover of `game`, which lies at `horizon`.
    pub fn descend(
        &mut self,
        game: &G,
        next: &G,
        horizon: Horizon,
        window: Window,
        first_half: Option<&FirstHalf<G>>,
    ) -> Searched {
        self.count_node()?;
        let (turns, ply) = (horizon.turns - u8::from(next.starts_turn()), horizon.ply + 1);
        let repeatable = next.starts_turn() && (turns > 0 || ply <= 2);
        if let Some(score) = self.ending(next, game.mover(), ply, repeatable) {
            return Ok(score);
        }
        let (sign, window) = if next.mover() == game.mover() { (1, window) } else { (-1, -window) };
        let score = if turns == 0 {
            self.quiesce(next, self.exchanges(), ply, window)
        } else if next.starts_turn() {
            self.line.push(next.key());
            let score = self.search(next, Horizon { turns, ply }, window, None);
            self.line.pop();
            score
        } else {
            self.search(next, Horizon { turns, ply }, window, first_half)
        };
        Ok(sign * score?)
    }

    const fn exchanges(&self) -> u8 {
        match self.budget.sight {
            Sight::OwnTurn => 0,
            Sight::Reply => 1,
            Sight::Full => 4,
        }
    }

    fn search(
        &mut self,
        game: &G,
        horizon: Horizon,
        window: Window,
        first_half: Option<&FirstHalf<G>>,
    ) -> Searched {
        let Horizon { turns, ply } = horizon;
        let entry = self.table.get(game.key());
        if let Some(score) = entry.and_then(|entry| entry.settles(turns, ply, window)) {
            return Ok(score);
        }
        let remembered = entry.and_then(|entry| entry.best);
        let (score, best) = match self.shortcut(game, horizon, window)? {
            Some(score) => (score, None),
            None => self.try_actions(game, horizon, window, remembered, first_half)?,
        };
        self.table.put(Entry::new(game.key(), turns, ply, window, score, best.or(remembered)));
        Ok(score)
    }

    /// A score for a position so good, or so bad, that its quiet actions need not be tried.
    fn shortcut(
        &mut self,
        game: &G,
        horizon: Horizon,
        window: Window,
    ) -> Result<Option<i32>, Interrupted> {
        if !window.is_narrow() || is_decisive(window.alpha) {
            return Ok(None);
        }
        let standing = game.evaluate();
        let hope = standing + QUIET_GAIN * (1 + i32::from(game.starts_turn()));
        if horizon.turns == 1 && hope <= window.alpha {
            // A strike that promises enough still has to be searched with the reply to it.
            let score = self.quiesce(game, self.exchanges(), horizon.ply, window)?;
            return Ok((score <= window.alpha).then_some(score.max(hope)));
        }
        if game.starts_turn() && standing >= window.beta {
            // Passing is nearly always possible, by undoing the first action.
            let reduced = Horizon { turns: (horizon.turns - 1).max(1), ply: horizon.ply + 1 };
            let score = self.descend(game, &game.passed(), reduced, window, None)?;
            return Ok((score >= window.beta && !is_decisive(score)).then_some(score));
        }
        Ok(None)
    }

    fn try_actions(
        &mut self,
        game: &G,
        horizon: Horizon,
        window: Window,
        remembered: Option<G::Action>,
        first_half: Option<&FirstHalf<G>>,
    ) -> Result<(i32, Option<G::Action>), Interrupted> {
        let strikes = self.strikes(game);
        if let Some(win) = self.winning(&strikes, horizon.ply) {
            return Ok((win, None));
        }
        let mut skipped = false;
        let actions = self.experience.ordered(game, remembered, &strikes, horizon.ply, |action| {
            let covered = first_half.is_some_and(|half| half.has_covered(action));
            skipped |= covered;
            !covered
        });
        // The pairs that were skipped are known to be no better than alpha.
        let mut best_score = if skipped { window.alpha } else { horizon.ply - WIN };
        let (mut best, mut tried) = (None, SlotSet::default());
        for (index, ranked) in actions.into_iter().enumerate() {
            let (action, window) = (ranked.action, window.raised(best_score));
            let score = if game.is_gamble(action) {
                self.gamble(game, action, SAMPLE, horizon, window.alpha)?
            } else {
                let half = FirstHalf { start: game, action, tried_before: &tried };
                let next = game.after(action);
                let late = index >= FRONT_RUNNERS && ranked.is_quiet();
                self.scout(game, &next, horizon, window, Prospect::of(index, late), Some(&half))?
            };
            tried.insert(G::slot(action));
            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(action);
            }
            if score >= window.beta {
                break;
            }
        }
        if let Some(action) = best {
            self.experience.reward(game, action, horizon.turns, horizon.ply);
        }
        Ok((best_score, best))
    }

    /// `descend`, after cheaper searches have failed to show that `next` is no improvement.
    pub fn scout(
        &mut self,
        game: &G,
        next: &G,
        horizon: Horizon,
        window: Window,
        prospect: Prospect,
        first_half: Option<&FirstHalf<G>>,
    ) -> Searched {
        let narrow = Window::above(window.alpha);
        if prospect == Prospect::Outsider && horizon.turns > 2 {
            let reduced = Horizon { turns: horizon.turns - 1, ..horizon };
            let score = self.descend(game, next, reduced, narrow, first_half)?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if prospect != Prospect::Favourite && !window.is_narrow() {
            let score = self.descend(game, next, horizon, narrow, first_half)?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.descend(game, next, horizon, window, first_half)
    }
}

/// How likely a choice is to be the best, going by its place in the order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Favourite,
    Contender,
    Outsider,
}

impl Prospect {
    pub const fn of(index: usize, late: bool) -> Self {
        match index {
            0 => Self::Favourite,
            _ if late => Self::Outsider,
            _ => Self::Contender,
        }
    }
}
