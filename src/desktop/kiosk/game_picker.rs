//! The screen on which a kiosk's guest chooses a game.

use super::attract_screens;
use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program, Rom, Status};
use crate::desktop::action::DesktopAction;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Action, Button, Canvas, Font, Input, Point, Rect, Role, Screen};
use crate::ui::{ChoiceEvent, ChoiceList, attract_art, wrap_index};

const COLUMNS: usize = 4;
const PAGE: usize = 2 * COLUMNS;
const GRID: Rect = Rect::new(0, 30, 320, 138);
const CELL: Point = Point::new(79, 69);
const BLURB: Rect = Rect { y: 168, height: 10, ..Screen::AREA };
/// The ends of the heading turn the pages, if there are several.
const PAGE_ARROWS: [(Rect, &str, isize); 2] =
    [(Rect::new(0, 0, 40, 25), "◀", -1), (Rect::new(280, 0, 40, 25), "▶", 1)];
const HINT: &str = "Arrows or the stick choose.    Enter or a button plays.    F1 how to play";

pub struct GamePicker {
    /// These are the first of the library's ROMs, in the same order.
    games: Vec<Rom>,
    /// The index of the first game on the page that shows.
    first: usize,
    /// This chooses among the games on that page.
    choices: ChoiceList,
    age: u32,
}

/// Where a tile is on a page of `count`, whose rows are each centred.
fn tile_area(slot: usize, count: usize) -> Rect {
    let in_row = (count - slot / COLUMNS * COLUMNS).min(COLUMNS) as i32;
    let Point { x, y } =
        GRID.centred(in_row * CELL.x, count.div_ceil(COLUMNS) as i32 * CELL.y).corner();
    let (column, row) = ((slot % COLUMNS) as i32, (slot / COLUMNS) as i32);
    Rect::new(x + column * CELL.x, y + row * CELL.y, CELL.x, CELL.y).inset(2)
}

impl GamePicker {
    pub fn new(games: &[Rom], selected: usize) -> Self {
        let mut picker =
            Self { games: games.into(), first: 0, choices: ChoiceList::BUTTONS, age: 0 };
        picker.select(selected.min(games.len().saturating_sub(1)));
        picker
    }

    fn page(&self) -> &[Rom] {
        &self.games[self.first..self.games.len().min(self.first + PAGE)]
    }

    fn selected(&self) -> usize {
        self.first + self.choices.selected
    }

    fn select(&mut self, game: usize) {
        self.first = game / PAGE * PAGE;
        self.choices.selected = game % PAGE;
    }

    /// The game that an input leads to, if it is one that may turn the page.
    fn target_across_pages(&self, input: Input) -> Option<usize> {
        let count = self.games.len();
        if let Input::Press { at, button: Button::Left, .. } = input {
            let &(.., by) = PAGE_ARROWS.iter().find(|(area, ..)| area.contains(at))?;
            return Some(wrap_index(self.first / PAGE, by, count.div_ceil(PAGE)) * PAGE);
        }
        let step = input.action()?.direction().filter(|step| step.y == 0)?;
        Some(wrap_index(self.selected(), step.x as isize, count))
    }

    fn draw_tile(&self, canvas: &mut Canvas, area: Rect, rom: &Rom, is_selected: bool) {
        let (face, strip, ink) = if is_selected {
            (Role::Desktop, Role::GreenFill, Role::Paper)
        } else {
            (Role::BoardLight, Role::BoardDark, Role::Text)
        };
        let caption = Rect { y: area.bottom() - 13, height: 13, ..area };
        canvas.fill(area, face);
        canvas.fill(caption, strip);
        canvas.bevel(area, Role::Frame, Role::BoardLight);
        let hop = if is_selected { [1, 0, -1, 0][self.age as usize / 8 % 4] } else { 0 };
        let info = rom.info();
        info.icon.draw_doubled(canvas, area.centre().offset(0, hop - 5));
        let label = info.short_title.unwrap_or(&rom.title);
        let font =
            if Font::System.width(label) < caption.width - 2 { Font::System } else { Font::Small };
        font.draw_centred(canvas, caption.inset(1), label, ink);
        if is_selected {
            canvas.outline(area, Role::Stone3);
            canvas.outline(area.inset(-1), Role::Stone3);
        }
    }
}

impl Program for GamePicker {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let count = self.page().len();
        if let Some(game) = self.target_across_pages(input) {
            if game != self.selected() {
                cx.play(SoundEffect::Cursor);
            }
            self.select(game);
        } else if let Some(event) = self.choices.input(input, count, |slot| tile_area(slot, count))
        {
            cx.play(event.sound());
            if event != ChoiceEvent::Moved {
                cx.perform(DesktopAction::OpenTitle(self.selected()));
            }
        } else if input.pressed_action() == Some(Action::Help)
            && let Some(rom) = self.games.get(self.selected())
        {
            cx.open(attract_screens::how_to_play(rom.clone()));
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        attract_art::draw_stars(canvas, self.age);
        attract_art::draw_heading(canvas, "Choose a game", self.age);
        if self.games.len() > PAGE {
            for (area, arrow, _) in PAGE_ARROWS {
                Font::System.draw_banner(canvas, area.centre(), arrow, [Role::Stone3; 2]);
            }
        }
        for (slot, rom) in self.page().iter().enumerate() {
            let area = tile_area(slot, self.page().len());
            self.draw_tile(canvas, area, rom, slot == self.choices.selected);
        }
        if let Some(card) = self.games.get(self.selected()).map(|rom| rom.info().card) {
            Font::System.draw_centred(canvas, BLURB, card.blurb, Role::Paper);
            Font::Small.draw_centred(canvas, BLURB.offset(0, 9), card.players, Role::Stone5);
        }
        attract_art::draw_footer(canvas, HINT);
    }

    fn status(&self) -> Status<'_> {
        Status { tune: Some(Tune::Title), ..Status::default() }
    }
}
