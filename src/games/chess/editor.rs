//! Sets a position up by typed moves, by typing whole ranks, or with the cursor and a tray of
//! pieces. The title screen shows it for "Initialise a position".

use super::Handled;
use super::line_menu::LineMenu;
use super::typing::{self, Typed, Typing, kind_of};
use super::view::{self, INK, LAYOUT, LCD, LEFT_PANEL, RIGHT_PANEL, SHADE, board};
use crate::app::Context;
use crate::games::board::layout::{BoardSquare, draw_cursor};
use crate::games::board::side_name;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Font, Input, Key, Point, Rect};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{
    BLACK, Diagram, DiagramError, Kind, Options, Piece, Position, Rank, Square, WHITE,
};
use crate::ui::ChoiceList;

const MENU_BUTTON: Rect = Rect { y: RIGHT_PANEL.bottom() - 12, height: 12, ..RIGHT_PANEL };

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

/// Every kind of piece, with its place beside the board.
fn tray() -> impl Iterator<Item = (Piece, Rect)> + Clone {
    Seat::BOTH.into_iter().flat_map(|seat| {
        let top = Rect::new(RIGHT_PANEL.x + [24, 49][seat], RIGHT_PANEL.y + 8, 19, 19);
        let kinds = Kind::ALL.into_iter().rev().zip(0..);
        kinds.map(move |(kind, row)| (Piece { seat, kind }, top.offset(0, 20 * row)))
    })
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

    pub fn handle(&mut self, input: Input, cx: &mut Context) -> Handled<Option<EditorResult>> {
        let menu = self.menu();
        let Some(list) = &mut self.menu_list else { return self.edit(input, cx).map(|()| None) };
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

    fn edit(&mut self, input: Input, cx: &mut Context) -> Handled {
        // Space picks from the tray, and is no part of a text.
        if input.action() != Some(Action::Rotate) && self.type_text(input, cx)? {
            return Ok(());
        }
        if let Input::Press { at, button, .. } = input {
            return self.click(at, button, cx);
        }
        let types_ranks = self.mode == Mode::Ranks;
        match (input.action(), input.key(), input.typed()) {
            (Some(Action::Cancel | Action::Confirm | Action::Rotate), ..) if input.is_repeat() => {}
            (Some(Action::Cancel), ..) => self.open_menu(),
            (Some(Action::Confirm), ..) if types_ranks => self.next_rank(),
            (Some(Action::Confirm), ..) => self.toggle_piece(cx)?,
            (Some(Action::Rotate), ..) if types_ranks => {}
            (Some(Action::Rotate), ..) => {
                let mut rest = tray().cycle().skip_while(|&(piece, _)| piece != self.brush);
                self.brush = rest.nth(1).map_or(self.brush, |(piece, _)| piece);
            }
            (_, Some(Key::Tab), _) => self.brush.seat = !self.brush.seat,
            (_, Some(Key::Delete), _) => self.put(self.square(), None, cx)?,
            (.., Some(key)) if types_ranks => self.type_in_rank(key, cx)?,
            (action, ..) => {
                let step = action.and_then(Action::direction);
                let next = step.and_then(|step| LAYOUT.neighbour(self.square(), step));
                self.cursor = next.map_or(self.cursor, BoardSquare::place);
            }
        }
        Ok(())
    }

    fn click(&mut self, at: Point, button: Button, cx: &mut Context) -> Handled {
        if MENU_BUTTON.contains(at) {
            self.open_menu();
        } else if let Some((piece, _)) = tray().find(|(_, area)| area.contains(at)) {
            self.brush = piece;
        } else if let Some(square) = LAYOUT.square_at::<Square>(at) {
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

    /// Draws on an empty LCD, and returns what the status line should say.
    pub fn draw(&self, canvas: &mut Canvas) -> &'static str {
        board::draw(canvas, LAYOUT, &self.pieces);
        if let Some(list) = self.menu_list {
            self.menu().draw(canvas, list);
            return "Done starts from this position. W and B choose the side to move.";
        }
        let side = side_name::<Position>(self.brush.seat);
        let (prompt, instructions, status) = match self.mode {
            Mode::Moves => (
                format!("{side}: {}", self.typing.echo(typing::pieces_on_squares)),
                "Type each piece as a move: kg6, e4.\n\nColours take turns, and Tab skips one.\n\n\
                 Space picks from the tray, and Enter puts it down.",
                "Or click a piece in the tray and then squares. The right button clears one.",
            ),
            Mode::Ranks => (
                "pieces 1..7 <cr> <esc> ".into(),
                "K Q R N L P are White, and small letters Black.\n\nA digit skips squares.\n\n\
                 Enter goes to the next rank.",
                "The arrows move the cursor, and Delete clears its square.",
            ),
            Mode::Clear => (
                format!("Clear: {}", self.typing.echo(typing::squares)),
                "Type a square, such as e4.",
                "Or click the pieces that are to go.",
            ),
        };
        view::draw_prompt(canvas, &prompt);
        Font::Small.draw_wrapped(canvas, LEFT_PANEL, instructions, INK);
        draw_cursor(canvas, LAYOUT.cell(self.square()), INK);
        for (piece, area) in tray() {
            canvas.fill(area, SHADE);
            board::draw_piece(canvas, piece, area.centre());
            if piece == self.brush {
                draw_cursor(canvas, area, INK);
            }
        }
        canvas.fill(MENU_BUTTON, INK);
        Font::Small.draw_centred(canvas, MENU_BUTTON, "Esc: done or more", LCD);
        status
    }
}
