//! The pointer's position and double clicks. [`super::Devices`] keeps one of these.

use super::{Button, FULL_TILT, Input};
use crate::machine::{Point, Rect, Screen};

const DOUBLE_CLICK_TICKS: u32 = 24;
const DOUBLE_CLICK_PIXELS: i32 = 3;
/// A worn stick rests within this tilt, so it must not move the pointer.
const DEAD_ZONE: i32 = 25;
/// A stick moves the pointer in these parts of a pixel, by four pixels a tick at full tilt.
const SUBPIXELS: i32 = (FULL_TILT as i32 - DEAD_ZONE).pow(2) / 4;

#[derive(Default)]
pub(super) struct Mouse {
    pub position: Point,
    /// A click that a second one would make double, and its age in ticks.
    pub first_click: Option<(Point, u32)>,
    /// How far the sticks have pushed the pointer beyond its pixel.
    remainder: Point,
}

impl Mouse {
    pub fn move_to(&mut self, at: Point) -> Option<Input> {
        (std::mem::replace(&mut self.position, at) != at).then_some(Input::Move(at))
    }

    pub fn press(&mut self, button: Button) -> Input {
        let at = self.position;
        let is_near = |(first, _)| Rect::around(first, DOUBLE_CLICK_PIXELS).contains(at);
        let double = self.first_click.take().is_some_and(is_near) && button == Button::Left;
        self.first_click = (button == Button::Left && !double).then_some((at, 0));
        Input::Press { at, button, double }
    }

    /// Lets a tick pass, in which the tilts of the pads' right sticks may move the pointer.
    pub fn tick(&mut self, tilts: impl Iterator<Item = Point>) -> Option<Input> {
        self.first_click.take_if(|(_, age)| {
            *age += 1;
            *age > DOUBLE_CLICK_TICKS
        });
        let push = |tilt: i32| tilt.signum() * (tilt.abs() - DEAD_ZONE).max(0).pow(2);
        for tilt in tilts {
            self.remainder = self.remainder.offset(push(tilt.x), push(tilt.y));
        }
        let step = Point::new(self.remainder.x / SUBPIXELS, self.remainder.y / SUBPIXELS);
        self.remainder = self.remainder - step * SUBPIXELS;
        if step == Point::default() {
            return None;
        }
        self.move_to(Screen::AREA.nearest(self.position + step))
    }
}
