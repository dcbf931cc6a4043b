//! Draws Puzzle Rush: its rules and best scores before it begins, and then the board beside a plate
//! with the clock, the score and the goal.

use super::CARD;
use super::run::{RUSH_TICKS, Run};
use super::screen::{HURRY_TICKS, RushAction, RushScreen};
use crate::app::Context;
use crate::app::scores::{ROW_HEIGHT, Standings, art};
use crate::games::board::plate::{self, TO_LEFT_EDGE, WIDE};
use crate::games::board::skin::GOLD;
use crate::games::board::victory;
use crate::games::laser::LaserGame;
use crate::games::laser_chess::course::attempt::{Attempt, Stage};
use crate::games::laser_chess::course::goal::Goal;
use crate::games::laser_chess::course::view::{self, BOARD, FRAME, TITLE};
use crate::machine::{Action, Art, Canvas, Font, Point, Ramp, Rect, Shade, Sprite, heading};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::Position;
use crate::ui::clock_text;
use crate::ui::plates::STATUS;

static PICTURE: Art =
    Art::new(include_bytes!("../../../../../assets/laser-chess/rush.png"), 184, 112);

const BEST: Rect = Rect { height: 13 * ROW_HEIGHT, ..TITLE };
const TIME_BAR: Rect = Rect { height: 4, ..TITLE };
const SCORE: Rect = Rect { y: 27, height: 20, ..TITLE };
const GOAL: Rect = Rect { y: 50, height: 33, ..TITLE };
const RESULTS: Rect = Rect { y: 86, height: 22, ..TITLE };
const RESULT_COLUMNS: usize = 11;
const RESULT_ROWS: usize = 2;

pub fn draw(canvas: &mut Canvas, screen: &RushScreen, cx: &Context) {
    let Some(attempt) = &screen.attempt else { return draw_rules(canvas, screen, cx) };
    // A pause gives no time to think.
    let is_hidden = cx.is_covered() || cx.is_menu_open();
    if is_hidden {
        Position::SKIN.backdrop.frame(0, 0).draw(canvas, TO_LEFT_EDGE);
    } else {
        view::draw_attempt(canvas, attempt, cx);
    }
    plate::draw(canvas, WIDE, FRAME);
    draw_clock(canvas, screen.run.ticks_left);
    draw_score(canvas, screen.run.points);
    draw_goal(canvas, attempt, screen.prize);
    draw_results(canvas, &screen.run);
    view::draw_pointed_piece(canvas, attempt.game(), attempt.challenge.start.mover());
    if screen.awaits_results() {
        let banner = BOARD.centred(BOARD.width - 24, 34);
        victory::draw_frame(canvas, banner, FRAME);
        heading::draw(canvas, banner.centre(), "Time is up", Ramp::Gold);
    }
    if is_hidden || screen.ending.is_some() {
        canvas.fill(STATUS, Shade::BLACK);
    } else {
        view::draw_status(canvas, attempt, "Here comes the next one.".into(), cx);
    }
}

/// The watch alone, which the results panel shows when there is no award.
pub fn watch_picture() -> Sprite {
    PICTURE.frame(0, 0).part(art::SHOWCASE.offset(46, 20))
}

fn draw_rules(canvas: &mut Canvas, screen: &RushScreen, cx: &Context) {
    victory::draw_frame(canvas, BOARD, FRAME);
    let picture = PICTURE.frame(0, 0);
    picture.draw(canvas, BOARD.inset(4).corner());
    heading::draw(canvas, Point::new(BOARD.centre().x, 15), "Puzzle Rush", Ramp::Gold);
    let line = Rect { y: picture.area().height + 7, height: Font::HEIGHT, ..BOARD.inset(8) };
    Font::System.draw_centred(canvas, line, "Solve all you can in 3 minutes", GOLD);
    for (row, rule) in (0..).zip(CARD.rules) {
        let at = line.corner().offset(0, 12 + 18 * row);
        Font::System.draw(canvas, at, "▶", Ramp::Green.shade(5));
        let text = Rect::new(at.x + 9, at.y, line.width - 9, 2 * Font::HEIGHT);
        Font::Small.draw_wrapped(canvas, text, rule, Shade::WHITE);
    }

    plate::draw(canvas, WIDE, FRAME);
    heading::draw(canvas, Point::new(WIDE.centre().x, 10), "The best", Ramp::Gold);
    plate::draw_recess(canvas, BEST, FRAME);
    Standings::all_time(&screen.rom, cx).draw(canvas, BEST, 0);
    canvas.fill(STATUS, Shade::BLACK);
    let line = cx.prompts().line().action(Action::Confirm, "Start the clock");
    line.action(Action::Cancel, "Menu").draw(canvas, STATUS, GOLD, Shade::WHITE);
}

fn draw_clock(canvas: &mut Canvas, ticks_left: u32) {
    let ramp = if ticks_left < HURRY_TICKS { Ramp::Red } else { Ramp::Green };
    heading::draw(canvas, Point::new(WIDE.centre().x, 10), &clock_text(ticks_left), ramp);
    plate::draw_recess(canvas, TIME_BAR, FRAME);
    let width = (TIME_BAR.width as u32 * ticks_left).div_ceil(RUSH_TICKS) as i32;
    canvas.fill(Rect { width, ..TIME_BAR }, ramp.shade(4));
    canvas.fill(Rect { width, height: 1, ..TIME_BAR }, Shade::WHITE);
}

fn draw_score(canvas: &mut Canvas, points: u32) {
    plate::draw_recess(canvas, SCORE, FRAME);
    Font::Small.draw(canvas, SCORE.corner().offset(3, 6), "Score", FRAME.shade(4));
    let figure = points.to_string();
    let centre = Point::new(SCORE.right() - 5 - heading::width(&figure) / 2, SCORE.centre().y);
    heading::draw_gradient(canvas, centre, &figure, [GOLD; heading::HEIGHT as usize]);
}

/// Once the puzzle is over, its verdict takes the place of its goal.
fn draw_goal(canvas: &mut Canvas, attempt: &Attempt<RushAction>, prize: u32) {
    plate::draw_recess(canvas, GOAL, FRAME);
    let verdict = match attempt.stage {
        Stage::Solved => Some((format!("+{prize}"), Ramp::Green)),
        Stage::Failed(_) => Some(("Missed".into(), Ramp::Red)),
        Stage::Trying | Stage::Searching(_) | Stage::Replying { .. } => None,
    };
    if let Some((text, ramp)) = verdict {
        canvas.fill(GOAL, ramp.shade(2));
        let inks = [Shade::WHITE; heading::HEIGHT as usize];
        return heading::draw_gradient(canvas, GOAL.centre(), &text, inks);
    }
    let line = Rect { y: GOAL.y + 2, height: Font::HEIGHT, ..GOAL.inset(3) };
    // Most of the puzzles are attacks, so a defence must not be mistaken for one.
    if attempt.challenge.goal == Goal::Survive {
        canvas.fill(Rect { height: 11, ..GOAL }, Ramp::Red.shade(3));
    }
    Font::System.draw_centred(canvas, line, &attempt.challenge.goal.describe(), Shade::WHITE);
    Font::System.draw_centred(canvas, line.offset(0, 10), &attempt.challenge.stars(), GOLD);
    let line = line.offset(0, 21);
    Font::Small.draw(canvas, line.corner(), &format!("For {prize} points"), FRAME.shade(5));
    view::draw_lamps(canvas, Point::new(line.right(), line.y), attempt.game(), false);
}

/// Draws a square for each of the latest puzzles. The rows scroll once they are full.
fn draw_results(canvas: &mut Canvas, run: &Run) {
    plate::draw_recess(canvas, RESULTS, FRAME);
    let first =
        (run.results.len() / RESULT_COLUMNS + 1).saturating_sub(RESULT_ROWS) * RESULT_COLUMNS;
    for place in 0..RESULT_COLUMNS * RESULT_ROWS {
        let [column, row] = [place % RESULT_COLUMNS, place / RESULT_COLUMNS].map(|it| it as i32);
        let cell = Rect::new(RESULTS.x + 4 + 10 * column, RESULTS.y + 1 + 10 * row, 9, 9);
        let (face, mark) = match run.results.get(first + place) {
            Some(true) => (Ramp::Green.shade(3), "✓"),
            Some(false) => (Ramp::Red.shade(3), "–"),
            None => (FRAME.shade(1), ""),
        };
        canvas.fill(cell, face);
        Font::Small.draw_centred(canvas, cell, mark, Shade::WHITE);
    }
}
