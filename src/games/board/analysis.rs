//! The review of a game, which the viewer shows: an evaluation of every turn, and the better turn
//! at each blunder.

use super::search::{Plan, Search};
use super::{BoardGame, BoardSimulation, BoardView, ViewOptions, side_name};
use crate::app::{Context, Review};
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Role};
use crate::players::{Budget, WIN};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::StateReport;
use crate::ui::draw_box;
use crate::ui::plates::PLATES;

pub const FULL_BUDGET: Budget = Budget::nodes(250_000);
/// A lead beyond this decides the game, so more of it or less of it counts for nothing.
const DECISIVE: i32 = 700;
const BLUNDER: i32 = 150;

pub struct Turn<P: BoardGame> {
    pub start: P,
    pub played: Vec<P::Action>,
    /// The same as `played`, with the outcome of any teleport.
    pub moves: Vec<P::Move>,
    /// The tick of its first action.
    pub tick: u32,
    /// The tick of its last action.
    end: u32,
}

impl<P: BoardGame> Turn<P> {
    /// Whether this is the `planned` turn, with its actions in any order.
    pub fn is(&self, planned: &[P::Action]) -> bool {
        planned.iter().all(|action| self.played.contains(action))
    }
}

pub struct Analysis<P: BoardGame> {
    pub turns: Vec<Turn<P>>,
    pub last: P,
    /// There is one for the start of each turn and then one for `last`, as far as the work has got.
    /// Their scores are for the side that moves first.
    pub evaluations: Vec<Plan<P::Action>>,
    budget: Budget,
    search: Option<Search<P>>,
    view: ViewOptions,
}

/// Turns a side's own score into the score of the side that moves first.
pub fn for_first(score: i32, seat: Seat) -> i32 {
    if seat == Seat::First { score } else { -score }
}

impl<P: BoardGame> Analysis<P> {
    pub fn new(game: &BoardSimulation<P>, budget: Budget) -> Self {
        let mut turns: Vec<_> = (game.session.history().by_turn())
            .map(|plies| Turn {
                start: plies[0].before.clone(),
                played: plies.iter().filter_map(|ply| ply.played.map(P::action_of)).collect(),
                moves: plies.iter().filter_map(|ply| ply.played).collect(),
                tick: plies[0].tick,
                end: plies[plies.len() - 1].tick,
            })
            .collect();
        turns.reverse();
        Self {
            turns,
            last: game.session.position().clone(),
            evaluations: Vec::new(),
            budget,
            search: None,
            view: game.usual_view(),
        }
    }

    /// The better turn, if the one that was played was a blunder.
    fn better(&self, index: usize) -> Option<&[P::Action]> {
        let turn = self.turns.get(index)?;
        let [before, after] = self.evaluations.get(index..)?.first_chunk()?;
        let lead = |evaluation: &Plan<P::Action>| evaluation.score.clamp(-DECISIVE, DECISIVE);
        let loss = for_first(lead(before) - lead(after), turn.start.mover());
        (loss >= BLUNDER && !turn.is(&before.turn)).then_some(&before.turn)
    }

    pub fn draw_graph(&self, canvas: &mut Canvas, graph: Rect, current: usize) {
        let middle = graph.centre().y;
        let sides = P::View::skin(self.view).map_or([Ramp::Green, Ramp::Red], |skin| skin.sides);
        let steps = self.turns.len().max(1) as i32;
        let column = |index: usize| graph.x + (graph.width - 1) * index as i32 / steps;
        let level = |evaluation: &Plan<P::Action>| {
            middle - evaluation.score.clamp(-DECISIVE, DECISIVE) * (graph.height / 2) / DECISIVE
        };
        canvas.fill(graph, Role::Background);
        for (index, pair) in self.evaluations.windows(2).enumerate() {
            let [from, to] = [0, 1].map(|n| Point::new(column(index + n), level(&pair[n])));
            for x in from.x..=to.x {
                let top = from.towards(to, x - from.x, (to.x - from.x).max(1));
                let ramp = sides[usize::from(top.y > middle)];
                canvas.line(Point::new(x, middle), top, ramp.shade(4));
                canvas.plot(top, ramp.shade(5));
            }
        }
        canvas.dither(Rect { y: middle, height: 1, ..graph }, Role::Frame);
        for index in (0..self.turns.len()).filter(|&index| self.better(index).is_some()) {
            canvas.fill(Rect::new(column(index) - 1, graph.bottom(), 3, 2), Role::Highlight);
        }
        canvas.fill(Rect { x: column(current), width: 1, ..graph }, Role::Paper);
    }

    fn caption(&self, index: usize) -> (String, Role) {
        let Some(Plan { score, .. }) = self.evaluations.get(index) else {
            let percent = 100 * self.evaluations.len() / (self.turns.len() + 1);
            return (format!("Reviewing the game… {percent}%"), Role::Text);
        };
        if let Some((better, turn)) = self.better(index).zip(self.turns.get(index)) {
            let side = side_name::<P>(turn.start.mover());
            let [played, better] = [&turn.played, better].map(|line| turn.start.notation(line));
            return (format!("{side} blunders: {played}\nBetter: {better}"), Role::Highlight);
        }
        let leader = side_name::<P>(if *score > 0 { Seat::First } else { Seat::Second });
        let standing = match score.abs() {
            ..50 => "The game is level.".into(),
            lead @ ..DECISIVE => {
                format!("{leader} leads by {}.{} {}.", lead / 100, lead / 10 % 10, P::SCORE_UNIT)
            }
            _ => format!("{leader} is winning."),
        };
        let blunders = match self.blunders().len() {
            0 => "No blunder found.".into(),
            count => format!("Blunders: {count}. Press B."),
        };
        (format!("{standing}\n{blunders}"), Role::Text)
    }
}

impl<P: BoardGame> Review for Analysis<P> {
    fn tick(&mut self, cx: &mut Context) {
        let mut positions = self.turns.iter().map(|turn| &turn.start).chain([&self.last]);
        let Some(position) = positions.nth(self.evaluations.len()) else { return };
        let search =
            self.search.get_or_insert_with(|| Search::start(position, &[], self.budget, 0, cx));
        let Some(plan) = search.take(cx) else { return };
        self.search = None;
        let score = match (&plan, position.outcome()) {
            (Some(plan), _) => for_first(plan.score, position.mover()),
            (None, Some(Outcome::Win(winner))) => for_first(WIN, winner),
            (None, _) => 0,
        };
        self.evaluations.push(Plan { turn: plan.map(|plan| plan.turn).unwrap_or_default(), score });
    }

    fn blunders(&self) -> Vec<u32> {
        let blunders =
            self.turns.iter().enumerate().filter(|&(index, _)| self.better(index).is_some());
        blunders.map(|(_, turn)| turn.tick).collect()
    }

    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &StateReport) {
        let current = self.turns.partition_point(|turn| turn.end <= tick);
        let (graph, text) = if P::View::skin(self.view).is_some() {
            let [left, right] = PLATES.map(|plate| plate.panel);
            canvas.fill(left, Role::Background);
            canvas.fill(right, Role::Background);
            (right.inset(2), left.inset(1))
        } else {
            let inside = draw_box(canvas, P::View::MOVE_LIST);
            (
                Rect { height: 43, ..inside },
                Rect { y: inside.y + 47, height: inside.height - 47, ..inside },
            )
        };
        self.draw_graph(canvas, graph, current);
        let (caption, role) = self.caption(current);
        Font::Small.draw_wrapped(canvas, text, &caption, role);
        // The board may be showing a line that was taken back.
        if let Some((better, turn)) = self.better(current).zip(self.turns.get(current))
            && report.details.get("position").is_some_and(|shown| *shown == turn.start.to_string())
        {
            P::View::draw_advice(canvas, &turn.start, P::View::layout(self.view), better);
        }
    }
}
