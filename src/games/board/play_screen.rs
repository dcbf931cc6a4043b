//! The screen on which a board game is played. It joins the controller that all the games share to
//! one game's own menus and keys.

use super::layout::BUTTONS;
use super::{
    BoardGame, BoardSimulation, BoardView, GameController, PlayAction, ScreenEvent, new_game, paste,
};
use crate::app::{
    Context, Interruption, Layer, Lifecycle, LiveGame, Program, Status, UiAction, UnfinishedGame,
};
use crate::machine::{Canvas, Input, InputMode};
use crate::replay::BoardSetup;
use crate::session::{Simulation, StateReport, UserError};
use crate::ui::{Item, Menu, Toolbar, plates};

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

    /// What the status line says in place of the usual prompt.
    fn prompt(&self) -> Option<&'static str> {
        None
    }

    fn tick(&mut self) {}

    /// Draws over the game.
    fn draw(&self, _canvas: &mut Canvas, _controller: &GameController<P>) {}
}

pub struct PlayScreen<P: BoardGame> {
    controller: GameController<P>,
    controls: P::Controls,
}

impl<P: BoardGame> PlayScreen<P> {
    pub fn new(controller: GameController<P>) -> Self {
        Self { controller, controls: Default::default() }
    }

    /// Begins a new game, and its recording.
    pub fn start(rom: &str, title: &str, setup: &BoardSetup<P>, cx: &mut Context) -> Self {
        let replay = new_game::replay(rom, title, cx.now(), setup);
        let live = LiveGame::new(BoardSimulation::new(title, setup), &replay);
        Self::new(GameController::recorded(live, None, cx))
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<ActionOf<P>> {
        let Self { controller, controls } = self;
        let buttons = controller.urgent_buttons().unwrap_or_else(|| controls.buttons(controller));
        let buttons = buttons.into_iter().filter(|(_, item)| cx.allows(&item.value));
        let Some(skin) = controller.skin() else { return Toolbar::new(BUTTONS, buttons) };
        let items = buttons.map(|(_, item)| item).chain(controller.plate_buttons());
        Toolbar::on_plates(skin.frame, items.take(8).collect())
    }

    fn dispatch(&mut self, event: ScreenEvent<ActionOf<P>>, cx: &mut Context) {
        let Self { controller, controls } = self;
        match controller.controls.defer(event, &controller.authority) {
            None => return,
            Some(ScreenEvent::Input(input)) => controls.handle(input, controller, cx),
            Some(ScreenEvent::Action(action)) => match action {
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
        match self.toolbar(cx).clicked(input) {
            Some(action) => cx.perform(action),
            // A game has a prompt of its own while a menu of its own is open.
            None if self.controls.prompt().is_none()
                && self.controller.handle_overlays(input, cx) => {}
            None => self.dispatch(ScreenEvent::Input(input), cx),
        }
    }

    fn perform(&mut self, action: ActionOf<P>, cx: &mut Context) {
        self.dispatch(ScreenEvent::Action(action), cx);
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
        while let Some(event) = self.controller.controls.next_deferred(&self.controller.authority) {
            self.dispatch(event, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.controller.draw(canvas, cx);
        self.controller.draw_overlays(canvas, self.controls.prompt(), cx);
        self.controls.draw(canvas, &self.controller);
        self.toolbar(cx).draw_for(canvas, cx.devices(), cx.prompts());
    }

    fn notify(&mut self, event: Lifecycle, _: &mut Context) {
        if event == Lifecycle::Closed {
            self.controller.authority.close();
        }
    }

    /// A host who has nobody to play has the invitation on the screen, and most likely wants that.
    fn copy(&mut self) -> Option<(&'static str, String)> {
        let controller = &self.controller;
        let invitation = controller.invitation_text().filter(|_| controller.authority.is_halted());
        let position = || ("the position", controller.game().session.position().to_string());
        invitation.or_else(|| (!controller.is_board_hidden()).then(position))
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
        Status {
            interruption: self.controller.urgent_buttons().map(|_| interruption),
            replay: Some(live.recorded()),
            rom: Some(&live.header().rom),
            input_mode: InputMode::Board,
            unfinished: (!live.game().is_over()).then(unfinished),
            tune: self.controller.tune(),
            is_at_rest: self.controller.is_at_rest(),
            hides_menu_bar: self.controller.skin().is_some(),
            is_networked: self.controller.authority.is_networked(),
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.controller.authority.live().game().report())
    }
}
