//! Tests each of the modern options, mostly by itself beside the classic rules.

use super::*;

/// Lists the first pieces of a game, each taken away as soon as it has appeared.
fn dealt(rules: Rules, seed: u64, count: usize) -> Vec<Piece> {
    let mut game = Game::new(rules, start(seed, 0));
    let take = |_| {
        let piece = game.falls[First].take().unwrap().stone.piece;
        game.spawn_stones();
        piece
    };
    (0..count).map(take).collect()
}

fn piece(game: &Game) -> Piece {
    game.falling(First).unwrap().piece
}

#[test]
fn options_that_are_off_leave_no_trace_in_a_header_or_a_checksum() {
    let keys: Vec<_> = toml::Table::try_from(tetris()).unwrap().keys().cloned().collect();
    assert_eq!(keys.len(), 8, "{keys:?}");
    assert_eq!(Game::new(tetris(), start(1, 0)).to_string().matches(" ; ").count(), 5);
    for rules in [tetris(), modern(), sprint()] {
        assert_eq!(toml::from_str(&toml::to_string(&rules).unwrap()), Ok(rules));
    }
}

#[test]
fn a_command_needs_its_option() {
    for (rules, command) in [
        (tetris(), Command::Hold),
        (tetris(), Command::RotateBack),
        (modern(), Command::PreviewOff),
    ] {
        let refusal = game_with(rules, &[]).apply(First, command);
        assert_eq!(refusal, Err(CommandError::NotInRules(command)));
    }
}

#[test]
fn a_bag_deals_each_shape_once_in_every_seven() {
    let pieces = dealt(Rules { bag: true, ..tetris() }, 7, 70);
    for bag in pieces.chunks(7) {
        assert!(Kind::ALL.iter().all(|&kind| bag.contains(&Piece::shape(kind))), "{bag:?}");
    }
    assert_ne!(pieces[..7], pieces[7..14]);
}

#[test]
fn the_queue_shows_the_coming_pieces_for_free_and_does_not_change_them() {
    let rules = Rules { queue: Some(bounded(3)), ..tetris() };
    assert_eq!(dealt(rules, 5, 20), dealt(tetris(), 5, 20));
    let mut game = Game::new(rules, Start { preview: true, ..start(5, 0) });
    assert_eq!(Vec::from_iter(game.queue()), dealt(rules, 5, 4)[1..]);
    send(&mut game, First, "drop");
    land(&mut game, First);
    assert_eq!((game.score(), game.shows_preview()), (24, true));
    assert_eq!(game_with(tetris(), &[]).queue().count(), 0);
}

#[test]
fn turning_back_undoes_a_turn() {
    for rules in [tetris(), columns()] {
        let mut game = Game::new(Rules { turn_both_ways: true, ..rules }, start(2, 0));
        let first = piece(&game);
        send(&mut game, First, "rotate-back");
        assert_ne!(piece(&game), first);
        send(&mut game, First, "rotate");
        assert_eq!(piece(&game), first);
    }
}

#[test]
fn hold_works_once_for_each_piece_and_returns_it_unturned_at_the_top() {
    let pieces = dealt(modern(), 1, 4);
    let mut game = Game::new(modern(), start(1, 0));
    send(&mut game, First, "rotate left down hold hold");
    assert_eq!((game.held(), piece(&game), game.can_hold()), (Some(pieces[0]), pieces[1], false));
    assert_eq!(wait(&mut game, 1).last(), Some(&Event::Held));
    send(&mut game, First, "drop");
    land(&mut game, First);
    assert!(game.can_hold());
    send(&mut game, First, "hold");
    assert_eq!((game.held(), piece(&game)), (Some(pieces[2]), pieces[0]));
    assert_eq!((pivot(&game, First), game.next(First)), ((4, 1), Some(pieces[3])));
}

#[test]
fn a_hard_drop_lands_in_the_same_tick_and_earns_two_points_a_row() {
    let mut game = modern_with(&[], T);
    let stone = game.landing(First).unwrap();
    send(&mut game, First, "drop left");
    let events = [Event::HardDropped { stone, rows: 18 }, Event::Landed(First, stone)];
    assert_eq!(wait(&mut game, 1), events);
    assert_eq!((game.score(), pivot(&game, First)), (36, (4, 1)));
}

#[test]
fn a_soft_drop_earns_a_point_a_row_and_restarts_the_wait_for_gravity() {
    let mut game = modern_with(&[], T);
    wait(&mut game, 50);
    send(&mut game, First, &"down ".repeat(30));
    assert_eq!((game.score(), game.ticks_to_fall(First)), (18, Some(60)));
    assert_eq!(land(&mut game, First), 30);
}

#[test]
fn steering_restarts_the_lock_delay_fifteen_times() {
    let mut game = modern_with(&[], O);
    send(&mut game, First, &"down ".repeat(18));
    for command in ["left", "right"].iter().cycle().take(15) {
        wait(&mut game, 29);
        assert_eq!(game.lock_progress(First), Some((29, 30)));
        send(&mut game, First, command);
    }
    wait(&mut game, 20);
    send(&mut game, First, "left");
    assert_eq!(land(&mut game, First), 10);
}

#[test]
fn a_lower_row_restores_the_lock_delay() {
    let mut game = modern_with(&["....##...."], O);
    send(&mut game, First, &"down ".repeat(18));
    for command in ["left", "right"].iter().cycle().take(20) {
        wait(&mut game, 1);
        send(&mut game, First, command);
    }
    send(&mut game, First, "left left down");
    wait(&mut game, 20);
    send(&mut game, First, "left");
    assert_eq!(land(&mut game, First), 30);
}

#[test]
fn the_marathon_speeds_up_until_a_stone_falls_the_whole_pit_in_a_tick() {
    let gravity = modern().gravity;
    let ticks = [0, 1, 2, 5, 9, 13, 14].map(|level| gravity.ticks_per_row(level));
    assert_eq!(ticks, [60, 46, 35, 15, 5, 2, 1]);
    let rows = [0, 17, 18, 22, 26, u32::MAX].map(|level| gravity.rows_per_tick(level));
    assert_eq!(rows, [1, 1, 2, 6, 20, 20]);

    let mut game = modern_with(&[], T);
    game.level = 30;
    wait(&mut game, 1);
    assert_eq!(pivot(&game, First), (4, 19));
    assert_eq!(land(&mut game, First), 29);
}

#[test]
fn a_race_counts_in_before_its_clock_starts_and_has_no_rubble() {
    let mut game = Game::new(sprint(), Start { difficulty: bounded(9), ..start(0, 0) });
    assert_eq!((game.falling(First), stack_rows(&game).len()), (None, 0));
    assert_eq!(wait(&mut game, 120), [3, 2, 1, 0].map(Event::CountIn));
    assert_eq!((game.ticks_played(), pivot(&game, First)), (0, (4, 1)));
    wait(&mut game, 7);
    send(&mut game, First, "pause");
    wait(&mut game, 50);
    assert_eq!(game.ticks_played(), 7);
}

#[test]
fn reaching_the_goal_ends_the_game_and_stops_the_clock() {
    let mut game = game_with(Rules { goal: Some(bounded(2)), ..sprint() }, &["####..####"; 2]);
    wait(&mut game, 120);
    place(&mut game, First, Piece::Standard { kind: O, turns: 0 }, 4, 1);
    assert_eq!((game.rows_to_go(), game.is_completed()), (Some(2), false));
    send(&mut game, First, "drop");
    assert_eq!(wait(&mut game, 100).last(), Some(&Event::Completed));
    assert!(game.is_over() && game.is_completed());
    assert_eq!((game.ticks_played(), game.falling(First)), (9, None));
}

#[test]
fn stop_ends_even_a_paused_game_without_completing_it() {
    let mut game = Game::new(sprint(), start(0, 0));
    send(&mut game, First, "pause stop");
    assert_eq!(wait(&mut game, 1), [Event::GameOver]);
    assert!(game.is_over() && !game.is_completed());
}
