//! What each key, click and drag does with the cursor and the held piece.

use super::Controls;
use crate::games::laser_chess::hand::foresee;
use crate::games::laser_chess::view::layout::{self, PANEL};
use crate::games::laser_chess::{Game, Hand};
use crate::games::{Context, Question, Signal, Verb};
use crate::machine::sound::Effect;
use crate::machine::{Button, Input, Key};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::Direction;
use crate::rules::laser_chess::{Action, Illegal, Position, Square};
use crate::session::{Live, Refusal};

#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// The button went down on this square, and the pointer has not left it.
    Poised(Square),
    Carrying,
}

/// The controls at work on one seat's hand.
pub(super) struct Grasp<'a> {
    pub controls: &'a mut Controls,
    pub live: &'a mut Live<Game>,
    pub cx: &'a mut Context,
    pub seat: Seat,
}

impl Grasp<'_> {
    fn hand(&self) -> Hand {
        self.live.scene().hands[self.seat]
    }

    /// The position, if it is this seat's to act on.
    fn position(&self) -> Result<Position, Refusal> {
        let game = self.live.scene();
        match game.session.awaits() {
            Some(mover) if mover == self.seat => Ok(*game.session.position()),
            _ if game.session.ending().is_some() => Err(Illegal::GameOver.into()),
            _ => Err(format!("it is {}'s turn", game.players[!self.seat].name).into()),
        }
    }

    fn show(&mut self, hand: Hand, effect: Effect) {
        if hand != self.hand() {
            self.controls.remark = None;
            self.live.gesture(self.seat, hand);
            self.cx.services.play(effect);
        }
    }

    fn point_at(&mut self, cursor: Square) {
        self.show(Hand { cursor, ..self.hand() }, Effect::Cursor);
    }

    pub fn handle(&mut self, signal: Signal) -> Result<(), Refusal> {
        match signal {
            Signal::Verb(Verb::Lift) => self.lift_or_drop()?,
            Signal::Verb(Verb::Rotate) => self.rotate()?,
            Signal::Verb(Verb::Fire) => self.fire(self.controls.asks_first)?,
            Signal::Verb(Verb::FireNow) => self.fire(false)?,
            Signal::Verb(Verb::PutBack) => self.put_back(),
            Signal::Verb(_) => {}
            Signal::Input(Input::Key(stroke)) => {
                let next =
                    direction(stroke.meaning()).and_then(|way| self.hand().cursor.neighbour(way));
                next.into_iter().for_each(|square| self.point_at(square));
            }
            Signal::Input(input) => self.mouse(input)?,
        }
        Ok(())
    }

    fn mouse(&mut self, input: Input) -> Result<(), Refusal> {
        match (input, self.controls.drag) {
            (Input::Press { at, button, double }, _) => {
                let Some(square) = layout::square_at(at) else { return Ok(()) };
                self.point_at(square);
                match button {
                    Button::Left if double => self.lift_or_drop()?,
                    Button::Left => self.controls.drag = Some(Drag::Poised(square)),
                    Button::Right if self.hand().held.is_none() => {
                        self.lift_or_drop().and_then(|()| self.rotate())?
                    }
                    Button::Right => self.rotate()?,
                    Button::Middle => {}
                }
            }
            (Input::Move(at), Some(drag)) => {
                if let Some(square) = layout::square_at(at) {
                    self.drag_to(square, drag)?;
                }
            }
            (Input::Release { at, button: Button::Left }, drag) => {
                self.controls.drag = None;
                if matches!(drag, Some(Drag::Carrying)) && self.hand().held.is_some() {
                    let dropped = layout::square_at(at).map_or(Ok(()), |_| self.lift_or_drop());
                    self.put_back();
                    dropped?;
                }
            }
            (Input::FocusLost, _) => self.controls.drag = None,
            _ => {}
        }
        Ok(())
    }

    fn drag_to(&mut self, square: Square, drag: Drag) -> Result<(), Refusal> {
        if matches!(drag, Drag::Poised(start) if start == square) {
            return Ok(());
        }
        self.controls.drag = None;
        if self.hand().held.is_none() {
            self.lift_or_drop()?;
        }
        self.controls.drag = Some(Drag::Carrying);
        self.point_at(square);
        Ok(())
    }

    fn lift_or_drop(&mut self) -> Result<(), Refusal> {
        let (position, hand) = (self.position()?, self.hand());
        if hand.held.is_none() {
            self.show(hand.lifting(&position)?, Effect::PickUp);
        } else {
            self.play(&hand.plan(&position, false)?)?;
            self.put_back();
        }
        Ok(())
    }

    fn rotate(&mut self) -> Result<(), Refusal> {
        self.show(self.hand().rotating(&self.position()?)?, Effect::Rotate);
        Ok(())
    }

    fn put_back(&mut self) {
        self.show(Hand::at(self.hand().cursor), Effect::PutDown);
    }

    fn fire(&mut self, asks_first: bool) -> Result<(), Refusal> {
        let position = self.position()?;
        let actions = self.hand().plan(&position, true)?;
        if let Some(loss) = own_loss(&position, &actions).filter(|_| asks_first) {
            let answers = [("Fire", Some(Verb::FireNow)), ("Hold fire", None)];
            let text = format!("This shot will destroy your own {loss}.");
            Question::new("Friendly fire", text, &answers).beside_the_game(PANEL).ask(self.cx);
            return Ok(());
        }
        self.controls.trigger = self.cx.services.devices.newest_grip();
        self.play(&actions)
    }

    fn play(&mut self, actions: &[Action]) -> Result<(), Refusal> {
        self.controls.remark = None;
        actions.iter().try_for_each(|&action| {
            let play = self.position()?.roll(action, &mut self.cx.dice);
            self.live.command(self.seat, play)
        })
    }
}

/// Names the mover's own pieces that these actions would shoot, if there are any.
fn own_loss(position: &Position, actions: &[Action]) -> Option<String> {
    let (&Action::Fire { at }, first) = actions.split_last()? else { return None };
    let before = foresee(position, first)?;
    let victims = before.trace(at, |_| {});
    let own = before.pieces(position.mover()).filter(|&(square, _)| victims.contains(square));
    own.map(|(_, piece)| piece.kind().to_string()).reduce(|all, kind| format!("{all} and {kind}"))
}

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::North),
        Key::ArrowRight => Some(Direction::East),
        Key::ArrowDown => Some(Direction::South),
        Key::ArrowLeft => Some(Direction::West),
        _ => None,
    }
}
