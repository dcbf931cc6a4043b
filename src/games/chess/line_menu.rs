//! The one-line menus of the 1992 program, such as `Done More Place Clear:`. Each screen builds its
//! own. The choices are also spelled out beside the board, for a pad or a mouse.

use super::Handled;
use super::view::{self, INK, LCD, RIGHT_PANEL};
use crate::app::Context;
use crate::games::board::pick_line;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Rect};
use crate::ui::{ChoiceList, ChoiceStyle, rows_from};

pub const FIRST_ROW: Rect = Rect { y: RIGHT_PANEL.y + 2, height: 11, ..RIGHT_PANEL };
pub const STYLE: ChoiceStyle = ChoiceStyle::Inverse { ground: LCD, ink: INK };

pub struct LineMenu<T> {
    prompt: String,
    /// Each choice has the letter or digit that picks it, a label and a value.
    pub choices: Vec<(char, String, T)>,
    if_cancelled: T,
}

impl<T: Copy> LineMenu<T> {
    pub fn new(prompt: impl Into<String>, if_cancelled: T) -> Self {
        Self { prompt: prompt.into(), choices: Vec::new(), if_cancelled }
    }

    pub fn with<L: Into<String>>(mut self, more: impl IntoIterator<Item = (char, L, T)>) -> Self {
        self.choices.extend(more.into_iter().map(|(key, label, value)| (key, label.into(), value)));
        self
    }

    /// Returns the value that an input picks. A character that no choice has is an error.
    pub fn answer(
        &self,
        input: Input,
        list: &mut ChoiceList,
        cx: &mut Context,
    ) -> Handled<Option<T>> {
        let picked = pick_line(list, FIRST_ROW, self.choices.len(), input, cx);
        let symbol = if let Input::Key(key) = input { key.symbol() } else { input.typed() };
        let value = match (picked, input.typed().and(symbol)) {
            (Some(index), _) => self.choices[index].2,
            _ if input.is_repeat() => return Ok(None),
            _ if input.action() == Some(Action::Cancel) => self.if_cancelled,
            (_, Some(typed)) => {
                let unknown = || format!("the menu has no {}", typed.to_ascii_uppercase());
                let choice =
                    self.choices.iter().find(|(key, ..)| *key == typed).ok_or_else(unknown)?;
                cx.play(SoundEffect::Click);
                choice.2
            }
            (_, None) => return Ok(None),
        };
        list.selected = 0;
        Ok(Some(value))
    }

    pub fn draw(&self, canvas: &mut Canvas, list: ChoiceList) {
        canvas.fill(RIGHT_PANEL, LCD);
        for (index, (_, label, _)) in self.choices.iter().enumerate() {
            STYLE.draw(canvas, rows_from(FIRST_ROW)(index), label, index == list.selected);
        }
        self.draw_prompt_and_keys(canvas, list);
    }

    /// Completes a menu whose labels have been drawn.
    pub fn draw_prompt_and_keys(&self, canvas: &mut Canvas, list: ChoiceList) {
        view::draw_prompt(canvas, &self.prompt);
        for (index, (key, ..)) in self.choices.iter().enumerate() {
            let area = Rect { width: 10, ..rows_from(FIRST_ROW)(index).offset(0, 1) };
            let ink = if index == list.selected { LCD } else { INK };
            Font::System.draw_centred(canvas, area, &key.to_ascii_uppercase().to_string(), ink);
        }
    }
}
