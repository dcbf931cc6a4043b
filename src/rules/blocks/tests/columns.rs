//! Tests the runs, chains and scoring of Columns.

use super::*;

fn column(patterns: [usize; 3]) -> Piece {
    Piece::Column(patterns.map(|index| Kind::ALL[index]))
}

/// Drops a stone and waits for the next. Returns the stones and points of each step of the chain.
fn play(game: &mut Game, patterns: [usize; 3], at: i8) -> Vec<(u32, u32)> {
    place(game, First, column(patterns), at, 1);
    send(game, First, "drop");
    land(game, First);
    let mut steps = Vec::new();
    while let Some(&Clearing { count, chain, points, .. }) = game.clearing() {
        assert!(game.events().contains(&Event::Cleared { count, chain }));
        steps.push((count, points));
        wait(game, 24);
    }
    steps
}

#[test]
fn rotating_cycles_the_parts_downward() {
    let mut game = game_with(columns(), &[]);
    place(&mut game, First, column([1, 2, 3]), 3, 1);
    send(&mut game, First, "rotate drop");
    land(&mut game, First);
    assert_eq!(stack_rows(&game), ["...3..", "...1..", "...2.."]);
}

#[test]
fn runs_of_three_or_more_clear_in_all_four_directions() {
    for (rows, patterns, at, stones) in [
        (&["00"][..], [1, 2, 0], 2, 3),
        (&["00.00"], [1, 2, 0], 2, 5),
        (&["0", "0"], [1, 0, 0], 0, 4),
        (&[".0", "01"], [0, 2, 3], 2, 3),
        (&["....0.", "....10"], [0, 2, 3], 3, 3),
    ] {
        assert_eq!(play(&mut game_with(columns(), rows), patterns, at), [(stones, 10 * stones)]);
    }
}

#[test]
fn pairs_bends_and_runs_that_wrap_round_do_not_clear() {
    for (rows, patterns, at) in
        [(&["0"][..], [1, 0, 0], 1), (&["0.0"], [1, 2, 0], 3), (&["00"], [1, 0, 0], 5)]
    {
        assert_eq!(play(&mut game_with(columns(), rows), patterns, at), []);
    }
}

#[test]
fn a_plus_and_a_star_clear_whole() {
    let mut game = game_with(columns(), &["0.0", "1.2"]);
    assert_eq!(play(&mut game, [0, 0, 0], 1), [(5, 50)]);
    assert_eq!(stack_rows(&game), ["1.2..."]);

    let mut game = game_with(columns(), &["0.0", "1.2", "0.0"]);
    assert_eq!(play(&mut game, [0, 0, 0], 1), [(7, 70)]);
    assert_eq!(stack_rows(&game), ["1.2..."]);
}

#[test]
fn stones_fall_and_a_chain_multiplies_the_score() {
    let mut game = game_with(columns(), &["0", "011"]);
    game.level = 2;
    assert_eq!(play(&mut game, [5, 1, 0], 0), [(3, 90), (3, 180)]);
    assert_eq!(stack_rows(&game), ["5....."]);
    assert_eq!((game.lines(), game.score()), (6, 30 + 90 + 180));
}

#[test]
fn every_fiftieth_stone_raises_the_level() {
    for (before, level) in [(46, 0), (47, 1), (49, 1), (50, 0)] {
        let mut game = game_with(columns(), &[]);
        game.lines = before;
        assert_eq!(play(&mut game, [6, 6, 6], 0), [(3, 30)]);
        assert_eq!((game.lines(), game.level()), (before + 3, level));
    }
}

#[test]
fn a_match_at_the_top_clears_before_the_next_stone_spawns() {
    let tower: Vec<_> = ["...1", "...2"].into_iter().cycle().take(10).collect();
    for (patterns, over) in [([0, 0, 0], false), ([0, 0, 3], true)] {
        let mut game = game_with(columns(), &tower);
        play(&mut game, patterns, 3);
        assert_eq!(game.is_over(), over);
    }
}
