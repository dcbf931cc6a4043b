//! Where a board's squares are on the screen, and the marks that any board can have drawn on it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::machine::{Canvas, Point, Rect, Role};

pub const FOOTER: Rect = Rect::new(0, 177, 320, 23);
pub const STATUS: Rect = Rect::new(2, 178, 316, 9);
pub const BUTTONS: Rect = Rect::new(1, 188, 318, 11);

/// A square of some board.
pub trait BoardSquare: Copy + Debug + Eq + Display + FromStr + Send + Sync {
    /// `place` is a column and a row, counted from the top left of a board that is not flipped.
    fn at(place: Point) -> Option<Self>;

    fn place(self) -> Point;
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub corner: Point,
    /// The side of a square, in pixels.
    pub pitch: i32,
    /// The side of the board, in squares.
    pub across: i32,
    pub flipped: bool,
}

impl BoardLayout {
    pub const fn area(self) -> Rect {
        let side = self.pitch * self.across;
        Rect::new(self.corner.x, self.corner.y, side, side)
    }

    fn oriented(self, place: Point) -> Point {
        if self.flipped { Point::new(self.across - 1, self.across - 1) - place } else { place }
    }

    pub fn cell(self, square: impl BoardSquare) -> Rect {
        let Point { x, y } = self.corner + self.oriented(square.place()) * self.pitch;
        Rect::new(x, y, self.pitch, self.pitch)
    }

    pub fn square_at<S: BoardSquare>(self, point: Point) -> Option<S> {
        let Point { x, y } = self.area().contains(point).then(|| point - self.corner)?;
        S::at(self.oriented(Point::new(x / self.pitch, y / self.pitch)))
    }

    /// The square that lies one `step` away on the screen.
    pub fn neighbour<S: BoardSquare>(self, square: S, step: Point) -> Option<S> {
        self.square_at(self.cell(square).centre() + step * self.pitch)
    }
}

/// Draws four brackets round the corners of a cell.
pub fn draw_cursor(canvas: &mut Canvas, cell: Rect, role: Role) {
    let outer = cell.inset(-1);
    let reach = cell.width / 2 - 1;
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let middle = cell.centre().offset(reach * right, reach * down);
        let corner = &mut canvas.clipped(Rect::around(middle, 2));
        corner.outline(outer, role);
        corner.outline(outer.inset(1), role);
    }
}

/// Draws an arrow from the middle of one cell to the middle of another, with a rim round it.
pub fn draw_arrow(canvas: &mut Canvas, from: Rect, to: Rect, [role, rim]: [Role; 2]) {
    let tip = to.centre();
    let way = tip - from.centre();
    let length = (way.x * way.x + way.y * way.y).isqrt().max(1);
    let bounds = Rect::around(from.centre().towards(tip, 1, 2), length / 2 + 6);
    for (border, role) in [(1, rim), (0, role)] {
        for at in bounds.points() {
            let Point { x, y } = tip - at;
            // Both are in pixels times `length`, which keeps them whole.
            let (back, aside) = (x * way.x + y * way.y, (x * way.y - y * way.x).abs());
            let half = if back < (5 + border) * length { back } else { length };
            let is_along = (-border * length..(length - 5 + border) * length).contains(&back);
            if is_along && aside <= half + border * length {
                canvas.plot(at, role);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chess::Square;

    #[test]
    fn a_flipped_board_turns_its_squares_and_its_arrows() {
        let upright =
            BoardLayout { corner: Point::new(10, 20), pitch: 17, across: 8, flipped: false };
        let flipped = BoardLayout { flipped: true, ..upright };
        assert_eq!(upright.square_at(upright.corner), Some(Square::A8));
        assert_eq!(flipped.square_at(upright.corner), Some(Square::H1));
        assert_eq!(flipped.cell(Square::H1), upright.cell(Square::A8));
        assert_eq!(upright.neighbour(Square::E2, Point::new(0, -1)), Some(Square::E3));
        assert_eq!(flipped.neighbour(Square::E2, Point::new(0, -1)), Some(Square::E1));
        assert_eq!(flipped.neighbour(Square::E1, Point::new(0, -1)), None);
    }
}
