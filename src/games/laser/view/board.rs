//! Draws the board, the pieces that stand on it, and the marks that the last turn has left.

use super::beam::{Beam, GLOW};
use super::effects::{Animation, draw_frame, noise};
use super::pieces::oriented;
use super::{IDLE_FRAME_TICKS, LaserView, PieceStyle};
use crate::games::board::BoardSimulation;
use crate::games::board::layout::{BoardLayout, BoardSquare};
use crate::games::laser::LaserGame;
use crate::machine::{Art, Canvas, Font, Point, Rect, Shade};
use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, Square, SquareSet};
use crate::session::board::History;

static VORTEX: Art = Art::new(include_bytes!("../../../../assets/laser-chess/vortex.png"), 21, 21);
const VORTEX_FRAMES: u32 = 8;

pub(super) fn draw_vortex(canvas: &mut Canvas, centre: Point, tick: u32) {
    draw_frame(canvas, &VORTEX, (tick / IDLE_FRAME_TICKS % VORTEX_FRAMES) as i32, centre);
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// Draws the board of a game, with all that is on it and all that is happening there.
    pub fn draw_game_board(canvas: &mut Canvas, layout: BoardLayout, game: &BoardSimulation<P>) {
        let session = &game.session;
        let position = session.shown_position();
        // A shot may follow a move, which has been made by the time that its beam shows.
        let grid = session.shot().map_or(**position, |shot| position.effects(shot.played).grid);
        let hand = game.hands[position.mover()];
        let has_hand = session.ending().is_none() && session.shot().is_none();
        let animations = Animation::all(layout, game);
        let held = hand.held.filter(|_| has_hand);
        let held = held.map_or(SquareSet::EMPTY, |held| SquareSet::of(held.from));
        let hidden = animations.iter().fold(held, |all, animation| all | animation.hidden());

        let shake = animations.iter().map(Animation::shake).rfind(|&by| by != Point::default());
        let shake = shake.filter(|_| !canvas.is_calm() && !session.is_paused()).unwrap_or_default();
        let board = &mut canvas.clipped(layout.area());
        let board = &mut board.shifted(shake);
        Self::draw_squares(board, layout);
        for square in Grid::<P::Kind, N>::RESERVED.iter() {
            draw_vortex(board, layout.cell(square).centre(), session.tick());
        }
        for (piece, at) in Self::standing(layout, &grid, hidden) {
            Self::draw_shadow(board, piece, at);
        }
        if session.shot().is_none() {
            Self::mark_last_turn(board, layout, session.history());
        }
        for (piece, at) in Self::standing(layout, &grid, hidden) {
            Self::draw_piece(board, piece, at, PieceStyle::Plain);
        }
        for (square, at, height) in animations.iter().filter_map(Animation::flight) {
            if let Some(piece) = grid.piece_at(square).filter(|_| !held.contains(square)) {
                Self::draw_lifted(board, oriented(layout, piece), at, height);
            }
        }
        if has_hand {
            Self::draw_hand(&mut canvas.clipped(layout.area().inset(-2)), layout, game);
        }
        for animation in &animations {
            animation.draw(&mut canvas.clipped(layout.area()), position);
        }
    }

    /// Draws the empty board, with its coordinates in the corners of the squares at its edges.
    pub fn draw_squares(canvas: &mut Canvas, layout: BoardLayout) {
        P::SKIN.backdrop.frame(0, 0).part(P::BOARD.area()).draw(canvas, layout.corner);
        for square in (0..N).filter_map(|n| Square::<N>::at(Point::new(n.into(), n.into()))) {
            let name = square.to_string();
            let (file, rank) = name.split_at(1);
            let (cell, area) = (layout.cell(square), layout.area());
            let file = (file, Point::new(cell.right() - 6, area.bottom() - 9));
            for (text, at) in [file, (rank, Point::new(area.x + 2, cell.y + 2))] {
                Font::Small.draw(canvas, at.offset(1, 1), text, P::SKIN.frame.shade(1));
                Font::Small.draw(canvas, at, text, P::SKIN.frame.shade(5));
            }
        }
        for square in Grid::<P::Kind, N>::RESERVED.iter() {
            draw_vortex(canvas, layout.cell(square).centre(), 0);
        }
    }

    /// The pieces that are not hidden, as and where they are on the screen.
    fn standing(
        layout: BoardLayout,
        grid: &Grid<P::Kind, N>,
        hidden: SquareSet<N>,
    ) -> impl Iterator<Item = (Piece<P::Kind>, Point)> {
        let all = Seat::BOTH.into_iter().flat_map(|seat| grid.pieces(seat));
        all.filter(move |&(square, _)| !hidden.contains(square))
            .map(move |(square, piece)| (oriented(layout, piece), layout.cell(square).centre()))
    }

    pub fn draw_pieces(
        canvas: &mut Canvas,
        layout: BoardLayout,
        grid: &Grid<P::Kind, N>,
        hidden: SquareSet<N>,
    ) {
        for (piece, at) in Self::standing(layout, grid, hidden) {
            Self::draw_shadow(&mut canvas.clipped(layout.area()), piece, at);
        }
        for (piece, at) in Self::standing(layout, grid, hidden) {
            Self::draw_piece(canvas, piece, at, PieceStyle::Plain);
        }
    }

    /// Frames the squares where the latest turn acted, and leaves tracks, scorches and a faint beam.
    fn mark_last_turn(canvas: &mut Canvas, layout: BoardLayout, history: &History<P>) {
        for ply in history.by_turn().next().unwrap_or_default() {
            let Some(played) = ply.played else { continue };
            let effects = ply.before.effects(played);
            let side = P::SKIN.sides[ply.before.mover()];
            let jumped = effects.captured.filter(|&square| square != effects.to);
            for victim in effects.victims().iter().chain(jumped) {
                Self::draw_scorch(canvas, layout.cell(victim));
            }
            if let Some(beam) = Beam::<P, N>::of(layout, &effects) {
                beam.draw_line(canvas, GLOW, 1, 1);
                beam.draw_line(canvas, P::SKIN.frame.shade(5), 1, 4);
            }
            let [from, to] = [effects.from, effects.to].map(|square| layout.cell(square).centre());
            if from != to {
                let length = (to.x - from.x).abs().max((to.y - from.y).abs());
                for along in (0..length).step_by(4) {
                    let at = from.towards(to, along, length);
                    let dot = if along == 0 { Rect::around(at, 1) } else { Rect::around(at, 0) };
                    canvas.fill(dot.inset(-1), Shade::BLACK);
                    canvas.fill(dot, side.shade(5));
                }
            }
            let landing = effects.teleport.map(|(_, landing)| landing);
            for cell in landing.into_iter().chain([effects.to]).map(|square| layout.cell(square)) {
                canvas.outline(cell, side.shade(4));
            }
        }
    }

    fn draw_scorch(canvas: &mut Canvas, cell: Rect) {
        for at in cell.inset(2).points() {
            let Point { x, y } = at - cell.centre();
            let is_ray = x * y == 0 || x.abs() == y.abs();
            let distance = (x * x + y * y) / if is_ray { 3 } else { 1 };
            if distance < 12 || (distance < 50 && distance < 12 + noise(at, 0) % 38) {
                canvas.plot(at, P::SKIN.frame.shade(i32::from(distance >= 12)));
            }
        }
    }
}
