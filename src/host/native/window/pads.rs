//! Reads game pads for the window, through `gilrs`. They may be plugged in or out at any time.

use gilrs::{EventType, Gilrs, GilrsBuilder};

use crate::machine::Event;
use crate::machine::input::{Axis, FULL_TILT, PadButton, PadEvent, PadId};

/// This holds `None` on a system that has no way to find pads.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Self {
        // Force feedback would keep a thread awake.
        Self(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    /// Returns what has happened since the last call.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.0.as_mut()?.next_event())
            .filter_map(|event| Some(Event::Pad(PadId(event.id.into()), translate(event.event)?)))
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    match event {
        EventType::ButtonPressed(pressed, _) => button(pressed).map(PadEvent::Down),
        EventType::ButtonReleased(released, _) => button(released).map(PadEvent::Up),
        EventType::AxisChanged(axis, value, _) => tilt(axis, value),
        EventType::Disconnected => Some(PadEvent::Unplugged),
        _ => None,
    }
}

/// In `gilrs`, up is positive.
fn tilt(axis: gilrs::Axis, value: f32) -> Option<PadEvent> {
    let (axis, value) = match axis {
        gilrs::Axis::LeftStickX | gilrs::Axis::DPadX => (Axis::LeftX, value),
        gilrs::Axis::LeftStickY | gilrs::Axis::DPadY => (Axis::LeftY, -value),
        gilrs::Axis::RightStickX => (Axis::RightX, value),
        gilrs::Axis::RightStickY => (Axis::RightY, -value),
        _ => return None,
    };
    Some(PadEvent::Tilt(axis, (value.clamp(-1.0, 1.0) * f32::from(FULL_TILT)) as i8))
}

fn button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button::*;
    Some(match button {
        DPadUp => PadButton::Up,
        DPadDown => PadButton::Down,
        DPadLeft => PadButton::Left,
        DPadRight => PadButton::Right,
        South => PadButton::South,
        East => PadButton::East,
        West => PadButton::West,
        North => PadButton::North,
        // Six-button pads have these two where others have shoulders.
        LeftTrigger | Z => PadButton::LeftShoulder,
        RightTrigger | C => PadButton::RightShoulder,
        LeftTrigger2 => PadButton::LeftTrigger,
        RightTrigger2 => PadButton::RightTrigger,
        LeftThumb => PadButton::LeftStick,
        RightThumb => PadButton::RightStick,
        Select => PadButton::Select,
        Start => PadButton::Start,
        Mode => PadButton::Home,
        Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gilrs_events_become_the_machines() {
        let code = gilrs::Button::South.to_nec().unwrap();
        let events = [
            EventType::ButtonPressed(gilrs::Button::LeftTrigger, code),
            EventType::ButtonReleased(gilrs::Button::DPadUp, code),
            EventType::AxisChanged(gilrs::Axis::LeftStickY, 0.5, code),
            EventType::AxisChanged(gilrs::Axis::RightStickX, 7.0, code),
            EventType::Disconnected,
            EventType::ButtonRepeated(gilrs::Button::South, code),
        ];
        let expected = [
            PadEvent::Down(PadButton::LeftShoulder),
            PadEvent::Up(PadButton::Up),
            PadEvent::Tilt(Axis::LeftY, -50),
            PadEvent::Tilt(Axis::RightX, FULL_TILT),
            PadEvent::Unplugged,
        ];
        assert_eq!(Vec::from_iter(events.into_iter().filter_map(translate)), expected);
    }
}
