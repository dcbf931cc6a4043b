//! The row of buttons that offers what to do after a game. The results panel and the score table
//! both lie over the game, and close before it is given the action that was chosen.

use super::art::{self, STEEL};
use crate::app::{AnyAction, Context, Transition};
use crate::machine::{Action, Canvas, Input, Key, Rect};
use crate::ui::{ChoiceEvent, ChoiceList, Item};

const WIDTH: i32 = 72;
const GAP: i32 = 5;

pub struct Buttons {
    items: Vec<Item<AnyAction>>,
    /// The buttons are centred in this.
    row: Rect,
    /// What Cancel does besides closing, if anything.
    on_cancel: Option<Item<AnyAction>>,
    choices: ChoiceList,
}

/// Whether an input is a shortcut of the screen underneath, or calls for its menus.
fn is_shortcut(input: Input) -> bool {
    match input {
        Input::Key(keystroke) => {
            (keystroke.modifiers.control && keystroke.symbol().is_some())
                || (Key::F1..=Key::F35).contains(&keystroke.key)
        }
        _ => matches!(input.pressed_action(), Some(Action::Menu | Action::Help)),
    }
}

impl Buttons {
    pub fn new(items: Vec<Item<AnyAction>>, on_cancel: Option<Item<AnyAction>>, row: Rect) -> Self {
        Self { items, row, on_cancel, choices: ChoiceList::BUTTONS }
    }

    fn area(&self, index: usize) -> Rect {
        let all = self.row.centred(self.items.len() as i32 * (WIDTH + GAP) - GAP, self.row.height);
        Rect { x: all.x + index as i32 * (WIDTH + GAP), width: WIDTH, ..all }
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let mut choices = self.choices;
        let event = choices.input(input, self.items.len(), |index| self.area(index));
        self.choices = choices;
        if let Some(event) = event {
            cx.play(event.sound());
        }
        if let Some(index) = event.and_then(ChoiceEvent::chosen) {
            cx.close();
            cx.perform(self.items[index].value.clone());
        } else if input.pressed_action() == Some(Action::Cancel) {
            cx.close();
            if let Some(item) = &self.on_cancel {
                cx.perform(item.value.clone());
            }
        } else if is_shortcut(input) {
            cx.close();
            cx.go(Transition::Forward(input));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        for (index, item) in self.items.iter().enumerate() {
            let area = self.area(index);
            canvas.outline(area.inset(-1), STEEL.shade(0));
            item.draw_raised(canvas, area, STEEL, index == self.choices.selected);
        }
        let chosen = self.items.get(self.choices.selected).map_or("", |item| &item.label);
        let prompts = (cx.prompts().line())
            .actions(&[Action::Left, Action::Right], "Choose")
            .action(Action::Confirm, chosen)
            .action(Action::Cancel, self.on_cancel.as_ref().map_or("Back", |item| &item.label));
        art::draw_prompts(canvas, &prompts);
    }
}
