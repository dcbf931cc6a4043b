//! Tetrix's title, and the boxes in which each game is set up.

use super::view::{self, logo};
use super::{Cast, Deal, Play};
use crate::games::scores::{self, ROW_HEIGHT};
use crate::games::{Context, Layer, Program, Question, Signal, Switch, Verb};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Input, Key, Point, Rect, Role, Screen};
use crate::rom::{Blocks, Rom};
use crate::rules::blocks::{Difficulty, StartLevel};
use crate::session::UserError;
use crate::ui::{BAR, Dialog, DialogResult, Item, Menu, MenuBar, Pane, Row, Shortcut};

/// "Same Game" before any other is always this one.
const FIRST_SEED: u64 = 1988;
const LEVEL: usize = 0;
const DIFFICULTY: usize = 1;
/// The dialog and the table side by side.
const BOXES: Rect = Rect::new(0, 0, 296, 112);
const DIALOG_WIDTH: i32 = 168;
const SCORES_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    NewGame,
    SameGame,
    Demo,
    Scores,
}

pub struct Front {
    rom: Rom,
    game: Blocks,
    windowed: bool,
    /// Whether the boxes are still to come.
    on_title: bool,
    silent: bool,
    age: u32,
    dialog: Dialog<Choice>,
}

fn boxes(windowed: bool) -> Rect {
    if windowed { BOXES } else { BOXES.offset(12, 72) }
}

impl Front {
    pub fn new(rom: &Rom, game: Blocks, cx: &mut Context) -> Self {
        let wishes = cx.wishes.blocks;
        let front = Self::for_another_game(rom, game, cx);
        if wishes.workbench || wishes.no_title {
            front
        } else {
            Self { on_title: true, age: 0, ..front }
        }
    }

    pub fn for_another_game(rom: &Rom, game: Blocks, cx: &mut Context) -> Self {
        let wishes = cx.wishes.blocks;
        let (level, difficulty) = cx
            .last_tetrix
            .map_or((wishes.level, wishes.difficulty), |last| (last.level, last.difficulty));
        let rows = [
            Row::Number { label: "Level", text: level.to_string(), most: StartLevel::MAX.get() },
            Row::Number {
                label: "Difficulty",
                text: difficulty.to_string(),
                most: Difficulty::MAX.get(),
            },
            Row::Text("↑ ↓ pick a box. ← → change it, or press Backspace and type a number.\nEnter starts the game.".into()),
        ];
        let buttons = [
            ("New Game", Choice::NewGame),
            ("Same Game", Choice::SameGame),
            ("Demo", Choice::Demo),
            ("Scores", Choice::Scores),
        ];
        let place = Rect { width: DIALOG_WIDTH, ..boxes(wishes.workbench) }.inset(2);
        let dialog = Dialog::new("Next game", DIALOG_WIDTH, rows, buttons).placed(place);
        cx.scores.refresh(&rom.name, &mut cx.services);
        let (windowed, silent) = (wishes.workbench, !cx.is_on(Switch::Sound));
        Self {
            rom: rom.clone(),
            game,
            windowed,
            on_title: false,
            silent,
            age: logo::BUILT_AFTER,
            dialog,
        }
    }

    fn choose(&self, choice: Choice, cx: &mut Context) -> Result<(), UserError> {
        let read = |row: usize| self.dialog.rows[row].text();
        let level = read(LEVEL).parse().map_err(|error| format!("Level: {error}."))?;
        let difficulty =
            read(DIFFICULTY).parse().map_err(|error| format!("Difficulty: {error}."))?;
        let (cast, seed) = match choice {
            Choice::NewGame => (Cast::People, None),
            Choice::SameGame => {
                (Cast::People, Some(cx.last_tetrix.map_or(FIRST_SEED, |last| last.seed)))
            }
            Choice::Demo => (Cast::Demo, None),
            Choice::Scores => {
                scores::show(&self.rom, cx);
                return Ok(());
            }
        };
        let play = Play::new(&self.rom, self.game, Deal { cast, seed, level, difficulty }, cx);
        cx.close();
        cx.start(play);
        Ok(())
    }

    /// The ten places around the latest score.
    fn draw_scores(&self, canvas: &mut Canvas, cx: &Context) {
        let all = boxes(self.windowed);
        let area = Rect { x: all.x + DIALOG_WIDTH + 4, width: all.width - DIALOG_WIDTH - 4, ..all }
            .inset(2);
        canvas.fill(area.inset(-1), Role::Background);
        canvas.outline(area, Role::Stone5);
        Font::System.draw_centred(canvas, Rect { height: 14, ..area }, "High scores", Role::Stone3);
        let table = cx.scores.table(&self.rom.name);
        let first = table.latest().map_or(0, |latest| (latest + 1).saturating_sub(SCORES_SHOWN));
        for (line, place) in (0..).zip(first..first + SCORES_SHOWN) {
            let row =
                Rect::new(area.x + 2, area.y + 14 + line * ROW_HEIGHT, area.width - 6, ROW_HEIGHT);
            scores::draw_row(
                canvas,
                row,
                table,
                place,
                if place < table.scores().len() { Role::Paper } else { Role::Frame },
            );
        }
    }
}

impl Program for Front {
    fn layer(&self) -> Layer {
        if self.windowed { Layer::Window } else { Layer::Screen(&view::TETRIX_SCHEME) }
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        let (title, info) = (self.rom.title.clone(), "After David Corbin's game of 1988".into());
        Some(Pane {
            title,
            info,
            width: BOXES.width,
            height: BOXES.height,
            ground: Role::Background,
            focus: None,
        })
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Verb(Verb::Help) => {
                cx.open(Question::alert(&self.rom.title, super::play::help(self.game)).wide())
            }
            Signal::Input(Input::Key(keystroke))
                if keystroke.meaning() == Key::Escape && !keystroke.repeat =>
            {
                cx.close()
            }
            Signal::Input(Input::Key(_) | Input::Press { .. }) if self.on_title => {
                (self.on_title, self.age) = (false, self.age.max(logo::BUILT_AFTER));
            }
            _ if self.on_title => {}
            _ => match signal.answer(&mut self.dialog, cx) {
                Some(DialogResult::Chosen(choice)) => {
                    self.choose(choice, cx).unwrap_or_else(|why| {
                        Question::alert("Out of range", why.to_string()).ask(cx)
                    });
                }
                Some(DialogResult::Dismissed) => cx.close(),
                None => {}
            },
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.saturating_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if !self.windowed {
            logo::draw_wall(canvas);
            let y = if self.on_title { 56 } else { 22 };
            logo::draw(canvas, Point::new((Screen::AREA.width - logo::WIDTH) / 2, y), self.age);
            MenuBar::draw_blank(canvas);
            let footer = Rect { y: 189, ..BAR };
            canvas.fill(footer, Role::Background);
            Font::Small.draw_centred(
                canvas,
                footer,
                "After David Corbin's game of 1988.    F1 help    Esc leaves",
                Role::Stone5,
            );
        }
        if self.on_title {
            let prompt = Screen::AREA.centred(150, 17).offset(0, 36);
            canvas.fill(prompt, Role::Background);
            canvas.outline(prompt, Role::Stone5);
            Font::System.draw_centred(canvas, prompt, "Press a key, or click", Role::Stone3);
        } else {
            self.dialog.draw(canvas);
            self.draw_scores(canvas, cx);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu<Verb>> {
        let items = [
            Item::new("Load…", Verb::Load).key(Shortcut::Control('l')),
            Item::new("How to play", Verb::Help).key(Shortcut::Key(Key::F1)),
        ];
        vec![Menu::new("Game", items)]
    }

    fn tune(&self) -> Option<Tune> {
        (!self.silent).then_some(Tune::Tetrix)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.rom.name)
    }
}
