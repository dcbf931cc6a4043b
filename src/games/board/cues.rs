//! The sound of each event.

use super::{BoardGame, Game};
use crate::machine::TICKS_PER_SECOND;
use crate::machine::sound::SoundEffect;
use crate::rules::board::Outcome;
use crate::session::board::Event;

/// Whatever follows a play waits for the play's own sound.
pub(super) const AFTER_PLAY: u32 = 40;
const LOW_TIME: u32 = 10 * TICKS_PER_SECOND;

/// Whether a running clock with so many ticks left is in the lit half of its warning blink.
pub fn blinks(left: u32) -> bool {
    left < LOW_TIME && left % TICKS_PER_SECOND < TICKS_PER_SECOND / 2
}

/// The effects that start with the tick that has just passed.
pub(super) fn starting<P: BoardGame>(game: &Game<P>) -> Vec<SoundEffect> {
    let session = &game.session;
    let mut effects = (session.shot())
        .map_or_else(Vec::new, |shot| P::sounds_of_beam(shot, session.tick() - shot.fired_at));
    effects.extend(session.events().filter_map(|(age, event)| match (event, age) {
        (Event::Played { before, played }, 1) => before.sound_of(*played),
        (Event::TimedOut, 1) => Some(SoundEffect::TimeOut),
        (Event::TookBack, 1) => Some(SoundEffect::TakeBack),
        (Event::Ended(ending), AFTER_PLAY) => Some(match ending.outcome {
            Outcome::Win(winner) if game.is_defeat(winner) => SoundEffect::Lose,
            Outcome::Win(_) => SoundEffect::Win,
            Outcome::Draw => SoundEffect::Draw,
        }),
        _ => None,
    }));
    if let Some(mover) = session.awaits() {
        let left = session.clocks().map(|clocks| clocks.left[mover]);
        let ticking =
            left.is_some_and(|left| left < LOW_TIME && left.is_multiple_of(TICKS_PER_SECOND));
        let new_turn = session.position().starts_turn() && session.quiet_for() == AFTER_PLAY;
        effects.extend(
            ticking.then_some(SoundEffect::ClockTick).or(new_turn.then_some(SoundEffect::Turn)),
        );
    }
    effects
}
