//! Decides what the modifier keys mean, which differs from one system to another.

use winit::keyboard::ModifiersState;

use crate::machine::input::{Key, Modifiers};

/// Returns the modifiers of a key press, or `None` if the chord belongs to the system.
///
/// `legend` is what the key types by itself, and `system` is as in `std::env::consts::OS`.
pub fn modifiers(
    key: Key,
    legend: Option<char>,
    typed: Option<char>,
    held: ModifiersState,
    system: &str,
) -> Option<Modifiers> {
    let (mut control, mut alt) = (held.control_key(), held.alt_key());
    if held.super_key() && !matches!(key, Key::SuperLeft | Key::SuperRight) {
        // Command does the work of Control, except where it hides, minimises or quits.
        if system != "macos" || matches!(legend, Some('h' | 'm' | 'q')) {
            return None;
        }
        control = true;
    }
    let types_another = typed
        .zip(legend)
        .is_some_and(|(typed, legend)| !typed.to_lowercase().eq(legend.to_lowercase()));
    let is_alt_graph = match system {
        // winit hides the two for the AltGr key itself, but the left Ctrl and Alt do the same job.
        "windows" => control && alt,
        // Many layouts have their brackets under Option. Its letters are kept for shortcuts.
        "macos" => alt && !control && !legend.is_some_and(char::is_alphabetic),
        _ => false,
    };
    if is_alt_graph && types_another {
        control = false;
        alt = false;
    }
    Some(Modifiers { control, alt, shift: held.shift_key() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::input::{Bindings, Devices, InputMode, KeyboardLayout};
    use crate::machine::{Event, Input};
    use crate::ui::Shortcut;

    const NONE: ModifiersState = ModifiersState::empty();
    const CONTROL: ModifiersState = ModifiersState::CONTROL;
    const ALT: ModifiersState = ModifiersState::ALT;
    const SUPER: ModifiersState = ModifiersState::SUPER;

    /// Returns what a press types, and the shortcut that it is.
    fn press(
        system: &str,
        held: ModifiersState,
        (key, legend, character): (Key, char, Option<char>),
    ) -> (Option<char>, Option<Shortcut>) {
        let Some(modifiers) = modifiers(key, Some(legend), character, held, system) else {
            return (None, None);
        };
        let mut layout = KeyboardLayout::default();
        layout.learn(key, legend);
        let mut devices = Devices::default();
        let events = [Event::Layout(layout), Event::KeyDown { key, character, modifiers }];
        let [_, input] =
            events.map(|event| devices.feed(&event, InputMode::Menus, &Bindings::default()));
        let mut letters = ('a'..='z')
            .flat_map(|it| [Shortcut::Plain(it), Shortcut::Control(it), Shortcut::Alt(it)]);
        (input.and_then(Input::typed), letters.find(|it| it.matches(input.unwrap())))
    }

    #[test]
    fn command_is_control_unless_the_chord_is_the_systems() {
        let (h, s) = ((Key::KeyH, 'h', Some('h')), (Key::KeyS, 's', Some('s')));
        assert_eq!(press("macos", SUPER, s), (None, Some(Shortcut::Control('s'))));
        assert_eq!(press("macos", SUPER, h), (None, None));
        assert_eq!(press("macos", SUPER | ALT, h), (None, None));
        assert_eq!(press("macos", CONTROL, h), (None, Some(Shortcut::Control('h'))));
        for system in ["linux", "windows"] {
            assert_eq!([h, s].map(|key| press(system, SUPER, key)), [(None, None); 2]);
        }
    }

    #[test]
    fn option_reaches_the_alt_shortcuts_and_still_types_brackets() {
        let us = (Key::KeyX, 'x', Some('≈'));
        let dvorak = (Key::KeyB, 'x', Some('≈'));
        let russian = (Key::KeyX, 'ч', Some('≈'));
        for key in [us, dvorak, russian] {
            assert_eq!(press("macos", ALT, key), (None, Some(Shortcut::Alt('x'))));
        }
        assert_eq!(press("macos", ALT, (Key::KeyE, 'e', None)), (None, Some(Shortcut::Alt('e'))));
        assert_eq!(press("macos", ALT, (Key::Digit5, '5', Some('['))), (Some('['), None));
    }

    #[test]
    fn alt_graph_types_its_character_and_is_no_shortcut() {
        for (system, held) in [("windows", CONTROL | ALT), ("windows", NONE), ("linux", NONE)] {
            assert_eq!(press(system, held, (Key::KeyQ, 'q', Some('@'))), (Some('@'), None));
            assert_eq!(press(system, held, (Key::KeyS, 's', Some('ś'))), (Some('ś'), None));
            assert_eq!(press(system, held, (Key::KeyU, 'г', Some('ґ'))), (Some('ґ'), None));
            assert_eq!(press(system, held, (Key::KeyF, 'f', None)), (None, None));
        }
        assert_eq!(press("windows", CONTROL | ALT, (Key::KeyO, 'o', Some('O'))), (None, None));
    }
}
