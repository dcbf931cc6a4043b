//! Draws the information panel. It shows what each side of the pointed piece does to a beam, or
//! else the pieces that have been lost, or else a key to the edges.

use strum::VariantArray;

use super::beam::{BRIGHT, GLOW};
use super::board::draw_vortex;
use super::effects::draw_spark;
use super::hand::draw_number;
use super::pieces::{oriented, unit};
use super::{IDLE_FRAME_TICKS, LaserView, PieceStyle};
use crate::games::board::BoardSimulation;
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::GOLD;
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Font, Point, Rect, Shade};
use crate::rules::Seat;
use crate::rules::laser::{Direction, Grid, Piece, PieceKind, Square, Surface};
use crate::ui::capitalised;

const DIAGRAM_WIDTH: i32 = 50;
/// The diagram's beam tries each side of the piece for this long.
const TICKS_PER_SIDE: u32 = 6 * IDLE_FRAME_TICKS;

/// A kind's name, without the "mirror" for which the panel has no room.
fn short_name(kind: impl PieceKind) -> String {
    capitalised(kind).split(' ').next().unwrap_or_default().into()
}

fn line(area: Rect, y: i32) -> Rect {
    Rect { y: area.y + y, height: Font::HEIGHT, ..area }
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// `area` is black and at least 50 by 54. If it is much wider, the piece is described as well.
    pub fn draw_info(
        canvas: &mut Canvas,
        area: Rect,
        layout: BoardLayout,
        game: &BoardSimulation<P>,
        pointed: Square<N>,
    ) {
        let session = &game.session;
        let position = session.shown_position();
        let grid = session.shot().map_or(**position, |shot| position.effects(shot.played).grid);
        let held = game.hands[position.mover()].held.and_then(|held| held.piece(&grid));
        let piece = held.or(grid.piece_at(pointed));
        let is_vortex = Grid::<P::Kind, N>::RESERVED.contains(pointed);
        let column = Rect { width: DIAGRAM_WIDTH, ..area };
        let text = if session.ending().is_some() || (piece.is_none() && !is_vortex) {
            Self::draw_losses(canvas, column, game);
            "Bright edges reflect, dim ones break, and dotted ones let a beam through."
        } else {
            let shown = piece.map(|piece| oriented(layout, piece));
            Self::draw_diagram_of(canvas, column, shown, session.tick());
            let corner = column.corner().offset(2, 10);
            Font::Small.draw(canvas, corner, &pointed.to_string(), P::SKIN.frame.shade(4));
            let vortex = "Swallows beams. Teleports any piece that steps in.";
            piece.map_or(vortex, |piece| P::describe(piece.kind()))
        };
        if area.width >= 2 * DIAGRAM_WIDTH {
            let rest = Rect { x: column.right() + 2, width: area.width - column.width - 2, ..area };
            Font::Small.draw_wrapped(canvas, rest.inset(1), text, P::SKIN.frame.shade(5));
        }
    }

    /// Fires a beam at each side in turn of a piece or, if there is none, of the vortex.
    fn draw_diagram_of(canvas: &mut Canvas, area: Rect, piece: Option<Piece<P::Kind>>, tick: u32) {
        let name = piece.map_or("Centre".into(), |piece| short_name(piece.kind()));
        Font::Small.draw_centred(canvas, line(area, 1), &name, Shade::WHITE);
        let side = Direction::West.turned((tick / TICKS_PER_SIDE % 4) as u8);
        let surface = piece.map_or(Surface::Absorbing, |piece| piece.surface(side));
        let (caption, exits) = match surface {
            Surface::Clear => ("Lets it by", vec![side.opposite()]),
            Surface::Vulnerable => ("Weak side", vec![]),
            Surface::Absorbing => ("Swallows", vec![]),
            Surface::Mirror(onward) if onward == side => ("Sends back", vec![]),
            Surface::Mirror(onward) => ("Reflects", vec![onward]),
            Surface::Splitter(one, other) => ("Splits", vec![one, other]),
        };
        let is_weak = surface == Surface::Vulnerable;
        Font::Small.draw_centred(
            canvas,
            line(area, 46),
            caption,
            if is_weak { GOLD } else { BRIGHT },
        );

        let floor = Rect { y: area.y + 9, height: 35, ..area.inset(1) };
        let canvas = &mut canvas.clipped(floor);
        canvas.fill(floor, P::SKIN.frame.shade(1));
        let middle = floor.centre();
        let tile = Rect::around(middle, P::BOARD.pitch / 2 + 1);
        canvas.fill(tile, P::SKIN.frame.shade(3));
        canvas.bevel(tile, P::SKIN.frame.shade(4), Shade::BLACK);
        match piece {
            Some(piece) => Self::draw_piece(canvas, piece, middle, PieceStyle::Plain),
            None => draw_vortex(canvas, middle, tick),
        }
        let contact = |side| {
            let solid = piece.filter(|_| surface != Surface::Clear);
            middle + unit(side) * solid.map_or(0, |piece| Self::picture(piece).depth(side))
        };
        for &way in exits.iter().chain([&side]) {
            let aside = unit(way.turned(1));
            for (by, shade) in [(aside, GLOW), (aside * -1, GLOW), (Point::default(), BRIGHT)] {
                canvas.line(contact(way) + by, middle + unit(way) * area.width + by, shade);
            }
        }
        for way in exits {
            let tip = floor.nearest(middle + unit(way) * area.width);
            for back in 0..4 {
                let (base, aside) = (tip - unit(way) * back, unit(way.turned(1)) * back);
                canvas.line(base - aside, base + aside, Shade::WHITE);
            }
        }
        if is_weak {
            for (radius, shade) in [(1, Shade::BLACK), (0, GOLD)] {
                for along in -3..=3 {
                    for at in [along, -along].map(|down| contact(side).offset(along, down)) {
                        canvas.fill(Rect { width: 2, ..Rect::around(at, 0) }.inset(-radius), shade);
                    }
                }
            }
        } else if surface != Surface::Clear {
            draw_spark(canvas, contact(side), 0);
        }
    }

    /// Lists how many of each kind the two sides have lost.
    fn draw_losses(canvas: &mut Canvas, area: Rect, game: &BoardSimulation<P>) {
        let count = |board: &P, seat, kind| {
            board.pieces(seat).filter(|(_, piece)| piece.kind() == kind).count()
        };
        let now = game.session.shown_position();
        let lost = |seat, kind| {
            count(&game.setup.start, seat, kind).saturating_sub(count(now, seat, kind))
        };
        let rows =
            P::Kind::VARIANTS.iter().map(|&kind| (kind, Seat::BOTH.map(|seat| lost(seat, kind))));
        let mut rows: Vec<_> = rows.filter(|&(_, lost)| lost != [0, 0]).collect();
        let by_side =
            |seat| rows.iter().map(move |&(kind, lost)| (Piece::new(seat, kind), lost[seat]));
        let pieces = Seat::BOTH.into_iter().flat_map(by_side).filter(|&(_, lost)| lost > 0);
        let pieces: Vec<_> = pieces.collect();
        if (1..=4).contains(&pieces.len()) {
            return Self::draw_lost_pieces(canvas, area, &pieces);
        }
        // Seven lines fit, and the fall of a king is told elsewhere.
        match rows.len() {
            0 => return Self::draw_key(canvas, area),
            1..=6 => Font::Small.draw_centred(canvas, line(area, 1), "Destroyed", GOLD),
            7 => {}
            _ => rows.retain(|&(kind, _)| kind != P::Kind::KING),
        }
        let (top, pitch) = match rows.len() {
            ..=5 => (12, 8),
            6 => (10, 7),
            _ => (2, 7),
        };
        for (row, (kind, lost)) in (0..).zip(rows) {
            let at = area.corner().offset(1, top + row * pitch);
            Font::Small.draw(canvas, at, &short_name(kind), P::SKIN.frame.shade(5));
            for (seat, right) in Seat::BOTH.into_iter().zip([41, 48]) {
                let text = if lost[seat] == 0 { "-".into() } else { lost[seat].to_string() };
                let ink = P::SKIN.sides[seat].shade(if lost[seat] == 0 { 2 } else { 5 });
                Font::Small.draw_before(canvas, at.offset(right, 0), &text, ink);
            }
        }
    }

    /// Shows up to four pieces in two rows, each with how many like it have been lost.
    fn draw_lost_pieces(canvas: &mut Canvas, area: Rect, pieces: &[(Piece<P::Kind>, usize)]) {
        Font::Small.draw_centred(canvas, line(area, 1), "Destroyed", GOLD);
        let canvas = &mut canvas.clipped(area);
        for index in 0..4 {
            let slot = Rect::new(area.x + 1 + index % 2 * 25, area.y + 9 + index / 2 * 22, 23, 21);
            canvas.fill(slot, P::SKIN.frame.shade(1));
            if let Some(&(piece, lost)) = pieces.get(index as usize) {
                canvas.fill(slot, P::SKIN.frame.shade(2));
                Self::draw_piece(canvas, piece, slot.centre(), PieceStyle::Plain);
                if lost > 1 {
                    draw_number(canvas, slot.centre().offset(7, 6), lost);
                }
            }
        }
    }

    fn draw_key(canvas: &mut Canvas, area: Rect) {
        Font::Small.draw_centred(canvas, line(area, 1), "Edges", GOLD);
        let side = P::SKIN.sides[Seat::First];
        let edges = [("Mirror", Shade::WHITE), ("Weak", side.shade(2)), ("Open", Shade::BLACK)];
        for (row, (label, shade)) in (0..).zip(edges) {
            let sample = Rect::new(area.x + 4, area.y + 11 + 14 * row, 13, 13);
            canvas.fill(sample, P::SKIN.frame.shade(3));
            let edge = Rect::new(sample.x + 8, sample.y + 1, 2, 11);
            if shade == Shade::BLACK {
                canvas.fill(edge, shade);
                canvas.dither(edge, side.shade(5));
            } else {
                canvas.fill(Rect { width: 11, ..sample }, Shade::BLACK);
                canvas.fill(Rect { x: sample.x, width: 8, ..edge }, side.shade(4));
                canvas.fill(edge, shade);
            }
            Font::Small.draw(canvas, sample.corner().offset(17, 3), label, P::SKIN.frame.shade(5));
        }
    }
}
