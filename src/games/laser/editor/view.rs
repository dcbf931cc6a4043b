//! Lays out and draws the editor's screen, which has the board between two trays of pieces and a
//! box for the side to play.

use super::draft::{Cell, Draft};
use crate::games::board::layout::{BoardLayout, BoardSquare};
use crate::games::board::plate;
use crate::games::board::skin::GOLD;
use crate::games::laser::LaserGame;
use crate::games::laser::view::{LaserView, PieceStyle, draw_cursor};
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::rules::Seat;
use crate::rules::laser::{Piece, PieceKind, Square, SquareSet};

const PLATES: [Rect; 2] = [Rect::new(0, 0, 63, 190), Rect::new(257, 0, 63, 190)];
/// The part of each plate that is beyond its tray.
const COLUMNS: [Rect; 2] = [Rect::new(2, 0, 28, 190), Rect::new(290, 0, 28, 190)];
/// The width of the strip beside a tray that says how many of each piece are left.
const STOCK_WIDTH: i32 = 7;
const MOVER: Rect = Rect::new(291, 19, 26, 27);
const BUTTON_HEIGHT: i32 = 19;

/// Four buttons stand at the foot of each plate.
pub fn button_areas() -> impl Iterator<Item = Rect> {
    let column = |area: Rect| {
        (0..4).map(move |row| Rect {
            y: 104 + row * (BUTTON_HEIGHT + 1),
            height: BUTTON_HEIGHT,
            ..area
        })
    };
    COLUMNS.into_iter().flat_map(column)
}

impl<const N: u8> Cell<N> {
    fn area(self, board: BoardLayout) -> Rect {
        let BoardLayout { corner, pitch, .. } = board;
        match self {
            Self::Board(square) => board.cell(square),
            Self::Tray(seat, row) => {
                let x = [PLATES[0].right() - 2 - pitch, PLATES[1].x + 2][seat];
                Rect::new(x, corner.y + i32::from(row) * pitch, pitch, pitch)
            }
            Self::Mover => MOVER,
        }
    }

    fn trays() -> impl Iterator<Item = (Seat, u8)> {
        Seat::BOTH.into_iter().flat_map(|seat| (0..N).map(move |row| (seat, row)))
    }

    pub fn at(board: BoardLayout, point: Point) -> Option<Self> {
        let trays = Self::trays().map(|(seat, row)| Self::Tray(seat, row));
        let mut all = Square::all().map(Self::Board).chain(trays).chain([Self::Mover]);
        all.find(|cell| cell.area(board).contains(point))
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
        let skin = P::SKIN;
        skin.backdrop.frame(0, 0).draw(canvas, Point::default());
        for area in PLATES {
            plate::draw(canvas, area, skin.frame);
        }
        Self::draw_squares(canvas, P::BOARD);
        Self::draw_pieces(canvas, P::BOARD, &draft.grid, SquareSet::EMPTY);
        for (seat, row) in Cell::<N>::trays() {
            Self::draw_tray_cell(canvas, draft, seat, row);
        }
        for (row, letter) in (0..).zip(["E", "D", "I", "T", "O", "R"]) {
            let centre = Point::new(COLUMNS[0].centre().x, 13 + row * (heading::HEIGHT + 2));
            heading::draw(canvas, centre, letter, skin.sides[draft.mover]);
        }
        Self::draw_readings(canvas, draft, cursor);

        if let Some((square, _)) = draft.selected {
            canvas.outline(Cell::Board(square).area(P::BOARD), GOLD);
        }
        let ramp = if draft.selected.is_some() { Ramp::Gold } else { skin.sides[draft.mover] };
        draw_cursor(canvas, cursor.area(P::BOARD), ramp, 0);
    }

    /// Shows the side to play by its king, and under it the name of the cursor's square.
    fn draw_readings(canvas: &mut Canvas, draft: &Draft<P::Kind, N>, cursor: Cell<N>) {
        let frame = P::SKIN.frame;
        let square = Rect { y: 64, height: 13, ..MOVER };
        for (area, label) in [(MOVER, "To play"), (square, "Square")] {
            plate::draw_recess(canvas, area, frame);
            let above = Rect { y: area.y - 10, height: Font::HEIGHT, ..COLUMNS[1] };
            Font::Small.draw_centred(canvas, above, label, Shade::WHITE);
        }
        canvas.dither(MOVER, P::SKIN.sides[draft.mover].shade(2));
        Self::draw_piece(
            canvas,
            Piece::new(draft.mover, P::Kind::KING),
            MOVER.centre(),
            PieceStyle::Plain,
        );
        let name = if let Cell::Board(square) = cursor { square.to_string() } else { "-".into() };
        Font::System.draw_centred(canvas, square, &name, GOLD);
    }

    fn draw_tray_cell(canvas: &mut Canvas, draft: &Draft<P::Kind, N>, seat: Seat, row: u8) {
        let frame = P::SKIN.frame;
        let area = Cell::<N>::Tray(seat, row).area(P::BOARD);
        let strip =
            Rect { x: [area.x - STOCK_WIDTH, area.right()][seat], width: STOCK_WIDTH, ..area };
        canvas.fill(strip, Shade::BLACK);
        let piece = Draft::<P::Kind, N>::in_tray(seat, row);
        let stock = piece.map_or(Some(0), |piece| draft.stock(piece));
        canvas.fill(area, frame.shade(1));
        if stock != Some(0) {
            canvas.dither(area, P::SKIN.sides[seat].shade(2));
        }
        canvas.bevel(area, Shade::BLACK, frame.shade(2));
        let rail = Rect { x: [area.right(), area.x - 1][seat], width: 1, ..area };
        canvas.fill(rail, GOLD);
        let Some(piece) = piece else {
            return Font::Small.draw_centred(canvas, area, "Erase", frame.shade(5));
        };
        Self::draw_piece(canvas, piece, area.centre(), PieceStyle::Plain);
        let count = stock.map_or("+".into(), |stock| stock.to_string());
        let shade = if stock == Some(0) { frame.shade(4) } else { GOLD };
        Font::Small.draw_centred(canvas, strip, &count, shade);
    }
}
