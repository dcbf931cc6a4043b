//! Works out a person's Glicko-2 rating, and their record against each opponent, from their games.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::stored::{GameResult, Identity, StoredPlayer};

/// The scale is the opponents', on which a newcomer is a little above the weakest.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 700.0, deviation: 250.0, volatility: 0.06 };
/// This allows for the error of the round robin, in which each opponent played only 88 games.
const OPPONENT_DEVIATION: f64 = 60.0;
/// Glicko-2's search for a volatility may never end after a run of wild upsets. So a gap between
/// two ratings counts for no more than this, and the volatility has a limit too.
const WIDEST_GAP: f64 = 1_000.0;
const MOST_VOLATILITY: f64 = 0.1;

#[derive(Debug, PartialEq)]
pub struct CountedGame {
    pub opponent: String,
    pub result: GameResult,
    pub rating_after: i32,
}

#[derive(Debug)]
pub struct Career {
    pub identity: Identity,
    /// The rated games that are over, with the oldest first.
    pub games: Vec<CountedGame>,
    /// How uncertain the rating is, in points.
    pub deviation: i32,
}

impl Career {
    pub const FIRST_RATING: i32 = NEWCOMER.rating as i32;

    /// Each game is a rating period of its own. Those that are still `playing` are left out.
    pub(super) fn of(player: &StoredPlayer, playing: &[u32]) -> Self {
        let mut rating = NEWCOMER;
        let mut games = Vec::new();
        for game in player.games.iter().filter(|game| !playing.contains(&game.id)) {
            let outcome = match game.result {
                GameResult::Won => Outcomes::WIN,
                GameResult::Drawn => Outcomes::DRAW,
                GameResult::Lost | GameResult::Abandoned => Outcomes::LOSS,
                GameResult::Unrated => continue,
            };
            let opponent = Glicko2Rating {
                rating: f64::from(game.rating)
                    .clamp(rating.rating - WIDEST_GAP, rating.rating + WIDEST_GAP),
                deviation: OPPONENT_DEVIATION,
                ..NEWCOMER
            };
            rating = glicko2(&rating, &opponent, &outcome, &Glicko2Config::new()).0;
            rating.rating = rating.rating.max(0.0);
            rating.volatility = rating.volatility.min(MOST_VOLATILITY);
            games.push(CountedGame {
                opponent: game.opponent.clone(),
                result: game.result,
                rating_after: rating.rating.round() as i32,
            });
        }
        Self {
            identity: player.identity.clone(),
            games,
            deviation: rating.deviation.round() as i32,
        }
    }

    pub fn rating(&self) -> i32 {
        self.games.last().map_or(Self::FIRST_RATING, |game| game.rating_after)
    }

    /// The wins, the draws and the losses against an opponent.
    pub fn record_against(&self, opponent: &str) -> [usize; 3] {
        let results = || self.games.iter().filter(|game| game.opponent == opponent);
        let count = |result| results().filter(|game| game.result == result).count();
        let losses = count(GameResult::Lost) + count(GameResult::Abandoned);
        [count(GameResult::Won), count(GameResult::Drawn), losses]
    }

    pub fn has_beaten(&self, opponent: &str) -> bool {
        self.games.iter().any(|game| game.result == GameResult::Won && game.opponent == opponent)
    }
}
