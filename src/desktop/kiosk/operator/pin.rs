//! Asks for the PIN that guards the operator's menu, and lets the operator set or remove it.

use super::text_entry::{TextEntry, TextKind};
use crate::app::{Audience, Context};
use crate::desktop::action::DesktopAction;
use crate::desktop::kiosk::chord::{self, Chord};
use crate::machine::sound::SoundEffect;
use crate::profile::Pin;

const SHORTEST: usize = 4;
const LENGTH_RULE: &str = "A PIN has from 4 to 8 digits.";

/// Whoever has held a chord is only a guest until they give the PIN, if there is one, or choose
/// one for a new cabinet.
pub fn admit_operator(held: Chord, cx: &mut Context) {
    cx.services().devices.stop_repeating();
    let entry = match held {
        Chord::Operator if cx.settings().kiosk.pin.digits().is_none() => {
            return cx.set_audience(Audience::Operator);
        }
        Chord::Operator => unlock(),
        Chord::SetUp(cabinet) => {
            cx.settings_mut().kiosk.controls = cabinet;
            first_pin()
        }
    };
    cx.set_audience(Audience::Guest);
    cx.open(entry);
}

/// One try is given for each time that the chord is held.
fn unlock() -> TextEntry {
    TextEntry::new(TextKind::Pin, "Operator", "Enter the PIN.", |digits, cx| {
        if cx.settings().kiosk.pin.digits() == Some(digits) {
            cx.set_audience(Audience::Operator);
        } else {
            cx.play(SoundEffect::Refuse);
            cx.tell("That is not the PIN.");
            cx.perform(DesktopAction::EndVisit);
        }
        Ok(None)
    })
}

/// From then on, both buttons and this PIN open the menu.
fn first_pin() -> TextEntry {
    let prompt = "Choose a PIN for the operator's menu.";
    TextEntry::new(TextKind::Pin, "New cabinet", prompt, |digits, _| {
        let admit = |cx: &mut Context| {
            cx.settings_mut().kiosk.pad_chord = chord::both_buttons(cx);
            cx.set_audience(Audience::Operator);
        };
        confirm(digits, admit).map(Some)
    })
}

pub fn change(cx: &Context) -> TextEntry {
    let prompt = match cx.settings().kiosk.pin.digits() {
        Some(_) => "Enter a new PIN, or nothing to remove it.",
        None => "Enter from 4 to 8 digits.",
    };
    TextEntry::new(TextKind::Pin, "New PIN", prompt, |digits, cx| {
        if !digits.is_empty() {
            confirm(digits, |_| {}).map(Some)
        } else if cx.settings().kiosk.pad_chord == chord::both_buttons(cx) {
            Err("Switch \"Both buttons\" off first.")
        } else {
            cx.settings_mut().kiosk.pin = Pin::default();
            Ok(None)
        }
    })
}

/// A PIN is never shown, so it is entered twice. Then it is set, and `after` is called.
fn confirm(digits: &str, after: fn(&mut Context)) -> Result<TextEntry, &'static str> {
    let pin = Pin::try_from(toml::Value::from(digits)).ok().filter(|_| digits.len() >= SHORTEST);
    let pin = pin.ok_or(LENGTH_RULE)?;
    Ok(TextEntry::new(TextKind::Pin, "Once more", "Enter the same PIN again.", move |again, cx| {
        if pin.digits() != Some(again) {
            return Err("That was not the same. Try again, or cancel.");
        }
        cx.settings_mut().kiosk.pin = pin.clone();
        after(cx);
        Ok(None)
    }))
}
