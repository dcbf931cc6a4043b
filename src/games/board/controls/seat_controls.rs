//! What each action, click and drag does with the cursor and the held piece of one seat.

use super::PieceControls;
use crate::app::{Context, Question, UiAction};
use crate::games::board::{
    BoardGame, BoardView, DropResult, GameAuthority, Hand, Held, PieceAction,
};
use crate::machine::input::ControllerKind;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Input, Point};
use crate::rules::Seat;
use crate::session::UserError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drag<S> {
    /// The button went down on this square, and the pointer has not left it.
    Pressed(S),
    Dragging,
    /// This click counts only when it ends, since the other button may yet join it to undo.
    Clicking,
}

pub(super) struct SeatControls<'a, P: BoardGame, A> {
    pub controls: &'a mut PieceControls<P, A>,
    pub authority: &'a mut GameAuthority<P>,
    pub cx: &'a mut Context,
    pub seat: Seat,
}

impl<P: BoardGame, A: UiAction + From<PieceAction>> SeatControls<'_, P, A> {
    fn hand(&self) -> Hand<P::Square> {
        self.authority.game().hands[self.seat]
    }

    fn position(&self) -> Result<P, UserError> {
        self.authority.position_for(self.seat).cloned()
    }

    fn show(&mut self, hand: Hand<P::Square>, effect: Option<SoundEffect>) {
        if hand != self.hand() {
            self.authority.gesture(self.seat, hand);
            if let Some(effect) = effect {
                self.controls.status_line.clear();
                self.cx.play(effect);
            }
        }
    }

    fn point_at(&mut self, cursor: P::Square) {
        self.show(Hand { cursor, ..self.hand() }, Some(SoundEffect::Cursor));
    }

    pub fn perform(&mut self, action: PieceAction) -> Result<(), UserError> {
        match action {
            PieceAction::Lift => self.lift_or_drop()?,
            PieceAction::Rotate => self.rotate(P::ONE_CLICK)?,
            PieceAction::Fire => self.fire(self.controls.checks_friendly_fire)?,
            PieceAction::FireAnyway => self.fire(false)?,
            PieceAction::PutBack => self.put_back(),
        }
        Ok(())
    }

    pub fn handle(&mut self, input: Input) -> Result<(), UserError> {
        match input {
            Input::Press { at, button, double } => self.press(at, button, double)?,
            Input::Move(at) => self.follow(at)?,
            Input::Release { at, button: Button::Left } => self.release(at)?,
            Input::FocusLost => self.controls.drag = None,
            // A game needs no menu items for the least that a cursor can do.
            _ if input.pressed_action() == Some(Action::Confirm) => self.lift_or_drop()?,
            _ if input.pressed_action() == Some(Action::Cancel) => self.put_back(),
            _ => {
                if let Some(step) = input.action().and_then(Action::direction)
                    && let Some(square) = self.controls.layout.neighbour(self.hand().cursor, step)
                {
                    self.point_at(square);
                }
            }
        }
        Ok(())
    }

    fn press(&mut self, at: Point, button: Button, double: bool) -> Result<(), UserError> {
        let is_down = |button| self.cx.devices().holds_button(button);
        if button == Button::Middle
            || (is_down(Button::Left) && is_down(Button::Right) && P::ONE_CLICK)
        {
            self.controls.drag = None;
            self.put_back();
            return Ok(());
        }
        let Some(square) = self.controls.layout.square_at(at) else { return Ok(()) };
        self.point_at(square);
        match button {
            Button::Left if self.cx.prompts().kind() == ControllerKind::Touch => {
                self.tap(square)?
            }
            Button::Left if P::ONE_CLICK && !self.would_lift() => {
                self.controls.drag = Some(Drag::Clicking);
            }
            Button::Left if P::ONE_CLICK => {
                self.lift()?;
                self.controls.drag = Some(Drag::Pressed(square));
            }
            Button::Left if double => self.lift_or_drop()?,
            Button::Left => self.controls.drag = Some(Drag::Pressed(square)),
            _ => self.rotate(true)?,
        }
        Ok(())
    }

    /// A tap picks a piece up, turns the one that is held, or puts that on another square.
    fn tap(&mut self, square: P::Square) -> Result<(), UserError> {
        let position = self.position()?;
        let Some(held) = self.hand().held else {
            self.controls.drag = Some(Drag::Pressed(square));
            return self.lift();
        };
        let lifted = Held { placed: None, ..held };
        if square == held.placed.unwrap_or(held.from) {
            match position.rotate(held) {
                Ok(_) => self.rotate(false)?,
                Err(_) if held.placed.is_some() => self.put_down()?,
                Err(_) => self.put_back(),
            }
            Ok(())
        } else if position.put_down(lifted, square).is_err() && position.lift(square).is_ok() {
            self.lift()
        } else {
            self.show(self.hand().holding(lifted), None);
            self.put_down()
        }
    }

    fn follow(&mut self, at: Point) -> Result<(), UserError> {
        let Some(cursor) = self.controls.layout.square_at(at) else { return Ok(()) };
        match self.controls.drag {
            Some(Drag::Pressed(start)) if start == cursor => {}
            Some(Drag::Pressed(_) | Drag::Dragging) => {
                self.controls.drag = None;
                if self.hand().held.is_none() {
                    self.lift()?;
                }
                self.controls.drag = Some(Drag::Dragging);
                self.point_at(cursor);
            }
            _ if P::ONE_CLICK => self.show(Hand { cursor, ..self.hand() }, None),
            _ => {}
        }
        Ok(())
    }

    fn release(&mut self, at: Point) -> Result<(), UserError> {
        let is_on_board = self.controls.layout.area().contains(at);
        match self.controls.drag.take().filter(|_| self.hand().held.is_some()) {
            Some(Drag::Clicking) if is_on_board => self.put_down(),
            Some(Drag::Dragging) if is_on_board => self.put_down().inspect_err(|_| self.put_back()),
            Some(Drag::Dragging) => {
                self.put_back();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Where one click takes a piece, a click on another of one's own takes that one instead.
    fn would_lift(&self) -> bool {
        let Hand { cursor, held } = self.hand();
        held.is_none_or(|held| {
            let is_own = self.position().is_ok_and(|position| position.lift(cursor).is_ok());
            P::ONE_CLICK && is_own && cursor != held.from && held.placed.is_none()
        })
    }

    fn lift_or_drop(&mut self) -> Result<(), UserError> {
        if self.would_lift() { self.lift() } else { self.put_down() }
    }

    fn lift(&mut self) -> Result<(), UserError> {
        let hand = self.hand();
        self.show(hand.holding(self.position()?.lift(hand.cursor)?), Some(SoundEffect::PickUp));
        Ok(())
    }

    fn held(&self) -> Result<Held<P::Square>, UserError> {
        Ok(self.hand().held.ok_or("pick up a piece first")?)
    }

    fn put_down(&mut self) -> Result<(), UserError> {
        let (position, hand, held) = (self.position()?, self.hand(), self.held()?);
        match position.put_down(held, hand.cursor)? {
            DropResult::Place(square) => {
                let placed = Held { placed: Some(square), ..held };
                self.show(hand.holding(placed), Some(SoundEffect::PutDown));
            }
            DropResult::Play(actions) => {
                self.play(&actions)?;
                self.put_back();
            }
        }
        Ok(())
    }

    /// With `may_lift`, an empty hand first picks up the piece under it.
    fn rotate(&mut self, may_lift: bool) -> Result<(), UserError> {
        if may_lift && self.hand().held.is_none() {
            self.lift()?;
        }
        let turned = self.position()?.rotate(self.held()?)?;
        self.show(self.hand().holding(turned), Some(SoundEffect::Rotate));
        Ok(())
    }

    fn put_back(&mut self) {
        self.show(Hand::at(self.hand().cursor), Some(SoundEffect::PutDown));
    }

    fn fire(&mut self, asks_first: bool) -> Result<(), UserError> {
        let position = self.position()?;
        let actions = position.shoot(self.hand())?;
        if let Some(loss) = position.own_loss(&actions).filter(|_| asks_first) {
            let answers = [("Fire", Some(A::from(PieceAction::FireAnyway))), ("Hold fire", None)];
            let text = format!("This shot will destroy your own {loss}.");
            Question::new("Friendly fire", text, answers)
                .beside_the_game(P::View::BESIDE_BOARD)
                .ask(self.cx);
            return Ok(());
        }
        self.controls.trigger = self.cx.devices().newest_held();
        self.play(&actions)
    }

    fn play(&mut self, actions: &[P::Action]) -> Result<(), UserError> {
        self.controls.status_line.clear();
        actions.iter().try_for_each(|&action| self.authority.act(self.seat, action, self.cx.rng()))
    }
}
