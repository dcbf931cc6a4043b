//! Which kinds of controller the machine has, and which is in the player's hands. Prompts ask, so
//! that they name only controls that exist.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

use super::{Device, Key, PadButton, PadId};

/// The two players' halves of a keyboard encoder act as these pads.
const ENCODER_PADS: [PadId; 2] = [PadId(usize::MAX - 1), PadId(usize::MAX)];

/// MAME's keys for the first player and for the second.
const ENCODER_KEYS: [([Key; 2], PadButton); 9] = [
    ([Key::ArrowUp, Key::KeyR], PadButton::Up),
    ([Key::ArrowDown, Key::KeyF], PadButton::Down),
    ([Key::ArrowLeft, Key::KeyD], PadButton::Left),
    ([Key::ArrowRight, Key::KeyG], PadButton::Right),
    ([Key::ControlLeft, Key::KeyA], PadButton::South),
    ([Key::AltLeft, Key::KeyS], PadButton::East),
    ([Key::Space, Key::KeyQ], PadButton::West),
    ([Key::ShiftLeft, Key::KeyW], PadButton::North),
    ([Key::Digit1, Key::Digit2], PadButton::Start),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ControllerKind {
    #[strum(disabled)]
    Keyboard,
    Gamepad,
    /// A stick and two buttons. It may have more, but nothing relies on them.
    Joystick,
    /// A touch screen, with buttons beside the picture.
    #[strum(disabled)]
    #[serde(skip)]
    Touch,
}

/// What a kiosk's operator says that its guests play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Cabinet {
    /// It is whatever was used last, or else a pad that is plugged in, or else the keyboard.
    #[default]
    Auto,
    Keyboard,
    Gamepad,
    Joystick,
    /// A stick and two buttons, which send MAME's keys.
    Encoder,
    /// The same, with a stick and two buttons for a second player.
    DualEncoder,
}

impl Cabinet {
    pub fn label(self) -> &'static str {
        match self {
            Self::Auto => "Detect",
            Self::Keyboard => "Keyboard",
            Self::Gamepad => "Gamepads",
            Self::Joystick => "Stick, two buttons",
            Self::Encoder => "MAME keys, 1 player",
            Self::DualEncoder => "MAME keys, 2 players",
        }
    }

    fn encoder_pads(self) -> &'static [PadId] {
        match self {
            Self::Encoder => &ENCODER_PADS[..1],
            Self::DualEncoder => &ENCODER_PADS,
            Self::Auto | Self::Keyboard | Self::Gamepad | Self::Joystick => &[],
        }
    }
}

#[derive(Default)]
pub struct Controllers {
    /// Only a kiosk has this.
    cabinet: Option<Cabinet>,
    /// The operator may have brought a keyboard, whatever the cabinet has.
    has_operator: bool,
    plugged_in: BTreeMap<PadId, ControllerKind>,
    missing_buttons: Vec<(PadId, PadButton)>,
    last_used: Option<Device>,
}

impl Controllers {
    pub fn set_cabinet(&mut self, cabinet: Option<Cabinet>, has_operator: bool) {
        if self.has_operator && !has_operator {
            self.last_used = None;
        }
        self.cabinet = cabinet;
        self.has_operator = has_operator;
    }

    /// The device that was used last. Before any has been, a kiosk expects its first pad.
    pub fn current(&self) -> Device {
        let expects_pad = self.cabinet.is_some_and(|cabinet| cabinet != Cabinet::Keyboard);
        let first_pad = self.pads().next().filter(|_| expects_pad);
        self.last_used.or(first_pad.map(Device::Pad)).unwrap_or(Device::Keyboard)
    }

    pub fn kind_of(&self, device: Device) -> ControllerKind {
        let cabinet = self.cabinet.unwrap_or_default();
        match (cabinet, device) {
            (_, Device::Touch) => ControllerKind::Touch,
            (Cabinet::Auto | Cabinet::Keyboard, Device::Keyboard) => ControllerKind::Keyboard,
            (_, Device::Keyboard) if self.has_operator => ControllerKind::Keyboard,
            (Cabinet::Auto | Cabinet::Keyboard, Device::Pad(pad)) => {
                self.plugged_in.get(&pad).copied().unwrap_or(ControllerKind::Gamepad)
            }
            (Cabinet::Gamepad, _) => ControllerKind::Gamepad,
            (Cabinet::Joystick | Cabinet::Encoder | Cabinet::DualEncoder, _) => {
                ControllerKind::Joystick
            }
        }
    }

    /// A pad on which a second player could join the one who has `taken`.
    pub fn spare(&self, taken: Device) -> Option<Device> {
        self.pads().map(Device::Pad).find(|&device| device != taken)
    }

    pub fn has(&self, device: Device) -> bool {
        matches!(device, Device::Keyboard | Device::Touch)
            || self.pads().any(|pad| Device::Pad(pad) == device)
    }

    pub fn lacks(&self, device: Device, button: PadButton) -> bool {
        matches!(device, Device::Pad(pad) if self.missing_buttons.contains(&(pad, button)))
    }

    /// The button that another stands for. Some arcade encoders pass for gamepads whose first two
    /// buttons are north and west, so in a two-button cabinet those also confirm and cancel.
    pub(super) fn meaning_of(&self, button: PadButton) -> PadButton {
        match (self.cabinet, button) {
            (Some(Cabinet::Joystick), PadButton::North) => PadButton::South,
            (Some(Cabinet::Joystick), PadButton::West) => PadButton::East,
            _ => button,
        }
    }

    fn pads(&self) -> impl Iterator<Item = PadId> {
        let encoder = self.cabinet.unwrap_or_default().encoder_pads();
        encoder.iter().chain(self.plugged_in.keys()).copied()
    }

    pub(super) fn plug_in(&mut self, pad: PadId, kind: ControllerKind) {
        self.plugged_in.insert(pad, kind);
        self.missing_buttons.retain(|&(owner, _)| owner != pad);
    }

    pub(super) fn note_missing(&mut self, pad: PadId, button: PadButton) {
        self.missing_buttons.push((pad, button));
    }

    pub(super) fn unplug(&mut self, pad: PadId) {
        self.plugged_in.remove(&pad);
        self.missing_buttons.retain(|&(owner, _)| owner != pad);
        self.last_used.take_if(|&mut device| device == Device::Pad(pad));
    }

    pub(super) fn note_use(&mut self, device: Device) {
        self.last_used = Some(device);
        if let Device::Pad(pad) = device
            && !ENCODER_PADS.contains(&pad)
        {
            self.plugged_in.entry(pad).or_insert(ControllerKind::Gamepad);
        }
    }

    /// The pad and the button that a key stands for, if the cabinet has a keyboard encoder. An
    /// operator can still type, and anybody can enter a PIN's digits where there is no game.
    pub(super) fn encoder_button(
        &self,
        key: Key,
        character: Option<char>,
        is_in_menus: bool,
    ) -> Option<(PadId, PadButton)> {
        let is_text = character
            .is_some_and(|typed| self.has_operator || (is_in_menus && typed.is_ascii_digit()));
        let pads = self.cabinet.filter(|_| !is_text)?.encoder_pads();
        ENCODER_KEYS.iter().find_map(|(keys, button)| {
            let (_, &pad) = keys.iter().zip(pads).find(|&(&wired, _)| wired == key)?;
            Some((pad, *button))
        })
    }
}
