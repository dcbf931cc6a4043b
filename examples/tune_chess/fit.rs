//! The `fit` subcommand, which tunes the current weights to the labels and prints a new
//! `weights.rs`. It minimises the squared error in win probability by gradient descent (Adam).

use std::collections::BTreeMap;

use cozy_chess::{Board, Color};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::VariantArray;

use crate::Fallible;
use crate::evaluation::{self, FeatureSink, MAX_PHASE, MAX_SCALE, Term, weights};

const EPOCHS: usize = 80;
const BATCH_SIZE: usize = 2048;
/// The size of the first step, in centipawns. Steps shrink to nothing by the last epoch.
const LEARNING_RATE: f32 = 2.0;
/// The score at which the odds of winning are e to 1.
const SIGMOID_SCALE: f32 = 260.0;
/// This L2 penalty pulls towards 0 the weights of features that are too rare to learn from.
const WEIGHT_DECAY: f32 = 6e-10;
/// One label in this many is kept out of the fit, to check for overfitting.
const HOLD_OUT_ONE_IN: usize = 20;
const MAX_TERM_LEN: usize = 64;

type Weights = Vec<[f32; 2]>;

/// The count of each feature for the side to move, less the count for the other side.
struct Features {
    mover: Color,
    counts: BTreeMap<u16, i16>,
}

impl FeatureSink for Features {
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32) {
        let sign = if side == self.mover { 1 } else { -1 };
        *self.counts.entry(offset(term, index) as u16).or_default() += sign * times as i16;
    }
}

const fn offset(term: Term, index: usize) -> usize {
    term as usize * MAX_TERM_LEN + index
}

struct Sample {
    features: Vec<(u16, i16)>,
    /// The shares that the middle game and endgame weights have in this position's score.
    blend: [f32; 2],
    win_chance: f32,
}

impl Sample {
    fn new(board: &Board, score: f32) -> Self {
        let mover = board.side_to_move();
        let mut features = Features { mover, counts: BTreeMap::new() };
        evaluation::collect_features(board, &mut features);
        let leader = if score > 0.0 { mover } else { !mover };
        let scale = evaluation::scale_factor(board, leader) as f32 / (MAX_SCALE * MAX_PHASE) as f32;
        let phase = evaluation::phase(board);
        Self {
            features: features.counts.into_iter().filter(|&(_, count)| count != 0).collect(),
            blend: [phase, MAX_PHASE - phase].map(|share| share as f32 * scale),
            win_chance: win_chance(score),
        }
    }

    fn predict(&self, weights: &Weights) -> f32 {
        let blended =
            |[midgame, endgame]: [f32; 2]| midgame * self.blend[0] + endgame * self.blend[1];
        let terms = self
            .features
            .iter()
            .map(|&(offset, count)| blended(weights[usize::from(offset)]) * f32::from(count));
        win_chance(terms.sum())
    }
}

fn win_chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SIGMOID_SCALE).exp())
}

pub fn run(labels: &str) -> Fallible<()> {
    let mut samples = Vec::new();
    let mut errors_before = Vec::new();
    for line in labels.lines() {
        let (fen, score) = line.split_once(';').ok_or("a label is FEN;SCORE")?;
        let board = fen.parse()?;
        let score = score.parse()?;
        samples.push(Sample::new(&board, score));
        errors_before.push(win_chance(evaluation::evaluate(&board) as f32) - win_chance(score));
    }
    let held_out = samples.split_off(samples.len() - samples.len() / HOLD_OUT_ONE_IN);
    eprintln!("held-out error before: {:.5}", root_mean_square(&errors_before[samples.len()..]));
    let fitted = optimise(&mut samples);
    for (name, samples) in [("fitted", samples), ("held-out", held_out)] {
        let errors: Vec<_> =
            samples.iter().map(|one| one.predict(&fitted) - one.win_chance).collect();
        eprintln!("{name} error after: {:.5}", root_mean_square(&errors));
    }
    print_source(&fitted);
    Ok(())
}

fn root_mean_square(errors: &[f32]) -> f32 {
    (errors.iter().map(|error| error * error).sum::<f32>() / errors.len() as f32).sqrt()
}

fn optimise(samples: &mut [Sample]) -> Weights {
    let mut fitted = vec![[0.0; 2]; Term::VARIANTS.len() * MAX_TERM_LEN];
    for &term in Term::VARIANTS {
        for (index, weight) in weights(term).iter().enumerate() {
            fitted[offset(term, index)] = weight.map(f32::from);
        }
    }
    let mut moments = vec![(0.0, 0.0); 2 * fitted.len()];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        samples.shuffle(&mut rng);
        for batch in samples.chunks_exact(BATCH_SIZE) {
            let gradients = gradient(batch, &fitted);
            let steps = gradients.as_flattened().iter().zip(&mut moments);
            for (weight, (grad, (mean, square))) in fitted.as_flattened_mut().iter_mut().zip(steps)
            {
                *mean += 0.1 * (grad - *mean);
                *square += 0.01 * (grad * grad - *square);
                *weight -= rate * *mean / (f32::sqrt(*square) + 1e-10);
            }
        }
    }
    fitted
}

fn gradient(batch: &[Sample], weights: &Weights) -> Weights {
    let mut gradients: Weights =
        weights.iter().map(|pair| pair.map(|one| WEIGHT_DECAY * one)).collect();
    gradients[offset(Term::Material, 0)..][..MAX_TERM_LEN].fill([0.0; 2]);
    for sample in batch {
        let predicted = sample.predict(weights);
        let grad = (predicted - sample.win_chance) * predicted * (1.0 - predicted) / SIGMOID_SCALE;
        for &(offset, count) in &sample.features {
            for (total, share) in gradients[usize::from(offset)].iter_mut().zip(sample.blend) {
                *total += grad * share * f32::from(count) / BATCH_SIZE as f32;
            }
        }
    }
    gradients
}

fn print_source(fitted: &Weights) {
    println!(
        "//! The evaluation's weights, as pairs for the middle game and the endgame.\n//!\n\
         //! This file is generated by `examples/tune_chess`.\n\nuse super::Term;\n\n\
         #[rustfmt::skip]\n#[inline(always)]\n\
         pub const fn weights(term: Term) -> &'static [[i16; 2]] {{\n    match term {{"
    );
    for &term in Term::VARIANTS {
        let pairs = fitted[offset(term, 0)..][..weights(term).len()].iter();
        let pairs: Vec<_> =
            pairs.map(|pair| format!("{:?}", pair.map(|one| one.round() as i16))).collect();
        if pairs.len() <= 4 {
            println!("        Term::{term:?} => &[{}],", pairs.join(", "));
            continue;
        }
        println!("        Term::{term:?} => &[");
        for row in pairs.chunks(8) {
            println!("            {},", row.join(", "));
        }
        println!("        ],");
    }
    println!("    }}\n}}");
}
