//! The screen that shows a person's rating, its graph, and their record against each opponent.

use super::LEAGUE;
use super::page::{self, FRAME, line};
use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::games::board::plate;
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Screen, Shade};
use crate::profile::{Career, GameResult};
use crate::ui::plates::STATUS;

const PLATE: Rect = Rect::new(0, 20, 320, 170);
const PERSON: Rect = Rect::new(6, 26, 110, portraits::SIZE.height);
const FIGURES: Rect = Rect { y: 68, height: 46, ..PERSON };
const GRAPH: Rect = Rect::new(120, 26, 194, 88);
const TABLE: Rect = Rect::new(6, 118, 308, 66);
const TABLE_ROWS: usize = 6;
/// The graph shows only the latest games.
const GAMES_SHOWN: usize = 50;
/// The graph is never stretched so far that it spans fewer rating points than this.
const LEAST_SPAN: i32 = 200;

struct RecordScreen;

pub fn open(cx: &mut Context) {
    cx.open(RecordScreen);
}

fn ink_of(result: GameResult) -> Shade {
    match result {
        GameResult::Won => Ramp::Green.shade(5),
        GameResult::Lost | GameResult::Abandoned => Ramp::Red.shade(4),
        GameResult::Drawn | GameResult::Unrated => Shade::WHITE,
    }
}

fn draw_figures(canvas: &mut Canvas, career: &Career) {
    let count = |result| career.games.iter().filter(|game| game.result == result).count();
    let best = career.games.iter().map(|game| game.rating_after).max();
    let rows = [
        ("Margin of error", (2 * career.deviation).to_string()),
        ("Best rating", best.map_or("-".into(), |best| best.to_string())),
        ("Rated games", career.games.len().to_string()),
        ("Won", count(GameResult::Won).to_string()),
        ("Abandoned", count(GameResult::Abandoned).to_string()),
    ];
    plate::draw_recess(canvas, FIGURES, FRAME);
    for (row, (label, figure)) in (0..).zip(rows) {
        let at = FIGURES.corner().offset(3, 1 + 9 * row);
        Font::Small.draw(canvas, at, label, FRAME.shade(5));
        Font::Small.draw_before(
            canvas,
            Point { x: FIGURES.right() - 3, ..at },
            &figure,
            Shade::WHITE,
        );
    }
}

fn draw_graph(canvas: &mut Canvas, career: &Career) {
    plate::draw_recess(canvas, GRAPH, FRAME);
    let (earlier, shown) = career.games.split_at(career.games.len().saturating_sub(GAMES_SHOWN));
    let first = earlier.last().map_or(Career::FIRST_RATING, |game| game.rating_after);
    let ratings = || [first].into_iter().chain(shown.iter().map(|game| game.rating_after));
    let [low, high] = [ratings().min(), ratings().max()].map(|it| it.unwrap_or(first));
    let span = LEAST_SPAN.max(high - low);
    let plot = Rect { x: GRAPH.x + 22, width: GRAPH.width - 28, ..GRAPH.inset(7) };
    let level = |rating: i32| plot.centre().y - (rating - (low + high) / 2) * plot.height / span;
    let column = |index: usize| plot.x + plot.width * index as i32 / shown.len().max(4) as i32;
    let points: Vec<_> =
        ratings().enumerate().map(|(n, it)| Point::new(column(n), level(it))).collect();

    let canvas = &mut canvas.clipped(GRAPH);
    for pair in points.windows(2) {
        for x in pair[0].x..=pair[1].x {
            let top = pair[0].towards(pair[1], x - pair[0].x, (pair[1].x - pair[0].x).max(1));
            canvas.fill(Rect::new(x, top.y, 1, GRAPH.height), Ramp::Beam.shade(1));
            canvas.dither(Rect::new(x, top.y, 1, 8), Ramp::Beam.shade(2));
        }
    }
    let step = (span / 250 + 1) * 50;
    for rating in (0..=high + span).step_by(step as usize) {
        let rule = Rect { y: level(rating), height: 1, ..plot };
        if GRAPH.inset(4).contains(rule.corner()) {
            canvas.dither(rule, FRAME.shade(2));
            Font::Small.draw_before(
                canvas,
                rule.corner().offset(-3, -4),
                &rating.to_string(),
                FRAME.shade(4),
            );
        }
    }
    for pair in points.windows(2) {
        canvas.line(pair[0].offset(0, 1), pair[1].offset(0, 1), Ramp::Beam.shade(3));
        canvas.line(pair[0], pair[1], Ramp::Beam.shade(5));
    }
    for (&point, game) in points.iter().skip(1).zip(shown) {
        canvas.fill(Rect::around(point, 1), ink_of(game.result));
    }
    if shown.is_empty() {
        let text = "Your first rated game starts the graph.";
        Font::Small.draw_centred(canvas, line(plot, 24), text, Shade::WHITE);
    }
}

fn draw_table(canvas: &mut Canvas, career: &Career) {
    plate::draw_recess(canvas, TABLE, FRAME);
    for (half, opponents) in (0..).zip(LEAGUE.opponents.chunks(TABLE_ROWS)) {
        let area =
            Rect { x: TABLE.x + half * TABLE.width / 2, width: TABLE.width / 2, ..TABLE }.inset(2);
        let draw_row =
            |canvas: &mut Canvas, row: Rect, name: &str, cells: [String; 4], inks: [Shade; 5]| {
                Font::Small.draw(canvas, row.corner().offset(2, 0), name, inks[0]);
                for ((right, cell), &ink) in
                    [70, 95, 124, 147].into_iter().zip(cells).zip(&inks[1..])
                {
                    Font::Small.draw_before(canvas, row.corner().offset(right, 0), &cell, ink);
                }
            };
        let headings = ["Rating", "Won", "Drawn", "Lost"].map(String::from);
        draw_row(canvas, line(area, 0), "Opponent", headings, [GOLD; 5]);
        for (index, opponent) in (0..).zip(opponents) {
            let row = line(area, 9 + 9 * index);
            canvas.fill(row, FRAME.shade(1 - index % 2));
            let rating = opponent.rating.to_string();
            if LEAGUE.is_open(opponent, career) {
                let [won, drawn, lost] =
                    career.record_against(opponent.key).map(|it| it.to_string());
                let inks = [
                    Shade::WHITE,
                    FRAME.shade(5),
                    Ramp::Green.shade(5),
                    Shade::WHITE,
                    Ramp::Red.shade(5),
                ];
                draw_row(canvas, row, opponent.name, [rating, won, drawn, lost], inks);
            } else {
                draw_row(
                    canvas,
                    row,
                    "???",
                    [&*rating, "-", "-", "-"].map(String::from),
                    [FRAME.shade(3); 5],
                );
            }
        }
    }
}

impl Program for RecordScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if page::dismisses(input) {
            cx.close();
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        page::draw_backdrop(canvas, Screen::AREA.centre().x, "Your record");
        plate::draw(canvas, PLATE, FRAME);
        if let Some(career) = cx.profile().league.current() {
            page::draw_person(canvas, PERSON, &career, Mood::Calm);
            draw_figures(canvas, &career);
            draw_graph(canvas, &career);
            draw_table(canvas, &career);
        }
        canvas.fill(STATUS, Shade::BLACK);
        cx.prompts().line().action(Action::Cancel, "Back").draw(canvas, STATUS, GOLD, Shade::WHITE);
    }

    fn status(&self) -> Status<'_> {
        page::status()
    }
}
