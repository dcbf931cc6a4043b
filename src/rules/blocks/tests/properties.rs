//! Tests the invariants that hold in every falling-block game, whatever the players press.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

/// A seat, its command, and the number of ticks to wait afterwards.
type TimedCommand = (Seat, Command, u8);

fn scripts() -> impl Strategy<Value = Vec<TimedCommand>> {
    use Command::*;
    let commands = vec![
        Left, Left, Left, Right, Right, Right, Rotate, Rotate, Drop, Down, Down, LevelUp,
        PreviewOn, PreviewOff, Pause, Resume, Resume, Resume, RotateBack, Hold,
    ];
    prop::collection::vec((select(Seat::BOTH.to_vec()), select(commands), 0..6u8), 300)
}

fn numbers<const LEAST: u16, const MOST: u16>() -> impl Strategy<Value = Bounded<LEAST, MOST>> {
    prop_oneof![Just(LEAST), Just(MOST), LEAST..=MOST].prop_map(Bounded::nearest)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let gravity = (numbers(), numbers(), numbers());
    let pit = (select(vec![Stones::Shapes, Stones::Columns]), numbers(), numbers(), numbers());
    (pit, numbers(), numbers(), numbers(), gravity).prop_map(
        |((stones, players, width, height), drop_rows, clear_ticks, per_level, gravity)| {
            let gravity =
                Gravity { slowest: gravity.0, step: gravity.1, fastest: gravity.2, percent: None };
            Rules {
                stones,
                players,
                width,
                height,
                drop_rows,
                clear_ticks,
                per_level,
                gravity,
                ..tetris()
            }
        },
    )
}

/// Generates rules with any mixture of options that a ROM may have.
fn any_options() -> impl Strategy<Value = Rules> {
    let lock_delay = (numbers(), numbers()).prop_map(|(ticks, resets)| LockDelay { ticks, resets });
    let values = (option::of(numbers()), option::of(numbers()), option::of(numbers()));
    (any_rules(), any::<[bool; 7]>(), option::of(lock_delay), values).prop_map(
        |(rules, switches, lock_delay, (queue, goal, percent))| {
            let [bag, wall_kicks, turn_both_ways, hold, soft_drop, hard_drop, by_rows] = switches;
            let (has_shapes, is_for_one) =
                (rules.stones == Stones::Shapes, rules.players.get() == 1);
            let by_rows = by_rows && has_shapes && is_for_one;
            Rules {
                bag: bag && has_shapes,
                wall_kicks: wall_kicks && has_shapes,
                turn_both_ways: turn_both_ways && is_for_one,
                hold: hold && is_for_one,
                soft_drop: soft_drop && is_for_one,
                hard_drop: hard_drop && is_for_one,
                queue: queue.filter(|_| is_for_one),
                goal,
                scoring: if by_rows { Scoring::Rows } else { Scoring::Pieces },
                lock_delay,
                gravity: Gravity { percent, ..rules.gravity },
                ..rules
            }
        },
    )
}

/// Generates built-in games, random ones, and a narrow pit where stones meet and rows fill by luck.
pub fn games() -> impl Strategy<Value = Game> {
    let crowded = Rules { width: bounded(4), clear_ticks: bounded(3), ..bitris() };
    let built_in = select(vec![tetris(), bitris(), columns(), modern(), sprint()]);
    let rules = prop_oneof![built_in, Just(crowded), any_rules(), any_options()];
    (rules, any::<u64>(), numbers(), numbers(), any::<bool>()).prop_map(
        |(rules, seed, level, difficulty, preview)| {
            Game::new(rules, Start { seed, level, difficulty, preview })
        },
    )
}

/// Plays a script, calling `check` after every command and every tick.
fn run(mut game: Game, script: &[TimedCommand], mut check: impl FnMut(&Game)) -> Game {
    for &(seat, command, ticks) in script {
        let before = game.clone();
        if game.apply(seat, command).is_err() {
            assert_eq!(game, before);
        }
        check(&game);
        for _ in 0..ticks {
            game.advance();
            check(&game);
        }
    }
    game
}

fn stones(game: &Game) -> impl Iterator<Item = Stone> {
    Seat::BOTH.into_iter().filter_map(|seat| game.falling(seat))
}

/// Searches the pit's text, so that it shares no code with the run detection under test.
fn has_run(game: &Game) -> bool {
    let stride = usize::from(game.rules.width.as_u8()) + 1;
    let text = game.pit_rows().join("/").into_bytes();
    (0..text.len()).filter(|&at| text[at].is_ascii_digit()).any(|at| {
        let repeats = |step| [1, 2].iter().all(|n| text.get(at + n * step) == Some(&text[at]));
        [1, stride - 1, stride, stride + 1].into_iter().any(repeats)
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn cells_are_conserved(game in games(), script in scripts()) {
        let rubble = game.pit.blocks().count();
        let (dealt_size, line_size) = match game.rules.stones {
            Stones::Shapes => (4, game.rules.width.as_u8().into()),
            Stones::Columns => (1, 1),
        };
        run(game, &script, |game| {
            let dealt = game.distribution().iter().sum::<u32>() * dealt_size;
            let present = game.pit.blocks().count() + stones(game).flat_map(Stone::coords).count();
            // A piece that comes out of hold and has no room is lost with the game.
            if game.is_over() && game.has_held {
                return;
            }
            let present = present + game.held().map_or(0, |piece| piece.normalised_cells().len());
            assert_eq!(rubble + dealt as usize, present + (game.lines() * line_size) as usize);
        });
    }

    #[test]
    fn stones_never_overlap_or_land_in_mid_air(game in games(), script in scripts()) {
        run(game, &script, |game| {
            assert!(stones(game).all(|stone| game.pit.fits(stone)), "{game}");
            assert!(!game.falling(First).is_some_and(|it| game.partner_obstructs(First, it)));
            for event in game.events() {
                let Event::Landed(_, stone) = event else { continue };
                let holds = |coord| !game.pit.is_free(coord) && stone.coords().all(|own| own != coord);
                assert!(stone.moved(Coord::DOWN).coords().any(holds), "{game}");
            }
        });
    }

    #[test]
    fn a_game_always_makes_progress(game in games(), script in scripts(), stop in 0..300usize) {
        let mut game = run(game, &script[..stop], |_| {});
        _ = game.apply(First, Command::Resume);
        let progress = |game: &Game| (game.pit.clone(), game.falling(First), game.falling(Second));
        for _ in 0..30 {
            let before = progress(&game);
            let lock_delay = game.rules.lock_delay.map_or(0, |delay| delay.ticks.as_u8());
            let waits = [game.rules.clear_ticks.as_u8(), lock_delay, game.count_in];
            let time_limit = waits.into_iter().fold(game.ticks_per_row(), u8::max);
            let moved = (0..time_limit).any(|_| {
                game.advance();
                progress(&game) != before
            });
            prop_assert!(moved || game.is_over(), "{game}");
        }
    }

    #[test]
    fn columns_leaves_no_run_standing_and_no_stone_hanging(seed: u64, script in scripts()) {
        let mut seen = None;
        run(Game::new(columns(), start(seed, 9)), &script, |game| {
            if seen.replace(game.pit.clone()).as_ref() != Some(&game.pit) {
                assert_eq!(has_run(game), game.clearing().is_some(), "{game}");
                assert!(game.pit.blocks().all(|(coord, _)| !game.pit.is_free(coord + Coord::DOWN)));
            }
        });
    }

    #[test]
    fn no_full_row_outlasts_its_clear(game in games(), script in scripts()) {
        prop_assume!(game.rules.stones == Stones::Shapes);
        run(game, &script, |game| {
            let width = u32::from(game.rules.width.as_u8());
            let full = game.pit.row_masks().iter().filter(|row| row.count_ones() == width);
            assert_eq!(full.count(), game.clearing().map_or(0, |it| it.count as usize));
        });
    }

    #[test]
    fn the_same_game_repeats_exactly(seed: u64, difficulty in numbers(), script in scripts()) {
        let play = |seed| {
            let game = Game::new(tetris(), Start { difficulty, ..start(seed, 5) });
            let game = run(game, &script, |_| {});
            (game.pit_rows(), game.distribution(), game.score())
        };
        prop_assert_eq!(play(seed), play(seed));
        prop_assert_ne!(play(seed), play(seed ^ 1));
    }

    #[test]
    fn the_pieces_do_not_depend_on_the_play(seed: u64, scripts in [scripts(), scripts()]) {
        let [one, other] = scripts.map(|script| {
            let mut dealt = Vec::new();
            run(Game::new(tetris(), start(seed, 9)), &script, |game| {
                dealt.push((game.distribution(), game.next(First)));
            });
            dealt.dedup();
            dealt
        });
        prop_assert!(one.starts_with(&other) || other.starts_with(&one));
    }

    #[test]
    fn every_change_shows_in_the_notation(game in games(), script in scripts()) {
        let state = |game: &Game| {
            // Only a game with a goal depends on its clock.
            let ticks_played = game.rules.goal.map_or(0, |_| game.ticks_played);
            Game { event_log: Default::default(), ticks_played, ..game.clone() }
        };
        let mut last = (state(&game), game.to_string());
        run(game, &script[..30], |game| {
            let now = (state(game), game.to_string());
            assert_eq!(now.0 == last.0, now.1 == last.1, "{game}");
            last = now;
        });
    }
}
