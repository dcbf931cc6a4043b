//! Moves the computer's cursor and piece step by step, as a person would, so that its move can be
//! followed.

use super::layout::BoardSquare;
use super::{BoardGame, BoardSimulation, GameAuthority, Hand};
use crate::app::Context;
use crate::machine::Point;
use crate::machine::sound::SoundEffect;
use crate::session::board::Command;

/// The computer's beam shows for long enough to be followed.
const BEAM_TICKS: u32 = 80;
/// The last explosion or teleport gets this long before the cursor moves.
const SETTLE_TICKS: u32 = 20;
const TRAVEL_TICKS: u32 = 4;
const HANDLING_TICKS: u32 = 12;

pub struct MoveAnimator<P: BoardGame> {
    play: P::Move,
    wait: u32,
}

impl<P: BoardGame> MoveAnimator<P> {
    pub fn new(play: P::Move, game: &BoardSimulation<P>) -> Self {
        Self { play, wait: SETTLE_TICKS.saturating_sub(game.session.ticks_since_event()) }
    }

    /// Makes the next small movement, or in a `hurry` all of them. Returns whether it has played.
    pub fn tick(
        &mut self,
        hurry: bool,
        authority: &mut GameAuthority<P>,
        cx: &mut Context,
    ) -> bool {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 && !hurry {
            return false;
        }
        let position = authority.game().session.position();
        let seat = position.mover();
        match self.movement(authority.game().hands[seat], position).filter(|_| !hurry) {
            Some((hand, effect, wait)) => {
                self.wait = wait;
                authority.gesture(seat, hand);
                cx.play(effect);
                false
            }
            None => {
                // A play that is no longer legal is dropped, and the computer searches again.
                let _ = authority.command(seat, Command::Move(self.play));
                true
            }
        }
    }

    /// The next state of the hand, with its sound and how long it lasts, unless nothing is left but
    /// to play the move.
    fn movement(
        &self,
        hand: Hand<P::Square>,
        position: &P,
    ) -> Option<(Hand<P::Square>, SoundEffect, u32)> {
        let last = position.hand_for(P::action_of(self.play))?;
        let wanted = last.held?;
        let (hand, effect) = match hand.held.filter(|held| held.from == wanted.from) {
            None if hand.cursor != wanted.from => {
                let next = towards(hand.cursor, wanted.from)?;
                let wait = if next == wanted.from { HANDLING_TICKS } else { TRAVEL_TICKS };
                return Some((Hand::at(next), SoundEffect::Cursor, wait));
            }
            None => (hand.holding(position.lift(hand.cursor).ok()?), SoundEffect::PickUp),
            Some(_) if hand.cursor != last.cursor => {
                (Hand { cursor: last.cursor, ..hand }, SoundEffect::Cursor)
            }
            Some(held) if held.facing != wanted.facing => {
                (hand.holding(position.rotate(held).ok()?), SoundEffect::Rotate)
            }
            Some(_) => return None,
        };
        Some((hand, effect, HANDLING_TICKS))
    }
}

/// The neighbour of `from` that is on the straightest way to `to`.
fn towards<S: BoardSquare>(from: S, to: S) -> Option<S> {
    let Point { x, y } = to.place() - from.place();
    let step =
        if x.abs() > y.abs() { Point::new(x.signum(), 0) } else { Point::new(0, y.signum()) };
    S::at(from.place() + step)
}

/// Lets go of the computer's trigger once its beam has been seen.
pub fn release_trigger<P: BoardGame>(authority: &mut GameAuthority<P>) {
    let game = authority.game();
    if let Some(shot) =
        game.session.shot().filter(|shot| shot.held && game.is_computer(shot.seat()))
        && game.session.tick() - shot.fired_at >= BEAM_TICKS
    {
        // If the release is refused, as on a lost link, it is tried again on the next tick.
        let _ = authority.command(shot.seat(), Command::Release);
    }
}
