//! Fits a floating-point copy of a network to labelled positions, by gradient descent with AdamW.
//!
//! In this copy a neuron is fully active at 1, and the output is a logit.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::self_play::Sample;
use super::{SCORE_PER_LOGIT, win_probability};
use crate::players::network::{FULL_ACTIVATION, Learnable, MAX_OUTPUT_WEIGHT, NEURONS, Network};
use crate::rules::GameRng;

const BATCH: usize = 2048;
const WEIGHT_DECAY: f32 = 0.04;
/// Adam's epsilon is large on purpose. It stops a rare input from learning a few games by heart.
const EPSILON: f32 = 0.5;
const MAX_INPUT_WEIGHT: f32 = i8::MAX as f32 / FULL_ACTIVATION as f32;
/// Neurons that began alike would learn alike, so a blank network gets random weights up to this.
const FIRST_WEIGHT: f32 = 0.05;

type Row = [f32; NEURONS];

/// Some rows of weights, with Adam's running means of their gradients and of those squared.
struct Parameters {
    values: Vec<Row>,
    means: Vec<(f32, f32)>,
    /// The number of steps that have been taken.
    steps: i32,
}

impl Parameters {
    fn new(values: Vec<Row>) -> Self {
        Self { means: vec![(0.0, 0.0); values.len() * NEURONS], values, steps: 0 }
    }

    fn step(&mut self, gradients: &[Row], rate: f32, limit: f32) {
        const MEAN_DECAY: f32 = 0.9;
        const SQUARE_DECAY: f32 = 0.999;
        self.steps += 1;
        let unbiased_rate = rate * (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt()
            / (1.0 - MEAN_DECAY.powi(self.steps));
        let values = self.values.as_flattened_mut().iter_mut().zip(&mut self.means);
        for ((value, (mean, square)), gradient) in values.zip(gradients.as_flattened()) {
            // The tiny constants keep unused means from becoming subnormal, which is very slow.
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient + 1e-20;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * gradient * gradient + 1e-20;
            let change = unbiased_rate * *mean / (square.sqrt() + EPSILON);
            *value = (*value * (1.0 - rate * WEIGHT_DECAY) - change).clamp(-limit, limit);
        }
    }
}

pub struct Optimiser {
    /// An input's weights are the sum of its own and those of its group.
    own: Parameters,
    shared: Parameters,
    group_of: Vec<usize>,
    input_weights: Vec<Row>,
    /// These are the mover's output weights, the opponent's, and a row that starts with the bias.
    output: Parameters,
    /// Each position is seen under one of the game's symmetries, chosen at random.
    symmetries: Vec<Vec<usize>>,
}

fn add_to(sum: &mut Row, row: &Row) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value;
    }
}

impl Optimiser {
    pub fn new<P: Learnable<SIZE>, const SIZE: u8>(network: &Network, rng: &mut GameRng) -> Self {
        let scaled = |row: &[i16; NEURONS], unit: f32| row.map(|weight| f32::from(weight) / unit);
        let mut inputs = Vec::from_iter(
            network.input_weights.iter().map(|row| scaled(row, FULL_ACTIVATION.into())),
        );
        let mut outputs = network.output_weights.map(|row| scaled(&row, SCORE_PER_LOGIT)).to_vec();
        let mut shared = vec![[0.0; NEURONS]; inputs.len()];
        if outputs.as_flattened().iter().all(|&weight| weight == 0.0) {
            inputs.fill([0.0; NEURONS]);
            shared.as_flattened_mut().fill_with(|| FIRST_WEIGHT * rng.random_range(-0.9..1.1));
            outputs.as_flattened_mut().fill_with(|| FIRST_WEIGHT * rng.random_range(-1.0..1.0));
        }
        outputs.push([0.0; NEURONS]);
        outputs[2][0] = f32::from(network.output_bias) / SCORE_PER_LOGIT;
        let table = &network.inputs;
        let symmetries = P::SYMMETRIES.iter().map(|&one| table.under::<P::Kind, SIZE>(one));
        let mut optimiser = Self {
            input_weights: inputs.clone(),
            own: Parameters::new(inputs),
            shared: Parameters::new(shared),
            group_of: table.groups::<P::Kind, SIZE>(),
            output: Parameters::new(outputs),
            symmetries: symmetries.collect(),
        };
        optimiser.sum_input_weights();
        optimiser
    }

    fn sum_input_weights(&mut self) {
        let parts = self.own.values.iter().zip(&self.group_of);
        for (weights, (own, &group)) in self.input_weights.iter_mut().zip(parts) {
            let shared = &self.shared.values[group];
            *weights = std::array::from_fn(|neuron| {
                (own[neuron] + shared[neuron]).clamp(-MAX_INPUT_WEIGHT, MAX_INPUT_WEIGHT)
            });
        }
    }

    /// Returns the two accumulators, clipped, and the mover's expected share of the point.
    fn predict(&self, sample: &Sample, symmetry: &[usize]) -> ([Row; 2], f32) {
        let accumulators = sample.inputs().map(|inputs| {
            let mut sum = [0.0; NEURONS];
            for &input in inputs {
                add_to(&mut sum, &self.input_weights[symmetry[usize::from(input)]]);
            }
            sum.map(|sum| sum.clamp(0.0, 1.0))
        });
        let neurons = accumulators.as_flattened().iter().zip(self.output.values.as_flattened());
        let logit = neurons.map(|(neuron, weight)| neuron * neuron * weight).sum::<f32>()
            + self.output.values[2][0]
            + sample.material_lead as f32 / SCORE_PER_LOGIT;
        (accumulators, win_probability(logit))
    }

    /// Returns the mean cross-entropy between the labels and the predictions.
    pub fn loss<'a>(&self, samples: impl ExactSizeIterator<Item = &'a Sample>) -> f32 {
        let count = samples.len().max(1);
        let losses = samples.map(|sample| {
            let predicted = self.predict(sample, &self.symmetries[0]).1.clamp(1e-6, 1.0 - 1e-6);
            -sample.label * predicted.ln() - (1.0 - sample.label) * (1.0 - predicted).ln()
        });
        (losses.map(f64::from).sum::<f64>() / count as f64) as f32
    }

    /// Learns from `count` samples that are picked at random. The rate falls steadily to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut GameRng) {
        let batches = count.div_ceil(BATCH);
        for batch in 0..batches {
            self.fit_batch(samples, rate * (batches - batch) as f32 / batches as f32, rng);
        }
    }

    fn fit_batch(&mut self, samples: &[Sample], rate: f32, rng: &mut GameRng) {
        let mut input_gradients = vec![[0.0; NEURONS]; self.input_weights.len()];
        let mut output_gradients = [[0.0; NEURONS]; 3];
        for _ in 0..BATCH {
            let (Some(sample), Some(symmetry)) = (samples.choose(rng), self.symmetries.choose(rng))
            else {
                return;
            };
            let (accumulators, predicted) = self.predict(sample, symmetry);
            let error = predicted - sample.label;
            output_gradients[2][0] += error;
            for (side, (inputs, neurons)) in sample.inputs().iter().zip(accumulators).enumerate() {
                add_to(&mut output_gradients[side], &neurons.map(|neuron| error * neuron * neuron));
                let weights = &self.output.values[side];
                let gradient = std::array::from_fn(|index| {
                    let slope = if neurons[index] < 1.0 { 2.0 * neurons[index] } else { 0.0 };
                    error * weights[index] * slope
                });
                for &input in *inputs {
                    add_to(&mut input_gradients[symmetry[usize::from(input)]], &gradient);
                }
            }
        }
        let mut shared_gradients = vec![[0.0; NEURONS]; input_gradients.len()];
        for (gradient, &group) in input_gradients.iter().zip(&self.group_of) {
            add_to(&mut shared_gradients[group], gradient);
        }
        self.own.step(&input_gradients, rate / 4.0, MAX_INPUT_WEIGHT);
        self.shared.step(&shared_gradients, rate, MAX_INPUT_WEIGHT);
        let output_limit = f32::from(MAX_OUTPUT_WEIGHT) / SCORE_PER_LOGIT;
        self.output.step(&output_gradients, 2.0 * rate, output_limit);
        self.sum_input_weights();
    }

    pub fn round_into(&self, network: &mut Network) {
        let rounded = |row: &Row, unit: f32| row.map(|weight| (weight * unit).round() as i16);
        let inputs = self.input_weights.iter().map(|row| rounded(row, FULL_ACTIVATION.into()));
        network.input_weights = inputs.collect();
        let output = |row: usize| rounded(&self.output.values[row], SCORE_PER_LOGIT);
        network.output_weights = [output(0), output(1)];
        network.output_bias = output(2)[0];
    }
}
