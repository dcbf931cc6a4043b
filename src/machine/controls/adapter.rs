//! Turns what the host reports into the keys and the pointer that programs know.

use std::collections::{BTreeMap, HashMap};

use super::{Action, Axis, Bindings, FULL_TILT, InputMode, Keycap, PadButton, PadEvent, PadId};
use crate::machine::{Event, Grip, Key, Modifiers, Point, Screen};

/// A stick presses a direction at the first tilt and lets go under the second, so that one which
/// trembles does not press it again and again.
const PRESSING_TILT: u8 = 60;
const HOLDING_TILT: u8 = 35;
/// A worn stick rests within this.
const DEAD_TILT: i32 = 25;
/// The pointer moves by these parts of a pixel, four pixels a tick at full tilt.
const GRAIN: i32 = (FULL_TILT as i32 - DEAD_TILT).pow(2) / 4;

/// A key or button, as the player pressed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Keycap),
    Pad(PadButton),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Button(PadId, PadButton),
    Stick(PadId, PadButton),
}

#[derive(Default)]
enum Ear {
    #[default]
    Closed,
    Listening,
    HostEvent(Control),
}

#[derive(Default)]
pub struct Adapter {
    /// All that is down, each with what it stood for when it went down.
    held: Vec<(Source, Option<Grip>)>,
    /// The tilt of the right stick of each pad that has been used.
    pads: BTreeMap<PadId, Point>,
    /// How far the pointer has been pushed beyond its pixel.
    grains: Point,
    /// The pads that have joined a game for two.
    seats: [Option<PadId>; 2],
    /// What the player's layout has on the keys that have been pressed.
    legends: HashMap<Key, char>,
    ear: Ear,
    pressed: Option<Control>,
}

impl Adapter {
    pub fn holds_key(&self, key: Key) -> bool {
        self.holds(Source::Key(key))
    }

    pub fn holds_button(&self, button: PadButton) -> bool {
        self.pads.keys().any(|&pad| self.holds(Source::Button(pad, button)))
    }

    /// How many keys and buttons are down.
    pub fn held_count(&self) -> usize {
        self.held.len()
    }

    pub fn has_pad(&self) -> bool {
        !self.pads.is_empty()
    }

    /// The key or button that the last event pressed, if it pressed one.
    pub fn pressed(&self) -> Option<Control> {
        self.pressed
    }

    pub fn keycap(&self, key: Key) -> Keycap {
        Keycap::new(key, self.legends.get(&key).copied())
    }

    /// While it listens, the next press is kept for [`Self::take_heard`] and does nothing else.
    pub fn listen(&mut self, on: bool) {
        self.ear = if on { Ear::Listening } else { Ear::Closed };
    }

    pub fn take_heard(&mut self) -> Option<Control> {
        let Ear::HostEvent(control) = self.ear else { return None };
        self.ear = Ear::Closed;
        Some(control)
    }

    /// Lets the pads join again, in the order in which they are next pressed.
    pub fn free_seats(&mut self) {
        self.seats = [None; 2];
    }

    /// What `event` comes to, in order.
    pub fn adapt(
        &mut self,
        event: Event,
        input_mode: InputMode,
        bindings: &Bindings,
    ) -> Vec<Event> {
        self.pressed = None;
        match event {
            Event::KeyDown { key, .. } if self.holds_key(key) => Vec::new(),
            Event::KeyDown { key, character, modifiers } => {
                Vec::from_iter(self.key_down(key, character, modifiers, input_mode, bindings))
            }
            Event::KeyUp(key) => self.release(|source| source == Source::Key(key)),
            Event::Pad(pad, event) => self.pad_event(pad, event, input_mode, bindings),
            Event::FocusLost => {
                self.held.clear();
                self.pads.values_mut().for_each(|tilt| *tilt = Point::default());
                vec![event]
            }
            _ => vec![event],
        }
    }

    /// Where the right sticks move the pointer in this tick, if they move it.
    pub fn steer(&mut self, pointer: Point) -> Option<Point> {
        let push = |tilt: i32| tilt.signum() * (tilt.abs() - DEAD_TILT).max(0).pow(2);
        for tilt in self.pads.values() {
            self.grains = self.grains.offset(push(tilt.x), push(tilt.y));
        }
        let step = Point::new(self.grains.x / GRAIN, self.grains.y / GRAIN);
        self.grains = self.grains - step * GRAIN;
        (step != Point::default()).then(|| Screen::AREA.nearest(pointer + step))
    }

    fn holds(&self, source: Source) -> bool {
        self.held.iter().any(|&(held, _)| held == source)
    }

    /// Notes a press, and returns whether it is still to be acted on.
    fn hear(&mut self, source: Source, control: Control) -> bool {
        let is_listening = matches!(self.ear, Ear::Listening);
        if is_listening {
            self.ear = Ear::HostEvent(control);
            self.held.push((source, None));
        }
        self.pressed = Some(control);
        !is_listening
    }

    fn key_down(
        &mut self,
        key: Key,
        character: Option<char>,
        modifiers: Modifiers,
        input_mode: InputMode,
        bindings: &Bindings,
    ) -> Option<Event> {
        self.legends.extend(character.filter(|_| !modifiers.shift).map(|legend| (key, legend)));
        if !self.hear(Source::Key(key), Control::Key(self.keycap(key))) {
            return None;
        }
        // Arcade cabinets wire their buttons to Control and Alt, which then modify nothing.
        let is_rebound = |keys: [Key; 2]| {
            keys.into_iter().any(|modifier| {
                (modifier == key || self.holds_key(modifier))
                    && bindings.action_of_key(modifier, input_mode).is_some()
            })
        };
        let modifiers = Modifiers {
            control: modifiers.control && !is_rebound([Key::ControlLeft, Key::ControlRight]),
            alt: modifiers.alt && !is_rebound([Key::AltLeft, Key::AltRight]),
            ..modifiers
        };
        let keeps_meaning = modifiers.control
            || modifiers.alt
            || (input_mode == InputMode::Menus && character.is_some_and(|typed| typed != ' '));
        Some(match bindings.action_of_key(key, input_mode).filter(|_| !keeps_meaning) {
            Some(action) => self.press(Source::Key(key), action),
            None => {
                self.held.push((Source::Key(key), Some(Grip::Key(key))));
                Event::KeyDown { key, character, modifiers }
            }
        })
    }

    fn press(&mut self, source: Source, action: Action) -> Event {
        let (grip, modifiers) = action.usual_grip();
        self.held.push((source, Some(grip)));
        match grip {
            Grip::Key(key) => Event::KeyDown { key, character: None, modifiers },
            Grip::Button(button) => Event::ButtonDown(button),
        }
    }

    /// A key goes up when the last thing that stands for it does.
    fn release(&mut self, is_let_go: impl Fn(Source) -> bool) -> Vec<Event> {
        let let_go: Vec<_> = self.held.extract_if(.., |(source, _)| is_let_go(*source)).collect();
        (let_go.into_iter().filter_map(|(_, grip)| grip))
            .filter(|&grip| self.held.iter().all(|&(_, held)| held != Some(grip)))
            .map(|grip| match grip {
                Grip::Key(key) => Event::KeyUp(key),
                Grip::Button(button) => Event::ButtonUp(button),
            })
            .collect()
    }

    fn pad_event(
        &mut self,
        pad: PadId,
        event: PadEvent,
        input_mode: InputMode,
        bindings: &Bindings,
    ) -> Vec<Event> {
        let (tilt, directions) = match event {
            PadEvent::Unplugged => return self.unplug(pad),
            PadEvent::Up(button) => {
                return self.release(|held| held == Source::Button(pad, button));
            }
            PadEvent::Down(button) => {
                return self.pad_down(
                    Source::Button(pad, button),
                    pad,
                    button,
                    input_mode,
                    bindings,
                );
            }
            PadEvent::Tilt(Axis::RightX, tilt) => {
                self.pads.entry(pad).or_default().x = tilt.into();
                return Vec::new();
            }
            PadEvent::Tilt(Axis::RightY, tilt) => {
                self.pads.entry(pad).or_default().y = tilt.into();
                return Vec::new();
            }
            PadEvent::Tilt(Axis::LeftX, tilt) => (tilt, [PadButton::Left, PadButton::Right]),
            PadEvent::Tilt(Axis::LeftY, tilt) => (tilt, [PadButton::Up, PadButton::Down]),
        };
        let [toward, away] = [tilt > 0, tilt <= 0].map(|side| directions[usize::from(side)]);
        let mut events = self.release(|held| {
            held == Source::Stick(pad, away)
                || (held == Source::Stick(pad, toward) && tilt.unsigned_abs() < HOLDING_TILT)
        });
        if tilt.unsigned_abs() >= PRESSING_TILT {
            let source = Source::Stick(pad, toward);
            events.extend(self.pad_down(source, pad, toward, input_mode, bindings));
        }
        events
    }

    fn pad_down(
        &mut self,
        source: Source,
        pad: PadId,
        button: PadButton,
        input_mode: InputMode,
        bindings: &Bindings,
    ) -> Vec<Event> {
        self.pads.entry(pad).or_default();
        if self.holds(source) || !self.hear(source, Control::Pad(button)) {
            return Vec::new();
        }
        let mut events = Vec::new();
        let action = bindings.action_of_button(button, input_mode);
        let action = match input_mode {
            InputMode::Blocks { two_people: true } => match self.seat(pad, &mut events) {
                Some(0) => action,
                Some(_) => action.map(Action::for_second_player),
                None => None,
            },
            InputMode::Menus if action == Some(Action::Pause) => Some(Action::Confirm),
            _ => action,
        };
        match action {
            Some(action) => events.push(self.press(source, action)),
            None => self.held.push((source, None)),
        }
        events
    }

    /// A pad's seat. One that has none takes the first that is free, and that is announced.
    fn seat(&mut self, pad: PadId, events: &mut Vec<Event>) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == Some(pad)).or_else(|| {
            let free = self.seats.iter().position(Option::is_none)?;
            self.seats[free] = Some(pad);
            let side = ["right", "left"][free];
            events.push(Event::Notice(format!("A pad has joined on the {side}.").into()));
            Some(free)
        })
    }

    /// Losing a pad that has been used pauses a game, as losing the keyboard does.
    fn unplug(&mut self, pad: PadId) -> Vec<Event> {
        if self.pads.remove(&pad).is_none() {
            return Vec::new();
        }
        self.seats.iter_mut().for_each(|seat| _ = seat.take_if(|seated| *seated == pad));
        self.held.clear();
        vec![Event::FocusLost, Event::Notice("A pad was unplugged.".to_owned().into())]
    }
}
