//! Pocket Chess's own part of a game: typed moves, the Escape menu and the position stack.

use super::prompt::{ESCAPE, PICKER, Prompt};
use super::view::panel::{self, STACK_DEPTH};
use super::{Game, imports, obey_anywhere, pgn, typing, view};
use crate::games::board::{self, Family, Picker, items, side_name};
use crate::games::{Context, Signal, Verb};
use crate::machine::{Button, Canvas, Input, Key};
use crate::replay::Replay;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Position, Square};
use crate::session::UserError;
use crate::ui::{Item, Menu, Shortcut};

type Table = board::Table<Position>;

#[derive(Default)]
pub struct Console {
    /// The move so far.
    keys: String,
    /// The line that is selected in the Escape menu, while that is open.
    menu: Option<Picker>,
    promotion: Option<Picker>,
    /// Each saved position, as the game that led to it.
    stack: Vec<Replay>,
}

fn escape_menu(is_over: bool) -> Prompt {
    let choices = [
        ('c', "Continue"),
        ('m', "Move back"),
        ('d', "Double move back"),
        ('s', "Save to the stack"),
        ('u', "Unsave"),
        ('r', if is_over { "Main menu" } else { "Resign" }),
    ];
    Prompt::new("Resn Mvback Un/Save Cont:", choices)
}

/// The squares of a pawn that has been put on its last rank by hand.
fn promoting(game: &Game) -> Option<(Square, Square)> {
    let held = game.hands[game.person_to_move()?].held?;
    Some((held.from, held.placed?))
}

fn promotion_menu((from, to): (Square, Square)) -> Prompt {
    Prompt::new(
        format!("{to}<{from}>"),
        [('q', "Queen"), ('r', "Rook"), ('l', "Bishop"), ('n', "Knight")],
    )
}

impl Console {
    fn input(
        &mut self,
        input: Input,
        table: &mut Table,
        cx: &mut Context,
    ) -> Result<(), UserError> {
        if input == Input::FocusLost {
            table.handle(Signal::Input(input), cx);
        } else if let Some(picker) = &mut self.menu {
            if let Some(choice) = escape_menu(table.is_over()).answer(input, picker, cx)? {
                self.menu = None;
                self.choose(choice, table, cx)?;
            }
        } else if let Some((from, to)) = promoting(table.game()) {
            match promotion_menu((from, to)).answer(
                input,
                self.promotion.get_or_insert(PICKER),
                cx,
            )? {
                Some(ESCAPE) => table.handle(Signal::Verb(Verb::PutBack), cx),
                Some(letter) => {
                    table.act(Move { from, to, promotion: typing::kind_of(letter) }, cx)?
                }
                None => {}
            }
        } else {
            self.play(input, table, cx)?;
        }
        Ok(())
    }

    fn play(&mut self, input: Input, table: &mut Table, cx: &mut Context) -> Result<(), UserError> {
        let game = table.game();
        let holds = game.person().is_some_and(|seat| game.hands[seat].held.is_some());
        let put_back = Signal::Verb(Verb::PutBack);
        match input {
            Input::Press { button: Button::Right, .. } => table.handle(put_back, cx),
            Input::Key(keystroke) => {
                match (
                    keystroke.meaning(),
                    keystroke.typed().filter(|_| !keystroke.repeat && !keystroke.by_pad),
                ) {
                    (Key::Escape, _) if holds => table.handle(put_back, cx),
                    (Key::Escape, _) if !keystroke.repeat => self.open_menu(),
                    (Key::Backspace, _) => _ = self.keys.pop(),
                    (Key::Enter, _) if !keystroke.repeat => {
                        table.handle(Signal::Verb(Verb::Lift), cx)
                    }
                    // The keypad steers, except where a rank is due.
                    (key, Some(character)) if key == keystroke.key || !self.keys.is_empty() => {
                        self.type_in(character, table, cx)?;
                    }
                    _ => table.handle(Signal::Input(input), cx),
                }
            }
            _ => table.handle(Signal::Input(input), cx),
        }
        Ok(())
    }

    fn open_menu(&mut self) {
        self.keys.clear();
        self.menu = Some(PICKER);
    }

    fn type_in(&mut self, key: char, table: &mut Table, cx: &mut Context) -> Result<(), UserError> {
        let position = table.authority().position_for(table.person()?)?;
        let typed = typing::type_in(&mut self.keys, key, |keys| typing::read_move(keys, position))?;
        table.status_line().clear();
        typed.map_or(Ok(()), |played| table.act(played, cx))
    }

    fn choose(
        &mut self,
        choice: char,
        table: &mut Table,
        cx: &mut Context,
    ) -> Result<(), UserError> {
        let (mover, is_linked) =
            (table.game().session.position().mover(), table.authority().standing().is_some());
        match choice {
            'r' if is_linked && !table.is_over() => table.handle(Signal::Verb(Verb::Resign), cx),
            'r' => {
                // A game that is over, or is the computer's alone, is just left.
                let _ = table.person().and_then(|seat| table.resign(seat));
                cx.perform(Verb::Title);
            }
            'm' | 'd' if is_linked => table.handle(Signal::Verb(Verb::TakeBack), cx),
            'm' => table.take_back_at_once(!mover)?,
            'd' => table.take_back_at_once(mover)?,
            's' | 'u' if is_linked => {
                return Err("the stack is not for games over a network".into());
            }
            's' | 'u' if table.game().session.clocks().is_some() => {
                return Err("the stack is not for timed games".into());
            }
            's' if self.stack.len() == STACK_DEPTH => return Err("the stack is full".into()),
            's' => {
                self.stack.push(table.authority().live().replay());
                table.status_line().say("saved: Unsave comes back to this position");
            }
            'u' => {
                let (replay, flipped) =
                    (self.stack.pop().ok_or("the stack is empty")?, table.view().flipped);
                std::mem::replace(table, Table::resume(&replay, None, cx)?).close(cx);
                table.flip(flipped);
            }
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, verb: Verb, table: &mut Table, cx: &mut Context) {
        let position = table.game().session.position();
        match verb {
            Verb::GameMenu if self.menu.take().is_none() => self.open_menu(),
            Verb::GameMenu => {}
            Verb::Flip => table.flip(!table.view().flipped),
            Verb::SavePgn => pgn::save(table.game(), table.header(), cx),
            Verb::OpenPgn | Verb::Fen => _ = obey_anywhere(verb, &table.header().rom, position, cx),
            _ => table.handle(Signal::Verb(verb), cx),
        }
    }
}

fn flip() -> Item<Verb> {
    Item::new("Flip the board", Verb::Flip).key(Shortcut::Control('f'))
}

impl board::Console<Position> for Console {
    fn handle(&mut self, signal: Signal, table: &mut Table, cx: &mut Context) {
        match signal {
            Signal::Verb(verb) => self.obey(verb, table, cx),
            Signal::Input(input) => {
                if let Err(why) = self.input(input, table, cx) {
                    table.status_line().refuse(why, cx);
                }
            }
        }
    }

    fn menus(&self, table: &Table, cx: &Context) -> Vec<Menu<Verb>> {
        let mut game =
            table.game_menu([items::load(), items::save()], items::title().labelled("Main menu"));
        // The Escape menu has its own use for letters.
        for item in game.items.iter_mut().filter(|_| self.menu.is_some()) {
            item.shortcut.take_if(|key| matches!(key, Shortcut::Plain(_)));
        }
        let [open_pgn, fen] = imports();
        let board = [
            Item::new("Move back, stack…", Verb::GameMenu),
            flip(),
            fen.starting_group(),
            open_pgn,
            Item::new("Save PGN…", Verb::SavePgn).key(Shortcut::Control('g')),
        ];
        let help = [items::how_to_play(), items::error_beep(Family::Chess, cx)];
        vec![game, Menu::new("Board", board), table.network_menu(), Menu::new("Help", help)]
    }

    fn buttons(&self, table: &Table) -> Vec<(i32, Item<Verb>)> {
        let menu = Item::new("Menu", Verb::GameMenu).key(Shortcut::Key(Key::Escape));
        let all = [menu].into_iter().chain(table.common_buttons()).chain([flip().labelled("Flip")]);
        all.map(|item| (1, item)).collect()
    }

    fn status(&self) -> Option<&'static str> {
        self.menu.map(|_| "Press a letter, or pick a line. Esc goes on with the game.")
    }

    fn tick(&mut self, table: &Table) {
        if table.game().person_to_move().is_none() {
            self.keys.clear();
        }
    }

    fn draw(&self, canvas: &mut Canvas, table: &Table) {
        let (game, position) = (table.game(), table.game().session.position());
        panel::draw_stack(canvas, self.stack.len());
        if let Some(picker) = self.menu {
            escape_menu(table.is_over()).draw(canvas, picker);
        } else if let Some(squares) = promoting(game) {
            promotion_menu(squares).draw(canvas, self.promotion.unwrap_or(PICKER));
        } else if game.person_to_move().is_some() {
            let (side, typed) =
                (side_name::<Position>(position.mover()), typing::read_move(&self.keys, position));
            view::draw_prompt(canvas, &format!("{side}: {}", typing::echo(typed)));
        }
    }
}
