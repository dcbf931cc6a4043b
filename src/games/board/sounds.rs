//! Decides which sound effects a board game plays on each tick.

use super::{BoardGame, BoardSimulation, BoardView};
use crate::machine::TICKS_PER_SECOND;
use crate::machine::sound::SoundEffect;
use crate::rules::board::Outcome;
use crate::session::board::BoardEvent;

/// A sound that follows a move waits this many ticks for the move's own sound to end.
pub(super) const AFTER_MOVE: u32 = 40;
const LOW_TIME: u32 = 10 * TICKS_PER_SECOND;

/// Whether a running clock with so many ticks left is in the lit half of its warning blink.
pub fn clock_blinks(left: u32) -> bool {
    left < LOW_TIME && left % TICKS_PER_SECOND < TICKS_PER_SECOND / 2
}

/// The effects that start with the tick that has just passed.
pub(super) fn starting<P: BoardGame>(game: &BoardSimulation<P>) -> Vec<SoundEffect> {
    let session = &game.session;
    let mut effects = (session.shot()).map_or_else(Vec::new, |shot| {
        P::View::sounds_of_beam(shot, session.tick() - shot.fired_at)
    });
    effects.extend(session.events().filter_map(|(age, event)| match (event, age) {
        (BoardEvent::Played { before, played }, 1) => P::View::sound_of_move(before, *played),
        (BoardEvent::TimedOut, 1) => Some(SoundEffect::TimeOut),
        (BoardEvent::TookBack, 1) => Some(SoundEffect::TakeBack),
        (BoardEvent::Ended(ending), AFTER_MOVE) => Some(match ending.outcome {
            Outcome::Win(winner) if game.lone_person() == Some(!winner) => SoundEffect::Lose,
            Outcome::Win(_) => SoundEffect::Win,
            Outcome::Draw => SoundEffect::Draw,
        }),
        _ => None,
    }));
    if let Some(mover) = session.side_to_act() {
        let left = session.clocks().map(|clocks| clocks.left[mover]);
        let ticking =
            left.is_some_and(|left| left < LOW_TIME && left.is_multiple_of(TICKS_PER_SECOND));
        let new_turn =
            session.position().starts_turn() && session.ticks_since_event() == AFTER_MOVE;
        if ticking {
            effects.push(SoundEffect::ClockTick);
        } else if new_turn {
            effects.push(SoundEffect::Turn);
        }
    }
    effects
}
