//! Chooses the music for a game in progress: the quiet tunes in turn, and a tense one while time is
//! short or a king is in danger.

use super::{BoardGame, BoardSimulation};
use crate::machine::TICKS_PER_SECOND;
use crate::machine::sound::Tune;

const SHORT_GAME_TIME: u32 = 30 * TICKS_PER_SECOND;
const SHORT_TURN_TIME: u32 = 5 * TICKS_PER_SECOND;
/// The tense tune goes on for this long after the danger, so that the music does not keep changing.
const TENSION_TICKS: u32 = 12 * TICKS_PER_SECOND;

pub struct Playlist {
    index: usize,
    /// How many ticks of the quiet tune have been played.
    played: usize,
    tense_ticks_left: u32,
}

impl Playlist {
    /// Any number will do for `first`, which picks the tune to start with.
    pub fn new(first: usize) -> Self {
        Self { index: first % Tune::QUIET.len(), played: 0, tense_ticks_left: 0 }
    }

    pub fn tune(&self) -> Tune {
        if self.tense_ticks_left > 0 { Tune::Danger } else { Tune::QUIET[self.index] }
    }

    pub fn tick(&mut self, is_tense: bool) {
        self.played += 1;
        if self.tense_ticks_left == 1
            || (self.tense_ticks_left == 0 && self.played >= self.tune().ticks())
        {
            *self = Self::new(self.index + 1);
        }
        self.tense_ticks_left =
            if is_tense { TENSION_TICKS } else { self.tense_ticks_left.saturating_sub(1) };
    }
}

pub fn is_time_short<P: BoardGame>(game: &BoardSimulation<P>) -> bool {
    let Some((clocks, mover)) = game.session.clocks().zip(game.session.side_to_act()) else {
        return false;
    };
    clocks.left[mover] < if clocks.per_turn { SHORT_TURN_TIME } else { SHORT_GAME_TIME }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_tunes_follow_each_other_whole_and_tension_outlasts_its_cause() {
        let mut playlist = Playlist::new(2);
        for tune in [Tune::NightShift, Tune::StillWater] {
            for _ in 0..tune.ticks() {
                assert_eq!(playlist.tune(), tune);
                playlist.tick(false);
            }
        }
        playlist.tick(true);
        for _ in 0..TENSION_TICKS {
            assert_eq!(playlist.tune(), Tune::Danger);
            playlist.tick(false);
        }
        assert_eq!(playlist.tune(), Tune::NightShift);
    }
}
