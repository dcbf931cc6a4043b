//! Tests of the network's inputs, its incremental evaluation, its file and its training.

use proptest::prelude::*;
use rand::SeedableRng;

use super::training::{Plan, Training};
use super::*;
use crate::players::Baseline;
use crate::rules::{GameRng, laser_chess, lazerchess};
use crate::testing::seeded;

const LASER_CHESS: &[u8] = include_bytes!("../../../assets/networks/laser-chess.bin");
const LAZERCHESS: &[u8] = include_bytes!("../../../assets/networks/lazerchess.bin");

fn read<P: Learnable<SIZE>, const SIZE: u8>(bytes: &[u8]) -> Option<Vec<u8>> {
    Network::from_bytes::<P, SIZE>(bytes).map(|network| network.to_bytes())
}

#[test]
fn the_built_in_weights_are_read_whole_and_fit_in_256_kilobytes() {
    assert!(read::<laser_chess::Position, 9>(LASER_CHESS).unwrap() == LASER_CHESS);
    assert!(read::<lazerchess::Position, 8>(LAZERCHESS).unwrap() == LAZERCHESS);
    assert!(LASER_CHESS.len() + LAZERCHESS.len() <= 256_000);
}

#[test]
fn weights_of_the_wrong_length_or_too_great_for_the_output_are_refused() {
    let longer = [LASER_CHESS, &[0, 0]].concat();
    for bytes in [&[], &LASER_CHESS[1..], &longer, LAZERCHESS, &vec![0x7f; LASER_CHESS.len()]] {
        assert!(read::<laser_chess::Position, 9>(bytes).is_none());
    }
}

#[test]
fn every_symmetry_permutes_the_inputs() {
    let table = InputTable::new::<laser_chess::Kind, 9>();
    for symmetry in Symmetry::ALL {
        let mut inputs = table.under::<laser_chess::Kind, 9>(symmetry);
        inputs.sort();
        assert!(inputs.into_iter().eq(0..table.count()));
    }
}

/// Follows a random game with one evaluator, and compares it with a new one at every position.
fn updates_agree_with_a_fresh_start<P: Learnable<SIZE>, const SIZE: u8>(mut at: P, weights: &[u8]) {
    let network = Network::from_bytes::<P, SIZE>(weights).unwrap();
    let mut evaluator = Evaluator::<P, SIZE>::new(&network);
    let rng = &mut GameRng::seed_from_u64(1);
    for _ in 0..60 {
        let board = P::Board::from(&at);
        let expected = Evaluator::<P, SIZE>::new(&network).evaluate(&board);
        assert_eq!(evaluator.evaluate(&board), expected, "{at}");
        let Some(action) = Baseline::Random.choose(&at, rng) else { return };
        assert!(at.play(at.roll(action, rng)).is_ok());
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn incremental_updates_are_exact_in_laser_chess(at in laser_chess::tests::any_position()) {
        updates_agree_with_a_fresh_start(at, LASER_CHESS);
    }

    #[test]
    fn incremental_updates_are_exact_in_lazerchess(at in lazerchess::tests::any_position(40)) {
        updates_agree_with_a_fresh_start(at, LAZERCHESS);
    }
}

#[test]
fn both_sides_see_the_start_of_laser_chess_alike() {
    let network = Network::from_bytes::<laser_chess::Position, 9>(LASER_CHESS).unwrap();
    let mut evaluator = Evaluator::<laser_chess::Position, 9>::new(&network);
    let board = (&laser_chess::tests::position(laser_chess::tests::START)).into();
    let for_green = evaluator.evaluate(&board);
    assert_eq!(evaluator.evaluate(&board.after_null_move()), for_green);
}

#[test]
fn training_is_repeatable_and_learns_that_a_hunted_king_is_lost() {
    let start = laser_chess::tests::placed("a1:K i9:k f7:Bn g6:Bn h6:Bn f8:Bn");
    let blank = Network::blank::<laser_chess::Position, 9>;
    let trained = || {
        let mut training = Training::new(start, blank(), 1);
        let plan = Plan {
            games: 4,
            nodes: 300,
            noise: 4,
            turns: 30,
            window: 500,
            passes: 600,
            learning_rate: 0.1,
        };
        assert!(training.run_generation(plan).draws < 4);
        training.network
    };
    let score = |network: &Network| {
        Evaluator::<laser_chess::Position, 9>::new(network).evaluate(&(&start).into())
    };
    let network = trained();
    // The heuristics add the same to both, and only a share of the network's output counts.
    let learned =
        (score(&network) - score(&blank())) * 100 / laser_chess::Position::NETWORK_PERCENT;
    assert!(learned > 100, "{learned}");
    assert!(network.to_bytes() == trained().to_bytes());
}
