//! Tests the rotation, row clearing, scoring and randomness of the tetromino games.

use strum::IntoEnumIterator;

use super::*;
use crate::rules::blocks::randomizer::Randomizer;

fn picture(piece: Piece) -> String {
    let cells = piece.normalised_cells();
    let holds = |column, row| cells.iter().any(|&(coord, _)| coord == Coord { column, row });
    let row = |row| (0..4).map(|column| if holds(column, row) { 'x' } else { ' ' }).collect();
    let rows: Vec<String> = (0..4).map(row).collect();
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("/").trim_end_matches('/').into()
}

#[test]
fn every_shape_turns_counter_clockwise_about_one_cell_as_soon_as_it_appears() {
    let states: [&[&str]; 7] = [
        &["xxxx", "x/x/x/x"],
        &["x/xxx", " x/ x/xx", "xxx/  x", "xx/x/x"],
        &["  x/xxx", "xx/ x/ x", "xxx/x", "x/x/xx"],
        &["xx/xx"],
        &[" xx/xx", "x/xx/ x"],
        &[" x/xxx", " x/xx/ x", "xxx/ x", "x/xx/x"],
        &["xx/ xx", " x/xx/x"],
    ];
    for (kind, states) in Kind::ALL.into_iter().zip(states) {
        let mut game = game_with(tetris(), &[]);
        place(&mut game, First, Piece::shape(kind), 5, 1);
        for expected in states.iter().cycle().take(9) {
            let stone = game.falling(First).unwrap();
            assert_eq!(picture(stone.piece), *expected);
            assert!(stone.coords().any(|coord| (coord.column, coord.row) == (5, 1)));
            send(&mut game, First, "rotate");
        }
    }
}

#[test]
fn a_blocked_move_does_nothing_and_there_are_no_wall_kicks() {
    let mut game = game_with(tetris(), &[".#", ".#"]);
    place(&mut game, First, upright(I), 0, 17);
    let before = game.clone();
    send(&mut game, First, "rotate left right down");
    assert_eq!(game, before);
}

#[test]
fn full_rows_clear_and_the_rest_fall_by_whole_rows() {
    let mut game = game_with(tetris(), &[".1", ".#########", ".2.2", ".#########"]);
    place(&mut game, First, upright(I), 0, 1);
    send(&mut game, First, "drop");
    land(&mut game, First);
    assert!(game.events().contains(&Event::Cleared { count: 2, chain: 1 }));
    assert_eq!(game.clearing().unwrap().cells.rows().collect::<Vec<_>>(), [17, 19]);
    wait(&mut game, 19);
    assert_eq!((game.lines(), game.falling(First), stack_rows(&game).len()), (0, None, 4));
    wait(&mut game, 1);
    assert_eq!(stack_rows(&game), ["01........", "02.2......"]);
    assert_eq!((game.lines(), game.score(), pivot(&game, First)), (2, 24, (5, 1)));
}

#[test]
fn every_tenth_row_raises_the_level_from_wherever_it_is() {
    for (lines, level) in [(7, 7), (8, 8), (9, 8), (10, 7), (19, 8)] {
        let mut game = game_with(tetris(), &["..########"; 2]);
        game.lines = lines;
        game.level = 7;
        place(&mut game, First, Piece::shape(O), 1, 19);
        assert_eq!(wait(&mut game, 30).contains(&Event::LevelUp), level == 8);
        assert_eq!((game.lines(), game.level()), (lines + 2, level));
    }
}

#[test]
fn a_piece_scores_by_level_height_and_preview() {
    for (level, ticks, commands, points) in [
        (0, 0, "drop", 24),
        (9, 0, "drop", 51),
        (0, 90, "drop", 21),
        (0, 0, "", 6),
        (0, 0, "down down down", 9),
        (0, 0, "level-up drop", 27),
        (0, 0, "preview-on preview-off drop", 19),
        (0, 0, "pause preview-on preview-off resume drop", 19),
        (0, 0, "preview-on", 1),
    ] {
        let mut game = Game::new(tetris(), start(0, level));
        wait(&mut game, ticks);
        send(&mut game, First, commands);
        land(&mut game, First);
        assert_eq!(game.score(), points, "{commands}");
    }
    let fall = game_with(tetris(), &[]).falls[First].unwrap();
    let slowest = FallingStone { rows_by_gravity: 19, previewed: true, ..fall };
    assert_eq!(slowest.points(0), 1);
}

#[test]
fn the_preview_costs_only_the_pieces_that_fall_under_it() {
    let mut game = Game::new(tetris(), Start { preview: true, ..Start::default() });
    for (commands, score) in [("drop", 19), ("preview-off drop", 38), ("drop", 62)] {
        let promised = game.next(First);
        send(&mut game, First, commands);
        land(&mut game, First);
        assert_eq!((game.score(), game.falling(First).map(|it| it.piece)), (score, promised));
    }
    assert_eq!(game.distribution().iter().sum::<u32>(), 4);
}

#[test]
fn a_piece_that_cannot_appear_ends_the_game() {
    let mut game = game_with(tetris(), &[".....#"; 17]);
    place(&mut game, First, Piece::shape(O), 5, 2);
    assert!(wait(&mut game, 30).contains(&Event::GameOver));
    let end = game.to_string();
    assert!(game.is_over() && wait(&mut game, 100).is_empty());
    assert!(Command::iter().all(|command| game.apply(First, command) == Err(CommandError::Over)));
    assert_eq!(game.to_string(), end);
}

#[test]
fn difficulty_fills_part_of_each_of_that_many_rows() {
    for (seed, rows) in (0..200).zip((0..=15).cycle()) {
        let game = Game::new(tetris(), Start { difficulty: bounded(rows), ..start(seed, 0) });
        assert_eq!(stack_rows(&game).len(), usize::from(rows));
        assert!(stack_rows(&game).iter().all(|row| row.contains('#') && row.contains('.')));
    }
}

#[test]
fn the_shapes_have_equal_chances() {
    let mut randomizer = Randomizer::new(1);
    let mut counts = [0; Kind::COUNT];
    for _ in 0..70_000 {
        counts[randomizer.piece(tetris()).normalised_cells()[0].1.index()] += 1;
    }
    assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
}

/// If this fails, old replays no longer play.
#[test]
fn the_piece_sequence_and_the_notation_are_pinned() {
    let mut randomizer = Randomizer::new(1987);
    let dealt: String = (0..8).map(|_| randomizer.piece(columns()).to_string()).collect();
    assert_eq!(dealt, "344234053645551000524252");

    let start = Start { seed: 1987, level: bounded(3), difficulty: bounded(2), preview: true };
    let mut game = Game::new(Rules { height: bounded(8), ..tetris() }, start);
    send(&mut game, First, "rotate left");
    wait(&mut game, 25);
    assert_eq!(
        game.to_string(),
        "........../........../........../........../........../........../##..#...#./##.#.#.#.# ; \
             4r1@4,2 waited 4 fell 1 previewed next 2r0 ; score 0 level 3 lines 0 ; \
             dealt 0 0 0 0 1 0 0 ; dice 1987 22 ; playing preview"
    );
}

#[test]
fn commands_round_trip_through_text() {
    let words: Vec<_> = Command::iter().map(|command| command.to_string()).collect();
    let all = "left right rotate rotate-back hold drop down level-up preview-on preview-off pause \
               resume stop";
    assert_eq!(words.join(" "), all);
    assert!(Command::iter().all(|command| command.to_string().parse() == Ok(command)));
    assert!("Left".parse::<Command>().unwrap_err().to_string().contains("\"Left\""));
    assert_eq!(
        game_with(tetris(), &[]).apply(Second, Command::Left),
        Err(CommandError::NoSuchSeat)
    );
}

#[test]
fn a_start_out_of_range_is_refused_with_the_range() {
    let error = "16".parse::<Difficulty>().unwrap_err().to_string();
    assert_eq!(error, "\"16\" is not a number from 0 to 15");
    let written = serde_json::to_string(&(bitris(), start(u64::MAX, 9))).unwrap();
    let read = |text: &str| serde_json::from_str::<(Rules, Start)>(text);
    assert_eq!(read(&written).unwrap(), (bitris(), start(u64::MAX, 9)));
    let error = read(&written.replace("\"level\":9", "\"level\":10")).unwrap_err();
    assert!(error.to_string().contains("from 0 to 9"));
}

#[test]
fn events_last_one_tick_however_many_commands_there_were() {
    let mut game = game_with(tetris(), &[]);
    place(&mut game, First, Piece::shape(T), 5, 1);
    send(&mut game, First, &"left right rotate ".repeat(50));
    send(&mut game, First, "drop drop pause");
    let once = [Event::Moved(First), Event::Rotated(First), Event::DropStarted(First)];
    assert_eq!(wait(&mut game, 3), once);
}
