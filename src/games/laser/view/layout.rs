//! Where the board and the panels of a laser game are on the screen.

use crate::games::board::layout::BoardLayout;
use crate::machine::{Point, Rect};
use crate::rules::laser::{Direction, Square};

/// With eight or nine squares across, each is an odd number of pixels wide, so that a beam has a
/// middle pixel to run along.
pub const BOARD: Rect = Rect::new(19, 15, 153, 153);

pub const PANEL: Rect = Rect::new(178, 13, 132, 163);
/// The boxes of the green and the red player, each at that player's end of the board.
pub const CARDS: [Rect; 2] = [Rect { y: 151, height: 25, ..PANEL }, Rect { height: 25, ..PANEL }];
pub const MOVES: Rect = Rect { y: 40, height: 70, ..PANEL };
pub const INFO: Rect = Rect { y: 112, height: 37, ..PANEL };
pub const TIME_BARS: [Rect; 2] = [Rect::new(1, 13, 7, 163), Rect::new(312, 13, 7, 163)];

/// The layout of a board that is `size` squares across.
pub const fn of(size: u8) -> BoardLayout {
    let across = size as i32;
    BoardLayout { corner: BOARD.corner(), pitch: BOARD.width / across, across, flipped: false }
}

pub fn cell<const N: u8>(square: Square<N>) -> Rect {
    of(N).cell(square)
}

pub fn centre<const N: u8>(square: Square<N>) -> Point {
    cell(square).centre()
}

/// A step of one pixel in a direction.
pub fn unit(direction: Direction) -> Point {
    let (right, down) = direction.offset();
    Point::new(right.into(), down.into())
}
