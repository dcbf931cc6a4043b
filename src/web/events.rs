//! Turns the page's events into the machine's. `app/input.js` in `packaging/site` makes them.

use serde::Deserialize;

use crate::host::portable::script::key_of;
use crate::machine::input::{
    Axis, ControllerKind, Modifiers, PadButton, PadEvent, PadId, key_named,
};
use crate::machine::{Action, Button, Event, Key, Point};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEvent {
    /// `code` is the browser's name for the key's position.
    KeyDown {
        code: String,
        character: Option<char>,
        control: bool,
        alt: bool,
        shift: bool,
    },
    KeyUp {
        code: String,
    },
    /// A phone's keyboard has erased some characters and added a text.
    Type {
        erased: usize,
        text: String,
    },
    Pointer {
        x: i32,
        y: i32,
    },
    Touch,
    /// `button` is the browser's number for it.
    Button {
        button: u8,
        is_down: bool,
    },
    Wheel {
        lines: i32,
    },
    TouchButton {
        action: Action,
        is_down: bool,
    },
    PadPlugged {
        pad: usize,
        is_standard: bool,
    },
    PadUnplugged {
        pad: usize,
    },
    PadButton {
        pad: usize,
        button: PadButton,
        is_down: bool,
    },
    /// `axis` counts as a standard gamepad's axes do.
    PadTilt {
        pad: usize,
        axis: usize,
        percent: i8,
    },
    FocusLost,
    Notice {
        text: String,
    },
}

fn tap(key: Key, character: Option<char>, shift: bool) -> [Event; 2] {
    let modifiers = Modifiers { shift, ..Modifiers::default() };
    [Event::KeyDown { key, character, modifiers }, Event::KeyUp(key)]
}

/// An event that the machine has no use for gives none.
pub fn translate(event: PageEvent) -> Vec<Event> {
    if let PageEvent::Type { erased, text } = event {
        let typed = text.chars().flat_map(|it| tap(key_of(it).0, Some(it), key_of(it).1));
        return (0..erased).flat_map(|_| tap(Key::Backspace, None, false)).chain(typed).collect();
    }
    Vec::from_iter(translate_one(event))
}

fn translate_one(event: PageEvent) -> Option<Event> {
    let from_pad = |pad, event| Event::Pad(PadId(pad), event);
    Some(match event {
        PageEvent::KeyDown { code, character, control, alt, shift } => {
            let modifiers = Modifiers { control, alt, shift };
            Event::KeyDown { key: key_named(&code).ok()?, character, modifiers }
        }
        PageEvent::KeyUp { code } => Event::KeyUp(key_named(&code).ok()?),
        PageEvent::Type { .. } => return None,
        PageEvent::Pointer { x, y } => Event::Pointer(Point::new(x, y)),
        PageEvent::Touch => Event::Touch,
        PageEvent::Button { button, is_down } => {
            let button = *[Button::Left, Button::Middle, Button::Right].get(usize::from(button))?;
            if is_down { Event::ButtonDown(button) } else { Event::ButtonUp(button) }
        }
        PageEvent::Wheel { lines } => Event::Wheel(lines),
        PageEvent::TouchButton { action, is_down: true } => Event::TouchDown(action),
        PageEvent::TouchButton { action, is_down: false } => Event::TouchUp(action),
        PageEvent::PadPlugged { pad, is_standard } => {
            let kind = if is_standard { ControllerKind::Gamepad } else { ControllerKind::Joystick };
            from_pad(pad, PadEvent::PluggedIn(kind))
        }
        PageEvent::PadUnplugged { pad } => from_pad(pad, PadEvent::Unplugged),
        PageEvent::PadButton { pad, button, is_down: true } => {
            from_pad(pad, PadEvent::Down(button))
        }
        PageEvent::PadButton { pad, button, is_down: false } => from_pad(pad, PadEvent::Up(button)),
        PageEvent::PadTilt { pad, axis, percent } => {
            let axis = *[Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY].get(axis)?;
            from_pad(pad, PadEvent::Tilt(axis, percent))
        }
        PageEvent::FocusLost => Event::FocusLost,
        PageEvent::Notice { text } => Event::Notice(text),
    })
}
