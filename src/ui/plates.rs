//! The geometry of a screen that has a board in the middle, a plate on each side of it, and a status
//! line under it. The board games draw such screens, and the viewer puts its own buttons on them.

use crate::machine::{Rect, Screen};

pub const BOARD: Rect = Rect::new(64, 0, 192, 190);
pub const STATUS: Rect = Rect::new(0, 190, 320, 10);
/// The lines of the screen that the buttons of both plates are on.
pub const BUTTON_ROWS: Rect = Rect::new(0, 142, 320, 47);
const BUTTONS_A_PLATE: usize = 4;

/// The parts of one plate.
#[derive(Clone, Copy)]
pub struct Plate {
    pub bar: Rect,
    pub portrait: Rect,
    pub name: Rect,
    pub lamps: Rect,
    pub panel: Rect,
    first_button: Rect,
}

const LEFT: Plate = Plate {
    bar: Rect::new(3, 5, 5, 180),
    portrait: Rect::new(14, 3, 44, 38),
    name: Rect::new(11, 44, 50, 27),
    lamps: Rect::new(11, 73, 50, 10),
    panel: Rect::new(11, 85, 50, 54),
    first_button: Rect::new(10, 142, 52, 11),
};

const fn mirrored(area: Rect) -> Rect {
    Rect { x: Screen::AREA.width - area.x - area.width, ..area }
}

/// The left plate and the right one.
pub const PLATES: [Plate; 2] = [
    LEFT,
    Plate {
        bar: mirrored(LEFT.bar),
        portrait: mirrored(LEFT.portrait),
        name: mirrored(LEFT.name),
        lamps: mirrored(LEFT.lamps),
        panel: mirrored(LEFT.panel),
        first_button: mirrored(LEFT.first_button),
    },
];

/// Where some buttons go. The first half of them are on the left plate.
pub(super) fn button_areas(count: usize) -> impl Iterator<Item = Rect> {
    let column = |plate: Plate, count: usize| {
        let first = plate.first_button;
        (0..count.min(BUTTONS_A_PLATE))
            .map(move |row| first.offset(0, row as i32 * (first.height + 1)))
    };
    column(PLATES[0], count.div_ceil(2)).chain(column(PLATES[1], count / 2))
}
