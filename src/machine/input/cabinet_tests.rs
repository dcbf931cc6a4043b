//! Tests of what a cabinet's sticks, buttons and keyboard encoder do.

use super::*;

const BLOCKS: InputMode = InputMode::Blocks { two_people: false };

fn cabinet(cabinet: Cabinet) -> Devices {
    let mut devices = Devices::default();
    devices.controllers_mut().set_cabinet(Some(cabinet), false);
    devices
}

fn feed(devices: &mut Devices, event: Event, mode: InputMode) -> Option<Input> {
    devices.feed(&event, mode, &Bindings::default())
}

fn pad(devices: &mut Devices, event: PadEvent, mode: InputMode) -> Option<Action> {
    feed(devices, Event::Pad(PadId(0), event), mode)?.action()
}

fn press(devices: &mut Devices, key: Key, character: Option<char>, mode: InputMode) -> Input {
    let modifiers = Modifiers { control: true, ..Modifiers::default() };
    feed(devices, Event::KeyDown { key, character, modifiers }, mode).unwrap()
}

/// The tick, within two seconds, on which a pause is sent.
fn tick_of_pause(devices: &mut Devices) -> Option<u32> {
    (1..=120).find(|_| {
        devices.tick(KeyRepeat::default())[1].and_then(Input::action) == Some(Action::Pause)
    })
}

#[test]
fn the_halves_of_a_keyboard_encoder_are_two_pads() {
    let devices = &mut cabinet(Cabinet::DualEncoder);
    let first = press(devices, Key::ControlLeft, None, InputMode::Board);
    let stick = press(devices, Key::ArrowUp, None, InputMode::Board);
    let second = press(devices, Key::KeyS, Some('s'), InputMode::Board);
    let actions = [first, stick, second].map(Input::action);
    assert_eq!(actions, [Action::Confirm, Action::Up, Action::Cancel].map(Some));
    assert_eq!(first.device(), stick.device());
    assert_eq!(devices.controllers().spare(first.device().unwrap()), second.device());
    assert!(devices.holds_key(Key::ControlLeft) && devices.holds_pad_button(PadButton::East));

    let devices = &mut cabinet(Cabinet::Encoder);
    assert_eq!(devices.controllers().spare(devices.controllers().current()), None);
    assert_eq!(press(devices, Key::KeyS, Some('s'), InputMode::Board).key(), Some(Key::KeyS));
}

#[test]
fn an_encoder_leaves_a_pin_and_the_operator_their_keys() {
    let devices = &mut cabinet(Cabinet::DualEncoder);
    assert_eq!(press(devices, Key::Digit1, Some('1'), InputMode::Menus).key(), Some(Key::Digit1));
    assert_eq!(press(devices, Key::Digit2, Some('2'), BLOCKS).action(), Some(Action::Pause));
    devices.controllers_mut().set_cabinet(Some(Cabinet::DualEncoder), true);
    assert_eq!(press(devices, Key::KeyA, Some('a'), InputMode::Menus).key(), Some(Key::KeyA));
    assert_eq!(press(devices, Key::AltLeft, None, InputMode::Menus).action(), Some(Action::Cancel));
}

#[test]
fn holding_a_joysticks_first_button_pauses_falling_blocks_only() {
    let held = |kind, mode, then| {
        let devices = &mut Devices::default();
        for event in [PadEvent::PluggedIn(kind), PadEvent::Down(PadButton::South), then] {
            pad(devices, event, mode);
        }
        [tick_of_pause(devices), tick_of_pause(devices)]
    };
    let nothing = PadEvent::Up(PadButton::East);
    assert_eq!(held(ControllerKind::Joystick, BLOCKS, nothing), [Some(50), None]);
    assert_eq!(held(ControllerKind::Joystick, BLOCKS, PadEvent::Up(PadButton::South)), [None; 2]);
    assert_eq!(held(ControllerKind::Joystick, BLOCKS, PadEvent::Down(PadButton::Left)), [None; 2]);
    assert_eq!(held(ControllerKind::Joystick, InputMode::Board, nothing), [None; 2]);
    assert_eq!(held(ControllerKind::Gamepad, BLOCKS, nothing), [None; 2]);
}

#[test]
fn an_encoder_that_passes_for_a_gamepad_confirms_with_its_first_button() {
    let north = |it| pad(&mut cabinet(it), PadEvent::Down(PadButton::North), InputMode::Board);
    assert_eq!(north(Cabinet::Joystick), Some(Action::Confirm));
    assert_eq!(north(Cabinet::Auto), Some(Action::Fire));
}
