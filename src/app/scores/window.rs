//! The desk's window on a table of high scores, in which a score is watched or deleted.

use super::art::{self, GOLD, STEEL};
use super::{Standings, figure_label, figure_text};
use crate::app::{Context, Layer, Program, Question, Rom, Status, Transition, UiAction};
use crate::machine::{Action, Canvas, Font, Input, Key, Pending, Point, Rect, Role, Shade};
use crate::profile::{Score, ScoreTable};
use crate::replay::Replay;
use crate::session::UserError;
use crate::ui::{self, ChoiceList, Item, Menu, Pane, Shortcut};

const WIDTH: i32 = 276;
const BANNER: Rect = Rect::new(0, 0, WIDTH, 24);
const HEADER: Rect = Rect::new(0, BANNER.height, WIDTH, 10);
const PITCH: i32 = 11;
/// Where the figure, the level, the lines and the date end.
const COLUMN_ENDS: [i32; 4] = [148, 175, 201, 250];

#[derive(Clone, Copy)]
pub enum ScoreAction {
    Watch,
    /// Offers to watch or delete a score, for a stick that has no key for deleting.
    Offer,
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
    Rect::new(0, HEADER.bottom() + place as i32 * PITCH, WIDTH, PITCH)
}

fn describe(score: &Score) -> String {
    let unit = if score.ticks.is_some() { "" } else { " points" };
    format!("the {}{unit} of {}", figure_text(score), score.name)
}

/// `inks` are for the name, the figure and the rest.
fn draw_score(canvas: &mut Canvas, row: Rect, score: &Score, font: Font, inks: [Shade; 3]) {
    let [name_ink, figure_ink, detail_ink] = inks;
    let at = |x| Point::new(x, row.y + 2);
    let figure = figure_text(score);
    let name = font.shorten(&score.name, COLUMN_ENDS[0] - 23 - font.width(&figure));
    font.draw(canvas, at(19), &name, name_ink);
    font.draw_before(canvas, at(COLUMN_ENDS[0]), &figure, figure_ink);
    let details = [score.level.to_string(), score.lines.to_string(), score.date.to_string()];
    for (&end, detail) in COLUMN_ENDS[1..].iter().zip(details) {
        Font::Small.draw_before(canvas, at(end), &detail, detail_ink);
    }
    let mark = match (score.chosen_seed, score.bot_partner) {
        (true, true) => "both",
        (true, false) => "seed",
        (false, true) => "bot",
        (false, false) => "",
    };
    Font::Small.draw(canvas, at(COLUMN_ENDS[3] + 5), mark, detail_ink);
}

impl ScoreWindow {
    pub fn new(rom: &Rom, cx: &mut Context) -> Self {
        cx.profile_mut().scores.refresh(&rom.name);
        Self { rom: rom.clone(), selected: None, loading: None }
    }

    fn standings<'a>(&self, cx: &'a Context) -> Standings<'a> {
        Standings::stored(&self.rom, cx)
    }

    fn place(&self, cx: &Context) -> usize {
        let table = self.standings(cx);
        let Some((place, serial)) = self.selected else {
            return table.latest.unwrap_or_default();
        };
        serial.and_then(|serial| table.place_of(serial)).unwrap_or(place)
    }

    fn select(&mut self, place: usize, cx: &Context) {
        let score = self.standings(cx).scores.get(place).copied();
        self.selected = Some((place, score.map(|score| score.serial)));
    }

    fn score<'a>(&self, cx: &'a Context) -> Option<&'a Score> {
        self.standings(cx).scores.get(self.place(cx)).copied()
    }

    fn places(&self, cx: &Context) -> usize {
        self.standings(cx).scores.len().max(ScoreTable::PLACES)
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        art::draw_stage(&mut canvas.clipped(BANNER), WIDTH, &self.rom.title);
        canvas.fill(HEADER, STEEL.shade(2));
        canvas.bevel(HEADER, STEEL.shade(4), STEEL.shade(1));
        let at = HEADER.corner().offset(0, 1);
        Font::Small.draw(canvas, at.offset(19, 0), "Name", Shade::WHITE);
        let unit = self.rom.info().score_unit.unwrap_or_default();
        let labels = [figure_label(&self.rom), "Level", unit, "Date"];
        for (end, label) in COLUMN_ENDS.into_iter().zip(labels) {
            Font::Small.draw_before(canvas, at.offset(end, 0), label, Shade::WHITE);
        }
    }
}

impl Program for ScoreWindow {
    type Action = ScoreAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        let line = cx.prompts().line();
        let line = match cx.prompts().has_two_buttons() {
            _ if !self.rom.info().has_score_replays => line.action(Action::Confirm, "Delete"),
            true => line.action(Action::Confirm, "Watch or delete").action(Action::Cancel, "Close"),
            false => {
                line.action(Action::Confirm, "Watch").key(Shortcut::Key(Key::Delete), "Remove")
            }
        };
        Some(Pane {
            title: format!("{}: high scores", self.rom.title),
            info: line.actions(&[Action::Left, Action::Right], "Other tables").to_string(),
            width: WIDTH,
            height: row(self.places(cx)).y,
            background: Role::Background,
            focus: Some(match self.place(cx) {
                0 => Rect { height: row(1).y, ..BANNER },
                place => row(place),
            }),
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let mut list = ChoiceList::table(10);
        list.selected = self.place(cx);
        if input.pressed_action() == Some(Action::Cancel) {
            cx.close();
        } else if list.input(input, self.places(cx), row).is_some() {
            self.select(list.selected, cx);
            if matches!(input, Input::Press { double: true, .. })
                && self.rom.info().has_score_replays
            {
                self.perform(ScoreAction::Watch, cx);
            }
        }
    }

    fn perform(&mut self, action: ScoreAction, cx: &mut Context) {
        match action {
            ScoreAction::Watch => {
                let Some(score) = self.score(cx) else { return };
                self.loading = Some(cx.profile().scores.read_replay(&self.rom.name, score.serial));
            }
            ScoreAction::Offer => {
                let Some(score) = self.score(cx) else { return };
                let answers = [
                    ("Watch", Some(ScoreAction::Watch)),
                    ("Delete", Some(ScoreAction::AskToDelete)),
                    ("Cancel", None),
                ];
                Question::new("High score", format!("This is {}.", describe(score)), answers)
                    .ask(cx);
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
                let Some(score) = self.score(cx) else { return };
                let text = match self.rom.info().has_score_replays {
                    true => format!("Delete {}, and the game's replay?", describe(score)),
                    false => format!("Delete {}?", describe(score)),
                };
                let delete = Some(ScoreAction::Delete { serial: score.serial });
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
            Ok(replay) => cx.go(Transition::Watch(Box::new(replay), None)),
            Err(error) => Question::alert("Cannot open it", error.to_string()).ask(cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_header(canvas);
        let (standings, selected) = (self.standings(cx), self.place(cx));
        for place in 0..self.places(cx) {
            let row = row(place);
            if !canvas.shows(row) {
                continue;
            }
            let mut inks = [Shade::WHITE, GOLD.shade(5), STEEL.shade(4)];
            if place == selected {
                canvas.fill(row, GOLD.shade(5));
                canvas.bevel(row, Shade::WHITE, GOLD.shade(3));
                inks = [Shade::BLACK; 3];
            } else if place % 2 == 1 {
                canvas.fill(row, STEEL.shade(1));
            }
            let score = standings.scores.get(place);
            art::draw_place(canvas, row, place, score.is_some(), inks[2]);
            // The manual has the latest score in bold.
            let font = if standings.latest == Some(place) { Font::System } else { Font::Small };
            match score {
                Some(score) => draw_score(canvas, row, score, font, inks),
                None => art::draw_dots(canvas, Rect { x: 19, width: WIDTH - 24, ..row }),
            }
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<ScoreAction>> {
        let delete = Item::new("Delete the score…", ScoreAction::AskToDelete);
        let watch = match cx.prompts().has_two_buttons() {
            _ if !self.rom.info().has_score_replays => {
                Item::new("Delete…", ScoreAction::AskToDelete)
            }
            true => Item::new("Watch or delete…", ScoreAction::Offer),
            false => Item::new("Watch the game", ScoreAction::Watch),
        };
        let items = [
            watch.on(Action::Confirm),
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
