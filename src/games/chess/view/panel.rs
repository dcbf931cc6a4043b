//! What stands beside the board: the manual's figures, the players and the moves.

use super::{FIGURES, GLASS, INK, LCD, MOVES, PROMPT, SHADE, SIDE};
use crate::games::board::{View, cues, result};
use crate::games::chess::Game;
use crate::games::clock_text;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{BLACK, Position, WHITE, pgn};

/// How many positions can be saved.
pub const STACK_DEPTH: usize = 4;
const LINE: i32 = 9;
const LINES_SHOWN: usize = 14;
const CARD_HEIGHT: i32 = 12;

fn draw_figure(canvas: &mut Canvas, line: i32, label: &str, figure: &str) {
    let area = Rect { y: FIGURES.y + 1 + line * LINE, height: LINE, ..FIGURES };
    canvas.fill(area, LCD);
    Font::Small.draw(canvas, area.corner(), label, INK);
    Font::System.draw_before(canvas, Point::new(area.right(), area.y), figure, INK);
}

/// The first line: the board's number in the stack, and a mark for each saved position.
pub fn draw_stack(canvas: &mut Canvas, saved: usize) {
    draw_figure(canvas, 0, "Stack", &saved.min(STACK_DEPTH - 1).to_string());
    for slot in 0..STACK_DEPTH {
        let mark = Rect::new(FIGURES.x + 26 + 6 * slot as i32, FIGURES.y + 3, 5, 5);
        canvas.fill(mark, if slot < saved { INK } else { SHADE });
    }
}

fn castling_flags(position: &Position) -> String {
    let [white, black] = Seat::BOTH.map(|seat| position.castling(seat));
    let flags = [(white.short, 'K'), (white.long, 'Q'), (black.short, 'k'), (black.long, 'q')];
    flags.into_iter().map(|(is_set, flag)| if is_set { flag } else { '-' }).collect()
}

/// The manual's lines at the left, and its listed and valid moves at the bottom right.
pub fn draw_figures(canvas: &mut Canvas, position: &Position) {
    let [white, black] = Seat::BOTH.map(|seat| position.move_count(seat));
    draw_stack(canvas, 0);
    for (line, label, figure) in [
        (1, "Ply", position.ply().to_string()),
        (2, "Quiet", position.halfmove_clock().to_string()),
        (3, "Castle", castling_flags(position)),
        (4, "E.p.", position.skipped_square().map_or("--".into(), |square| square.to_string())),
        (6, "White lists", white.pseudo_legal.to_string()),
        (7, "Black lists", black.pseudo_legal.to_string()),
    ] {
        draw_figure(canvas, line, label, &figure);
    }
    let counts = format!(
        "W {}/{}  B {}/{}",
        white.pseudo_legal, white.legal, black.pseudo_legal, black.legal
    );
    Font::Small.draw_before(canvas, Point::new(GLASS.right() - 3, PROMPT.y), &counts, INK);
}

/// A notice in inverse video, under the figures.
pub fn draw_notice(canvas: &mut Canvas, headline: &str, detail: &str) {
    let lines = Font::Small.wrap(detail, FIGURES.width - 4);
    let height = 13 + Font::HEIGHT * lines.len() as i32;
    let plate = Rect { y: FIGURES.bottom() - 6 - height, height, ..FIGURES };
    canvas.fill(plate, INK);
    let line =
        |row: i32| Rect { y: plate.y + 3 + row * Font::HEIGHT, height: Font::HEIGHT, ..plate };
    Font::System.draw_centred(canvas, line(0), headline, LCD);
    for (row, text) in (1..).zip(lines) {
        Font::Small.draw_centred(canvas, line(row), text, LCD);
    }
}

pub fn draw(canvas: &mut Canvas, game: &Game, view: View) {
    let position = game.session.position();
    draw_figures(canvas, position);
    let [near, far] = if view.flipped { [BLACK, WHITE] } else { [WHITE, BLACK] };
    draw_card(canvas, game, far, Rect { height: CARD_HEIGHT, ..SIDE });
    draw_card(
        canvas,
        game,
        near,
        Rect { y: SIDE.bottom() - CARD_HEIGHT, height: CARD_HEIGHT, ..SIDE },
    );
    draw_moves(canvas, game, view.scroll);
    match game.session.ending() {
        Some(ending) => {
            let score = pgn::score(Some(ending.outcome));
            draw_notice(canvas, score, &result::explanation(game, ending));
        }
        None if position.is_check() => draw_notice(canvas, "CHECK", ""),
        None => {}
    }
}

fn draw_card(canvas: &mut Canvas, game: &Game, seat: Seat, area: Rect) {
    let to_move = game.session.ending().is_none() && game.session.position().mover() == seat;
    let [ground, ink] = if to_move { [INK, LCD] } else { [SHADE, INK] };
    canvas.fill(area, ground);
    let swatch = Rect::new(area.x + 2, area.y + 3, 6, 6);
    canvas.fill(swatch, if seat == WHITE { Role::GreenBright } else { INK });
    canvas.outline(swatch, ink);
    let left = game.session.clocks().map(|clocks| clocks.left[seat]);
    let clock = left.map(clock_text).unwrap_or_default();
    let role = if to_move && left.is_some_and(cues::blinks) { Role::Highlight } else { ink };
    Font::System.draw_before(canvas, Point::new(area.right() - 1, area.y + 2), &clock, role);
    let name =
        Font::Small.shorten(&game.players[seat].name, area.width - 14 - Font::System.width(&clock));
    Font::Small.draw(canvas, area.corner().offset(11, 2), &name, ink);
}

/// The list has a line for each move number.
fn lines(game: &Game) -> usize {
    let last = game.session.history().newest_first().next();
    last.map_or(0, |ply| {
        usize::from(ply.before.move_number().saturating_sub(game.start.move_number())) + 1
    })
}

pub fn hidden_lines(game: &Game) -> usize {
    lines(game).saturating_sub(LINES_SHOWN)
}

fn draw_moves(canvas: &mut Canvas, game: &Game, scroll: usize) {
    let top = usize::from(game.start.move_number()) + hidden_lines(game).saturating_sub(scroll);
    for ply in game.session.history().newest_first() {
        let number = ply.before.move_number();
        let Some(line) = usize::from(number).checked_sub(top) else { break };
        if line < LINES_SHOWN {
            let at = MOVES.corner().offset(14, 2 + line as i32 * Font::HEIGHT);
            let san = ply.played.and_then(|played| ply.before.san(played).ok()).unwrap_or_default();
            Font::Small.draw_before(canvas, at, &number.to_string(), Role::GreenFill);
            Font::Small.draw(canvas, at.offset([5, 42][ply.before.mover()], 0), &san, INK);
        }
    }
}
