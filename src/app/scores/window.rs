//! The desk's window on a table of high scores, in which a score is watched or deleted.

use super::{ROW_HEIGHT, draw_row};
use crate::app::{Context, Layer, Program, Question, Rom, Status, Transition, UiAction};
use crate::machine::{Action, Canvas, Font, Input, Key, Pending, Point, Rect};
use crate::profile::{Score, ScoreTable, Scores};
use crate::replay::{self, Replay};
use crate::session::UserError;
use crate::ui::{self, ChoiceList, Item, Menu, Pane, Shortcut};

const WIDTH: i32 = 250;

#[derive(Clone, Copy)]
pub enum ScoreAction {
    Watch,
    /// Shows the table that is this many ROMs further on.
    TurnBy(isize),
    AskToDelete,
    Delete {
        serial: u32,
    },
    Help,
    Close,
}

impl UiAction for ScoreAction {
    fn is_for_guests(&self) -> bool {
        matches!(self, Self::TurnBy(_) | Self::Close)
    }
}

pub struct ScoreWindow {
    rom: Rom,
    /// The place that the player has picked, and the serial of the score that was in it. The
    /// selection follows that score if the table changes. Until then, the latest is selected.
    selected: Option<(usize, Option<u32>)>,
    loading: Option<Pending<Vec<u8>>>,
}

fn row(place: usize) -> Rect {
    Rect::new(0, place as i32 * ROW_HEIGHT, WIDTH, ROW_HEIGHT)
}

impl ScoreWindow {
    pub fn new(rom: &Rom, cx: &mut Context) -> Self {
        cx.profile_mut().scores.refresh(&rom.name);
        Self { rom: rom.clone(), selected: None, loading: None }
    }

    fn place(&self, cx: &Context) -> usize {
        let table = cx.profile().scores.table(&self.rom.name);
        let Some((place, serial)) = self.selected else {
            return table.latest().unwrap_or_default();
        };
        serial.and_then(|serial| table.place_of(serial)).unwrap_or(place)
    }

    fn select(&mut self, place: usize, cx: &Context) {
        let score = cx.profile().scores.table(&self.rom.name).scores().get(place);
        self.selected = Some((place, score.map(|score| score.serial)));
    }

    fn score<'a>(&self, cx: &'a Context) -> Option<&'a Score> {
        cx.profile().scores.table(&self.rom.name).scores().get(self.place(cx))
    }
}

impl Program for ScoreWindow {
    type Action = ScoreAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        Some(Pane {
            title: format!("{}: high scores", self.rom.title),
            info: "Enter watches a game.   Del deletes it.   ← → other tables".into(),
            width: WIDTH,
            height: ScoreTable::PLACES as i32 * ROW_HEIGHT,
            background: ui::PAPER,
            focus: Some(row(self.place(cx))),
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let mut list = ChoiceList::table(10);
        list.selected = self.place(cx);
        if input.pressed_action() == Some(Action::Cancel) {
            cx.close();
        } else if list.input(input, ScoreTable::PLACES, row).is_some() {
            self.select(list.selected, cx);
            if let Input::Press { double: true, .. } = input {
                self.perform(ScoreAction::Watch, cx);
            }
        }
    }

    fn perform(&mut self, action: ScoreAction, cx: &mut Context) {
        match action {
            ScoreAction::Watch => {
                let Some(score) = self.score(cx) else { return };
                let file = Scores::replay_location(&self.rom.name, score.serial);
                self.loading = Some(cx.profile().storage.read(file, replay::SIZE_LIMIT));
            }
            ScoreAction::TurnBy(step) => {
                let mut roms = cx.roms().to_vec();
                roms.retain(|rom| rom.info().score_unit.is_some());
                let index = roms.iter().position(|rom| rom.name == self.rom.name).unwrap_or(0);
                if let Some(next) = roms.get(ui::wrap_index(index, step, roms.len())) {
                    *self = Self::new(next, cx);
                }
            }
            ScoreAction::AskToDelete => {
                let Some(Score { name, points, serial, .. }) = self.score(cx) else { return };
                let text = format!("Delete the {points} points of {name}, and the game's replay?");
                let delete = Some(ScoreAction::Delete { serial: *serial });
                let answers = [("Delete", delete), ("Keep it", None)];
                Question::new("Delete score", text, answers).ask(cx);
            }
            ScoreAction::Delete { serial } => {
                self.select(self.place(cx), cx);
                cx.profile_mut().scores.delete(&self.rom.name, serial);
            }
            ScoreAction::Help => cx.go(Transition::ShowDesktopHelp),
            ScoreAction::Close => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(file) = self.loading.as_ref().and_then(Pending::take) else { return };
        match file.map_err(UserError::from).and_then(|file| Ok(Replay::parse(&file)?)) {
            Ok(replay) => cx.go(Transition::Watch(Box::new(replay))),
            Err(error) => Question::alert("Cannot open it", error.to_string()).ask(cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let table = cx.profile().scores.table(&self.rom.name);
        let unit = self.rom.info().score_unit.unwrap_or_default().to_lowercase();
        for place in Vec::from_iter((0..ScoreTable::PLACES).filter(|&n| canvas.shows(row(n)))) {
            let area = Rect { width: 136, ..row(place) };
            let ink = ui::highlight(canvas, row(place), place == self.place(cx));
            let Some(score) = table.scores().get(place) else {
                draw_row(canvas, area, table, place, ui::FADED);
                continue;
            };
            draw_row(canvas, area, table, place, ink);
            let mark = match (score.chosen_seed, score.bot_partner) {
                (true, true) => "both",
                (true, false) => "seed",
                (false, true) => "bot",
                (false, false) => "",
            };
            let at = Point::new(186, area.y);
            Font::Small.draw_before(canvas, at, &format!("{} {unit}", score.lines), ink);
            Font::Small.draw(canvas, at.offset(5, 0), &format!("{} {mark}", score.date), ink);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<ScoreAction>> {
        let delete = Item::new("Delete the score…", ScoreAction::AskToDelete);
        let items = [
            Item::new("Watch the game", ScoreAction::Watch).on(Action::Confirm),
            Item::new("Next table", ScoreAction::TurnBy(1)).on(Action::Right),
            Item::new("Previous table", ScoreAction::TurnBy(-1)).on(Action::Left),
            delete.key(Shortcut::Key(Key::Delete)).enabled(self.score(cx).is_some()),
            Item::new("Help", ScoreAction::Help).on(Action::Help),
            Item::new("Close", ScoreAction::Close).on(Action::TakeBack),
        ];
        vec![Menu::new("Scores", items)]
    }

    fn status(&self) -> Status<'_> {
        Status { group: self.rom.info().group, ..Status::default() }
    }
}
