//! The pictures of the pieces.
//!
//! The sheet holds each kind once, in its first facing, and marks which side of the square each
//! edge pixel answers for. The optics table decides whether that pixel is bright, dim or dotted.

use super::layout::unit;
use crate::games::board::SideColours;
use crate::games::laser::PieceArt;
use crate::machine::{Canvas, Point, Rect, Role};
use crate::rules::laser::{Direction, Piece, Surface};

pub const ICON_SIZE: i32 = 7;

/// Where a kind's picture is in its sheet. Its icon lies under it.
pub fn picture<K: PieceArt>(kind: K) -> Rect {
    let size = 2 * K::RADIUS + 1;
    Rect::new(kind.index() as i32 * size, 0, size, size)
}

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
    Muzzle,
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
            11 => Self::Gem,
            _ => Self::Muzzle,
        }
    }
}

/// What each point of a piece is, counted from its middle. Every piece is drawn on every tick, so
/// all that can be is worked out once.
fn parts<K: PieceArt>(piece: Piece<K>) -> impl Fn(Point) -> Option<Part> {
    let (sheet, middle) = (K::sheet(), picture(piece.kind()).centre());
    let quarters = piece.facing().quarters();
    let unturned = |step| (0..quarters).fold(step, |Point { x, y }, _| Point::new(y, -x));
    let (right, down) = (unturned(Point::new(1, 0)), unturned(Point::new(0, 1)));
    move |at| Some(Part::of(sheet.slot(middle + right * at.x + down * at.y)?, quarters))
}

#[inline]
fn role_at<K: PieceArt>(
    piece: Piece<K>,
    at: Point,
    part: Option<Part>,
    colours: SideColours,
) -> Option<Role> {
    let reflects = |side| matches!(piece.surface(side), Surface::Mirror(_) | Surface::Splitter(..));
    if K::is_emblem(piece, at) {
        return Some(colours.emblem);
    }
    match part? {
        Part::Edge(side) | Part::Lining(side) if reflects(side) => Some(colours.bright),
        Part::Edge(side) if piece.surface(side) == Surface::Clear => {
            ((at.x + at.y) % 2 == 0).then_some(colours.dim)
        }
        Part::Edge(_) | Part::Detail => Some(colours.dim),
        Part::Body | Part::Lining(_) => {
            Some(if at.y % 2 == 0 { colours.pattern } else { colours.fill })
        }
        Part::Groove => Some(Role::Background),
        Part::Gem => Some(Role::Highlight),
        Part::Muzzle => Some(Role::Beam),
    }
}

/// A piece's pixels, counted from its middle.
pub fn pixels<K: PieceArt>(
    piece: Piece<K>,
    colours: SideColours,
) -> impl Iterator<Item = (Point, Role)> {
    let (points, part_at) = (Rect::around(Point::default(), K::RADIUS).points(), parts(piece));
    points.filter_map(move |at| Some((at, role_at(piece, at, part_at(at), colours)?)))
}

/// How far from its middle a piece's edge is, on the line that a beam takes through `side`.
pub fn depth<K: PieceArt>(piece: Piece<K>, side: Direction) -> i32 {
    let part_at = parts(piece);
    let is_edge = |&depth: &i32| matches!(part_at(unit(side) * depth), Some(Part::Edge(_)));
    (0..=K::RADIUS).rev().find(is_edge).unwrap_or_default()
}

pub fn draw<K: PieceArt>(
    canvas: &mut Canvas,
    piece: Piece<K>,
    centre: Point,
    colours: SideColours,
) {
    // A shadow falls only on pixels that come later, so the piece itself covers what it should.
    pixels(piece, colours).for_each(|(at, role)| {
        canvas.plot(centre + at, role);
        canvas.plot((centre + at).offset(1, 1), Role::Background);
    });
}

/// Draws a piece `lift` pixels above its shadow.
pub fn draw_lifted<K: PieceArt>(canvas: &mut Canvas, piece: Piece<K>, centre: Point, lift: i32) {
    let colours = SideColours::of(piece.owner());
    pixels(piece, colours)
        .for_each(|(at, _)| canvas.plot((centre + at).offset(1, 1), Role::Background));
    draw(canvas, piece, centre.offset(-lift, -lift), colours);
}

pub fn draw_icon<K: PieceArt>(canvas: &mut Canvas, kind: K, corner: Point, colours: SideColours) {
    let icon = Rect::new(picture(kind).x, picture(kind).bottom(), ICON_SIZE, ICON_SIZE);
    let mut roles = [colours.bright; 12];
    (roles[0], roles[1]) = (colours.fill, colours.dim);
    K::sheet().draw(canvas, icon, corner, &roles);
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::machine::{Palette, Screen};
    use crate::rules::{Seat, laser_chess, lazerchess};

    /// The edge roles that three neighbouring rays through `side` meet first on the real screen.
    fn seen_from<K: PieceArt>(piece: Piece<K>, side: Direction) -> [Option<(i32, Role)>; 3] {
        let (centre, colours) = (Point::new(20, 20), SideColours::of(piece.owner()));
        let (scheme, mut screen) = (super::super::SCHEME, Screen::default());
        draw(&mut screen.begin(&Palette::default(), &scheme), piece, centre, colours);
        [-1, 0, 1].map(|across| {
            (-K::RADIUS..=K::RADIUS).rev().find_map(|depth| {
                let at = centre + unit(side) * depth + unit(side.turned(1)) * across;
                let role = scheme[usize::from(screen.pen_at(at))];
                [colours.dim, colours.bright].contains(&role).then_some((depth, role))
            })
        })
    }

    #[test]
    fn every_edge_is_drawn_as_its_optics_say() {
        check_edges::<laser_chess::Kind>();
        check_edges::<lazerchess::Kind>();
    }

    fn check_edges<K: PieceArt>() {
        let kinds = K::VARIANTS.iter().flat_map(|&kind| Seat::BOTH.map(|s| Piece::new(s, kind)));
        let pieces =
            kinds.flat_map(|p| std::iter::successors(Some(p), |p| Some(p.rotated())).take(4));
        for (piece, side) in pieces.flat_map(|piece| Direction::ALL.map(|side| (piece, side))) {
            let SideColours { dim, bright, .. } = SideColours::of(piece.owner());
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
