//! Gradient descent (Adam) on the squared error in winning chances, from today's weights.

use std::collections::BTreeMap;

use cozy_chess::{Board, Color};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::VariantArray;

use crate::Outcome;
use crate::evaluation::{self, OPENING, Tally, Term, WINNABLE, weights};

const EPOCHS: usize = 80;
const BATCH: usize = 2048;
/// The first step, in centipawns. Steps shrink to nothing by the last epoch.
const STRIDE: f32 = 2.0;
/// The score at which the odds of winning are e to 1.
const SPREAD: f32 = 260.0;
/// Pulls towards 0 the weights of the features that are too rare to learn from.
const CAUTION: f32 = 6e-10;
/// This fraction of the labels is kept out of the fit, to measure it by.
const HELD_OUT: usize = 20;
const LONGEST_TERM: usize = 64;

type Weights = Vec<[f32; 2]>;

/// How many more times the mover has each feature than the other side.
struct Features {
    mover: Color,
    counts: BTreeMap<u16, i16>,
}

impl Tally for Features {
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32) {
        let sign = if side == self.mover { 1 } else { -1 };
        *self.counts.entry(slot(term, index) as u16).or_default() += sign * times as i16;
    }
}

const fn slot(term: Term, index: usize) -> usize {
    term as usize * LONGEST_TERM + index
}

struct Sample {
    features: Vec<(u16, i16)>,
    /// How much the middle game's weights count, and the ending's.
    blend: [f32; 2],
    chances: f32,
}

impl Sample {
    fn new(board: &Board, score: f32) -> Self {
        let mover = board.side_to_move();
        let mut features = Features { mover, counts: BTreeMap::new() };
        evaluation::survey(board, &mut features);
        let leader = if score > 0.0 { mover } else { !mover };
        let scale = evaluation::winnability(board, leader) as f32 / (WINNABLE * OPENING) as f32;
        let phase = evaluation::phase(board);
        Self {
            features: features.counts.into_iter().filter(|&(_, count)| count != 0).collect(),
            blend: [phase, OPENING - phase].map(|share| share as f32 * scale),
            chances: chances(score),
        }
    }

    fn predict(&self, weights: &Weights) -> f32 {
        let blended = |[middle, ending]: [f32; 2]| middle * self.blend[0] + ending * self.blend[1];
        let terms = self
            .features
            .iter()
            .map(|&(slot, count)| blended(weights[usize::from(slot)]) * f32::from(count));
        chances(terms.sum())
    }
}

fn chances(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

pub fn run(labels: &str) -> Outcome<()> {
    let (mut samples, mut errors_today) = (Vec::new(), Vec::new());
    for line in labels.lines() {
        let (fen, score) = line.split_once(';').ok_or("a label is FEN;SCORE")?;
        let (board, score) = (fen.parse()?, score.parse()?);
        samples.push(Sample::new(&board, score));
        errors_today.push(chances(evaluation::evaluate(&board) as f32) - chances(score));
    }
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    eprintln!("held-out error before: {:.5}", root_mean_square(&errors_today[samples.len()..]));
    let fitted = descend(&mut samples);
    for (name, samples) in [("fitted", samples), ("held-out", held_out)] {
        let errors: Vec<_> = samples.iter().map(|one| one.predict(&fitted) - one.chances).collect();
        eprintln!("{name} error after: {:.5}", root_mean_square(&errors));
    }
    print_source(&fitted);
    Ok(())
}

fn root_mean_square(errors: &[f32]) -> f32 {
    (errors.iter().map(|error| error * error).sum::<f32>() / errors.len() as f32).sqrt()
}

fn descend(samples: &mut [Sample]) -> Weights {
    let mut fitted = vec![[0.0; 2]; Term::VARIANTS.len() * LONGEST_TERM];
    for &term in Term::VARIANTS {
        for (index, weight) in weights(term).iter().enumerate() {
            fitted[slot(term, index)] = weight.map(f32::from);
        }
    }
    let mut moments = vec![(0.0, 0.0); 2 * fitted.len()];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for epoch in 0..EPOCHS {
        let stride = STRIDE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        samples.shuffle(&mut dice);
        for batch in samples.chunks_exact(BATCH) {
            let slopes = gradient(batch, &fitted);
            let steps = slopes.as_flattened().iter().zip(&mut moments);
            for (weight, (slope, (mean, square))) in fitted.as_flattened_mut().iter_mut().zip(steps)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= stride * *mean / (f32::sqrt(*square) + 1e-10);
            }
        }
    }
    fitted
}

fn gradient(batch: &[Sample], weights: &Weights) -> Weights {
    let mut slopes: Weights = weights.iter().map(|pair| pair.map(|one| CAUTION * one)).collect();
    slopes[slot(Term::Material, 0)..][..LONGEST_TERM].fill([0.0; 2]);
    for sample in batch {
        let predicted = sample.predict(weights);
        let slope = (predicted - sample.chances) * predicted * (1.0 - predicted) / SPREAD;
        for &(slot, count) in &sample.features {
            for (total, share) in slopes[usize::from(slot)].iter_mut().zip(sample.blend) {
                *total += slope * share * f32::from(count) / BATCH as f32;
            }
        }
    }
    slopes
}

fn print_source(fitted: &Weights) {
    println!(
        "//! What each feature is worth in the middle game and in the ending.\n//!\n\
         //! Written by `examples/tune_chess`.\n\nuse super::Term;\n\n\
         #[rustfmt::skip]\n#[inline(always)]\n\
         pub const fn weights(term: Term) -> &'static [[i16; 2]] {{\n    match term {{"
    );
    for &term in Term::VARIANTS {
        let pairs = fitted[slot(term, 0)..][..weights(term).len()].iter();
        let pairs: Vec<_> =
            pairs.map(|pair| format!("{:?}", pair.map(|one| one.round() as i16))).collect();
        if pairs.len() <= 4 {
            println!("        Term::{term:?} => &[{}],", pairs.join(", "));
            continue;
        }
        println!("        Term::{term:?} => &[");
        pairs.chunks(8).for_each(|row| println!("            {},", row.join(", ")));
        println!("        ],");
    }
    println!("    }}\n}}");
}
