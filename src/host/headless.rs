//! Runs the machine from a script, with no window, sound card or real clock.

use std::time::{Duration, Instant};
use std::{io, thread};

use crate::machine::TICKS_PER_SECOND;

use jiff::civil::{DateTime, datetime};

use super::script::{self, Instruction};
use super::server::{Errand, Server};
use super::{export, files};
use crate::desktop::Desktop;
use crate::machine::{Button, Done, Event, ExportFormat, Grip, Key, Modifiers, Point, Screen};

/// The date in a run that has no home.
pub const FIXED_DATE: DateTime = datetime(1987, 4, 1, 12, 0, 0, 0);

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A longer stall than this is not made up for.
const MOST_BEHIND: Duration = Duration::from_millis(250);

pub struct Headless {
    desktop: Desktop,
    server: Server,
    /// Work is done at once, and handed over when the ticks that it is charged have passed.
    finished: Vec<Done>,
    has_quit: bool,
    /// When the next tick is due, for a machine that has to keep time with another.
    next_tick: Option<Instant>,
}

impl Headless {
    pub fn new(desktop: Desktop, server: Server) -> Self {
        let mut headless =
            Self { desktop, server, finished: Vec::new(), has_quit: false, next_tick: None };
        headless.serve();
        headless
    }

    /// Runs sixty ticks a second from now on, and works on other threads.
    pub fn keep_time(&mut self) {
        self.next_tick = Some(Instant::now());
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Returns the line that the instruction prints, if it prints one.
    pub fn obey(&mut self, instruction: Instruction) -> io::Result<Option<String>> {
        match instruction {
            Instruction::Wait(ticks) => (0..ticks).for_each(|_| self.tick()),
            Instruction::Down(key) => self.down(key),
            Instruction::Up(key) => self.send([Event::KeyUp(key)]),
            Instruction::Chord(keys) => {
                keys.iter().for_each(|&key| self.down(key));
                keys.into_iter().rev().for_each(|key| self.send([Event::KeyUp(key)]));
            }
            Instruction::Type(text) => text.chars().for_each(|character| self.type_in(character)),
            Instruction::Move(at) => self.send([Event::Pointer(at)]),
            Instruction::Press(at, button) => self.press(at, button),
            Instruction::Click(at, button) => {
                self.press(at, button);
                self.send([Event::ButtonUp(button)]);
            }
            Instruction::Release => {
                let buttons = [Button::Left, Button::Right, Button::Middle].into_iter();
                let held: Vec<_> =
                    buttons.filter(|&button| self.holds(Grip::Button(button))).collect();
                self.send(held.into_iter().map(Event::ButtonUp));
            }
            Instruction::Pad(pad, events) => {
                events.into_iter().for_each(|event| self.send([Event::Pad(pad, event)]))
            }
            Instruction::Shot(path) => {
                let is_degas =
                    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pi1"));
                let medium = if is_degas { ExportFormat::Pi1 } else { ExportFormat::Png };
                let mut screen = Screen::default();
                self.desktop.draw(&mut screen);
                export::write(&mut screen, medium, 1, &path, &mut |_| {})
                    .map_err(files::naming(&path))?;
            }
            Instruction::State => return Ok(Some(serde_json::to_string(&self.desktop.state())?)),
        }
        Ok(None)
    }

    fn holds(&mut self, grip: Grip) -> bool {
        self.desktop.services().devices.holds(grip)
    }

    fn modifiers(&mut self) -> Modifiers {
        let adapter = &self.desktop.services().adapter;
        let held = |left, right| adapter.holds_key(left) || adapter.holds_key(right);
        Modifiers {
            control: held(Key::ControlLeft, Key::ControlRight),
            alt: held(Key::AltLeft, Key::AltRight),
            shift: held(Key::ShiftLeft, Key::ShiftRight),
        }
    }

    fn down(&mut self, key: Key) {
        let modifiers = self.modifiers();
        self.send([Event::KeyDown {
            key,
            character: script::character_of(key, modifiers.shift),
            modifiers,
        }]);
    }

    fn type_in(&mut self, character: char) {
        let (key, shift) = script::key_of(character);
        let modifiers = Modifiers { shift, ..self.modifiers() };
        self.send([Event::KeyDown { key, character: Some(character), modifiers }]);
        self.send([Event::KeyUp(key)]);
    }

    fn press(&mut self, at: Point, button: Button) {
        self.send([Event::Pointer(at), Event::ButtonDown(button)]);
    }

    /// Feeds events to the machine, and then runs one tick.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.desktop.event(event));
        self.tick();
    }

    pub fn tick(&mut self) {
        if let Some(due) = &mut self.next_tick {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            *due = if due.elapsed() > MOST_BEHIND { Instant::now() } else { *due } + TICK;
        }
        if !self.has_quit {
            self.finished.extract_if(.., |done| done.ticks == 0).for_each(Done::deliver);
            self.finished.iter_mut().for_each(|done| done.ticks -= 1);
            self.desktop.tick();
            self.serve();
        }
    }

    fn serve(&mut self) {
        for errand in self.server.serve(&mut self.desktop) {
            match errand {
                Errand::Work(job) if self.next_tick.is_some() => {
                    let _ = thread::Builder::new().spawn(|| job.run().deliver());
                }
                Errand::Work(job) => self.finished.push(job.run()),
                Errand::ToggleFullscreen => {}
                Errand::Quit => self.has_quit = true,
            }
        }
        if self.next_tick.is_none() {
            self.server.finish_exports();
        }
    }
}

/// However a script ends, its recordings are closed.
impl Drop for Headless {
    fn drop(&mut self) {
        self.server.shut_down(&mut self.desktop);
    }
}
