//! Reads game pads and joysticks for the window. They may be plugged in or out at any time.
//!
//! The raw events come from `gilrs-core`. The mappings are applied here, because `gilrs` itself
//! ignores their half axes and inverted axes.

mod joystick;
mod mapping;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use gilrs_core::{EventType, Gamepad, Gilrs};
use joystick::Joystick;
use mapping::Hardware;

use crate::machine::Event;
use crate::machine::input::{PadEvent, PadId};

pub struct Pads(Receiver<Event>);

impl Pads {
    /// A thread waits for the events. If they were polled once a tick, `gilrs-core` would report
    /// only the first of two devices that arrive together, as the halves of a dual encoder do.
    pub fn open() -> Self {
        let (sender, receiver) = mpsc::channel();
        // A system that has no way to find pads just has none.
        thread::spawn(move || Gilrs::new().ok().map(|gilrs| forward_events(gilrs, &sender)));
        Self(receiver)
    }

    /// Returns what has happened since the last call.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.0.try_iter()
    }
}

/// Runs until the window has gone.
fn forward_events(mut gilrs: Gilrs, sender: &Sender<Event>) -> Result<(), SendError<Event>> {
    let own_mappings = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let open = |pad: &Gamepad| (Joystick::new(&describe(pad), &own_mappings), Instant::now());
    let plugged_in =
        (0..gilrs.last_gamepad_hint()).filter_map(|id| Some((id, open(gilrs.gamepad(id)?))));
    let mut joysticks: HashMap<_, _> = plugged_in.collect();
    for (&id, (joystick, _)) in &joysticks {
        for event in joystick.introduction() {
            sender.send(Event::Pad(PadId(id), event))?;
        }
    }
    loop {
        let Some(gilrs_core::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            // Nothing blocks between a device's failure and the news that it was unplugged.
            thread::sleep(Duration::from_millis(1));
            continue;
        };
        let Some(pad) = gilrs.gamepad(id) else { continue };
        let (joystick, opened) = joysticks.entry(id).or_insert_with(|| open(pad));
        let mut feed = |code, value| joystick.feed(code, value, opened.elapsed());
        let events = match event {
            EventType::ButtonPressed(code) => feed(code.into_u32(), 1),
            EventType::ButtonReleased(code) => feed(code.into_u32(), 0),
            EventType::AxisValueChanged(value, code) => feed(code.into_u32(), value),
            EventType::Connected => joystick.introduction(),
            EventType::Disconnected => {
                joysticks.remove(&id);
                vec![PadEvent::Unplugged]
            }
            _ => continue,
        };
        for event in events {
            sender.send(Event::Pad(PadId(id), event))?;
        }
    }
}

fn describe(pad: &Gamepad) -> Hardware {
    let axes = pad
        .axes()
        .iter()
        .filter_map(|&code| pad.axis_info(code).map(|info| (code.into_u32(), info.min..=info.max)));
    Hardware {
        guid: u128::from_be_bytes(pad.uuid()),
        buttons: pad.buttons().iter().map(|code| code.into_u32()).collect(),
        axes: axes.collect(),
    }
}
