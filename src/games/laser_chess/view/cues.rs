//! The sound of each event.

use super::beam::Beam;
use super::effects::casualties;
use crate::games::laser_chess::Game;
use crate::machine::TICKS_PER_SECOND;
use crate::machine::sound::Effect;
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::Surface;
use crate::rules::laser_chess::{Action, Play, Position};
use crate::session::board::{Event, Shot};

/// Whatever follows a play waits for the play's own sound.
pub(super) const AFTER_PLAY: u32 = 40;
const HUM_EVERY: u32 = 12;
pub(super) const LOW_TIME: u32 = 10 * TICKS_PER_SECOND;

/// The effects that start with the tick that has just passed.
pub fn starting(game: &Game) -> Vec<Effect> {
    let session = &game.session;
    let mut effects =
        session.shot().map_or_else(Vec::new, |shot| of_beam(shot, session.tick() - shot.fired_at));
    effects.extend(session.events().filter_map(|(age, event)| match (event, age) {
        (Event::Played { before, played }, 1) => of_play(before, *played),
        (Event::TimedOut, 1) => Some(Effect::TimeOut),
        (Event::TookBack, 1) => Some(Effect::TakeBack),
        (Event::Ended(ending), AFTER_PLAY) => Some(of_verdict(game, ending.verdict)),
        _ => None,
    }));
    if let Some(mover) = session.awaits() {
        let left = session.clocks().map(|clocks| clocks.left[mover]);
        let ticking =
            left.is_some_and(|left| left < LOW_TIME && left.is_multiple_of(TICKS_PER_SECOND));
        let new_turn = session.position().starts_turn() && session.quiet_for() == AFTER_PLAY;
        effects.extend(ticking.then_some(Effect::ClockTick).or(new_turn.then_some(Effect::Turn)));
    }
    effects
}

fn of_beam(shot: &Shot<Position>, age: u32) -> Vec<Effect> {
    let beam = Beam::new(&shot.before, shot.played.action.origin());
    let meetings = beam.meeting(age).filter_map(|surface| match surface {
        Surface::Mirror(_) => Some(Effect::Bounce),
        Surface::Splitter(..) => Some(Effect::Split),
        _ => None,
    });
    let hum = (age > HUM_EVERY && age.is_multiple_of(HUM_EVERY)).then_some(Effect::Hum);
    meetings.chain((age == 1).then_some(Effect::Fire)).chain(hum).collect()
}

fn of_play(before: &Position, play: Play) -> Option<Effect> {
    let destroys = !casualties(before, play).is_empty();
    match play.action {
        _ if play.landing.is_some() => Some(Effect::Teleport),
        Action::Fire { .. } => destroys.then_some(Effect::Explode),
        Action::Step { .. } => Some(if destroys { Effect::Capture } else { Effect::Step }),
        Action::Rotate { .. } => Some(Effect::PutDown),
    }
}

fn of_verdict(game: &Game, verdict: Verdict) -> Effect {
    match verdict {
        Verdict::Win(winner) if game.computer_beats_person(winner) => Effect::Lose,
        Verdict::Win(_) => Effect::Win,
        Verdict::Draw => Effect::Draw,
    }
}
