//! Tests that every board game's notation loses nothing, since background searches and the
//! `engine` and `match` commands pass positions and actions as text.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::board::BoardPosition;
use super::{GameRng, chess, laser_chess, lazerchess};

const GAMES: u64 = 8;
const MAX_ACTIONS: usize = 200;

/// Plays random games, with some forfeited turns, and reads back everything that occurs in them.
fn check_round_trips<P: BoardPosition>(start: &str, options: P::Options) {
    for seed in 0..GAMES {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut position = P::parse(start, options).unwrap();
        for _ in 0..MAX_ACTIONS {
            let actions = position.actions();
            for &action in &actions {
                assert_eq!(action.to_string().parse::<P::Move>().unwrap(), action.into());
                assert_eq!(P::action_of(action.into()), action);
            }
            let Some(&action) = actions.choose(rng) else { break };
            if rng.random_ratio(1, 16) {
                position.forfeit_turn();
            } else {
                let played = position.roll(action, rng);
                assert_eq!(played.to_string().parse::<P::Move>().unwrap(), played);
                position.play(played).unwrap();
            }
            let text = position.exact_notation();
            assert_eq!(P::parse(&text, options).expect(&text), position, "{text}");
        }
    }
}

#[test]
fn laser_chess_survives_its_notation() {
    for options in [Default::default(), laser_chess::tests::OPTIONS_1987] {
        check_round_trips::<laser_chess::Position>(laser_chess::tests::START, options);
    }
}

#[test]
fn lazerchess_survives_its_notation() {
    check_round_trips::<lazerchess::Position>(lazerchess::tests::START, Default::default());
}

#[test]
fn chess_survives_its_notation() {
    for options in [Default::default(), chess::tests::OPTIONS_1992] {
        check_round_trips::<chess::Position>(chess::tests::START, options);
    }
}
