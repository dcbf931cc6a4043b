//! Decides what each raw button and axis of a device stands for. A device's line in SDL's database
//! says so, and failing that the system's names for its controls, or else their order.

use std::ops::RangeInclusive;

use gilrs_core::{EvCode, native_ev_codes as codes};

use crate::machine::input::{Axis, ControllerKind, PadButton};

pub const DATABASE: &str = include_str!("../../../../../assets/pads/gamecontrollerdb.txt");
const PLATFORM: &str = cfg_select! {
    windows => "platform:Windows",
    target_os = "macos" => "platform:Mac OS X",
    _ => "platform:Linux",
};

const DIRECTIONS_BY_ORDER: &str =
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
const BUTTONS_BY_ORDER: &str = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,\
    lefttrigger:b6,righttrigger:b7,back:b8,start:b9";

/// SDL's name for each button, and the system's code for it.
const BUTTONS: [(&str, PadButton, EvCode); 17] = [
    ("dpup", PadButton::Up, codes::BTN_DPAD_UP),
    ("dpdown", PadButton::Down, codes::BTN_DPAD_DOWN),
    ("dpleft", PadButton::Left, codes::BTN_DPAD_LEFT),
    ("dpright", PadButton::Right, codes::BTN_DPAD_RIGHT),
    ("a", PadButton::South, codes::BTN_SOUTH),
    ("b", PadButton::East, codes::BTN_EAST),
    ("x", PadButton::West, codes::BTN_WEST),
    ("y", PadButton::North, codes::BTN_NORTH),
    ("leftshoulder", PadButton::LeftShoulder, codes::BTN_LT),
    ("rightshoulder", PadButton::RightShoulder, codes::BTN_RT),
    ("lefttrigger", PadButton::LeftTrigger, codes::BTN_LT2),
    ("righttrigger", PadButton::RightTrigger, codes::BTN_RT2),
    ("leftstick", PadButton::LeftStick, codes::BTN_LTHUMB),
    ("rightstick", PadButton::RightStick, codes::BTN_RTHUMB),
    ("back", PadButton::Select, codes::BTN_SELECT),
    ("start", PadButton::Start, codes::BTN_START),
    ("guide", PadButton::Home, codes::BTN_MODE),
];
const STICKS: [(&str, Axis, EvCode); 4] = [
    ("leftx", Axis::LeftX, codes::AXIS_LSTICKX),
    ("lefty", Axis::LeftY, codes::AXIS_LSTICKY),
    ("rightx", Axis::RightX, codes::AXIS_RSTICKX),
    ("righty", Axis::RightY, codes::AXIS_RSTICKY),
];
const ANALOGUE_TRIGGERS: [(PadButton, EvCode); 4] = [
    (PadButton::LeftTrigger, codes::AXIS_LT2),
    (PadButton::RightTrigger, codes::AXIS_RT2),
    (PadButton::LeftTrigger, codes::AXIS_LEFTZ),
    (PadButton::RightTrigger, codes::AXIS_RIGHTZ),
];

/// What the system says about a device. Each control has a code, which its events carry.
pub struct Hardware {
    pub guid: u128,
    pub buttons: Vec<u32>,
    /// Each hat is among these as two axes, of which the first is across.
    pub axes: Vec<(u32, RangeInclusive<i32>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Button(PadButton),
    Stick(Axis),
    /// This is one side of a stick's axis, by its sign, as the C buttons of an N64 pad are.
    HalfStick(Axis, i32),
}

/// Joins a raw control to something that it stands for.
#[derive(Clone, Copy)]
pub struct Link {
    pub code: u32,
    /// The control's value is multiplied by this. Only a whole stick takes a negative product.
    pub sign: i32,
    pub target: Target,
    /// Whether this is an axis of which nothing is known, not even that it rests in the middle.
    pub is_unknown_axis: bool,
}

impl Link {
    fn new(code: u32, sign: i32, target: Target) -> Self {
        Self { code, sign, target, is_unknown_axis: false }
    }

    fn steers(self) -> bool {
        use PadButton::{Down, Left, Right, Up};
        match self.target {
            Target::Button(button) => matches!(button, Up | Down | Left | Right),
            Target::Stick(axis) | Target::HalfStick(axis, _) => {
                matches!(axis, Axis::LeftX | Axis::LeftY)
            }
        }
    }
}

/// A device's codes, in the order in which SDL numbers them.
struct Controls {
    buttons: Vec<u32>,
    axes: Vec<u32>,
    hats: Vec<u32>,
}

impl Controls {
    fn of(hardware: &Hardware) -> Self {
        let mut buttons = hardware.buttons.clone();
        if cfg!(target_os = "linux") {
            const BTN_JOYSTICK: u32 = 0x1_0120;
            buttons.sort_by_key(|&code| (code < BTN_JOYSTICK, code));
        }
        let (mut axes, mut hats) = (Vec::new(), Vec::new());
        for (code, range) in &hardware.axes {
            let is_hat = *code >= codes::AXIS_DPADX.into_u32() && *range == (-1..=1);
            if is_hat { &mut hats } else { &mut axes }.push(*code);
        }
        Self { buttons, axes, hats }
    }

    /// Leaves out the fields that name no control of ours, or none that the device has.
    fn parse(&self, mapping: &str) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        for link in mapping.split(',').filter_map(|field| self.parse_field(field.trim())) {
            // A few lines name a control twice, which would have Start also leave the game.
            links.retain(|earlier| (earlier.code, earlier.sign) != (link.code, link.sign));
            links.push(link);
        }
        links
    }

    /// Reads a field such as `a:b2`, `dpleft:-a0`, `lefty:a1~` or `+leftx:h0.2`.
    fn parse_field(&self, field: &str) -> Option<Link> {
        let (name, source) = field.split_once(':')?;
        let (half, name) = split_sign(name);
        let target = match STICKS.iter().find(|stick| stick.0 == name) {
            Some(&(_, axis, _)) => half.map_or(Target::Stick(axis), |h| Target::HalfStick(axis, h)),
            None => Target::Button(BUTTONS.iter().find(|button| button.0 == name)?.1),
        };
        let (half, source) = split_sign(source);
        let sign = half.unwrap_or(1) * if source.ends_with('~') { -1 } else { 1 };
        let (kind, number) = source.trim_end_matches('~').split_at_checked(1)?;
        let (number, direction) = number.split_once('.').unwrap_or((number, ""));
        let index = usize::from(number.parse::<u8>().ok()?);
        let (code, sign) = match (kind, direction) {
            ("b", "") => (self.buttons.get(index), 1),
            ("a", "") => (self.axes.get(index), sign),
            ("h", "8") => (self.hats.get(2 * index), -1),
            ("h", "2") => (self.hats.get(2 * index), 1),
            ("h", "1") => (self.hats.get(2 * index + 1), -1),
            ("h", "4") => (self.hats.get(2 * index + 1), 1),
            _ => return None,
        };
        Some(Link::new(*code?, sign, target))
    }

    /// Whether the codes say where the buttons are. Linux hands a generic pad the same codes in a
    /// row, and the third of them, C, gives it away. Windows gives a standard pad no GUID.
    fn are_named(&self, guid: u128) -> bool {
        let has = |code: EvCode| self.buttons.contains(&code.into_u32());
        has(codes::BTN_SOUTH) && (guid == 0 || (cfg!(target_os = "linux") && !has(codes::BTN_C)))
    }

    fn by_name(&self) -> Vec<Link> {
        let buttons = BUTTONS.iter().map(|&(_, button, code)| (button, code));
        let buttons = buttons.chain(ANALOGUE_TRIGGERS).map(|(to, code)| (Target::Button(to), code));
        let sticks = STICKS.map(|(_, axis, code)| (Target::Stick(axis), code));
        let links = buttons.chain(sticks).map(|(to, code)| Link::new(code.into_u32(), 1, to));
        let hat = self.parse(DIRECTIONS_BY_ORDER);
        let hat = hat.into_iter().filter(|link| self.hats.contains(&link.code));
        let is_present =
            |link: &Link| [&self.buttons, &self.axes].iter().any(|all| all.contains(&link.code));
        links.filter(is_present).chain(hat).collect()
    }

    /// Every control under its number, with hats counted after the axes.
    fn by_number(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for (number, &code) in (1..=u8::MAX).zip(&self.buttons) {
            links.push(Link::new(code, 1, Target::Button(PadButton::Button(number))));
        }
        for (number, &code) in (1..=u8::MAX).zip(self.axes.iter().chain(&self.hats)) {
            links.push(Link::new(code, -1, Target::Button(PadButton::AxisMinus(number))));
            links.push(Link::new(code, 1, Target::Button(PadButton::AxisPlus(number))));
        }
        links
    }

    /// Adds those of the guesses whose controls are not in use.
    fn add_guesses(&self, links: &mut Vec<Link>, mut guesses: Vec<Link>) {
        guesses.retain(|guess| links.iter().all(|link| link.code != guess.code));
        for guess in guesses {
            links.push(Link { is_unknown_axis: self.axes.contains(&guess.code), ..guess });
        }
    }
}

fn split_sign(text: &str) -> (Option<i32>, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Some(1), rest),
        Some(("-", rest)) => (Some(-1), rest),
        _ => (None, text),
    }
}

/// The last line that is for a device on this platform, without its GUID.
fn find_mapping(lines: &str, guid: u128) -> Option<&str> {
    lines.lines().rev().find_map(|line| {
        let (id, mapping) = line.trim().split_once(',')?;
        let is_for_us = mapping.contains(PLATFORM) || !mapping.contains("platform:");
        (is_for_us && u128::from_str_radix(id, 16) == Ok(guid)).then_some(mapping)
    })
}

/// Links every control of a device. The user's own mappings outrank the database.
///
/// Only a device that is known to have all of a gamepad's main buttons is taken for one. An arcade
/// encoder reports a dozen buttons, however few are wired to it.
pub fn links(hardware: &Hardware, own_mappings: &str) -> (ControllerKind, Vec<Link>) {
    let controls = Controls::of(hardware);
    let mapping = [own_mappings, DATABASE].iter().find_map(|all| find_mapping(all, hardware.guid));
    let mut links = match mapping {
        Some(mapping) => controls.parse(mapping),
        None if controls.are_named(hardware.guid) => controls.by_name(),
        None => controls.parse(BUTTONS_BY_ORDER),
    };
    let is_known = mapping.is_some() || controls.are_named(hardware.guid);
    let has = |button| links.iter().any(|link| link.target == Target::Button(button));
    let is_gamepad =
        is_known && [PadButton::West, PadButton::North, PadButton::Start].map(has) == [true; 3];
    let kind = if is_gamepad { ControllerKind::Gamepad } else { ControllerKind::Joystick };
    if !links.iter().any(|link| link.steers()) {
        controls.add_guesses(&mut links, controls.parse(DIRECTIONS_BY_ORDER));
    }
    controls.add_guesses(&mut links, controls.by_number());
    (kind, links)
}
