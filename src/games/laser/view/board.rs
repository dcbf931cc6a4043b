//! The board, the pieces that stand on it, and the marks on its squares.

use super::layout::{BOARD, cell, centre};
use super::{Livery, pieces};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::{Action, Kind, NEUTRAL, Piece, Position, SIZE, Square, SquareSet};
use crate::session::board::History;

pub fn draw(canvas: &mut Canvas) {
    canvas.bevel(BOARD.inset(-2), Role::Text, Role::BoardLight);
    canvas.outline(BOARD.inset(-1), Role::Frame);
    for square in Square::all() {
        let tile = cell(square);
        if square.index() % 2 == 1 {
            canvas.fill(tile, Role::BoardDark);
            canvas.bevel(tile, Role::Background, Role::BoardDark);
        } else {
            canvas.fill(tile, Role::BoardLight);
            canvas.bevel(tile, Role::BoardLight, Role::BoardDark);
            canvas.clipped(Rect { width: 3, height: 3, ..tile }).outline(tile, Role::Frame);
        }
    }
    for square in (0..SIZE).filter_map(|n| Square::new(n, n)) {
        let (name, middle) = (square.to_string(), centre(square));
        let (file, rank) = name.split_at(1);
        Font::Small.draw(canvas, Point::new(middle.x - 1, BOARD.bottom() + 1), file, Role::Frame);
        Font::Small.draw(canvas, Point::new(BOARD.x - 7, middle.y - 4), rank, Role::Frame);
    }
    canvas.fill(cell(NEUTRAL).inset(1), Role::Background);
    pieces::draw(canvas, Piece::new(GREEN, Kind::Hypercube), centre(NEUTRAL), Livery::NEUTRAL);
}

/// Draws every piece but those on the squares `away`.
pub fn draw_pieces(canvas: &mut Canvas, position: &Position, away: SquareSet) {
    for seat in Seat::BOTH {
        for (square, piece) in position.pieces(seat).filter(|&(square, _)| !away.contains(square)) {
            pieces::draw(canvas, piece, centre(square), Livery::of(seat));
        }
    }
}

/// Four corner brackets.
pub fn draw_cursor(canvas: &mut Canvas, square: Square, role: Role) {
    let (outer, middle) = (cell(square).inset(-1), centre(square));
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let corner = &mut canvas.clipped(Rect::around(middle.offset(7 * right, 7 * down), 2));
        corner.outline(outer, role);
        corner.outline(outer.inset(1), role);
    }
}

/// Frames the squares where the latest turn acted, and marks those that it left or emptied.
pub fn mark_last_turn(canvas: &mut Canvas, history: &History<Position>) {
    for ply in history.by_turn().next().unwrap_or_default() {
        let Some(play) = ply.played else { continue };
        let role = Livery::of(ply.before.mover()).dim;
        for square in
            play.landing.iter().map(|landing| landing.square).chain([play.action.target()])
        {
            canvas.outline(cell(square), Role::Text);
        }
        match play.action {
            Action::Step { from, to } => {
                let trail = (0..3).map(|dot| centre(from).towards(centre(to), 3 * dot, 17));
                trail.for_each(|dot| canvas.plot(dot, role));
                canvas.outline(Rect::around(centre(from), 1), role);
            }
            Action::Fire { at } => {
                for victim in ply.before.trace(at, |_| {}).iter().map(centre) {
                    canvas.line(victim.offset(-2, -2), victim.offset(2, 2), Role::Frame);
                    canvas.line(victim.offset(-2, 2), victim.offset(2, -2), Role::Frame);
                }
            }
            Action::Rotate { .. } => {}
        }
    }
}
