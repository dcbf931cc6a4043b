//! Turns the host's events into inputs, and knows what is being held down.
//!
//! The desktop feeds it every event. Repeats and double clicks are counted in ticks, so a script
//! gets exactly the same ones as a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bindings::default_action;
use super::mouse::Mouse;
use super::{
    Action, ActionInput, Axis, Bindings, Button, Control, ControllerKind, Controllers, Device,
    Event, Input, InputMode, Key, KeyboardLayout, Keystroke, Modifiers, PadButton, PadEvent, PadId,
};
use crate::machine::{Bounded, Point};

/// A stick presses a direction at the first tilt and lets go below the second, so that a stick
/// that trembles does not press it again and again.
const PRESS_TILT: u8 = 60;
const RELEASE_TILT: u8 = 35;
/// A joystick has no button to spare, so holding its first for this long pauses falling blocks.
const PAUSE_HOLD_TICKS: u16 = 50;

/// How many ticks a key is held before it repeats, and how many lie between repeats.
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

/// Something that is held down, as a screen knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Action(Action),
    Key(Key),
    Button(Button),
}

/// Something that is held down, as the host knows it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Mouse(Button),
    PadButton(PadId, PadButton),
    Stick(PadId, PadButton),
    Touch(Action),
}

#[derive(Default)]
enum Capture {
    #[default]
    Off,
    Waiting,
    Captured(Control),
}

#[derive(Default)]
pub struct Devices {
    /// Everything that is down, oldest first, with what it meant when it went down.
    held: Vec<(Source, Option<Held>)>,
    /// The newest key or button that is down, and the ticks since it went down or last repeated.
    repeating: Option<(Source, Input, u16)>,
    mouse: Mouse,
    /// The tilt of the right stick of each pad that has been used.
    pads: BTreeMap<PadId, Point>,
    /// The devices that have joined a game for two.
    seats: [Option<Device>; 2],
    controllers: Controllers,
    /// The joystick whose first button is the last thing pressed in a game, and for how many ticks.
    long_press: Option<(Source, PadId, u16)>,
    layout: KeyboardLayout,
    capture: Capture,
    last_pressed: Option<Control>,
    notice: Option<String>,
}

impl Devices {
    pub fn holds(&self, held: Held) -> bool {
        self.held.iter().any(|&(_, meaning)| meaning == Some(held))
    }

    pub fn holds_button(&self, button: Button) -> bool {
        self.holds(Held::Button(button))
    }

    /// What went down last, of all that is still down.
    pub fn newest_held(&self) -> Option<Held> {
        self.held.iter().rev().find_map(|&(_, meaning)| meaning)
    }

    /// Whether a key is physically down, whatever it is bound to.
    pub fn holds_key(&self, key: Key) -> bool {
        self.is_down(Source::Key(key))
    }

    pub fn holds_pad_button(&self, button: PadButton) -> bool {
        self.held.iter().any(|&(source, _)| match source {
            Source::PadButton(_, down) => {
                [down, self.controllers.meaning_of(down)].contains(&button)
            }
            Source::Key(key) => {
                self.controllers.encoder_button(key, None, false).is_some_and(|it| it.1 == button)
            }
            Source::Mouse(_) | Source::Stick(..) | Source::Touch(_) => false,
        })
    }

    /// How many keys and pad buttons are down.
    pub fn held_count(&self) -> usize {
        let counts = |(source, meaning): &&(Source, Option<Held>)| match source {
            Source::Key(_) | Source::Touch(_) => true,
            Source::Mouse(_) => false,
            Source::PadButton(_, button) | Source::Stick(_, button) => {
                meaning.is_some() || !button.is_spare_axis()
            }
        };
        self.held.iter().filter(counts).count()
    }

    pub fn pointer(&self) -> Point {
        self.mouse.position
    }

    pub fn has_pad(&self) -> bool {
        !self.pads.is_empty()
    }

    /// The key or pad button that the last event pressed, if it pressed one.
    pub fn last_pressed(&self) -> Option<Control> {
        self.last_pressed
    }

    pub fn controllers(&self) -> &Controllers {
        &self.controllers
    }

    pub fn controllers_mut(&mut self) -> &mut Controllers {
        &mut self.controllers
    }

    pub fn layout(&self) -> &KeyboardLayout {
        &self.layout
    }

    /// Keeps whatever is down from repeating.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
        self.long_press = None;
    }

    /// While capturing, the next press is kept for [`Self::take_captured`] and does nothing else.
    pub fn set_capturing(&mut self, on: bool) {
        self.capture = if on { Capture::Waiting } else { Capture::Off };
    }

    pub fn take_captured(&mut self) -> Option<Control> {
        let Capture::Captured(control) = self.capture else { return None };
        self.capture = Capture::Off;
        Some(control)
    }

    /// Lets the pads join a game for two again, in the order in which they are next pressed.
    pub fn free_seats(&mut self) {
        self.seats = [None; 2];
    }

    /// The devices that have joined a game for two, the first player's first.
    pub fn seats(&self) -> [Option<Device>; 2] {
        self.seats
    }

    /// Seats the player of a game for one, and the player who has joined them.
    pub fn seat(&mut self, first: Device, second: Device) {
        self.seats = [Some(first), Some(second)];
    }

    /// What the player should be told about a pad that has joined or gone.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Returns the input, if any, that an event amounts to.
    pub fn feed(&mut self, event: &Event, mode: InputMode, bindings: &Bindings) -> Option<Input> {
        self.last_pressed = None;
        match *event {
            Event::KeyDown { key, character, modifiers } => {
                let keystroke =
                    Keystroke { key, character, modifiers, repeat: false, symbol: None };
                self.key_down(keystroke, mode, bindings)
            }
            Event::KeyUp(key) => self.release(Source::Key(key)),
            Event::Layout(ref layout) => {
                self.layout = layout.clone();
                None
            }
            Event::Pointer(at) => self.mouse.move_to(at),
            Event::ButtonDown(button) => Some(self.click(Source::Mouse(button), button)),
            Event::ButtonUp(button) => self.release(Source::Mouse(button)),
            Event::Wheel(lines) => Some(Input::Wheel(lines)),
            Event::Pad(pad, event) => self.pad_event(pad, event, mode, bindings),
            Event::Touch => {
                self.controllers.note_use(Device::Touch);
                None
            }
            Event::TouchDown(action) => {
                self.controllers.note_use(Device::Touch);
                let source = Source::Touch(action);
                (!self.is_down(source)).then(|| self.act(source, action, Device::Touch, None))
            }
            Event::TouchUp(action) => self.release(Source::Touch(action)),
            Event::FocusLost => Some(self.release_all()),
            Event::Notice(_) => None,
        }
    }

    /// Lets a tick pass. Returns the pointer's move by a stick, and then the repeat that is due.
    pub fn tick(&mut self, KeyRepeat { delay, every }: KeyRepeat) -> [Option<Input>; 2] {
        let moved = self.mouse.tick(self.pads.values().copied());
        if let Some((_, pad, ticks)) = &mut self.long_press {
            *ticks += 1;
            if *ticks == PAUSE_HOLD_TICKS {
                let (action, device) = (Action::Pause, Device::Pad(*pad));
                self.stop_repeating();
                let pause = ActionInput { action, device, repeat: false, typed: None };
                return [moved, Some(Input::Action(pause))];
            }
        }
        let Some((_, input, ticks)) = &mut self.repeating else { return [moved, None] };
        *ticks += 1;
        let wait = if input.is_repeat() { every.get() } else { delay.get() + 1 };
        if *ticks < wait {
            return [moved, None];
        }
        *ticks = 0;
        *input = input.repeated();
        [moved, Some(*input)]
    }

    fn is_down(&self, source: Source) -> bool {
        self.held.iter().any(|&(held, _)| held == source)
    }

    /// Notes a press, and returns whether it is new and has not been captured.
    fn admit(&mut self, source: Source, control: Control) -> bool {
        if self.is_down(source) {
            return false;
        }
        self.last_pressed = Some(control);
        let is_captured = matches!(self.capture, Capture::Waiting);
        if is_captured {
            self.capture = Capture::Captured(control);
            self.held.push((source, None));
        }
        !is_captured
    }

    fn key_down(
        &mut self,
        mut keystroke: Keystroke,
        mode: InputMode,
        bindings: &Bindings,
    ) -> Option<Input> {
        let Keystroke { key, character, modifiers: Modifiers { control, alt, shift }, .. } =
            keystroke;
        let source = Source::Key(key);
        let wired = self.controllers.encoder_button(key, character, mode == InputMode::Menus);
        if let Some((pad, button)) = wired
            && bindings.action_of_key(key, mode).is_none()
            && !matches!(self.capture, Capture::Waiting)
        {
            return self.pad_down(source, pad, button, mode, bindings);
        }
        if !self.admit(source, Control::Key(self.layout.keycap(key))) {
            return None;
        }
        self.controllers.note_use(Device::Keyboard);
        // Arcade cabinets wire their buttons to Control and Alt, which then modify nothing.
        let is_bound = |modifier: Key| {
            (modifier == key || self.holds_key(modifier))
                && bindings.action_of_key(modifier, mode).is_some()
        };
        let control = control && !is_bound(Key::ControlLeft) && !is_bound(Key::ControlRight);
        let alt = alt && !is_bound(Key::AltLeft) && !is_bound(Key::AltRight);
        keystroke.modifiers = Modifiers { control, alt, shift };
        keystroke.symbol = self.layout.symbol(key, character, keystroke.modifiers);

        let is_text = mode == InputMode::Menus && character.is_some_and(|typed| typed != ' ');
        let bound = bindings.action_of_key(key, mode).filter(|_| !is_text);
        let typed = keystroke.typed().filter(|_| bound.is_none());
        Some(match bound.or(default_action(key, mode)).filter(|_| !control && !alt) {
            Some(action) => self.act(source, action, Device::Keyboard, typed),
            None => self.hold(source, Held::Key(key), Input::Key(keystroke)),
        })
    }

    fn act(
        &mut self,
        source: Source,
        action: Action,
        device: Device,
        typed: Option<char>,
    ) -> Input {
        if action == Action::Click {
            return self.click(source, Button::Left);
        }
        let input = Input::Action(ActionInput { action, device, repeat: false, typed });
        self.hold(source, Held::Action(action), input)
    }

    fn hold(&mut self, source: Source, meaning: Held, input: Input) -> Input {
        self.held.push((source, Some(meaning)));
        self.repeating = Some((source, input, 0));
        self.mouse.first_click = None;
        input
    }

    fn click(&mut self, source: Source, button: Button) -> Input {
        if !self.is_down(source) {
            self.held.push((source, Some(Held::Button(button))));
        }
        self.mouse.press(button)
    }

    /// A mouse button goes up when the last thing that stands for it does.
    fn release(&mut self, source: Source) -> Option<Input> {
        self.repeating.take_if(|(repeating, ..)| *repeating == source);
        self.long_press.take_if(|(held, ..)| *held == source);
        let index = self.held.iter().position(|&(held, _)| held == source)?;
        let (_, Some(Held::Button(button))) = self.held.remove(index) else { return None };
        (!self.holds_button(button)).then_some(Input::Release { at: self.pointer(), button })
    }

    fn release_all(&mut self) -> Input {
        self.held.clear();
        self.stop_repeating();
        self.mouse.first_click = None;
        for tilt in self.pads.values_mut() {
            *tilt = Point::default();
        }
        Input::FocusLost
    }

    fn pad_event(
        &mut self,
        pad: PadId,
        event: PadEvent,
        mode: InputMode,
        bindings: &Bindings,
    ) -> Option<Input> {
        let (axis, tilt) = match event {
            PadEvent::PluggedIn(kind) => {
                self.controllers.plug_in(pad, kind);
                return None;
            }
            PadEvent::Lacks(button) => {
                self.controllers.note_missing(pad, button);
                return None;
            }
            PadEvent::Unplugged => return self.unplug(pad),
            PadEvent::Up(button) => return self.release(Source::PadButton(pad, button)),
            PadEvent::Down(button) => {
                let is_chosen =
                    bindings.has_chosen(button) || matches!(self.capture, Capture::Waiting);
                let meaning = if is_chosen { button } else { self.controllers.meaning_of(button) };
                return self.pad_down(Source::PadButton(pad, button), pad, meaning, mode, bindings);
            }
            PadEvent::Tilt(axis, tilt) => (axis, tilt),
        };
        let [negative, positive] = axis.buttons();
        let (toward, away) = if tilt > 0 { (positive, negative) } else { (negative, positive) };
        if matches!(axis, Axis::RightX | Axis::RightY) {
            // A direction that has been bound does not move the pointer.
            let push = if bindings.action_of_button(toward, mode).is_some() { 0 } else { tilt };
            let stick = self.pads.entry(pad).or_default();
            *(if axis == Axis::RightX { &mut stick.x } else { &mut stick.y }) = push.into();
        }
        let released = self.release(Source::Stick(pad, away));
        let source = Source::Stick(pad, toward);
        match tilt.unsigned_abs() {
            PRESS_TILT.. => self.pad_down(source, pad, toward, mode, bindings).or(released),
            ..RELEASE_TILT => self.release(source).or(released),
            _ => released,
        }
    }

    fn pad_down(
        &mut self,
        source: Source,
        pad: PadId,
        button: PadButton,
        mode: InputMode,
        bindings: &Bindings,
    ) -> Option<Input> {
        let action = bindings.action_of_button(button, mode);
        if button.is_spare_axis() && action.is_none() && !matches!(self.capture, Capture::Waiting) {
            if !self.is_down(source) {
                self.held.push((source, None));
            }
            return None;
        }
        self.pads.entry(pad).or_default();
        // Some pads report one direction both as a button and as a tilt of the stick.
        let is_echo = self.is_down(Source::PadButton(pad, button))
            || self.is_down(Source::Stick(pad, button));
        if !self.admit(source, Control::Pad(button)) {
            return None;
        }
        self.controllers.note_use(Device::Pad(pad));
        // A player who goes on steering is not asking for a pause.
        self.long_press.take_if(|(_, holder, _)| *holder == pad);
        if !matches!(mode, InputMode::Menus | InputMode::Board)
            && self.controllers.kind_of(Device::Pad(pad)) == ControllerKind::Joystick
            && bindings.button(Action::Confirm) == Some(button)
        {
            self.long_press = Some((source, pad, 0));
        }
        let action = match mode {
            InputMode::Blocks { two_people: true } => match self.seat_of(pad) {
                Some(0) => action,
                Some(_) => action.map(Action::for_second_player),
                None => None,
            },
            InputMode::Menus if action == Some(Action::Pause) => Some(Action::Confirm),
            _ => action,
        };
        match action {
            Some(action) if !is_echo => Some(self.act(source, action, Device::Pad(pad), None)),
            _ => {
                self.held.push((source, action.map(Held::Action)));
                None
            }
        }
    }

    /// A pad that has no seat yet takes the first free one.
    fn seat_of(&mut self, pad: PadId) -> Option<usize> {
        let pad = Device::Pad(pad);
        self.seats.iter().position(|&seated| seated == Some(pad)).or_else(|| {
            let free = self.seats.iter().position(Option::is_none)?;
            self.seats[free] = Some(pad);
            self.notice = Some(format!("A pad has joined on the {}.", ["right", "left"][free]));
            Some(free)
        })
    }

    /// Losing a pad that has been used pauses a game, as losing the keyboard's focus does.
    fn unplug(&mut self, pad: PadId) -> Option<Input> {
        self.controllers.unplug(pad);
        self.pads.remove(&pad)?;
        self.seats = self.seats.map(|seat| seat.filter(|&seated| seated != Device::Pad(pad)));
        self.notice = Some("A pad was unplugged.".into());
        Some(self.release_all())
    }
}
