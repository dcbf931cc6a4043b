//! Which key does what, by its position, and how a held key repeats.

use crate::games::settings::BlocksSettings;
use crate::machine::{Devices, Grip, Key};
use crate::rom::Look;
use crate::rules::Seat;
use crate::rules::blocks::Command;

/// What the keys of one game mean.
#[derive(Clone, Copy)]
pub struct Layout {
    pub look: Look,
    /// Whether a second person has the letters and the space bar.
    pub two_people: bool,
    pub soft_drop: bool,
}

impl Layout {
    pub fn meaning(self, key: Key) -> Option<(Seat, Command)> {
        let second = match key {
            Key::KeyA | Key::KeyF | Key::KeyJ => Some(Command::Left),
            Key::KeyS | Key::KeyG | Key::KeyK => Some(Command::Rotate),
            Key::KeyD | Key::KeyH | Key::KeyL => Some(Command::Right),
            Key::Space => Some(Command::Drop),
            _ => None,
        };
        let first = match key {
            Key::Numpad4 | Key::Digit4 | Key::ArrowLeft => Some(Command::Left),
            Key::Numpad5 | Key::Digit5 | Key::ArrowUp => Some(Command::Rotate),
            Key::Numpad6 | Key::Digit6 | Key::ArrowRight => Some(Command::Right),
            Key::ArrowDown if self.soft_drop => Some(Command::Down),
            Key::Numpad0 | Key::Digit0 | Key::ArrowDown | Key::Space => Some(Command::Drop),
            Key::Numpad2 | Key::Digit2 if self.look == Look::Tetrix => Some(Command::LevelUp),
            _ => None,
        };
        let second = second.filter(|_| self.two_people).map(|command| (Seat::Second, command));
        second.or(first.map(|command| (Seat::First, command)))
    }
}

struct Held {
    key: Key,
    seat: Seat,
    command: Command,
    ticks: u32,
}

/// The keys that are down and will repeat, oldest first.
#[derive(Default)]
pub struct Repeater(Vec<Held>);

fn is_sideways(command: Command) -> bool {
    matches!(command, Command::Left | Command::Right)
}

impl Repeater {
    /// Notes a key whose first command has been given.
    pub fn press(&mut self, key: Key, seat: Seat, command: Command) {
        self.0.retain(|held| held.key != key);
        if is_sideways(command) || command == Command::Down {
            self.0.push(Held { key, seat, command, ticks: 0 });
        }
    }

    /// The commands that repeat in this tick. Of a seat's two directions, the later wins.
    pub fn tick(&mut self, devices: &Devices, settings: &BlocksSettings) -> Vec<(Seat, Command)> {
        self.0.retain(|held| devices.holds(Grip::Key(held.key)));
        let every = u32::from(settings.repeat_every.get());
        let due = self.0.iter().enumerate().filter(|&(index, held)| {
            let rival = |later: &Held| {
                later.seat == held.seat && is_sideways(later.command) == is_sideways(held.command)
            };
            let delay =
                if is_sideways(held.command) { settings.repeat_delay.get().into() } else { every };
            let is_due =
                held.ticks.checked_sub(delay).is_some_and(|ticks| ticks.is_multiple_of(every));
            is_due && !self.0[index + 1..].iter().any(rival)
        });
        let commands = due.map(|(_, held)| (held.seat, held.command)).collect();
        self.0.iter_mut().for_each(|held| held.ticks = held.ticks.wrapping_add(1));
        commands
    }
}
