//! Turns the window's events into the machine's.

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, NamedKey, PhysicalKey};

use super::viewport::Viewport;
use crate::machine::input::{Button, Event, Key, Modifiers};

/// A touchpad scrolls this far for one line.
const PIXELS_PER_LINE: f64 = 24.0;

#[derive(Default)]
pub struct EventTranslator {
    modifiers: Modifiers,
    /// The part of a line that has been scrolled but not reported.
    scrolled: f64,
    has_focus: bool,
}

impl EventTranslator {
    pub fn translate(&mut self, event: WindowEvent, viewport: Viewport) -> Option<Event> {
        Some(match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                // On a Mac, Command does the work of Control.
                let control = held.control_key() || (cfg!(target_os = "macos") && held.super_key());
                self.modifiers =
                    Modifiers { control, alt: held.alt_key(), shift: held.shift_key() };
                return None;
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.key(&event, is_synthetic)?
            }
            WindowEvent::CursorMoved { position, .. } => {
                Event::Pointer(viewport.pixel_at(position))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return None,
                };
                if state.is_pressed() { Event::ButtonDown(button) } else { Event::ButtonUp(button) }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_LINE,
                };
                let lines = self.scrolled as i16;
                self.scrolled = self.scrolled.fract();
                (lines != 0).then_some(Event::Wheel(lines.into()))?
            }
            // A new window may be told that it has lost the focus before it is given any.
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                (had_focus && !has_focus).then_some(Event::FocusLost)?
            }
            _ => return None,
        })
    }

    fn key(&self, event: &KeyEvent, is_synthetic: bool) -> Option<Event> {
        let key = match (&event.logical_key, event.physical_key) {
            // Many people have Caps Lock act as Escape.
            (keyboard::Key::Named(NamedKey::Escape), _) => Key::Escape,
            (_, PhysicalKey::Code(key)) => key,
            (_, PhysicalKey::Unidentified(_)) => return None,
        };
        if !event.state.is_pressed() {
            return Some(Event::KeyUp(key));
        }
        // The text has any accent from a dead key; the logical key is there under Control too.
        let texts = [event.text.as_deref(), event.logical_key.to_text()].into_iter().flatten();
        let character = texts.flat_map(str::chars).find(|character| !character.is_control());
        // Gaining focus replays keys that went down elsewhere, and the machine repeats for itself.
        let is_new = !is_synthetic && !event.repeat;
        is_new.then_some(Event::KeyDown { key, character, modifiers: self.modifiers })
    }
}
