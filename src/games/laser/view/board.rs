//! The board, the pieces that stand on it, and the marks on its squares.

use super::layout::{self, cell, centre};
use super::pieces;
use crate::games::board::SideColours;
use crate::games::laser::{LaserGame, PieceArt};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, Square, SquareSet};
use crate::session::board::History;

/// The neutral cube is drawn as Laser Chess's hypercube.
pub fn neutral_cube<K: PieceArt>() -> Option<Piece<K>> {
    "H".parse().ok()
}

pub fn draw<K: PieceArt, const N: u8>(canvas: &mut Canvas) {
    let area = layout::of(N).area();
    canvas.bevel(area.inset(-2), Role::Text, Role::BoardLight);
    canvas.outline(area.inset(-1), Role::Frame);
    for square in Square::<N>::all() {
        let tile = cell(square);
        if (square.column() + square.row()) % 2 == 1 {
            canvas.fill(tile, Role::BoardDark);
            canvas.bevel(tile, Role::Background, Role::BoardDark);
        } else {
            canvas.fill(tile, Role::BoardLight);
            canvas.bevel(tile, Role::BoardLight, Role::BoardDark);
            canvas.clipped(Rect { width: 3, height: 3, ..tile }).outline(tile, Role::Frame);
        }
    }
    for square in (0..N).filter_map(|n| Square::<N>::new(n, n)) {
        let (name, middle) = (square.to_string(), centre(square));
        let (file, rank) = name.split_at(1);
        Font::Small.draw(canvas, Point::new(middle.x - 1, area.bottom() + 1), file, Role::Frame);
        Font::Small.draw(canvas, Point::new(area.x - 7, middle.y - 4), rank, Role::Frame);
    }
    for (square, cube) in Grid::<K, N>::RESERVED.iter().zip(neutral_cube::<K>()) {
        canvas.fill(cell(square).inset(1), Role::Background);
        pieces::draw(canvas, cube, centre(square), SideColours::NEUTRAL);
    }
}

/// Draws every piece but those on the squares `away`.
pub fn draw_pieces<K: PieceArt, const N: u8>(
    canvas: &mut Canvas,
    grid: &Grid<K, N>,
    away: SquareSet<N>,
) {
    for seat in Seat::BOTH {
        for (square, piece) in grid.pieces(seat).filter(|&(square, _)| !away.contains(square)) {
            pieces::draw(canvas, piece, centre(square), SideColours::of(seat));
        }
    }
}

/// Frames the squares where the latest turn acted, and marks those that it left or emptied.
pub fn mark_last_turn<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, history: &History<P>) {
    for ply in history.by_turn().next().unwrap_or_default() {
        let Some(deed) = ply.played.map(|played| ply.before.deed(played)) else { continue };
        for square in deed.teleport.map(|(_, landing)| landing).into_iter().chain([deed.to]) {
            canvas.outline(cell(square), Role::Text);
        }
        if deed.from != deed.to {
            let (from, to, role) =
                (centre(deed.from), centre(deed.to), SideColours::of(ply.before.mover()).dim);
            let length = (to.x - from.x).abs().max((to.y - from.y).abs());
            (0..length - 8)
                .step_by(3)
                .for_each(|along| canvas.plot(from.towards(to, along, length), role));
            canvas.outline(Rect::around(from, 1), role);
        }
        let jumped = deed.captured.filter(|&square| square != deed.to);
        for victim in deed.shot_down().iter().chain(jumped).map(centre) {
            canvas.line(victim.offset(-2, -2), victim.offset(2, 2), Role::Frame);
            canvas.line(victim.offset(-2, 2), victim.offset(2, -2), Role::Frame);
        }
    }
}
