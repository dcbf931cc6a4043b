//! The screen of Puzzle Rush, which shows its rules and best scores until the player begins.

use super::run::Run;
use super::view;
use crate::app::scores::{self, FinishedGame, Results};
use crate::app::{
    AnyAction, Context, Interruption, Layer, Lifecycle, Program, Rom, Status, UiAction,
    UnfinishedGame,
};
use crate::games::board::music::Playlist;
use crate::games::board::{BoardAction, BoardGame, GameMenu, PieceAction, ScreenEvent, actions};
use crate::games::laser::view::SCHEME;
use crate::games::laser_chess::controls;
use crate::games::laser_chess::course::attempt::{Attempt, Stage};
use crate::games::laser_chess::course::view::{BOARD, FRAME, button_areas};
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Action, Canvas, Input, InputMode, TICKS_PER_SECOND};
use crate::profile::{PlayTimer, Score};
use crate::rules::laser_chess::Position;
use crate::session::{Simulation, StateReport, json_fields};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

/// A puzzle's verdict stays for this long before the next puzzle comes.
const VERDICT_TICKS: u32 = 45;
pub const HURRY_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// Each of the last seconds is marked by a sound.
const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The wait lets the player stop pressing before a name is asked for.
const TIME_UP_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub enum RushAction {
    Begin,
    Skip,
    Pause,
    /// Closing the menu is all that it takes to play on.
    Resume,
    Scores,
    Piece(PieceAction),
    Board(BoardAction),
}

impl UiAction for RushAction {
    fn is_for_guests(&self) -> bool {
        match self {
            Self::Begin
            | Self::Skip
            | Self::Pause
            | Self::Resume
            | Self::Scores
            | Self::Piece(_) => true,
            Self::Board(action) => action.is_for_guests(),
        }
    }
}

impl From<PieceAction> for RushAction {
    fn from(action: PieceAction) -> Self {
        Self::Piece(action)
    }
}

impl From<BoardAction> for RushAction {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

pub struct RushScreen {
    pub(super) rom: Rom,
    pub(super) run: Run,
    /// The puzzle on the board. There is none until the player begins.
    pub(super) attempt: Option<Attempt<RushAction>>,
    /// What the puzzle on the board pays.
    pub(super) prize: u32,
    /// This is set when the time runs out.
    pub(super) ending: Option<Ending>,
    timer: Option<PlayTimer>,
    playlist: Playlist,
    is_under_menu: bool,
}

pub(super) struct Ending {
    age: u32,
    /// The results panel takes this when it opens.
    game: Option<FinishedGame>,
}

impl RushScreen {
    pub fn new(rom: &Rom, cx: &mut Context) -> Self {
        cx.profile_mut().scores.refresh(&rom.name);
        Self {
            rom: rom.clone(),
            run: Run::new(),
            attempt: None,
            prize: 0,
            ending: None,
            timer: None,
            playlist: Playlist::new(0),
            is_under_menu: false,
        }
    }

    pub fn begin(&mut self, cx: &mut Context) {
        *self = Self::new(&self.rom, cx);
        self.timer = cx.profile().plays.begin(&self.rom.name, cx.now().date());
        cx.play(SoundEffect::Go);
        self.deal(cx);
    }

    fn deal(&mut self, cx: &mut Context) {
        let puzzle = self.run.deal(cx.rng());
        self.attempt = puzzle.map(|puzzle| Attempt::new(&self.rom.name, &self.rom.title, puzzle));
        self.prize = self.run.prize();
    }

    /// The puzzle on the board, while the clock runs.
    fn playing(&self) -> Option<&Attempt<RushAction>> {
        self.attempt.as_ref().filter(|_| self.ending.is_none())
    }

    pub(super) fn awaits_results(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.game.is_some())
    }

    fn dispatch(&mut self, event: ScreenEvent<RushAction>, cx: &mut Context) {
        let action = match (&mut self.attempt, event) {
            (Some(attempt), event) if self.ending.is_none() => attempt.dispatch(event, cx),
            (_, ScreenEvent::Action(action)) => Some(action),
            (_, ScreenEvent::Input(_)) => None,
        };
        if let Some(action) = action {
            self.perform_now(action, cx);
        }
    }

    fn perform_now(&mut self, action: RushAction, cx: &mut Context) {
        let awaits_results = self.awaits_results();
        let attempt = self.attempt.as_mut().filter(|_| self.ending.is_none());
        match (action, attempt) {
            // The results must be seen first, since they ask for a name.
            (RushAction::Begin, _) if awaits_results => {}
            (RushAction::Begin, _) => self.begin(cx),
            (RushAction::Pause, _) => self.pause(cx),
            (RushAction::Scores, _) => {
                let table = scores::full_screen(self.rom.clone(), cx);
                cx.open(table);
            }
            (RushAction::Board(action), _) => action.perform::<Position>(Position::RULES, cx),
            (RushAction::Resume, _) | (RushAction::Skip | RushAction::Piece(_), None) => {}
            (RushAction::Skip, Some(attempt)) => attempt.give_up(cx),
            (RushAction::Piece(PieceAction::PutBack), Some(it)) if it.cancel_opens_menu(cx) => {
                self.pause(cx);
            }
            (RushAction::Piece(action), Some(attempt)) => attempt.perform(action, cx),
        }
    }

    /// Opens the menu, which stops the clock and hides the puzzle.
    fn pause(&self, cx: &mut Context) {
        let [begin, skip, _, scores] = self.items();
        let (title, close) = match self.playing() {
            Some(_) => ("Paused", "Play on"),
            None => ("Menu", "Back"),
        };
        let close =
            Item::new(close, RushAction::Resume).on(Action::Cancel).key(Shortcut::Plain('p'));
        let items = [close, skip, begin, scores, actions::how_to_play(), actions::title()];
        let menu = GameMenu::new(title, FRAME, items.into_iter().chain([actions::leave(cx)]));
        menu.over(BOARD).open(cx);
    }

    fn tick_clock(&mut self, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.tick(true, cx);
        // A slow machine's search must not cost its player any time.
        if matches!(attempt.stage, Stage::Searching(_)) {
            return;
        }
        match attempt.finished_ticks {
            1 => self.run.record(matches!(attempt.stage, Stage::Solved)),
            VERDICT_TICKS => self.deal(cx),
            _ => {}
        }
        self.run.ticks_left -= 1;
        self.playlist.tick(self.run.ticks_left < HURRY_TICKS);
        if let Some(timer) = &mut self.timer {
            timer.tick(cx.now().date());
        }
        match self.run.ticks_left {
            0 => self.end(cx),
            left @ ..=COUNTDOWN_TICKS if left.is_multiple_of(TICKS_PER_SECOND) => {
                cx.play(SoundEffect::ClockTick);
            }
            _ => {}
        }
    }

    /// Stores the score at once, under the last name used, so that nothing later can lose it.
    fn end(&mut self, cx: &mut Context) {
        cx.play(SoundEffect::TimeOut);
        self.timer = None;
        let table = cx.profile().scores.table(&self.rom.name);
        let name = table.get(table.latest_serial()).map_or("Player", |latest| &latest.name).into();
        let score = Score {
            name,
            points: self.run.points,
            ticks: None,
            lines: self.run.solved(),
            level: self.run.level,
            date: cx.now().date(),
            serial: cx.next_serial(),
            chosen_seed: false,
            bot_partner: false,
        };
        let game = FinishedGame {
            rom: self.rom.clone(),
            is_entered: scores::enter(&self.rom, score.clone(), |_| None, cx),
            heading: "Time is up",
            caption: "No rank".into(),
            picture: Some(view::watch_picture()),
            figures: vec![
                ("Solved", format!("{} of {}", score.lines, self.run.results.len())),
                ("In a row", self.run.longest_streak().to_string()),
            ],
            score,
            play_again: AnyAction::new(RushAction::Begin),
            show_scores: AnyAction::new(RushAction::Scores),
            leave: Item::new(
                cx.exit_label(),
                AnyAction::new(RushAction::Board(BoardAction::Leave)),
            ),
            is_in_window: false,
            remember_name: |_, _| {},
        };
        self.ending = Some(Ending { age: 0, game: Some(game) });
    }

    fn items(&self) -> [Item<RushAction>; 4] {
        let is_playing = self.playing().is_some();
        let begin = match &self.attempt {
            Some(_) if is_playing => {
                Item::new("Start again", RushAction::Begin).key(Shortcut::Control('n'))
            }
            Some(_) => Item::new("Play again", RushAction::Begin).on(Action::Confirm),
            None => Item::new("Start", RushAction::Begin).on(Action::Confirm),
        };
        let skip = Item::new("Skip", RushAction::Skip).on(Action::Hint).key(Shortcut::Plain('n'));
        let pause = match is_playing {
            true => Item::new("Pause", RushAction::Pause).on(Action::Pause),
            false => Item::new("Menu", RushAction::Pause).on(Action::Cancel),
        };
        let scores = Item::new("High scores", RushAction::Scores).enabled(!is_playing);
        [begin, skip.enabled(is_playing), pause, scores]
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<RushAction> {
        let [begin, skip, pause, _] = self.items();
        let items = match self.playing() {
            None => vec![begin, pause],
            Some(attempt) if cx.prompts().has_two_buttons() => {
                attempt.controls.two_buttons(attempt.game(), RushAction::Pause).into()
            }
            Some(attempt) => {
                controls::piece_items(attempt.game()).into_iter().chain([skip, pause]).collect()
            }
        };
        Toolbar::raised(FRAME, button_areas(items.len()).zip(items))
    }
}

impl Program for RushScreen {
    type Action = RushAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input == Input::FocusLost && self.playing().is_some() && !cx.is_covered() {
            self.pause(cx);
        }
        let clicked = self.toolbar(cx).clicked(input);
        self.dispatch(clicked.map_or(ScreenEvent::Input(input), ScreenEvent::Action), cx);
    }

    fn perform(&mut self, action: RushAction, cx: &mut Context) {
        self.dispatch(ScreenEvent::Action(action), cx);
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        match event {
            Lifecycle::Resumed if self.playing().is_some() => self.pause(cx),
            Lifecycle::TimeUp if self.playing().is_some() => self.end(cx),
            Lifecycle::Launched | Lifecycle::Resumed | Lifecycle::TimeUp | Lifecycle::Closed => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_under_menu = cx.is_menu_open();
        if let Some(ending) = &mut self.ending {
            ending.age = ending.age.saturating_add(1);
            let is_due = ending.age >= TIME_UP_TICKS && cx.profile().scores.is_settled();
            if let Some(game) = ending.game.take_if(|_| is_due) {
                Results::open(game, cx);
            }
        } else if !self.is_under_menu {
            self.tick_clock(cx);
            while let Some(event) = self.attempt.as_mut().and_then(Attempt::next_deferred) {
                self.dispatch(event, cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        view::draw(canvas, self, cx);
        self.toolbar(cx).draw_for(canvas, cx.devices(), cx.prompts());
    }

    fn menus(&self, _: &Context) -> Vec<Menu<RushAction>> {
        let game = Menu::new("Game", self.items().into_iter().chain([actions::title()]));
        let piece = self.playing().map(|it| Menu::new("Piece", controls::piece_items(it.game())));
        let help = Menu::new("Help", [actions::how_to_play()]);
        [Some(game), piece, Some(help)].into_iter().flatten().collect()
    }

    fn status(&self) -> Status<'_> {
        let Rom { name, title, .. } = &self.rom;
        let is_playing = self.playing().is_some();
        Status {
            rom: Some(name),
            input_mode: if is_playing { InputMode::Board } else { InputMode::Menus },
            unfinished: is_playing.then(|| UnfinishedGame::other(name, title)),
            interruption: self.ending.is_some().then_some(Interruption::End),
            tune: match &self.attempt {
                Some(_) => is_playing.then(|| self.playlist.tune()),
                None => Some(Tune::Title),
            },
            hides_menu_bar: true,
            board: Some(BOARD),
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        let mut report = self.attempt.as_ref()?.game().report();
        report.result = if self.ending.is_some() { "over" } else { "playing" };
        report.paused = self.is_under_menu && self.ending.is_none();
        report.details.extend(json_fields([
            ("score", self.run.points.into()),
            ("solved", self.run.solved().into()),
            ("clocks", [self.run.ticks_left].into()),
        ]));
        Some(report)
    }
}
