//! Makes random key, mouse and pad events for the soak tests.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::{IntoEnumIterator, VariantArray};

use crate::host::portable::script::character_of;
use crate::machine::input::{Axis, FULL_TILT, Modifiers, PadButton, PadEvent, PadId, key_named};
use crate::machine::{Button, Event, Key, Point};
use crate::rules::GameRng;

/// Half of all presses are of these, or no game would get far.
const GAME_KEYS: [Key; 9] = {
    use Key::*;
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Space, KeyF, Numpad0]
};
const BUTTONS: [Button; 4] = [Button::Left, Button::Left, Button::Right, Button::Middle];
const OTHER_KEYS: &str = "Escape Tab Backspace Delete Insert Home End PageUp PageDown NumpadEnter \
    Minus Equal Slash Period Comma ShiftLeft ControlLeft AltLeft SuperLeft PrintScreen Pause";

pub struct RandomInput {
    rng: GameRng,
    keys: Vec<(Key, Option<char>)>,
    /// The events that would let go of what is down.
    held: Vec<Event>,
}

impl RandomInput {
    pub fn new(seed: u64) -> Self {
        let names = (OTHER_KEYS.split_whitespace().map(String::from))
            .chain(('A'..='Z').map(|letter| format!("Key{letter}")))
            .chain((0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]))
            .chain((1..=12).map(|number| format!("F{number}")));
        let keys = names.map(|name| key_named(&name).unwrap());
        let keys = keys.map(|key| (key, character_of(key, false))).collect();
        Self { rng: GameRng::seed_from_u64(seed), keys, held: Vec::new() }
    }

    /// How many ticks pass before the next event. Now and then it is enough for a kiosk to time out.
    pub fn pause(&mut self) -> u32 {
        match self.rng.random_range(0..40_000) {
            0 => 7_000,
            1..200 => 60,
            roll => roll % 2,
        }
    }

    pub fn event(&mut self) -> Event {
        let rng = &mut self.rng;
        if rng.random_range(0..4) < self.held.len() {
            return self.held.swap_remove(rng.random_range(0..self.held.len()));
        }
        let pad = PadId(rng.random_range(0..3));
        let (event, release) = match rng.random_range(0..1000) {
            roll @ 0..520 => {
                let (key, character) = match *GAME_KEYS.choose(rng).unwrap() {
                    key if roll < 260 => (key, None),
                    _ => *self.keys.choose(rng).unwrap(),
                };
                let [control, alt, shift] = [(); 3].map(|()| roll >= 260 && rng.random_ratio(1, 8));
                let modifiers = Modifiers { control, alt, shift };
                (Event::KeyDown { key, character, modifiers }, Event::KeyUp(key))
            }
            520..660 => {
                let button = *BUTTONS.choose(rng).unwrap();
                (Event::ButtonDown(button), Event::ButtonUp(button))
            }
            660..780 => {
                // These two lead out of a game, and at even odds none would be played to its end.
                let is_exit =
                    |button: &PadButton| matches!(button, PadButton::Home | PadButton::Select);
                let odds = |button: &PadButton| if is_exit(button) { 1 } else { 30 };
                let button = *Vec::from_iter(PadButton::iter()).choose_weighted(rng, odds).unwrap();
                (Event::Pad(pad, PadEvent::Down(button)), Event::Pad(pad, PadEvent::Up(button)))
            }
            780..830 => {
                let axis = *Axis::VARIANTS.choose(rng).unwrap();
                let tilts = [rng.random_range(-FULL_TILT..=FULL_TILT), 0];
                tilts.map(|tilt| Event::Pad(pad, PadEvent::Tilt(axis, tilt))).into()
            }
            830..980 => {
                let at = Point::new(rng.random_range(-1..=320), rng.random_range(-1..=200));
                return Event::Pointer(at);
            }
            980..998 => return Event::Wheel(rng.random_range(-3..=3)),
            998 => return Event::Pad(pad, PadEvent::Unplugged),
            _ => return Event::FocusLost,
        };
        self.held.push(release);
        event
    }
}
