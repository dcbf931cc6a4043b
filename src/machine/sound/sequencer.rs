//! Shares the chip's three voices between the tune and the sound effects. Programs start sounds
//! through the machine's services, and `tick` is called once a frame for the registers.

use std::array;
use std::cmp::Reverse;

use super::built_in::Priority;
use super::registers::Frame;
use super::{Registers, SoundEffect, Tune, VOICES};

/// A tune that is hurried gains one tick in this many, which makes it a third faster.
const HURRY_EVERY: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Sequencer {
    tune: Option<Tune>,
    /// Ticks since the tune began. It counts on during an effect, so the music returns on the beat.
    position: usize,
    playing: [Option<ActiveEffect>; VOICES],
    waiting_jingle: Option<SoundEffect>,
    /// The music and the effects are turned down by these percentages.
    attenuations: [u8; 2],
    /// The hurried ticks that have not yet been made up for by skipping a tick of the tune.
    hurried_ticks: u32,
    registers: Registers,
}

/// An effect that is playing on one voice, with the frames that it has left.
#[derive(Clone, Copy, Debug)]
struct ActiveEffect {
    effect: SoundEffect,
    remaining: &'static [Frame],
}

impl Sequencer {
    /// Starts an effect on the next tick, or restarts it if it is already playing.
    pub fn play(&mut self, effect: SoundEffect) {
        match effect.priority() {
            Priority::Jingle => self.waiting_jingle = Some(effect),
            _ => self.assign_voices(effect),
        }
    }

    /// Changes the tune. Asking for the tune that is already playing does not restart it.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        if self.tune != tune {
            self.tune = tune;
            self.position = 0;
        }
    }

    /// Plays a tune from one of its ticks.
    pub fn seek(&mut self, tune: Tune, position: usize) {
        self.tune = Some(tune);
        self.position = position;
    }

    /// The tune that is playing, and how many of its ticks have been played.
    pub fn progress(&self) -> Option<(Tune, usize)> {
        Some((self.tune?, self.position))
    }

    /// The registers of the last tick.
    pub fn registers(&self) -> Registers {
        self.registers
    }

    /// Plays the tune faster, at the same pitch, for as long as this is called on every tick. It
    /// shortens notes, and never skips an attack.
    pub fn hurry(&mut self) {
        self.hurried_ticks += 1;
        let is_attack = |voice| {
            let frames = [self.position, self.position.wrapping_sub(1)];
            let [frame, previous] = frames.map(|at| self.music(voice, at).unwrap_or_default());
            frame.is_attack(previous)
        };
        if self.hurried_ticks >= HURRY_EVERY && !(0..VOICES).any(is_attack) {
            self.hurried_ticks -= HURRY_EVERY;
            self.position = self.position.wrapping_add(1);
        }
    }

    /// Sets the volumes of the music and the effects, both in percent.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.attenuations = [music, effects].map(|volume| 100u8.saturating_sub(volume));
    }

    pub fn tick(&mut self) -> Registers {
        let mut priorities = self.playing.iter().flatten().map(|active| active.effect.priority());
        let is_dramatic = priorities.any(|priority| priority == Priority::Dramatic);
        if let Some(jingle) = self.waiting_jingle.take_if(|_| !is_dramatic) {
            self.assign_voices(jingle);
        }

        let attenuations =
            self.playing.map(|active| self.attenuations[usize::from(active.is_some())]);
        // The noise and envelope generators go to the highest priority first, and to music last.
        let mut voices: [usize; VOICES] = array::from_fn(|voice| voice);
        voices.sort_by_key(|&voice| {
            Reverse(self.playing[voice].map(|active| active.effect.priority()))
        });
        let frames = voices.map(|voice| {
            let frame = self.next_effect_frame(voice).or_else(|| self.music(voice, self.position));
            (voice, frame.unwrap_or_default())
        });
        self.position = self.position.wrapping_add(1);
        self.registers = Registers::mix(frames).attenuated(attenuations);
        self.registers
    }

    /// Gives an effect the voices that it already has, then the music's from last to first, then
    /// those of the lowest-priority and most nearly finished effects. Extra parts are dropped.
    fn assign_voices(&mut self, effect: SoundEffect) {
        let playing = self.playing;
        let mut voices: [usize; VOICES] = array::from_fn(|voice| voice);
        voices.sort_by_key(|&voice| {
            let is_own = playing[voice].is_some_and(|active| active.effect == effect);
            let claim =
                playing[voice].map(|active| (active.effect.priority(), active.remaining.len()));
            (!is_own, claim.filter(|_| !is_own), Reverse(voice))
        });
        for (voice, part) in voices.into_iter().zip(effect.parts()) {
            if playing[voice].is_none_or(|active| active.effect.priority() <= effect.priority()) {
                self.playing[voice] = Some(ActiveEffect { effect, remaining: part });
            }
        }
    }

    fn next_effect_frame(&mut self, voice: usize) -> Option<Frame> {
        let active = self.playing[voice].take()?;
        let (&frame, remaining) = active.remaining.split_first()?;
        self.playing[voice] =
            (!remaining.is_empty()).then_some(ActiveEffect { remaining, ..active });
        Some(frame)
    }

    fn music(&self, voice: usize, position: usize) -> Option<Frame> {
        let part = self.tune?.parts().get(voice)?;
        part.get(position.checked_rem(part.len())?).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::SoundEffect::*;
    use super::*;

    fn playing(tune: Option<Tune>, effects: &[SoundEffect]) -> Sequencer {
        let mut sequencer = Sequencer::default();
        sequencer.set_tune(tune);
        effects.iter().for_each(|&effect| sequencer.play(effect));
        sequencer
    }

    #[test]
    fn music_and_effects_have_their_own_volumes() {
        let peak = |tune, effects: &[SoundEffect], music| {
            let mut sequencer = playing(tune, effects);
            let mut synth = super::super::Synth::default();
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

    fn effects_by_voice(sequencer: &Sequencer) -> [Option<SoundEffect>; VOICES] {
        sequencer.playing.map(|active| Some(active?.effect))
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
    fn a_hurried_tune_is_a_third_faster_and_then_calms_down() {
        for tune in [Tune::Tetrix, Tune::Tetris, Tune::Bitris, Tune::Columns] {
            let mut sequencer = playing(Some(tune), &[]);
            for _ in 0..900 {
                sequencer.hurry();
                sequencer.tick();
            }
            let hurried = sequencer.position;
            assert!((1198..=1200).contains(&hurried), "{tune:?} {hurried}");
            ticks(&mut sequencer, 100);
            assert_eq!(sequencer.progress(), Some((tune, hurried + 100)));
        }
    }

    #[test]
    fn effects_in_one_tick_share_the_voices_by_priority() {
        for (effects, expected) in [
            (&[Bounce, Bounce, Bounce][..], [None, None, Some(Bounce)]),
            (&[Hum, Bounce, Step, Rotate], [Step, Bounce, Rotate].map(Some)),
            (&[Bounce, Step, Rotate, Cursor], [Rotate, Step, Bounce].map(Some)),
            (&[Bell, Step, Pause, Rotate], [Pause, Rotate, Bell].map(Some)),
            (&[Explode, Fire], [Fire, Explode, Explode].map(Some)),
        ] {
            assert_eq!(effects_by_voice(&playing(None, effects)), expected, "{effects:?}");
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
