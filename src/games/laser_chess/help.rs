//! The illustrated help pages. Their beams are traced by the real rules.

use std::sync::LazyLock;

use serde::Deserialize;

use super::view::beam::Beam;
use super::view::layout::{BUTTONS, PANEL};
use super::view::{Livery, board, panel, pieces};
use crate::games::{Context, Layer, Program, Signal, Verb, capitalised};
use crate::machine::sound::Effect;
use crate::machine::{Canvas, Font, Input, Key, Point, Rect, Role, Screen};
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::{Action, Kind, Options, Play, Position, SquareSet};
use crate::ui::{self, BAR, Item, Shortcut, Toolbar};

/// A page's lasers fire again after this many ticks, for the last few of which they rest.
const SHOT_EVERY: u32 = 200;
const REST: u32 = 30;
const SHEET: Rect = Rect::new(8, 13, 304, 172);

#[derive(Default, Deserialize)]
struct Book {
    page: Vec<Page>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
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

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/laser-chess/help.toml")).unwrap_or_default()
});

impl Page {
    fn position(&self) -> Option<Position> {
        Position::parse(&format!("{} ; green 2", self.layout.as_ref()?), Options::default()).ok()
    }

    fn actions(&self) -> Vec<Action> {
        self.actions.iter().filter_map(|text| Some(text.parse::<Play>().ok()?.action)).collect()
    }

    fn draw_diagram(&self, canvas: &mut Canvas, position: &Position, age: u32) {
        board::draw(canvas);
        board::draw_pieces(canvas, position, SquareSet::EMPTY);
        super::view::aids::draw_advice(canvas, position, &self.actions());
        let fires = self.actions.is_empty() && age % SHOT_EVERY < SHOT_EVERY - REST;
        for (muzzle, _) in
            position.pieces(GREEN).filter(|(_, piece)| fires && piece.kind() == Kind::Laser)
        {
            Beam::new(position, muzzle).draw(canvas, age % SHOT_EVERY);
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let pitch = area.height / self.rows.len().max(1) as i32;
        for (row, [key, text]) in (0..).zip(&self.rows) {
            let line = Rect { y: area.y + row * pitch, height: pitch, ..area };
            canvas.fill(line, if row % 2 == 0 { Role::BoardLight } else { Role::BoardDark });
            let baseline = line.centred(line.width, Font::HEIGHT).corner();
            if let Ok(piece) = key.parse() {
                pieces::draw(
                    canvas,
                    piece,
                    Point::new(line.x + 10, line.centre().y),
                    Livery::of(GREEN),
                );
                Font::Small.draw(
                    canvas,
                    baseline.offset(22, 0),
                    &capitalised(piece.kind()),
                    Role::Highlight,
                );
            } else {
                Font::Small.draw(canvas, baseline.offset(3, 0), key, Role::Highlight);
            }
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
    pub fn new() -> Self {
        Self { page: 0, age: 0 }
    }

    fn turn(&mut self, by: isize, cx: &mut Context) {
        *self = Self { page: ui::around(self.page, by, BOOK.page.len()), age: 0 };
        cx.services.play(Effect::Click);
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
            Signal::Input(Input::Key(stroke)) if !stroke.repeat => match stroke.meaning() {
                Key::ArrowLeft | Key::PageUp => self.turn(-1, cx),
                Key::ArrowRight | Key::PageDown | Key::Enter | Key::Space => self.turn(1, cx),
                Key::Escape | Key::F1 => cx.close(),
                _ => {}
            },
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(page) = BOOK.page.get(self.page) else { return };
        canvas.fill(Screen::AREA, Role::Background);
        ui::MenuBar::draw_blank(canvas);
        Font::System.draw(canvas, Point::new(8, 1), "How to play Laser Chess", ui::INK);
        let place = format!("Page {} of {}", self.page + 1, BOOK.page.len());
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), &place, ui::FADED);

        let position = page.position();
        position.iter().for_each(|position| page.draw_diagram(canvas, position, self.age));
        let inside = panel::draw_box(
            canvas,
            if position.is_some() { Rect { height: SHEET.height, ..PANEL } } else { SHEET },
        );
        Font::System.draw(canvas, inside.corner().offset(1, 1), &page.title, Role::Paper);
        let body = Rect { y: inside.y + 12, height: inside.height - 12, ..inside };
        Font::Small.draw_wrapped(canvas, body.inset(1), &page.text, Role::Text);
        page.draw_table(canvas, body);
        toolbar().draw(canvas, &cx.services.devices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_reads_and_its_text_fits() {
        assert!(BOOK.page.len() >= 6);
        for page in &BOOK.page {
            assert_eq!(page.layout.is_some(), page.position().is_some(), "{}", page.title);
            assert_eq!(page.actions.len(), page.actions().len(), "{}", page.title);
            assert!(Font::Small.wrap(&page.text, PANEL.width - 8).len() <= 19, "{}", page.title);
        }
    }
}
