//! Tests of the names that prompts give to controls.

use super::*;
use crate::machine::input::{Cabinet, Control, KeyboardLayout, Modifiers, PadEvent, PadId};
use crate::machine::{Event, InputMode, Key};

#[derive(Default)]
struct Machine {
    devices: Devices,
    bindings: Bindings,
}

impl Machine {
    fn kiosk(cabinet: Cabinet) -> Self {
        let mut machine = Self::default();
        machine.devices.controllers_mut().set_cabinet(Some(cabinet), false);
        machine
    }

    fn feed(&mut self, event: Event) {
        self.devices.feed(&event, InputMode::Board, &self.bindings);
    }

    fn pad(&mut self, event: PadEvent) {
        self.feed(Event::Pad(PadId(0), event));
    }

    fn press_a_key(&mut self) {
        self.feed(Event::KeyDown {
            key: Key::F5,
            character: None,
            modifiers: Modifiers::default(),
        });
    }

    fn line(&self) -> String {
        let line = Prompts::new(&self.devices, &self.bindings).line().stick("a");
        let line = line.action(Action::Confirm, "b").action(Action::Fire, "c");
        line.action(Action::Help, "d").key(Shortcut::Plain('n'), "e").to_string()
    }
}

const KEYS: &str = "Arrows: a   Enter: b   F: c   F1: d   N: e";
const TWO_BUTTONS: &str = "Stick: a   Button 1: b";

#[test]
fn prompts_follow_the_device_that_was_pressed_last() {
    let mut machine = Machine::default();
    machine.pad(PadEvent::PluggedIn(ControllerKind::Gamepad));
    assert_eq!(machine.line(), KEYS);
    machine.pad(PadEvent::Down(PadButton::Up));
    machine.pad(PadEvent::Up(PadButton::Up));
    assert_eq!(machine.line(), "Stick: a   ●↓: b   ●↑: c   L2: d");
    machine.pad(PadEvent::Lacks(PadButton::LeftTrigger));
    assert_eq!(machine.line(), "Stick: a   ●↓: b   ●↑: c");
    machine.press_a_key();
    assert_eq!(machine.line(), KEYS);
}

#[test]
fn a_kiosk_names_its_controls_before_any_is_touched() {
    let mut machine = Machine::kiosk(Cabinet::Auto);
    assert_eq!(machine.line(), KEYS);
    machine.pad(PadEvent::PluggedIn(ControllerKind::Joystick));
    assert_eq!(machine.line(), TWO_BUTTONS);
    for cabinet in [Cabinet::Joystick, Cabinet::Encoder, Cabinet::DualEncoder] {
        let mut machine = Machine::kiosk(cabinet);
        assert_eq!(machine.line(), TWO_BUTTONS);
        machine.devices.controllers_mut().set_cabinet(Some(cabinet), true);
        machine.press_a_key();
        assert_eq!(machine.line(), KEYS);
        machine.devices.controllers_mut().set_cabinet(Some(cabinet), false);
        assert_eq!(machine.line(), TWO_BUTTONS);
    }
}

#[test]
fn names_follow_the_bindings_and_the_layout() {
    let mut machine = Machine::default();
    let mut layout = KeyboardLayout::default();
    layout.learn(Key::KeyQ, 'a');
    machine.feed(Event::Layout(layout));
    machine.bindings.bind(Action::Left, Control::Key(Keycap::new(Key::KeyQ, None)));
    machine.bindings.bind(Action::Fire, Control::Key(Keycap::new(Key::Enter, None)));
    assert_eq!(machine.line(), "↑/A/↓/→: a   Keypad Enter: b   Enter: c   F1: d   N: e");

    let mut machine = Machine::kiosk(Cabinet::Joystick);
    machine.bindings.bind(Action::Confirm, Control::Pad(PadButton::East));
    machine.bindings.bind(Action::Fire, Control::Pad(PadButton::Button(11)));
    assert_eq!(machine.line(), "Stick: a   Button 2: b   Button 11: c");
}

#[test]
fn a_touch_button_that_says_what_it_does_gets_no_prompt() {
    let mut machine = Machine::default();
    machine.feed(Event::Touch);
    let line = Prompts::new(&machine.devices, &machine.bindings).menu_line();
    assert_eq!(line.entries(), [("↑↓".into(), "Choose".into())]);
}
