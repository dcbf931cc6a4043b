//! Moves the computer's hand as a person's would move.

use super::layout::Tile;
use super::{BoardGame, Game, GameAuthority, Hand};
use crate::machine::sound::SoundEffect;
use crate::machine::{Point, Services};
use crate::session::board::Command;

/// How long the computer's beam shows: long enough to follow it.
const BEAM_TICKS: u32 = 80;
/// The last explosion or teleport gets this long before the hand stirs.
const COURTESY_TICKS: u32 = 20;
const TRAVEL_TICKS: u32 = 4;
const HANDLING_TICKS: u32 = 12;

pub struct MoveAnimator<P: BoardGame> {
    play: P::Move,
    wait: u32,
}

impl<P: BoardGame> MoveAnimator<P> {
    pub fn new(play: P::Move, game: &Game<P>) -> Self {
        Self { play, wait: COURTESY_TICKS.saturating_sub(game.session.quiet_for()) }
    }

    /// Makes the next small movement, or in a `hurry` all of them. Returns whether it has played.
    pub fn tick(
        &mut self,
        hurry: bool,
        authority: &mut GameAuthority<P>,
        services: &mut Services,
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
                services.play(effect);
                false
            }
            None => {
                // A play that is no longer legal is dropped, and its player thinks again.
                let _ = authority.command(seat, Command::Move(self.play));
                true
            }
        }
    }

    /// The next pose on the way to the play and how long it lasts, unless nothing is left but to
    /// make the play.
    fn movement(
        &self,
        hand: Hand<P::Square>,
        position: &P,
    ) -> Option<(Hand<P::Square>, SoundEffect, u32)> {
        let last = position.pose(P::action_of(self.play))?;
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
fn towards<S: Tile>(from: S, to: S) -> Option<S> {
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
        let _ = authority.command(shot.seat(), Command::Release);
    }
}
