//! The illustrated help pages.

use std::sync::LazyLock;

use serde::Deserialize;

use super::draw_box;
use super::layout::BUTTONS;
use crate::games::{Context, Layer, Program, Signal, Verb};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Key, Point, Rect, Role, Screen};
use crate::ui::{self, BAR, Item, Shortcut, Toolbar};

const SHEET: Rect = Rect::new(8, 13, 304, 172);
/// What is left of the sheet beside a board.
const COLUMN: Rect = Rect { x: 178, width: 132, ..SHEET };

pub struct Book {
    pub game: &'static str,
    pub pages: LazyLock<Vec<Page>>,
    /// Draws a board with a position and some actions on it, as it is at some age. Returns `None`
    /// if the notation is wrong.
    pub diagram: fn(&mut Canvas, &str, &[String], u32) -> Option<()>,
    /// Draws a piece that is given in notation, and returns its name.
    pub portrait: fn(&mut Canvas, &str, Point) -> Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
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

/// For built-in books only: one that cannot be read has no pages.
pub fn pages(toml: &str) -> Vec<Page> {
    #[derive(Deserialize)]
    struct Written {
        page: Vec<Page>,
    }
    toml::from_str::<Written>(toml).map(|written| written.page).unwrap_or_default()
}

impl Book {
    fn draw_table(&self, canvas: &mut Canvas, rows: &[[String; 2]], area: Rect) {
        let pitch = area.height / rows.len().max(1) as i32;
        for (row, [key, text]) in (0..).zip(rows) {
            let line = Rect { y: area.y + row * pitch, height: pitch, ..area };
            canvas.fill(line, if row % 2 == 0 { Role::BoardLight } else { Role::BoardDark });
            let baseline = line.centred(line.width, Font::HEIGHT).corner();
            let piece = (self.portrait)(canvas, key, Point::new(line.x + 11, line.centre().y));
            let (indent, name) = piece.as_ref().map_or((3, key), |name| (24, name));
            Font::Small.draw(canvas, baseline.offset(indent, 0), name, Role::Highlight);
            let column = Rect { x: line.x + 84, width: line.width - 86, ..line };
            let height = Font::Small.wrap(text, column.width).len() as i32 * Font::HEIGHT;
            Font::Small.draw_wrapped(
                canvas,
                column.centred(column.width, height),
                text,
                Role::Paper,
            );
        }
    }
}

pub struct Help {
    book: &'static Book,
    page: usize,
    age: u32,
}

fn buttons() -> [Item<Verb>; 3] {
    [
        Item::new("Previous page", Verb::Previous).key(Shortcut::Key(Key::ArrowLeft)),
        Item::new("Next page", Verb::Next).key(Shortcut::Key(Key::ArrowRight)),
        Item::new("Close", Verb::Close).key(Shortcut::Key(Key::Escape)),
    ]
}

fn toolbar() -> Toolbar<Verb> {
    Toolbar::new(BUTTONS, buttons().map(|item| (1, item)))
}

impl Help {
    pub fn new(book: &'static Book) -> Self {
        Self { book, page: 0, age: 0 }
    }

    fn turn(&mut self, by: isize, cx: &mut Context) {
        (self.page, self.age) = (ui::wrap_index(self.page, by, self.book.pages.len()), 0);
        cx.services.play(SoundEffect::Click);
    }
}

impl Program for Help {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.through(&toolbar()) {
            Signal::Verb(Verb::Previous) => self.turn(-1, cx),
            Signal::Verb(Verb::Next) => self.turn(1, cx),
            Signal::Verb(Verb::Close) => cx.close(),
            Signal::Input(Input::Key(keystroke)) if !keystroke.repeat => {
                match keystroke.meaning() {
                    Key::ArrowLeft | Key::PageUp => self.turn(-1, cx),
                    Key::ArrowRight | Key::PageDown | Key::Enter | Key::Space => self.turn(1, cx),
                    Key::Escape | Key::F1 => cx.close(),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(page) = self.book.pages.get(self.page) else { return };
        canvas.fill(Screen::AREA, Role::Background);
        ui::MenuBar::draw_blank(canvas);
        let heading = format!("How to play {}", self.book.game);
        Font::System.draw(canvas, Point::new(8, 1), &heading, ui::INK);
        let place = format!("Page {} of {}", self.page + 1, self.book.pages.len());
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), &place, ui::FADED);

        let diagram = (page.layout.as_ref())
            .and_then(|layout| (self.book.diagram)(canvas, layout, &page.actions, self.age));
        let inside = draw_box(canvas, diagram.map_or(SHEET, |()| COLUMN));
        Font::System.draw(canvas, inside.corner().offset(1, 1), &page.title, Role::Paper);
        let body = Rect { y: inside.y + 12, height: inside.height - 12, ..inside };
        Font::Small.draw_wrapped(canvas, body.inset(1), &page.text, Role::Text);
        self.book.draw_table(canvas, &page.rows, body);
        toolbar().draw(canvas, &cx.services.devices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::{BoardGame, Look};
    use crate::machine::Palette;
    use crate::rules::{chess, laser_chess, lazerchess};

    #[test]
    fn every_page_reads_and_its_text_fits() {
        let mut screen = Screen::default();
        let canvas = &mut screen.begin(&Palette::default(), chess::Position::SCHEME);
        for book in
            [laser_chess::Position::book(), lazerchess::Position::book(), chess::Position::book()]
        {
            assert!(book.pages.len() >= 6, "{}", book.game);
            for Page { title, text, layout, actions, rows } in &*book.pages {
                let draws = |layout: &String| (book.diagram)(canvas, layout, actions, 0).is_some();
                assert!(layout.as_ref().is_none_or(draws), "{title}");
                let width = if layout.is_some() { COLUMN.width } else { SHEET.width } - 8;
                assert!(Font::Small.wrap(text, width).len() <= 19, "{title}");
                for [_, text] in rows {
                    let lines = Font::Small.wrap(text, SHEET.width - 92).len();
                    assert!(lines * 8 * rows.len() <= 154, "{title}: {text}");
                }
            }
        }
    }
}
