//! Lays out and draws the editor's screen, which has the board between two trays of pieces and a
//! box for the side to play.

use super::draft::{Cell, Draft};
use crate::games::board::SideColours;
use crate::games::board::layout::{BoardLayout, BoardSquare, draw_cursor};
use crate::games::laser::LaserGame;
use crate::games::laser::view::{LaserView, PieceStyle};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::laser::{Square, SquareSet};
use crate::ui::draw_box;

const TRAYS: [i32; 2] = [40, 258];
const MOVER: Rect = Rect::new(293, 15, 19, 19);

impl<const N: u8> Cell<N> {
    fn area(self) -> Rect {
        let (corner, pitch) =
            if N == 9 { (Point::new(65, 0), 21) } else { (Point::new(68, 3), 23) };
        let layout = BoardLayout { corner, pitch, across: N.into(), flipped: false };
        match self {
            Self::Board(square) => layout.cell(square),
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
        all.find(|cell| cell.area().contains(point))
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

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    pub(super) fn draw_editor(canvas: &mut Canvas, draft: &Draft<P::Kind, N>, cursor: Cell<N>) {
        Self::draw_squares(canvas, P::BOARD);
        Self::draw_pieces(canvas, P::BOARD, &draft.grid, SquareSet::EMPTY);
        for (seat, row) in Cell::<N>::trays() {
            Self::draw_tray_cell(canvas, draft, seat, row);
        }

        let colours = SideColours::of(draft.mover);
        canvas.fill(MOVER, colours.dim);
        canvas.bevel(MOVER, colours.bright, colours.fill);
        let label = Rect { y: MOVER.bottom() + 3, height: Font::HEIGHT, ..MOVER.inset(-8) };
        Font::Small.draw_centred(canvas, label, "To play", Role::Text);

        if let Some((square, _)) = draft.selected {
            canvas.outline(Cell::Board(square).area(), Role::Highlight);
        }
        let role = if draft.selected.is_some() { Role::Highlight } else { Role::Paper };
        draw_cursor(canvas, cursor.area(), role);
    }

    fn draw_tray_cell(canvas: &mut Canvas, draft: &Draft<P::Kind, N>, seat: Seat, row: u8) {
        let area = Cell::<N>::Tray(seat, row).area();
        draw_box(canvas, area);
        let (font, text, role) = match Draft::<P::Kind, N>::in_tray(seat, row) {
            Some(piece) => {
                let stock = draft.stock(piece);
                Self::draw_piece(canvas, piece, area.centre(), PieceStyle::Plain);
                let role = if stock == Some(0) { Role::Frame } else { Role::Highlight };
                (Font::System, stock.map_or("any".into(), |stock| stock.to_string()), role)
            }
            None => (Font::Small, "erase".into(), Role::Frame),
        };
        let y = area.centre().y - 3;
        match seat {
            Seat::First => font.draw_before(canvas, Point::new(area.x - 3, y), &text, role),
            Seat::Second => _ = font.draw(canvas, Point::new(area.right() + 4, y), &text, role),
        }
    }
}
