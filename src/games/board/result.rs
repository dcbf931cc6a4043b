//! Announces the end of a board game, in words and with a ribbon across the board.

use super::skin::Skin;
use super::sounds::AFTER_MOVE;
use super::{BoardGame, BoardSimulation, BoardView, SideColours, ViewOptions, side_name, victory};
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Role, Shade, heading};
use crate::rules::board::{Claim, Outcome};
use crate::session::board::{ENDING_TICKS, EndReason, GameEnd};

const RIBBON_HEIGHT: i32 = 41;

pub fn headline<P: BoardGame>(
    game: &BoardSimulation<P>,
    outcome: Outcome,
) -> (String, SideColours) {
    match outcome {
        Outcome::Win(seat) => {
            (format!("{} wins", game.setup.players[seat].name), P::View::colours(seat))
        }
        Outcome::Draw => ("A draw".into(), SideColours::NEUTRAL),
    }
}

pub fn explanation<P: BoardGame>(
    game: &BoardSimulation<P>,
    GameEnd { outcome, reason }: GameEnd,
) -> String {
    let position = game.session.position();
    let loser = side_name::<P>(match outcome {
        Outcome::Win(winner) => !winner,
        Outcome::Draw => position.mover(),
    });
    match reason {
        EndReason::Board => position.explain_outcome(),
        EndReason::Resignation => format!("{loser} resigned."),
        EndReason::OutOfTime if outcome == Outcome::Draw => {
            format!("Out of time, but {} cannot win.", side_name::<P>(!position.mover()))
        }
        EndReason::OutOfTime => format!("{loser} ran out of time."),
        EndReason::Absence => format!("{loser} missed three turns."),
        EndReason::Abandonment => format!("{loser} stayed away."),
        EndReason::Agreement => "Both sides agreed.".into(),
        EndReason::Claimed(Claim::Repetition) => "The position came up three times.".into(),
        EndReason::Claimed(Claim::QuietTurns) => "No piece was lost in 100 turns.".into(),
    }
}

fn banner_text<P: BoardGame>(game: &BoardSimulation<P>, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(winner) if game.lone_person() == Some(!winner) => "DEFEAT",
        Outcome::Win(_) => "VICTORY",
        Outcome::Draw => "DRAW",
    }
}

pub(super) fn draw_banner<P: BoardGame>(
    canvas: &mut Canvas,
    centre: Point,
    game: &BoardSimulation<P>,
    outcome: Outcome,
    skin: &Skin,
) {
    let is_celebrated =
        matches!(outcome, Outcome::Win(winner) if game.lone_person() != Some(!winner));
    heading::draw(
        canvas,
        centre,
        banner_text(game, outcome),
        if is_celebrated { Ramp::Gold } else { skin.frame },
    );
}

/// Draws a ribbon that opens across the board, and closes again to show the last position.
pub(super) fn draw_ribbon<P: BoardGame>(
    canvas: &mut Canvas,
    game: &BoardSimulation<P>,
    view: ViewOptions,
) {
    let board = P::View::layout(view).area();
    let Some(ending) = game.session.ending() else { return };
    let age = game.session.ticks_since_event();
    let open = age.saturating_sub(AFTER_MOVE).min(ENDING_TICKS.saturating_sub(age)) as i32;
    if open == 0 {
        return;
    }
    let (headline, colours) = headline(game, ending.outcome);
    let ribbon = board.centred(board.width, RIBBON_HEIGHT.min(1 + 4 * open));
    if let Some(skin) = P::View::skin(view) {
        victory::draw_frame(canvas, ribbon.inset(-2), skin.frame);
        let canvas = &mut canvas.clipped(ribbon.inset(2));
        draw_banner(canvas, board.centre().offset(0, -6), game, ending.outcome, skin);
        return Font::Small.draw_centred(canvas, board.offset(0, 10), &headline, Shade::WHITE);
    }
    canvas.fill(ribbon, colours.fill);
    canvas.dither(ribbon, Role::Background);
    canvas.fill(Rect { x: ribbon.x, width: ribbon.width, ..ribbon.inset(5) }, Role::Background);
    for y in [ribbon.y, ribbon.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..ribbon }, colours.bright);
    }
    let canvas = &mut canvas.clipped(ribbon.inset(1));
    let banner = banner_text(game, ending.outcome);
    let centre = board.centre().offset(0, -5);
    Font::System.draw_banner(canvas, centre, banner, [colours.bright, colours.dim]);
    Font::Small.draw_centred(canvas, board.offset(0, 9), &headline, Role::Paper);
}
