//! Draws the board, the pieces that stand on it, and the marks that the last turn has left.

use super::LaserView;
use super::beam::Beam;
use super::layout::{self, cell, centre};
use crate::games::board::{BoardSimulation, SideColours};
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::laser::{Grid, Square, SquareSet};
use crate::session::board::History;

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// Draws the board of a game, with all that is on it and all that is happening there.
    pub fn draw_game_board(canvas: &mut Canvas, game: &BoardSimulation<P>) {
        let session = &game.session;
        let position = session.shown_position();
        let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
        let mut hidden = Self::in_transit(session);
        if let Some(held) = hand.and_then(|hand| hand.held) {
            hidden = hidden.with(held.from);
        }
        Self::draw_squares(canvas);
        Self::mark_last_turn(canvas, session.history());
        if let Some(shot) = session.shot() {
            let effects = shot.before.effects(shot.played);
            Self::draw_pieces(canvas, &effects.grid, hidden);
            if let Some(beam) = Beam::<P, N>::of(&effects) {
                beam.draw(canvas, session.tick() - shot.fired_at);
            }
        } else {
            Self::draw_pieces(canvas, position, hidden);
            if let Some(hand) = hand {
                Self::draw_hand(canvas, position, hand);
            }
        }
        Self::draw_effects(canvas, session);
    }

    pub fn draw_squares(canvas: &mut Canvas) {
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
            let name = square.to_string();
            let (file, rank) = name.split_at(1);
            let Point { x, y } = centre(square);
            Font::Small.draw(canvas, Point::new(x - 1, area.bottom() + 1), file, Role::Frame);
            Font::Small.draw(canvas, Point::new(area.x - 7, y - 4), rank, Role::Frame);
        }
        for square in Grid::<P::Kind, N>::RESERVED.iter() {
            canvas.fill(cell(square).inset(1), Role::Background);
            Self::draw_neutral_cube(canvas, centre(square));
        }
    }

    /// The neutral cube has the picture of Laser Chess's hypercube.
    pub(super) fn draw_neutral_cube(canvas: &mut Canvas, centre: Point) {
        if let Ok(cube) = "H".parse() {
            Self::draw_piece(canvas, cube, centre, SideColours::NEUTRAL);
        }
    }

    pub fn draw_pieces(canvas: &mut Canvas, grid: &Grid<P::Kind, N>, hidden: SquareSet<N>) {
        let all = Seat::BOTH.into_iter().flat_map(|seat| grid.pieces(seat));
        for (square, piece) in all.filter(|&(square, _)| !hidden.contains(square)) {
            Self::draw_piece(canvas, piece, centre(square), SideColours::of(piece.owner()));
        }
    }

    /// Frames the squares where the latest turn acted, and marks those that it left or emptied.
    fn mark_last_turn(canvas: &mut Canvas, history: &History<P>) {
        for ply in history.by_turn().next().unwrap_or_default() {
            let Some(played) = ply.played else { continue };
            let effects = ply.before.effects(played);
            if let Some((_, landing)) = effects.teleport {
                canvas.outline(cell(landing), Role::Text);
            }
            canvas.outline(cell(effects.to), Role::Text);
            if effects.from != effects.to {
                let [from, to] = [effects.from, effects.to].map(centre);
                let role = SideColours::of(ply.before.mover()).dim;
                let length = (to.x - from.x).abs().max((to.y - from.y).abs());
                for along in (0..length - 8).step_by(3) {
                    canvas.plot(from.towards(to, along, length), role);
                }
                canvas.outline(Rect::around(from, 1), role);
            }
            let jumped = effects.captured.filter(|&square| square != effects.to);
            for victim in effects.victims().iter().chain(jumped).map(centre) {
                canvas.line(victim.offset(-2, -2), victim.offset(2, 2), Role::Frame);
                canvas.line(victim.offset(-2, 2), victim.offset(2, -2), Role::Frame);
            }
        }
    }
}
