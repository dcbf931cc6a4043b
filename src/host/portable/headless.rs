//! Carries out a script's instructions on a machine that has no window. The `run` command and the
//! other commands that take `--script` call this.

use std::path::PathBuf;

use super::runner::{Platform, Runner};
use super::script::{Instruction, character_of, key_of};
use crate::machine::input::{Devices, Modifiers};
use crate::machine::{Button, Event, Key, Screen};

/// What an instruction leaves for the caller to write.
pub enum Output {
    Line(String),
    Screenshot(PathBuf, Box<Screen>),
}

/// However a script ends, dropping this closes its recordings.
pub struct Headless<P: Platform>(Runner<P>);

impl<P: Platform> Headless<P> {
    pub fn new(mut runner: Runner<P>) -> Self {
        runner.serve();
        Self(runner)
    }

    pub fn has_quit(&self) -> bool {
        self.0.platform.has_quit()
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn execute(&mut self, instruction: Instruction) -> serde_json::Result<Option<Output>> {
        match instruction {
            Instruction::Wait(ticks) => {
                for _ in 0..ticks {
                    if self.has_quit() {
                        break;
                    }
                    self.tick();
                }
            }
            Instruction::Down(key) => self.key_down(key),
            Instruction::Up(key) => self.send([Event::KeyUp(key)]),
            Instruction::Chord(keys) => {
                for &key in &keys {
                    self.key_down(key);
                }
                self.send_each(keys.into_iter().rev().map(Event::KeyUp));
            }
            Instruction::Type(text) => {
                for character in text.chars() {
                    let (key, shift) = key_of(character);
                    let modifiers = Modifiers { shift, ..self.modifiers() };
                    let down = Event::KeyDown { key, character: Some(character), modifiers };
                    self.send_each([down, Event::KeyUp(key)]);
                }
            }
            Instruction::Move(at) => self.send([Event::Pointer(at)]),
            Instruction::Press(at, button) => {
                self.send([Event::Pointer(at), Event::ButtonDown(button)]);
            }
            Instruction::Click(at, button) => {
                self.send([Event::Pointer(at), Event::ButtonDown(button)]);
                self.send([Event::ButtonUp(button)]);
            }
            Instruction::Tap(at) => {
                self.send([Event::Touch, Event::Pointer(at), Event::ButtonDown(Button::Left)]);
                self.send([Event::ButtonUp(Button::Left)]);
            }
            Instruction::TouchButton(action) => {
                self.send_each([Event::TouchDown(action), Event::TouchUp(action)])
            }
            Instruction::Release => {
                let mut held = vec![Button::Left, Button::Right, Button::Middle];
                held.retain(|&button| self.devices().holds_button(button));
                self.send(held.into_iter().map(Event::ButtonUp));
            }
            Instruction::Pad(pad, events) => {
                self.send_each(events.into_iter().map(|event| Event::Pad(pad, event)));
            }
            Instruction::Screenshot(path) => {
                let mut screen = Box::<Screen>::default();
                self.0.desktop.draw(&mut screen);
                return Ok(Some(Output::Screenshot(path, screen)));
            }
            Instruction::State => {
                return Ok(Some(Output::Line(serde_json::to_string(&self.0.desktop.state())?)));
            }
        }
        Ok(None)
    }

    fn devices(&self) -> &Devices {
        self.0.desktop.context().devices()
    }

    fn modifiers(&self) -> Modifiers {
        let held = |left, right| self.devices().holds_key(left) || self.devices().holds_key(right);
        Modifiers {
            control: held(Key::ControlLeft, Key::ControlRight),
            alt: held(Key::AltLeft, Key::AltRight),
            shift: held(Key::ShiftLeft, Key::ShiftRight),
        }
    }

    fn key_down(&mut self, key: Key) {
        let modifiers = self.modifiers();
        let character = character_of(key, modifiers.shift);
        self.send([Event::KeyDown { key, character, modifiers }]);
    }

    /// Feeds events to the machine, and then runs one tick.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.0.desktop.event(event);
        }
        self.tick();
    }

    /// Gives each event a tick of its own.
    fn send_each(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.send([event]);
        }
    }
}

impl<P: Platform> Drop for Headless<P> {
    fn drop(&mut self) {
        self.0.shut_down();
    }
}
