//! The screen on which a board game is played. It joins the controller that all the games share to
//! one game's own menus and keys.

use super::layout::BUTTONS;
use super::{
    BoardGame, BoardSimulation, BoardView, GameController, MatchAction, PieceAction, PlayAction,
    ScreenEvent, new_game, paste, plate_prompts,
};
use crate::app::link::Shareable;
use crate::app::{
    Context, Interruption, Layer, Lifecycle, LiveGame, Program, Status, UiAction, UnfinishedGame,
};
use crate::machine::{Action, Canvas, Input, InputMode};
use crate::replay::BoardSetup;
use crate::rules::Seat;
use crate::session::{Simulation, StateReport, UserError};
use crate::ui::{Item, Menu, Prompts, Toolbar, plates};

/// The action type of the play screen of the game `P`.
pub type ActionOf<P> = PlayAction<<<P as BoardGame>::Controls as PlayControls<P>>::Action>;

/// What one game adds to the play screen.
pub trait PlayControls<P: BoardGame>: Default + 'static {
    /// The actions that only this game has.
    type Action: UiAction;

    fn menus(
        &self,
        controller: &GameController<P>,
        cx: &Context,
    ) -> Vec<Menu<PlayAction<Self::Action>>>;

    /// The buttons of a game in progress, each with its share of the row. Plates have room for
    /// eight, with labels of about eight letters.
    fn buttons(&self, controller: &GameController<P>)
    -> Vec<(i32, Item<PlayAction<Self::Action>>)>;

    fn perform(
        &mut self,
        action: Self::Action,
        controller: &mut GameController<P>,
        cx: &mut Context,
    );

    /// A game that has keys of its own takes those, and passes other inputs on to the controller.
    fn handle(&mut self, input: Input, controller: &mut GameController<P>, cx: &mut Context) {
        controller.handle(input, cx);
    }

    /// What the status line says in place of the usual prompt, while a menu of its own is open.
    fn prompt(&self, _prompts: Prompts) -> Option<String> {
        None
    }

    fn tick(&mut self) {}

    /// Draws over the game.
    fn draw(&self, _canvas: &mut Canvas, _controller: &GameController<P>, _prompts: Prompts) {}
}

pub struct PlayScreen<P: BoardGame> {
    pub(super) controller: GameController<P>,
    controls: P::Controls,
    /// How many ticks the screen has been open. A game's own time stops while it waits.
    age: u32,
}

impl<P: BoardGame> PlayScreen<P> {
    pub fn new(controller: GameController<P>) -> Self {
        Self { controller, controls: Default::default(), age: 0 }
    }

    /// Begins a new game, and its recording.
    pub fn start(rom: &str, title: &str, setup: &BoardSetup<P>, cx: &mut Context) -> Self {
        let replay = new_game::replay(rom, title, cx.now(), setup);
        let live = LiveGame::new(BoardSimulation::new(title, setup), &replay);
        Self::new(GameController::recorded(live, None, cx))
    }

    /// Makes a new game count in the league, for the person with this id.
    pub fn rated_for(mut self, player: u32) -> Self {
        self.controller.rate_for(player);
        self
    }

    /// Whether the plates show only a joystick's two buttons. A network game that is waiting for a
    /// decision keeps its own.
    fn has_two_buttons(&self, cx: &Context) -> bool {
        let is_deciding = !self.controller.is_over() && self.controller.urgent_buttons().is_some();
        self.controller.prompts(cx).has_two_buttons() && !is_deciding
    }

    /// Gives a joystick's buttons the meanings that they have only when no piece needs them.
    fn for_two_buttons(
        &self,
        event: ScreenEvent<ActionOf<P>>,
        cx: &Context,
    ) -> ScreenEvent<ActionOf<P>> {
        let pressed = match event {
            _ if !self.has_two_buttons(cx) || self.controls.prompt(cx.prompts()).is_some() => None,
            ScreenEvent::Input(input) => input.pressed_action(),
            ScreenEvent::Action(PlayAction::Piece(PieceAction::Lift)) => Some(Action::Confirm),
            ScreenEvent::Action(PlayAction::Piece(PieceAction::PutBack)) => Some(Action::Cancel),
            ScreenEvent::Action(_) => None,
        };
        let mut buttons = self.controller.two_buttons().into_iter();
        match buttons.find(|item| item.action == pressed).map(|item| item.value) {
            Some(action @ PlayAction::Match(_)) => ScreenEvent::Action(action),
            _ => event,
        }
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<ActionOf<P>> {
        let Self { controller, controls, .. } = self;
        if self.has_two_buttons(cx) {
            let buttons = controller.two_buttons();
            let Some(skin) = controller.skin() else {
                return Toolbar::new(BUTTONS, buttons.map(|item| (1, item)));
            };
            let seat = match controller.invitation_to_join(cx) {
                Some((invited, _)) => !invited,
                None => controller.game().person().unwrap_or(Seat::First),
            };
            let own = plate_prompts::two_button_areas(seat).into_iter().zip(buttons);
            let waiting =
                [("Pick up", Action::Confirm), ("Menu", Action::Cancel)].map(|(label, action)| {
                    Item::new(label, PieceAction::Lift).on(action).enabled(false)
                });
            let other = plate_prompts::two_button_areas(!seat).into_iter().zip(waiting);
            let is_seated = controller.pad_of(!seat).is_some() && !controller.is_over();
            return Toolbar::raised(skin.frame, own.chain(other.filter(|_| is_seated)));
        }
        let buttons = controller.urgent_buttons().unwrap_or_else(|| controls.buttons(controller));
        let buttons = buttons.into_iter().filter(|(_, item)| cx.allows(&item.value));
        let Some(skin) = controller.skin() else { return Toolbar::new(BUTTONS, buttons) };
        let items = buttons.map(|(_, item)| item).chain(controller.plate_buttons());
        Toolbar::on_plates(skin.frame, items.take(8).collect())
    }

    fn dispatch(&mut self, event: ScreenEvent<ActionOf<P>>, cx: &mut Context) {
        let Some(event) = self.controller.controls.defer(event, &self.controller.authority) else {
            return;
        };
        let event = self.for_two_buttons(event, cx);
        let Self { controller, controls, .. } = self;
        match event {
            ScreenEvent::Input(input) => controls.handle(input, controller, cx),
            ScreenEvent::Action(action) => match action {
                PlayAction::Board(action) => controller.perform_board(action, cx),
                PlayAction::Match(action) => controller.perform(action, cx),
                PlayAction::Piece(action) => controller.perform_piece(action, cx),
                PlayAction::Own(action) => controls.perform(action, controller, cx),
            },
        }
        controller.follow_position(cx);
    }
}

impl<P: BoardGame> Program for PlayScreen<P> {
    type Action = ActionOf<P>;

    fn layer(&self) -> Layer {
        Layer::Screen(P::View::SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_button = input.pressed_action().is_some_and(|action| action.direction().is_none());
        if input.device().is_some_and(|device| !self.controller.admits(device, is_button, cx)) {
            return;
        }
        match self.toolbar(cx).clicked(input) {
            Some(action) => cx.perform(action),
            None if self.controls.prompt(cx.prompts()).is_none()
                && self.controller.handle_overlays(input, cx) => {}
            None => self.dispatch(ScreenEvent::Input(input), cx),
        }
    }

    fn perform(&mut self, action: ActionOf<P>, cx: &mut Context) {
        // An offer is answered by the player whose turn it is not.
        let is_answer =
            matches!(action, PlayAction::Match(MatchAction::Accept | MatchAction::Decline));
        let sender = cx.devices().last_pressed().map(|_| cx.devices().controllers().current());
        if is_answer || sender.is_none_or(|device| self.controller.admits(device, true, cx)) {
            self.dispatch(ScreenEvent::Action(action), cx);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<ActionOf<P>>> {
        let mut menus = self.controls.menus(&self.controller, cx);
        // After the game, the keys that handled pieces belong to the victory panel.
        for item in menus.iter_mut().flat_map(|menu| &mut menu.items) {
            if self.controller.is_over() && matches!(item.value, PlayAction::Piece(_)) {
                item.action = None;
                item.shortcut = None;
            }
        }
        menus
    }

    fn tick(&mut self, cx: &mut Context) {
        self.controller.tick(cx);
        self.controls.tick();
        self.age = self.age.wrapping_add(1);
        while let Some(event) = self.controller.controls.next_deferred(&self.controller.authority) {
            self.dispatch(event, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.controller.draw(canvas, cx);
        let prompts = self.controller.prompts(cx);
        self.controller.draw_overlays(canvas, self.controls.prompt(prompts).as_deref(), cx);
        self.controls.draw(canvas, &self.controller, prompts);
        self.toolbar(cx).draw_for(canvas, cx.devices(), prompts);
        if let Some((seat, pad)) = self.controller.invitation_to_join(cx)
            && let Some(skin) = self.controller.skin()
        {
            let has_room = self.has_two_buttons(cx);
            plate_prompts::draw_invitation(canvas, skin, seat, prompts.on(pad), has_room, self.age);
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event == Lifecycle::Closed {
            self.controller.close(cx);
        }
    }

    /// A host who has nobody to play has the invitation on the screen, and most likely wants that.
    fn copy(&mut self) -> Option<(&'static str, String)> {
        let controller = &self.controller;
        let invitation = controller.invitation_text().filter(|_| controller.authority.is_halted());
        let position = || ("the position", controller.game().session.position().to_string());
        invitation.or_else(|| (!controller.is_board_hidden()).then(position))
    }

    fn shareable(&self) -> Option<Shareable> {
        let replay = self.controller.replay();
        let tick = replay.ticks();
        (!self.controller.is_board_hidden()).then(|| Shareable::Game(replay.into(), tick))
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::start_from::<P>(&self.controller.header().rom, text, cx)
    }

    fn status(&self) -> Status<'_> {
        let live = self.controller.authority.live();
        let unfinished = || UnfinishedGame {
            has_remote_player: self.controller.has_remote_player(),
            ..UnfinishedGame::of(live.header())
        };
        let interruption = if self.controller.is_over() {
            Interruption::End
        } else {
            Interruption::Buttons(self.controller.skin().map_or(BUTTONS, |_| plates::BUTTON_ROWS))
        };
        let has_skin = self.controller.skin().is_some();
        Status {
            interruption: self.controller.urgent_buttons().map(|_| interruption),
            replay: Some(live.recorded()),
            rom: Some(&live.header().rom),
            input_mode: InputMode::Board,
            unfinished: (!live.game().is_over()).then(unfinished),
            tune: self.controller.tune(),
            is_at_rest: self.controller.is_at_rest(),
            hides_menu_bar: has_skin,
            board: (has_skin && !self.controller.is_over()).then_some(plates::BOARD),
            is_networked: self.controller.authority.is_networked(),
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.controller.authority.live().game().report())
    }
}
