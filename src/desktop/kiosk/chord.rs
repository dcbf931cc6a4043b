//! Watches for the keys or buttons that a kiosk's operator holds down to reach the menu.

use crate::app::Context;
use crate::machine::input::{Cabinet, PadButton};
use crate::machine::{Action, FileInfo, Folder, Key, Pending, TICKS_PER_SECOND};
use crate::profile::KioskSettings;

const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;
const SET_UP_CHORD_TICKS: u32 = 5 * TICKS_PER_SECOND;
const SET_UP_PERIOD_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// A keyboard encoder sends these keys for the first player's two buttons.
const ENCODER_BUTTONS: [Key; 2] = [Key::ControlLeft, Key::AltLeft];

#[derive(Clone, Copy)]
pub enum Chord {
    /// One of those that the settings name.
    Operator,
    /// Both buttons of a new cabinet, which has these controls.
    SetUp(Cabinet),
}

pub struct ChordWatch {
    held_ticks: u32,
    set_up_held_ticks: u32,
    /// A new kiosk can be set up by the first thing that is done after it starts.
    set_up_ticks_left: u32,
    /// The listings of recorded games that are not known to be empty. A machine that has been
    /// played on is not new, or a guest could take it over after any restart.
    recordings: Vec<Pending<Vec<FileInfo>>>,
    was_touched: bool,
}

/// The buttons of a cabinet that has only two.
pub fn both_buttons(cx: &Context) -> Vec<PadButton> {
    let button = |action| cx.settings().controls.button(action);
    [Action::Confirm, Action::Cancel].into_iter().filter_map(button).collect()
}

impl ChordWatch {
    pub fn new(cx: &Context) -> Self {
        let is_new = cx.settings().kiosk == KioskSettings::default();
        Self {
            held_ticks: 0,
            set_up_held_ticks: 0,
            set_up_ticks_left: if is_new { SET_UP_PERIOD_TICKS } else { 0 },
            recordings: [Folder::Guests, Folder::Recordings]
                .map(|folder| cx.profile().storage.list(folder))
                .into(),
            was_touched: false,
        }
    }

    pub fn allows_set_up(&self) -> bool {
        self.recordings.is_empty() && self.set_up_ticks_left > 0
    }

    /// Lets a tick pass, and returns the chord that has just been held for long enough.
    pub fn tick(&mut self, cx: &Context) -> Option<Chord> {
        self.recordings.retain(|listing| !matches!(listing.take(), Some(Ok(it)) if it.is_empty()));
        let is_touched = cx.devices().held_count() > 0;
        let was_released = std::mem::replace(&mut self.was_touched, is_touched) && !is_touched;
        self.set_up_ticks_left =
            if was_released { 0 } else { self.set_up_ticks_left.saturating_sub(1) };

        let settings = &cx.settings().kiosk;
        let keys: Vec<_> = settings.chord.iter().map(|cap| cap.key).collect();
        let is_held = holds_keys(&keys, cx) || holds_buttons(&settings.pad_chord, cx);
        self.held_ticks = if is_held { self.held_ticks.saturating_add(1) } else { 0 };
        if self.held_ticks == CHORD_TICKS {
            self.set_up_ticks_left = 0;
            return Some(Chord::Operator);
        }

        let cabinet = self.allows_set_up().then(|| cabinet_with_both_buttons_held(cx)).flatten();
        self.set_up_held_ticks = cabinet.map_or(0, |_| self.set_up_held_ticks + 1);
        cabinet.filter(|_| self.set_up_held_ticks == SET_UP_CHORD_TICKS).map(Chord::SetUp)
    }
}

fn cabinet_with_both_buttons_held(cx: &Context) -> Option<Cabinet> {
    if holds_buttons(&both_buttons(cx), cx) {
        Some(Cabinet::Auto)
    } else {
        holds_keys(&ENCODER_BUTTONS, cx).then_some(Cabinet::Encoder)
    }
}

fn holds_keys(keys: &[Key], cx: &Context) -> bool {
    keys.iter().all(|&key| cx.devices().holds_key(key)) && are_alone(keys.len(), cx)
}

fn holds_buttons(buttons: &[PadButton], cx: &Context) -> bool {
    buttons.iter().all(|&it| cx.devices().holds_pad_button(it)) && are_alone(buttons.len(), cx)
}

/// One other key may be down, as it may be stuck. Holding down many keys at once does not count.
fn are_alone(count: usize, cx: &Context) -> bool {
    count > 0 && cx.devices().held_count() <= count + 1
}
