//! Initialising a position: by typed moves, by Place, or with the cursor and a tray.

use super::prompt::{ESCAPE, PICKER, Prompt};
use super::typing::{self, kind_of};
use super::view::{self, FIGURES, INK, LAYOUT, LCD, SHADE, SIDE, board};
use crate::games::Context;
use crate::games::board::layout::{self, Tile, draw_cursor};
use crate::games::board::{Picker, side_name};
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Canvas, Font, Input, Key, Keystroke, Point, Rect};
use crate::rules::Seat;
use crate::rules::chess::{
    BLACK, Diagram, DiagramError, Kind, Options, Piece, Position, Rank, Square, WHITE,
};
use crate::session::UserError;

const MENU_BUTTON: Rect = Rect { y: SIDE.bottom() - 12, height: 12, ..SIDE };

pub struct SetUp {
    men: Diagram,
    options: Options,
    mode: Mode,
    /// What the cursor puts down. Its colour is also that of the next piece typed.
    brush: Piece,
    mover: Seat,
    /// In Place, this may be one past the last file, so that Enter after a full rank skips none.
    cursor: Point,
    keys: String,
}

#[derive(Clone, Copy)]
enum Mode {
    Entering,
    Menu(Picker),
    Placing,
    Clearing,
}

pub enum Ending {
    Done(Position),
    Abandoned,
}

fn tray() -> impl Iterator<Item = (Piece, Rect)> + Clone {
    Seat::BOTH.into_iter().flat_map(|seat| {
        Kind::ALL.into_iter().rev().zip(0..).map(move |(kind, row)| {
            (
                Piece { seat, kind },
                Rect::new(SIDE.x + [24, 49][seat], SIDE.y + 8 + 20 * row, 19, 19),
            )
        })
    })
}

impl SetUp {
    pub fn new(options: Options) -> Self {
        Self {
            men: Diagram::EMPTY,
            options,
            mode: Mode::Entering,
            brush: Piece { seat: WHITE, kind: Kind::King },
            mover: WHITE,
            cursor: Point::default(),
            keys: String::new(),
        }
    }

    fn menu(&self) -> Prompt {
        let mover = |seat| {
            format!(
                "{} to move{}",
                side_name::<Position>(seat),
                if seat == self.mover { " ✓" } else { "" }
            )
        };
        let manual = [('d', "Done"), ('m', "More"), ('p', "Place"), ('c', "Clear a square")];
        let others = [('w', mover(WHITE)), ('b', mover(BLACK)), ('e', "End, and forget it".into())];
        Prompt::new(
            "Done More Place Clear:",
            manual.map(|(key, label)| (key, label.into())).into_iter().chain(others),
        )
    }

    fn put(
        &mut self,
        square: Square,
        piece: Option<Piece>,
        cx: &mut Context,
    ) -> Result<(), DiagramError> {
        let is_edge = matches!(square.rank(), Rank::First | Rank::Eighth);
        if is_edge && piece.is_some_and(|piece| piece.kind == Kind::Pawn) {
            return Err(DiagramError::PawnOnEdge(square));
        }
        self.men[square] = piece;
        cx.services.play(SoundEffect::PutDown);
        Ok(())
    }

    /// Puts the brush down, or takes the same piece away again. With Clear it only takes away.
    fn stamp(&mut self, square: Square, cx: &mut Context) -> Result<(), DiagramError> {
        let is_clearing = matches!(self.mode, Mode::Clearing);
        let piece =
            Some(self.brush).filter(|&brush| !is_clearing && self.men[square] != Some(brush));
        self.put(square, piece, cx)
    }

    fn enter(&mut self, mode: Mode) {
        self.keys.clear();
        self.mode = mode;
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) -> Result<Option<Ending>, UserError> {
        match (self.mode, input) {
            (Mode::Menu(mut picker), _) => {
                let choice = self.menu().answer(input, &mut picker, cx)?;
                self.mode = Mode::Menu(picker);
                return choice.map_or(Ok(None), |choice| self.choose(choice));
            }
            (_, Input::Key(keystroke)) => self.key(keystroke, cx)?,
            (_, Input::Press { at, .. }) if MENU_BUTTON.contains(at) => {
                self.enter(Mode::Menu(PICKER))
            }
            (_, Input::Press { at, button, .. }) => {
                self.brush = tray()
                    .find(|(_, area)| area.contains(at))
                    .map_or(self.brush, |(piece, _)| piece);
                if let Some(square) = LAYOUT.square_at::<Square>(at) {
                    self.cursor = square.place();
                    if button == Button::Left {
                        self.stamp(square, cx)?
                    } else {
                        self.put(square, None, cx)?
                    }
                }
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn position(&self) -> Result<Position, DiagramError> {
        self.men.position(self.mover, self.options)
    }

    fn choose(&mut self, choice: char) -> Result<Option<Ending>, UserError> {
        match choice {
            'd' => return Ok(Some(Ending::Done(self.position()?))),
            'e' => return Ok(Some(Ending::Abandoned)),
            'm' | ESCAPE => self.enter(Mode::Entering),
            'p' => (self.mode, self.cursor) = (Mode::Placing, Point::default()),
            'c' => self.enter(Mode::Clearing),
            side => self.mover = if side == 'w' { WHITE } else { BLACK },
        }
        Ok(None)
    }

    fn square(&self) -> Square {
        Square::at(Point { x: self.cursor.x.min(7), ..self.cursor }).unwrap_or(Square::A8)
    }

    fn next_rank(&mut self) {
        self.cursor = Point::new(0, (self.cursor.y + 1) % 8);
    }

    fn key(&mut self, keystroke: Keystroke, cx: &mut Context) -> Result<(), UserError> {
        let is_placing = matches!(self.mode, Mode::Placing);
        match (keystroke.typed(), keystroke.meaning()) {
            (_, Key::Escape | Key::Enter | Key::Space) if keystroke.repeat => {}
            (_, Key::Escape) => self.enter(Mode::Menu(PICKER)),
            (_, Key::Enter) if is_placing => self.next_rank(),
            (_, Key::Enter) => self.stamp(self.square(), cx)?,
            (_, Key::Tab) => self.brush.seat = !self.brush.seat,
            (_, Key::Delete) => self.put(self.square(), None, cx)?,
            (_, Key::Backspace) => _ = self.keys.pop(),
            (_, Key::Space) if is_placing => {}
            (_, Key::Space) => {
                let mut rest =
                    tray().cycle().map(|(piece, _)| piece).skip_while(|&piece| piece != self.brush);
                self.brush = rest.nth(1).unwrap_or(self.brush);
            }
            (Some(key), _) if is_placing => self.place(key, cx)?,
            (Some(key), _) => self.type_in(key, cx)?,
            (None, key) => {
                let next =
                    layout::arrow(key).and_then(|step| LAYOUT.neighbour(self.square(), step));
                self.cursor = next.map_or(self.cursor, Tile::place);
            }
        }
        Ok(())
    }

    fn type_in(&mut self, key: char, cx: &mut Context) -> Result<(), UserError> {
        if matches!(self.mode, Mode::Clearing) {
            if let Some(square) = typing::type_in(&mut self.keys, key, typing::read_square)? {
                self.put(square, None, cx)?;
                self.enter(Mode::Menu(PICKER));
            }
        } else if let Some((kind, square)) =
            typing::type_in(&mut self.keys, key, typing::read_placement)?
        {
            self.put(square, Some(Piece { kind, ..self.brush }), cx)?;
            (self.brush.seat, self.cursor) = (!self.brush.seat, square.place());
        }
        Ok(())
    }

    fn place(&mut self, key: char, cx: &mut Context) -> Result<(), UserError> {
        let skip = key.to_digit(8).filter(|&squares| squares > 0);
        let piece = kind_of(key)
            .map(|kind| Piece { seat: if key.is_uppercase() { WHITE } else { BLACK }, kind });
        if skip.is_none() && piece.is_none() {
            return Err("type K, Q, R, N, L or P, in capitals for White, or a digit to skip".into());
        } else if self.cursor.x == 8 {
            self.next_rank();
        }
        piece.map_or(Ok(()), |piece| self.put(self.square(), Some(piece), cx))?;
        self.cursor.x = (self.cursor.x + skip.unwrap_or(1) as i32).min(8);
        Ok(())
    }

    /// Draws on an empty LCD, and returns what the status line should say.
    pub fn draw(&self, canvas: &mut Canvas) -> &'static str {
        board::draw(canvas, LAYOUT, &self.men);
        let side = side_name::<Position>(self.brush.seat);
        let (line, keys, status) = match self.mode {
            Mode::Menu(picker) => {
                self.menu().draw(canvas, picker);
                return "Done starts from this position. W and B choose the side to move.";
            }
            Mode::Entering => (
                format!("{side}: {}", typing::echo(typing::read_placement(&self.keys))),
                "Type each piece as a move: kg6, e4.\n\nColours take turns, and Tab skips one.\n\nSpace picks from the tray, and Enter puts it down.",
                "Or click a piece in the tray and then squares. The right button clears one.",
            ),
            Mode::Placing => (
                "pieces 1..7 <cr> <esc> ".into(),
                "K Q R N L P are White, and small letters Black.\n\nA digit skips squares.\n\nEnter goes to the next rank.",
                "The arrows move the cursor, and Delete clears its square.",
            ),
            Mode::Clearing => (
                format!("Clear: {}", typing::echo(typing::read_square(&self.keys))),
                "Type a square, such as e4.",
                "Or click the pieces that are to go.",
            ),
        };
        view::draw_prompt(canvas, &line);
        Font::Small.draw_wrapped(canvas, FIGURES, keys, INK);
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
