//! The editor's screen: the board between two trays, and the box for the side to play.

use super::bench::{Bench, Spot};
use crate::games::board::layout::{Layout, Tile, draw_cursor};
use crate::games::board::{SideColours, draw_box};
use crate::games::laser::PieceArt;
use crate::games::laser::view::{board, layout, pieces};
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::rules::Seat;
use crate::rules::laser::{Square, SquareSet};

/// How far the board is from where it stands in a game.
const SHIFT: i32 = 64;
const TRAYS: [i32; 2] = [46, 247];
const MOVER: Rect = Rect::new(293, 15, 19, 19);

impl<const N: u8> Spot<N> {
    const LAYOUT: Layout = layout::of(N);

    fn area(self) -> Rect {
        let Layout { corner, pitch, .. } = Self::LAYOUT;
        match self {
            Self::Board(square) => layout::cell(square).offset(SHIFT, 0),
            Self::Tray(seat, row) => {
                Rect::new(TRAYS[seat], corner.y + i32::from(row) * pitch, pitch, pitch)
            }
            Self::Mover => MOVER,
        }
    }

    fn trays() -> impl Iterator<Item = (Seat, u8)> {
        Seat::BOTH.into_iter().flat_map(|seat| (0..N).map(move |row| (seat, row)))
    }

    pub fn at(point: Point) -> Option<Self> {
        let trays = Self::trays().map(|(seat, row)| Self::Tray(seat, row));
        let mut all = Square::all().map(Self::Board).chain(trays).chain([Self::Mover]);
        all.find(|spot| spot.area().contains(point))
    }

    /// The trays lie beside the board, and the box beyond the right one.
    pub fn neighbour(self, step: Point) -> Option<Self> {
        let size = i32::from(N);
        let place = match self {
            Self::Board(square) => square.place(),
            Self::Tray(seat, row) => Point::new([-1, size][seat], row.into()),
            Self::Mover => Point::new(size + 1, 0),
        } + step;
        let row = u8::try_from(place.y).ok().filter(|&row| row < N)?;
        match place.x {
            -1 => Some(Self::Tray(Seat::First, row)),
            x if x == size => Some(Self::Tray(Seat::Second, row)),
            x if x == size + 1 => Some(Self::Mover),
            _ => Square::at(place).map(Self::Board),
        }
    }
}

pub fn draw<K: PieceArt, const N: u8>(canvas: &mut Canvas, bench: &Bench<K, N>, cursor: Spot<N>) {
    let shifted = &mut canvas.within(Screen::AREA.offset(SHIFT, 0));
    board::draw::<K, N>(shifted);
    board::draw_pieces(shifted, &bench.grid, SquareSet::EMPTY);
    Spot::<N>::trays().for_each(|(seat, row)| draw_tray_square(canvas, bench, seat, row));

    let colours = SideColours::of(bench.mover);
    canvas.fill(MOVER, colours.dim);
    canvas.bevel(MOVER, colours.bright, colours.fill);
    let label = Rect { y: MOVER.bottom() + 3, height: Font::HEIGHT, ..MOVER.inset(-8) };
    Font::Small.draw_centred(canvas, label, "To play", Role::Text);

    if let Some((square, _)) = bench.selected {
        canvas.outline(Spot::Board(square).area(), Role::Highlight);
    }
    draw_cursor(
        canvas,
        cursor.area(),
        if bench.selected.is_some() { Role::Highlight } else { Role::Paper },
    );
}

fn draw_tray_square<K: PieceArt, const N: u8>(
    canvas: &mut Canvas,
    bench: &Bench<K, N>,
    seat: Seat,
    row: u8,
) {
    let area = Spot::<N>::Tray(seat, row).area();
    draw_box(canvas, area);
    let (font, text, role) = match Bench::<K, N>::in_tray(seat, row) {
        Some(piece) => {
            let stock = bench.stock(piece);
            let colours = if stock == Some(0) {
                SideColours { emblem: Role::Text, ..SideColours::of(seat) }
            } else {
                SideColours::of(seat)
            };
            pieces::draw(canvas, piece, area.centre(), colours);
            let role = if stock == Some(0) { Role::Frame } else { Role::Highlight };
            (Font::System, stock.map_or("any".into(), |stock| stock.to_string()), role)
        }
        None => (Font::Small, "erase".into(), Role::Frame),
    };
    let baseline = area.centre().y - 3;
    match seat {
        Seat::First => font.draw_before(canvas, Point::new(area.x - 3, baseline), &text, role),
        Seat::Second => _ = font.draw(canvas, Point::new(area.right() + 4, baseline), &text, role),
    }
}
