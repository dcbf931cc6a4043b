//! Draws the pieces. The sprite sheet holds each kind once, in its first facing, and marks which
//! side each edge pixel belongs to. The optics table decides if it is bright, dim or dotted.

use super::LaserView;
use super::layout::unit;
use crate::games::board::SideColours;
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Point, Rect, Role};
use crate::rules::laser::{Direction, Piece, PieceKind, Surface};

pub const ICON_SIZE: i32 = 7;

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
    /// The slots are in the order of the sheet's legend.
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

    #[inline]
    fn role<K: PieceKind>(self, piece: Piece<K>, at: Point, colours: SideColours) -> Option<Role> {
        let reflects =
            |side| matches!(piece.surface(side), Surface::Mirror(_) | Surface::Splitter(..));
        match self {
            Self::Edge(side) | Self::Lining(side) if reflects(side) => Some(colours.bright),
            Self::Edge(side) if piece.surface(side) == Surface::Clear => {
                ((at.x + at.y) % 2 == 0).then_some(colours.dim)
            }
            Self::Edge(_) | Self::Detail => Some(colours.dim),
            Self::Body | Self::Lining(_) if at.y % 2 == 0 => Some(colours.pattern),
            Self::Body | Self::Lining(_) => Some(colours.fill),
            Self::Groove => Some(Role::Background),
            Self::Gem => Some(Role::Highlight),
            Self::Muzzle => Some(Role::Beam),
        }
    }
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// Where a kind's picture is in its sheet. Its icon lies under it.
    pub fn sprite(kind: P::Kind) -> Rect {
        let size = 2 * P::PIECE_RADIUS + 1;
        Rect::new(kind.index() as i32 * size, 0, size, size)
    }

    /// Looks up the points of a piece, counted from its middle. Every piece is drawn on every tick,
    /// so the rotation is worked out only once.
    fn parts(piece: Piece<P::Kind>) -> impl Fn(Point) -> Option<Part> {
        let sheet = P::piece_sheet();
        let middle = Self::sprite(piece.kind()).centre();
        let quarters = piece.facing().quarters();
        let unturned = |step| (0..quarters).fold(step, |Point { x, y }, _| Point::new(y, -x));
        let [right, down] = [Point::new(1, 0), Point::new(0, 1)].map(unturned);
        move |at| Some(Part::of(sheet.slot(middle + right * at.x + down * at.y)?, quarters))
    }

    /// A piece's pixels, counted from its middle.
    pub fn pixels(piece: Piece<P::Kind>, side: SideColours) -> impl Iterator<Item = (Point, Role)> {
        let part_at = Self::parts(piece);
        Rect::around(Point::default(), P::PIECE_RADIUS).points().filter_map(move |at| {
            let emblem = P::is_emblem(piece, at).then_some(side.emblem);
            Some((at, emblem.or_else(|| part_at(at)?.role(piece, at, side))?))
        })
    }

    /// How far from its middle a piece's edge is, on the line that a beam takes through `side`.
    pub(super) fn edge_depth(piece: Piece<P::Kind>, side: Direction) -> i32 {
        let part_at = Self::parts(piece);
        let is_edge = |&depth: &i32| matches!(part_at(unit(side) * depth), Some(Part::Edge(_)));
        (0..=P::PIECE_RADIUS).rev().find(is_edge).unwrap_or_default()
    }

    pub fn draw_piece(canvas: &mut Canvas, piece: Piece<P::Kind>, at: Point, colours: SideColours) {
        // A shadow falls only on pixels that come later, so the piece itself covers what it should.
        for (pixel, role) in Self::pixels(piece, colours) {
            canvas.plot(at + pixel, role);
            canvas.plot((at + pixel).offset(1, 1), Role::Background);
        }
    }

    pub(super) fn draw_icon(canvas: &mut Canvas, kind: P::Kind, at: Point, colours: SideColours) {
        let icon =
            Rect::new(Self::sprite(kind).x, Self::sprite(kind).bottom(), ICON_SIZE, ICON_SIZE);
        let mut roles = [colours.bright; 12];
        roles[..2].copy_from_slice(&[colours.fill, colours.dim]);
        P::piece_sheet().draw(canvas, icon, at, &roles);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::machine::{Palette, Screen};
    use crate::rules::{Seat, laser_chess, lazerchess};

    /// The edge roles that three neighbouring rays through `side` meet first on the real screen.
    fn seen_from<P: LaserGame<N>, const N: u8>(
        piece: Piece<P::Kind>,
        side: Direction,
    ) -> [Option<(i32, Role)>; 3] {
        let (centre, colours) = (Point::new(20, 20), SideColours::of(piece.owner()));
        let (scheme, mut screen) = (super::super::SCHEME, Screen::default());
        let canvas = &mut screen.begin(&Palette::default(), &scheme);
        LaserView::<P, N>::draw_piece(canvas, piece, centre, colours);
        [-1, 0, 1].map(|across| {
            (-P::PIECE_RADIUS..=P::PIECE_RADIUS).rev().find_map(|depth| {
                let at = centre + unit(side) * depth + unit(side.turned(1)) * across;
                let role = scheme[usize::from(screen.pen_at(at))];
                [colours.dim, colours.bright].contains(&role).then_some((depth, role))
            })
        })
    }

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
            let SideColours { dim, bright, .. } = SideColours::of(piece.owner());
            let rays = seen_from::<P, N>(piece, side);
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
