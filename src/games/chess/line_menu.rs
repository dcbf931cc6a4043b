//! The one-line menus of the 1992 program, such as `Done More Place Clear:`. Each screen builds its
//! own. The choices are also spelled out beside the board, for a pad or a mouse.

use super::Handled;
use super::view::Look;
use super::view::colour::{WOOD, panel};
use super::view::lcd::{self, INK, LCD, RIGHT_PANEL};
use crate::app::Context;
use crate::games::board::pick_line;
use crate::games::board::skin::GOLD;
use crate::games::board::victory::draw_frame;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Rect, Shade};
use crate::ui::{ChoiceList, ChoiceStyle, Prompts, rows_from};

pub const FIRST_ROW: Rect = Rect { y: RIGHT_PANEL.y + 2, height: 11, ..RIGHT_PANEL };
pub const STYLE: ChoiceStyle = ChoiceStyle::Inverse { ground: LCD, ink: INK };
const PROMPT_HEIGHT: i32 = 11;

/// Draws the colour look's frame round `height` pixels of rows, with a prompt at its top.
pub fn draw_box(canvas: &mut Canvas, first_row: Rect, height: i32, prompt: &str) {
    let top = Rect { y: first_row.y - PROMPT_HEIGHT - 1, height: PROMPT_HEIGHT, ..first_row };
    draw_frame(canvas, Rect { height: PROMPT_HEIGHT + 1 + height, ..top }.inset(-4), WOOD);
    panel::draw_prompt(canvas, top, prompt);
    canvas.fill(Rect { y: top.bottom(), height: 1, ..top }, WOOD.shade(3));
}

pub struct LineMenu<T> {
    prompt: String,
    /// Each choice has the letter or digit that picks it, a label and a value.
    pub choices: Vec<(char, String, T)>,
    if_cancelled: T,
    first_row: Rect,
    shows_keys: bool,
}

impl<T: Copy> LineMenu<T> {
    pub fn new(prompt: impl Into<String>, if_cancelled: T) -> Self {
        Self {
            prompt: prompt.into(),
            choices: Vec::new(),
            if_cancelled,
            first_row: FIRST_ROW,
            shows_keys: true,
        }
    }

    /// Moves the menu from its usual place, if the look is the colour one.
    pub fn placed(self, look: Look, first_row: Rect) -> Self {
        if look == Look::Colour { Self { first_row, ..self } } else { self }
    }

    /// A player who has no keys is shown no letters, and a `heading` in place of the prompt.
    pub fn for_device(self, prompts: Prompts, heading: &str) -> Self {
        if prompts.has_keys() {
            self
        } else {
            Self { prompt: heading.into(), shows_keys: false, ..self }
        }
    }

    /// What stands before a choice: its key or, with no keys, an arrow if it is selected.
    fn marker(&self, key: char, is_selected: bool) -> String {
        match (self.shows_keys, is_selected) {
            (true, _) => key.to_ascii_uppercase().into(),
            (false, true) => "▶".into(),
            (false, false) => String::new(),
        }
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
        let picked = pick_line(list, self.first_row, self.choices.len(), input, cx);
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

    pub fn draw(&self, canvas: &mut Canvas, look: Look, list: ChoiceList) {
        match look {
            Look::Colour => self.draw_in_colour(canvas, list),
            Look::Lcd => self.draw_on_lcd(canvas, list),
        }
    }

    fn draw_in_colour(&self, canvas: &mut Canvas, list: ChoiceList) {
        let height = self.first_row.height * self.choices.len() as i32;
        draw_box(canvas, self.first_row, height, &self.prompt);
        for (index, (key, label, _)) in self.choices.iter().enumerate() {
            let row = rows_from(self.first_row)(index);
            let is_selected = index == list.selected;
            if is_selected {
                canvas.fill(row, GOLD);
                canvas.bevel(row, Shade::WHITE, WOOD.shade(3));
            }
            let [key_ink, ink] =
                if is_selected { [Shade::BLACK; 2] } else { [GOLD, WOOD.shade(5)] };
            let line = row.centred(row.width, Font::HEIGHT - 1);
            let key = self.marker(*key, is_selected);
            Font::System.draw(canvas, line.corner().offset(2, 0), &key, key_ink);
            let label = Font::Small.shorten(label, row.width - 13);
            Font::Small.draw(canvas, line.corner().offset(12, 0), &label, ink);
        }
    }

    fn draw_on_lcd(&self, canvas: &mut Canvas, list: ChoiceList) {
        canvas.fill(RIGHT_PANEL, LCD);
        for (index, (_, label, _)) in self.choices.iter().enumerate() {
            STYLE.draw(canvas, rows_from(FIRST_ROW)(index), label, index == list.selected);
        }
        self.draw_prompt_and_keys(canvas, list);
    }

    /// Completes a menu whose labels have been drawn on the LCD.
    pub fn draw_prompt_and_keys(&self, canvas: &mut Canvas, list: ChoiceList) {
        lcd::draw_prompt(canvas, &self.prompt);
        for (index, (key, ..)) in self.choices.iter().enumerate() {
            let area = Rect { width: 10, ..rows_from(FIRST_ROW)(index).offset(0, 1) };
            let ink = if index == list.selected { LCD } else { INK };
            Font::System.draw_centred(
                canvas,
                area,
                &self.marker(*key, index == list.selected),
                ink,
            );
        }
    }
}
