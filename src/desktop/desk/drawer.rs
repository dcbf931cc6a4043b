//! The window in which a drawer shows its icons. It scrolls if they are many.

use super::icons::{Drawer, Icon, PlacedIcon};
use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::machine::{Action, Canvas, Input, Point};
use crate::ui::{ChoiceEvent, ChoiceList, PAPER, Pane};

const COLUMNS: usize = 5;
const CELL_WIDTH: i32 = 54;
const MARGIN: i32 = 2;

pub struct DrawerWindow {
    drawer: Drawer,
    choices: ChoiceList,
}

fn place(index: usize, icon: Icon) -> PlacedIcon {
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    let corner = Point::new(column * CELL_WIDTH, row * PlacedIcon::GRID_HEIGHT);
    PlacedIcon::in_grid(icon, corner.offset(MARGIN, MARGIN), CELL_WIDTH)
}

impl DrawerWindow {
    pub fn new(drawer: Drawer) -> Self {
        Self { drawer, choices: ChoiceList::ICONS }
    }
}

impl Program for DrawerWindow {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        let icons = self.drawer.contents(cx);
        let selected = icons.get(self.choices.selected);
        let sentence = selected.map_or("", |icon| icon.label_and_sentence(cx).1);
        Some(Pane {
            title: Icon::Drawer(self.drawer).label(cx).into(),
            info: format!("{}   {sentence}", cx.prompts().line().action(Action::Confirm, "Open")),
            width: COLUMNS as i32 * CELL_WIDTH + 2 * MARGIN,
            height: icons.len().div_ceil(COLUMNS) as i32 * PlacedIcon::GRID_HEIGHT + 2 * MARGIN,
            background: PAPER,
            focus: selected.map(|&icon| place(self.choices.selected, icon).area.inset(-MARGIN)),
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.pressed_action() == Some(Action::Cancel) {
            return cx.close();
        }
        let icons = self.drawer.contents(cx);
        let area_of = |index| place(index, icons[index]).area;
        let Some(event) = self.choices.input(input, icons.len(), area_of) else { return };
        cx.play(event.sound());
        if let ChoiceEvent::Chosen(index) = event {
            cx.perform(icons[index].action());
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        for (index, icon) in self.drawer.contents(cx).into_iter().enumerate() {
            let placed = place(index, icon);
            if canvas.shows(placed.area) {
                let is_waiting =
                    cx.shell().unfinished.iter().any(|it| icon.stands_for(&it.rom, cx));
                placed.draw(canvas, index == self.choices.selected, is_waiting, cx);
            }
        }
    }

    fn status(&self) -> Status<'_> {
        Status { is_at_rest: true, ..Status::default() }
    }
}
