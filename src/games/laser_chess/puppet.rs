//! Moves the computer's hand as a person's would move.

use super::{Game, Hand};
use crate::machine::Services;
use crate::machine::sound::Effect;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Play, Position, Square};
use crate::session::Live;
use crate::session::board::Command;

/// How long the computer's beam shows: long enough to follow it.
const BEAM_TICKS: u32 = 80;
/// The last explosion or teleport gets this long before the hand stirs.
const COURTESY_TICKS: u32 = 20;
const TRAVEL_TICKS: u32 = 4;
const HANDLING_TICKS: u32 = 12;

pub struct Puppet {
    play: Play,
    wait: u32,
}

impl Puppet {
    pub fn new(play: Play, game: &Game) -> Self {
        Self { play, wait: COURTESY_TICKS.saturating_sub(game.session.quiet_for()) }
    }

    /// Makes the next small movement, or in a `hurry` all of them. Returns whether it has played.
    pub fn tick(&mut self, hurry: bool, live: &mut Live<Game>, services: &mut Services) -> bool {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 && !hurry {
            return false;
        }
        let position = live.scene().session.position();
        let seat = position.mover();
        match self.movement(live.scene().hands[seat], position).filter(|_| !hurry) {
            Some((hand, effect)) => {
                let travels = hand.held.is_none() && hand.cursor != self.play.action.origin();
                self.wait = if travels { TRAVEL_TICKS } else { HANDLING_TICKS };
                live.gesture(seat, hand);
                services.play(effect);
                false
            }
            None => {
                // A play that is no longer legal is dropped, and its player thinks again.
                let _ = live.command(seat, self.play);
                true
            }
        }
    }

    /// The next pose on the way to the play, unless nothing is left but to make it.
    fn movement(&self, hand: Hand, position: &Position) -> Option<(Hand, Effect)> {
        let (origin, target) = (self.play.action.origin(), self.play.action.target());
        match (hand.held.filter(|held| held.from == origin), self.play.action) {
            (None, _) if hand.cursor != origin => {
                Some((Hand::at(towards(hand.cursor, origin)?), Effect::Cursor))
            }
            (None, _) => Some((hand.lifting(position).ok()?, Effect::PickUp)),
            (Some(_), _) if hand.cursor != target => {
                Some((Hand { cursor: target, ..hand }, Effect::Cursor))
            }
            (Some(held), Action::Rotate { facing, .. }) if held.facing != facing => {
                Some((hand.rotating(position).ok()?, Effect::Rotate))
            }
            _ => None,
        }
    }
}

/// The neighbour of `from` that is on the straightest way to `to`.
fn towards(from: Square, to: Square) -> Option<Square> {
    from.neighbours().min_by_key(|next| {
        next.column().abs_diff(to.column()).pow(2) + next.row().abs_diff(to.row()).pow(2)
    })
}

/// Lets go of the computer's trigger once its beam has been seen.
pub fn release_trigger(live: &mut Live<Game>) {
    let game = live.scene();
    if let Some(shot) = game.session.shot().filter(|shot| shot.held && !game.is_human(shot.seat()))
        && game.session.tick() - shot.fired_at >= BEAM_TICKS
    {
        let _ = live.command(shot.seat(), Command::<Play>::Release);
    }
}
