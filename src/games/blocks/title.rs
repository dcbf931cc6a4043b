//! Tetrix's title screen, and the dialog on it in which each game is set up.

use super::play::LastTetrixStart;
use super::view::{TETRIX_SCHEME, logo};
use super::{BlocksOptions, BlocksRom, BlocksSettings, PlayScreen, Players, help};
use crate::app::scores::{self, ROW_HEIGHT};
use crate::app::{Context, Layer, Program, Question, Rom, Status, Transition, UiAction};
use crate::machine::sound::Tune;
use crate::machine::{Action, Canvas, Font, Input, Rect, Role};
use crate::rules::blocks::{Difficulty, StartLevel};
use crate::ui::{
    self, ChoiceStyle, Dialog, DialogResult, Item, Menu, MenuBar, Pane, Row, Shortcut, TitleScreen,
    TitleStyle,
};

/// "Same Game" uses this seed if there has been no game yet.
const FIRST_SEED: u64 = 1988;
/// The dialog and the score table stand side by side in this.
const PANELS: Rect = Rect::new(0, 0, 296, 112);
const DIALOG_WIDTH: i32 = 168;
const SCORES_SHOWN: usize = 10;
const HINT: &str = "↑ ↓ pick a box. ← → change it, or press Backspace and type a number.
Enter starts the game.";

const OPENING: TitleStyle = TitleStyle {
    draw_picture: |canvas, age| logo::draw(canvas, 56, age),
    first_choice: |_| Rect::new(80, 130, 160, 12),
    choices: ChoiceStyle::Boxed { bar: Role::Stone6, edge: Role::Stone5, is_centred: true },
    credit: "After David Corbin's game of 1988",
};

/// The logo moves up to make room for the dialog.
const SET_UP: TitleStyle =
    TitleStyle { draw_picture: |canvas, age| logo::draw(canvas, 22, age), ..OPENING };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleAction {
    NewGame,
    SameGame,
    Demo,
    Scores,
    Load,
    Help,
}

impl UiAction for TitleAction {
    fn is_for_guests(&self) -> bool {
        *self != Self::Load
    }
}

pub struct TetrixTitle {
    rom: Rom,
    game: BlocksRom,
    is_windowed: bool,
    shows_dialog: bool,
    tune: Option<Tune>,
    screen: TitleScreen,
    dialog: Dialog<TitleAction>,
}

fn panels(is_windowed: bool) -> Rect {
    if is_windowed { PANELS } else { PANELS.offset(12, 72) }
}

impl TetrixTitle {
    pub fn new(rom: &Rom, game: BlocksRom, cx: &mut Context) -> Self {
        let options: BlocksOptions = cx.state().get();
        let LastTetrixStart(last) = cx.state().get();
        let level = last.map_or(options.level, |last| last.level);
        let difficulty = last.map_or(options.difficulty, |last| last.difficulty);
        let number = |label, value: u8, max| Row::Number { label, text: value.to_string(), max };
        let rows = [
            number("Level", level.as_u8(), StartLevel::MAX.as_u8()),
            number("Difficulty", difficulty.as_u8(), Difficulty::MAX.as_u8()),
            Row::Text(HINT.into()),
        ];
        let buttons = [
            ("New Game", TitleAction::NewGame),
            ("Same Game", TitleAction::SameGame),
            ("Demo", TitleAction::Demo),
            ("Scores", TitleAction::Scores),
        ];
        let area = Rect { width: DIALOG_WIDTH, ..panels(options.workbench) }.inset(2);
        cx.profile_mut().scores.refresh(&rom.name);
        let title = Self {
            rom: rom.clone(),
            game,
            is_windowed: options.workbench,
            shows_dialog: false,
            tune: BlocksSettings::in_effect(cx).tetrix_sound.then_some(Tune::Tetrix),
            screen: TitleScreen::new(&OPENING),
            dialog: Dialog::new("Next game", DIALOG_WIDTH, rows, buttons).placed(area),
        };
        if options.workbench || options.no_title { title.with_dialog() } else { title }
    }

    pub fn with_dialog(mut self) -> Self {
        self.show_dialog();
        self
    }

    fn show_dialog(&mut self) {
        self.shows_dialog = true;
        self.screen.style = &SET_UP;
        self.screen.age = self.screen.age.max(logo::BUILT_AFTER);
    }

    /// Reads the numbers in the dialog, or says which of them is out of range.
    fn chosen_options(&self, cx: &Context) -> Result<BlocksOptions, String> {
        let [level, difficulty] = [0, 1].map(|row| self.dialog.rows[row].text());
        Ok(BlocksOptions {
            level: level.parse().map_err(|error| format!("Level: {error}."))?,
            difficulty: difficulty.parse().map_err(|error| format!("Difficulty: {error}."))?,
            ..cx.state().get()
        })
    }

    /// Draws the best scores or, if the latest is not among them, those that lead up to it.
    fn draw_scores(&self, canvas: &mut Canvas, cx: &Context) {
        let left = DIALOG_WIDTH + 4;
        let area = Rect { width: PANELS.width - left, ..panels(self.is_windowed).offset(left, 0) };
        let area = area.inset(2);
        canvas.fill(area.inset(-1), Role::Background);
        canvas.outline(area, Role::Stone5);
        Font::System.draw_centred(canvas, Rect { height: 14, ..area }, "High scores", Role::Stone3);
        let table = cx.profile().scores.table(&self.rom.name);
        let first = table.latest().map_or(0, |latest| (latest + 1).saturating_sub(SCORES_SHOWN));
        let row = ui::rows_from(Rect::new(area.x + 2, area.y + 14, area.width - 6, ROW_HEIGHT));
        for place in first..first + SCORES_SHOWN {
            let ink = if place < table.scores().len() { Role::Paper } else { Role::Frame };
            scores::draw_row(canvas, row(place - first), table, place, ink);
        }
    }
}

impl Program for TetrixTitle {
    type Action = TitleAction;

    fn layer(&self) -> Layer {
        if self.is_windowed { Layer::Window } else { Layer::Screen(&TETRIX_SCHEME) }
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        let Rect { width, height, .. } = PANELS;
        let title = self.rom.title.clone();
        let info = "After David Corbin's game of 1988".into();
        Some(Pane { title, info, width, height, background: Role::Background, focus: None })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.pressed_action() == Some(Action::Cancel) {
            cx.close();
        } else if self.shows_dialog {
            match cx.answer(&mut self.dialog, input) {
                Some(DialogResult::Chosen(action)) => self.perform(action, cx),
                Some(DialogResult::Dismissed) => cx.close(),
                None => {}
            }
        } else if let Input::Action(_) | Input::Key(_) | Input::Press { .. } = input {
            self.show_dialog();
        }
    }

    fn perform(&mut self, action: TitleAction, cx: &mut Context) {
        let LastTetrixStart(last) = cx.state().get();
        let last_seed = last.map_or(FIRST_SEED, |last| last.seed);
        let (options, players, seed) = match (action, self.chosen_options(cx)) {
            (TitleAction::Load, _) => return cx.go(Transition::BrowseSaves),
            (TitleAction::Help, _) => return help::open(&self.rom.title, self.game, cx),
            (_, Err(why)) => return Question::alert("Out of range", why).ask(cx),
            (TitleAction::Scores, Ok(_)) => return scores::show(&self.rom, cx),
            (TitleAction::NewGame, Ok(options)) => (options, Players::People, None),
            (TitleAction::SameGame, Ok(options)) => (options, Players::People, Some(last_seed)),
            (TitleAction::Demo, Ok(options)) => (options, Players::Demo, None),
        };
        let options = BlocksOptions { players, ..options };
        let play = PlayScreen::start(&self.rom, self.game, options, seed, cx);
        cx.close();
        cx.start(play);
    }

    fn tick(&mut self, _: &mut Context) {
        self.screen.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if !self.is_windowed {
            let prompt = (!self.shows_dialog).then_some("Press a key, or click");
            self.screen.draw(canvas, prompt.as_slice(), "F1 help   Esc leaves");
            MenuBar::draw_with_caption(canvas, "Prism ST");
        }
        if self.shows_dialog {
            self.dialog.draw(canvas);
            self.draw_scores(canvas, cx);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu<TitleAction>> {
        let load = Item::new("Load…", TitleAction::Load).key(Shortcut::Control('l'));
        let help = Item::new("How to play", TitleAction::Help).on(Action::Help);
        vec![Menu::new("Game", [load, help])]
    }

    fn status(&self) -> Status<'_> {
        Status { rom: Some(&self.rom.name), tune: self.tune, ..Status::default() }
    }
}
