//! Raised buttons of which one is selected, so that a stick and one button reach them all. The
//! league's screens and the review of a loss each keep one.

use crate::app::{Context, UiAction};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Input, Ramp, Rect};
use crate::ui::{ChoiceEvent, ChoiceList, Item};

pub struct ButtonList {
    pub choices: ChoiceList,
}

impl Default for ButtonList {
    fn default() -> Self {
        Self { choices: ChoiceList::BUTTONS }
    }
}

impl ButtonList {
    /// Moves the selection, or has the action of a button performed.
    pub fn handle<A: UiAction>(
        &mut self,
        input: Input,
        buttons: &[(Rect, Item<A>)],
        cx: &mut Context,
    ) {
        match self.choices.input(input, buttons.len(), |index| buttons[index].0) {
            Some(ChoiceEvent::Chosen(index)) if !buttons[index].1.enabled => {
                cx.play(SoundEffect::Refuse);
            }
            Some(event @ ChoiceEvent::Chosen(index)) => {
                cx.play(event.sound());
                cx.perform(buttons[index].1.value.clone());
            }
            Some(event @ ChoiceEvent::Moved) => cx.play(event.sound()),
            None => {}
        }
    }

    /// A button that has no label is left for the screen to draw.
    pub fn draw<A: Clone>(
        &self,
        canvas: &mut Canvas,
        buttons: &[(Rect, Item<A>)],
        ramp: Ramp,
        cx: &Context,
    ) {
        for (index, (area, item)) in buttons.iter().enumerate() {
            if !item.label.is_empty() {
                let mut item = item.clone();
                item.name_control(cx.prompts());
                item.draw_raised(canvas, *area, ramp, index == self.choices.selected);
            }
        }
    }
}
