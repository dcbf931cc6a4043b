//! The menu that F1 opens on both of LazerChess's screens. It shows each command with its own key.

use crate::app::{Context, Layer, NoAction, Program, UiAction};
use crate::games::board::skin::GOLD;
use crate::games::board::{BoardAction, actions, pick_line, victory};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::rules::lazerchess::Position;
use crate::ui::{ChoiceList, Item, rows_from};

const FIRST_LINE: Rect = Rect::new(78, 55, 164, 12);

/// Draws the bar behind a line of this menu or the title's if it is selected, and returns the shade
/// for its text.
pub fn draw_line(canvas: &mut Canvas, line: Rect, is_selected: bool) -> Shade {
    if !is_selected {
        return Ramp::Violet.shade(5);
    }
    canvas.fill(line, Ramp::Violet.shade(2));
    canvas.bevel(line, Ramp::Violet.shade(4), Shade::BLACK);
    Font::System.draw(canvas, line.corner().offset(3, 2), "▶", GOLD);
    Shade::WHITE
}

/// `A` is the action type of the screen underneath.
pub struct F1Menu<A> {
    items: Vec<Item<Option<A>>>,
    list: ChoiceList,
}

impl<A: UiAction + From<BoardAction>> F1Menu<A> {
    /// Opens the menu with a screen's own `items` at its top.
    pub fn open(mut items: Vec<Item<A>>, cx: &mut Context) {
        let beep = actions::error_beep::<Position, A>(cx);
        let label = if beep.checked { "Error beep: on" } else { "Error beep: off" };
        items.push(beep.labelled(label));
        items.push(Item::new(cx.exit_label(), BoardAction::Leave).on(Action::Desktop));
        items.push(actions::how_to_play().labelled("Help screen"));
        items.retain(|item| cx.allows(&item.value));
        let back = Item::new("Back", None).on(Action::Cancel);
        let items = items.into_iter().map(|item| item.map(Some)).chain([back]).collect();
        cx.open(Self { items, list: ChoiceList::MENU });
    }
}

impl<A: UiAction> Program for F1Menu<A> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let picked = pick_line(&mut self.list, FIRST_LINE, self.items.len(), input, cx);
        if let Some(index) = picked.or(self.items.iter().position(|item| item.answers_to(input))) {
            cx.close();
            if let Some(action) = self.items[index].value.clone() {
                cx.perform(action);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let height = FIRST_LINE.height * self.items.len() as i32 + 20;
        let frame = Rect { y: FIRST_LINE.y - 20, height, ..FIRST_LINE }.inset(-6);
        canvas.dither(frame.offset(3, 3), Shade::BLACK);
        victory::draw_frame(canvas, frame, Ramp::Violet);
        heading::draw(canvas, FIRST_LINE.centre().offset(0, -16), "LazerChess", Ramp::Gold);
        for (index, item) in self.items.iter().enumerate() {
            let line = rows_from(FIRST_LINE)(index);
            let shade = draw_line(canvas, line, index == self.list.selected);
            Font::System.draw(canvas, line.corner().offset(12, 2), &item.label, shade);
            let end = Point::new(line.right() - 3, line.y + 2);
            Font::System.draw_before(canvas, end, &item.key_name(), GOLD);
        }
    }
}
