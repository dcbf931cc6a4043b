//! Evaluates one position after another for a search, updating the accumulators incrementally.
//!
//! It remembers the last board that it saw with each king on each square. The boards of a search
//! differ in a few squares, so only a few inputs have to be added and subtracted.

use super::{Accumulator, InputTable, Learnable, NEURONS, Network, Terms};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser::{Grid, Square};

/// Evaluations are clamped to this, so that no lopsided position is mistaken for a win.
const MAX_EVAL: i32 = 20_000;

/// A board, and the sum of its pieces' inputs.
type SummedGrid<K, const SIZE: u8> = (Grid<K, SIZE>, Accumulator);

pub struct Evaluator<'a, P: Learnable<SIZE>, const SIZE: u8> {
    network: &'a Network,
    /// There is one for each side and each square of its king.
    last_seen: [Vec<Option<SummedGrid<P::Kind, SIZE>>>; 2],
}

impl<'a, P: Learnable<SIZE>, const SIZE: u8> Evaluator<'a, P, SIZE> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, last_seen: [(); 2].map(|()| vec![None; Square::<SIZE>::COUNT]) }
    }

    /// Returns the score for the side to move, where 100 is an ordinary piece.
    pub fn evaluate(&mut self, board: &P::Board) -> i32 {
        let mover = board.mover();
        let (own, own_score) = self.describe_side(board, mover);
        let (other, other_score) = self.describe_side(board, !mover);
        let learned = self.network.output(&[own, other]) * P::NETWORK_PERCENT / 100;
        (board.material_lead() + own_score - other_score + learned).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Returns a side's accumulator and its heuristic score.
    #[inline]
    fn describe_side(&mut self, board: &P::Board, seat: Seat) -> (Accumulator, i32) {
        let network = self.network;
        let grid: &Grid<P::Kind, SIZE> = board.as_ref();
        let Some(king) = grid.king(seat) else { return ([0; NEURONS], 0) };
        let (seen, stored) = self.last_seen[seat][king.index()].get_or_insert_with(|| {
            (Grid::EMPTY, network.input_weights[InputTable::of_king(seat, king)])
        });
        let mut sum = *stored;
        for square in grid.differences(seen).iter() {
            let input = |piece| network.inputs.of_piece(seat, king, square, piece);
            if let Some(removed) = seen.piece_at(square) {
                network.subtract(&mut sum, input(removed));
            }
            if let Some(added) = grid.piece_at(square) {
                network.add(&mut sum, input(added));
            }
        }
        *seen = *grid;
        *stored = sum;
        // Listing the terms first lets the compiler keep the sum in registers while it adds them.
        let mut terms = Terms::default();
        P::describe(board, seat, &mut terms);
        for input in terms.inputs() {
            network.add(&mut sum, input);
        }
        (sum, terms.heuristic_score)
    }
}
