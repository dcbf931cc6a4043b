//! Times the fade through black between one screen and the next. Only the window shows it, so a
//! script's screenshot is never dark, and no input waits for it.

use std::ptr;

use crate::app::Program;

pub const LEVELS_OUT_A_TICK: u8 = 2;
const OUT_TICKS: u8 = 4;
const IN_TICKS: u8 = 7;

#[derive(Default)]
pub struct Fade {
    /// The address of the screen, which tells it from the next.
    screen: Option<usize>,
    ticks_left: u8,
}

impl Fade {
    pub fn tick(&mut self, screen: &dyn Program) {
        let address = ptr::from_ref(screen).addr();
        let has_changed = self.screen.replace(address).is_some_and(|old| old != address);
        self.ticks_left =
            if has_changed { OUT_TICKS + IN_TICKS } else { self.ticks_left.saturating_sub(1) };
    }

    /// How many levels too dark the new screen is, or `None` while the old one is fading out.
    pub fn levels_in(&self) -> Option<u8> {
        (self.ticks_left <= IN_TICKS).then_some(self.ticks_left)
    }
}
