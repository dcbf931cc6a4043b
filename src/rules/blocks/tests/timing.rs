//! Tests the timing of gravity, drops and pauses.

use super::*;

#[test]
fn gravity_follows_each_games_formula() {
    for level in 0..300 {
        let slower = (48 - 3 * level).max(6);
        for (rules, ticks) in
            [(tetris(), (3 * (10 - level)).max(2)), (bitris(), slower), (columns(), slower)]
        {
            let mut game = game_with(rules, &[]);
            game.level = i32::cast_unsigned(level);
            for row in 1..4 {
                wait(&mut game, ticks.cast_unsigned() - 1);
                assert_eq!((pivot(&game, First).1, game.ticks_to_fall(First)), (row, Some(1)));
                wait(&mut game, 1);
                assert_eq!(pivot(&game, First).1, row + 1);
            }
        }
    }
}

#[test]
fn a_dropped_piece_falls_two_rows_a_tick_onto_its_shadow() {
    let mut game = game_with(tetris(), &["#########."]);
    let shadow = game.landing(First).unwrap();
    send(&mut game, First, "drop");
    for row in (3..=17).step_by(2) {
        send(&mut game, First, "left rotate down");
        game.advance();
        assert_eq!(pivot(&game, First), (5, row));
    }
    assert_eq!(wait(&mut game, 1), [Event::Landed(First, shadow)]);
    assert!(!game.is_dropping(First));
}

#[test]
fn no_steering_changes_the_fall_time() {
    let hundred_lefts = "left ".repeat(100);
    for commands in ["", &hundred_lefts, "right", "rotate rotate rotate rotate", "pause resume"] {
        let mut game = Game::new(tetris(), start(0, 8));
        place(&mut game, First, Piece::shape(O), 5, 1);
        let ticks = (1..200).find(|_| {
            send(&mut game, First, commands);
            game.advance();
            game.score() > 0
        });
        assert_eq!(ticks, Some(19 * 6), "{commands}");
    }
}

#[test]
fn a_soft_drop_neither_lands_a_piece_nor_restarts_gravity() {
    let mut game = game_with(tetris(), &[]);
    wait(&mut game, 10);
    send(&mut game, First, &"down ".repeat(30));
    assert_eq!(game.falling(First), game.landing(First));
    assert_eq!(land(&mut game, First), 20);
}

#[test]
fn a_blocked_move_on_a_gravity_tick_does_not_lock_in_mid_air() {
    let mut game = game_with(tetris(), &[".#"; 15]);
    place(&mut game, First, upright(I), 0, 8);
    wait(&mut game, 29);
    send(&mut game, First, "left right rotate");
    assert_eq!(wait(&mut game, 1), []);
    assert_eq!(pivot(&game, First), (0, 9));
}

#[test]
fn a_resting_piece_can_slide_off_until_gravity_next_pulls() {
    let mut game = game_with(tetris(), &["#"]);
    place(&mut game, First, Piece::shape(O), 1, 18);
    wait(&mut game, 29);
    send(&mut game, First, "right");
    assert_eq!(land(&mut game, First), 31);
    assert_eq!(stack_rows(&game), [".33.......", "#33......."]);
}

#[test]
fn the_level_key_works_until_top_speed() {
    for (rules, top) in [(tetris(), 10), (columns(), 14)] {
        let mut game = game_with(rules, &[]);
        wait(&mut game, 10);
        send(&mut game, First, &"level-up ".repeat(30));
        assert_eq!(wait(&mut game, 1), [Event::LevelUp]);
        assert_eq!((game.level(), pivot(&game, First).1), (top, 2));
    }
}

#[test]
fn nothing_moves_while_paused() {
    use Command::*;
    let mut game = game_with(tetris(), &[]);
    wait(&mut game, 29);
    let before = game.clone();
    send(&mut game, First, "pause");
    for command in [Left, Right, Rotate, Drop, Down, LevelUp] {
        assert_eq!(game.apply(First, command), Err(CommandError::Paused));
        wait(&mut game, 100);
    }
    send(&mut game, First, "resume");
    assert_eq!(game, before);
}

#[test]
fn a_pause_during_a_clear_only_delays_it() {
    for moment in 0..=20 {
        let mut game = game_with(tetris(), &["..########"]);
        place(&mut game, First, Piece::shape(O), 1, 19);
        land(&mut game, First);
        let mut unpaused = game.clone();
        wait(&mut unpaused, 60);
        wait(&mut game, moment);
        send(&mut game, First, "pause");
        wait(&mut game, 100);
        send(&mut game, First, "resume");
        wait(&mut game, 60 - moment);
        assert_eq!((game.lines(), pivot(&game, First)), (1, (5, 2)));
        assert_eq!(game, unpaused);
    }
}

#[test]
fn a_held_key_reaches_either_wall_at_top_speed() {
    for rules in [tetris(), bitris(), columns()] {
        let walls = [("left", 0), ("right", rules.width.as_u8().cast_signed() - 1)];
        for (seed, turns) in (0..40).flat_map(|seed| (0..4).map(move |turns| (seed, turns))) {
            for (key, wall) in walls {
                let mut game = Game::new(rules, start(seed, 9));
                game.level = 99;
                // With no partner in the way, even the far wall of Bitris is in reach.
                game.falls[Second] = None;
                game.next[Second] = None;
                send(&mut game, First, &"rotate ".repeat(turns));
                let reached = (0..200).find_map(|tick| {
                    if tick == 0 || tick >= 10 && tick % 2 == 0 {
                        send(&mut game, First, key);
                    }
                    game.advance();
                    (game.score() > 0).then(|| game.pit.blocks().any(|(it, _)| it.column == wall))
                });
                assert_eq!(reached, Some(true), "{game}");
            }
        }
    }
}
