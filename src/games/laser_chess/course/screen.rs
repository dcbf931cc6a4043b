//! The screen on which a lesson, a puzzle or the daily puzzle is played.

use jiff::civil::Date;

use super::attempt::{Attempt, Stage};
use super::filter::Filter;
use super::{Course, contents, view};
use crate::app::link::Shareable;
use crate::app::{
    Context, Interruption, Layer, Program, Question, Status, UiAction, UnfinishedGame,
};
use crate::games::board::music::Playlist;
use crate::games::board::{BoardAction, GameMenu, PieceAction, ScreenEvent, actions};
use crate::games::laser::LaserGame;
use crate::games::laser::view::SCHEME;
use crate::games::laser_chess::{LaserChessAction, PUZZLES, controls};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Input, InputMode};
use crate::rules::laser_chess::Position;
use crate::session::{Simulation, StateReport};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

#[derive(Clone, Copy)]
pub enum CourseAction {
    Retry,
    Hint,
    Previous,
    Next,
    NextUnsolved,
    List,
    OpenGameMenu,
    Piece(PieceAction),
    Board(BoardAction),
    Own(LaserChessAction),
}

impl UiAction for CourseAction {
    fn is_for_guests(&self) -> bool {
        use CourseAction::*;
        match self {
            Retry | Hint | Previous | Next | NextUnsolved | List | OpenGameMenu | Piece(_) => true,
            Board(action) => action.is_for_guests(),
            Own(action) => action.is_for_guests(),
        }
    }
}

impl From<PieceAction> for CourseAction {
    fn from(action: PieceAction) -> Self {
        Self::Piece(action)
    }
}

impl From<BoardAction> for CourseAction {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

pub struct CourseScreen {
    rom: String,
    pub(super) course: Course,
    pub(super) index: usize,
    /// Next and Previous keep to the challenges that this lets through.
    filter: Filter,
    /// The day whose daily puzzle this is, if it was opened as one.
    pub(super) day: Option<Date>,
    pub(super) attempt: Attempt<CourseAction>,
    playlist: Playlist,
}

impl CourseScreen {
    /// `index` must be that of one of the course's challenges.
    pub fn new(rom: &str, course: &Course, index: usize, filter: Filter) -> Self {
        Self {
            rom: rom.into(),
            course: course.clone(),
            index,
            filter,
            day: None,
            attempt: Attempt::new(rom, &course.title, &course[index]),
            playlist: Playlist::new(index),
        }
    }

    /// The music plays on from one challenge to the next.
    fn go_to(&mut self, index: usize, cx: &mut Context) {
        cx.play(SoundEffect::Click);
        self.day.take_if(|_| index != self.index);
        self.index = index;
        self.attempt = Attempt::new(&self.rom, &self.course.title, &self.course[index]);
    }

    /// The first of some challenges that a filter lets through.
    fn find(
        &self,
        mut indices: impl Iterator<Item = usize>,
        filter: Filter,
        cx: &Context,
    ) -> Option<usize> {
        indices
            .find(|&index| filter.admits(&self.course[index], || self.course.is_solved(index, cx)))
    }

    fn go_to_next(&mut self, cx: &mut Context) {
        match self.find(self.index + 1..self.course.len(), self.filter, cx) {
            Some(index) if self.day.is_none() => self.go_to(index, cx),
            _ if self.day.is_some() || self.filter != Filter::default() => self.open_list(cx),
            _ => {
                let new_game = Some(CourseAction::Board(BoardAction::NewGame));
                let puzzles = Some(CourseAction::Own(LaserChessAction::OpenCourse(PUZZLES)));
                let answers = [("New game", new_game), ("Puzzles", puzzles), ("Stay", None)];
                let text = "That was the last one. Ready for a whole game, or some puzzles?";
                Question::new(&self.course.title, text, answers).suggesting_first().ask(cx);
            }
        }
    }

    fn go_to_previous(&mut self, cx: &mut Context) {
        let previous = self.find((0..self.index).rev(), self.filter, cx);
        self.go_to(previous.unwrap_or(self.index), cx);
    }

    fn go_to_next_unsolved(&mut self, cx: &mut Context) {
        let others = (self.index + 1..self.course.len()).chain(0..self.index);
        match self.find(others, self.filter.unsolved(), cx) {
            Some(index) => self.go_to(index, cx),
            None => self.attempt.controls.status_line.refuse("all the others are solved", cx),
        }
    }

    /// From the daily puzzle, the list opens where the player has got to in it.
    fn open_list(&self, cx: &mut Context) {
        let index = self.day.is_none().then_some(self.index);
        contents::open_filtered(&self.rom, index, self.filter, cx);
    }

    fn dispatch(&mut self, event: ScreenEvent<CourseAction>, cx: &mut Context) {
        if let Some(action) = self.attempt.dispatch(event, cx) {
            self.perform_now(action, cx);
        }
    }

    fn perform_now(&mut self, action: CourseAction, cx: &mut Context) {
        use CourseAction::*;
        match (action, &self.attempt.stage) {
            (OpenGameMenu, _) => self.open_game_menu(cx),
            (Piece(PieceAction::PutBack), _) if self.attempt.cancel_opens_menu(cx) => {
                self.open_game_menu(cx);
            }
            (Next, _) | (Piece(PieceAction::Lift), Stage::Solved) => self.go_to_next(cx),
            (Retry, _) | (Piece(PieceAction::Lift), Stage::Failed(_)) => self.go_to(self.index, cx),
            (Previous, _) => self.go_to_previous(cx),
            (NextUnsolved, _) => self.go_to_next_unsolved(cx),
            (List, _) => self.open_list(cx),
            (Board(action), _) => action.perform::<Position>(&self.rom, cx),
            (Own(action), _) => action.perform(&self.rom, None, cx),
            (Hint, _) => self.attempt.show_hint(cx),
            (Piece(action), _) => self.attempt.perform(action, cx),
        }
    }

    fn items(&self) -> [Item<CourseAction>; 6] {
        let item = |label, action, key| Item::new(label, action).key(Shortcut::Plain(key));
        [
            item("Retry", CourseAction::Retry, 'r'),
            actions::hint(self.attempt.game(), CourseAction::Hint),
            item("Previous", CourseAction::Previous, 'b').enabled(self.index > 0),
            item("Next", CourseAction::Next, 'n'),
            item("Next unsolved", CourseAction::NextUnsolved, 'u'),
            item("List", CourseAction::List, 'l'),
        ]
    }

    fn open_game_menu(&self, cx: &mut Context) {
        let [retry, hint, previous, next, unsolved, list] = self.items();
        let unsolved = unsolved.enabled(self.course.has_library);
        let hint = Item { enabled: hint.enabled && !self.attempt.is_finished(), ..hint };
        let items = [hint, retry, next, unsolved, previous, list].into_iter();
        let items = items.chain([actions::how_to_play(), actions::title(), actions::leave(cx)]);
        let menu = GameMenu::new("Paused", Position::SKIN.frame, items).starting_with("Play on");
        menu.over(self.attempt.controls.layout.area()).open(cx);
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<CourseAction> {
        let [retry, hint, previous, next, _, list] = self.items();
        let open_menu = CourseAction::OpenGameMenu;
        let menu = Item::new("Menu", open_menu).on(Action::Cancel);
        let has_two_buttons = cx.prompts().has_two_buttons();
        let items = match self.attempt.stage {
            Stage::Solved if has_two_buttons => vec![next.on(Action::Confirm), menu],
            Stage::Failed(_) if has_two_buttons => vec![retry.on(Action::Confirm), menu],
            _ if has_two_buttons => {
                self.attempt.controls.two_buttons(self.attempt.game(), open_menu).into()
            }
            Stage::Solved => vec![next.on(Action::Confirm), retry, previous, list],
            Stage::Failed(_) => vec![retry.on(Action::Confirm), next, previous, list],
            _ => {
                let piece_items = controls::piece_items(self.attempt.game());
                piece_items.into_iter().chain([retry, hint, next, list]).collect()
            }
        };
        Toolbar::raised(Position::SKIN.frame, view::button_areas(items.len()).zip(items))
    }
}

impl Program for CourseScreen {
    type Action = CourseAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let clicked = self.toolbar(cx).clicked(input);
        self.dispatch(clicked.map_or(ScreenEvent::Input(input), ScreenEvent::Action), cx);
    }

    fn perform(&mut self, action: CourseAction, cx: &mut Context) {
        self.dispatch(ScreenEvent::Action(action), cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(false, cx);
        if let (Stage::Solved, Some(day)) = (&self.attempt.stage, self.day) {
            cx.profile_mut().progress.daily.record(day);
        }
        self.playlist.tick(false);
        while let Some(event) = self.attempt.next_deferred() {
            self.dispatch(event, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        view::draw(canvas, self, cx);
        self.toolbar(cx).draw_for(canvas, cx.devices(), cx.prompts());
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<CourseAction>> {
        let others = [actions::new_game().starting_group(), actions::load(), actions::title()];
        let game = Menu::new("Game", self.items().into_iter().chain(others));
        let piece = Menu::new("Piece", controls::piece_items(self.attempt.game()));
        vec![game, piece, controls::help_menu(CourseAction::Own, cx)]
    }

    fn shareable(&self) -> Option<Shareable> {
        Some(Shareable::Rom(self.course[self.index].to_rom()))
    }

    fn status(&self) -> Status<'_> {
        let rom = &self.rom;
        let unfinished =
            (!self.attempt.is_finished()).then(|| UnfinishedGame::other(rom, &self.course.title));
        let interruption = self.attempt.is_finished().then_some(Interruption::End);
        Status {
            rom: Some(rom),
            input_mode: InputMode::Board,
            unfinished,
            interruption,
            tune: Some(self.playlist.tune()),
            hides_menu_bar: true,
            board: Some(view::BOARD),
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.attempt.game().report())
    }
}
