//! Plays a tune and lends its voices to effects.

use std::array;
use std::cmp::Reverse;

use super::cue::Rank;
use super::registers::Sound;
use super::{Effect, Registers, Tune, VOICES};

#[derive(Clone, Debug, Default)]
pub struct Sequencer {
    tune: Option<Tune>,
    /// Ticks since the tune began. It goes on under an effect, and so comes back in time.
    position: usize,
    loans: [Option<Loan>; VOICES],
    waiting_jingle: Option<Effect>,
}

/// A voice that an effect has borrowed.
#[derive(Clone, Copy, Debug)]
struct Loan {
    effect: Effect,
    remaining: &'static [Sound],
}

impl Sequencer {
    /// Starts an effect on the next tick, or starts it again if it is sounding.
    pub fn play(&mut self, effect: Effect) {
        match effect.rank() {
            Rank::Jingle => self.waiting_jingle = Some(effect),
            _ => self.lend_voices(effect),
        }
    }

    /// Changes the tune. The one that is playing just carries on.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        if self.tune != tune {
            (self.tune, self.position) = (tune, 0);
        }
    }

    pub fn tick(&mut self) -> Registers {
        let drama = self.loans.iter().flatten().any(|loan| loan.effect.rank() == Rank::Dramatic);
        if let Some(jingle) = self.waiting_jingle.take_if(|_| !drama) {
            self.lend_voices(jingle);
        }

        // The highest rank has first call on the noise and envelope generators, and music last.
        let mut voices: [usize; VOICES] = array::from_fn(|voice| voice);
        voices.sort_by_key(|&voice| Reverse(self.loans[voice].map(|loan| loan.effect.rank())));
        let sounds = voices.map(|voice| {
            (voice, self.next_of_effect(voice).or_else(|| self.music(voice)).unwrap_or_default())
        });
        self.position = self.position.wrapping_add(1);
        Registers::mix(sounds)
    }

    /// An effect takes back its own voices, then those of the music from the last to the first,
    /// then those of the lowest and most nearly finished effects. Parts left over are not played.
    fn lend_voices(&mut self, effect: Effect) {
        let loans = self.loans;
        let mut voices: [usize; VOICES] = array::from_fn(|voice| voice);
        voices.sort_by_key(|&voice| {
            let is_own = loans[voice].is_some_and(|loan| loan.effect == effect);
            let claim = loans[voice].map(|loan| (loan.effect.rank(), loan.remaining.len()));
            (!is_own, claim.filter(|_| !is_own), Reverse(voice))
        });
        for (voice, part) in voices.into_iter().zip(effect.parts()) {
            if loans[voice].is_none_or(|loan| loan.effect.rank() <= effect.rank()) {
                self.loans[voice] = Some(Loan { effect, remaining: part });
            }
        }
    }

    fn next_of_effect(&mut self, voice: usize) -> Option<Sound> {
        let loan = self.loans[voice].take()?;
        let (&sound, remaining) = loan.remaining.split_first()?;
        self.loans[voice] = (!remaining.is_empty()).then_some(Loan { remaining, ..loan });
        Some(sound)
    }

    fn music(&self, voice: usize) -> Option<Sound> {
        let part = self.tune?.parts().get(voice)?;
        part.get(self.position.checked_rem(part.len())?).copied()
    }
}
