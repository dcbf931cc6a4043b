//! Draws the panels beside the board: the position's statistics, the players and the moves.

use super::{DISPLAY, INK, LCD, LEFT_PANEL, MOVE_LIST, PROMPT, RIGHT_PANEL, SHADE};
use crate::games::board::{ViewOptions, result, sounds};
use crate::games::chess::ChessGame;
use crate::games::chess::view::{STACK_DEPTH, counters};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{BLACK, Position, WHITE, pgn};
use crate::ui::clock_text;

const LINE_HEIGHT: i32 = 9;
const LINES_SHOWN: usize = 14;
const PLAYER_HEIGHT: i32 = 12;

fn draw_statistic(canvas: &mut Canvas, line: i32, label: &str, value: &str) {
    let area = Rect { y: LEFT_PANEL.y + 1 + line * LINE_HEIGHT, height: LINE_HEIGHT, ..LEFT_PANEL };
    canvas.fill(area, LCD);
    Font::Small.draw(canvas, area.corner(), label, INK);
    Font::System.draw_before(canvas, Point::new(area.right(), area.y), value, INK);
}

/// Draws the board's number in the stack, and a mark for each saved position.
pub fn draw_stack(canvas: &mut Canvas, saved: usize) {
    draw_statistic(canvas, 0, "Stack", &saved.min(STACK_DEPTH - 1).to_string());
    for slot in 0..STACK_DEPTH {
        let mark = Rect::new(LEFT_PANEL.x + 26 + 6 * slot as i32, LEFT_PANEL.y + 3, 5, 5);
        canvas.fill(mark, if slot < saved { INK } else { SHADE });
    }
}

/// Draws the numbers that the 1992 program showed. A side "lists" its pseudo-legal moves.
pub fn draw_statistics(canvas: &mut Canvas, position: &Position) {
    let [white, black] = Seat::BOTH.map(|seat| position.move_count(seat));
    draw_stack(canvas, 0);
    for (line, (label, value)) in (1..).zip(counters(position)) {
        draw_statistic(canvas, line, label, &value);
    }
    draw_statistic(canvas, 6, "White lists", &white.pseudo_legal.to_string());
    draw_statistic(canvas, 7, "Black lists", &black.pseudo_legal.to_string());
    let [white, black] =
        [white, black].map(|count| format!("{}/{}", count.pseudo_legal, count.legal));
    let counts = format!("W {white}  B {black}");
    Font::Small.draw_before(canvas, Point::new(DISPLAY.right() - 3, PROMPT.y), &counts, INK);
}

/// Draws a notice in inverse video, under the statistics.
pub fn draw_notice(canvas: &mut Canvas, headline: &str, detail: &str) {
    let lines = Font::Small.wrap(detail, LEFT_PANEL.width - 4);
    let height = 13 + Font::HEIGHT * lines.len() as i32;
    let plate = Rect { y: LEFT_PANEL.bottom() - 6 - height, height, ..LEFT_PANEL };
    canvas.fill(plate, INK);
    let line =
        |row: i32| Rect { y: plate.y + 3 + row * Font::HEIGHT, height: Font::HEIGHT, ..plate };
    Font::System.draw_centred(canvas, line(0), headline, LCD);
    for (row, text) in (1..).zip(lines) {
        Font::Small.draw_centred(canvas, line(row), text, LCD);
    }
}

pub fn draw(canvas: &mut Canvas, game: &ChessGame, options: ViewOptions) {
    let position = game.session.position();
    draw_statistics(canvas, position);
    let [near, far] = if options.flipped { [BLACK, WHITE] } else { [WHITE, BLACK] };
    let top = Rect { height: PLAYER_HEIGHT, ..RIGHT_PANEL };
    draw_player(canvas, game, far, top);
    draw_player(canvas, game, near, Rect { y: RIGHT_PANEL.bottom() - PLAYER_HEIGHT, ..top });
    draw_moves(canvas, game, options.scroll);
    match game.session.ending() {
        Some(ending) => {
            let score = pgn::score(Some(ending.outcome));
            draw_notice(canvas, score, &result::explanation(game, ending));
        }
        None if position.is_check() => draw_notice(canvas, "CHECK", ""),
        None => {}
    }
}

fn draw_player(canvas: &mut Canvas, game: &ChessGame, seat: Seat, area: Rect) {
    let to_move = game.session.ending().is_none() && game.session.position().mover() == seat;
    let [ground, ink] = if to_move { [INK, LCD] } else { [SHADE, INK] };
    canvas.fill(area, ground);
    let swatch = Rect::new(area.x + 2, area.y + 3, 6, 6);
    canvas.fill(swatch, if seat == WHITE { Role::GreenBright } else { INK });
    canvas.outline(swatch, ink);
    let left = game.session.clocks().map(|clocks| clocks.left[seat]);
    let clock = left.map(clock_text).unwrap_or_default();
    let role =
        if to_move && left.is_some_and(sounds::clock_blinks) { Role::Highlight } else { ink };
    Font::System.draw_before(canvas, Point::new(area.right() - 1, area.y + 2), &clock, role);
    let name = Font::Small
        .shorten(&game.setup.players[seat].name, area.width - 14 - Font::System.width(&clock));
    Font::Small.draw(canvas, area.corner().offset(11, 2), &name, ink);
}

/// The move list has a line for each move number.
fn line_count(game: &ChessGame) -> usize {
    let last = game.session.history().newest_first().next();
    last.map_or(0, |ply| {
        usize::from(ply.before.move_number().saturating_sub(game.setup.start.move_number())) + 1
    })
}

pub fn hidden_lines(game: &ChessGame) -> usize {
    line_count(game).saturating_sub(LINES_SHOWN)
}

fn draw_moves(canvas: &mut Canvas, game: &ChessGame, scroll: usize) {
    let top =
        usize::from(game.setup.start.move_number()) + hidden_lines(game).saturating_sub(scroll);
    for ply in game.session.history().newest_first() {
        let number = ply.before.move_number();
        let Some(line) = usize::from(number).checked_sub(top) else { break };
        if line < LINES_SHOWN {
            let at = MOVE_LIST.corner().offset(14, 2 + line as i32 * Font::HEIGHT);
            let san = ply.played.and_then(|played| ply.before.san(played).ok()).unwrap_or_default();
            Font::Small.draw_before(canvas, at, &number.to_string(), Role::GreenFill);
            Font::Small.draw(canvas, at.offset([5, 42][ply.before.mover()], 0), &san, INK);
        }
    }
}
