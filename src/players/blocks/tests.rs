//! Tests of the falling-block bot, which let it play whole games.

use std::time::Instant;

use proptest::prelude::*;

use super::*;
use crate::rules::Seat::{First, Second};
use crate::rules::blocks::tests::{
    bitris, bounded, columns, game_with, games, modern, place, sprint, start, tetris,
};
use crate::rules::blocks::{Event, Kind, Piece, Rules, Start, Stones};
use crate::testing::seeded;

/// A game with a bot in every seat.
struct BotGame {
    game: Game,
    bots: Vec<Bot>,
    /// If this is set, the first seat never drops a stone, like a very slow person.
    slow_partner: bool,
    commands: Vec<(u32, Seat, Command)>,
    landings: Vec<(Seat, Stone)>,
    /// The rows that have gone four at a time.
    rows_in_fours: u32,
    ticks: u32,
}

impl BotGame {
    fn new(game: Game) -> Self {
        let bots = game.rules().seats().map(Bot::new).collect();
        Self {
            game,
            bots,
            slow_partner: false,
            commands: Vec::new(),
            landings: Vec::new(),
            rows_in_fours: 0,
            ticks: 0,
        }
    }

    fn tick(&mut self) {
        for bot in &mut self.bots {
            let Some(command) = bot.next(&self.game) else { continue };
            if !(self.slow_partner && (bot.seat, command) == (First, Command::Drop)) {
                self.game.apply(bot.seat, command).unwrap();
                self.commands.push((self.ticks, bot.seat, command));
            }
        }
        self.game.advance();
        self.ticks += 1;
        for event in self.game.events() {
            match *event {
                Event::Landed(seat, stone) => self.landings.push((seat, stone)),
                Event::Cleared { count: 4, .. } if self.game.rules().stones == Stones::Shapes => {
                    self.rows_in_fours += 4;
                }
                _ => {}
            }
        }
    }

    /// Plays the recorded commands on `game`, without any bot, and returns the result.
    fn replay(&self, mut game: Game) -> Game {
        let mut commands = self.commands.iter().peekable();
        for tick in 0..self.ticks {
            while let Some(&(_, seat, command)) = commands.next_if(|entry| entry.0 == tick) {
                game.apply(seat, command).unwrap();
            }
            game.advance();
        }
        game
    }

    fn play_to(mut self, lines: u32) -> Self {
        while self.game.lines() < lines && !self.game.is_over() {
            self.tick();
        }
        self
    }

    /// Returns the percentage of a seat's cells that landed on its own side.
    fn own_side_percent(&self, seat: Seat) -> usize {
        let stones = self.landings.iter().filter(|&&(whose, _)| whose == seat);
        let coords: Vec<_> = stones.flat_map(|(_, stone)| stone.coords()).collect();
        let lane = self.game.rules().lane(seat);
        100 * coords.iter().filter(|coord| lane.contains(&coord.column)).count() / coords.len()
    }
}

fn play(rules: Rules, seed: u64, lines: u32) -> BotGame {
    BotGame::new(Game::new(rules, start(seed, 5))).play_to(lines)
}

#[test]
fn from_level_5_the_bot_clears_200_rows_and_a_third_of_them_in_fours() {
    let runs = [0, 1, 2].map(|seed| play(tetris(), seed, 200));
    assert!(runs.iter().all(|run| !run.game.is_over()));
    let in_fours: u32 = runs.iter().map(|run| run.rows_in_fours).sum();
    assert!(in_fours >= 200, "{in_fours}");
}

#[test]
fn the_bot_sprints_in_fours_with_hold_and_both_turns_in_under_45_seconds() {
    let run = play(sprint(), 0, u32::MAX);
    assert!(run.game.is_completed() && run.game.ticks_played() < 45 * 60, "{}", run.game);
    assert!(run.rows_in_fours >= 32, "{}", run.rows_in_fours);
    for wanted in [Command::Hold, Command::Rotate, Command::RotateBack] {
        assert!(run.commands.iter().any(|&(.., command)| command == wanted), "{wanted}");
    }
}

#[test]
fn the_bot_asks_for_the_next_piece_once_and_does_not_use_a_hidden_one() {
    let mut run = BotGame::new(Game::new(tetris(), start(0, 5)));
    run.tick();
    assert!(looks_ahead(&run.game));
    run.game.apply(First, Command::PreviewOff).unwrap();
    let run = run.play_to(20);
    assert!(!looks_ahead(&run.game) && !run.game.is_over());
}

#[test]
fn the_bot_clears_garbage_rows() {
    let game = Game::new(tetris(), Start { difficulty: bounded(10), ..start(1, 0) });
    let game = BotGame::new(game).play_to(100).game;
    let rubble_rows = game.pit_rows().iter().filter(|row| row.contains('#')).count();
    assert!(!game.is_over() && rubble_rows <= 2, "{game}");
}

#[test]
fn the_bot_survives_in_columns() {
    assert!((0..3).all(|seed| !play(columns(), seed, 300).game.is_over()));
}

#[test]
fn the_bot_keeps_mostly_to_its_side_beside_a_quick_or_slow_partner() {
    for slow_partner in [false, true] {
        let run =
            BotGame { slow_partner, ..BotGame::new(Game::new(bitris(), start(0, 5))) }.play_to(50);
        assert!(!run.game.is_over(), "{}", run.game);
        assert!(run.own_side_percent(Second) >= 80, "{}", run.own_side_percent(Second));
    }
}

#[test]
fn the_bot_replans_when_its_partner_gets_in_the_way() {
    let square = Piece::shape(Kind::ALL[3]);
    let mut game = game_with(bitris(), &["..##################"; 2]);
    place(&mut game, Second, square, 5, 1);
    let mut bot = Bot::new(Second);
    assert_eq!(bot.steer(&game, MAX_INTERVAL), Some(Command::Left));
    place(&mut game, First, square, 3, 1);
    assert!(matches!(bot.steer(&game, MAX_INTERVAL), Some(Command::Right | Command::Drop)));
}

#[test]
fn the_bot_plays_slowly_while_gravity_allows() {
    let commands = BotGame::new(Game::new(tetris(), start(0, 0))).play_to(20).commands;
    assert!(commands[1..].windows(2).all(|pair| pair[1].0 - pair[0].0 >= MAX_INTERVAL.into()));
}

#[test]
fn a_pause_does_not_change_the_bots_play() {
    let mut paused = BotGame::new(Game::new(tetris(), start(3, 9)));
    while paused.game.lines() < 10 {
        paused.game.apply(First, Command::Pause).unwrap();
        paused.tick();
        paused.game.apply(First, Command::Resume).unwrap();
        paused.tick();
    }
    assert_eq!(paused.game, BotGame::new(Game::new(tetris(), start(3, 9))).play_to(10).game);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn under_any_rules_the_bots_commands_replay_its_game(game in games()) {
        let mut run = BotGame::new(game.clone());
        (0..600).for_each(|_| run.tick());
        prop_assert_eq!(run.replay(game), run.game);
    }
}

/// The bot was tuned on other seeds than these.
#[test]
#[ignore = "slow, and prints the figures in docs/performance.md"]
fn slow_figures() {
    const FIRST_SEED: u64 = 50_000;
    for (name, rules, slow_partner, goal, least_won) in [
        ("tetris", tetris(), false, 200, 20),
        ("modern", modern(), false, 200, 20),
        ("sprint", sprint(), false, 40, 20),
        ("bitris", bitris(), false, 200, 19),
        ("bitris, slow partner", bitris(), true, 200, 19),
        ("columns", columns(), false, 1000, 19),
    ] {
        let game = |seed| Game::new(rules, start(FIRST_SEED + seed, 5));
        let run = |seed| BotGame { slow_partner, ..BotGame::new(game(seed)) };
        let began = Instant::now();
        let runs: Vec<_> = (0..20).map(|seed| run(seed).play_to(goal)).collect();
        let time = began.elapsed();
        assert!((0..).zip(&runs).all(|(seed, run)| run.replay(game(seed)) == run.game));
        let replay_time = began.elapsed() - time;
        let sum = |figure: fn(&BotGame) -> usize| runs.iter().map(figure).sum::<usize>();
        let won = runs.iter().filter(|run| run.game.lines() >= goal).count();
        println!(
            "{name}: {won} of 20 reach {goal}; {}% in fours; {} ticks a command; {}% at home; \
             {} us a stone; replayed at {} million ticks a second",
            100 * sum(|run| run.rows_in_fours as usize) / sum(|run| run.game.lines() as usize),
            sum(|run| run.ticks as usize * run.bots.len()) / sum(|it| it.commands.len()),
            sum(|run| run.bots.last().map_or(0, |bot| run.own_side_percent(bot.seat))) / 20,
            time.as_micros() as usize / sum(|run| run.landings.len()),
            sum(|run| run.ticks as usize) / replay_time.as_micros() as usize,
        );
        assert!(won >= least_won, "{name}");
    }
}
