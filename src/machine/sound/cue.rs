//! The tunes and effects that are built in.

use std::sync::LazyLock;

use strum::{EnumIter, IntoStaticStr};

use super::songbook::{self, Part, Songbook};

const EFFECTS: &str = include_str!("../../../assets/effects.toml");
const TITLE: &str = include_str!("../../../assets/music/title.toml");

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
            Cursor | Hum | ClockTick | Turn => Rank::Background,
            Click | Bell | PickUp | PutDown | Step | Rotate | Refuse | Fire | Bounce | Split
            | Pause | TakeBack | Warning | Shutter => Rank::Ordinary,
            Explode | Capture | Teleport | TimeOut => Rank::Dramatic,
            Win | Draw | Lose | Solved => Rank::Jingle,
        }
    }

    /// The part that matters most comes first.
    pub(super) fn parts(self) -> &'static [Part] {
        static BOOK: LazyLock<Songbook> = LazyLock::new(|| built_in(EFFECTS));
        score(&BOOK, self.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Title,
}

impl Tune {
    /// The part that is missed least comes last.
    pub(super) fn parts(self) -> &'static [Part] {
        static TITLE_BOOK: LazyLock<Songbook> = LazyLock::new(|| built_in(TITLE));
        match self {
            Self::Title => score(&TITLE_BOOK, self.into()),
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
        assert_eq!(songbook::parse(TITLE).unwrap().keys().collect::<Vec<_>>(), ["title"]);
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
