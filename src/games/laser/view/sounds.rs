//! The sounds of moves and beams.

use super::beam::Beam;
use crate::games::laser::LaserGame;
use crate::machine::sound::Effect;
use crate::rules::laser::Surface;
use crate::session::board::Shot;

const HUM_EVERY: u32 = 12;

pub fn of_beam<const N: u8, P: LaserGame<N>>(shot: &Shot<P>, age: u32) -> Vec<Effect> {
    let deed = shot.before.deed(shot.played);
    let Some(beam) = Beam::of(&deed) else { return Vec::new() };
    let meetings = beam.meeting(age).filter_map(|surface| match surface {
        Surface::Mirror(_) => Some(Effect::Bounce),
        Surface::Splitter(..) => Some(Effect::Split),
        _ => None,
    });
    let hum = (age > HUM_EVERY && age.is_multiple_of(HUM_EVERY)).then_some(Effect::Hum);
    meetings.chain((age == 1).then_some(Effect::Fire)).chain(hum).collect()
}

pub fn of_move<const N: u8, P: LaserGame<N>>(before: &P, played: P::Move) -> Option<Effect> {
    match before.deed(played) {
        deed if deed.teleport.is_some() => Some(Effect::Teleport),
        deed if !deed.shot_down().is_empty() => Some(Effect::Explode),
        deed if deed.captured.is_some() => Some(Effect::Capture),
        deed if deed.muzzle.is_some() => None,
        deed => Some(if deed.from == deed.to { Effect::PutDown } else { Effect::Step }),
    }
}
