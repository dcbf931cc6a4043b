//! LazerChess's keys, menus and buttons. The title screen shares its actions with the play screen.

use super::f1_menu;
use crate::app::{Context, FileSelector, Transition, UiAction};
use crate::games::board::{
    BoardAction, BoardGame, GameController, MatchAction, PieceAction, PlayAction, PlayControls,
    actions,
};
use crate::games::laser::{self, editor};
use crate::machine::{Action, Input, Location};
use crate::replay::Replay;
use crate::rules::lazerchess::Position;
use crate::session::UserError;
use crate::ui::{Item, Menu, Shortcut};

type Controller = GameController<Position>;
type PlayItem = Item<PlayAction<LazerchessAction>>;

/// What LazerChess adds to the menus of its title screen and its play screen.
#[derive(Clone, Copy)]
pub enum LazerchessAction {
    OpenF1Menu,
    Load,
    Edit,
}

impl UiAction for LazerchessAction {
    fn is_for_guests(&self) -> bool {
        matches!(self, Self::OpenF1Menu)
    }
}

pub fn ask_to_load(cx: &mut Context) {
    fn resume(_: &Location, bytes: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
        cx.go(Transition::PlayOn(Replay::parse(&bytes)?.into()));
        Ok(())
    }
    FileSelector::load(Position::SAVE_FORMAT, resume, cx);
}

/// The items for loading and editing. `own` makes an action into an action of the screen.
pub fn file_items<A>(own: fn(LazerchessAction) -> A) -> [Item<A>; 2] {
    let load = Item::new("Load…", own(LazerchessAction::Load)).key(Shortcut::Alt('l'));
    [load, laser::actions::edit_item(own(LazerchessAction::Edit))]
}

pub fn help_menu<A: From<BoardAction>>(own: fn(LazerchessAction) -> A, cx: &Context) -> Menu<A> {
    let menu = Item::new("LazerChess menu", own(LazerchessAction::OpenF1Menu)).on(Action::Help);
    let help = [menu, Item::new("How to play", BoardAction::Help)].into_iter();
    let beep = actions::error_beep::<Position, A>(cx);
    Menu::new("Help", help.chain(actions::aids::<Position, A>(cx)).chain([beep]))
}

fn save_and_quit_items() -> [PlayItem; 2] {
    let save = Item::new("Save…", MatchAction::Save).key(Shortcut::Alt('s'));
    [save, Item::new("Quit game", BoardAction::Title).key(Shortcut::Alt('q'))]
}

fn piece_items(controller: &Controller) -> [PlayItem; 4] {
    let mover = controller.game().person_to_move();
    let holds = controller.game().held().is_some();
    let items = laser::actions::piece_items(if holds { "Accept" } else { "Select" }, "Undo");
    let [lift, rotate, fire, undo] = items.map(|item| item.enabled(mover.is_some()));
    [lift, rotate, fire, undo.enabled(holds)]
}

#[derive(Default)]
pub struct LazerchessControls;

impl PlayControls<Position> for LazerchessControls {
    type Action = LazerchessAction;

    fn menus(&self, controller: &Controller, cx: &Context) -> Vec<Menu<PlayAction<Self::Action>>> {
        let [load, edit] = file_items(PlayAction::Own);
        let [save, quit] = save_and_quit_items();
        vec![
            controller.game_menu([load, save, edit], quit),
            Menu::new("Piece", piece_items(controller)),
            controller.network_menu(),
            help_menu(PlayAction::Own, cx),
        ]
    }

    fn buttons(&self, controller: &Controller) -> Vec<(i32, PlayItem)> {
        let [_, hint, pause] = controller.common_buttons();
        let menu = Item::new("Options", PlayAction::Own(LazerchessAction::OpenF1Menu));
        let [lift, rotate, fire, undo] = piece_items(controller);
        // An empty hand has nothing to undo.
        let fourth = if undo.enabled { undo } else { pause };
        [lift, rotate, fire, fourth, hint, menu.on(Action::Help)].map(|item| (1, item)).into()
    }

    fn perform(&mut self, action: Self::Action, controller: &mut Controller, cx: &mut Context) {
        match action {
            LazerchessAction::OpenF1Menu => {
                let [load, edit] = file_items(PlayAction::Own);
                let [save, quit] = save_and_quit_items();
                f1_menu::open([save, load, edit, quit].into(), cx);
            }
            LazerchessAction::Load => ask_to_load(cx),
            LazerchessAction::Edit => editor::open(&controller.header().rom, Some(controller), cx),
        }
    }

    fn handle(&mut self, input: Input, controller: &mut Controller, cx: &mut Context) {
        let lettered = [PieceAction::Lift, PieceAction::Rotate, PieceAction::PutBack];
        match laser::actions::action_of_letter(input, lettered) {
            Some(action) => controller.perform_piece(action, cx),
            None => controller.handle(input, cx),
        }
    }
}
