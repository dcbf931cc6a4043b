//! Turns the window's events into the machine's.

mod keyboard;
#[cfg(target_os = "linux")]
mod x11_layout;

use std::env::consts::OS;

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key as LogicalKey, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::viewport::Viewport;
use crate::machine::Point;
use crate::machine::input::{Button, Event, Key, KeyboardLayout};
use crate::ui::MENU_BAR;

/// A touchpad scrolls this far for one line.
const PIXELS_PER_LINE: f64 = 24.0;

#[derive(Default)]
pub struct EventTranslator {
    held: ModifiersState,
    layout: KeyboardLayout,
    #[cfg(target_os = "linux")]
    x11_layout: x11_layout::X11Layout,
    /// The part of a line that has been scrolled but not reported.
    scrolled: f64,
    has_focus: bool,
    pointer: Point,
}

impl EventTranslator {
    /// Any news of the keyboard's layout comes before the event itself.
    pub fn translate(&mut self, event: WindowEvent, viewport: Viewport) -> Vec<Event> {
        let known = self.layout.clone();
        #[cfg(target_os = "linux")]
        if let Some(layout) = self.x11_layout.take_change() {
            self.layout = layout;
        }
        let event = self.input(event, viewport);
        let layout = (self.layout != known).then(|| Event::Layout(self.layout.clone()));
        layout.into_iter().chain(event).collect()
    }

    fn input(&mut self, event: WindowEvent, viewport: Viewport) -> Option<Event> {
        Some(match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.held = modifiers.state();
                return None;
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.key(&event, is_synthetic)?
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = viewport.pixel_at(position);
                Event::Pointer(self.pointer)
            }
            // A pointer that has left through the menu bar must not seem to rest on a title.
            WindowEvent::CursorLeft { .. } if MENU_BAR.contains(self.pointer) => {
                Event::Pointer(Point { y: -1, ..self.pointer })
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

    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Event> {
        let key = match (&event.logical_key, event.physical_key) {
            // Many people have Caps Lock act as Escape.
            (LogicalKey::Named(NamedKey::Escape), _) => Key::Escape,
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
        if is_synthetic || event.repeat {
            return None;
        }
        let legend = event.key_without_modifiers().to_text().and_then(|text| text.chars().next());
        if let Some(legend) = legend {
            self.layout.learn(key, legend);
        }
        let modifiers = keyboard::modifiers(key, legend, character, self.held, OS)?;
        Some(Event::KeyDown { key, character, modifiers })
    }
}
