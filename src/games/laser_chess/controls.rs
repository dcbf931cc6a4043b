//! Laser Chess's menus and buttons on the play screen. Its title screen and lessons use some too.

use super::{Game, LaserChessAction, PUZZLES, TUTORIAL};
use crate::app::Context;
use crate::games::board::{
    BoardAction, GameController, PieceAction, PlayAction, PlayControls, actions,
};
use crate::games::laser;
use crate::rules::laser::PieceKind;
use crate::rules::laser_chess::{Kind, Position};
use crate::ui::{Item, Menu};

type Controller = GameController<Position>;

#[derive(Default)]
pub struct LaserChessControls;

pub fn piece_items<A: From<PieceAction>>(game: &Game) -> [Item<A>; 4] {
    let held = game.held().and_then(|held| held.piece(game.session.position()));
    let kind = held.map(|piece| piece.kind());
    let label = if held.is_some() { "Place" } else { "Pick up" };
    let [lift, rotate, fire, put_back] = laser::actions::piece_items(label, "Cancel");
    [
        lift.enabled(game.person_to_move().is_some()),
        rotate.enabled(kind.is_some_and(|kind| !kind.facings().is_empty())),
        fire.enabled(kind == Some(Kind::Laser)),
        put_back.enabled(held.is_some()),
    ]
}

/// `own` makes one of the game's own actions into an action of the screen.
pub fn help_menu<A: From<BoardAction>>(own: fn(LaserChessAction) -> A, cx: &Context) -> Menu<A> {
    let course = |label, rom| Item::new(label, own(LaserChessAction::OpenCourse(rom)));
    let help = [
        actions::how_to_play(),
        course("Tutorial…", TUTORIAL),
        course("Puzzles…", PUZZLES),
        Item::new("Daily puzzle", own(LaserChessAction::OpenDaily)),
        Item::new("Puzzle Rush", own(LaserChessAction::OpenRush)),
    ];
    Menu::new("Help", help.into_iter().chain(actions::aids::<Position, A>(cx)))
}

impl PlayControls<Position> for LaserChessControls {
    type Action = LaserChessAction;

    fn menus(&self, controller: &Controller, cx: &Context) -> Vec<Menu<PlayAction<Self::Action>>> {
        let edit = laser::actions::edit_item(PlayAction::Own(LaserChessAction::Edit));
        vec![
            controller.game_menu([actions::load(), actions::save(), edit], actions::title()),
            Menu::new("Piece", piece_items(controller.game())),
            controller.network_menu(),
            help_menu(PlayAction::Own, cx),
        ]
    }

    fn buttons(&self, controller: &Controller) -> Vec<(i32, Item<PlayAction<Self::Action>>)> {
        let [undo, hint, pause] = controller.common_buttons();
        let [lift, rotate, fire, put_back] = piece_items(controller.game());
        // There is no room for all of these. A timed game has no taking back, and an empty hand has
        // nothing to put back.
        let [fourth, fifth] = match controller.game().held() {
            _ if controller.game().is_against_the_clock() => [put_back, pause],
            Some(_) => [put_back, undo],
            None => [pause, undo],
        };
        [lift, rotate, fire, fourth, fifth, hint].map(|item| (1, item)).into()
    }

    fn perform(&mut self, action: Self::Action, controller: &mut Controller, cx: &mut Context) {
        action.perform(&controller.header().rom, Some(controller), cx);
    }
}
