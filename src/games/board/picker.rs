//! A column of lines, one of which is picked by the arrows and Enter or by the mouse.

use crate::games::Context;
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Input, Key, Rect};
use crate::ui;

#[derive(Clone, Copy)]
pub struct Picker {
    /// Where the first line is. The others follow under it.
    pub first: Rect,
    pub selected: usize,
}

impl Picker {
    pub const fn new(first: Rect) -> Self {
        Self { first, selected: 0 }
    }

    pub const fn line(self, index: usize) -> Rect {
        self.first.offset(0, index as i32 * self.first.height)
    }

    /// Returns the line that an input picks, out of `count`.
    pub fn input(&mut self, input: Input, count: usize, cx: &mut Context) -> Option<usize> {
        let line_at = |at| (0..count).find(|&index| self.line(index).contains(at));
        let (line, picks) = match input {
            Input::Key(keystroke) => match keystroke.meaning() {
                Key::ArrowUp => (ui::wrap_index(self.selected, -1, count), false),
                Key::ArrowDown => (ui::wrap_index(self.selected, 1, count), false),
                Key::Enter if !keystroke.repeat => (self.selected.min(count.checked_sub(1)?), true),
                _ => return None,
            },
            Input::Move(at) => (line_at(at)?, false),
            Input::Press { at, button: Button::Left, .. } => (line_at(at)?, true),
            _ => return None,
        };
        if std::mem::replace(&mut self.selected, line) != line || picks {
            cx.services.play(if picks { SoundEffect::Click } else { SoundEffect::Cursor });
        }
        picks.then_some(line)
    }
}
