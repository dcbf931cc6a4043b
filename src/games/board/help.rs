//! The illustrated help pages of a board game. Each game's text is a TOML file in `assets`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::skin::GOLD;
use super::wording::name_controls;
use super::{BoardGame, BoardView, ViewOptions, plate};
use crate::app::{Context, Layer, NoAction, Program};
use crate::machine::input::ControllerKind;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Ramp, Rect, Screen, Shade, heading};
use crate::ui::plates::STATUS;
use crate::ui::{self, Item, Prompts, Toolbar};

/// The plate of a page that has no board.
const WHOLE_PAGE: Rect = Rect { height: STATUS.y, ..Screen::AREA };
const HEADING_PITCH: i32 = heading::HEIGHT + 2;
/// Where a table's second column starts.
const INDENT: i32 = 92;
const FIRST_BUTTON: Rect = Rect::new(134, STATUS.y, 61, STATUS.height);

pub struct HelpBook {
    pub game: &'static str,
    pub pages: LazyLock<Vec<HelpPage>>,
    /// Draws a board with a position and some actions on it, as it is at some age. Returns `None`
    /// if the notation is wrong.
    pub draw_diagram: fn(&mut Canvas, &str, &[String], u32) -> Option<()>,
    /// Draws a piece that is given in notation, and returns its name.
    pub draw_piece: fn(&mut Canvas, &str, Point) -> Option<String>,
}

impl HelpBook {
    /// The pages for the device in use, which name its controls.
    fn pages_for(&self, prompts: Prompts) -> Vec<HelpPage> {
        let named = |text: &String| name_controls(text, prompts);
        let pages =
            self.pages.iter().filter(|it| it.only.is_none_or(|kind| kind == prompts.kind()));
        let reword = |page: &HelpPage| HelpPage {
            text: named(&page.text),
            rows: page.rows.iter().map(|row| row.each_ref().map(named)).collect(),
            ..page.clone()
        };
        pages.map(reword).collect()
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelpPage {
    title: String,
    /// The only kind of controller that the page is shown for.
    only: Option<ControllerKind>,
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

/// Breaks a title into the lines that fit on a plate.
fn heading_lines(title: &str, page: Rect) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in title.split(' ') {
        match lines.last_mut() {
            Some(line) if heading::width(&format!("{line} {word}")) <= page.width - 12 => {
                *line = format!("{line} {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The recess that lies under a heading of some lines.
fn body(page: Rect, heading_lines: usize) -> Rect {
    let top = 4 + HEADING_PITCH * heading_lines as i32;
    Rect::new(page.x + 6, top, page.width - 12, page.height - top - 2)
}

pub struct HelpScreen {
    book: &'static HelpBook,
    pages: Vec<HelpPage>,
    /// The ramp of the game's own plates.
    ramp: Ramp,
    page: usize,
    age: u32,
}

impl HelpScreen {
    pub fn new<P: BoardGame>(prompts: Prompts) -> Self {
        let ramp = P::View::skin(ViewOptions::default()).map_or(Ramp::Steel, |skin| skin.frame);
        Self { book: P::help(), pages: P::help().pages_for(prompts), ramp, page: 0, age: 0 }
    }

    /// Each button does the same as its input action.
    fn toolbar(&self) -> Toolbar<Action> {
        let buttons =
            [("Previous", Action::Left), ("Next", Action::Right), ("Close", Action::Cancel)];
        let areas = (0..).map(|index| FIRST_BUTTON.offset(index * (FIRST_BUTTON.width + 1), 0));
        let items = buttons.map(|(label, action)| Item::new(label, action).on(action));
        Toolbar::raised(self.ramp, areas.zip(items))
    }

    fn draw_table(&self, canvas: &mut Canvas, rows: &[[String; 2]], area: Rect) {
        let pitch = area.height / rows.len().max(1) as i32;
        let area = area.centred(area.width, pitch * rows.len() as i32);
        for (row, [key, text]) in (0..).zip(rows) {
            let line = Rect { y: area.y + row * pitch, height: pitch, ..area };
            canvas.fill(line, self.ramp.shade(1 - row % 2));
            // A piece's black outline needs a square of the board to stand out from.
            let square = Rect { width: 27, ..line };
            let draw_piece = self.book.draw_piece;
            let name =
                draw_piece(&mut canvas.clipped(Rect { width: 0, ..line }), key, square.centre());
            if name.is_some() {
                canvas.fill(square, self.ramp.shade(3 + row % 2));
                draw_piece(canvas, key, square.centre());
            }
            let end = Point::new(line.x + INDENT - 6, line.centre().y - Font::HEIGHT / 2);
            Font::Small.draw_before(canvas, end, name.as_ref().unwrap_or(key), GOLD);
            let column = Rect { x: line.x + INDENT, width: line.width - INDENT - 2, ..line };
            let height = Font::Small.wrap(text, column.width).len() as i32 * Font::HEIGHT;
            let block = column.centred(column.width, height);
            Font::Small.draw_wrapped(canvas, block, text, Shade::WHITE);
        }
    }

    fn turn(&mut self, by: isize, cx: &mut Context) {
        self.page = ui::wrap_index(self.page, by, self.pages.len());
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
        match (self.toolbar().clicked(input).or(input.action()), input.key()) {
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
        let Some(page) = self.pages.get(self.page) else { return };
        canvas.fill(Screen::AREA, Shade::BLACK);
        let diagram = (page.layout.as_ref())
            .and_then(|layout| (self.book.draw_diagram)(canvas, layout, &page.actions, self.age));
        let area = diagram.map_or(WHOLE_PAGE, |()| plate::WIDE);
        plate::draw(canvas, area, self.ramp);
        let lines = heading_lines(&page.title, area);
        for (row, line) in (0..).zip(&lines) {
            let centre = Point::new(area.centre().x, 10 + row * HEADING_PITCH);
            heading::draw(canvas, centre, line, Ramp::Gold);
        }
        let body = body(area, lines.len());
        plate::draw_recess(canvas, body, self.ramp);
        Font::Small.draw_wrapped(canvas, body.inset(2), &page.text, Shade::WHITE);
        self.draw_table(canvas, &page.rows, body);

        let place = format!("page {} of {}", self.page + 1, self.pages.len());
        let next = Font::Small.draw(canvas, STATUS.corner().offset(3, 1), self.book.game, GOLD);
        Font::Small.draw(canvas, next.offset(5, 0), &place, self.ramp.shade(5));
        self.toolbar().draw_for(canvas, cx.devices(), cx.prompts());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::BoardGame;
    use crate::machine::Palette;
    use crate::machine::input::{Bindings, Cabinet, Devices};
    use crate::rules::{chess, laser_chess, lazerchess};

    #[test]
    fn every_page_reads_and_its_text_fits() {
        let mut screen = Screen::default();
        let canvas = &mut screen.begin(&Palette::default(), &crate::app::DESK_SCHEME);
        for book in
            [laser_chess::Position::help(), lazerchess::Position::help(), chess::Position::help()]
        {
            assert!(book.pages.len() >= 6, "{}", book.game);
            let pages = [Cabinet::Keyboard, Cabinet::Gamepad, Cabinet::Joystick].map(|cabinet| {
                let mut devices = Devices::default();
                devices.controllers_mut().set_cabinet(Some(cabinet), false);
                book.pages_for(Prompts::new(&devices, &Bindings::default()))
            });
            for HelpPage { title, text, layout, actions, rows, .. } in pages.iter().flatten() {
                let mut texts = rows.iter().flatten().chain([text]);
                assert!(texts.all(|it| !it.contains('{') && !it.contains("no button")), "{title}");
                let draws =
                    |layout: &String| (book.draw_diagram)(canvas, layout, actions, 0).is_some();
                assert!(layout.as_ref().is_none_or(draws), "{title}");
                let page = if layout.is_some() { plate::WIDE } else { WHOLE_PAGE };
                let lines = heading_lines(title, page);
                assert!(lines.iter().all(|line| heading::width(line) < page.width), "{title}");
                let body = body(page, lines.len());
                let height =
                    |text, width| Font::Small.wrap(text, width).len() as i32 * Font::HEIGHT;
                assert!(height(text, body.width - 4) <= body.height - 4, "{title}");
                for [_, text] in rows {
                    let height = height(text, body.width - INDENT - 2);
                    assert!(height * rows.len() as i32 <= body.height, "{title}: {text}");
                }
            }
        }
    }
}
