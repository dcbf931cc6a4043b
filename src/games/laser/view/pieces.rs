//! The pictures of the pieces.
//!
//! The sheet holds each kind once, in its first facing, and marks which side of the square each
//! edge pixel answers for. The optics table decides whether that pixel is bright, dim or dotted.

use std::sync::LazyLock;

use super::Livery;
use super::layout::unit;
use crate::machine::{Canvas, Point, Rect, Role, Sheet};
use crate::rules::laser::{Direction, Surface};
use crate::rules::laser_chess::{Kind, Piece};

const RADIUS: i32 = 7;
const SIZE: i32 = 2 * RADIUS + 1;
pub const ICON_SIZE: i32 = 7;

static SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::decode(include_bytes!("../../../../assets/laser-chess/pieces.png")));

/// What a pixel of the sheet stands for.
#[derive(Clone, Copy)]
enum Part {
    Body,
    Detail,
    Groove,
    Edge(Direction),
    /// The second row of an edge, which makes a mirror look thick.
    Lining(Direction),
    Gem,
}

impl Part {
    /// Follows the order of the sheet's legend.
    fn of(slot: u8, quarters: u8) -> Self {
        let side = |first: u8| Direction::North.turned(slot - first + quarters);
        match slot {
            0 => Self::Body,
            1 => Self::Detail,
            2 => Self::Groove,
            3..=6 => Self::Edge(side(3)),
            7..=10 => Self::Lining(side(7)),
            _ => Self::Gem,
        }
    }
}

/// `at` is counted from the middle of the piece.
fn part_at(piece: Piece, at: Point) -> Option<Part> {
    let quarters = piece.facing().quarters();
    let unturned = (0..quarters).fold(at, |Point { x, y }, _| Point::new(y, -x));
    let slot = SHEET.slot(unturned.offset(piece.kind() as i32 * SIZE + RADIUS, RADIUS))?;
    Some(Part::of(slot, quarters))
}

fn role_at(piece: Piece, at: Point, livery: Livery) -> Option<Role> {
    let reflects = |side| matches!(piece.surface(side), Surface::Mirror(_) | Surface::Splitter(..));
    match part_at(piece, at)? {
        Part::Edge(side) | Part::Lining(side) if reflects(side) => Some(livery.bright),
        Part::Edge(side) if piece.surface(side) == Surface::Clear => {
            ((at.x + at.y) % 2 == 0).then_some(livery.dim)
        }
        Part::Edge(_) | Part::Detail => Some(livery.dim),
        Part::Body | Part::Lining(_) => {
            Some(if at.y % 2 == 0 { livery.pattern } else { livery.fill })
        }
        Part::Groove => Some(Role::Background),
        Part::Gem => Some(Role::Highlight),
    }
}

/// A piece's pixels, counted from its middle.
pub fn pixels(piece: Piece, livery: Livery) -> impl Iterator<Item = (Point, Role)> {
    let points = Rect::around(Point::default(), RADIUS).points();
    points.filter_map(move |at| Some((at, role_at(piece, at, livery)?)))
}

/// How far from its middle a piece's edge is, on the line that a beam takes through `side`.
pub fn depth(piece: Piece, side: Direction) -> i32 {
    let is_edge = |&depth: &i32| matches!(part_at(piece, unit(side) * depth), Some(Part::Edge(_)));
    (0..=RADIUS).rev().find(is_edge).unwrap_or_default()
}

pub fn draw(canvas: &mut Canvas, piece: Piece, centre: Point, livery: Livery) {
    // A shadow falls only on pixels that come later, so the piece itself covers what it should.
    for (at, role) in pixels(piece, livery) {
        canvas.plot(centre + at, role);
        canvas.plot((centre + at).offset(1, 1), Role::Background);
    }
}

/// Draws a piece `lift` pixels above its shadow.
pub fn draw_lifted(canvas: &mut Canvas, piece: Piece, centre: Point, lift: i32) {
    let livery = Livery::of(piece.owner());
    pixels(piece, livery)
        .for_each(|(at, _)| canvas.plot((centre + at).offset(1, 1), Role::Background));
    draw(canvas, piece, centre.offset(-lift, -lift), livery);
}

pub fn draw_icon(canvas: &mut Canvas, kind: Kind, corner: Point, livery: Livery) {
    let icon = Rect::new(kind as i32 * SIZE, SIZE, ICON_SIZE, ICON_SIZE);
    let mut roles = [livery.bright; 12];
    (roles[0], roles[1]) = (livery.fill, livery.dim);
    SHEET.draw(canvas, icon, corner, &roles);
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::machine::{Palette, Screen};
    use crate::rules::Seat;

    /// The edge roles that three neighbouring rays through `side` meet first on the real screen.
    fn seen_from(piece: Piece, side: Direction) -> [Option<(i32, Role)>; 3] {
        let (centre, livery) = (Point::new(20, 20), Livery::of(piece.owner()));
        let (scheme, mut screen) = (super::super::SCHEME, Screen::default());
        draw(&mut screen.begin(&Palette::default(), &scheme), piece, centre, livery);
        [-1, 0, 1].map(|across| {
            (-RADIUS..=RADIUS).rev().find_map(|depth| {
                let at = centre + unit(side) * depth + unit(side.turned(1)) * across;
                let role = scheme[usize::from(screen.pen_at(at))];
                [livery.dim, livery.bright].contains(&role).then_some((depth, role))
            })
        })
    }

    #[test]
    fn every_edge_is_drawn_as_its_optics_say() {
        let kinds = Kind::VARIANTS.iter().flat_map(|&kind| Seat::BOTH.map(|s| Piece::new(s, kind)));
        let pieces =
            kinds.flat_map(|p| std::iter::successors(Some(p), |p| Some(p.rotated())).take(4));
        for (piece, side) in pieces.flat_map(|piece| Direction::ALL.map(|side| (piece, side))) {
            let Livery { dim, bright, .. } = Livery::of(piece.owner());
            let rays = seen_from(piece, side);
            let outermost = rays.iter().flatten().map(|&(depth, _)| depth).max().unwrap();
            let on_edge =
                rays.map(|ray| ray.filter(|&(depth, _)| depth == outermost).map(|ray| ray.1));
            let first = rays.map(|ray| ray.map(|(_, role)| role));
            let drawn = match piece.surface(side) {
                Surface::Mirror(_) | Surface::Splitter(..) => first == [Some(bright); 3],
                Surface::Vulnerable => {
                    first == [Some(dim); 3] && on_edge != [Some(dim), None, Some(dim)]
                }
                _ => [[None, Some(dim), None], [Some(dim), None, Some(dim)]].contains(&on_edge),
            };
            assert!(drawn, "{piece} from the {side:?}: {rays:?}");
        }
    }
}
