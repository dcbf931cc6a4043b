//! The bar under the viewer's picture that shows the position in a replay, and can be dragged.

use super::Viewer;
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Role};
use crate::session::ReplayPlayer;
use crate::ui::{clock_text, plates};

const PANEL: Rect = Rect::new(0, 177, 320, 23);
const BAR: Rect = Rect::new(34, 181, 226, 3);
const SPAN: u64 = BAR.width as u64 - 1;
const TEXT_Y: i32 = BAR.y - 3;

/// Under a picture with plates, the bar moves down to take the place of the status line.
fn shift(player: &ReplayPlayer) -> Point {
    Point::new(0, player.game().plate_ramp().map_or(0, |_| plates::STATUS.y - PANEL.y))
}

pub fn contains(at: Point, player: &ReplayPlayer) -> bool {
    BAR.inset(-4).contains(at - shift(player))
}

pub fn seek_to(at: Point, player: &mut ReplayPlayer) {
    let along = (at.x - BAR.x).clamp(0, BAR.width - 1) as u64;
    player.seek((along * u64::from(player.length()) / SPAN) as u32);
}

pub fn draw(canvas: &mut Canvas, viewer: &Viewer) {
    let Viewer { player, playback, marks, .. } = viewer;
    let (now, length) = (player.tick(), player.length());
    let canvas = &mut canvas.shifted(shift(player));
    let text_at = |x| Point::new(x, TEXT_Y);
    canvas.fill(PANEL, Role::Background);
    Font::Small.draw_before(canvas, text_at(BAR.x - 5), &clock_text(now), Role::Paper);
    Font::Small.draw(canvas, text_at(BAR.right() + 5), &clock_text(length), Role::Text);
    Font::Small.draw_before(
        canvas,
        text_at(PANEL.right() - 3),
        &playback.speed.to_string(),
        Role::Highlight,
    );

    let x_of = |tick: u32| BAR.x + (u64::from(tick) * SPAN / u64::from(length.max(1))) as i32;
    let notch = |tick, reach: i32| Rect::new(x_of(tick), BAR.y - reach, 1, BAR.height + 2 * reach);
    canvas.fill(BAR, Role::BoardLight);
    canvas.fill(Rect { width: x_of(now) - BAR.x, ..BAR }, Role::Frame);
    for &tick in player.markers() {
        canvas.fill(notch(tick, 1), Role::RedDim);
    }
    for highlight in player.highlights().all() {
        let middle = Point::new(x_of(highlight.peak), BAR.centre().y);
        for down in -2..=2_i32 {
            let reach = 2 - down.abs();
            canvas.line(
                middle.offset(-reach, down),
                middle.offset(reach, down),
                Ramp::Gold.shade(5),
            );
        }
    }
    for tick in viewer.blunders() {
        canvas.fill(Rect { height: 2, ..notch(tick, 3) }, Role::Highlight);
    }
    if *marks != [0, length] {
        Font::Small.draw(canvas, text_at(x_of(marks[0])), "[", Role::GreenBright);
        Font::Small.draw(canvas, text_at(x_of(marks[1]) - 1), "]", Role::GreenBright);
    }
    canvas.fill(notch(now, 1).inset(-1), Role::Paper);
}
