//! Tests the LazerChess rules one by one, against the case file, and on random positions. Other
//! modules' tests borrow its helpers.

use proptest::prelude::*;
use rand::SeedableRng;
use strum::VariantArray;

use super::position::Options;
use super::*;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::testing::{check_perft_cases, grid, names, played, random_grid};
use crate::rules::laser::{Direction, Facing, GREEN, LaserPosition, PieceKind, Surface};
use crate::rules::{GameRng, Seat};
use crate::testing::seeded;

pub const START: &str = "rse nn bs q ks bs nn rsw / ps ps ps ps ps ps ps ps / 8 / 8 / 8 / 8 / \
    Pn Pn Pn Pn Pn Pn Pn Pn / Rne Nn Bn Q Kn Bn Nn Rnw ; green";

pub fn position(text: &str) -> Position {
    Position::parse(text, Options::default()).unwrap()
}

/// Builds a position with green to move from a list such as `e8:Kn e1:ks d7:Pn`.
pub fn placed(pieces: &str) -> Position {
    Position::set_up(grid(pieces), GREEN, Options::default())
}

fn destinations(position: &Position, from: &str) -> String {
    names(position.destinations(from.parse().unwrap()))
}

#[test]
fn perft_from_the_start() {
    assert_eq!([0, 1, 2].map(|depth| position(START).perft(depth)), [1, 227, 50_848]);
}

#[test]
fn perft_in_crowded_positions() {
    check_perft_cases::<Position>("lazerchess");
}

/// Returns the sides by which a beam entering by `side` leaves a piece, or `x` if it destroys it.
fn beam_exits(piece: Piece, side: Direction) -> String {
    let centre: Square = "d4".parse().unwrap();
    let facing = |way| "nesw".as_bytes()[way as usize];
    let muzzle = centre.neighbour(side).unwrap();
    let gun = format!("{muzzle}:P{}", char::from(facing(side.opposite())));
    let mut exits = Vec::new();
    let victims = placed(&format!("{centre}:{piece} {gun}")).trace(muzzle, |segment| {
        // The gun is a pawn, whose mirror would send a returning beam in again.
        if segment.from == centre && segment.distance == 1 {
            exits.push(segment.heading);
        }
    });
    assert_eq!(victims.contains(centre), piece.surface(side) == Surface::Vulnerable);
    exits.sort_by_key(|&exit| exit as u8);
    let exits = exits.into_iter().map(|exit| char::from(facing(exit)));
    if victims.contains(centre) { "x".into() } else { exits.collect() }
}

#[test]
fn every_side_of_every_piece_has_the_documented_optics() {
    // Each entry gives the result for a beam that enters by the north, east, south and west sides.
    let table = "Kn x x x x / Ke x x x x / Ks x x x x / Kw x x x x / Q s w n e / \
        Bn ew nw x ne / Be es ns ne x / Bs x sw ew es / Bw sw x nw ns / \
        Nn s x n x / Ne x w x e / \
        Rne e n x x / Rse x s e x / Rsw x x w s / Rnw w x x n / \
        Pn n x x x / Pe x e x x / Ps x x s x / Pw x x x w";
    let rows: Vec<_> = table.split(" / ").map(|row| row.split_once(' ').unwrap()).collect();
    let facings = Kind::VARIANTS.iter().map(|kind| kind.facings().len().max(1));
    assert_eq!(rows.len(), facings.sum::<usize>());
    for (green, expected) in rows {
        for piece in [green, &green.to_lowercase()] {
            let results = Direction::ALL.map(|side| beam_exits(piece.parse().unwrap(), side));
            assert_eq!(results.join(" "), expected, "{piece}");
        }
    }
}

#[test]
fn pieces_move_as_in_chess() {
    for (piece, expected) in [
        ("Kn", "a1 a2 a3 b1 c1 c2 c3"),
        ("Nn", "a4 c4 d1 d3"),
        ("Bn", "a1 a3 c1 c3 d4"),
        ("Rne", "a2 b1 c2 d2"),
        ("Q", "a1 a2 a3 b1 c1 c2 c3 d2 d4"),
    ] {
        let board = placed(&format!("b2:{piece} b3:Pn d2:ps d4:ps"));
        assert_eq!(destinations(&board, "b2"), expected, "{piece}");
    }
}

#[test]
fn a_pawn_steps_either_way_and_captures_forward_whatever_it_faces() {
    let board = placed("d5:Pe c4:q e6:q h1:Ps");
    assert_eq!([destinations(&board, "d5"), destinations(&board, "h1")], ["c4 d4 d6", "h2"]);
    let options = Options { pawns_capture_backward: true };
    assert_eq!(destinations(&Position { options, ..board }, "d5"), "c4 d4 d6 e6");
    assert_eq!(destinations(&placed("d5:Pn d4:q d6:q"), "d5"), "");
}

#[test]
fn a_pawn_jumps_over_a_friend_and_captures_a_foe() {
    let board = placed("a8:Kn h1:ks c7:Pn c6:Q e7:Pn e6:q g2:ps g3:Nn b2:ps b3:nn");
    for (turns, left) in [
        ("c7-c5 b2-b4", "a8:Kn h1:ks c5:Pn c6:Q e7:Pn e6:q g2:ps g3:Nn b4:ps b3:nn"),
        ("e7-e5=w g2-g4", "a8:Kn h1:ks c7:Pn c6:Q e5:Pw g4:ps b2:ps b3:nn"),
    ] {
        assert_eq!(played(board, turns), Ok(placed(left)));
    }
}

#[test]
fn a_pawn_jumps_from_its_own_home_row_to_an_empty_square_as_often_as_it_likes() {
    let board = placed("a7:Pn a5:q c2:Pn e6:Pn");
    assert_eq!(["a7", "c2", "e6"].map(|at| destinations(&board, at)), ["a6 a8", "c1 c3", "e5 e7"]);
    assert!(played(position(START), "a7-a5 a1=ne a5-a6 a1=se a6-a7 a1=ne a7-a5").is_ok());
}

#[test]
fn the_opening_trap_fires_through_the_queen() {
    let opened = played(position(START), "*").unwrap();
    assert_eq!(names(position(START).occupied() - opened.occupied()), "e7");
    let won = played(opened, "a2-a3 d8-e7 a3-a4 e7-e2*").unwrap();
    assert_eq!((won.outcome(), won.actions()), (Some(Outcome::Win(GREEN)), vec![]));
    assert_eq!(played(won, "*"), Err(Illegal::GameOver));
}

#[test]
fn capturing_the_king_may_rotate_but_not_fire() {
    let board = placed("a8:Kn e6:ks e7:Pn h6:Rne");
    for capture in ["h6-e6", "h6-e6=sw", "e7-e5"] {
        assert_eq!(played(board, capture).unwrap().outcome(), Some(Outcome::Win(GREEN)));
        assert_eq!(played(board, &format!("{capture}*")), Err(Illegal::ShotAfterTheEnd));
    }
}

#[test]
fn a_shot_may_destroy_its_own_king_or_both() {
    let outcome = |pieces| played(placed(pieces), "*").unwrap().outcome();
    assert_eq!(outcome("d8:Kn h1:ks d3:ps"), Some(Outcome::Win(!GREEN)));
    assert_eq!(outcome("d8:Kn h4:ks d4:Bs a4:pe"), Some(Outcome::Draw));
}

#[test]
fn an_illegal_turn_reports_the_cause() {
    for (turn, fault) in [
        ("e4-e3", "there is no piece on e4"),
        ("e2-e4", "belongs to the other side"),
        ("d8-d7", "d7 holds one of your own"),
        ("a8-a5", "the rook cannot reach a5"),
        ("d8=e", "a queen is the same from every side"),
        ("b8=s", "a knight cannot face s"),
        ("e7-e5=n", "already faces n"),
    ] {
        let error = played(position(START), turn).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
    for wrong in ["", "e7", "e7*", "e7-e7", "e7-e7=e", "e7-e9", "i7-i5", "**", "e8*=e", "e7=x"] {
        assert!(wrong.parse::<Turn>().is_err(), "{wrong}");
    }
}

#[test]
fn an_invalid_position_reports_the_cause() {
    for (from, to, fault) in [
        ("rse nn", "nn", "rank 1 has 7 squares, not 8"),
        ("ks", "k", "\"k\": a king takes a facing: n, e, s, w"),
        (" q ", " kn ", "red has a second king"),
        (" q ", " h ", "neither a piece (K, Q, B, N, R, P)"),
        ("8 / 8 /", "8 /", "the board has 7 rows, not 8"),
        ("green", "green 2", "side to move, as in \"; green\""),
    ] {
        let error = Position::parse(&START.replacen(from, to, 1), Options::default()).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

/// Generates positions of up to `most` random pieces, including both kings, under either option.
pub fn any_position(most: usize) -> impl Strategy<Value = Position> {
    (any::<u64>(), 2..=most, 0..2_usize, any::<bool>()).prop_map(
        |(seed, count, mover, backward)| {
            let grid = random_grid(count, &mut GameRng::seed_from_u64(seed));
            Position::set_up(grid, Seat::BOTH[mover], Options { pawns_capture_backward: backward })
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn notation_round_trips(position in any_position(64)) {
        prop_assert_eq!(Position::parse(&position.to_string(), position.options()), Ok(position));
        for turn in position.actions() {
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
    }

    #[test]
    fn the_generator_agrees_with_the_legality_check(position in any_position(64)) {
        let mut legal = vec![Turn::Fire(None)];
        for (from, to) in Square::all().flat_map(|from| Square::all().map(move |to| (from, to))) {
            for facing in Facing::VARIANTS.iter().copied().map(Some).chain([None]) {
                let moved = Move { from, to, facing };
                let turns = [Turn::Move(moved), Turn::Fire(Some(moved))];
                legal.extend(turns.into_iter().filter(|&turn| position.check(turn).is_ok()));
            }
        }
        let generated = position.actions();
        prop_assert_eq!(generated.len(), legal.len());
        prop_assert!(legal.iter().all(|turn| generated.contains(turn)));
    }

    #[test]
    fn a_turn_removes_what_it_captures_and_what_its_beam_is_seen_to_hit(
        position in any_position(64),
    ) {
        for turn in position.actions() {
            let aimed = position.before_shot(turn);
            let captured = turn.moved().and_then(|moved| position.captured_by(moved.from, moved.to));
            prop_assert_eq!(aimed.piece_count() + u32::from(captured.is_some()), position.piece_count());
            let victims = if turn.fires() { aimed.trace(aimed.king(aimed.mover()).unwrap(), |_| {}) } else { SquareSet::EMPTY };
            prop_assert_eq!(position.after(turn).occupied(), aimed.occupied() - victims);
        }
    }

    #[test]
    fn no_text_panics_the_parsers(text in "[a-hnsK1-9 /;*=é\n-]{0,9}") {
        prop_assert!(Position::parse(&text, Options::default()).is_err());
        if let Ok(turn) = text.parse::<Turn>() {
            prop_assert_eq!(turn.to_string(), text);
        }
    }
}
