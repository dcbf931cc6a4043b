use strum::VariantArray;

use super::*;
use crate::machine::{Event, Key, Modifiers, Point};

const TWO: InputMode = InputMode::Blocks { two_people: true };

#[derive(Default)]
struct Rig {
    adapter: Adapter,
    bindings: Bindings,
}

impl Rig {
    /// The keys that an event presses, and after a minus those that it lets go.
    fn keys(&mut self, event: Event, input_mode: InputMode) -> String {
        let events = self.adapter.adapt(event, input_mode, &self.bindings).into_iter();
        let names = events.filter_map(|event| match event {
            Event::KeyDown { key, modifiers, .. } => {
                Some(format!("{}{key:?}", if modifiers.control { "^" } else { "" }))
            }
            Event::KeyUp(key) => Some(format!("-{key:?}")),
            _ => None,
        });
        names.collect::<Vec<_>>().join(" ")
    }

    fn pad(&mut self, pad: usize, event: PadEvent, input_mode: InputMode) -> String {
        self.keys(Event::Pad(PadId(pad), event), input_mode)
    }

    fn tap(&mut self, key: Key, character: char, control: bool, input_mode: InputMode) -> String {
        let modifiers = Modifiers { control, ..Modifiers::default() };
        let down =
            self.keys(Event::KeyDown { key, character: Some(character), modifiers }, input_mode);
        format!("{down} {}", self.keys(Event::KeyUp(key), InputMode::Menus))
    }
}

#[test]
fn a_trembling_stick_presses_once() {
    let mut rig = Rig::default();
    let keys = [20, 59, 61, 58, 62, 40, 70, -90, -30]
        .map(|tilt| rig.pad(0, PadEvent::Tilt(Axis::LeftX, tilt), InputMode::Menus));
    assert_eq!(keys, ["", "", "ArrowRight", "", "", "", "", "-ArrowRight ArrowLeft", "-ArrowLeft"]);
}

#[test]
fn only_a_stick_beyond_its_dead_zone_moves_the_pointer() {
    let travel = |tilt| {
        let mut rig = Rig::default();
        rig.pad(0, PadEvent::Tilt(Axis::RightX, tilt), InputMode::Menus);
        (0..60).fold(Point::default(), |at, _| rig.adapter.steer(at).unwrap_or(at)).x
    };
    assert_eq!([24, 40, 100].map(travel), [0, 9, 240]);
}

#[test]
fn pads_take_the_seats_in_the_order_in_which_they_are_pressed() {
    let mut rig = Rig::default();
    let left = PadEvent::Down(PadButton::Left);
    assert_eq!([7, 3, 5].map(|pad| rig.pad(pad, left, TWO)), ["ArrowLeft", "KeyA", ""]);
    rig.pad(7, PadEvent::Unplugged, TWO);
    assert_eq!([3, 5].map(|pad| rig.pad(pad, left, TWO)), ["KeyA", "ArrowLeft"]);
}

#[test]
fn a_rebound_letter_still_types_and_still_makes_shortcuts() {
    let mut rig = Rig::default();
    rig.bindings.bind(Action::Down, Control::Key(Keycap::new(Key::KeyS, Some('s'))));
    assert_eq!(rig.tap(Key::KeyS, 's', false, InputMode::Board), "ArrowDown -ArrowDown");
    assert_eq!(rig.tap(Key::KeyS, 's', false, InputMode::Menus), "KeyS -KeyS");
    assert_eq!(rig.tap(Key::KeyS, 's', true, InputMode::Board), "^KeyS -KeyS");
}

#[test]
fn a_rebound_control_key_modifies_nothing() {
    let mut rig = Rig::default();
    rig.bindings.bind(Action::Fire, Control::Key(Keycap::new(Key::ControlLeft, None)));
    let fire =
        Event::KeyDown { key: Key::ControlLeft, character: None, modifiers: Modifiers::default() };
    assert_eq!(rig.keys(fire, InputMode::Board), "KeyF");
    assert_eq!(rig.tap(Key::KeyP, 'p', true, InputMode::Board), "KeyP -KeyP");
}

#[test]
fn taking_a_button_swaps_it_and_resetting_undoes_that() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Fire, Control::Pad(PadButton::South));
    let buttons = [Action::Fire, Action::Confirm, Action::BlockRotate].map(|a| bindings.button(a));
    assert_eq!(buttons, [PadButton::South, PadButton::North, PadButton::South].map(Some));
    Action::VARIANTS.iter().for_each(|&action| bindings.reset(action));
    assert_eq!(bindings, Bindings::default());
}

#[test]
fn a_key_keeps_the_label_that_it_has_on_its_layout() {
    let azerty = Keycap::new(Key::KeyQ, Some('a'));
    assert_eq!((azerty.to_string(), String::from(azerty)), ("A".into(), "KeyQ (A)".into()));
    assert_eq!(Keycap::try_from(String::from(azerty)), Ok(azerty));
    assert_eq!(Keycap::new(Key::KeyQ, Some('й')).to_string(), "Q");
}
