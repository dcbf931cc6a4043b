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
    /// How far music and effects are turned down, in percent.
    hushes: [u8; 2],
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

    /// Both are in percent.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.hushes = [music, effects].map(|volume| 100u8.saturating_sub(volume));
    }

    pub fn tick(&mut self) -> Registers {
        let drama = self.loans.iter().flatten().any(|loan| loan.effect.rank() == Rank::Dramatic);
        if let Some(jingle) = self.waiting_jingle.take_if(|_| !drama) {
            self.lend_voices(jingle);
        }

        let hushes = self.loans.map(|loan| self.hushes[usize::from(loan.is_some())]);
        // The highest rank has first call on the noise and envelope generators, and music last.
        let mut voices: [usize; VOICES] = array::from_fn(|voice| voice);
        voices.sort_by_key(|&voice| Reverse(self.loans[voice].map(|loan| loan.effect.rank())));
        let sounds = voices.map(|voice| {
            (voice, self.next_of_effect(voice).or_else(|| self.music(voice)).unwrap_or_default())
        });
        self.position = self.position.wrapping_add(1);
        Registers::mix(sounds).hushed(hushes)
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

#[cfg(test)]
mod tests {
    use super::Effect::*;
    use super::*;

    fn playing(tune: Option<Tune>, effects: &[Effect]) -> Sequencer {
        let mut sequencer = Sequencer::default();
        sequencer.set_tune(tune);
        effects.iter().for_each(|&effect| sequencer.play(effect));
        sequencer
    }

    #[test]
    fn music_and_effects_have_their_own_volumes() {
        let peak = |tune, effects: &[Effect], music| {
            let (mut sequencer, mut synth) =
                (playing(tune, effects), super::super::Synth::default());
            sequencer.set_volumes(music, 100);
            let samples = (0..30).flat_map(|_| synth.render(sequencer.tick()));
            samples.map(|sample| sample.unsigned_abs()).max().unwrap()
        };
        let [full, half, off] = [100, 50, 0].map(|music| peak(Some(Tune::Title), &[], music));
        assert!(full > 1000 && half.abs_diff(full / 4) < 2 && off == 0, "{full} {half} {off}");
        assert_eq!(peak(None, &[Bell], 0), peak(None, &[Bell], 100));
    }

    fn ticks(sequencer: &mut Sequencer, count: usize) -> Vec<Registers> {
        (0..count).map(|_| sequencer.tick()).collect()
    }

    fn borrowers(sequencer: &Sequencer) -> [Option<Effect>; VOICES] {
        sequencer.loans.map(|loan| Some(loan?.effect))
    }

    #[test]
    fn an_effect_borrows_the_last_voice_and_gives_it_back() {
        let alone = ticks(&mut playing(Some(Tune::Title), &[]), 60);
        let shared = ticks(&mut playing(Some(Tune::Title), &[Refuse]), 60);
        for (shared, alone) in shared.iter().zip(&alone).take(10) {
            assert_eq!(shared.voices[..2], alone.voices[..2]);
            assert_eq!(shared.voices[2].tone_period, Some(568));
        }
        assert_eq!(shared[10..], alone[10..]);
    }

    #[test]
    fn an_effect_borrows_the_envelope_and_the_bass_plays_on_without_it() {
        let mut sequencer = playing(Some(Tune::Title), &[Click]);
        let [during, .., after] = ticks(&mut sequencer, 4)[..] else { panic!() };
        assert_eq!(during.voices.map(|voice| voice.follows_envelope), [false, false, true]);
        assert_eq!(during.voices[1].tone_period, Some(1703), "a square wave on D2");
        assert_eq!(after.voices.map(|voice| voice.follows_envelope), [false, true, false]);
    }

    #[test]
    fn a_tune_loops_and_restarts_only_when_changed() {
        let length = Tune::Title.parts()[0].len();
        let mut sequencer = playing(Some(Tune::Title), &[]);
        let first = ticks(&mut sequencer, length + 20);
        assert_eq!(first[..20], first[length..]);
        sequencer.set_tune(Some(Tune::Title));
        assert_eq!(ticks(&mut sequencer, 20), first[20..40]);
        sequencer.set_tune(None);
        assert!(sequencer.tick().is_silent());
        sequencer.set_tune(Some(Tune::Title));
        assert_eq!(ticks(&mut sequencer, 20), first[..20]);
    }

    #[test]
    fn effects_in_one_tick_share_the_voices_by_rank() {
        for (effects, expected) in [
            (&[Bounce, Bounce, Bounce][..], [None, None, Some(Bounce)]),
            (&[Hum, Bounce, Step, Rotate], [Step, Bounce, Rotate].map(Some)),
            (&[Bounce, Step, Rotate, Cursor], [Rotate, Step, Bounce].map(Some)),
            (&[Bell, Step, Pause, Rotate], [Pause, Rotate, Bell].map(Some)),
            (&[Explode, Fire], [Fire, Explode, Explode].map(Some)),
        ] {
            assert_eq!(borrowers(&playing(None, effects)), expected, "{effects:?}");
        }
    }

    #[test]
    fn a_jingle_waits_for_the_explosion() {
        let explosion = Explode.parts()[0].len();
        let mut expected = ticks(&mut playing(None, &[Explode]), explosion);
        expected.extend(ticks(&mut playing(None, &[Win]), 200));
        assert_eq!(ticks(&mut playing(None, &[Win, Explode]), explosion + 200), expected);
        assert!(expected.last().unwrap().is_silent());
    }

    #[test]
    fn the_hum_is_seamless_when_played_every_twelve_ticks() {
        let mut held = playing(None, &[Bounce, Hum]);
        ticks(&mut held, 12);
        let mut left_alone = held.clone();
        held.play(Hum);
        assert_eq!(ticks(&mut held, 2), ticks(&mut left_alone, 2));
        assert!(!ticks(&mut held, 10).into_iter().any(Registers::is_silent));
    }
}
