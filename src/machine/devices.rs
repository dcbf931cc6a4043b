//! The keyboard and mouse. Repeats and double clicks count ticks, so scripts get them too.

use serde::{Deserialize, Serialize};

use super::{Bounded, Button, Event, Input, Key, Keystroke, Point, Rect};

const DOUBLE_CLICK_TICKS: u32 = 24;
const DOUBLE_CLICK_PIXELS: i32 = 3;

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeyRepeat {
    pub delay: Bounded<5, 60>,
    pub every: Bounded<1, 30>,
}

impl Default for KeyRepeat {
    fn default() -> Self {
        Self { delay: Bounded::nearest(18), every: Bounded::nearest(5) }
    }
}

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Key(Key),
    Button(Button),
}

#[derive(Default)]
pub struct Devices {
    /// In the order in which they went down.
    held: Vec<Grip>,
    pointer: Point,
    /// The newest key that is still down, and the ticks since it went down or last repeated.
    repeating: Option<(Keystroke, u16)>,
    /// A click that another could make double, and its age.
    first_click: Option<(Point, u32)>,
}

impl Devices {
    pub fn holds(&self, grip: Grip) -> bool {
        self.held.contains(&grip)
    }

    /// What went down last, of all that is still down.
    pub fn newest_grip(&self) -> Option<Grip> {
        self.held.last().copied()
    }

    pub fn pointer(&self) -> Point {
        self.pointer
    }

    /// Keeps the key that is down from repeating.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn feed(&mut self, event: &Event, by_pad: bool) -> Option<Input> {
        match *event {
            Event::KeyDown { key, .. } if self.holds(Grip::Key(key)) => None,
            Event::KeyDown { key, character, modifiers } => {
                let keystroke = Keystroke { key, character, modifiers, repeat: false, by_pad };
                self.held.push(Grip::Key(key));
                self.repeating = Some((keystroke, 0));
                self.first_click = None;
                Some(Input::Key(keystroke))
            }
            Event::KeyUp(key) => {
                self.held.retain(|&held| held != Grip::Key(key));
                self.repeating.take_if(|(keystroke, _)| keystroke.key == key);
                None
            }
            Event::Pointer(at) => {
                (std::mem::replace(&mut self.pointer, at) != at).then_some(Input::Move(at))
            }
            Event::ButtonDown(button) => Some(self.press(button)),
            Event::ButtonUp(button) => {
                self.held.retain(|&held| held != Grip::Button(button));
                Some(Input::Release { at: self.pointer, button })
            }
            Event::Wheel(lines) => Some(Input::Wheel(lines)),
            Event::FocusLost => {
                *self = Self { pointer: self.pointer, ..Self::default() };
                Some(Input::FocusLost)
            }
            Event::Pad(..) | Event::Notice(_) => None,
        }
    }

    fn press(&mut self, button: Button) -> Input {
        let at = self.pointer;
        let near = |(first, _)| Rect::around(first, DOUBLE_CLICK_PIXELS).contains(at);
        let double = self.first_click.take().is_some_and(near) && button == Button::Left;
        self.first_click = (button == Button::Left && !double).then_some((at, 0));
        if !self.holds(Grip::Button(button)) {
            self.held.push(Grip::Button(button));
        }
        Input::Press { at, button, double }
    }

    /// Lets a tick pass, and returns the held key if it repeats now.
    pub fn tick(&mut self, KeyRepeat { delay, every }: KeyRepeat) -> Option<Input> {
        self.first_click.take_if(|(_, age)| {
            *age += 1;
            *age > DOUBLE_CLICK_TICKS
        });
        let (keystroke, held) = self.repeating.as_mut()?;
        *held += 1;
        let is_due = if keystroke.repeat { *held >= every.get() } else { *held > delay.get() };
        is_due.then(|| {
            (keystroke.repeat, *held) = (true, 0);
            Input::Key(*keystroke)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(key: Key) -> Event {
        Event::KeyDown { key, character: None, modifiers: Default::default() }
    }

    #[test]
    fn a_held_key_repeats_until_focus_is_lost() {
        let mut devices = Devices::default();
        devices.feed(&down(Key::ArrowUp), false);
        assert_eq!(devices.feed(&down(Key::ArrowUp), false), None);
        let repeats: Vec<_> =
            (0..30).filter(|_| devices.tick(KeyRepeat::default()).is_some()).collect();
        assert_eq!(repeats, [18, 23, 28]);
        devices.feed(&Event::FocusLost, false);
        assert!(
            devices.newest_grip().is_none()
                && (0..30).all(|_| devices.tick(KeyRepeat::default()).is_none())
        );
    }

    #[test]
    fn a_double_click_is_two_near_and_soon() {
        let mut devices = Devices::default();
        let mut click = |x, wait| {
            (0..wait).for_each(|_| _ = devices.tick(KeyRepeat::default()));
            devices.feed(&Event::Pointer(Point::new(x, 0)), false);
            let press = devices.feed(&Event::ButtonDown(Button::Left), false);
            matches!(press, Some(Input::Press { double: true, .. }))
        };
        let doubles = [click(0, 0), click(2, 9), click(2, 1), click(9, 1), click(9, 40)];
        assert_eq!(doubles, [false, true, false, false, false]);
    }

    #[test]
    fn shortcuts_follow_the_layout_unless_it_has_no_latin_letters() {
        let symbol = |key, character| {
            Keystroke {
                key,
                character,
                modifiers: Default::default(),
                repeat: false,
                by_pad: false,
            }
            .symbol()
        };
        assert_eq!(symbol(Key::KeyY, Some('F')), Some('f'));
        assert_eq!(symbol(Key::KeyF, Some('а')), Some('f'));
        assert_eq!(symbol(Key::F1, None), None);
    }
}
