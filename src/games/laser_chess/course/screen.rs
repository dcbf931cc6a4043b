//! The screen on which a lesson or a puzzle is played, and on which the defender replies.

use std::collections::VecDeque;

use super::goal::GoalStatus;
use super::{Challenge, Course, DefenceJob, open_contents, view};
use crate::app::{
    Context, Interruption, Layer, LiveGame, PendingJob, Program, Question, Status, UiAction,
    UnfinishedGame,
};
use crate::games::board::move_animator::{self, MoveAnimator};
use crate::games::board::music::Playlist;
use crate::games::board::{
    Aid, BoardAction, GameAuthority, GameMenu, PieceAction, PieceControls, PlayerAids, ScreenEvent,
    actions, new_game,
};
use crate::games::laser::LaserGame;
use crate::games::laser::view::SCHEME;
use crate::games::laser_chess::{Game, LaserChessAction, PUZZLES, controls};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Input, InputMode};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Play, Position};
use crate::session::{Simulation, StateReport, UserError};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

#[derive(Clone, Copy)]
pub enum CourseAction {
    Retry,
    Hint,
    Previous,
    Next,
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
            Retry | Hint | Previous | Next | List | OpenGameMenu | Piece(_) => true,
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
    pub(super) authority: GameAuthority<Position>,
    pub(super) controls: PieceControls<Position, CourseAction>,
    pub(super) aids: PlayerAids<Position>,
    pub(super) stage: Stage,
    /// How many ticks ago the challenge was solved or failed.
    pub(super) finished_ticks: u32,
    playlist: Playlist,
}

pub(super) enum Stage {
    Trying,
    Searching(PendingJob<DefenceJob>),
    Replying { plays: VecDeque<Play>, animator: Option<MoveAnimator<Position>>, refutes: bool },
    Solved,
    Failed(&'static str),
}

impl CourseScreen {
    /// `index` must be that of one of the course's challenges.
    pub fn new(rom: &str, course: &Course, index: usize) -> Self {
        let Challenge { start, text, .. } = &course.challenges[index];
        let setup = course.challenges[index].setup();
        let replay = new_game::replay(rom, &course.title, Default::default(), &setup);
        let live = LiveGame::new(Game::new(&course.title, &setup), &replay);
        let mut controls = PieceControls::new();
        controls.layout = view::layout(start.mover());
        Self {
            rom: rom.into(),
            course: course.clone(),
            index,
            authority: GameAuthority::local(live),
            controls,
            aids: PlayerAids::new(text.is_some()),
            stage: Stage::Trying,
            finished_ticks: 0,
            playlist: Playlist::new(index),
        }
    }

    pub(super) fn challenge(&self) -> &Challenge {
        &self.course.challenges[self.index]
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Failed(_))
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        if index < self.course.challenges.len() {
            cx.play(SoundEffect::Click);
            // The music plays on from one challenge to the next.
            let playlist = std::mem::replace(&mut self.playlist, Playlist::new(index));
            *self = Self { playlist, ..Self::new(&self.rom, &self.course, index) };
        } else {
            let new_game = Some(CourseAction::Board(BoardAction::NewGame));
            let puzzles = Some(CourseAction::Own(LaserChessAction::OpenCourse(PUZZLES)));
            let answers = [("New game", new_game), ("Puzzles", puzzles), ("Stay", None)];
            let text = "That was the last one. Ready for a whole game, or some puzzles?";
            Question::new(&self.course.title, text, answers).suggesting_first().ask(cx);
        }
    }

    fn show_hint(&mut self, cx: &mut Context) {
        self.controls.empty_hand(&mut self.authority, cx);
        let Challenge { start, text, solution, .. } = self.challenge();
        if self.authority.game().session.position() == start {
            // A puzzle gives away its first action only.
            let shown = solution.iter().take(if text.is_some() { 2 } else { 1 });
            self.aids.show_hint(shown.map(|play| play.action).collect());
        } else {
            let why = "hints are for the first position: Retry goes back to it";
            self.controls.status_line.refuse(why, cx);
        }
    }

    fn dispatch(&mut self, event: ScreenEvent<CourseAction>, cx: &mut Context) {
        self.aids.follow(self.authority.game(), cx);
        self.controls.checks_friendly_fire = self.aids.is_on(Aid::FriendlyFireCheck, cx);
        match self.controls.defer(event, &self.authority) {
            Some(ScreenEvent::Action(action)) => self.perform_now(action, cx),
            Some(ScreenEvent::Input(input)) if !self.is_finished() => {
                self.controls.handle(input, &mut self.authority, cx);
            }
            Some(ScreenEvent::Input(_)) | None => {}
        }
    }

    fn perform_now(&mut self, action: CourseAction, cx: &mut Context) {
        use CourseAction::*;
        let has_nothing_to_cancel = self.authority.game().held().is_none() || self.is_finished();
        let opens_menu = has_nothing_to_cancel && cx.prompts().has_two_buttons();
        match (action, &self.stage) {
            (OpenGameMenu, _) => self.open_game_menu(cx),
            (Piece(PieceAction::PutBack), _) if opens_menu => self.open_game_menu(cx),
            (Next, _) | (Piece(PieceAction::Lift), Stage::Solved) => self.go_to(self.index + 1, cx),
            (Retry, _) | (Piece(PieceAction::Lift), Stage::Failed(_)) => self.go_to(self.index, cx),
            (Previous, _) => self.go_to(self.index.saturating_sub(1), cx),
            (List, _) => open_contents(&self.rom, Some(self.index), cx),
            (Board(action), _) => action.perform::<Position>(&self.rom, cx),
            (Own(action), _) => action.perform(&self.rom, None, cx),
            (Hint | Piece(_), Stage::Solved | Stage::Failed(_)) => {}
            (Hint, _) => self.show_hint(cx),
            (Piece(action), _) => self.controls.perform(action, &mut self.authority, cx),
        }
    }

    fn check_goal(&self, cx: &mut Context) -> Stage {
        let session = &self.authority.game().session;
        let challenge = self.challenge();
        match challenge.status(session) {
            GoalStatus::PlayerToAct => Stage::Trying,
            GoalStatus::DefenderToReply(turns_left) => {
                let position = session.position().exact_notation();
                Stage::Searching(cx.run_job(&DefenceJob { position, turns_left }))
            }
            GoalStatus::Solved => {
                cx.profile_mut().progress.record(&challenge.progress_key(), &challenge.title);
                if session.ending().is_none() {
                    cx.play(SoundEffect::Solved);
                }
                Stage::Solved
            }
            GoalStatus::Failed(why) => Stage::Failed(why),
        }
    }

    /// Does one tick's work on the stage, and goes on to the next stage if it is over.
    fn advance_stage(&mut self, cx: &mut Context) -> Result<(), UserError> {
        match &mut self.stage {
            Stage::Trying => self.stage = self.check_goal(cx),
            Stage::Searching(job) => {
                let Some((plays, refutes)) = job.take().transpose()? else { return Ok(()) };
                let plays = plays.iter().map(|play| play.parse()).collect::<Result<_, _>>()?;
                self.stage = Stage::Replying { plays, animator: None, refutes };
            }
            Stage::Replying { plays, animator, refutes } => {
                if animator.is_some() {
                    animator.take_if(|animator| animator.tick(false, &mut self.authority, cx));
                } else if let Some(play) = plays.pop_front() {
                    *animator = Some(MoveAnimator::new(play, self.authority.game()));
                } else if *refutes && self.authority.game().session.ending().is_none() {
                    cx.play(SoundEffect::Refuse);
                    self.stage = Stage::Failed("After that answer there is no win in time.");
                } else {
                    self.stage = Stage::Trying;
                }
            }
            Stage::Solved | Stage::Failed(_) => {}
        }
        Ok(())
    }

    fn items(&self) -> [Item<CourseAction>; 5] {
        let item = |label, action, key| Item::new(label, action).key(Shortcut::Plain(key));
        [
            item("Retry", CourseAction::Retry, 'r'),
            actions::hint(self.authority.game(), CourseAction::Hint),
            item("Previous", CourseAction::Previous, 'b').enabled(self.index > 0),
            item("Next", CourseAction::Next, 'n'),
            item("List", CourseAction::List, 'l'),
        ]
    }

    fn open_game_menu(&self, cx: &mut Context) {
        let [retry, hint, previous, next, list] = self.items();
        let hint = Item { enabled: hint.enabled && !self.is_finished(), ..hint };
        let items = [hint, retry, next, previous, list, actions::how_to_play(), actions::title()];
        let items = items.into_iter().chain([actions::leave(cx)]);
        let menu = GameMenu::new("Paused", Position::SKIN.frame, items).starting_with("Play on");
        menu.over(self.controls.layout.area()).open(cx);
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<CourseAction> {
        let [retry, hint, previous, next, list] = self.items();
        let open_menu = CourseAction::OpenGameMenu;
        let menu = Item::new("Menu", open_menu).on(Action::Cancel);
        let has_two_buttons = cx.prompts().has_two_buttons();
        let items = match self.stage {
            Stage::Solved if has_two_buttons => vec![next.on(Action::Confirm), menu],
            Stage::Failed(_) if has_two_buttons => vec![retry.on(Action::Confirm), menu],
            _ if has_two_buttons => {
                self.controls.two_buttons(self.authority.game(), open_menu).into()
            }
            Stage::Solved => vec![next.on(Action::Confirm), retry, previous, list],
            Stage::Failed(_) => vec![retry.on(Action::Confirm), next, previous, list],
            _ => {
                let piece_items = controls::piece_items(self.authority.game());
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
        self.controls.tick(&mut self.authority, cx);
        move_animator::release_trigger(&mut self.authority);
        self.authority.end_tick(cx);
        if self.authority.game().session.shot().is_none()
            && let Err(why) = self.advance_stage(cx)
        {
            self.controls.status_line.refuse(why, cx);
            self.stage = Stage::Failed("The computer could not answer.");
        }
        if self.is_finished() {
            self.controls.forget_deferred();
            self.finished_ticks = self.finished_ticks.saturating_add(1);
        }
        self.playlist.tick(false);
        self.aids.follow(self.authority.game(), cx);
        while let Some(event) = self.controls.next_deferred(&self.authority) {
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
        let piece = Menu::new("Piece", controls::piece_items(self.authority.game()));
        vec![game, piece, controls::help_menu(CourseAction::Own, cx)]
    }

    fn status(&self) -> Status<'_> {
        let rom = &self.rom;
        let unfinished =
            (!self.is_finished()).then(|| UnfinishedGame::other(rom, &self.course.title));
        let interruption = self.is_finished().then_some(Interruption::End);
        Status {
            rom: Some(rom),
            input_mode: InputMode::Board,
            unfinished,
            interruption,
            tune: Some(self.playlist.tune()),
            hides_menu_bar: true,
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.authority.game().report())
    }
}
