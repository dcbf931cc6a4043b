//! Puts the names of the player's controls into the text of help pages and lessons.

use crate::machine::Action;
use crate::machine::input::ControllerKind;
use crate::ui::Prompts;

/// Returns the line without its tag, or `None` if the tag says that it is for other controls.
fn line_for<'a>(line: &'a str, prompts: Prompts) -> Option<&'a str> {
    let is_touch = prompts.kind() == ControllerKind::Touch;
    let tags = [("{keys}", prompts.has_keys()), ("{touch}", is_touch), ("{no-touch}", !is_touch)];
    let tagged =
        tags.into_iter().find_map(|(tag, applies)| Some((line.strip_prefix(tag)?, applies)));
    tagged.map_or(Some(line), |(rest, applies)| applies.then_some(rest))
}

/// Replaces a word in braces, such as `{confirm}`, with its control. `{press fire}` and `{press
/// rotate}` become whole instructions, since a joystick does those through a menu.
pub fn name_controls(text: &str, prompts: Prompts) -> String {
    let name = |action| prompts.name(action).unwrap_or_else(|| "no button".into());
    let press = |action, label| match prompts.name(action) {
        Some(name) => format!("press {name}"),
        None => format!("press {} and choose {label}", name(Action::Cancel)),
    };
    let names = [
        ("{stick}", prompts.stick()),
        ("{confirm}", name(Action::Confirm)),
        ("{cancel}", name(Action::Cancel)),
        ("{rotate}", name(Action::Rotate)),
        ("{fire}", name(Action::Fire)),
        ("{pause}", name(Action::Pause)),
        ("{hint}", name(Action::Hint)),
        ("{take-back}", name(Action::TakeBack)),
        ("{help}", name(Action::Help)),
        ("{menu}", name(Action::Menu)),
        ("{press rotate}", press(Action::Rotate, "Rotate")),
        ("{press fire}", press(Action::Fire, "Fire")),
    ];
    let lines = text.lines().filter_map(|line| line_for(line, prompts));
    let text = lines.collect::<Vec<_>>().join("\n");
    names.iter().fold(text, |text, (word, name)| text.replace(word, name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::input::{Bindings, Cabinet, Device, Devices};

    #[test]
    fn a_lesson_names_the_controls_that_the_cabinet_has() {
        let named = |cabinet| {
            let mut devices = Devices::default();
            devices.controllers_mut().set_cabinet(Some(cabinet), false);
            let text = "{confirm}, then {press fire} {x}.\n{keys}Or drag it.";
            name_controls(text, Prompts::new(&devices, &Bindings::default()))
        };
        assert_eq!(named(Cabinet::Keyboard), "Enter, then press F {x}.\nOr drag it.");
        assert_eq!(named(Cabinet::Gamepad), "●↓, then press ●↑ {x}.");
        assert_eq!(named(Cabinet::Joystick), "Button 1, then press Button 2 and choose Fire {x}.");
    }

    #[test]
    fn a_touch_screen_has_lines_of_its_own() {
        let (devices, bindings) = (Devices::default(), Bindings::default());
        let text = "{no-touch}Move the cursor.\n{touch}Drag it.";
        let named = |device| name_controls(text, Prompts::new(&devices, &bindings).on(device));
        assert_eq!(named(Device::Keyboard), "Move the cursor.");
        assert_eq!(named(Device::Touch), "Drag it.");
    }
}
