//! Where things are on the screen.

use crate::machine::{Point, Rect};
use crate::rules::laser::Direction;
use crate::rules::laser_chess::{SIZE, Square};

/// Odd, so that a beam has a middle pixel to run along.
pub const CELL: i32 = 17;
pub const BOARD: Rect = Rect::new(19, 15, CELL * SIZE as i32, CELL * SIZE as i32);

pub const PANEL: Rect = Rect::new(178, 13, 132, 163);
/// Green's first, each at its own end of the board.
pub const CARDS: [Rect; 2] = [Rect { y: 151, height: 25, ..PANEL }, Rect { height: 25, ..PANEL }];
pub const MOVES: Rect = Rect { y: 40, height: 70, ..PANEL };
pub const INFO: Rect = Rect { y: 112, height: 37, ..PANEL };
pub const TIME_BARS: [Rect; 2] = [Rect::new(1, 13, 7, 163), Rect::new(312, 13, 7, 163)];

pub const FOOTER: Rect = Rect::new(0, 177, 320, 23);
pub const STATUS: Rect = Rect::new(2, 178, 316, 9);
pub const BUTTONS: Rect = Rect::new(1, 188, 318, 11);

pub fn cell(square: Square) -> Rect {
    let (column, row) = (i32::from(square.column()), i32::from(square.row()));
    Rect::new(BOARD.x + column * CELL, BOARD.y + row * CELL, CELL, CELL)
}

pub fn centre(square: Square) -> Point {
    cell(square).centre()
}

pub fn square_at(point: Point) -> Option<Square> {
    let Point { x, y } = BOARD.contains(point).then(|| point - BOARD.corner())?;
    Square::new((x / CELL) as u8, (y / CELL) as u8)
}

/// One pixel in a direction.
pub fn unit(direction: Direction) -> Point {
    let (right, down) = direction.offset();
    Point::new(right.into(), down.into())
}
