//! Everything that is left to chance.

use std::array;

use rand::{Rng, SeedableRng};

use super::{Block, Difficulty, Kind, Piece, Pit, Spot, Stones};
use crate::rules::Dice;

/// Rows at the top that rubble leaves free, however shallow the pit.
const HEADROOM: i8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    dice: Dice,
    /// With `rolls`, this names the state of the dice.
    pub seed: u64,
    pub rolls: u64,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::seed_from_u64(seed), seed, rolls: 0 }
    }

    pub fn piece(&mut self, stones: Stones) -> Piece {
        match stones {
            Stones::Shapes => Piece::shape(self.kind()),
            Stones::Columns => Piece::Column(array::from_fn(|_| self.kind())),
        }
    }

    /// Each row gets one sure gap and one sure block. Its other cells are a toss-up.
    pub fn strew(&mut self, pit: &mut Pit, difficulty: Difficulty) {
        let rows = (HEADROOM..pit.height()).rev().take(difficulty.get().into());
        let width = pit.width().cast_unsigned();
        for row in rows {
            let gap = self.below(width);
            let block = (gap + 1 + self.below(width - 1)) % width;
            for column in 0..width {
                if column == block || column != gap && self.below(2) == 1 {
                    pit.set(Spot::new(column.cast_signed(), row), Some(Block::Rubble));
                }
            }
        }
    }

    fn kind(&mut self) -> Kind {
        Kind::ALL[usize::from(self.below(Kind::COUNT as u8))]
    }

    /// Scales one roll to the range. Replays depend on how, and `rand` may change its own way.
    fn below(&mut self, bound: u8) -> u8 {
        self.rolls += 1;
        ((u128::from(self.dice.next_u64()) * u128::from(bound)) >> u64::BITS) as u8
    }
}
