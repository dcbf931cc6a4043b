//! The two time bars and the digital readout.

use super::layout::TIME_BARS;
use crate::games::board::{BoardGame, Game, SideColours, cues};
use crate::games::clock_text;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::ui::{BAR, FADED, INK};

pub fn draw<P: BoardGame>(canvas: &mut Canvas, game: &Game<P>) {
    let end = Point::new(BAR.right() - 4, 1);
    let Some(clocks) = game.session.clocks() else {
        return Font::Small.draw_before(canvas, end, "No clock", FADED);
    };
    let mover = game.session.shown().mover();
    for seat in Seat::BOTH {
        let (bar, colours) = (TIME_BARS[seat], SideColours::of(seat));
        canvas.bevel(bar, Role::BoardLight, Role::Frame);
        let tube = bar.inset(1);
        let height = (clocks.left[seat] * tube.height as u32).div_ceil(clocks.full) as i32;
        let level = Rect { y: tube.bottom() - height, height, ..tube };
        let running = seat == mover;
        canvas.fill(level, if running { colours.dim } else { colours.fill });
        let gleam = Rect { x: level.x + 1, width: 1, ..level };
        canvas.fill(gleam, if running { colours.bright } else { colours.dim });
    }
    let left = clocks.left[mover];
    Font::System.draw_before(
        canvas,
        end,
        &clock_text(left),
        if cues::blinks(left) { Role::RedDim } else { INK },
    );
}
