//! The illustrated help pages of a board game. Each game's text is a TOML file in `assets`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::layout::BUTTONS;
use crate::app::{Context, Layer, NoAction, Program};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Rect, Role, Screen};
use crate::ui::{self, Item, MenuBar, Toolbar, draw_box};

const PAGE_AREA: Rect = Rect::new(8, 13, 304, 172);
/// What is left of the page beside a board.
const COLUMN: Rect = Rect { x: 178, width: 132, ..PAGE_AREA };

pub struct HelpBook {
    pub game: &'static str,
    pub pages: LazyLock<Vec<HelpPage>>,
    /// Draws a board with a position and some actions on it, as it is at some age. Returns `None`
    /// if the notation is wrong.
    pub draw_diagram: fn(&mut Canvas, &str, &[String], u32) -> Option<()>,
    /// Draws a piece that is given in notation, and returns its name.
    pub draw_piece: fn(&mut Canvas, &str, Point) -> Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelpPage {
    title: String,
    #[serde(default)]
    text: String,
    /// A position to show beside the text, in which every green laser fires.
    layout: Option<String>,
    /// Actions to draw on that position in place of the shots.
    #[serde(default)]
    actions: Vec<String>,
    /// A table, whose first column is a piece in notation or else plain text.
    #[serde(default)]
    rows: Vec<[String; 2]>,
}

/// This is for built-in text only, whose pages the golden screenshots check.
pub fn pages(toml: &str) -> Vec<HelpPage> {
    #[derive(Deserialize)]
    struct Written {
        page: Vec<HelpPage>,
    }
    toml::from_str::<Written>(toml).map(|written| written.page).unwrap_or_default()
}

impl HelpBook {
    fn draw_table(&self, canvas: &mut Canvas, rows: &[[String; 2]], area: Rect) {
        let pitch = area.height / rows.len().max(1) as i32;
        for (row, [key, text]) in (0..).zip(rows) {
            let line = Rect { y: area.y + row * pitch, height: pitch, ..area };
            canvas.fill(line, if row % 2 == 0 { Role::BoardLight } else { Role::BoardDark });
            let baseline = line.centred(line.width, Font::HEIGHT).corner();
            let piece = (self.draw_piece)(canvas, key, Point::new(line.x + 11, line.centre().y));
            let (indent, name) = piece.as_ref().map_or((3, key), |name| (24, name));
            Font::Small.draw(canvas, baseline.offset(indent, 0), name, Role::Highlight);
            let column = Rect { x: line.x + 84, width: line.width - 86, ..line };
            let height = Font::Small.wrap(text, column.width).len() as i32 * Font::HEIGHT;
            let block = column.centred(column.width, height);
            Font::Small.draw_wrapped(canvas, block, text, Role::Paper);
        }
    }
}

pub struct HelpScreen {
    book: &'static HelpBook,
    page: usize,
    age: u32,
}

/// Each button does the same as its input action.
fn toolbar() -> Toolbar<Action> {
    let buttons =
        [("Previous page", Action::Left), ("Next page", Action::Right), ("Close", Action::Cancel)];
    Toolbar::new(BUTTONS, buttons.map(|(label, action)| (1, Item::new(label, action).on(action))))
}

impl HelpScreen {
    pub fn new(book: &'static HelpBook) -> Self {
        Self { book, page: 0, age: 0 }
    }

    fn turn(&mut self, by: isize, cx: &mut Context) {
        self.page = ui::wrap_index(self.page, by, self.book.pages.len());
        self.age = 0;
        cx.play(SoundEffect::Click);
    }
}

impl Program for HelpScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match (toolbar().clicked(input).or(input.action()), input.key()) {
            _ if input.is_repeat() => {}
            (Some(Action::Left), _) | (_, Some(Key::PageUp)) => self.turn(-1, cx),
            (Some(Action::Right | Action::Confirm | Action::Rotate), _)
            | (_, Some(Key::PageDown)) => self.turn(1, cx),
            (Some(Action::Cancel | Action::Help), _) => cx.close(),
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(page) = self.book.pages.get(self.page) else { return };
        canvas.fill(Screen::AREA, Role::Background);
        let place = format!("Page {} of {}", self.page + 1, self.book.pages.len());
        MenuBar::draw_with_caption(canvas, &place);
        let heading = format!("How to play {}", self.book.game);
        Font::System.draw(canvas, Point::new(8, 1), &heading, ui::INK);

        let diagram = (page.layout.as_ref())
            .and_then(|layout| (self.book.draw_diagram)(canvas, layout, &page.actions, self.age));
        let inside = draw_box(canvas, diagram.map_or(PAGE_AREA, |()| COLUMN));
        Font::System.draw(canvas, inside.corner().offset(1, 1), &page.title, Role::Paper);
        let body = Rect { y: inside.y + 12, height: inside.height - 12, ..inside };
        Font::Small.draw_wrapped(canvas, body.inset(1), &page.text, Role::Text);
        self.book.draw_table(canvas, &page.rows, body);
        toolbar().draw(canvas, cx.devices());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::BoardGame;
    use crate::machine::Palette;
    use crate::rules::{chess, laser_chess, lazerchess};

    #[test]
    fn every_page_reads_and_its_text_fits() {
        let mut screen = Screen::default();
        let canvas = &mut screen.begin(&Palette::default(), &crate::app::DESK_SCHEME);
        for book in
            [laser_chess::Position::help(), lazerchess::Position::help(), chess::Position::help()]
        {
            assert!(book.pages.len() >= 6, "{}", book.game);
            for HelpPage { title, text, layout, actions, rows } in &*book.pages {
                let draws =
                    |layout: &String| (book.draw_diagram)(canvas, layout, actions, 0).is_some();
                assert!(layout.as_ref().is_none_or(draws), "{title}");
                let width = if layout.is_some() { COLUMN.width } else { PAGE_AREA.width } - 8;
                assert!(Font::Small.wrap(text, width).len() <= 19, "{title}");
                for [_, text] in rows {
                    let lines = Font::Small.wrap(text, PAGE_AREA.width - 92).len();
                    assert!(lines * 8 * rows.len() <= 154, "{title}: {text}");
                }
            }
        }
    }
}
