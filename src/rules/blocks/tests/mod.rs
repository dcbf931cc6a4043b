//! Builds rule sets and positions for the falling-block tests here, in the bots and in the ROMs.

mod columns;
mod kicks;
mod options;
mod properties;
mod scoring;
mod shapes;
mod timing;
mod two_stones;

pub use self::properties::games;
use super::falling::FallingStone;
use super::setup::{Gravity, LockDelay};
use super::*;
use crate::machine::Bounded;
use crate::rules::Seat::{self, First, Second};

const I: Kind = Kind::I;
const J: Kind = Kind::ALL[1];
const O: Kind = Kind::O;
const T: Kind = Kind::T;

pub fn bounded<const LEAST: u16, const MOST: u16>(number: u8) -> Bounded<LEAST, MOST> {
    number.to_string().parse().unwrap()
}

pub fn tetris() -> Rules {
    Rules {
        stones: Stones::Shapes,
        players: bounded(1),
        width: bounded(10),
        height: bounded(20),
        drop_rows: bounded(2),
        clear_ticks: bounded(20),
        per_level: bounded(10),
        bag: false,
        wall_kicks: false,
        turn_both_ways: false,
        hold: false,
        soft_drop: false,
        hard_drop: false,
        ghost: false,
        queue: None,
        goal: None,
        scoring: Scoring::Pieces,
        lock_delay: None,
        gravity: gravity(30, 3, 2),
    }
}

fn gravity(slowest: u8, step: u8, fastest: u8) -> Gravity {
    let (slowest, step, fastest) = (bounded(slowest), bounded(step), bounded(fastest));
    Gravity { slowest, step, fastest, percent: None }
}

pub fn modern() -> Rules {
    Rules {
        clear_ticks: bounded(18),
        bag: true,
        wall_kicks: true,
        turn_both_ways: true,
        hold: true,
        soft_drop: true,
        hard_drop: true,
        ghost: true,
        queue: Some(bounded(5)),
        scoring: Scoring::Rows,
        lock_delay: Some(LockDelay { ticks: bounded(30), resets: bounded(15) }),
        gravity: Gravity { percent: Some(bounded(76)), ..gravity(60, 0, 1) },
        ..tetris()
    }
}

pub fn sprint() -> Rules {
    Rules {
        clear_ticks: bounded(8),
        per_level: bounded(250),
        goal: Some(bounded(40)),
        gravity: gravity(60, 0, 60),
        ..modern()
    }
}

pub fn bitris() -> Rules {
    Rules { players: bounded(2), width: bounded(20), gravity: gravity(48, 3, 6), ..tetris() }
}

pub fn columns() -> Rules {
    Rules {
        stones: Stones::Columns,
        players: bounded(1),
        width: bounded(6),
        height: bounded(13),
        clear_ticks: bounded(24),
        per_level: bounded(50),
        ..bitris()
    }
}

pub fn start(seed: u64, level: u8) -> Start {
    Start { seed, level: bounded(level), ..Start::default() }
}

/// Creates a game at level 0 with these rows at the bottom of its pit.
pub fn game_with(rules: Rules, rows: &[&str]) -> Game {
    let mut game = Game::new(rules, Start::default());
    for (row, letters) in (0..game.pit.height()).rev().zip(rows.iter().rev()) {
        for (column, letter) in (0..).zip(letters.chars()).filter(|&(_, letter)| letter != '.') {
            let kind = letter.to_digit(10).map(|digit| Kind::ALL[digit as usize]);
            game.pit.set(Coord { column, row }, Some(kind.map_or(Block::Rubble, Block::Stone)));
        }
    }
    game
}

pub fn place(game: &mut Game, seat: Seat, piece: Piece, column: i8, row: i8) {
    let stone = Stone { piece, pivot: Coord { column, row } };
    assert!(game.pit.fits(stone));
    game.falls[seat] = Some(FallingStone::new(stone, false));
}

/// Creates a modern game with these rows at the bottom of its pit, and this shape at the top.
fn modern_with(rows: &[&str], kind: Kind) -> Game {
    let mut game = game_with(modern(), rows);
    place(&mut game, First, Piece::Standard { kind, turns: 0 }, 4, 1);
    game
}

/// Returns the columns and rows of the first seat's stone, in order.
fn cells(game: &Game) -> Vec<(i8, i8)> {
    let mut cells: Vec<_> = game.falling(First).unwrap().coords().collect();
    cells.sort();
    cells.into_iter().map(|coord| (coord.column, coord.row)).collect()
}

fn upright(kind: Kind) -> Piece {
    Piece::Shape { kind, turns: 1 }
}

fn send(game: &mut Game, seat: Seat, commands: &str) {
    for command in commands.split_whitespace() {
        game.apply(seat, command.parse().unwrap()).unwrap();
    }
}

/// Advances the game and returns the events of those ticks.
fn wait(game: &mut Game, ticks: u32) -> Vec<Event> {
    let tick = |_| {
        game.advance();
        game.events().to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

/// Advances the game until a seat's stone lands, and returns how many ticks that took.
fn land(game: &mut Game, seat: Seat) -> u32 {
    let landed = |event: &Event| matches!(*event, Event::Landed(whose, _) if whose == seat);
    (1..2000).find(|_| wait(game, 1).iter().any(landed)).unwrap()
}

fn pivot(game: &Game, seat: Seat) -> (i8, i8) {
    let Coord { column, row } = game.falling(seat).unwrap().pivot;
    (column, row)
}

/// Returns the pit's rows from its highest block down.
fn stack_rows(game: &Game) -> Vec<String> {
    game.pit_rows().into_iter().skip_while(|row| row.chars().all(|cell| cell == '.')).collect()
}
