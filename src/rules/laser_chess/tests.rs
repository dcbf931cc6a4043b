//! Tests the Laser Chess rules one by one, against the case files, and on random positions. Other
//! modules' tests borrow its helpers.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::position::Turn;
use super::*;
use crate::rules::GameRng;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::testing::{check_perft_cases, grid, names, played, random_grid, rows};
use crate::rules::laser::{Facing, GREEN, RED};
use crate::testing::seeded;

pub const START: &str = "tse tse dne ls k h dnw tsw tsw / tsw bs bs sn mn me bs bs tse / \
    9 / 9 / 9 / 9 / 9 / Tnw Bn Bn Me Mn Ss Bn Bn Tne / Tne Tne Dnw H K Ln Dne Tnw Tnw ; green 2";

pub const OPTIONS_1987: Options =
    Options { steady_teleports: true, one_capture_a_turn: true, one_centre_entry_a_turn: true };

pub fn position(text: &str) -> Position {
    Position::parse(text, Options::default()).unwrap()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Builds a position with green to move from a list such as `e1:K e9:k c4:Bn`.
pub fn placed(pieces: &str) -> Position {
    Position { grid: grid(pieces), turn: Turn::of(GREEN), options: Options::default() }
}

fn placed_in_1987(pieces: &str) -> Position {
    Position::parse(&placed(pieces).to_string(), OPTIONS_1987).unwrap()
}

#[test]
fn perft_from_the_start() {
    let counts: Vec<_> = (0..=4).map(|depth| position(START).perft(depth)).collect();
    assert_eq!(counts, [1, 53, 2697, 134_991, 6_869_259]);
}

#[test]
fn perft_in_crowded_positions() {
    check_perft_cases::<Position>("laser-chess");
}

#[test]
fn shots_match_the_reference_cases() {
    let cases: Vec<_> = rows(include_str!("../../../tests/cases/laser-chess-beams.tsv")).collect();
    assert_eq!(cases.len(), 60);
    for case in cases {
        let before = position(case[0]);
        let gone = before.occupied() - played(before, case[1]).unwrap().occupied();
        assert_eq!(names(gone), case[2].trim_matches('-'), "{}", case[0]);
    }
}

#[test]
fn the_opening_shot_destroys_f1_and_g2() {
    assert_eq!(names(position(START).trace(square("f1"), |_| {})), "f1 g2");
}

#[test]
fn a_piece_assaults_once_a_turn_but_another_still_may() {
    let board = placed("a1:K i9:k c3:Bn c4:tne c5:tne g3:Bn g4:h h1:Ln");
    assert!(played(board, "c3-c4").unwrap().to_string().ends_with("; green 1 c4"));
    assert_eq!(played(board, "c3-c4 c4-c5"), Err(Illegal::SecondAssault(Kind::Block)));
    assert_eq!(played(board, "h1* h1*"), Err(Illegal::SecondAssault(Kind::Laser)));
    for allowed in ["c3-c4 g3-g4", "c3-c4 c4-b4", "c3-c4 c4=e", "h1* h1=e"] {
        assert_eq!(played(board, allowed).unwrap().mover(), RED);
    }
}

#[test]
fn a_hypercube_teleports_either_side_and_takes_the_square() {
    let board = placed("a1:K i9:k c3:H c4:Tne b3:h");
    let expected = placed("a1:K i9:k c4:H c3:Tsw b3:h");
    let after = played(board, "c3-c4@c3sw").unwrap();
    assert!(Square::all().all(|at| after.piece_at(at) == expected.piece_at(at)));
    assert!(played(board, "c3-b3@h8").is_ok());
    assert_eq!(played(board, "c3-c4"), Err(Illegal::MissingLanding));
    for impossible in ["c3-c4@e5ne", "c3-c4@c4ne", "c3-c4@h8", "c3-c4@h8n", "c3-d3@h8"] {
        assert_eq!(played(board, impossible), Err(Illegal::ImpossibleLanding));
    }
}

#[test]
fn entering_the_centre_is_no_assault() {
    let board = placed("a1:K i9:k e4:Bn b8:tne");
    assert_eq!(board.landings("e4-e5".parse::<Play>().unwrap().action).len(), 77 * 4);
    assert!(played(board, "e4-e5@b7s b7-b8").is_ok());
    assert!(played(board, "e4-e5@e4s e4-e5@a2w").is_ok());
}

#[test]
fn the_1987_options_limit_captures_entries_and_landings() {
    let board = placed_in_1987("a1:K i9:k c3:Bn c4:tne g3:Bn g4:h e4:Tne d5:Mn");
    assert_eq!(played(board, "c3-c4 g3-g4"), Err(Illegal::SecondCapture));
    assert_eq!(played(board, "e4-e5@b7ne d5-e5@b8n"), Err(Illegal::SecondEntry));
    assert_eq!(played(board, "e4-e5@e4ne"), Err(Illegal::ImpossibleLanding));
    assert_eq!(played(board, "e4-e5@b7se"), Err(Illegal::ImpossibleLanding));
}

#[test]
fn losing_a_king_ends_the_game_in_mid_turn_and_losing_both_is_a_draw() {
    let won = played(placed("a1:K c9:k c1:Ln"), "c1*").unwrap();
    assert_eq!((won.outcome(), won.actions()), (Some(Outcome::Win(GREEN)), vec![]));
    let drawn = played(placed("a4:K i4:k c1:Ln c4:Ss"), "c1*").unwrap();
    assert_eq!(drawn.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_side_with_no_legal_action_loses_the_rest_of_its_turn() {
    let boxed_in = placed("b1:K i9:k a1:tne a2:tne c1:tne b2:tne");
    assert_eq!(played(boxed_in, "b1-a1").unwrap().mover(), GREEN);
    let stuck = "8 k / 9 / 9 / 9 / 9 / 9 / 9 / tne 8 / K tne 7 ; green 1 a1";
    assert!(position(stuck).to_string().ends_with("; red 2"));
}

#[test]
fn teleport_landings_are_the_same_in_every_release() {
    let board = placed("a1:K i9:k e4:Tne");
    let mut rng = GameRng::seed_from_u64(1987);
    let action = "e4-e5".parse::<Play>().unwrap().action;
    let rolls: Vec<_> = (0..3).map(|_| board.roll(action, &mut rng).to_string()).collect();
    assert_eq!(rolls, ["e4-e5@i6ne", "e4-e5@h4sw", "e4-e5@g4sw"]);
}

#[test]
fn an_invalid_position_reports_the_cause() {
    for (from, to, fault) in [
        ("tse tse dne", "tse dne", "rank 9 has 8 squares, not 9"),
        ("ls", "lne", "\"lne\": a laser takes a facing: n, e, s, w"),
        (" h ", " k ", "red has a second king"),
        ("9 / 9 / 9 / 9 / 9", "9 / 9 / 4 H 4 / 9 / 9", "e5 belongs"),
        ("9 / 9 /", "9 /", "the board has 8 rows"),
        ("green 2", "green 3", "side to move"),
        ("green 2", "green 2 e1", "first action"),
        ("green 2", "green 1 a1", "first action"),
        ("green 2", "green 1 captured", "first action"),
    ] {
        let error = Position::parse(&START.replacen(from, to, 1), Options::default()).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

/// Generates a random board on which up to two random actions have been played.
pub fn any_position() -> impl Strategy<Value = Position> {
    (any::<u64>(), 2..=80_usize, any::<bool>(), 0..3).prop_map(|(seed, count, is_1987, actions)| {
        let rng = &mut GameRng::seed_from_u64(seed);
        let options = if is_1987 { OPTIONS_1987 } else { Options::default() };
        let mut position =
            Position { grid: random_grid(count, rng), turn: Turn::of(GREEN), options };
        for _ in 0..actions {
            if let Some(&action) = position.actions().choose(rng) {
                position.play(position.roll(action, rng)).unwrap();
            }
        }
        position
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn notation_round_trips(position in any_position(), seed: u64) {
        prop_assert_eq!(Position::parse(&position.to_string(), position.options()), Ok(position));
        for action in position.actions() {
            let play = position.roll(action, &mut GameRng::seed_from_u64(seed));
            prop_assert_eq!(play.to_string().parse(), Ok(play));
        }
    }

    #[test]
    fn the_generator_agrees_with_the_legality_check(position in any_position()) {
        let generated = position.actions();
        for at in Square::all() {
            let steps = Square::all().map(|to| Action::Step { from: at, to });
            let rotations = Facing::VARIANTS.iter().map(|&facing| Action::Rotate { at, facing });
            for action in steps.chain(rotations).chain([Action::Fire { at }]) {
                let listed = generated.iter().filter(|&&listed| listed == action).count();
                prop_assert_eq!(listed, usize::from(position.check(action).is_ok()));
            }
        }
    }

    #[test]
    fn tracing_ends_without_repeating_a_segment(position in any_position()) {
        for muzzle in position.occupied().iter() {
            let mut segments = Vec::new();
            let victims = position.trace(muzzle, |segment| segments.push((segment.from, segment.heading as u8)));
            segments.sort();
            prop_assert!(segments.windows(2).all(|pair| pair[0] != pair[1]));
            prop_assert!((victims - position.occupied()).is_empty());
        }
    }

    #[test]
    fn cast_beam_agrees_with_trace(position in any_position()) {
        for muzzle in position.occupied().iter() {
            let mut lit = SquareSet::EMPTY;
            let victims = position.trace(muzzle, |segment| {
                lit = segment.hit.map_or(lit, |(square, _)| lit.with(square));
            });
            prop_assert_eq!(position.cast_beam(muzzle), BeamCast { lit, victims });
        }
    }

    #[test]
    fn no_text_panics_the_parsers(text in "[a-iK1-9 /;@*=é\n-]{0,40}") {
        prop_assert!(Position::parse(&text, Options::default()).is_err());
        if let Ok(play) = text.parse::<Play>() {
            prop_assert_eq!(play.to_string(), text);
        }
    }
}
