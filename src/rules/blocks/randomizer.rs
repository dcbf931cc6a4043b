//! Makes every random choice for `Game`: the sequence of pieces and the starting rubble.

use std::array;

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};

use super::{Block, Coord, Difficulty, Kind, Piece, Pit, Rules, Stones};
use crate::rules::GameRng;

/// Rubble always leaves this many rows free at the top, however shallow the pit is.
const HEADROOM: i8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Randomizer {
    rng: GameRng,
    /// The seed and the number of rolls identify the generator's state in the game's checksum.
    pub seed: u64,
    pub rolls: u64,
    /// The shapes that are left in the bag, in a game that has one.
    pub bag: ArrayVec<Kind, { Kind::COUNT }>,
}

impl Randomizer {
    pub fn new(seed: u64) -> Self {
        Self { rng: GameRng::seed_from_u64(seed), seed, rolls: 0, bag: ArrayVec::new() }
    }

    pub fn piece(&mut self, rules: Rules) -> Piece {
        if rules.stones == Stones::Columns {
            return Piece::Column(array::from_fn(|_| self.kind()));
        }
        let kind = if rules.bag { self.kind_from_bag() } else { self.kind() };
        if rules.wall_kicks { Piece::Standard { kind, turns: 0 } } else { Piece::shape(kind) }
    }

    /// Fills the bottom rows at random, giving each row at least one gap and one block.
    pub fn add_rubble(&mut self, pit: &mut Pit, difficulty: Difficulty) {
        let rows = (HEADROOM..pit.height()).rev().take(difficulty.as_u8().into());
        let width = pit.width().cast_unsigned();
        for row in rows {
            let gap = self.below(width);
            let block = (gap + 1 + self.below(width - 1)) % width;
            for column in 0..width {
                if column == block || column != gap && self.below(2) == 1 {
                    pit.set(Coord::new(column.cast_signed(), row), Some(Block::Rubble));
                }
            }
        }
    }

    fn kind(&mut self) -> Kind {
        Kind::ALL[usize::from(self.below(Kind::COUNT as u8))]
    }

    fn kind_from_bag(&mut self) -> Kind {
        if self.bag.is_empty() {
            self.bag = Kind::ALL.into();
        }
        let index = self.below(self.bag.len() as u8);
        self.bag.remove(index.into())
    }

    /// Returns a number below `bound`. It does its own scaling, because a change in the way that
    /// `rand` scales would break replays.
    fn below(&mut self, bound: u8) -> u8 {
        self.rolls += 1;
        ((u128::from(self.rng.next_u64()) * u128::from(bound)) >> u64::BITS) as u8
    }
}
