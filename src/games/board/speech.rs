//! Chooses what a league opponent says as a game goes on, and draws it in a speech bubble.

use super::league::Talk;
use super::{BoardGame, BoardSimulation};
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Shade, TICKS_PER_SECOND};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::board::BoardEvent;

const REMARK_TICKS: u32 = 4 * TICKS_PER_SECOND;
const TAIL: i32 = 4;
const MARGIN: i32 = 2;

/// The opponent in `seat` greets until the first move, and then remarks on each piece that falls.
pub fn line<P: BoardGame>(
    game: &BoardSimulation<P>,
    seat: Seat,
    talk: &Talk,
) -> Option<&'static str> {
    let session = &game.session;
    match session.ending().map(|ending| ending.outcome) {
        Some(Outcome::Win(winner)) if winner == seat => return Some(talk.on_victory),
        Some(Outcome::Win(_)) => return Some(talk.on_defeat),
        Some(Outcome::Draw) => return None,
        None if session.history().turns() == 0 => return Some(talk.greeting),
        None => {}
    }
    let now = session.shown_position();
    let recent = session.events().rev().take_while(|&(age, _)| age < REMARK_TICKS);
    let mut befores = recent.filter_map(|(_, event)| {
        if let BoardEvent::Played { before, .. } = event { Some(before) } else { None }
    });
    let before = befores.find(|before| before.piece_count() > now.piece_count())?;
    let lines =
        if now.material(seat) < before.material(seat) { talk.on_losing } else { talk.on_taking };
    Some(lines[now.piece_count() as usize % lines.len()])
}

/// The lines of a text in a bubble that fills `area`, or `None` if they would not fit.
pub fn wrap(text: &str, area: Rect) -> Option<Vec<&str>> {
    let lines = Font::Small.wrap(text, area.width - 2 * MARGIN);
    (TAIL + 2 * MARGIN + lines.len() as i32 * Font::HEIGHT <= area.height).then_some(lines)
}

/// Draws a bubble at the top of `area`, with its tail pointing up from the column `speaker`.
pub fn draw(canvas: &mut Canvas, area: Rect, speaker: i32, text: &str, ramp: Ramp) {
    let Some(lines) = wrap(text, area) else { return };
    let height = 2 * MARGIN + lines.len() as i32 * Font::HEIGHT;
    let bubble = Rect { y: area.y + TAIL, height, ..area };
    canvas.fill(bubble.centred(bubble.width - 2, height).offset(0, 1), ramp.shade(4));
    canvas.fill(bubble.centred(bubble.width - 2, height), Shade::WHITE);
    canvas.fill(bubble.centred(bubble.width, height - 2), Shade::WHITE);
    for row in 0..TAIL {
        let start = Point::new(speaker, area.y + row);
        canvas.line(start, start.offset(row, 0), Shade::WHITE);
    }
    for (row, line) in (0..).zip(lines) {
        let y = bubble.y + MARGIN + row * Font::HEIGHT;
        Font::Small.draw_centred(
            canvas,
            Rect { y, height: Font::HEIGHT, ..bubble },
            line,
            Shade::BLACK,
        );
    }
}
