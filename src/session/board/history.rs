//! The moves that have been played in a board game, for take-backs, draw claims and move lists.

use rpds::ListSync;

use crate::rules::Seat;
use crate::rules::board::BoardPosition;

#[derive(Clone, Debug)]
pub struct Ply<P: BoardPosition> {
    pub before: P,
    /// This is `None` if the turn's time ran out.
    pub played: Option<P::Move>,
    pub tick: u32,
}

/// Copies share their past, so that a snapshot of a long game costs as little as a short one's.
#[derive(Clone, Debug)]
pub struct History<P: BoardPosition> {
    plies: ListSync<Ply<P>>,
    turns: usize,
}

impl<P: BoardPosition> History<P> {
    pub(super) fn new() -> Self {
        Self { plies: ListSync::new_sync(), turns: 0 }
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Ply<P>> {
        self.plies.iter()
    }

    /// How many turns have been started, both sides' together.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The plies of each turn in order, the newest turn first.
    pub fn by_turn(&self) -> impl Iterator<Item = Vec<&Ply<P>>> {
        let mut plies = self.plies.iter();
        std::iter::from_fn(move || {
            let mut turn = vec![plies.next()?];
            while !turn[0].before.starts_turn()
                && let Some(earlier) = plies.next()
            {
                turn.insert(0, earlier);
            }
            Some(turn)
        })
    }

    pub(super) fn push(&mut self, ply: Ply<P>) {
        self.turns += usize::from(ply.before.starts_turn() || self.plies.is_empty());
        self.plies.push_front_mut(ply);
    }

    /// The history before `seat` began its last turn, and the position then.
    pub(super) fn before_turn_of(&self, seat: Seat) -> Option<(Self, P)> {
        let mut earlier = self.clone();
        for turn in self.by_turn() {
            for _ in &turn {
                earlier.plies.drop_first_mut();
            }
            earlier.turns -= 1;
            if turn[0].before.mover() == seat {
                return Some((earlier, turn[0].before.clone()));
            }
        }
        None
    }
}
