//! A menu that lies over a board and pauses its game. A joystick's second button opens one, and so
//! does F1 in LazerChess.

use super::skin::GOLD;
use super::{pick_line, victory};
use crate::app::{Context, Layer, NoAction, Program, UiAction};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::ui::plates::{BOARD, STATUS};
use crate::ui::{ChoiceList, Item, rows_from};

const LINE_HEIGHT: i32 = 12;
const TITLE_HEIGHT: i32 = 20;

/// Draws the bar behind a line of a menu if it is selected, and returns the shade for its text.
pub fn draw_line(canvas: &mut Canvas, line: Rect, ramp: Ramp, is_selected: bool) -> Shade {
    if !is_selected {
        return ramp.shade(5);
    }
    canvas.fill(line, ramp.shade(2));
    canvas.bevel(line, ramp.shade(4), Shade::BLACK);
    Font::System.draw(canvas, line.corner().offset(3, 2), "▶", GOLD);
    Shade::WHITE
}

/// `A` is the action type of the screen underneath.
pub struct GameMenu<A> {
    title: &'static str,
    ramp: Ramp,
    /// The menu is in the middle of this.
    board: Rect,
    /// An item with no value only closes the menu.
    items: Vec<Item<Option<A>>>,
    list: ChoiceList,
}

impl<A: UiAction> GameMenu<A> {
    pub fn new(title: &'static str, ramp: Ramp, items: impl IntoIterator<Item = Item<A>>) -> Self {
        let items = items.into_iter().map(|item| item.map(Some)).collect();
        Self { title, ramp, board: BOARD, items, list: ChoiceList::MENU }
    }

    /// Adds a first line that closes the menu.
    pub fn starting_with(mut self, label: &'static str) -> Self {
        self.items.insert(0, Item::new(label, None).on(Action::Cancel));
        self
    }

    /// Adds a last line that closes the menu.
    pub fn ending_with(mut self, label: &'static str) -> Self {
        self.items.push(Item::new(label, None).on(Action::Cancel));
        self
    }

    pub fn over(self, board: Rect) -> Self {
        Self { board, ..self }
    }

    /// Leaves out the items that are disabled, or that whoever is at the machine may not use.
    pub fn open(mut self, cx: &mut Context) {
        self.items
            .retain(|item| item.enabled && item.value.as_ref().is_none_or(|it| cx.allows(it)));
        cx.open(self);
    }

    fn first_line(&self) -> Rect {
        let whole = self.board.centred(164, TITLE_HEIGHT + LINE_HEIGHT * self.items.len() as i32);
        Rect { y: whole.y + TITLE_HEIGHT, height: LINE_HEIGHT, ..whole }
    }
}

impl<A: UiAction> Program for GameMenu<A> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let first = self.first_line();
        let picked = pick_line(&mut self.list, first, self.items.len(), input, cx);
        if let Some(index) = picked.or(self.items.iter().position(|item| item.answers_to(input))) {
            cx.close();
            if let Some(action) = self.items[index].value.clone() {
                cx.perform(action);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let first = self.first_line();
        let height = TITLE_HEIGHT + LINE_HEIGHT * self.items.len() as i32;
        let frame = Rect { y: first.y - TITLE_HEIGHT, height, ..first }.inset(-6);
        canvas.dither(frame.offset(3, 3), Shade::BLACK);
        victory::draw_frame(canvas, frame, self.ramp);
        heading::draw(canvas, first.centre().offset(0, -16), self.title, Ramp::Gold);
        let prompts = cx.prompts();
        for (index, item) in self.items.iter().enumerate() {
            let line = rows_from(first)(index);
            let shade = draw_line(canvas, line, self.ramp, index == self.list.selected);
            Font::System.draw(canvas, line.corner().offset(12, 2), &item.label, shade);
            if let Some(name) = prompts.name_of_item(item).filter(|_| !prompts.has_two_buttons()) {
                let end = Point::new(line.right() - 3, line.y + 2);
                Font::System.draw_before(canvas, end, &name, GOLD);
            }
        }
        canvas.fill(STATUS, Shade::BLACK);
        prompts.menu_line().draw(canvas, STATUS, GOLD, Shade::WHITE);
    }
}
