//! Names the built-in sound effects and tunes and loads their scores. Programs ask for them by
//! name, and `Sequencer` plays their parts.

use std::sync::{LazyLock, OnceLock};

use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::score::{self, Part, Scores};

const EFFECTS: &str = include_str!("../../../assets/effects.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SoundEffect {
    Click,
    Bell,
    Cursor,
    PickUp,
    PutDown,
    Step,
    Rotate,
    Refuse,
    Charge,
    Fire,
    /// The hum sounds continuous when it is played every 12 ticks.
    Hum,
    /// Each mirror that a beam meets sounds a higher note than the one before.
    Bounce,
    SecondBounce,
    ThirdBounce,
    FourthBounce,
    FifthBounce,
    SixthBounce,
    Split,
    Explode,
    KingDeath,
    Capture,
    Teleport,
    Turn,
    ClockTick,
    TimeOut,
    Pause,
    TakeBack,
    Warning,
    Win,
    Draw,
    Lose,
    Solved,
    Shutter,
    Boot,
    Shift,
    Spin,
    Drop,
    Land,
    /// A piece that was dropped lands harder than one that fell.
    Thud,
    Hold,
    CountIn,
    Go,
    /// This is the only sound that Tetrix makes for a full row.
    Beep,
    Clear,
    BigClear,
    /// Each step of a chain sounds a higher note than the one before.
    Match,
    SecondMatch,
    ThirdMatch,
    FourthMatch,
    FifthMatch,
    SixthMatch,
    SeventhMatch,
    EighthMatch,
    LevelUp,
    GameOver,
    HighScore,
}

/// An effect may take a voice from another effect of the same or lower priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    Background,
    Ordinary,
    Dramatic,
    /// A jingle waits for dramatic effects to end, because they are usually its cause.
    Jingle,
}

impl SoundEffect {
    /// The sound of a step of a chain in Columns, counted from 1.
    pub fn of_chain(step: u32) -> Self {
        match step {
            ..=1 => Self::Match,
            2 => Self::SecondMatch,
            3 => Self::ThirdMatch,
            4 => Self::FourthMatch,
            5 => Self::FifthMatch,
            6 => Self::SixthMatch,
            7 => Self::SeventhMatch,
            8.. => Self::EighthMatch,
        }
    }

    pub(super) fn priority(self) -> Priority {
        use SoundEffect::*;
        match self {
            Cursor | Hum | ClockTick | Turn | Shift | Spin => Priority::Background,
            Click | Bell | PickUp | PutDown | Step | Rotate | Refuse | Charge | Fire | Bounce
            | SecondBounce | ThirdBounce | FourthBounce | FifthBounce | SixthBounce | Split
            | Pause | TakeBack | Warning | Shutter | Drop | Land | Thud | Hold | CountIn | Go => {
                Priority::Ordinary
            }
            Explode | KingDeath | Capture | Teleport | TimeOut | Beep | Clear | BigClear
            | Match | SecondMatch | ThirdMatch | FourthMatch | FifthMatch | SixthMatch
            | SeventhMatch | EighthMatch => Priority::Dramatic,
            Win | Draw | Lose | Solved | Boot | LevelUp | GameOver | HighScore => Priority::Jingle,
        }
    }

    /// The most important part comes first, because later parts may not get a voice.
    pub(super) fn parts(self) -> &'static [Part] {
        static SCORES: LazyLock<Scores> = LazyLock::new(|| parse_built_in(EFFECTS));
        parts_of(&SCORES, self.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    /// Laser Chess's title tune, which also stands for the whole machine.
    Title,
    Lazerchess,
    Chess,
    StillWater,
    GlassGarden,
    NightShift,
    Danger,
    Tetrix,
    Tetris,
    Bitris,
    Columns,
}

impl Tune {
    /// The tunes that are sparse and quiet enough to think by.
    pub const QUIET: [Self; 3] = [Self::StillWater, Self::GlassGarden, Self::NightShift];

    pub fn title(self) -> &'static str {
        match self {
            Self::Title => "Laser Chess",
            Self::Lazerchess => "LazerChess",
            Self::Chess => "Pocket Chess",
            Self::StillWater => "Still Water",
            Self::GlassGarden => "Glass Garden",
            Self::NightShift => "Night Shift",
            Self::Danger => "Danger",
            Self::Tetrix => "Foundry",
            Self::Tetris => "Mason's Jig",
            Self::Bitris => "After You",
            Self::Columns => "Seven Stones",
        }
    }

    /// How many ticks it lasts before it repeats.
    pub fn ticks(self) -> usize {
        self.parts().first().map_or(0, Vec::len)
    }

    /// The least important part comes last, because effects take the last voice first.
    pub(super) fn parts(self) -> &'static [Part] {
        static SCORES: [OnceLock<Scores>; Tune::COUNT] = [const { OnceLock::new() }; Tune::COUNT];
        parts_of(SCORES[self as usize].get_or_init(|| parse_built_in(self.text())), self.into())
    }

    fn text(self) -> &'static str {
        match self {
            Self::Title => include_str!("../../../assets/music/title.toml"),
            Self::Lazerchess => include_str!("../../../assets/music/lazerchess.toml"),
            Self::Chess => include_str!("../../../assets/music/chess.toml"),
            Self::StillWater => include_str!("../../../assets/music/still-water.toml"),
            Self::GlassGarden => include_str!("../../../assets/music/glass-garden.toml"),
            Self::NightShift => include_str!("../../../assets/music/night-shift.toml"),
            Self::Danger => include_str!("../../../assets/music/danger.toml"),
            Self::Tetrix => include_str!("../../../assets/music/tetrix.toml"),
            Self::Tetris => include_str!("../../../assets/music/tetris.toml"),
            Self::Bitris => include_str!("../../../assets/music/bitris.toml"),
            Self::Columns => include_str!("../../../assets/music/columns.toml"),
        }
    }
}

/// Parses a built-in file. An error gives silence rather than a crash, and the tests catch it.
fn parse_built_in(text: &str) -> Scores {
    score::parse(text).unwrap_or_default()
}

fn parts_of<'a>(scores: &'a Scores, name: &str) -> &'a [Part] {
    scores.get(name).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn effects_and_tunes_match_their_scores_one_to_one() {
        let mut effects: Vec<&str> = SoundEffect::iter().map(Into::into).collect();
        effects.sort_unstable();
        assert_eq!(score::parse(EFFECTS).unwrap().keys().collect::<Vec<_>>(), effects);
        for tune in Tune::iter() {
            let name: &str = tune.into();
            assert_eq!(score::parse(tune.text()).expect(name).keys().collect::<Vec<_>>(), [name]);
        }
    }

    #[test]
    fn every_effect_is_audible_and_short() {
        for effect in SoundEffect::iter() {
            let longest = if effect.priority() == Priority::Jingle { 180 } else { 60 };
            assert!(!effect.parts().is_empty(), "{effect:?}");
            for part in effect.parts() {
                assert!(part.iter().any(|frame| !frame.is_rest()), "{effect:?}");
                assert!(part.len() <= longest, "{effect:?}");
            }
        }
    }

    #[test]
    fn each_step_of_a_chain_is_higher_than_the_last() {
        let period = |step| SoundEffect::of_chain(step).parts()[0][0].tone_period.unwrap();
        assert!((1..8).all(|step| period(step + 1) < period(step)));
    }

    #[test]
    fn a_tune_has_three_parts_that_loop_together_after_a_minute_and_a_half_or_more() {
        for tune in Tune::iter() {
            let lengths: Vec<_> = tune.parts().iter().map(Vec::len).collect();
            assert_eq!(lengths, [lengths[0]; 3], "{tune:?}");
            assert!(lengths[0] >= 90 * 60, "{tune:?}");
        }
    }

    #[test]
    #[ignore = "writes every tune to the temporary folder, for listening"]
    fn slow_tunes_as_wav_files() {
        use crate::machine::sound::{Sequencer, Synth};
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: 48_000,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        for tune in Tune::iter() {
            let path = std::env::temp_dir().join(format!("{}.wav", <&str>::from(tune)));
            let mut file = hound::WavWriter::create(path, spec).unwrap();
            let mut sequencer = Sequencer::default();
            let mut synth = Synth::default();
            sequencer.set_tune(Some(tune));
            // Two seconds more show how the tune joins its own start.
            for sample in (0..tune.ticks() + 120).flat_map(|_| synth.render(sequencer.tick())) {
                assert!(sample.unsigned_abs() < i16::MAX as u16, "{tune:?} clips");
                file.write_sample(sample).unwrap();
            }
            file.finalize().unwrap();
        }
    }
}
