//! Builds rule sets and positions for the falling-block tests here, in the bots and in the ROMs.

mod columns;
mod properties;
mod shapes;
mod timing;
mod two_stones;

pub use self::properties::games;
use super::game::FallingStone;
use super::setup::Gravity;
use super::*;
use crate::machine::Bounded;
use crate::rules::Seat::{self, First, Second};

const I: Kind = Kind::ALL[0];
const J: Kind = Kind::ALL[1];
const O: Kind = Kind::ALL[3];
const T: Kind = Kind::ALL[5];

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
        gravity: Gravity { slowest: bounded(30), step: bounded(3), fastest: bounded(2) },
    }
}

pub fn bitris() -> Rules {
    let gravity = Gravity { slowest: bounded(48), step: bounded(3), fastest: bounded(6) };
    Rules { players: bounded(2), width: bounded(20), gravity, ..tetris() }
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
