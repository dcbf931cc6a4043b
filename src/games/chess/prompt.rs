//! One of the manual's one-line menus, with the same choices spelled out beside the board.

use std::borrow::Cow;

use super::view::{self, INK, LCD, SIDE};
use crate::games::Context;
use crate::games::board::Picker;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Key, Rect};

/// Stands for the Escape key.
pub const ESCAPE: char = '\u{1b}';
pub const PICKER: Picker = Picker::new(Rect { y: SIDE.y + 2, height: 11, ..SIDE });

pub struct Prompt {
    pub line: String,
    /// Each with the letter or digit that picks it.
    pub choices: Vec<(char, Cow<'static, str>)>,
}

impl Prompt {
    pub fn new<L: Into<Cow<'static, str>>>(
        line: impl Into<String>,
        choices: impl IntoIterator<Item = (char, L)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(key, label)| (key, label.into())).collect();
        Self { line: line.into(), choices }
    }

    /// The choice that an input picks, or `ESCAPE`. Any other key is refused.
    pub fn answer(
        &self,
        input: Input,
        picker: &mut Picker,
        cx: &mut Context,
    ) -> Result<Option<char>, String> {
        let key = match (picker.input(input, self.choices.len(), cx), input) {
            (Some(line), _) => self.choices[line].0,
            (None, Input::Key(keystroke)) if keystroke.repeat => return Ok(None),
            (None, Input::Key(keystroke)) if keystroke.key == Key::Escape => ESCAPE,
            (None, Input::Key(keystroke)) => {
                let Some(key) = keystroke.typed().and(keystroke.symbol()) else { return Ok(None) };
                let known = self.choices.iter().find(|&&(own, _)| own == key);
                known.ok_or_else(|| format!("the menu has no {}", key.to_ascii_uppercase()))?;
                cx.services.play(SoundEffect::Click);
                key
            }
            _ => return Ok(None),
        };
        picker.selected = 0;
        Ok(Some(key))
    }

    pub fn draw(&self, canvas: &mut Canvas, picker: Picker) {
        view::draw_prompt(canvas, &self.line);
        canvas.fill(SIDE, LCD);
        for (index, (key, label)) in self.choices.iter().enumerate() {
            let (line, is_selected) = (picker.line(index), index == picker.selected);
            let [ground, ink] = if is_selected { [INK, LCD] } else { [LCD, INK] };
            canvas.fill(line, ground);
            let key = key.to_ascii_uppercase().to_string();
            Font::System.draw_centred(canvas, Rect { width: 10, ..line.offset(0, 1) }, &key, ink);
            let label = Font::Small.shorten(label, line.width - 13);
            Font::Small.draw(canvas, line.corner().offset(12, 2), &label, ink);
        }
    }
}
