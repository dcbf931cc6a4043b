//! Counts the results of a match, from the first player's side.

use std::fmt;

use crate::rules::Seat;
use crate::rules::board::Outcome;

pub const FORFEIT: &str = "forfeit";
/// This many standard errors on each side of the mean hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

#[derive(Default)]
pub struct Score {
    wins: u32,
    losses: u32,
    draws: u32,
    endings: Vec<(&'static str, u32)>,
}

impl Score {
    pub fn new(endings: &[&'static str]) -> Self {
        let endings = endings.iter().chain(&[FORFEIT]).map(|&name| (name, 0)).collect();
        Self { endings, ..Self::default() }
    }

    pub fn add(&mut self, outcome: Outcome, cause: &str, seat: Seat) {
        match outcome {
            Outcome::Win(winner) if winner == seat => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
        for (name, count) in &mut self.endings {
            *count += u32::from(*name == cause);
        }
    }

    pub fn tally(&self) -> String {
        format!("{} won, {} lost, {} drawn", self.wins, self.losses, self.draws)
    }

    /// The share of the points, and its margin of error.
    fn share(&self) -> (f64, f64) {
        let [wins, losses, draws] = [self.wins, self.losses, self.draws].map(f64::from);
        let games = wins + losses + draws;
        // Two more wins and losses (Agresti and Coull) keep a clean sweep from looking certain.
        let (padded_wins, padded_games) = (wins + 2.0, games + 4.0);
        let mean = (padded_wins + draws / 2.0) / padded_games;
        let variance = (padded_wins + draws / 4.0) / padded_games - mean * mean;
        ((wins + draws / 2.0) / games, CONFIDENCE * (variance / padded_games).sqrt())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (share, margin) = self.share();
        writeln!(f, "{}", self.tally())?;
        writeln!(f, "score: {:.1}% +/- {:.1}% (95% confidence)", 100.0 * share, 100.0 * margin)?;
        let endings = self.endings.iter().map(|(name, count)| format!("{count} {name}"));
        write!(f, "endings: {}", endings.collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(wins: u32, losses: u32, draws: u32) -> String {
        let (share, margin) = Score { wins, losses, draws, ..Score::default() }.share();
        format!("{:.1} {:.1}", 100.0 * share, 100.0 * margin)
    }

    #[test]
    fn the_margin_narrows_with_games_and_draws_but_never_to_nothing() {
        assert_eq!(percent(48, 48, 0), "50.0 9.8");
        assert_eq!(percent(198, 198, 0), "50.0 4.9");
        assert_eq!(percent(23, 23, 50), "50.0 6.9");
        assert_eq!(percent(96, 0, 0), "100.0 2.7");
    }
}
