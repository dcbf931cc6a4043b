//! Pocket Chess's title screen, which is its main menu, and the pages that lead from there to a
//! game: setting a position up, and choosing who plays each side.

mod display;

use super::editor::{EditorResult, PositionEditor};
use super::import::Import;
use super::line_menu::LineMenu;
use super::view::{ChessView, Look};
use super::{Handled, ORIGINAL};
use crate::app::{Context, Layer, Program, Status, Transition, UiAction};
use crate::games::board::new_game::{self, OwnRom};
use crate::games::board::{
    BoardAction, BoardGame, BoardRom, BoardSettings, BoardView, StatusLine, TitleAction, actions,
    paste, side_name,
};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Input};
use crate::players::Level;
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::rules::chess::{BLACK, Options, Position, WHITE};
use crate::session::UserError;
use crate::ui::{Item, Menu, TitleScreen};
pub use display::draw_picture;
use display::{STYLE, toolbar};

#[derive(Clone, Copy)]
pub enum OwnAction {
    Import(Import),
    ChangeLook,
}

impl UiAction for OwnAction {
    fn is_for_guests(&self) -> bool {
        false
    }
}

fn import_items() -> [Item<TitleAction<OwnAction>>; 2] {
    Import::items(|import| TitleAction::Own(OwnAction::Import(import)))
}

#[derive(Clone, Copy)]
enum Choice {
    /// The index is among the unfinished games.
    Continue(usize),
    Original,
    Edit,
    Problem(usize),
    /// Goes to the title screen of the ROM of this name.
    Variant(&'static str),
    Help,
    Leave,
    Player(PlayerKind),
    Back,
}

enum TitlePage {
    MainMenu,
    Editing(Box<PositionEditor>),
    ChoosingPlayer(Position, Seat),
}

pub struct ChessTitle {
    rom_name: String,
    rom: BoardRom<Position>,
    page: TitlePage,
    look: Look,
    /// Its selection also serves the menus that ask who plays.
    screen: TitleScreen,
    status_line: StatusLine,
}

impl ChessTitle {
    pub fn new(rom_name: &str, cx: &mut Context) -> Self {
        new_game::adopt_launch_options::<Position>(cx);
        let standard = || BoardRom::new(Position::start(Options::default()));
        Self {
            rom_name: rom_name.into(),
            rom: OwnRom::named(rom_name, cx).map_or_else(standard, |rom| rom.contents),
            page: TitlePage::MainMenu,
            look: Look::preferred(rom_name, cx),
            screen: TitleScreen::new(&STYLE),
            status_line: StatusLine::new::<Position>(),
        }
    }

    /// Opens the title screen past its main menu, where it asks who plays each side of a position.
    pub fn start_from(rom_name: &str, position: Position, cx: &mut Context) {
        let title =
            Self { page: TitlePage::ChoosingPlayer(position, WHITE), ..Self::new(rom_name, cx) };
        cx.start(title);
    }

    fn shown_position(&self) -> Option<Position> {
        match &self.page {
            TitlePage::MainMenu => None,
            TitlePage::Editing(editor) => editor.position().ok(),
            TitlePage::ChoosingPlayer(position, _) => Some(position.clone()),
        }
    }

    fn menu(&self, cx: &Context) -> LineMenu<Choice> {
        if let TitlePage::ChoosingPlayer(_, seat) = self.page {
            return self.player_menu(seat, cx);
        }
        let unfinished = cx.unfinished_game(Position::RULES);
        let problems = ('2'..='9').zip(self.rom.problems.iter().enumerate());
        let variant = match &*self.rom_name {
            ORIGINAL => ('r', "Rules of today", Choice::Variant(Position::RULES)),
            _ => ('r', "Rules of 1992", Choice::Variant(ORIGINAL)),
        };
        // A guest with no keys is not shown the buttons under the menu.
        let needs_help_line = cx.is_kiosk() && !cx.prompts().has_keys();
        LineMenu::new("Orig Init 2..9 End:", Choice::Leave)
            .with(unfinished.map(|game| ('c', "Continue the game", Choice::Continue(game))))
            .with([('o', "Original position", Choice::Original)])
            .with((!cx.is_kiosk()).then_some(('i', "Initialise a position", Choice::Edit)))
            .with(problems.map(|(key, (index, it))| (key, &it.title, Choice::Problem(index))))
            .with((!cx.is_kiosk()).then_some(variant))
            .with(needs_help_line.then_some(('h', "How to play", Choice::Help)))
            .with([('e', "End", Choice::Leave)])
            .for_device(cx.prompts(), "Choose a game")
    }

    /// "Inorganic" is the computer, at the level at which it last played.
    fn player_menu(&self, seat: Seat, cx: &Context) -> LineMenu<Choice> {
        let players = BoardSettings::<Position>::of(cx).players;
        let last = players[seat].level().or(players[!seat].level()).unwrap_or(Level::ALL[1]);
        let number = if self.rom.weakest_computer { 1 } else { last.number() };
        let inorganic = format!("Inorganic: level {number}");
        let levels = ('1'..).zip(Level::ALL.map(PlayerKind::Computer));
        let levels = levels.filter(|_| !self.rom.weakest_computer);
        LineMenu::new(format!("{} - Org Inorg End:", side_name::<Position>(seat)), Choice::Back)
            .with([('o', "Organic: you", Choice::Player(PlayerKind::Human))])
            .with([('i', inorganic, Choice::Player(PlayerKind::Computer(last)))])
            .with(levels.map(|(key, it)| (key, new_game::describe_player(&it), Choice::Player(it))))
            .with([('e', "End", Choice::Back)])
            .for_device(cx.prompts(), &format!("{} is played by", side_name::<Position>(seat)))
    }

    fn choose_player(&mut self, kind: PlayerKind, cx: &mut Context) {
        let TitlePage::ChoosingPlayer(position, seat) = &mut self.page else { return };
        BoardSettings::<Position>::edit(cx).players[*seat] = kind;
        if *seat == WHITE {
            *seat = BLACK;
        } else if let Some(rom) = OwnRom::named(&self.rom_name, cx) {
            rom.start(Some(position.clone()), cx);
        }
    }

    fn try_handle(&mut self, input: Input, cx: &mut Context) -> Handled {
        let play_from = |position: &Position| TitlePage::ChoosingPlayer(position.clone(), WHITE);
        if let TitlePage::Editing(editor) = &mut self.page {
            match editor.handle(input, self.look, cx)? {
                Some(EditorResult::Done(position)) => self.page = play_from(&position),
                Some(EditorResult::Abandoned) => self.page = TitlePage::MainMenu,
                None => {}
            }
        } else if let Some(choice) = self.menu(cx).answer(input, &mut self.screen.choices, cx)? {
            let BoardRom { start, problems, .. } = &self.rom;
            match choice {
                Choice::Continue(game) => cx.go(Transition::Continue(game)),
                Choice::Original => self.page = play_from(start),
                Choice::Edit => self.page = TitlePage::Editing(PositionEditor::new(start).into()),
                Choice::Problem(index) => self.page = play_from(&problems[index].position),
                Choice::Variant(name) => {
                    let title = Self::new(name, cx);
                    cx.start(title);
                }
                Choice::Help => BoardAction::Help.perform::<Position>(&self.rom_name, cx),
                Choice::Leave => cx.go(Transition::Leave),
                Choice::Player(kind) => self.choose_player(kind, cx),
                Choice::Back => self.page = TitlePage::MainMenu,
            }
        }
        Ok(())
    }
}

impl Program for ChessTitle {
    type Action = TitleAction<OwnAction>;

    fn layer(&self) -> Layer {
        Layer::Screen(ChessView::SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let Some(action) = toolbar(self.look, cx).clicked(input) {
            return cx.perform(action);
        }
        if matches!(input, Input::Action(_) | Input::Key(_) | Input::Press { .. }) {
            self.status_line.clear();
        }
        if let Err(why) = self.try_handle(input, cx) {
            self.status_line.refuse(why, cx);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Self::Action>> {
        let [open_pgn, fen] = import_items();
        let lcd = self.look.item(TitleAction::Own(OwnAction::ChangeLook)).starting_group();
        vec![
            Menu::new("Game", [actions::new_game(), actions::load(), open_pgn, fen, lcd]),
            actions::network_menu(),
            Menu::new("Help", [actions::how_to_play(), actions::error_beep::<Position, _>(cx)]),
        ]
    }

    fn perform(&mut self, action: Self::Action, cx: &mut Context) {
        match action {
            TitleAction::Board(action) => action.perform::<Position>(&self.rom_name, cx),
            TitleAction::Own(OwnAction::ChangeLook) => {
                self.look.choose_other(cx);
                self.look = Look::preferred(&self.rom_name, cx);
            }
            TitleAction::Own(OwnAction::Import(import)) => {
                let shown = match &self.page {
                    TitlePage::MainMenu => None,
                    TitlePage::Editing(editor) => editor.position().ok(),
                    TitlePage::ChoosingPlayer(position, _) => Some(position.clone()),
                };
                import.open_dialog(&self.rom_name, shown.as_ref().unwrap_or(&self.rom.start), cx);
            }
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.screen.tick();
        self.status_line.tick();
        if let TitlePage::Editing(editor) = &mut self.page {
            editor.typing.tick();
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_step(canvas, cx);
        if !cx.is_kiosk() || cx.prompts().has_keys() {
            toolbar(self.look, cx).draw_for(canvas, cx.devices(), cx.prompts());
        }
    }

    fn copy(&mut self) -> Option<(&'static str, String)> {
        Some(("the position", self.shown_position()?.to_string()))
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::start_from::<Position>(&self.rom_name, text, cx)
    }

    fn status(&self) -> Status<'_> {
        Status {
            rom: Some(&self.rom_name),
            tune: Some(Tune::Chess),
            hides_menu_bar: self.look == Look::Colour,
            ..Status::default()
        }
    }
}
