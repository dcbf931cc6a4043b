//! What each key, click and drag does with the cursor and the held piece.

use super::Controls;
use crate::games::board::{BoardGame, Drop, GameAuthority, Hand, Held, layout};
use crate::games::{Context, Question, Signal, Verb};
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Grip, Input, Point};
use crate::rules::Seat;
use crate::session::UserError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drag<S> {
    /// The button went down on this square, and the pointer has not left it.
    Poised(S),
    Carrying,
    /// A click that counts when it ends, since the other button may yet join it and undo.
    Clicking,
}

/// The controls at work on one seat's hand.
pub(super) struct PieceControls<'a, P: BoardGame> {
    pub controls: &'a mut Controls<P>,
    pub authority: &'a mut GameAuthority<P>,
    pub cx: &'a mut Context,
    pub seat: Seat,
}

impl<P: BoardGame> PieceControls<'_, P> {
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
                self.cx.services.play(effect);
            }
        }
    }

    fn point_at(&mut self, cursor: P::Square) {
        self.show(Hand { cursor, ..self.hand() }, Some(SoundEffect::Cursor));
    }

    pub fn handle(&mut self, signal: Signal) -> Result<(), UserError> {
        match signal {
            Signal::Verb(Verb::Lift) => self.lift_or_drop()?,
            Signal::Verb(Verb::Rotate) => self.rotate(P::ONE_CLICK)?,
            Signal::Verb(Verb::Fire) => self.fire(self.controls.asks_first)?,
            Signal::Verb(Verb::FireNow) => self.fire(false)?,
            Signal::Verb(Verb::PutBack) => self.put_back(),
            Signal::Verb(_) => {}
            Signal::Input(Input::Key(keystroke)) => {
                let next = layout::arrow(keystroke.meaning())
                    .and_then(|step| self.controls.layout.neighbour(self.hand().cursor, step));
                next.into_iter().for_each(|square| self.point_at(square));
            }
            Signal::Input(Input::Press { at, button, double }) => self.press(at, button, double)?,
            Signal::Input(Input::Move(at)) => self.follow(at)?,
            Signal::Input(Input::Release { at, button: Button::Left }) => self.release(at)?,
            Signal::Input(Input::FocusLost) => self.controls.drag = None,
            Signal::Input(_) => {}
        }
        Ok(())
    }

    fn press(&mut self, at: Point, button: Button, double: bool) -> Result<(), UserError> {
        let is_down = |button| self.cx.services.devices.holds(Grip::Button(button));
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
            Button::Left if P::ONE_CLICK && !self.would_lift() => {
                self.controls.drag = Some(Drag::Clicking);
            }
            Button::Left if P::ONE_CLICK => {
                self.lift()?;
                self.controls.drag = Some(Drag::Poised(square));
            }
            Button::Left if double => self.lift_or_drop()?,
            Button::Left => self.controls.drag = Some(Drag::Poised(square)),
            _ => self.rotate(true)?,
        }
        Ok(())
    }

    fn follow(&mut self, at: Point) -> Result<(), UserError> {
        let Some(cursor) = self.controls.layout.square_at(at) else { return Ok(()) };
        match self.controls.drag {
            Some(Drag::Poised(start)) if start == cursor => {}
            Some(Drag::Poised(_) | Drag::Carrying) => {
                self.controls.drag = None;
                if self.hand().held.is_none() {
                    self.lift()?;
                }
                self.controls.drag = Some(Drag::Carrying);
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
            Some(Drag::Carrying) if is_on_board => self.put_down().inspect_err(|_| self.put_back()),
            Some(Drag::Carrying) => {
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
        Ok(self.hand().held.ok_or("pick up a piece first, with Enter or a double click")?)
    }

    fn put_down(&mut self) -> Result<(), UserError> {
        let (position, hand, held) = (self.position()?, self.hand(), self.held()?);
        match position.put_down(held, hand.cursor)? {
            Drop::Place(square) => {
                let placed = Held { placed: Some(square), ..held };
                self.show(hand.holding(placed), Some(SoundEffect::PutDown));
            }
            Drop::Play(actions) => {
                self.play(&actions)?;
                self.put_back();
            }
        }
        Ok(())
    }

    /// An empty hand may first take the piece under it.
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
            let answers = [("Fire", Some(Verb::FireNow)), ("Hold fire", None)];
            let text = format!("This shot will destroy your own {loss}.");
            Question::new("Friendly fire", text, &answers).beside_the_game(P::ASIDE).ask(self.cx);
            return Ok(());
        }
        self.controls.trigger = self.cx.services.devices.newest_grip();
        self.play(&actions)
    }

    fn play(&mut self, actions: &[P::Action]) -> Result<(), UserError> {
        self.controls.status_line.clear();
        actions
            .iter()
            .try_for_each(|&action| self.authority.act(self.seat, action, &mut self.cx.dice))
    }
}
