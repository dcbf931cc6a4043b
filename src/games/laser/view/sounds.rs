//! The sounds of moves and beams.

use super::beam::Beam;
use crate::games::laser::LaserGame;
use crate::machine::sound::SoundEffect;
use crate::rules::laser::Surface;
use crate::session::board::Shot;

const HUM_EVERY: u32 = 12;

pub fn of_beam<const N: u8, P: LaserGame<N>>(shot: &Shot<P>, age: u32) -> Vec<SoundEffect> {
    let deed = shot.before.deed(shot.played);
    let Some(beam) = Beam::of(&deed) else { return Vec::new() };
    let meetings = beam.meeting(age).filter_map(|surface| match surface {
        Surface::Mirror(_) => Some(SoundEffect::Bounce),
        Surface::Splitter(..) => Some(SoundEffect::Split),
        _ => None,
    });
    let hum = (age > HUM_EVERY && age.is_multiple_of(HUM_EVERY)).then_some(SoundEffect::Hum);
    meetings.chain((age == 1).then_some(SoundEffect::Fire)).chain(hum).collect()
}

pub fn of_move<const N: u8, P: LaserGame<N>>(before: &P, played: P::Move) -> Option<SoundEffect> {
    match before.deed(played) {
        deed if deed.teleport.is_some() => Some(SoundEffect::Teleport),
        deed if !deed.shot_down().is_empty() => Some(SoundEffect::Explode),
        deed if deed.captured.is_some() => Some(SoundEffect::Capture),
        deed if deed.muzzle.is_some() => None,
        deed => Some(if deed.from == deed.to { SoundEffect::PutDown } else { SoundEffect::Step }),
    }
}
