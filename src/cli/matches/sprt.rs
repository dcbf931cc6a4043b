//! Wald's sequential probability ratio test, which ends a match as soon as it is clear which of two
//! differences in strength fits the results.

use std::fmt;
use std::str::FromStr;

use crate::rules::Seat;
use crate::rules::board::Outcome;

/// This is the chance of passing a player that is only as strong as the lower difference, and also
/// that of failing one that is as strong as the higher.
const ERROR_RATE: f64 = 0.05;
const MAX_ELO: f64 = 1_000.0;

#[derive(Clone)]
pub struct Sprt {
    /// The shares of the points that the two differences would give.
    hypotheses: [f64; 2],
    /// How many pairs of games gave A each number of half points. The two games of an opening are
    /// counted together, because an opening that favours one colour sways both.
    pairs: [u32; 5],
    first_of_pair: Option<usize>,
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((low, high)) if low < high => Ok(Self {
                hypotheses: [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0))),
                pairs: [0; 5],
                first_of_pair: None,
            }),
            _ => Err(format!(
                "a test is like 0,20: two Elo differences of at most {MAX_ELO}, the lower one first"
            )),
        }
    }
}

impl Sprt {
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn add(&mut self, outcome: Outcome, seat_of_a: Seat) {
        let half_points = match outcome {
            Outcome::Win(winner) => 2 * usize::from(winner == seat_of_a),
            Outcome::Draw => 1,
        };
        match self.first_of_pair.take() {
            Some(first) => self.pairs[first + half_points] += 1,
            None => self.first_of_pair = Some(half_points),
        }
    }

    pub fn is_decided(&self) -> bool {
        self.log_likelihood_ratio().abs() >= Self::bound()
    }

    fn log_likelihood_ratio(&self) -> f64 {
        let shares = || (0..).map(|half_points| f64::from(half_points) / 4.0).zip(self.pairs);
        let played = f64::from(self.pairs.iter().sum::<u32>());
        let total: f64 = shares().map(|(share, pairs)| share * f64::from(pairs)).sum();
        // One more pair of each kind keeps the first few results from looking certain.
        let mean = (total + 2.5) / (played + 5.0);
        let squares = shares().map(|(share, pairs)| (share - mean).powi(2) * f64::from(pairs + 1));
        let variance = squares.sum::<f64>() / (played + 5.0);
        let [low, high] = self.hypotheses;
        (high - low) * (total - played * (low + high) / 2.0) / variance
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = self.log_likelihood_ratio();
        let verdict = match (self.is_decided(), ratio > 0.0) {
            (false, _) => "undecided",
            (true, true) => "passed",
            (true, false) => "failed",
        };
        write!(f, "sprt: {verdict}, log-likelihood ratio {ratio:.2} of +/- {:.2}", Self::bound())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::rules::GameRng;

    /// Counts how many of 1,000 tests pass a player who wins each game with a certain chance.
    fn passes(chance: f64) -> usize {
        let mut rng = GameRng::seed_from_u64(1);
        let test = |_: &i32| {
            let mut sprt: Sprt = "0,50".parse().unwrap();
            while !sprt.is_decided() {
                let winner = if rng.random_bool(chance) { Seat::First } else { Seat::Second };
                sprt.add(Outcome::Win(winner), Seat::First);
            }
            sprt.to_string().starts_with("sprt: passed")
        };
        (0..1000).filter(test).count()
    }

    #[test]
    fn it_is_wrong_about_one_time_in_twenty() {
        assert!((25..70).contains(&passes(0.5)));
        // A lead of 50 Elo points is a score of 57.15%.
        assert!((930..975).contains(&passes(0.5715)));
    }

    #[test]
    fn only_two_differences_in_order_are_a_test() {
        assert!("-5, 5".parse::<Sprt>().is_ok());
        for wrong in ["", "5", "5,5", "5,0", "0,nan", "0,inf", "0,1001", "0,1,2"] {
            assert!(wrong.parse::<Sprt>().is_err(), "{wrong}");
        }
    }
}
