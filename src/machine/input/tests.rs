//! Tests of the inputs that keys, pads and the mouse produce.

use strum::{IntoEnumIterator, VariantArray};

use super::*;
use crate::machine::Point;

const TWO_PEOPLE: InputMode = InputMode::Blocks { two_people: true };

#[derive(Default)]
struct Controls {
    devices: Devices,
    bindings: Bindings,
}

fn key_down(key: Key, character: Option<char>, control: bool) -> Event {
    Event::KeyDown { key, character, modifiers: Modifiers { control, ..Modifiers::default() } }
}

impl Controls {
    fn feed(&mut self, event: Event, mode: InputMode) -> Option<Input> {
        self.devices.feed(&event, mode, &self.bindings)
    }

    fn pad(&mut self, pad: usize, event: PadEvent, mode: InputMode) -> Option<Action> {
        self.feed(Event::Pad(PadId(pad), event), mode)?.action()
    }

    fn tap(&mut self, key: Key, character: char, control: bool, mode: InputMode) -> Input {
        let input = self.feed(key_down(key, Some(character), control), mode).unwrap();
        self.feed(Event::KeyUp(key), mode);
        input
    }

    fn repeats(&mut self) -> bool {
        self.devices.tick(KeyRepeat::default())[1].is_some()
    }
}

#[test]
fn a_pad_and_a_key_send_the_same_action_from_different_devices() {
    let mut controls = Controls::default();
    let events =
        [key_down(Key::Enter, None, false), Event::Pad(PadId(2), PadEvent::Down(PadButton::South))];
    let inputs = events.map(|event| controls.feed(event, InputMode::Menus).unwrap());
    assert_eq!(inputs.map(Input::action), [Some(Action::Confirm); 2]);
    assert_eq!(inputs.map(Input::device), [Device::Keyboard, Device::Pad(PadId(2))].map(Some));
}

#[test]
fn a_key_means_what_the_mode_gives_it() {
    let mut controls = Controls::default();
    let modes = [InputMode::Board, InputMode::Blocks { two_people: false }, TWO_PEOPLE];
    let inputs = modes.map(|mode| controls.tap(Key::Space, ' ', false, mode));
    let expected = [Action::Rotate, Action::BlockDrop, Action::SecondDrop];
    assert_eq!(inputs.map(Input::action), expected.map(Some));
    assert_eq!(inputs[0].typed(), Some(' '));
}

#[test]
fn a_held_key_repeats_until_focus_is_lost() {
    let mut controls = Controls::default();
    let up = key_down(Key::ArrowUp, None, false);
    controls.feed(up.clone(), InputMode::Menus);
    assert_eq!(controls.feed(up, InputMode::Menus), None);
    assert_eq!(Vec::from_iter((0..30).filter(|_| controls.repeats())), [18, 23, 28]);
    controls.feed(Event::FocusLost, InputMode::Menus);
    assert_eq!(controls.devices.newest_held(), None);
    assert!((0..30).all(|_| !controls.repeats()));
}

#[test]
fn a_double_click_is_two_clicks_close_in_place_and_time() {
    let mut controls = Controls::default();
    let mut click = |x, wait| {
        (0..wait).for_each(|_| _ = controls.repeats());
        controls.feed(Event::Pointer(Point::new(x, 0)), InputMode::Menus);
        let press = controls.feed(Event::ButtonDown(Button::Left), InputMode::Menus);
        matches!(press, Some(Input::Press { double: true, .. }))
    };
    let doubles = [click(0, 0), click(2, 9), click(2, 1), click(9, 1), click(9, 40)];
    assert_eq!(doubles, [false, true, false, false, false]);
}

fn layout(legends: &[(Key, char)]) -> KeyboardLayout {
    let mut layout = KeyboardLayout::default();
    for &(key, legend) in legends {
        layout.learn(key, legend);
    }
    layout
}

#[test]
fn shortcuts_follow_the_layout_unless_it_has_no_latin_letters() {
    let symbol = |legends: &[(Key, char)], typed| {
        let mut controls = Controls::default();
        controls.feed(Event::Layout(layout(legends)), InputMode::Menus);
        let symbols = [false, true].map(|control| {
            let input = controls.tap(legends[0].0, typed, control, InputMode::Menus);
            if let Input::Key(keystroke) = input { keystroke.symbol() } else { None }
        });
        assert_eq!(symbols[0], symbols[1]);
        symbols[0]
    };
    assert_eq!(symbol(&[(Key::KeyW, 'z')], 'z'), Some('z'), "AZERTY");
    assert_eq!(symbol(&[(Key::KeyY, 'f')], 'F'), Some('f'), "Dvorak");
    assert_eq!(symbol(&[(Key::KeyQ, '\'')], '\''), Some('\''), "Dvorak");
    assert_eq!(symbol(&[(Key::KeyW, 'é')], 'é'), None, "Bépo");
    assert_eq!(symbol(&[(Key::KeyF, 'а')], 'А'), Some('f'), "Russian");
    assert_eq!(symbol(&[(Key::Comma, 'б')], 'б'), Some(','), "Russian");
    assert_eq!(symbol(&[(Key::KeyQ, ';'), (Key::KeyA, 'α')], ';'), Some('q'), "Greek");
}

#[test]
fn prompts_name_keys_as_the_layout_in_use_does() {
    let prompt = "{A} {S} {D}, or {J}{K}";
    assert_eq!(layout(&[]).name_keys(prompt), "A S D, or JK");
    assert_eq!(layout(&[(Key::KeyA, 'ф')]).name_keys(prompt), "A S D, or JK");
    let mut layout = layout(&[(Key::KeyA, 'q'), (Key::KeyS, 's'), (Key::Digit4, '\'')]);
    assert_eq!(layout.name_keys(prompt), "Q S D, or JK");
    assert_eq!(layout.keycap(Key::Digit4).to_string(), "4");
    layout.learn(Key::KeyS, 'o');
    assert_eq!(layout.name_keys(prompt), "A O D, or JK");
}

#[test]
fn a_bound_direction_of_the_right_stick_acts_and_leaves_the_pointer_alone() {
    let mut controls = Controls::default();
    controls.bindings.bind(Action::Fire, Control::Pad(PadButton::RightStickRight));
    let mut tilt = |axis| controls.pad(0, PadEvent::Tilt(axis, 100), InputMode::Board);
    assert_eq!([Axis::RightX, Axis::RightY].map(&mut tilt), [Some(Action::Fire), None]);
    controls.repeats();
    assert_eq!(controls.devices.pointer(), Point::new(0, 4));
    assert_eq!(controls.devices.held_count(), 1);
}

#[test]
fn the_second_player_can_have_the_spare_controls_of_a_shared_device() {
    let mut controls = Controls::default();
    controls.bindings.bind(Action::SecondDrop, Control::Pad(PadButton::East));
    assert_eq!(controls.bindings, Bindings::default());
    controls.bindings.bind(Action::SecondDrop, Control::Pad(PadButton::Button(14)));
    let actions = [PadButton::Button(14), PadButton::East]
        .map(|button| controls.pad(0, PadEvent::Down(button), TWO_PEOPLE));
    assert_eq!(actions, [Action::SecondDrop, Action::BlockDrop].map(Some));
    controls.bindings.reset(Action::SecondDrop);
    assert_eq!(controls.bindings, Bindings::default());
}

#[test]
fn every_button_is_read_back_from_its_name() {
    let released = "up down left right south east west north left-shoulder right-shoulder \
        left-trigger right-trigger left-stick right-stick select start home";
    for (name, button) in released.split(' ').zip(PadButton::iter()) {
        assert_eq!(name.parse(), Ok(button));
    }
    assert_eq!("right-stick-up".parse(), Ok(PadButton::RightStickUp));
    assert_eq!("button-255".parse(), Ok(PadButton::Button(255)));
    assert_eq!("axis-3-minus".parse(), Ok(PadButton::AxisMinus(3)));
    for name in ["button-0", "button-256", "axis-3", ""] {
        assert!(name.parse::<PadButton>().unwrap_err().contains("is not a pad's button"));
    }
}

#[test]
fn a_trembling_stick_presses_once() {
    let mut controls = Controls::default();
    let mut tilt = |tilt| controls.pad(0, PadEvent::Tilt(Axis::LeftX, tilt), InputMode::Menus);
    let actions = [20, 59, 61, 58, 62, 40, 70, -90, -30].map(&mut tilt);
    assert_eq!(Vec::from_iter(actions.into_iter().flatten()), [Action::Right, Action::Left]);
    assert_eq!(controls.devices.newest_held(), None);
}

#[test]
fn a_direction_reported_as_both_a_button_and_a_tilt_acts_once() {
    let mut controls = Controls::default();
    let events = [PadEvent::Down(PadButton::Left), PadEvent::Tilt(Axis::LeftX, -100)];
    let actions = events.map(|event| controls.pad(0, event, InputMode::Board));
    assert_eq!(actions, [Some(Action::Left), None]);
}

#[test]
fn only_a_stick_beyond_its_dead_zone_moves_the_pointer() {
    let travel = |tilt| {
        let mut controls = Controls::default();
        controls.pad(0, PadEvent::Tilt(Axis::RightX, tilt), InputMode::Menus);
        (0..60).for_each(|_| _ = controls.repeats());
        controls.devices.pointer().x
    };
    assert_eq!([24, 40, 100].map(travel), [0, 9, 240]);
}

#[test]
fn pads_take_the_seats_in_the_order_in_which_they_are_pressed() {
    let mut controls = Controls::default();
    let left = PadEvent::Down(PadButton::Left);
    let (first, second) = (Some(Action::BlockLeft), Some(Action::SecondLeft));
    assert_eq!([7, 3, 5].map(|pad| controls.pad(pad, left, TWO_PEOPLE)), [first, second, None]);
    controls.pad(7, PadEvent::Unplugged, TWO_PEOPLE);
    assert_eq!([3, 5].map(|pad| controls.pad(pad, left, TWO_PEOPLE)), [second, first]);
}

#[test]
fn a_rebound_letter_still_types_and_still_makes_shortcuts() {
    let mut controls = Controls::default();
    controls.bindings.bind(Action::Down, Control::Key(Keycap::new(Key::KeyS, Some('s'))));
    assert_eq!(controls.tap(Key::KeyS, 's', false, InputMode::Board).action(), Some(Action::Down));
    assert_eq!(controls.tap(Key::KeyS, 's', false, InputMode::Menus).typed(), Some('s'));
    assert_eq!(controls.tap(Key::KeyS, 's', true, InputMode::Board).key(), Some(Key::KeyS));
}

#[test]
fn a_rebound_control_key_modifies_nothing() {
    let mut controls = Controls::default();
    controls.bindings.bind(Action::Fire, Control::Key(Keycap::new(Key::ControlLeft, None)));
    let fire = controls.feed(key_down(Key::ControlLeft, None, false), InputMode::Board);
    assert_eq!(fire.and_then(Input::action), Some(Action::Fire));
    assert_eq!(controls.tap(Key::KeyP, 'p', true, InputMode::Board).typed(), Some('p'));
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
    assert_eq!(Keycap::new(Key::Minus, Some('ß')).to_string(), "ß");
}

#[test]
fn the_modern_actions_follow_the_classic_buttons_until_they_are_bound() {
    use Action::*;
    use PadButton::{Button, East, North, South, West};
    let modern = |bindings: &Bindings| {
        [BlockTurn, BlockTurnBack, BlockHold].map(|action| bindings.button(action))
    };
    let mut bindings = Bindings::default();
    assert_eq!(modern(&bindings), [South, West, East].map(Some));
    bindings.bind(BlockHold, Control::Pad(South));
    assert_eq!(modern(&bindings), [East, West, South].map(Some));
    assert_eq!(bindings.button(BlockRotate), Some(South));
    bindings.reset(BlockHold);
    assert_eq!(bindings, Bindings::default());

    bindings.bind(BlockRotate, Control::Pad(West));
    bindings.bind(BlockDrop, Control::Pad(Button(2)));
    assert_eq!(modern(&bindings), [Some(West), None, Some(Button(2))]);
    bindings.bind(BlockTurnBack, Control::Pad(North));
    assert_eq!(modern(&bindings), [West, North, Button(2)].map(Some));
}
