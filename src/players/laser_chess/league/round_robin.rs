//! Plays the league's opponents against each other, measures their styles and fits their ratings.
//! `prism-st league` calls this.

use rand::{RngExt, SeedableRng};
use strum::{EnumCount, VariantArray};

use super::{Bot, Style};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::Position;
use crate::rules::{GameRng, Seat};

/// The weakest opponent has this rating, which fixes the scale.
const ANCHOR: f64 = 600.0;
const FITTING_ROUNDS: usize = 5_000;

/// What one bot has done, in one game or in many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub games: u32,
    pub draws: u32,
    pub points: f64,
    /// Each style's count added up, and the number of actions in which the style was possible.
    counts: [(i32, u32); Style::COUNT],
}

impl Standing {
    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.points += other.points;
        for ((sum, actions), other) in self.counts.iter_mut().zip(other.counts) {
            *sum += other.0;
            *actions += other.1;
        }
    }

    /// A style's count in a hundred actions or, for one that looks at the board, its average.
    pub fn measure(&self, style: Style) -> f64 {
        let scale = if style.counts_actions() { 100.0 } else { 1.0 };
        let (sum, actions) = self.counts[style as usize];
        scale * f64::from(sum) / f64::from(actions.max(1))
    }
}

/// Has each pair play some games, changing sides after each.
pub fn round_robin<const N: usize>(
    start: &Position,
    bots: [Bot; N],
    games: u32,
    seed: u64,
    after_game: impl Fn(),
) -> [Standing; N] {
    let mut rng = GameRng::seed_from_u64(seed);
    let mut standings = [Standing::default(); N];
    for round in 0..games {
        for (one, other) in (0..N).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let pair = if round % 2 == 0 { [one, other] } else { [other, one] };
            let played = play_game(start, pair.map(|bot| bots[bot]), rng.random());
            for (bot, standing) in pair.into_iter().zip(&played) {
                standings[bot].add(standing);
            }
            after_game();
        }
    }
    standings
}

/// Plays one game, in which a draw is claimed as soon as it can be.
fn play_game(start: &Position, bots: [Bot; 2], seed: u64) -> [Standing; 2] {
    let rng = &mut GameRng::seed_from_u64(seed);
    let mut standings = [Standing { games: 1, ..Standing::default() }; 2];
    let mut position = *start;
    let mut history = Vec::new();
    while position.outcome().is_none() {
        let starts = || [&position].into_iter().chain(history.iter().rev());
        if position.starts_turn() && Position::claim(starts()).is_some() {
            break;
        }
        let (seat, bot) = (position.mover(), bots[position.mover()]);
        let found = bot.search(&position, &history, bot.budget, rng.random(), &|| false);
        let Some(&action) = found.as_ref().and_then(|found| found.turn.first()) else { break };
        if position.starts_turn() {
            history.push(position);
        }
        let next = position.after(position.roll(action, rng));
        for ((sum, actions), style) in standings[seat].counts.iter_mut().zip(Style::VARIANTS) {
            *sum += style.count_action(&position, action) + style.count_position(&next, seat);
            *actions += u32::from(style.is_possible(&position, seat));
        }
        position = next;
    }
    for seat in Seat::BOTH {
        match position.outcome() {
            Some(Outcome::Win(winner)) => standings[seat].points = f64::from(winner == seat),
            Some(Outcome::Draw) | None => {
                standings[seat].points = 0.5;
                standings[seat].draws = 1;
            }
        }
    }
    standings
}

/// Finds the Elo ratings that make the scores likeliest, where each pair played `games` games.
///
/// Each bot is given one more game, a draw, against each of its neighbours in the list. Without
/// that, a bot that won or lost every game would have no finite rating.
pub fn ratings(points: &[f64], games: u32) -> Vec<f64> {
    let mut strengths = vec![1.0_f64; points.len()];
    for _ in 0..FITTING_ROUNDS {
        for (bot, &scored) in points.iter().enumerate() {
            let mut scored = scored;
            let mut expected = 0.0;
            for other in (0..points.len()).filter(|&other| other != bot) {
                let extra = f64::from(other.abs_diff(bot) == 1);
                scored += extra / 2.0;
                expected += (f64::from(games) + extra) / (strengths[bot] + strengths[other]);
            }
            strengths[bot] = scored / expected;
        }
    }
    strengths.iter().map(|strength| ANCHOR + 400.0 * (strength / strengths[0]).log10()).collect()
}
