//! Draws the pieces. A sheet has a row for each kind and a column for each quarter turn, and marks
//! which side each edge pixel belongs to. The optics table decides if it is white, dark or dotted.

use std::sync::OnceLock;

use super::LaserView;
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::GOLD;
use crate::games::laser::LaserGame;
use crate::machine::{Art, Canvas, Point, Ramp, Shade};
use crate::rules::Seat;
use crate::rules::laser::{Direction, Piece, PieceKind, Surface};

/// The steps of the violet ramp that mark the north, east, south and west edges start here.
const FIRST_MARKER: i32 = 3;

/// A game's sheet of pieces, each of which is painted when it is first drawn.
pub struct PieceSet {
    art: Art,
    pictures: [OnceLock<Picture>; 128],
}

/// Its points are counted from the middle of the piece.
pub(super) struct Picture {
    pub pixels: Vec<(Point, Shade)>,
    shadow: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceStyle {
    Plain,
    /// This shows where a piece was, or would be.
    Ghost,
    /// The piece glows, because a beam is about to destroy it.
    Hit,
}

/// A step of one pixel in a direction.
pub(super) fn unit(direction: Direction) -> Point {
    let (right, down) = direction.offset();
    Point::new(right.into(), down.into())
}

/// A piece as it looks on a board that may have been turned round.
pub(super) fn oriented<K: PieceKind>(layout: BoardLayout, piece: Piece<K>) -> Piece<K> {
    if layout.flipped { piece.rotated().rotated() } else { piece }
}

fn marked_side(shade: Shade) -> Option<Direction> {
    let (_, step) = shade.place().filter(|&(ramp, _)| ramp == Ramp::Violet)?;
    Direction::ALL.get(usize::try_from(step - FIRST_MARKER).ok()?).copied()
}

impl PieceSet {
    pub const fn new(png: &'static [u8], size: i32) -> Self {
        Self { art: Art::new(png, size, size), pictures: [const { OnceLock::new() }; 128] }
    }

    fn paint<K: PieceKind>(&'static self, piece: Piece<K>, ramp: Ramp) -> Picture {
        let sprite = self.art.frame(piece.facing().quarters().into(), piece.kind().index() as i32);
        let middle = sprite.area().centre();
        let painted = |at: Point, shade| match marked_side(shade).map(|side| piece.surface(side)) {
            None => shade.swapped(Ramp::Green, ramp),
            Some(Surface::Mirror(_) | Surface::Splitter(..)) => Shade::WHITE,
            Some(Surface::Clear) if (at.x + at.y) % 2 == 0 => ramp.shade(5),
            Some(Surface::Clear) => Shade::BLACK,
            Some(Surface::Vulnerable | Surface::Absorbing) => ramp.shade(2),
        };
        let pixel = |at| Some((at - middle, painted(at, sprite.shade_at(at)?)));
        let is_solid = |at: Point, back: i32| sprite.shade_at(at.offset(-back, -back)).is_some();
        let is_shaded = |&at: &Point| !is_solid(at, 0) && (is_solid(at, 1) || is_solid(at, 2));
        let shadow = sprite.area().inset(-2).points().filter(is_shaded);
        Picture {
            pixels: sprite.area().points().filter_map(pixel).collect(),
            shadow: shadow.map(|at| at - middle).collect(),
        }
    }
}

impl Picture {
    /// How far from the middle the picture reaches, on the line that a beam takes through `side`.
    pub fn depth(&self, side: Direction) -> i32 {
        let way = unit(side);
        let on_line = self.pixels.iter().filter(|(at, _)| at.x * way.y == at.y * way.x);
        on_line.map(|(at, _)| at.x * way.x + at.y * way.y).max().unwrap_or_default()
    }
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    pub(super) fn picture(piece: Piece<P::Kind>) -> &'static Picture {
        let paint = || P::PIECES.paint(piece, P::SKIN.sides[piece.owner()]);
        P::PIECES.pictures[usize::from(piece.code())].get_or_init(paint)
    }

    pub fn draw_piece(canvas: &mut Canvas, piece: Piece<P::Kind>, at: Point, style: PieceStyle) {
        let body = P::SKIN.sides[piece.owner()].shade(4);
        let is_striped = piece.owner() == Seat::Second && canvas.needs_patterns();
        for &(pixel, shade) in &Self::picture(piece).pixels {
            let step = || shade.place().map(|(_, step)| step);
            let shade = match style {
                PieceStyle::Plain if is_striped && shade == body && pixel.y % 2 == 0 => {
                    body.lightened(-2)
                }
                PieceStyle::Plain => shade,
                PieceStyle::Ghost if shade == Shade::WHITE => P::SKIN.frame.shade(5),
                PieceStyle::Ghost => P::SKIN.frame.shade(step().map_or(1, |step| 1 + step / 2)),
                PieceStyle::Hit => match step() {
                    None => shade,
                    Some(..=2) => body,
                    Some(3..=4) => GOLD,
                    Some(_) => Shade::WHITE,
                },
            };
            canvas.plot(at + pixel, shade);
        }
    }

    /// Darkens the board beside a piece that stands on it.
    pub(super) fn draw_shadow(canvas: &mut Canvas, piece: Piece<P::Kind>, at: Point) {
        for &pixel in &Self::picture(piece).shadow {
            canvas.lighten(at + pixel, -1);
        }
    }

    /// Draws a piece in the air. Its shadow is a half-tone, because it may fall on other pieces.
    pub(super) fn draw_lifted(canvas: &mut Canvas, piece: Piece<P::Kind>, at: Point, height: i32) {
        for &(pixel, _) in &Self::picture(piece).pixels {
            let shadow = (at + pixel).offset(2, 2);
            if (shadow.x + shadow.y) % 2 == 0 {
                canvas.plot(shadow, Shade::BLACK);
            }
        }
        Self::draw_piece(canvas, piece, at.offset(-height / 2, -height), PieceStyle::Plain);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::rules::{laser_chess, lazerchess};

    #[test]
    fn every_edge_is_drawn_as_its_optics_say() {
        check_edges::<laser_chess::Position, { laser_chess::SIZE }>();
        check_edges::<lazerchess::Position, { lazerchess::SIZE }>();
    }

    fn check_edges<P: LaserGame<N>, const N: u8>() {
        let kinds = P::Kind::VARIANTS.iter().flat_map(|&k| Seat::BOTH.map(|s| Piece::new(s, k)));
        let pieces =
            kinds.flat_map(|p| std::iter::successors(Some(p), |p| Some(p.rotated())).take(4));
        for (piece, side) in pieces.flat_map(|piece| Direction::ALL.map(|side| (piece, side))) {
            let pixels = &LaserView::<P, N>::picture(piece).pixels;
            let shade_at = |at| pixels.iter().find(|pixel| pixel.0 == at).map(|pixel| pixel.1);
            // These are the shades that three neighbouring rays through the side meet, in order.
            let rays = [-1, 0, 1].map(|across| {
                let aside = unit(side.turned(1)) * across;
                let ray = (-12..=12).rev().filter_map(|depth| shade_at(unit(side) * depth + aside));
                ray.collect::<Vec<_>>()
            });
            let ramp = P::SKIN.sides[piece.owner()];
            let is_mirror = |ray: &Vec<Shade>| {
                ray.iter()
                    .skip_while(|&&shade| shade == Shade::BLACK)
                    .take(2)
                    .eq(&[Shade::WHITE; 2])
            };
            let [dot, gap] = [ramp.shade(5), Shade::BLACK];
            let outermost = rays.each_ref().map(|ray| ray[0]);
            let is_dotted = [[dot, gap, dot], [gap, dot, gap]].contains(&outermost);
            let drawn = match piece.surface(side) {
                Surface::Mirror(_) | Surface::Splitter(..) => rays.iter().all(is_mirror),
                Surface::Clear => is_dotted,
                Surface::Vulnerable | Surface::Absorbing => {
                    let is_dark =
                        |ray: &Vec<Shade>| ray.iter().take(5).any(|&shade| shade == ramp.shade(2));
                    let is_muzzle =
                        piece.kind() == P::SHOOTER && piece.facing().direction() == side;
                    is_muzzle || (rays.iter().any(is_dark) && !rays.iter().any(is_mirror))
                }
            };
            assert!(drawn, "{piece} from the {side:?}: {rays:?}");
        }
    }
}
