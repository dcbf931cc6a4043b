//! Tests Bitris, in which two players' stones fall in the same pit.

use super::*;

const NEARLY_FULL: &str = "..##################";

#[test]
fn each_seat_steers_its_own_stone_for_one_score() {
    let mut game = game_with(bitris(), &[]);
    send(&mut game, First, "right");
    assert_eq!([pivot(&game, First), pivot(&game, Second)], [(16, 1), (5, 1)]);
    for seat in Seat::BOTH {
        send(&mut game, seat, "drop");
    }
    wait(&mut game, 9);
    assert_eq!((game.score(), game.pit.blocks().count()), (48, 8));
}

#[test]
fn falling_stones_block_each_other() {
    let mut game = game_with(bitris(), &[]);
    place(&mut game, First, upright(I), 10, 5);
    place(&mut game, Second, Piece::shape(O), 9, 5);
    let before = game.clone();
    send(&mut game, First, "left rotate");
    send(&mut game, Second, "right");
    assert_eq!(game, before);
}

#[test]
fn the_lower_stone_moves_first_even_under_a_hook() {
    for upper in Seat::BOTH {
        let mut game = game_with(bitris(), &[]);
        // The hook's stem reaches a row below the bar on which its tip lies.
        place(&mut game, upper, Piece::Shape { kind: J, turns: 3 }, 5, 5);
        place(&mut game, !upper, Piece::shape(I), 8, 5);
        wait(&mut game, 48);
        assert_eq!([pivot(&game, upper), pivot(&game, !upper)], [(5, 6), (8, 6)]);
    }
}

#[test]
fn a_stone_waits_on_its_partner_and_never_lands_there() {
    for (upper, commands) in [(First, "drop"), (Second, "drop"), (First, ""), (Second, "")] {
        let mut game = game_with(bitris(), &[]);
        place(&mut game, upper, Piece::shape(O), 10, 8);
        wait(&mut game, 20);
        place(&mut game, !upper, Piece::shape(O), 10, 10);
        send(&mut game, upper, commands);
        wait(&mut game, 47);
        assert_eq!((pivot(&game, upper), game.score()), ((10, 8), 0));
        wait(&mut game, 1);
        assert_eq!([pivot(&game, upper), pivot(&game, !upper)], [(10, 9), (10, 11)]);
        land(&mut game, upper);
        assert_eq!(stack_rows(&game), [".........33........."; 4]);
    }
}

#[test]
fn a_stone_waits_to_appear_until_its_partner_makes_way() {
    let mut game = game_with(bitris(), &[]);
    place(&mut game, Second, Piece::shape(O), 15, 1);
    place(&mut game, First, Piece::shape(O), 10, 19);
    send(&mut game, First, "drop");
    wait(&mut game, 10);
    assert_eq!((game.falling(First), game.is_over()), (None, false));
    send(&mut game, Second, "down down");
    wait(&mut game, 1);
    assert_eq!(pivot(&game, First), (15, 1));
}

#[test]
fn a_clear_lowers_a_stone_above_it_and_leaves_one_below() {
    // The stone starts above both full rows, between them, or under both.
    for (row, lowered) in [(10, 12), (17, 18), (19, 19)] {
        let closed = ".###################";
        let mut game = game_with(bitris(), &[".........#", closed, "", closed, "#"]);
        place(&mut game, First, upright(I), 0, 16);
        place(&mut game, Second, Piece::shape(I), 10, row);
        send(&mut game, First, "drop");
        wait(&mut game, 21);
        assert_eq!((game.lines(), pivot(&game, Second)), (2, (10, lowered)));
        assert!(game.pit.fits(game.falling(Second).unwrap()));
    }
}

#[test]
fn during_a_clear_the_partner_can_steer_but_does_not_fall() {
    let mut game = game_with(bitris(), &[NEARLY_FULL]);
    place(&mut game, First, Piece::shape(O), 1, 19);
    send(&mut game, First, "drop");
    wait(&mut game, 5);
    send(&mut game, Second, "left drop");
    wait(&mut game, 15);
    assert_eq!(pivot(&game, Second), (4, 1));
    wait(&mut game, 2);
    assert_eq!(pivot(&game, Second), (4, 4));
}

#[test]
fn two_stones_can_finish_a_row_in_the_same_tick() {
    let mut game = game_with(bitris(), &["..################.."]);
    for (seat, column) in [(First, 19), (Second, 1)] {
        place(&mut game, seat, Piece::shape(O), column, 19);
    }
    assert!(wait(&mut game, 48).contains(&Event::Cleared { count: 1, chain: 1 }));
    wait(&mut game, 20);
    assert_eq!(stack_rows(&game), ["33................33"]);
}
