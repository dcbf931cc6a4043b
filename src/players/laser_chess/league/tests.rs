//! Tests the styles' counts, their effect on a search, and the fitting of ratings.

use super::*;
use crate::players::laser_chess::Turn;
use crate::rules::board::BoardPosition;
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::tests::{START, placed, position};

fn action(text: &str) -> Action {
    Position::action_of(text.parse().unwrap())
}

#[test]
fn each_style_counts_its_own_kind_of_action() {
    let board = placed("a1:K e9:k f1:Ln c3:Bn c4:tne e4:Tne h2:Tne");
    for (style, counted, other) in [
        (Style::Shots, "f1*", "f1=e"),
        (Style::Rush, "c3-d3", "c3-b3"),
        (Style::Teleports, "e4-e5", "e4-e3"),
        (Style::Rotations, "f1=e", "f1-f2"),
        (Style::Captures, "c3-c4", "c3-d3"),
        (Style::Flanks, "h2-h3", "f1-f2"),
    ] {
        let counts = [counted, other].map(|text| style.count_action(&board, action(text)));
        assert_eq!(counts, [1, 0], "{style}");
    }
}

#[test]
fn each_style_counts_its_own_kind_of_position() {
    let board = placed("a3:K a4:Bn f2:Ln f4:Dnw h4:Tnw h7:Tsw c8:k i6:bs");
    for (style, count) in [
        (Style::Mimicry, 1),
        (Style::Hiding, 4),
        (Style::KingWalk, 2),
        (Style::LaserWalk, 1),
        (Style::Mirrors, 3),
        (Style::KingHunt, 5),
    ] {
        assert_eq!(style.count_position(&board, GREEN), count, "{style}");
    }
    assert_eq!(Style::Mimicry.count_position(&position(START), GREEN), 18);
}

#[test]
fn a_style_never_passes_a_win_by() {
    let board = placed("a1:K f9:k f1:Le c3:Bn e4:Tne");
    for bot in BOTS {
        let found = bot.search(&board, &[], Budget::nodes(2_000), 0, &|| false).unwrap();
        assert_eq!(found.turn, ["f1=n", "f1*"].map(action), "{}", bot.key);
    }
}

#[test]
fn ratings_follow_from_the_scores() {
    // With the extra draw, this is three points out of four.
    let fitted = ratings(&[0.5, 2.5], 3);
    assert_eq!([fitted[0].round(), fitted[1].round()], [600.0, 791.0]);
    assert!(ratings(&[0.0, 2.0, 4.0], 2).is_sorted_by(|low, high| low + 100.0 < *high));
    assert!(BOTS.is_sorted_by(|weaker, stronger| weaker.rating < stronger.rating));
}

#[test]
fn a_turn_earns_a_bonus_for_what_it_adds_to_the_count() {
    let board = placed("a2:K i9:k c3:Bn");
    let turn = |first, second| Turn { first: action(first), second: Some(action(second)) };
    let [rush, walk] = [Style::Rush, Style::KingWalk].map(|style| style.bonus(&board));
    assert_eq!(rush(turn("c3-c4", "c4-c5")), 2 * rush(turn("c3-c4", "a2-a3")));
    assert_eq!(walk(turn("c3-c4", "c4-c5")), 0);
    assert!(walk(turn("c3-c4", "a2-a3")) > 0 && walk(turn("c3-c4", "a2-a1")) < 0);
}

#[test]
fn the_first_opponent_fires_idly_but_never_at_its_own_pieces() {
    let fires = |pieces| {
        let board = placed(pieces).position_after(action("a1-a2")).unwrap();
        let search = |seed| BOTS[0].search(&board, &[], BOTS[0].budget, seed, &|| false).unwrap();
        (0..16).any(|seed| search(seed).turn == [action("f1*")])
    };
    assert!(fires("a1:K i9:k f1:Ln") && !fires("a1:K i9:k f1:Ln f4:Bn"));
}

#[test]
fn a_round_robin_shares_out_a_point_for_each_game() {
    let [one, other] = round_robin(&placed("a1:K f9:k f1:Ln"), [BOTS[11]; 2], 3, 0, || {});
    assert_eq!((one.games, one.points, other.points), (3, 1.0, 2.0));
    assert_eq!(one.measure(Style::Shots), 100.0);
}
