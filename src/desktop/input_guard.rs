//! Keeps presses that were meant for one screen from acting on the next. The desktop tells it how
//! the screen changes, and shows it every press first.

use crate::app::Interruption;
use crate::machine::input::{Control, Devices};
use crate::machine::{Input, Key, Rect};

/// A player who has pressed nothing for this long has seen the change.
const QUIET_TICKS: u32 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Ignored {
    #[default]
    Presses,
    /// The presses that are made while the first is still held, as by a whole hand.
    Chord,
    ClicksIn(Rect),
}

#[derive(Default)]
pub struct InputGuard {
    ignored: Ignored,
    /// The ticks until nothing is ignored. Each press that is ignored starts them again.
    ticks_left: u32,
    /// The ticks until the last press is no longer recent.
    busy_ticks: u32,
    has_changed_since_click: bool,
    /// What the screen had interrupted play with when it was last looked at.
    interruption: Option<Interruption>,
}

/// Nobody steers or types with these keys, so they are never a slip.
fn is_deliberate(input: Input, devices: &Devices) -> bool {
    let is_shortcut = matches!(input, Input::Key(it) if it.modifiers.control || it.modifiers.alt);
    let is_command_key = |key| key == Key::Escape || (Key::F1..=Key::F35).contains(&key);
    is_shortcut
        || matches!(devices.last_pressed(), Some(Control::Key(it)) if is_command_key(it.key))
}

impl InputGuard {
    fn ignore(&mut self, ignored: Ignored, ticks: u32, devices: &mut Devices) {
        self.ignored = ignored;
        self.ticks_left = ticks;
        devices.stop_repeating();
    }

    /// A key that is held must be pressed again, and a double click must be begun again.
    pub fn screen_changed(&mut self, devices: &mut Devices) {
        self.has_changed_since_click = true;
        devices.stop_repeating();
    }

    /// Notes what the screen is interrupting play with. The player expects it if they have only
    /// just turned to that screen, or if a dialog has their keys.
    pub fn follow(&mut self, now: Option<Interruption>, is_expected: bool, devices: &mut Devices) {
        let is_new = std::mem::replace(&mut self.interruption, now) != now && !is_expected;
        let ignored = match now.filter(|_| is_new) {
            Some(Interruption::End) => Ignored::Presses,
            Some(Interruption::Buttons(area)) => Ignored::ClicksIn(area),
            None => return,
        };
        self.ignore(ignored, QUIET_TICKS, devices);
    }

    /// A dialog that has opened by itself waits for a player who is busy pressing keys to stop.
    pub fn dialog_appeared(&mut self, devices: &mut Devices) {
        self.ignore(Ignored::Presses, self.busy_ticks.max(self.ticks_left), devices);
    }

    pub fn kiosk_woke(&mut self, devices: &mut Devices) {
        self.ignore(Ignored::Chord, QUIET_TICKS, devices);
    }

    pub fn tick(&mut self, devices: &Devices) {
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        let is_released = self.ignored == Ignored::Chord && devices.held_count() == 0;
        self.ticks_left = if is_released { 0 } else { self.ticks_left.saturating_sub(1) };
    }

    /// Returns whether an input may act. A key that is ignored does not repeat while it is held.
    pub fn admits(&mut self, input: Input, devices: &mut Devices) -> bool {
        if !matches!(input, Input::Action(_) | Input::Key(_) | Input::Press { .. }) {
            return true;
        }
        self.busy_ticks = QUIET_TICKS;
        if let Input::Press { double, .. } = input
            && std::mem::take(&mut self.has_changed_since_click)
            && double
        {
            return false;
        }
        let is_ignored = match self.ignored {
            _ if self.ticks_left == 0 => false,
            Ignored::ClicksIn(area) => {
                matches!(input, Input::Press { at, .. } if area.contains(at))
            }
            Ignored::Presses | Ignored::Chord if is_deliberate(input, devices) => {
                self.ticks_left = 0;
                false
            }
            Ignored::Presses | Ignored::Chord => true,
        };
        if is_ignored {
            self.ignore(self.ignored, QUIET_TICKS, devices);
        }
        !is_ignored
    }
}
