//! Draws blocks and gems. Each kind has its own face, so that they differ in more than colour.

use super::backdrop::Theme;
use crate::games::blocks::BlocksRom;
use crate::machine::{Art, Canvas, Point, Ramp, Rect, Shade, Sprite};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Coord, Kind, Piece, Stones};

static TILES_8: Art = Art::new(include_bytes!("../../../../assets/magic-stones/tiles-8.png"), 8, 8);
static TILES_9: Art = Art::new(include_bytes!("../../../../assets/magic-stones/tiles-9.png"), 9, 9);
static GEMS_12: Art =
    Art::new(include_bytes!("../../../../assets/magic-stones/gems-12.png"), 12, 12);
static GEMS_14: Art =
    Art::new(include_bytes!("../../../../assets/magic-stones/gems-14.png"), 14, 14);

/// The shade of each kind, which is the same in every set of tiles, and then that of rubble.
const SHADES: [Shade; Kind::COUNT + 1] = [
    Ramp::Gold.shade(3),
    Ramp::Green.shade(4),
    Ramp::Rose.shade(4),
    Ramp::Beam.shade(3),
    Ramp::Purple.shade(4),
    Ramp::Red.shade(4),
    Ramp::Beam.shade(4),
    Ramp::Steel.shade(4),
];

fn column(block: Block) -> usize {
    match block {
        Block::Stone(kind) => kind.index(),
        Block::Rubble => Kind::COUNT,
    }
}

pub fn shade(block: Block) -> Shade {
    SHADES[column(block)]
}

/// A cell of a grid that has its top left at `corner`.
pub fn cell(corner: Point, at: Coord, size: i32) -> Rect {
    let Point { x, y } = corner + Point::new(at.column.into(), at.row.into()) * size;
    Rect::new(x, y, size, size)
}

/// The cells of a piece that is centred in `area`.
pub fn cells_of(piece: Piece, area: Rect, size: i32) -> impl Iterator<Item = (Block, Rect)> {
    let cells = piece.normalised_cells();
    let columns = cells.iter().map(|(at, _)| i32::from(at.column) + 1).max().unwrap_or(0);
    let rows = cells.iter().map(|(at, _)| i32::from(at.row) + 1).max().unwrap_or(0);
    let corner = area.centred(columns * size - 1, rows * size - 1).corner();
    cells.into_iter().map(move |(at, kind)| (Block::Stone(kind), cell(corner, at, size)))
}

/// One game's tiles at one size, which are a row of a sheet.
#[derive(Clone, Copy)]
pub struct TileSet {
    pub size: i32,
    art: &'static Art,
    row: i32,
    theme: Theme,
    has_gems: bool,
}

impl TileSet {
    /// Blocks come in sizes of 8 and 9, and gems also in 12 and 14.
    pub fn new(rom: BlocksRom, size: i32) -> Self {
        let (theme, has_gems) = (Theme::of(rom), rom.rules.stones == Stones::Columns);
        let row = match theme {
            _ if has_gems => 6,
            _ if rom.rules.has_modern_controls() => 1,
            Theme::Tetrix => 0,
            Theme::Tetris | Theme::Columns => 2,
            Theme::Bitris => 3,
        };
        let (art, row) = match size {
            14 => (&GEMS_14, 0),
            12 => (&GEMS_12, 0),
            9 => (&TILES_9, row),
            _ => (&TILES_8, row),
        };
        Self { size, art, row, theme, has_gems }
    }

    /// In Bitris, a falling stone bears its player's mark.
    pub fn falling(self, seat: Seat) -> Self {
        match (self.theme, seat) {
            (Theme::Bitris, Seat::First) => Self { row: 4, ..self },
            (Theme::Bitris, Seat::Second) => Self { row: 5, ..self },
            _ => self,
        }
    }

    pub fn sparkling(self) -> Self {
        Self { row: self.row + i32::from(self.has_gems), ..self }
    }

    pub fn sprite(self, block: Block) -> Sprite {
        self.art.frame(column(block) as i32, self.row)
    }

    pub fn draw(self, canvas: &mut Canvas, block: Block, cell: Rect) {
        self.sprite(block).draw(canvas, cell.corner());
    }

    /// Draws a piece in the middle of `area`.
    pub fn draw_piece(self, canvas: &mut Canvas, piece: Piece, area: Rect) {
        for (block, cell) in cells_of(piece, area, self.size) {
            self.draw(canvas, block, cell);
        }
    }
}
