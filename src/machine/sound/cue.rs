//! The tunes and effects that are built in.

use std::sync::{LazyLock, OnceLock};

use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::songbook::{self, Part, Songbook};

const EFFECTS: &str = include_str!("../../../assets/effects.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Click,
    Bell,
    Cursor,
    PickUp,
    PutDown,
    Step,
    Rotate,
    Refuse,
    Fire,
    /// Unbroken when played every 12 ticks.
    Hum,
    Bounce,
    Split,
    Explode,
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
    /// All that Tetrix has to say about a full row.
    Beep,
    Clear,
    BigClear,
    Match,
    Chain,
    LongChain,
    LevelUp,
    GameOver,
    HighScore,
}

/// An effect may take its voice from one of the same rank or lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Background,
    Ordinary,
    Dramatic,
    /// Waits for dramatic effects to end, as they are usually its cause.
    Jingle,
}

impl Effect {
    pub(super) fn rank(self) -> Rank {
        use Effect::*;
        match self {
            Cursor | Hum | ClockTick | Turn | Shift | Spin => Rank::Background,
            Click | Bell | PickUp | PutDown | Step | Rotate | Refuse | Fire | Bounce | Split
            | Pause | TakeBack | Warning | Shutter | Drop | Land => Rank::Ordinary,
            Explode | Capture | Teleport | TimeOut | Beep | Clear | BigClear | Match | Chain
            | LongChain => Rank::Dramatic,
            Win | Draw | Lose | Solved | Boot | LevelUp | GameOver | HighScore => Rank::Jingle,
        }
    }

    /// The part that matters most comes first.
    pub(super) fn parts(self) -> &'static [Part] {
        static BOOK: LazyLock<Songbook> = LazyLock::new(|| built_in(EFFECTS));
        score(&BOOK, self.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Title,
    Tetrix,
    Tetris,
    Bitris,
    Columns,
}

impl Tune {
    /// The part that is missed least comes last.
    pub(super) fn parts(self) -> &'static [Part] {
        static BOOKS: [OnceLock<Songbook>; Tune::COUNT] = [const { OnceLock::new() }; Tune::COUNT];
        score(BOOKS[self as usize].get_or_init(|| built_in(self.text())), self.into())
    }

    fn text(self) -> &'static str {
        match self {
            Self::Title => include_str!("../../../assets/music/title.toml"),
            Self::Tetrix => include_str!("../../../assets/music/tetrix.toml"),
            Self::Tetris => include_str!("../../../assets/music/tetris.toml"),
            Self::Bitris => include_str!("../../../assets/music/bitris.toml"),
            Self::Columns => include_str!("../../../assets/music/columns.toml"),
        }
    }
}

/// A mistake in a built-in file fails the tests; in play it would only be silence.
fn built_in(text: &str) -> Songbook {
    songbook::parse(text).unwrap_or_default()
}

fn score<'a>(book: &'a Songbook, name: &str) -> &'a [Part] {
    book.get(name).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_cue_has_a_score_and_every_score_a_cue() {
        let mut effects: Vec<&str> = Effect::iter().map(Into::into).collect();
        effects.sort_unstable();
        assert_eq!(songbook::parse(EFFECTS).unwrap().keys().collect::<Vec<_>>(), effects);
        for tune in Tune::iter() {
            let name: &str = tune.into();
            assert_eq!(
                songbook::parse(tune.text()).expect(name).keys().collect::<Vec<_>>(),
                [name]
            );
        }
    }

    #[test]
    fn every_effect_is_heard_and_soon_over() {
        for effect in Effect::iter() {
            let longest = if effect.rank() == Rank::Jingle { 180 } else { 60 };
            assert!(!effect.parts().is_empty(), "{effect:?}");
            for part in effect.parts() {
                assert!(part.iter().any(|sound| !sound.is_rest()), "{effect:?}");
                assert!(part.len() <= longest, "{effect:?}");
            }
        }
    }

    #[test]
    fn a_tune_has_three_parts_that_loop_together_after_half_a_minute_or_more() {
        for tune in Tune::iter() {
            let lengths: Vec<_> = tune.parts().iter().map(Vec::len).collect();
            assert_eq!(lengths, [lengths[0]; 3], "{tune:?}");
            assert!(lengths[0] >= 30 * 60, "{tune:?}");
        }
    }
}
