//! The rows of the operator's menu: what each shows, what it means, and what changing it does.

use jiff::ToSpan;
use jiff::civil::{Time, time};
use strum::VariantArray;

use super::game_list::GameList;
use super::initials_list::InitialsList;
use super::menu_page::MenuRow;
use super::picture_list::PictureList;
use super::pin;
use super::text_entry::{TextEntry, TextKind};
use crate::app::Context;
use crate::desktop::kiosk::style::counted;
use crate::desktop::kiosk::{chord, games};
use crate::machine::Bounded;
use crate::machine::input::Cabinet;
use crate::machine::sound::SoundEffect;
use crate::profile::QuietHours;
use crate::ui::wrap_index;

const IDLE_SECONDS: [u16; 12] = [10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600];
const GAME_MINUTES: [u16; 11] = [0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 60];
const NIGHT: QuietHours = QuietHours { start: time(22, 0, 0, 0), end: time(7, 0, 0, 0) };
const QUIET_STEP_MINUTES: i64 = 30;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Setting {
    Games,
    GameLength,
    IdleTime,
    Message,
    Picture,
    LoopSound,
    QuietHours,
    QuietStart,
    QuietEnd,
    RefusedInitials,
    Controls,
    Pin,
    BothButtons,
}

/// The next of the `steps` above or below a value, which need not be one of them. It wraps round.
fn stepped(value: u16, steps: &[u16], by: isize) -> u16 {
    let next = match by {
        ..0 => steps.iter().rev().find(|&&step| step < value).or(steps.last()),
        _ => steps.iter().find(|&&step| step > value).or(steps.first()),
    };
    next.copied().unwrap_or(value)
}

/// One end of the quiet hours passes over the `other`, where there would be no quiet hours left.
fn stepped_time(time: Time, other: Time, by: isize) -> Time {
    let step = (by as i64 * QUIET_STEP_MINUTES).minutes();
    let next = time.wrapping_add(step);
    if next == other { next.wrapping_add(step) } else { next }
}

impl Setting {
    pub fn row(self, cx: &Context) -> MenuRow {
        let kiosk = &cx.settings().kiosk;
        let on_or_off = |is_on| String::from(if is_on { "On" } else { "Off" });
        let or_none = |text: &str| String::from(if text.is_empty() { "None" } else { text });
        let quiet = |time: Time| match kiosk.quiet_hours.is_empty() {
            true => "–".into(),
            false => time.strftime("%H:%M").to_string(),
        };
        let (label, value) = match self {
            Self::Games => ("Games…", counted(games::from_settings(cx).len(), "game")),
            Self::GameLength => match kiosk.game_minutes.get() {
                0 => ("Time limit", "No limit".into()),
                minutes => ("Time limit", counted(minutes.into(), "minute")),
            },
            Self::IdleTime => match usize::from(kiosk.idle_seconds.get()) {
                seconds if seconds.is_multiple_of(60) => {
                    ("Idle time", counted(seconds / 60, "minute"))
                }
                seconds => ("Idle time", counted(seconds, "second")),
            },
            Self::Message => ("Message…", or_none(&kiosk.message)),
            Self::Picture => ("Picture…", or_none(&kiosk.picture)),
            Self::LoopSound => ("Sound in loop", on_or_off(kiosk.attract_sound)),
            Self::QuietHours => ("Quiet hours", on_or_off(!kiosk.quiet_hours.is_empty())),
            Self::QuietStart => ("   from", quiet(kiosk.quiet_hours.start)),
            Self::QuietEnd => ("   until", quiet(kiosk.quiet_hours.end)),
            Self::RefusedInitials => {
                ("Refused initials…", or_none(&kiosk.refused_initials.join(" ")))
            }
            Self::Controls => ("Controls", kiosk.controls.label().into()),
            Self::Pin => ("PIN…", or_none(kiosk.pin.digits().map_or("", |_| "Set"))),
            Self::BothButtons => {
                ("Both buttons", on_or_off(kiosk.pad_chord == chord::both_buttons(cx)))
            }
        };
        MenuRow { label: label.into(), value, has_arrows: !label.ends_with('…') }
    }

    pub fn explanation(self, cx: &Context) -> String {
        match self {
            Self::Games => "The games that guests can choose, and that the loop shows.",
            Self::GameLength => {
                "For busy days. A clock appears 30 seconds before the end.\n\n\
                 A score that is cut short still counts."
            }
            Self::IdleTime => {
                "When nothing has been touched for this long, ten seconds are counted down, and \
                 then the loop returns."
            }
            Self::Message => "Your own words, on a page of the loop and in its scroller.",
            Self::Picture => "Your own picture or logo, on a page of the loop.",
            Self::LoopSound => "Whether the loop plays its music and the sounds of its demos.",
            Self::QuietHours | Self::QuietStart | Self::QuietEnd => {
                return format!(
                    "In these hours the loop is dim, and there is no sound. Guests can still \
                     play.\n\nThe time here is {}.",
                    cx.now().strftime("%H:%M")
                );
            }
            Self::RefusedInitials => "Initials with which a guest may not sign a score.",
            Self::Controls => {
                "What guests play with, so that every prompt names the right button.\n\n\
                 Choose MAME keys for a keyboard encoder."
            }
            Self::Pin => "Digits to ask for before this menu opens. They are never shown.",
            Self::BothButtons => {
                "Whether holding both of the cabinet's buttons for three seconds opens this \
                 menu.\n\nIt needs a PIN, since guests can do that too."
            }
        }
        .into()
    }

    /// Steps the value forward or back, or opens the screen on which it is chosen.
    pub fn change(self, by: isize, cx: &mut Context) {
        let both_buttons = chord::both_buttons(cx);
        let kiosk = &mut cx.settings_mut().kiosk;
        let QuietHours { start, end } = kiosk.quiet_hours;
        match self {
            Self::Games => cx.open(GameList::default()),
            Self::GameLength => {
                let minutes = stepped(kiosk.game_minutes.get(), &GAME_MINUTES, by);
                kiosk.game_minutes = Bounded::nearest(minutes);
            }
            Self::IdleTime => {
                let seconds = stepped(kiosk.idle_seconds.get(), &IDLE_SECONDS, by);
                kiosk.idle_seconds = Bounded::nearest(seconds);
            }
            Self::Message => {
                let entry = message_entry().with_text(&kiosk.message);
                cx.open(entry);
            }
            Self::Picture => {
                let list = PictureList::new(cx);
                cx.open(list);
            }
            Self::LoopSound => kiosk.attract_sound ^= true,
            Self::QuietHours | Self::QuietStart | Self::QuietEnd if start == end => {
                kiosk.quiet_hours = NIGHT;
            }
            Self::QuietHours => kiosk.quiet_hours = QuietHours::default(),
            Self::QuietStart => kiosk.quiet_hours.start = stepped_time(start, end, by),
            Self::QuietEnd => kiosk.quiet_hours.end = stepped_time(end, start, by),
            Self::RefusedInitials => cx.open(InitialsList::default()),
            Self::Controls => {
                let all = Cabinet::VARIANTS;
                let index = all.iter().position(|&it| it == kiosk.controls).unwrap_or_default();
                kiosk.controls = all[wrap_index(index, by, all.len())];
            }
            Self::Pin => cx.open(pin::change(cx)),
            Self::BothButtons if kiosk.pad_chord == both_buttons => kiosk.pad_chord.clear(),
            Self::BothButtons if kiosk.pin.digits().is_some() => kiosk.pad_chord = both_buttons,
            Self::BothButtons => {
                cx.play(SoundEffect::Refuse);
                cx.tell("Set a PIN first.");
            }
        }
    }
}

fn message_entry() -> TextEntry {
    TextEntry::new(TextKind::Message, "Message", "What should the loop say?", |text, cx| {
        cx.settings_mut().kiosk.message = text.into();
        Ok(None)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_from_the_file_steps_to_its_neighbours_and_the_ends_wrap_round() {
        let steps = |value| [-1, 1].map(|by| stepped(value, &IDLE_SECONDS, by));
        assert_eq!([steps(100), steps(10), steps(3600)], [[90, 120], [3600, 20], [1800, 10]]);
    }

    #[test]
    fn an_end_of_the_quiet_hours_passes_midnight_and_the_other_end() {
        let at = |hour, minute| time(hour, minute, 0, 0);
        assert_eq!(stepped_time(at(23, 30), at(7, 0), 1), at(0, 0));
        assert_eq!(stepped_time(at(7, 30), at(7, 0), -1), at(6, 30));
    }
}
