//! The small neural network that evaluates the laser games' positions. Their players call it
//! through an [`Evaluator`], and `prism-st train` makes its weights.
//!
//! Each side has an *accumulator*, which is the sum of the weights of the inputs that describe its
//! king's surroundings. The output is a weighted sum of the two. All of it is in integers, so the
//! computer plays the same on every platform. `docs/computer.md` has the details.

mod evaluator;
mod inputs;
#[cfg(test)]
mod tests;
pub mod training;

pub use evaluator::Evaluator;
use inputs::InputTable;
pub use inputs::{Symmetry, Terms};

use super::search::Game;
use super::{Budget, SearchResult, Searchable};
use crate::rules::Seat;
use crate::rules::laser::LaserPosition;

/// The number of neurons in each side's accumulator.
const NEURONS: usize = 32;
/// A neuron is fully active at this value.
const FULL_ACTIVATION: i16 = 128;
/// With output weights up to this, the output's sum cannot overflow.
const MAX_OUTPUT_WEIGHT: i16 = 2_000;

type Accumulator = [i16; NEURONS];

/// A game whose evaluation is learned.
pub trait Learnable<const SIZE: u8>: LaserPosition<SIZE> + Searchable {
    /// The position together with what its search keeps up to date.
    type Board: Game + for<'a> From<&'a Self> + AsRef<Self>;

    /// The ways of turning and reflecting the board that leave the rules as they are.
    const SYMMETRIES: &[Symmetry];
    /// How much of the network's output goes into the evaluation, beside material and heuristics.
    const NETWORK_PERCENT: i32;

    /// Describes the dangers to `seat` that are hard to see from where each piece stands.
    fn describe(board: &Self::Board, seat: Seat, terms: &mut Terms);

    /// Does the same as `Searchable::search`, with other weights than the built-in ones.
    fn search_with(
        &self,
        network: &Network,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Self::Action>>;
}

pub struct Network {
    inputs: InputTable,
    /// What each input adds to an accumulator. Every weight fits in a byte.
    input_weights: Vec<Accumulator>,
    /// The weights of the mover's neurons, and then those of the opponent's.
    output_weights: [Accumulator; 2],
    output_bias: i16,
}

impl Network {
    /// Returns a network that has learned nothing, so that the evaluation is material alone.
    pub fn blank<P: Learnable<SIZE>, const SIZE: u8>() -> Self {
        let inputs = InputTable::new::<P::Kind, SIZE>();
        let input_weights = vec![[0; NEURONS]; inputs.count()];
        Self { inputs, input_weights, output_weights: [[0; NEURONS]; 2], output_bias: 0 }
    }

    /// Reads what `to_bytes` wrote, or returns `None` if it is not a network for this game.
    pub fn from_bytes<P: Learnable<SIZE>, const SIZE: u8>(bytes: &[u8]) -> Option<Self> {
        let mut network = Self::blank::<P, SIZE>();
        let (inputs, outputs) = bytes.split_at_checked(NEURONS * network.inputs.count())?;
        for (weight, byte) in network.input_weights.as_flattened_mut().iter_mut().zip(inputs) {
            *weight = byte.cast_signed().into();
        }
        let ([outputs @ .., bias], []) = outputs.as_chunks() else { return None };
        let outputs = Vec::from_iter(outputs.iter().map(|&word| i16::from_le_bytes(word)));
        let is_in_range = |weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(weight);
        let (&[own, other], []) = outputs.as_chunks() else { return None };
        network.output_weights = [own, other];
        network.output_bias = i16::from_le_bytes(*bias);
        outputs.iter().all(is_in_range).then_some(network)
    }

    /// Writes a byte for each input weight, and then the output weights and the bias, each as two
    /// bytes with the low one first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let inputs = self.input_weights.as_flattened().iter().map(|&weight| weight as u8);
        let outputs = self.output_weights.as_flattened().iter().chain([&self.output_bias]);
        inputs.chain(outputs.flat_map(|weight| weight.to_le_bytes())).collect()
    }

    #[inline(always)]
    fn add(&self, accumulator: &mut Accumulator, input: usize) {
        for (sum, &weight) in accumulator.iter_mut().zip(&self.input_weights[input]) {
            *sum = sum.wrapping_add(weight);
        }
    }

    #[inline(always)]
    fn subtract(&self, accumulator: &mut Accumulator, input: usize) {
        for (sum, &weight) in accumulator.iter_mut().zip(&self.input_weights[input]) {
            *sum = sum.wrapping_sub(weight);
        }
    }

    /// The mover's accumulator comes first. Each neuron is clipped and then squared.
    #[inline]
    fn output(&self, accumulators: &[Accumulator; 2]) -> i32 {
        let neurons = accumulators.as_flattened().iter().zip(self.output_weights.as_flattened());
        let products = neurons.map(|(&sum, &weight)| {
            let clipped = sum.clamp(0, FULL_ACTIVATION);
            i32::from(clipped.wrapping_mul(clipped)).wrapping_mul(weight.into())
        });
        products.fold(0, i32::wrapping_add) / i32::from(FULL_ACTIVATION).pow(2)
            + i32::from(self.output_bias)
    }
}
