//! The review of a game: an evaluation of every turn, and the better turn at each blunder.

use super::computer::Problem;
use super::view::layout::MOVES;
use super::view::{Livery, aids, panel};
use super::{Game, notation, side_name};
use crate::games::{Context, Review};
use crate::machine::{Canvas, Font, Pending, Point, Rect, Role};
use crate::players::laser_chess::Thought;
use crate::players::{Budget, WIN};
use crate::replay::{LaserChessSetup, Replay};
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::{Action, Position};
use crate::session::{Detail, Playhead, Report};

const BUDGET: Budget = Budget::nodes(250_000);
/// A lead beyond this decides the game, so more of it or less of it counts for nothing.
const DECISIVE: i32 = 700;
const BLUNDER: i32 = 150;

struct Turn {
    start: Position,
    played: Vec<Action>,
    /// The tick of its first action.
    tick: u32,
    /// The tick of its last.
    end: u32,
}

/// What the computer makes of a position.
struct Opinion {
    /// For green.
    score: i32,
    best: Vec<Action>,
}

pub struct Analysis {
    turns: Vec<Turn>,
    last: Position,
    /// One for the start of each turn and then one for `last`, as far as the work has got.
    opinions: Vec<Opinion>,
    pending: Option<Pending<Option<Thought>>>,
}

fn for_green(score: i32, position: &Position) -> i32 {
    if position.mover() == GREEN { score } else { -score }
}

impl Analysis {
    pub fn new(replay: &Replay, setup: &LaserChessSetup) -> Option<Self> {
        let mut game = Game::new("", setup);
        Playhead::play_through(replay, &mut game).ok()?;
        let mut turns: Vec<_> = (game.session.history().by_turn())
            .map(|plies| Turn {
                start: plies[0].before,
                played: plies.iter().filter_map(|ply| Some(ply.played?.action)).collect(),
                tick: plies[0].tick,
                end: plies[plies.len() - 1].tick,
            })
            .collect();
        turns.reverse();
        Some(Self { turns, last: *game.session.position(), opinions: Vec::new(), pending: None })
    }

    fn position(&self, index: usize) -> Option<&Position> {
        self.turns
            .get(index)
            .map(|turn| &turn.start)
            .or((index == self.turns.len()).then_some(&self.last))
    }

    /// The better turn, if the one played threw much away.
    fn better(&self, index: usize) -> Option<&[Action]> {
        let (turn, [before, after, ..]) = (self.turns.get(index)?, self.opinions.get(index..)?)
        else {
            return None;
        };
        let lead = |opinion: &Opinion| opinion.score.clamp(-DECISIVE, DECISIVE);
        let loss = for_green(lead(before) - lead(after), &turn.start);
        let played_best = before.best.iter().all(|action| turn.played.contains(action));
        (loss >= BLUNDER && !played_best).then_some(&before.best)
    }

    fn draw_graph(&self, canvas: &mut Canvas, graph: Rect, current: usize) {
        let (middle, points) = (graph.centre().y, self.turns.len() as i32 + 1);
        let column =
            |index: usize| graph.x + (graph.width - 1) * index as i32 / (points - 1).max(1);
        let level = |opinion: &Opinion| {
            middle - opinion.score.clamp(-DECISIVE, DECISIVE) * (graph.height / 2) / DECISIVE
        };
        canvas.fill(graph, Role::Background);
        for (index, pair) in self.opinions.windows(2).enumerate() {
            let [from, to] = [0, 1].map(|n| Point::new(column(index + n), level(&pair[n])));
            for x in from.x..=to.x {
                let top = from.towards(to, x - from.x, (to.x - from.x).max(1));
                let livery = Livery::of(if top.y <= middle { GREEN } else { RED });
                canvas.line(Point::new(x, middle), top, livery.dim);
                canvas.plot(top, livery.bright);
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
            let (side, played) = (side_name(turn.start.mover()), notation(&turn.played));
            return (
                format!("{side} blunders: {played}\nBetter: {}", notation(better)),
                Role::Highlight,
            );
        }
        let leader = side_name(if *score > 0 { GREEN } else { RED });
        let standing = match score.abs() {
            ..50 => "The game is level.".into(),
            lead @ ..DECISIVE => {
                format!("{leader} leads by {}.{} pieces.", lead / 100, lead / 10 % 10)
            }
            _ => format!("{leader} is winning."),
        };
        (format!("{standing}\nBlunders: {}. B finds the next.", self.blunders().len()), Role::Text)
    }
}

impl Review for Analysis {
    fn tick(&mut self, cx: &mut Context) {
        let Some(&position) = self.position(self.opinions.len()) else { return };
        let pending = (self.pending).get_or_insert_with(|| {
            Problem::without_history(position).submit(BUDGET, 0, &mut cx.services)
        });
        let Some(thought) = pending.take() else { return };
        self.pending = None;
        self.opinions.push(match (thought, position.verdict()) {
            (Some(Thought { score, turn, .. }), _) => {
                Opinion { score: for_green(score, &position), best: turn }
            }
            (None, Some(Verdict::Win(seat))) => {
                Opinion { score: if seat == GREEN { WIN } else { -WIN }, best: Vec::new() }
            }
            (None, _) => Opinion { score: 0, best: Vec::new() },
        });
    }

    fn blunders(&self) -> Vec<u32> {
        let blunders =
            self.turns.iter().enumerate().filter(|&(index, _)| self.better(index).is_some());
        blunders.map(|(_, turn)| turn.tick).collect()
    }

    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &Report) {
        let current = self.turns.partition_point(|turn| turn.end <= tick);
        let inside = panel::draw_box(canvas, MOVES);
        self.draw_graph(canvas, Rect { height: 43, ..inside }, current);
        let (caption, role) = self.caption(current);
        Font::Small.draw_wrapped(
            canvas,
            Rect { y: inside.y + 47, height: 16, ..inside },
            &caption,
            role,
        );
        // The board may be showing a line that was taken back.
        if let Some((better, turn)) = self.better(current).zip(self.turns.get(current))
            && matches!(&report.detail, Detail::Board { position, .. } if *position == turn.start.to_string())
        {
            aids::draw_advice(canvas, &turn.start, better);
        }
    }
}
