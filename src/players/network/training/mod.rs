//! Teaches a network by self-play, for `prism-st train`.
//!
//! In each *generation* the network plays itself, and is then fitted to how the newest games went.

mod optimiser;
mod self_play;

use std::collections::VecDeque;

use optimiser::Optimiser;
use rand::{RngExt, SeedableRng};
use self_play::Sample;

use super::{Learnable, Network};
use crate::rules::GameRng;

/// A lead of this much multiplies the odds of winning by e.
const SCORE_PER_LOGIT: f32 = 400.0;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The number of games in a generation.
    pub games: u32,
    /// The budget of each turn's search.
    pub nodes: u64,
    /// The noise in each choice of turn, which makes the games explore.
    pub noise: u16,
    /// A game is cut short after this many turns, so that long endings do not crowd out the rest.
    pub turns: usize,
    /// How many of the newest positions are kept to learn from.
    pub window: usize,
    /// After a generation, the fit looks at this many positions for each new one.
    pub passes: usize,
    pub learning_rate: f32,
}

pub struct GenerationReport {
    pub positions: usize,
    pub draws: usize,
    /// The cross-entropy on the new positions, before they were learned from.
    pub loss: f32,
}

pub struct Training<P: Learnable<SIZE>, const SIZE: u8> {
    start: P,
    pub network: Network,
    optimiser: Optimiser,
    samples: VecDeque<Sample>,
    rng: GameRng,
}

fn win_probability(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl<P: Learnable<SIZE>, const SIZE: u8> Training<P, SIZE> {
    pub fn new(start: P, network: Network, seed: u64) -> Self {
        let mut rng = GameRng::seed_from_u64(seed);
        let optimiser = Optimiser::new::<P, SIZE>(&network, &mut rng);
        Self { start, network, optimiser, samples: VecDeque::new(), rng }
    }

    pub fn run_generation(&mut self, plan: Plan) -> GenerationReport {
        let known = self.samples.len();
        let mut draws = 0;
        for _ in 0..plan.games {
            let rng = &mut GameRng::seed_from_u64(self.rng.random());
            let game = self_play::play(&self.start, &self.network, plan, rng);
            draws += usize::from(game.is_drawn);
            self.samples.extend(game.samples);
        }
        let positions = self.samples.len() - known;
        let loss = self.optimiser.loss(self.samples.range(known..));
        self.samples.drain(..self.samples.len().saturating_sub(plan.window));
        let samples = self.samples.make_contiguous();
        self.optimiser.fit(samples, positions * plan.passes, plan.learning_rate, &mut self.rng);
        self.optimiser.round_into(&mut self.network);
        GenerationReport { positions, draws, loss }
    }
}
