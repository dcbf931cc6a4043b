//! The review of a game, which the viewer shows: an evaluation of every turn, and the better turn at
//! each blunder.

use super::search::{Plan, Search};
use super::{BoardGame, BoardSimulation, BoardView, side_name};
use crate::app::{Context, Review};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::players::{Budget, WIN};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::StateReport;
use crate::ui::draw_box;

const BUDGET: Budget = Budget::nodes(250_000);
/// A lead beyond this decides the game, so more of it or less of it counts for nothing.
const DECISIVE: i32 = 700;
const BLUNDER: i32 = 150;

struct Turn<P: BoardGame> {
    start: P,
    played: Vec<P::Action>,
    /// The tick of its first action.
    tick: u32,
    /// The tick of its last action.
    end: u32,
}

/// What the computer makes of a position.
struct Evaluation<P: BoardGame> {
    /// The score is for the side that moves first.
    score: i32,
    best: Vec<P::Action>,
}

pub struct Analysis<P: BoardGame> {
    turns: Vec<Turn<P>>,
    last: P,
    /// There is one for the start of each turn and then one for `last`, as far as the work has got.
    evaluations: Vec<Evaluation<P>>,
    search: Option<Search<P>>,
}

fn for_first(score: i32, position: &impl BoardGame) -> i32 {
    if position.mover() == Seat::First { score } else { -score }
}

impl<P: BoardGame> Analysis<P> {
    pub fn new(game: &BoardSimulation<P>) -> Self {
        let mut turns: Vec<_> = (game.session.history().by_turn())
            .map(|plies| Turn {
                start: plies[0].before.clone(),
                played: plies.iter().filter_map(|ply| ply.played.map(P::action_of)).collect(),
                tick: plies[0].tick,
                end: plies[plies.len() - 1].tick,
            })
            .collect();
        turns.reverse();
        Self { turns, last: game.session.position().clone(), evaluations: Vec::new(), search: None }
    }

    fn position(&self, index: usize) -> Option<&P> {
        self.turns
            .get(index)
            .map(|turn| &turn.start)
            .or((index == self.turns.len()).then_some(&self.last))
    }

    /// The better turn, if the one that was played was a blunder.
    fn better(&self, index: usize) -> Option<&[P::Action]> {
        let (turn, [before, after, ..]) = (self.turns.get(index)?, self.evaluations.get(index..)?)
        else {
            return None;
        };
        let lead = |evaluation: &Evaluation<P>| evaluation.score.clamp(-DECISIVE, DECISIVE);
        let loss = for_first(lead(before) - lead(after), &turn.start);
        let played_best = before.best.iter().all(|action| turn.played.contains(action));
        (loss >= BLUNDER && !played_best).then_some(&before.best)
    }

    fn draw_graph(&self, canvas: &mut Canvas, graph: Rect, current: usize) {
        let middle = graph.centre().y;
        let points = self.turns.len() as i32 + 1;
        let column =
            |index: usize| graph.x + (graph.width - 1) * index as i32 / (points - 1).max(1);
        let level = |evaluation: &Evaluation<P>| {
            middle - evaluation.score.clamp(-DECISIVE, DECISIVE) * (graph.height / 2) / DECISIVE
        };
        canvas.fill(graph, Role::Background);
        for (index, pair) in self.evaluations.windows(2).enumerate() {
            let [from, to] = [0, 1].map(|n| Point::new(column(index + n), level(&pair[n])));
            for x in from.x..=to.x {
                let top = from.towards(to, x - from.x, (to.x - from.x).max(1));
                let colours =
                    P::View::colours(if top.y <= middle { Seat::First } else { Seat::Second });
                canvas.line(Point::new(x, middle), top, colours.dim);
                canvas.plot(top, colours.bright);
            }
        }
        canvas.dither(Rect { y: middle, height: 1, ..graph }, Role::Frame);
        for index in (0..self.turns.len()).filter(|&index| self.better(index).is_some()) {
            canvas.fill(Rect::new(column(index) - 1, graph.bottom(), 3, 2), Role::Highlight);
        }
        canvas.fill(Rect { x: column(current), width: 1, ..graph }, Role::Paper);
    }

    fn caption(&self, index: usize) -> (String, Role) {
        let Some(Evaluation { score, .. }) = self.evaluations.get(index) else {
            let percent = 100 * self.evaluations.len() / (self.turns.len() + 1);
            return (format!("Reviewing the game… {percent}%"), Role::Text);
        };
        if let Some((better, turn)) = self.better(index).zip(self.turns.get(index)) {
            let side = side_name::<P>(turn.start.mover());
            let played = turn.start.notation(&turn.played);
            return (
                format!("{side} blunders: {played}\nBetter: {}", turn.start.notation(better)),
                Role::Highlight,
            );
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
            0 => "No blunder has been found.".into(),
            count => format!("Blunders: {count}. B finds the next."),
        };
        (format!("{standing}\n{blunders}"), Role::Text)
    }
}

impl<P: BoardGame> Review for Analysis<P> {
    fn tick(&mut self, cx: &mut Context) {
        let Some(position) = self.position(self.evaluations.len()).cloned() else { return };
        let search =
            (self.search).get_or_insert_with(|| Search::start(&position, &[], BUDGET, 0, cx));
        let Some(plan) = search.take(cx) else { return };
        self.search = None;
        self.evaluations.push(match (plan, position.outcome()) {
            (Some(Plan { score, turn }), _) => {
                Evaluation { score: for_first(score, &position), best: turn }
            }
            (None, Some(Outcome::Win(seat))) => {
                Evaluation { score: if seat == Seat::First { WIN } else { -WIN }, best: Vec::new() }
            }
            (None, _) => Evaluation { score: 0, best: Vec::new() },
        });
    }

    fn blunders(&self) -> Vec<u32> {
        let blunders =
            self.turns.iter().enumerate().filter(|&(index, _)| self.better(index).is_some());
        blunders.map(|(_, turn)| turn.tick).collect()
    }

    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &StateReport) {
        let current = self.turns.partition_point(|turn| turn.end <= tick);
        let inside = draw_box(canvas, P::View::MOVE_LIST);
        self.draw_graph(canvas, Rect { height: 43, ..inside }, current);
        let (caption, role) = self.caption(current);
        Font::Small.draw_wrapped(
            canvas,
            Rect { y: inside.y + 47, height: inside.height - 47, ..inside },
            &caption,
            role,
        );
        // The board may be showing a line that was taken back.
        if let Some((better, turn)) = self.better(current).zip(self.turns.get(current))
            && report.details.get("position").is_some_and(|shown| *shown == turn.start.to_string())
        {
            P::View::draw_advice(canvas, &turn.start, P::View::LAYOUT, better);
        }
    }
}
