//! Places the pit and its panels, on the full screen or in a window, for a pit of any size.

use super::backdrop;
use super::frame::{LINTEL, PANEL_MARGINS, PLINTH, POST};
use super::tiles::{self, TileSet};
use crate::games::blocks::BlocksRom;
use crate::machine::{Rect, Screen};
use crate::rules::blocks::{Coord, Stones};

/// A window whose contents are taller than this gets a scroll bar.
const WINDOW_HEIGHT: i32 = 168;
const GAP: i32 = 2;
/// The widths of a panel: that of a column of pieces, the least that holds text, and the usual one.
const NARROW: i32 = 42;
const MEDIUM: i32 = 58;
const WIDE: i32 = 74;
/// The height of a box for one shape, and of each further shape in a queue.
const PIECE_BOX: i32 = 23;
pub const QUEUE_STEP: i32 = 19;
const LOGO_HEIGHT: i32 = 28;

/// The room beside the pit, which panels fill from the top down.
#[derive(Clone, Copy)]
pub struct Column(Rect);

impl Column {
    /// Makes room for a panel whose contents have this height.
    pub fn take(&mut self, height: i32) -> Rect {
        let area = Rect { height: height + PANEL_MARGINS, ..self.0 };
        self.0.y += area.height + 1;
        self.0.height -= area.height + 1;
        area
    }

    /// The height of the contents of a panel that would fill what is left.
    pub fn room(self) -> i32 {
        self.0.height - PANEL_MARGINS
    }

    pub fn width(self) -> i32 {
        self.0.width
    }
}

pub struct Layout {
    pub area: Rect,
    pub pit: Rect,
    pub(super) tiles: TileSet,
    pub(super) is_windowed: bool,
    /// Each seat's next pieces.
    pub(super) next: [Option<Rect>; 2],
    pub(super) hold: Option<Rect>,
    /// What is left on each side for the other panels.
    pub(super) left: Option<Column>,
    pub(super) right: Column,
}

/// The size of a cell, which for gems is the first of `gem_sizes` with which the pit fits `room`.
fn cell_size(rom: BlocksRom, room: i32, gem_sizes: &[i32], block_size: i32) -> i32 {
    let cells = i32::from(rom.rules.width.get().max(rom.rules.height.get()));
    let fitting = gem_sizes.iter().copied().find(|size| cells * size <= room);
    fitting.filter(|_| rom.rules.stones == Stones::Columns).unwrap_or(block_size)
}

fn pit_standing_at(rom: BlocksRom, cell: i32, floor: i32) -> Rect {
    let [width, height] =
        [rom.rules.width.get(), rom.rules.height.get()].map(|cells| i32::from(cells) * cell);
    Rect::new(0, floor - height, width, height)
}

impl Layout {
    pub fn on_screen(rom: BlocksRom) -> Self {
        let area = backdrop::AREA;
        let floor = area.height - PLINTH;
        let cell = cell_size(rom, floor, &[14, 12], 9);
        let pit = pit_standing_at(rom, cell, floor);
        Self::new(rom, area, pit.offset((area.width - pit.width) / 2, 0), cell, false)
    }

    pub fn in_window(rom: BlocksRom) -> Self {
        let floor = WINDOW_HEIGHT - PLINTH + LINTEL;
        let cell = cell_size(rom, floor - LINTEL, &[12], 8);
        let side = MEDIUM + 2 * GAP;
        let has_left = rom.is_tetrix() || rom.is_for_two() || rom.rules.hold;
        let pit = pit_standing_at(rom, cell, floor).offset(POST + side * i32::from(has_left), 0);
        let width = pit.right() + POST + side;
        let with_queue = width + NARROW + 1;
        let has_queue = rom.rules.queue.is_some() && with_queue < Screen::AREA.width - 2;
        let area = Rect::new(0, 0, if has_queue { with_queue } else { width }, WINDOW_HEIGHT);
        Self::new(rom, area, pit, cell, true)
    }

    fn new(rom: BlocksRom, area: Rect, pit: Rect, cell: i32, is_windowed: bool) -> Self {
        let column = |x, y, width| Column(Rect::new(x, y, width, area.height - y));
        let top = if is_windowed { 0 } else { GAP };
        let queued = rom.rules.queue.map_or(1, |queue| queue.get().into());
        let next_height = match rom.rules.stones {
            Stones::Columns => 3 * cell + 3,
            Stones::Shapes => PIECE_BOX + (queued - 1) * QUEUE_STEP,
        };

        // Tall pieces and queues get a column of their own, if there is room for one.
        let x = pit.right() + POST + GAP;
        let room = area.width - x - GAP;
        let mut right = column(x, top, room.min(WIDE));
        let first_next = if next_height > PIECE_BOX && room > NARROW + MEDIUM {
            right = column(x + NARROW + 1, top, (room - NARROW - 1).min(WIDE));
            column(x, top, NARROW).take(next_height)
        } else {
            right.take(next_height.min(PIECE_BOX + 2 * QUEUE_STEP))
        };

        let end = pit.x - POST - GAP;
        let width = (end - GAP).min(WIDE);
        let top = if is_windowed { 0 } else { LOGO_HEIGHT + GAP };
        let mut left = (width >= MEDIUM).then(|| column(end - width, top, width));
        let mut take_left = |is_wanted: bool, height| {
            left.as_mut().filter(|_| is_wanted).map(|left| left.take(height))
        };
        let next = [Some(first_next), take_left(rom.is_for_two(), next_height)];
        let narrowed = |area| Rect { x: end - NARROW, width: NARROW, ..area };
        let hold = take_left(rom.rules.hold, PIECE_BOX).map(narrowed);
        Self { area, pit, tiles: TileSet::new(rom, cell), is_windowed, next, hold, left, right }
    }

    /// The pit together with its posts, its lintel and its plinth.
    pub(super) fn frame(&self) -> Rect {
        let Rect { x, y, width, height } = self.pit;
        Rect::new(x - POST, y - LINTEL, width + 2 * POST, height + LINTEL + PLINTH)
    }

    pub(super) fn logo(&self) -> Rect {
        Rect::new(0, 0, self.frame().x, LOGO_HEIGHT)
    }

    pub(super) fn cell(&self, coord: Coord) -> Rect {
        tiles::cell(self.pit.corner(), coord, self.tiles.size)
    }
}
