//! Feeds the events that Linux reports for real devices through their mappings and the bindings.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::joystick::Joystick;
use super::mapping::{DATABASE, Hardware};
use crate::machine::input::PadButton::*;
use crate::machine::input::PadEvent::{self, Tilt};
use crate::machine::input::{Axis, Bindings, Control, Devices, InputMode, PadButton, PadId};
use crate::machine::{Action, Event};

/// A code is the type of the event, which is a key or an absolute axis, and then its number.
const KEY: u32 = 0x1_0000;
const ABS: u32 = 0x3_0000;
const TRIGGER: u32 = KEY + 0x120;
const GAMEPAD: u32 = KEY + 0x130;
const HAT: u32 = ABS + 0x10;
const UNLISTED: u128 = 0x03000000_34120000_78560000_10010000;
const TWO_PEOPLE: InputMode = InputMode::Blocks { two_people: true };

/// Linux lists the axes by code, so those after the eleventh come after the hat.
fn axis_code(index: u32) -> u32 {
    ABS + if index < 11 { index } else { 0x28 + index - 11 }
}

fn hardware(guid: u128, buttons: u32, axes: u32, range: RangeInclusive<i32>) -> Hardware {
    let axes = (0..axes).map(|index| (axis_code(index), range.clone()));
    let mut axes: Vec<_> = axes.chain([(HAT, -1..=1), (HAT + 1, -1..=1)]).collect();
    axes.sort_by_key(|&(code, _)| code);
    Hardware { guid, buttons: (TRIGGER..TRIGGER + buttons).collect(), axes }
}

struct Plugged {
    id: PadId,
    joystick: Joystick,
    age: Duration,
}

impl Plugged {
    fn new(hardware: &Hardware) -> Self {
        Self { id: PadId(0), joystick: Joystick::new(hardware, ""), age: Duration::ZERO }
    }

    fn wait(&mut self) -> &mut Self {
        self.age += Duration::from_secs(1);
        self
    }

    fn send(&mut self, code: u32, values: &[i32]) -> Vec<PadEvent> {
        let events = values.iter().flat_map(|&value| {
            self.age += Duration::from_millis(8);
            self.joystick.feed(code, value, self.age)
        });
        events.collect()
    }
}

#[derive(Default)]
struct Machine {
    devices: Devices,
    bindings: Bindings,
    mode: InputMode,
}

impl Machine {
    fn actions(&mut self, pad: &mut Plugged, code: u32, values: &[i32]) -> Vec<Action> {
        let events = pad.send(code, values).into_iter().map(|event| Event::Pad(pad.id, event));
        let inputs =
            events.filter_map(|event| self.devices.feed(&event, self.mode, &self.bindings));
        inputs.filter_map(|input| input.action()).collect()
    }

    fn capture(&mut self, pad: &mut Plugged, code: u32, values: &[i32]) -> Option<Control> {
        self.devices.set_capturing(true);
        self.actions(pad, code, values);
        self.devices.take_captured()
    }
}

fn tap(button: PadButton) -> [PadEvent; 2] {
    [PadEvent::Down(button), PadEvent::Up(button)]
}

/// The event that SDL's name for a control stands for, when the control is pushed all the way.
fn meaning(name: &str) -> Option<PadEvent> {
    let tilt = if name.starts_with('-') { -100 } else { 100 };
    let button = match name.trim_start_matches(['+', '-']) {
        "leftx" => return Some(Tilt(Axis::LeftX, tilt)),
        "lefty" => return Some(Tilt(Axis::LeftY, tilt)),
        "rightx" => return Some(Tilt(Axis::RightX, tilt)),
        "righty" => return Some(Tilt(Axis::RightY, tilt)),
        "a" => "south".into(),
        "b" => "east".into(),
        "x" => "west".into(),
        "y" => "north".into(),
        "back" => "select".into(),
        "guide" => "home".into(),
        name => match name.strip_prefix("dp") {
            Some(direction) => direction.into(),
            None => name.replace("left", "left-").replace("right", "right-"),
        },
    };
    button.parse().ok().map(PadEvent::Down)
}

/// The code of a mapping's source, its value when pushed, and its value at rest.
fn raw(name: &str, source: &str, range: &RangeInclusive<i32>) -> (u32, i32, i32) {
    let (min, max) = (*range.start(), *range.end());
    let number = || source.trim_matches(['+', '-', 'a', 'b', '~']).parse::<u32>().unwrap();
    match source {
        "h0.1" => (HAT + 1, -1, 0),
        "h0.2" => (HAT, 1, 0),
        "h0.4" => (HAT + 1, 1, 0),
        "h0.8" => (HAT, -1, 0),
        _ if source.starts_with('b') => (TRIGGER + number(), 1, 0),
        _ => {
            let pushed = if source.starts_with('-') || source.ends_with('~') { min } else { max };
            let rests_at_end = name.ends_with("trigger") && source.starts_with('a');
            (axis_code(number()), pushed, if rests_at_end { min } else { (min + max) / 2 })
        }
    }
}

#[test]
fn every_control_of_every_linux_mapping_is_pressed_and_released() {
    let lines = DATABASE.lines().filter(|line| line.contains("platform:Linux"));
    let mut count = 0;
    for (line, range) in lines.zip([0..=255, -32768..=32767, -127..=127].iter().cycle()) {
        let Ok(guid) = u128::from_str_radix(&line[..32], 16) else { continue };
        let mut pad = Plugged::new(&hardware(guid, 200, 32, range.clone()));
        let fields = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
        // Where a line gives a control two meanings, the later one holds.
        let mut names = HashMap::new();
        for (name, source) in fields.filter(|&(name, _)| name != "platform") {
            if meaning(name).is_some() || !names.contains_key(source) {
                names.insert(source, name);
            }
        }
        for (source, name) in names {
            let (code, pushed, rest) = raw(name, source, range);
            let events = pad.send(code, &[rest, pushed, rest]);
            let expected = match meaning(name) {
                Some(PadEvent::Down(button)) => tap(button),
                Some(tilt @ Tilt(axis, _)) => [tilt, Tilt(axis, 0)],
                _ => tap(Button((code - TRIGGER + 1) as u8)),
            };
            assert_eq!(events, expected, "{name}:{source} in {line}");
        }
        count += 1;
    }
    assert!(count > 700);
}

#[test]
fn a_retro_pad_has_all_four_directions() {
    let sfc30 = 0x03000000_35120000_12ab0000_10010000;
    let mut pad = Plugged::new(&hardware(sfc30, 8, 2, 0..=255));
    let mut machine = Machine::default();
    let mut push = |code| machine.actions(&mut pad, code, &[127, 0, 128, 255, 0, 127]);
    assert_eq!(push(ABS), [Action::Left, Action::Right, Action::Left]);
    assert_eq!(push(ABS + 1), [Action::Up, Action::Down, Action::Up]);
    assert_eq!(machine.devices.held_count(), 0);
    assert_eq!(pad.send(ABS, &[255, 0]), [tap(Right), tap(Left)].concat()[..3]);
}

#[test]
fn an_unlisted_encoder_works_by_the_order_of_its_controls() {
    let order = [South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger];
    let order = [&order[..], &[Select, Start, Button(11), Button(12)]].concat();
    // A device may call itself a joystick, a gamepad, or neither.
    for first in [TRIGGER, GAMEPAD, KEY + 0x100] {
        for range in [0..=255, -1..=1, -127..=127, 0..=2, i32::MIN..=i32::MAX] {
            let (min, max) = (*range.start(), *range.end());
            let buttons = (first..first + 12).collect();
            let mut pad = Plugged::new(&Hardware { buttons, ..hardware(UNLISTED, 0, 2, range) });
            for (code, &button) in (first..).zip(&order) {
                assert_eq!(pad.wait().send(code, &[1, 0]), tap(button));
            }
            let mut machine = Machine::default();
            let (stick, hat) = ([min, max, min.midpoint(max)], [-1, 1, 0]);
            for (code, values) in [(ABS, stick), (HAT, hat)] {
                let mut push = |code| machine.actions(&mut pad, code, &values);
                assert_eq!(push(code), [Action::Left, Action::Right]);
                assert_eq!(push(code + 1), [Action::Up, Action::Down]);
            }
        }
    }
}

#[test]
fn an_unlisted_pad_whose_driver_names_its_controls_works_by_those_names() {
    let buttons = [0, 1, 3, 4, 6, 7, 8, 10, 11, 12].map(|index| GAMEPAD + index).into();
    let mut pad = Plugged::new(&Hardware { buttons, ..hardware(UNLISTED, 0, 6, 0..=255) });
    assert_eq!(pad.send(GAMEPAD + 3, &[1, 0]), tap(North));
    assert_eq!(pad.send(GAMEPAD + 11, &[1, 0]), tap(Start));
    assert_eq!(pad.send(HAT, &[-1, 0]), tap(Left));
    assert_eq!(pad.send(ABS + 4, &[0]), [Tilt(Axis::RightY, -100)]);
    // This trigger is both a button and an axis, and it trembles on its way down.
    assert_eq!(pad.send(ABS + 2, &[0, 90, 200, 185, 200]), [PadEvent::Down(LeftTrigger)]);
    assert_eq!(pad.send(GAMEPAD + 8, &[1, 0]), []);
    assert_eq!(pad.send(ABS + 2, &[0]), [PadEvent::Up(LeftTrigger)]);
}

#[test]
fn buttons_are_numbered_as_sdl_does_and_the_users_mapping_comes_first() {
    let sfc30 = 0x03000000_35120000_12ab0000_10010000;
    let buttons = vec![KEY + 0x100, GAMEPAD, KEY + 158];
    let own = format!(
        "{sfc30:032x},Mine,a:b0,back:b1,start:b2,x:b999,y:é,lefty:a1~\r\n\
        {sfc30:032x},Other,b:b0,platform:Windows,\nnonsense"
    );
    let hardware = Hardware { buttons, ..hardware(sfc30, 0, 2, 0..=255) };
    let mut pad = Plugged { joystick: Joystick::new(&hardware, &own), ..Plugged::new(&hardware) };
    let taps = [GAMEPAD, KEY + 158, KEY + 0x100].map(|code| pad.send(code, &[1, 0]));
    assert_eq!(taps, [South, Select, Start].map(tap));
    assert_eq!(pad.send(ABS + 1, &[255]), [Tilt(Axis::LeftY, -100)]);
}

#[test]
fn a_trembling_axis_and_one_with_no_range_send_nothing() {
    let mut pad = Plugged::new(&hardware(UNLISTED, 12, 3, 0..=255));
    for code in [ABS, ABS + 2] {
        assert_eq!(pad.send(code, &[127, 120, 139, 128, 112]), []);
    }
    let mut pad = Plugged::new(&hardware(UNLISTED, 12, 2, 0..=0));
    assert_eq!(pad.send(ABS, &[0, i32::MAX, i32::MIN]), []);
}

#[test]
fn an_axis_that_rests_at_an_end_is_not_held_down() {
    // A pedal may report where it rests when it is opened, or nothing until it is pressed.
    for at_first in [&[255][..], &[]] {
        let mut pad = Plugged::new(&hardware(UNLISTED, 12, 2, 0..=255));
        let mut machine = Machine::default();
        assert_eq!(machine.actions(&mut pad, ABS + 1, at_first), []);
        for _ in 0..2 {
            let stroke = [250, 190, 128, 60, 0, 60, 128, 190, 255];
            assert_eq!(machine.actions(pad.wait(), ABS + 1, &stroke), [Action::Up]);
            assert_eq!(machine.devices.held_count(), 0);
        }
    }
}

#[test]
fn a_stick_that_is_held_while_it_is_plugged_in_works_once_it_is_let_go() {
    let mut pad = Plugged::new(&hardware(UNLISTED, 12, 2, 0..=255));
    let mut machine = Machine::default();
    assert_eq!(machine.actions(&mut pad, ABS, &[0, 127]), []);
    assert_eq!(machine.actions(pad.wait(), ABS, &[0]), [Action::Left]);
}

#[test]
fn any_spare_control_can_be_bound() {
    let strokes: [(u32, &[i32], PadButton); 6] = [
        (TRIGGER + 15, &[1, 0], Button(16)),
        (ABS + 2, &[0, 127], AxisMinus(3)),
        (ABS + 2, &[140, 200, 255, 128], AxisPlus(3)),
        (ABS + 3, &[3, 128, 255, 128, 0], AxisPlus(4)),
        (ABS + 3, &[255, 0], AxisPlus(4)),
        (HAT + 3, &[-1, 0], AxisMinus(8)),
    ];
    for (code, stroke, button) in strokes {
        let mut hardware = hardware(UNLISTED, 16, 4, 0..=255);
        hardware.axes.extend([(HAT + 2, -1..=1), (HAT + 3, -1..=1)]);
        let (mut pad, mut machine) = (Plugged::new(&hardware), Machine::default());
        assert_eq!(machine.capture(pad.wait(), code, stroke), Some(Control::Pad(button)));
        machine.bindings.bind(Action::Fire, Control::Pad(button));
        assert_eq!(machine.actions(pad.wait(), code, stroke), [Action::Fire]);
        assert_eq!(machine.devices.held_count(), 0);
    }
}

#[test]
fn two_identical_encoders_are_two_players_and_a_throttle_is_none() {
    let encoder = hardware(UNLISTED, 12, 3, 0..=255);
    let [mut throttle, mut first, mut second] =
        [0, 1, 2].map(|id| Plugged { id: PadId(id), ..Plugged::new(&encoder) });
    let mut machine = Machine { mode: TWO_PEOPLE, ..Machine::default() };
    assert_eq!(machine.actions(throttle.wait(), ABS + 2, &[255]), []);
    assert_eq!(machine.devices.last_pressed(), None);
    assert_eq!(machine.actions(first.wait(), ABS, &[0]), [Action::BlockLeft]);
    assert_eq!(machine.actions(second.wait(), ABS, &[0]), [Action::SecondLeft]);
    assert_eq!(machine.actions(&mut second, TRIGGER, &[1]), [Action::SecondRotate]);

    machine.devices.feed(&Event::Pad(first.id, PadEvent::Unplugged), TWO_PEOPLE, &machine.bindings);
    let mut again = Plugged { id: first.id, ..Plugged::new(&encoder) };
    assert_eq!(machine.actions(&mut second, ABS, &[255]), [Action::SecondRight]);
    assert_eq!(machine.actions(again.wait(), ABS, &[0]), [Action::BlockLeft]);
}
