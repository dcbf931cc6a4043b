//! Draws a game's figures: its score or its clock, its progress, and its pace against the best.

use super::frame::{self, AMBER, GOLD, GREEN, LIGHT, RED, WHITE};
use super::layout::Column;
use crate::app::scores::time_text;
use crate::games::blocks::BlocksSimulation;
use crate::machine::{Art, Canvas, Font, Point, Rect, TICKS_PER_SECOND};

static DIGITS: Art = Art::new(include_bytes!("../../../../assets/blocks/digits.png"), 8, 11);

const SCORE_DIGITS: usize = 7;
const COUNTER_HEIGHT: i32 = 15;
const ROW: i32 = 9;
const BAR: i32 = 5;

/// The column of a character in the sheet of digits, and the distance to the next.
fn glyph(character: char) -> (i32, i32) {
    match character.to_digit(10) {
        Some(digit) => (digit as i32, 8),
        None => (10 + i32::from(character == '.'), 3),
    }
}

/// Draws large digits after dim zeros, up to `places` in all, or plain text if they do not fit.
fn draw_counter(canvas: &mut Canvas, area: Rect, text: &str, places: usize) {
    frame::draw_recess(canvas, area);
    let width: i32 = text.chars().map(|character| glyph(character).1).sum();
    if width > area.width {
        return frame::fitting_font(text, area.width).draw_centred(canvas, area, text, GOLD);
    }
    let zeros = places.saturating_sub(text.len()).min((area.width - width) as usize / 8);
    let mut at = area.centred(width + 8 * zeros as i32 - 1, 11).corner();
    for (index, character) in std::iter::repeat_n('0', zeros).chain(text.chars()).enumerate() {
        let (column, advance) = glyph(character);
        DIGITS.frame(column, (index < zeros).into()).draw(canvas, at);
        at.x += advance;
    }
}

/// Draws a label on the left of a line, and a figure on its right.
pub fn draw_row(canvas: &mut Canvas, line: Rect, label: &str, figure: &str) {
    let line = line.inset(1).offset(0, -1);
    let font = frame::fitting_font(figure, line.width - Font::Small.width(label) - 3);
    frame::draw_shadowed(canvas, Font::Small, line.corner(), label, WHITE);
    let at = Point::new(line.right() - font.width(figure), line.y);
    frame::draw_shadowed(canvas, font, at, figure, GOLD);
}

/// The gauge shows the way to the goal, or else to the next level.
pub fn draw(canvas: &mut Canvas, column: &mut Column, sim: &BlocksSimulation, rank: Option<&str>) {
    let game = &sim.game;
    let area = column.take(COUNTER_HEIGHT + 3 + 2 * ROW + BAR + rank.map_or(0, |_| ROW));
    let title = if game.rows_to_go().is_some() { "TIME" } else { "SCORE" };
    let inside = frame::draw_panel(canvas, area, title, WHITE);
    let counter = Rect { height: COUNTER_HEIGHT, ..inside };
    let (rows, done, whole) = if let Some(to_go) = game.rows_to_go() {
        draw_counter(canvas, counter, &time_text(game.ticks_played()), 0);
        let pieces = game.distribution().into_iter().fold(0, u32::saturating_add);
        ([("Pieces", pieces), ("To go", to_go)], game.lines(), game.lines() + to_go)
    } else {
        draw_counter(canvas, counter, &game.score().to_string(), SCORE_DIGITS);
        let per_level = u32::from(game.rules().per_level.get());
        let rows = [("Level", game.level()), (sim.rom().score_unit(), game.lines())];
        (rows, game.lines() % per_level, per_level)
    };
    let mut line = Rect { y: counter.bottom() + 3, height: ROW, ..inside };
    for (label, figure) in rows {
        draw_row(canvas, line, label, &figure.to_string());
        line.y += ROW;
    }
    frame::draw_bar(
        canvas,
        Rect { height: BAR, ..line.inset(1).offset(0, -1) },
        done,
        whole,
        AMBER,
    );
    if let Some(rank) = rank {
        Font::Small.draw_centred(canvas, line.offset(0, BAR + 1), rank, WHITE);
    }
}

/// How many ticks a game is behind the best, or ahead of it if negative. It is measured at the last
/// row that was cleared, and grows as soon as the best game would have cleared the next.
fn ticks_behind(pace: &[u32], lines: u32, last_clear_time: u32, now: u32) -> i64 {
    let lag = |time: u32, best: &u32| i64::from(time) - i64::from(*best);
    let (passed, coming) = pace.split_at(pace.len().min(lines as usize));
    let at_last_row = passed.last().map_or(0, |best| lag(last_clear_time, best));
    coming.first().map_or(at_last_row, |best| at_last_row.max(lag(now, best)))
}

/// Draws the lead in seconds, over a race between this game's rows and the best game's.
pub fn draw_pace(canvas: &mut Canvas, column: &mut Column, sim: &BlocksSimulation, pace: &[u32]) {
    let (game, now) = (&sim.game, sim.game.ticks_played());
    let inside = frame::draw_panel(canvas, column.take(2 * ROW + 13), "PACE", WHITE);
    let behind = ticks_behind(pace, game.lines(), sim.effects.last_clear_time, now);
    let (sign, ink) = if behind > 0 { ('+', RED) } else { ('-', GREEN) };
    let tenths = behind.abs() * 10 / i64::from(TICKS_PER_SECOND);
    let readout = Rect { height: 11, ..inside };
    frame::draw_recess(canvas, readout);
    Font::System.draw_centred(
        canvas,
        readout,
        &format!("{sign}{}.{}", tenths / 10, tenths % 10),
        ink,
    );

    let best_rows = pace.partition_point(|&time| time <= now) as u32;
    let runners = [("You", game.lines(), GOLD), ("Best", best_rows, LIGHT)];
    for (row, (name, rows, ink)) in (0..).zip(runners) {
        let at = Point::new(inside.x + 1, readout.bottom() + 2 + row * ROW);
        frame::draw_shadowed(canvas, Font::Small, at, name, WHITE);
        let bar = Rect::new(at.x + 18, at.y + 2, inside.width - 19, BAR);
        frame::draw_bar(canvas, bar, rows, pace.len() as u32, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lead_is_measured_at_the_last_row_and_shrinks_once_the_next_is_late() {
        let pace = [100, 200, 300];
        assert_eq!(ticks_behind(&pace, 0, 0, 50), 0);
        assert_eq!(ticks_behind(&pace, 0, 0, 130), 30);
        assert_eq!(ticks_behind(&pace, 1, 60, 70), -40);
        assert_eq!(ticks_behind(&pace, 1, 60, 190), -10);
        assert_eq!(ticks_behind(&pace, 2, 250, 260), 50);
        assert_eq!(ticks_behind(&pace, 4, 280, 280), -20);
    }
}
