//! Plays a game of a network against itself, and labels its positions for the optimiser.

use rand::RngExt;

use super::{Plan, SCORE_PER_LOGIT, win_probability};
use crate::players::Budget;
use crate::players::network::{InputTable, Learnable, Network, Terms};
use crate::players::random_opening::random_opening;
use crate::players::search::Game;
use crate::rules::board::{Outcome, since_last_loss};
use crate::rules::{GameRng, Seat};

/// A label is this much of the next position's label, and the rest is the search's own opinion.
/// This is the λ of temporal-difference learning.
const LAMBDA: f32 = 0.85;
/// A game is drawn after this many turns in which nothing is taken. The rules allow more, but such
/// games teach little, and a side that is ahead should learn to make progress.
const MAX_QUIET_TURNS: usize = 40;

pub struct Sample {
    /// The mover's inputs, and then the opponent's.
    inputs: Box<[u16]>,
    movers_inputs: u16,
    pub material_lead: i32,
    /// The mover's expected share of the point.
    pub label: f32,
}

pub struct LabelledGame {
    pub samples: Vec<Sample>,
    pub is_drawn: bool,
}

impl Sample {
    pub fn new<P: Learnable<SIZE>, const SIZE: u8>(
        position: &P,
        table: &InputTable,
        label: f32,
    ) -> Self {
        let board = P::Board::from(position);
        let inputs_of = |seat: Seat| {
            let mut inputs = Vec::new();
            if let Some(king) = position.king(seat) {
                let input = |(square, piece)| table.of_piece(seat, king, square, piece);
                inputs.push(InputTable::of_king(seat, king));
                inputs.extend(position.all_pieces().map(input));
                let mut terms = Terms::default();
                P::describe(&board, seat, &mut terms);
                inputs.extend(terms.inputs());
            }
            inputs
        };
        let [own, other] = [position.mover(), !position.mover()].map(inputs_of);
        Self {
            inputs: own.iter().chain(&other).map(|&input| input as u16).collect(),
            movers_inputs: own.len() as u16,
            material_lead: board.material_lead(),
            label,
        }
    }

    pub fn inputs(&self) -> [&[u16]; 2] {
        self.inputs.split_at(self.movers_inputs.into()).into()
    }
}

/// One search, and the actions that were played after it.
struct Decision<P> {
    mover: Seat,
    score: i32,
    /// The search evaluates only positions in which the mover has nothing more to take, so only
    /// those are learned from.
    quiet_position: Option<P>,
}

pub fn play<P: Learnable<SIZE>, const SIZE: u8>(
    start: &P,
    network: &Network,
    plan: Plan,
    rng: &mut GameRng,
) -> LabelledGame {
    let mut position = random_opening(start, rng);
    let budget = Budget { noise: plan.noise, ..Budget::nodes(plan.nodes) };
    let mut history = Vec::new();
    let mut decisions = Vec::new();
    let mut is_claimed = false;
    while position.outcome().is_none() && !is_claimed && history.len() < plan.turns {
        let result = position.search_with(network, &history, budget, rng.random(), &|| false);
        let Some(result) = result else { break };
        history.extend(position.starts_turn().then_some(position));
        let mover = position.mover();
        let mut quiet_position = Some(position);
        for action in result.turn {
            let pieces = position.piece_count();
            if position.play(position.roll(action, rng)).is_err() {
                break;
            }
            if position.piece_count() < pieces {
                let goes_on = position.outcome().is_none() && !position.starts_turn();
                quiet_position = goes_on.then_some(position);
            }
        }
        decisions.push(Decision { mover, score: result.score, quiet_position });
        let starts = std::iter::once(&position).chain(history.iter().rev());
        let quiet_turns = since_last_loss(&position, history.iter().rev()).count();
        is_claimed = position.outcome().is_none()
            && position.starts_turn()
            && (quiet_turns >= MAX_QUIET_TURNS || P::claim(starts).is_some());
    }
    let outcome = if is_claimed { Some(Outcome::Draw) } else { position.outcome() };
    let is_drawn = !matches!(outcome, Some(Outcome::Win(_)));
    LabelledGame { samples: label(&decisions, outcome, &network.inputs), is_drawn }
}

/// Works back from the end of a game, which has no outcome if it was cut short.
fn label<P: Learnable<SIZE>, const SIZE: u8>(
    decisions: &[Decision<P>],
    outcome: Option<Outcome>,
    table: &InputTable,
) -> Vec<Sample> {
    let for_seat = |seat: Seat, share: f32| if seat == Seat::First { share } else { 1.0 - share };
    let mut first_seats_share = outcome.map(|outcome| match outcome {
        Outcome::Win(winner) => for_seat(winner, 1.0),
        Outcome::Draw => 0.5,
    });
    let mut samples = Vec::new();
    for Decision { mover, score, quiet_position } in decisions.iter().rev() {
        let opinion = for_seat(*mover, win_probability(*score as f32 / SCORE_PER_LOGIT));
        let share = LAMBDA * first_seats_share.unwrap_or(opinion) + (1.0 - LAMBDA) * opinion;
        first_seats_share = Some(share);
        if let Some(position) = quiet_position {
            samples.push(Sample::new(position, table, for_seat(*mover, share)));
        }
    }
    samples
}
