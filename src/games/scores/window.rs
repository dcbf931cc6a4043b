//! The window that shows a table of high scores, from which their replays open.

use std::io;

use super::{Score, Table, proof};
use crate::games::{Context, Layer, Order, Program, Question, Signal, Verb, blocks};
use crate::machine::{Button, Canvas, Font, Input, Key, Pending, Point, Rect, Role};
use crate::replay::Replay;
use crate::rom::{Contents, Look, Rom};
use crate::session::UserError;
use crate::ui::{self, Item, Menu, Pane, Shortcut};

pub const ROW_HEIGHT: i32 = 9;
const WIDTH: i32 = 250;
const PAGE: isize = 10;

pub struct ScoreWindow {
    rom: Rom,
    /// `None` stands for the latest score.
    selected: Option<usize>,
    opening: Option<Pending<io::Result<Vec<u8>>>>,
}

fn row(place: usize) -> Rect {
    Rect::new(0, place as i32 * ROW_HEIGHT, WIDTH, ROW_HEIGHT)
}

/// Draws a score's place, name and points, in bold if it is the latest.
pub fn draw_row(canvas: &mut Canvas, area: Rect, table: &Table, place: usize, role: Role) {
    let bold = table.latest() == Some(place);
    let (font, at) =
        (if bold { Font::System } else { Font::Small }, area.corner().offset(0, bold.into()));
    font.draw_before(canvas, at.offset(15, 0), &(place + 1).to_string(), role);
    if let Some(Score { name, points, .. }) = table.scores().get(place) {
        let points = points.to_string();
        font.draw(
            canvas,
            at.offset(20, 0),
            &font.shorten(name, area.width - 24 - font.width(&points)),
            role,
        );
        font.draw_before(canvas, at.offset(area.width, 0), &points, role);
    }
}

impl ScoreWindow {
    pub fn new(rom: &Rom, cx: &mut Context) -> Self {
        cx.scores.refresh(&rom.name, &mut cx.services);
        Self { rom: rom.clone(), selected: None, opening: None }
    }

    fn place(&self, cx: &Context) -> usize {
        self.selected.or(cx.scores.table(&self.rom.name).latest()).unwrap_or_default()
    }

    fn select(&mut self, by: isize, cx: &Context) {
        self.selected = Some(self.place(cx).saturating_add_signed(by).min(Table::PLACES - 1));
    }

    fn turn(&mut self, by: isize, cx: &mut Context) {
        let games: Vec<_> =
            cx.roms.iter().filter(|rom| matches!(rom.contents, Contents::Blocks(_))).collect();
        let index = games.iter().position(|rom| rom.name == self.rom.name).unwrap_or_default();
        if let Some(next) = games.get(ui::wrap_index(index, by, games.len())).copied().cloned() {
            *self = Self::new(&next, cx);
        }
    }

    fn score<'a>(&self, cx: &'a Context) -> Option<&'a Score> {
        cx.scores.table(&self.rom.name).scores().get(self.place(cx))
    }

    fn ask_to_delete(&self, cx: &mut Context) {
        let Some(Score { name, points, .. }) = self.score(cx) else { return };
        let text = format!("Delete the {points} points of {name}, and the game's replay?");
        Question::new("Delete score", text, &[("Delete", Some(Verb::Accept)), ("Keep it", None)])
            .ask(cx);
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some(&Score { serial, .. }) = self.score(cx) else { return };
        self.selected = Some(self.place(cx));
        cx.scores.amend(&self.rom.name, &mut cx.services, move |table| table.delete(serial));
    }

    fn watch(&mut self, cx: &mut Context) {
        self.opening = self
            .score(cx)
            .map(|score| proof(&self.rom.name, score.serial))
            .map(|place| cx.services.read(place));
    }
}

impl Program for ScoreWindow {
    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        Some(Pane {
            title: format!("{}: high scores", self.rom.title),
            info: "Enter watches a game.   Del deletes it.   ← → other tables".into(),
            width: WIDTH,
            height: Table::PLACES as i32 * ROW_HEIGHT,
            ground: ui::PAPER,
            focus: Some(row(self.place(cx))),
        })
    }

    fn is_magic_stones(&self) -> bool {
        matches!(self.rom.contents, Contents::Blocks(game) if game.look == Look::MagicStones)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Verb(Verb::Confirm) => self.watch(cx),
            Signal::Verb(Verb::Next) => self.turn(1, cx),
            Signal::Verb(Verb::Previous) => self.turn(-1, cx),
            Signal::Verb(Verb::DeleteScore) => self.ask_to_delete(cx),
            Signal::Verb(Verb::Accept) => self.delete(cx),
            Signal::Verb(Verb::Close) => cx.close(),
            Signal::Input(Input::Key(keystroke)) => match keystroke.meaning() {
                Key::ArrowUp => self.select(-1, cx),
                Key::ArrowDown => self.select(1, cx),
                Key::PageUp => self.select(-PAGE, cx),
                Key::PageDown => self.select(PAGE, cx),
                Key::Home => self.select(isize::MIN, cx),
                Key::End => self.select(isize::MAX, cx),
                Key::Escape if !keystroke.repeat => cx.close(),
                _ => {}
            },
            Signal::Input(Input::Press { at, button: Button::Left, double }) => {
                self.selected = Some(((at.y / ROW_HEIGHT).max(0) as usize).min(Table::PLACES - 1));
                if double {
                    self.watch(cx);
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let read = |file: io::Result<Vec<u8>>| Ok::<_, UserError>(Replay::parse(&file?)?);
        match self.opening.as_ref().and_then(Pending::take).map(read) {
            Some(Ok(replay)) => cx.orders.push(Order::Watch(Box::new(replay))),
            Some(Err(error)) => Question::alert("Cannot open it", error.to_string()).ask(cx),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let table = cx.scores.table(&self.rom.name);
        let in_view: Vec<_> =
            (0..Table::PLACES).filter(|&place| canvas.shows(row(place))).collect();
        for place in in_view {
            let (area, score) = (row(place), table.scores().get(place));
            let ink = ui::highlight(canvas, area, place == self.place(cx));
            draw_row(
                canvas,
                Rect { width: 136, ..area },
                table,
                place,
                if score.is_some() { ink } else { ui::FADED },
            );
            if let Some(Score { lines, date, chosen_seed, bot_partner, .. }) = score {
                let unit = if let Contents::Blocks(game) = self.rom.contents {
                    blocks::unit(game.rules)
                } else {
                    ""
                };
                let mark = match (chosen_seed, bot_partner) {
                    (true, true) => "both",
                    (true, false) => "seed",
                    (false, true) => "bot",
                    (false, false) => "",
                };
                Font::Small.draw_before(
                    canvas,
                    Point::new(186, area.y),
                    &format!("{lines} {}", unit.to_lowercase()),
                    ink,
                );
                Font::Small.draw(canvas, Point::new(191, area.y), &format!("{date} {mark}"), ink);
            }
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let items = [
            Item::new("Watch the game", Verb::Confirm).key(Shortcut::Key(Key::Enter)),
            Item::new("Next table", Verb::Next).key(Shortcut::Key(Key::ArrowRight)),
            Item::new("Previous table", Verb::Previous).key(Shortcut::Key(Key::ArrowLeft)),
            Item::new("Delete the score…", Verb::DeleteScore)
                .key(Shortcut::Key(Key::Delete))
                .enabled(self.score(cx).is_some()),
            Item::new("Help", Verb::ShowHelp).key(Shortcut::Key(Key::F1)),
            Item::new("Close", Verb::Close).key(Shortcut::UNDO),
        ];
        vec![Menu::new("Scores", items)]
    }
}
