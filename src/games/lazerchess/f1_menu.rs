//! The menu that F1 opens on both of LazerChess's screens. It shows each command with its own key.

use crate::app::{Context, Layer, NoAction, Program, UiAction};
use crate::games::board::{BoardAction, actions, pick_line};
use crate::machine::{Action, Canvas, Font, Input, Point, Rect, Role};
use crate::rules::lazerchess::Position;
use crate::ui::{ChoiceList, ChoiceStyle, Item, draw_box, rows_from};

const FIRST_LINE: Rect = Rect::new(78, 55, 164, 12);
pub const CHOICE_STYLE: ChoiceStyle =
    ChoiceStyle::Boxed { bar: Role::RedFill, edge: Role::RedDim, is_centred: true };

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
        let height = FIRST_LINE.height * self.items.len() as i32 + 16;
        let frame = Rect { y: FIRST_LINE.y - 16, height, ..FIRST_LINE }.inset(-4);
        canvas.fill(frame.inset(-2), Role::Background);
        let heading = Rect { height: 14, ..draw_box(canvas, frame) };
        Font::System.draw_centred(canvas, heading, "LazerChess", Role::Highlight);
        for (index, item) in self.items.iter().enumerate() {
            let line = rows_from(FIRST_LINE)(index);
            let role = CHOICE_STYLE.draw(canvas, line, "", index == self.list.selected);
            Font::System.draw(canvas, line.corner().offset(12, 2), &item.label, role);
            let end = Point::new(line.right() - 3, line.y + 2);
            Font::System.draw_before(canvas, end, &item.key_name(), Role::Beam);
        }
    }
}
