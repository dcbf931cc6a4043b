//! The mouse pointer that the machine draws for itself, for when the system's pointer is hidden or
//! a pad is moving it.

use super::{INK, PAPER};
use crate::machine::{Canvas, Point, TICKS_PER_SECOND};

const VISIBLE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const ARROW: [&str; 11] = [
    "oo      ", "o#o     ", "o##o    ", "o###o   ", "o####o  ", "o#####o ", "o######o", "o###oooo",
    "o#o##o  ", "oo o##o ", "    oo  ",
];

#[derive(Default)]
pub struct Pointer {
    ticks_left: u32,
}

impl Pointer {
    pub fn show(&mut self) {
        self.ticks_left = VISIBLE_TICKS;
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn draw(&self, canvas: &mut Canvas, tip: Point) {
        for (y, row) in (0..).zip(ARROW).filter(|_| self.ticks_left > 0) {
            for (x, pixel) in (0..).zip(row.chars()).filter(|&(_, pixel)| pixel != ' ') {
                canvas.plot(tip.offset(x, y), if pixel == '#' { INK } else { PAPER });
            }
        }
    }
}
