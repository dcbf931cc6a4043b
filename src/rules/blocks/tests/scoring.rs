//! Tests the points for rows, spins and combos.

use super::*;

/// Steers a new shape, drops it, waits for its rows to go, and returns what it earned.
fn play(game: &mut Game, kind: Kind, commands: &str) -> Option<Award> {
    place(game, First, Piece::Standard { kind, turns: 0 }, 4, 1);
    send(game, First, &format!("{commands} drop"));
    wait(game, 19).into_iter().find_map(|event| match event {
        Event::Scored(award) => Some(award),
        _ => None,
    })
}

fn points(game: &mut Game, kind: Kind, commands: &str) -> u32 {
    play(game, kind, commands).map_or(0, |award| award.points)
}

const GAP: &str = "#####.####";
const FLOOR: &str = ".#########";

#[test]
fn rows_earn_more_together_and_at_higher_levels() {
    for (rows, level, expected) in [(0, 0, 0), (1, 0, 100), (2, 0, 300), (3, 1, 1000), (4, 4, 4000)]
    {
        let mut game = game_with(modern(), &[vec![GAP; rows], vec![FLOOR]].concat());
        game.level = level;
        assert_eq!(points(&mut game, I, "rotate"), expected);
        assert_eq!(game.score(), expected + 2 * 15);
    }
}

#[test]
fn fours_in_a_row_earn_half_as_much_again_and_a_combo() {
    let mut game = game_with(modern(), &[vec![GAP; 12], vec![FLOOR]].concat());
    assert_eq!(points(&mut game, I, "rotate"), 800);
    let second = play(&mut game, I, "rotate").unwrap();
    assert_eq!((second.back_to_back, second.combo, second.points), (true, 1, 1250));
    assert_eq!(points(&mut game, O, "left left left"), 0);
    assert_eq!(points(&mut game, I, "rotate"), 1200);
}

#[test]
fn emptying_the_pit_earns_a_bonus() {
    let award = play(&mut game_with(modern(), &[GAP; 4]), I, "rotate").unwrap();
    assert_eq!((award.all_clear, award.points), (true, 2800));
}

#[test]
fn a_t_that_is_turned_into_a_slot_is_a_spin() {
    let down = "down ".repeat(20);
    let mut game = game_with(modern(), &["####......", "###...####", "####.#####"]);
    let double = play(&mut game, T, &format!("rotate {down} rotate")).unwrap();
    assert_eq!((double.spin, double.rows, double.points), (Some(Spin::Full), 2, 1200));

    let mut game = game_with(modern(), &[FLOOR]);
    let mini = play(&mut game, T, &format!("left left left {down} rotate")).unwrap();
    assert_eq!((mini.spin, mini.rows, mini.points), (Some(Spin::Mini), 1, 200));

    let mut game = game_with(modern(), &[FLOOR]);
    let dropped = play(&mut game, T, "rotate left left left left").unwrap();
    assert_eq!((dropped.spin, dropped.points), (None, 100));
}

#[test]
fn the_farthest_kick_makes_a_triple() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let commands = format!("{} left left rotate", "down ".repeat(20));
    let triple = play(&mut game_with(modern(), &rows), T, &commands).unwrap();
    assert_eq!((triple.spin, triple.rows, triple.points), (Some(Spin::Full), 3, 1600));
}
