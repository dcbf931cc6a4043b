//! The moments of a game that are worth showing. A simulation reports each one as it happens, the
//! replay player collects them, and the viewer and clips choose among them.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// A film of the highlights has at most this many.
const FILM_HIGHLIGHTS: usize = 6;

/// Something worth seeing that has just happened in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotableMoment {
    /// How many ticks of what led up to it should be shown.
    pub lead_in: u32,
    /// How many ticks it takes to play out.
    pub aftermath: u32,
    /// How good it is, compared with the other moments of the same game.
    pub interest: u32,
    pub label: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub ticks: RangeInclusive<u32>,
    /// The tick at which it happens.
    pub peak: u32,
    pub interest: u32,
    pub label: &'static str,
}

/// A replay's highlights, in order.
#[derive(Clone, Default)]
pub struct Highlights(Vec<Highlight>);

impl Highlights {
    /// Adds a moment of a replay of some `length`. One that comes while the last is still playing
    /// out, as the steps of a chain do, is made part of that.
    pub(super) fn add(&mut self, peak: u32, moment: NotableMoment, length: u32) {
        let NotableMoment { lead_in, aftermath, interest, label } = moment;
        let end = (peak + aftermath).min(length);
        let ticks = peak.saturating_sub(lead_in)..=end;
        let new = Highlight { ticks, peak, interest, label };
        let Some(last) = self.0.pop_if(|last| last.ticks.contains(&peak)) else {
            return self.0.push(new);
        };
        let ticks = *last.ticks.start().min(new.ticks.start())..=end;
        self.0.push(Highlight { ticks, ..if interest > last.interest { new } else { last } });
    }

    pub fn all(&self) -> &[Highlight] {
        &self.0
    }

    /// Of two that are as good, the later one wins.
    pub fn best(&self) -> Option<&Highlight> {
        self.0.iter().max_by_key(|highlight| highlight.interest)
    }

    /// Returns the stretches that show the best highlights within some ticks, in order.
    pub fn film(&self, within: &RangeInclusive<u32>) -> Vec<RangeInclusive<u32>> {
        let mut chosen = Vec::from_iter(self.0.iter().filter(|it| within.contains(&it.peak)));
        chosen.sort_by_key(|highlight| Reverse((highlight.interest, highlight.peak)));
        chosen.truncate(FILM_HIGHLIGHTS);
        chosen.sort_by_key(|highlight| highlight.peak);
        let mut shown_until = *within.start();
        let stretch = |Highlight { ticks, .. }: &Highlight| {
            let end = *ticks.end().min(within.end());
            std::mem::replace(&mut shown_until, end).max(*ticks.start())..=end
        };
        chosen.into_iter().map(stretch).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn highlights(moments: &[(u32, u32)]) -> Highlights {
        let mut all = Highlights::default();
        for &(peak, interest) in moments {
            all.add(
                peak,
                NotableMoment { lead_in: 100, aftermath: 50, interest, label: "" },
                9_000,
            );
        }
        all
    }

    #[test]
    fn the_steps_of_a_chain_are_one_highlight() {
        let chain = highlights(&[(500, 2), (540, 4), (580, 3)]);
        assert_eq!(
            chain.all(),
            [Highlight { ticks: 400..=630, peak: 540, interest: 4, label: "" }]
        );
    }

    #[test]
    fn a_film_has_the_best_six_in_order_and_shows_no_tick_twice() {
        let peaks = [50, 1_000, 2_000, 2_080, 3_000, 4_000, 5_000, 8_990];
        let all = highlights(&Vec::from_iter(peaks.into_iter().zip([5, 1, 6, 7, 2, 8, 3, 9])));
        let film =
            [0..=100, 1_900..=2_050, 2_050..=2_130, 3_900..=4_050, 4_900..=5_050, 8_890..=9_000];
        assert_eq!(all.film(&(0..=9_000)), film);
        assert_eq!(all.film(&(950..=1_020)), [950..=1_020]);
    }
}
