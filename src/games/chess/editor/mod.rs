//! Sets a position up by typed moves, by typing whole ranks, or with the cursor and a tray of
//! pieces. The title screen shows it for "Initialise a position".

mod display;

use super::Handled;
use super::line_menu::LineMenu;
use super::typing::{self, Typed, Typing, kind_of};
use super::view::Look;
use crate::app::Context;
use crate::games::board::layout::BoardSquare;
use crate::games::board::side_name;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Input, Key, Point};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{
    BLACK, Diagram, DiagramError, Kind, Options, Piece, Position, Rank, Square, WHITE,
};
use crate::ui::ChoiceList;
use display::{menu_button, tray};

pub struct PositionEditor {
    pieces: Diagram,
    options: Options,
    mode: Mode,
    /// The menu's selection, while the menu is open.
    menu_list: Option<ChoiceList>,
    /// The piece that the cursor puts down. The next piece that is typed has its colour too.
    brush: Piece,
    mover: Seat,
    /// While ranks are typed this may be past the last file, so that Enter then skips no rank.
    cursor: Point,
    pub typing: Typing,
}

/// What typing does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Moves,
    Ranks,
    Clear,
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Done,
    Edit(Mode),
    Mover(Seat),
    Abandon,
}

pub enum EditorResult {
    Done(Position),
    Abandoned,
}

impl PositionEditor {
    /// The board begins empty, under the same rules as `start`.
    pub fn new(start: &Position) -> Self {
        Self {
            pieces: Diagram::EMPTY,
            options: start.options(),
            mode: Mode::Moves,
            menu_list: None,
            brush: Piece { seat: WHITE, kind: Kind::King },
            mover: WHITE,
            cursor: Point::default(),
            typing: Typing::default(),
        }
    }

    pub fn position(&self) -> Result<Position, DiagramError> {
        self.pieces.position(self.mover, self.options)
    }

    fn menu(&self) -> LineMenu<MenuChoice> {
        let movers = [('w', WHITE), ('b', BLACK)].map(|(key, seat)| {
            let mark = if seat == self.mover { " ✓" } else { "" };
            (key, format!("{} to move{mark}", side_name::<Position>(seat)), MenuChoice::Mover(seat))
        });
        LineMenu::new("Done More Place Clear:", MenuChoice::Edit(Mode::Moves))
            .with([
                ('d', "Done", MenuChoice::Done),
                ('m', "More", MenuChoice::Edit(Mode::Moves)),
                ('p', "Place", MenuChoice::Edit(Mode::Ranks)),
                ('c', "Clear a square", MenuChoice::Edit(Mode::Clear)),
            ])
            .with(movers)
            .with([('e', "End, and forget it", MenuChoice::Abandon)])
    }

    fn open_menu(&mut self) {
        self.typing.clear();
        self.menu_list = Some(ChoiceList::MENU);
    }

    pub fn handle(
        &mut self,
        input: Input,
        look: Look,
        cx: &mut Context,
    ) -> Handled<Option<EditorResult>> {
        let menu = self.menu();
        let Some(list) = &mut self.menu_list else {
            return self.edit(input, look, cx).map(|()| None);
        };
        match menu.answer(input, list, cx)? {
            Some(MenuChoice::Done) => return Ok(Some(EditorResult::Done(self.position()?))),
            Some(MenuChoice::Abandon) => return Ok(Some(EditorResult::Abandoned)),
            Some(MenuChoice::Mover(seat)) => self.mover = seat,
            Some(MenuChoice::Edit(mode)) => {
                self.menu_list = None;
                self.mode = mode;
                if mode == Mode::Ranks {
                    self.cursor = Point::default();
                }
            }
            None => {}
        }
        Ok(None)
    }

    fn edit(&mut self, input: Input, look: Look, cx: &mut Context) -> Handled {
        // Space picks from the tray, and is no part of a text.
        if input.action() != Some(Action::Rotate) && self.type_text(input, cx)? {
            return Ok(());
        }
        if let Input::Press { at, button, .. } = input {
            return self.click(at, button, look, cx);
        }
        let types_ranks = self.mode == Mode::Ranks;
        match (input.action(), input.key(), input.typed()) {
            (Some(Action::Cancel | Action::Confirm | Action::Rotate), ..) if input.is_repeat() => {}
            (Some(Action::Cancel), ..) => self.open_menu(),
            (Some(Action::Confirm), ..) if types_ranks => self.next_rank(),
            (Some(Action::Confirm), ..) => self.toggle_piece(cx)?,
            (Some(Action::Rotate), ..) if types_ranks => {}
            (Some(Action::Rotate), ..) => {
                let mut rest = tray(look).cycle().skip_while(|&(piece, _)| piece != self.brush);
                self.brush = rest.nth(1).map_or(self.brush, |(piece, _)| piece);
            }
            (_, Some(Key::Tab), _) => self.brush.seat = !self.brush.seat,
            (_, Some(Key::Delete), _) => self.put(self.square(), None, cx)?,
            (.., Some(key)) if types_ranks => self.type_in_rank(key, cx)?,
            (action, ..) => {
                let step = action.and_then(Action::direction);
                let next = step.and_then(|step| look.title_layout().neighbour(self.square(), step));
                self.cursor = next.map_or(self.cursor, BoardSquare::place);
            }
        }
        Ok(())
    }

    fn click(&mut self, at: Point, button: Button, look: Look, cx: &mut Context) -> Handled {
        if menu_button(look).contains(at) {
            self.open_menu();
        } else if let Some((piece, _)) = tray(look).find(|(_, area)| area.contains(at)) {
            self.brush = piece;
        } else if let Some(square) = look.title_layout().square_at::<Square>(at) {
            self.cursor = square.place();
            match button {
                Button::Left => self.toggle_piece(cx)?,
                _ => self.put(square, None, cx)?,
            }
        }
        Ok(())
    }

    fn square(&self) -> Square {
        Square::at(Point { x: self.cursor.x.min(7), ..self.cursor }).unwrap_or(Square::A8)
    }

    fn next_rank(&mut self) {
        self.cursor = Point::new(0, (self.cursor.y + 1) % 8);
    }

    fn put(&mut self, square: Square, piece: Option<Piece>, cx: &mut Context) -> Handled {
        let is_edge = matches!(square.rank(), Rank::First | Rank::Eighth);
        if is_edge && piece.is_some_and(|piece| piece.kind == Kind::Pawn) {
            return Err(DiagramError::PawnOnEdge(square).into());
        }
        self.pieces[square] = piece;
        cx.play(SoundEffect::PutDown);
        Ok(())
    }

    /// Puts the brush's piece under the cursor, or removes that piece if it is there already.
    fn toggle_piece(&mut self, cx: &mut Context) -> Handled {
        let removes = self.mode == Mode::Clear || self.pieces[self.square()] == Some(self.brush);
        self.put(self.square(), (!removes).then_some(self.brush), cx)
    }

    /// Returns whether the input was part of a typed piece or square.
    fn type_text(&mut self, input: Input, cx: &mut Context) -> Handled<bool> {
        match self.mode {
            Mode::Moves => {
                let typed = self.typing.handle(input, || Ok(typing::pieces_on_squares()))?;
                if let Typed::Complete((kind, square)) = typed {
                    self.put(square, Some(Piece { kind, ..self.brush }), cx)?;
                    self.brush.seat = !self.brush.seat;
                    self.cursor = square.place();
                }
                Ok(typed != Typed::Unused)
            }
            Mode::Clear => {
                let typed = self.typing.handle(input, || Ok(typing::squares()))?;
                if let Typed::Complete(square) = typed {
                    self.put(square, None, cx)?;
                    self.open_menu();
                }
                Ok(typed != Typed::Unused)
            }
            Mode::Ranks => Ok(false),
        }
    }

    fn type_in_rank(&mut self, key: char, cx: &mut Context) -> Handled {
        let skip = key.to_digit(8).filter(|&squares| squares > 0);
        if skip.is_none() && kind_of(key).is_none() {
            return Err("type K, Q, R, N, L or P, in capitals for White, or a digit to skip".into());
        }
        if self.cursor.x == 8 {
            self.next_rank();
        }
        if let Some(kind) = kind_of(key) {
            let seat = if key.is_uppercase() { WHITE } else { BLACK };
            self.put(self.square(), Some(Piece { seat, kind }), cx)?;
        }
        self.cursor.x = (self.cursor.x + skip.unwrap_or(1) as i32).min(8);
        Ok(())
    }
}
