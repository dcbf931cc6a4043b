//! The review of a game: an evaluation of every turn, and the better turn at each blunder.

use super::computer::{Problem, Search};
use super::{BoardGame, Game, draw_box, side_name};
use crate::games::{Context, Review};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::players::{Budget, SearchResult, WIN};
use crate::replay::Replay;
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::{Detail, StateReport};

const BUDGET: Budget = Budget::nodes(250_000);
/// A lead beyond this decides the game, so more of it or less of it counts for nothing.
const DECISIVE: i32 = 700;
const BLUNDER: i32 = 150;

struct Turn<P: BoardGame> {
    start: P,
    played: Vec<P::Action>,
    /// The tick of its first action.
    tick: u32,
    /// The tick of its last.
    end: u32,
}

/// What the computer makes of a position.
struct Opinion<P: BoardGame> {
    /// For the side that moves first.
    score: i32,
    best: Vec<P::Action>,
}

pub struct Analysis<P: BoardGame> {
    turns: Vec<Turn<P>>,
    last: P,
    /// One for the start of each turn and then one for `last`, as far as the work has got.
    opinions: Vec<Opinion<P>>,
    pending: Option<Search<P>>,
}

fn for_first(score: i32, position: &impl BoardGame) -> i32 {
    if position.mover() == Seat::First { score } else { -score }
}

impl<P: BoardGame> Analysis<P> {
    pub fn new(replay: &Replay) -> Option<Self> {
        let game = Game::<P>::replayed(replay).ok()?;
        let mut turns: Vec<_> = (game.session.history().by_turn())
            .map(|plies| Turn {
                start: plies[0].before.clone(),
                played: plies.iter().filter_map(|ply| ply.played.map(P::action_of)).collect(),
                tick: plies[0].tick,
                end: plies[plies.len() - 1].tick,
            })
            .collect();
        turns.reverse();
        Some(Self {
            turns,
            last: game.session.position().clone(),
            opinions: Vec::new(),
            pending: None,
        })
    }

    fn position(&self, index: usize) -> Option<&P> {
        self.turns
            .get(index)
            .map(|turn| &turn.start)
            .or((index == self.turns.len()).then_some(&self.last))
    }

    /// The better turn, if the one played threw much away.
    fn better(&self, index: usize) -> Option<&[P::Action]> {
        let (turn, [before, after, ..]) = (self.turns.get(index)?, self.opinions.get(index..)?)
        else {
            return None;
        };
        let lead = |opinion: &Opinion<P>| opinion.score.clamp(-DECISIVE, DECISIVE);
        let loss = for_first(lead(before) - lead(after), &turn.start);
        let played_best = before.best.iter().all(|action| turn.played.contains(action));
        (loss >= BLUNDER && !played_best).then_some(&before.best)
    }

    fn draw_graph(&self, canvas: &mut Canvas, graph: Rect, current: usize) {
        let (middle, points) = (graph.centre().y, self.turns.len() as i32 + 1);
        let column =
            |index: usize| graph.x + (graph.width - 1) * index as i32 / (points - 1).max(1);
        let level = |opinion: &Opinion<P>| {
            middle - opinion.score.clamp(-DECISIVE, DECISIVE) * (graph.height / 2) / DECISIVE
        };
        canvas.fill(graph, Role::Background);
        for (index, pair) in self.opinions.windows(2).enumerate() {
            let [from, to] = [0, 1].map(|n| Point::new(column(index + n), level(&pair[n])));
            for x in from.x..=to.x {
                let top = from.towards(to, x - from.x, (to.x - from.x).max(1));
                let colours = P::colours(if top.y <= middle { Seat::First } else { Seat::Second });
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
        let Some(Opinion { score, .. }) = self.opinions.get(index) else {
            let percent = 100 * self.opinions.len() / (self.turns.len() + 1);
            return (format!("Reviewing the game… {percent}%"), Role::Text);
        };
        if let Some((better, turn)) = self.better(index).zip(self.turns.get(index)) {
            let (side, played) =
                (side_name::<P>(turn.start.mover()), turn.start.notation(&turn.played));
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
        let Some(position) = self.position(self.opinions.len()).cloned() else { return };
        let pending = (self.pending).get_or_insert_with(|| {
            Problem::without_history(position.clone()).submit(BUDGET, 0, &mut cx.services)
        });
        let Some(thought) = pending.take() else { return };
        self.pending = None;
        self.opinions.push(match (thought, position.outcome()) {
            (Some(SearchResult { score, turn, .. }), _) => {
                Opinion { score: for_first(score, &position), best: turn }
            }
            (None, Some(Outcome::Win(seat))) => {
                Opinion { score: if seat == Seat::First { WIN } else { -WIN }, best: Vec::new() }
            }
            (None, _) => Opinion { score: 0, best: Vec::new() },
        });
    }

    fn blunders(&self) -> Vec<u32> {
        let blunders =
            self.turns.iter().enumerate().filter(|&(index, _)| self.better(index).is_some());
        blunders.map(|(_, turn)| turn.tick).collect()
    }

    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &StateReport) {
        let current = self.turns.partition_point(|turn| turn.end <= tick);
        let inside = draw_box(canvas, P::NOTES);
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
            && matches!(&report.detail, Detail::Board { position, .. } if *position == turn.start.to_string())
        {
            turn.start.draw_advice(canvas, P::LAYOUT, better);
        }
    }
}
