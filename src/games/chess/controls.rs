//! What Pocket Chess adds to the play screen: typed moves, the choice of a promoted piece, the
//! Escape menu and a stack of saved positions.

use super::import::Import;
use super::line_menu::LineMenu;
use super::typing::{self, Typed, Typing};
use super::view::{Look, STACK_DEPTH, colour, lcd};
use super::{Handled, pgn};
use crate::app::{Context, UiAction};
use crate::games::board::{
    BoardAction, GameController, Held, MatchAction, PieceAction, PlayAction, PlayControls, actions,
    side_name,
};
use crate::machine::{Action, Button, Canvas, Input, Point, Rect};
use crate::replay::Replay;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Kind, Move, Piece, Position};
use crate::session::board::Command;
use crate::ui::{ChoiceList, Item, Menu, Prompts, Shortcut, rows_from};

type Controller = GameController<Position>;
type ScreenAction = PlayAction<ChessAction>;

/// In the colour look, the menus lie over the board. A promotion's rows have room for a piece.
const ESCAPE_ROW: Rect = Rect::new(100, 65, 120, 12);
const PROMOTION_ROW: Rect = Rect::new(124, 52, 72, 25);

#[derive(Clone, Copy)]
pub enum ChessAction {
    ToggleEscapeMenu,
    Flip,
    ChangeLook,
    SavePgn,
    CopyFen,
    CopyPgn,
    Import(Import),
}

impl UiAction for ChessAction {
    fn is_for_guests(&self) -> bool {
        match self {
            Self::ToggleEscapeMenu | Self::Flip => true,
            Self::ChangeLook | Self::SavePgn | Self::CopyFen | Self::CopyPgn | Self::Import(_) => {
                false
            }
        }
    }
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Continue,
    MoveBack,
    DoubleBack,
    Save,
    Unsave,
    Resign,
}

#[derive(Default)]
pub struct ChessControls {
    typing: Typing,
    /// Each menu has a selection only once it has been opened.
    escape_list: Option<ChoiceList>,
    promotion_list: Option<ChoiceList>,
    /// Each saved position is kept as the game that led to it.
    stack: Vec<Replay>,
}

fn look(controller: &Controller) -> Look {
    Look::of(controller.view_options())
}

fn escape_menu(controller: &Controller) -> LineMenu<MenuChoice> {
    use MenuChoice::*;
    LineMenu::new("Resn Mvback Un/Save Cont:", Continue).placed(look(controller), ESCAPE_ROW).with(
        [
            ('c', "Continue", Continue),
            ('m', "Move back", MoveBack),
            ('d', "Double move back", DoubleBack),
            ('s', "Save to the stack", Save),
            ('u', "Unsave", Unsave),
            ('r', if controller.is_over() { "Main menu" } else { "Resign" }, Resign),
        ],
    )
}

/// Offers the moves of a pawn that has been put on its last rank with the cursor, if one has.
fn promotion_menu(controller: &Controller) -> Option<LineMenu<Option<Move>>> {
    let Held { from, placed, .. } = controller.game().held()?;
    let to = placed?;
    let promote = |kind| Some(Move { from, to, promotion: Some(kind) });
    Some(LineMenu::new(format!("{to}<{from}>"), None).placed(look(controller), PROMOTION_ROW).with(
        [
            ('q', "Queen", promote(Kind::Queen)),
            ('r', "Rook", promote(Kind::Rook)),
            ('l', "Bishop", promote(Kind::Bishop)),
            ('n', "Knight", promote(Kind::Knight)),
        ],
    ))
}

fn flip_item() -> Item<ScreenAction> {
    Item::new("Flip the board", PlayAction::Own(ChessAction::Flip)).key(Shortcut::Control('f'))
}

fn escape_menu_item() -> Item<ScreenAction> {
    Item::new("Move back, stack…", PlayAction::Own(ChessAction::ToggleEscapeMenu))
}

impl ChessControls {
    fn route(&mut self, input: Input, controller: &mut Controller, cx: &mut Context) -> Handled {
        if input == Input::FocusLost {
            controller.handle(input, cx);
        } else if let Some(list) = &mut self.escape_list {
            if let Some(choice) = escape_menu(controller).answer(input, list, cx)? {
                self.escape_list = None;
                self.act(choice, controller, cx)?;
            }
        } else if let Some(menu) = promotion_menu(controller) {
            match menu.answer(input, self.promotion_list.get_or_insert(ChoiceList::MENU), cx)? {
                Some(Some(promotion)) => controller.act(promotion, cx)?,
                Some(None) => controller.perform_piece(PieceAction::PutBack, cx),
                None => {}
            }
        } else {
            self.play(input, controller, cx)?;
        }
        Ok(())
    }

    fn play(&mut self, input: Input, controller: &mut Controller, cx: &mut Context) -> Handled {
        let game = controller.game();
        let is_holding = game.person().is_some_and(|seat| game.hands[seat].held.is_some());
        let puts_back = matches!(input, Input::Press { button: Button::Right, .. })
            || (is_holding && input.action() == Some(Action::Cancel));
        let position = || controller.authority.position_for(controller.person()?);
        let typed = self.typing.handle(input, || Ok(typing::legal_moves(position()?)))?;
        match (typed, input.pressed_action()) {
            (Typed::Complete(played), _) => controller.act(played, cx)?,
            (Typed::Used, _) => controller.controls.status_line.clear(),
            _ if puts_back => controller.perform_piece(PieceAction::PutBack, cx),
            (_, Some(Action::Cancel)) => self.open_escape_menu(),
            (_, Some(Action::Confirm)) => controller.perform_piece(PieceAction::Lift, cx),
            _ => controller.handle(input, cx),
        }
        Ok(())
    }

    fn open_escape_menu(&mut self) {
        self.typing.clear();
        self.escape_list = Some(ChoiceList::MENU);
    }

    fn act(
        &mut self,
        choice: MenuChoice,
        controller: &mut Controller,
        cx: &mut Context,
    ) -> Handled {
        use MenuChoice::*;
        let mover = controller.game().session.position().mover();
        let is_networked = controller.authority.is_networked();
        match choice {
            Continue => {}
            Resign if is_networked && !controller.is_over() => {
                controller.perform(MatchAction::AskToResign, cx);
            }
            Resign => {
                // A game that is over, or that only the computer plays, is left without resigning.
                if let Some(seat) = controller.game().person().filter(|_| !controller.is_over()) {
                    controller.authority.command(seat, Command::Resign)?;
                }
                cx.perform(ScreenAction::Board(BoardAction::Title));
            }
            MoveBack | DoubleBack if is_networked => controller.perform(MatchAction::TakeBack, cx),
            MoveBack => controller.take_back_at_once(!mover)?,
            DoubleBack => controller.take_back_at_once(mover)?,
            Save | Unsave if is_networked => {
                return Err("the stack is not for games over a network".into());
            }
            Save | Unsave if controller.game().session.clocks().is_some() => {
                return Err("the stack is not for timed games".into());
            }
            Save if self.stack.len() == STACK_DEPTH => return Err("the stack is full".into()),
            Save => {
                self.stack.push(controller.replay());
                controller.controls.status_line.say("saved: Unsave comes back to this position");
            }
            Unsave => {
                let replay = self.stack.pop().ok_or("the stack is empty")?;
                let mut restored = Controller::resume(&replay, None, cx)?;
                restored.controls.layout = controller.controls.layout;
                std::mem::replace(controller, restored).authority.close();
            }
        }
        Ok(())
    }
}

impl PlayControls<Position> for ChessControls {
    type Action = ChessAction;

    fn menus(&self, controller: &Controller, cx: &Context) -> Vec<Menu<ScreenAction>> {
        let files = [actions::load(), actions::save()];
        let mut game = controller.game_menu(files, actions::title().labelled("Main menu"));
        // The Escape menu and a move that is being typed have their own use for letters.
        let takes_letters = self.escape_list.is_some() || !self.typing.is_empty();
        for item in game.items.iter_mut().filter(|_| takes_letters) {
            item.shortcut.take_if(|key| matches!(key, Shortcut::Plain(_)));
        }
        let [open_pgn, fen] = Import::items(|import| PlayAction::Own(ChessAction::Import(import)));
        let save_pgn = Item::new("Save PGN…", PlayAction::Own(ChessAction::SavePgn));
        let save_pgn = save_pgn.key(Shortcut::Control('g'));
        let board = [
            escape_menu_item(),
            flip_item(),
            look(controller).item(PlayAction::Own(ChessAction::ChangeLook)),
            fen.starting_group(),
            open_pgn,
            save_pgn,
            Item::new("Copy as FEN", PlayAction::Own(ChessAction::CopyFen)).starting_group(),
            Item::new("Copy as PGN", PlayAction::Own(ChessAction::CopyPgn)).key(Shortcut::Alt('g')),
        ];
        let help = [actions::how_to_play(), actions::error_beep::<Position, _>(cx)];
        vec![game, Menu::new("Board", board), controller.network_menu(), Menu::new("Help", help)]
    }

    fn buttons(&self, controller: &Controller) -> Vec<(i32, Item<ScreenAction>)> {
        // The plates have a Menu button of their own, for the menu bar.
        let label = if look(controller) == Look::Lcd { "Menu" } else { "Options" };
        let menu = escape_menu_item().labelled(label).on(Action::Cancel);
        let [undo, hint, pause] = controller.common_buttons();
        [menu, undo, hint, pause, flip_item().labelled("Flip")].map(|item| (1, item)).into()
    }

    fn perform(&mut self, action: ChessAction, controller: &mut Controller, cx: &mut Context) {
        match action {
            ChessAction::ToggleEscapeMenu if self.escape_list.is_some() => self.escape_list = None,
            ChessAction::ToggleEscapeMenu => self.open_escape_menu(),
            ChessAction::Flip => controller.controls.layout.flipped ^= true,
            ChessAction::ChangeLook => {
                controller.set_second_look(look(controller).choose_other(cx))
            }
            ChessAction::SavePgn => pgn::save(controller.game(), controller.header(), cx),
            ChessAction::CopyFen => {
                cx.copy("the position", controller.game().session.position().to_string());
            }
            ChessAction::CopyPgn => match pgn::to_pgn(controller.game(), controller.header()) {
                Ok(text) => cx.copy("the game", text),
                Err(why) => controller.controls.status_line.refuse(why, cx),
            },
            ChessAction::Import(import) => {
                let position = controller.game().session.position();
                import.open_dialog(&controller.header().rom, position, cx);
            }
        }
    }

    fn handle(&mut self, input: Input, controller: &mut Controller, cx: &mut Context) {
        if let Err(why) = self.route(input, controller, cx) {
            controller.controls.status_line.refuse(why, cx);
        }
    }

    fn prompt(&self, prompts: Prompts) -> Option<String> {
        let pick =
            if prompts.has_keys() { "Press a letter, or pick a line." } else { "Pick a line." };
        let go_on = || prompts.sentence(Action::Cancel, "goes on with the game");
        self.escape_list.map(|_| format!("{pick} {}", go_on()))
    }

    fn tick(&mut self) {
        self.typing.tick();
    }

    fn draw(&self, canvas: &mut Canvas, controller: &Controller, prompts: Prompts) {
        let game = controller.game();
        let look = look(controller);
        match look {
            Look::Colour => colour::panel::draw_stack(canvas, game, self.stack.len()),
            Look::Lcd => lcd::panel::draw_stack(canvas, self.stack.len()),
        }
        if let Some(list) = self.escape_list {
            escape_menu(controller).for_device(prompts, "Options").draw(canvas, look, list);
        } else if let Some(menu) = promotion_menu(controller) {
            let menu = menu.for_device(prompts, "Promote to");
            menu.draw(canvas, look, self.promotion_list.unwrap_or(ChoiceList::MENU));
            if look == Look::Colour {
                draw_promoted_pieces(canvas, &menu, game.session.position());
            }
        } else if let Some(seat) = game.person_to_move().filter(|_| prompts.has_keys()) {
            let echo = self.typing.echo(|| typing::legal_moves(game.session.position()));
            let prompt = format!("{}: {echo}", side_name::<Position>(seat));
            match look {
                Look::Colour => {
                    let area = colour::panel::PROMPT;
                    canvas.bevel(area.inset(-1), colour::WOOD.shade(2), colour::WOOD.shade(4));
                    let text = if self.typing.is_empty() { prompt.trim_end() } else { &echo };
                    colour::panel::draw_prompt(canvas, area, text);
                }
                Look::Lcd => lcd::draw_prompt(canvas, &prompt),
            }
        }
    }
}

fn draw_promoted_pieces(canvas: &mut Canvas, menu: &LineMenu<Option<Move>>, position: &Position) {
    let kinds = menu.choices.iter().filter_map(|&(.., played)| played?.promotion);
    for (index, kind) in kinds.enumerate() {
        let row = rows_from(PROMOTION_ROW)(index);
        let centre = Point::new(row.right() - 13, row.centre().y);
        colour::board::draw_tile(canvas, Piece { seat: position.mover(), kind }, centre);
    }
}
