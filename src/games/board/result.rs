//! Announces the end of a board game, in words and with a ribbon across the board.

use super::sounds::AFTER_MOVE;
use super::{BoardGame, BoardSimulation, BoardView, ViewOptions, side_name, victory};
use crate::machine::{Canvas, Font, Point, Ramp, Shade, heading};
use crate::rules::board::{Claim, Outcome};
use crate::session::board::{ENDING_TICKS, EndReason, GameEnd};

const RIBBON_HEIGHT: i32 = 41;

pub fn headline<P: BoardGame>(game: &BoardSimulation<P>, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(seat) => format!("{} wins", game.setup.players[seat].name),
        Outcome::Draw => "A draw".into(),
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

/// A win is written in gold, and anything else in the `plain` ramp.
pub(super) fn draw_banner<P: BoardGame>(
    canvas: &mut Canvas,
    centre: Point,
    game: &BoardSimulation<P>,
    outcome: Outcome,
    plain: Ramp,
) {
    let (text, ramp) = match outcome {
        Outcome::Win(winner) if game.lone_person() == Some(!winner) => ("DEFEAT", plain),
        Outcome::Win(_) => ("VICTORY", Ramp::Gold),
        Outcome::Draw => ("DRAW", plain),
    };
    heading::draw(canvas, centre, text, ramp);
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
    let ribbon = board.centred(board.width, RIBBON_HEIGHT.min(1 + 4 * open));
    let ramp = P::View::skin(view).map_or(Ramp::Steel, |skin| skin.frame);
    victory::draw_frame(canvas, ribbon.inset(-2), ramp);
    let canvas = &mut canvas.clipped(ribbon.inset(2));
    draw_banner(canvas, board.centre().offset(0, -6), game, ending.outcome, ramp);
    Font::Small.draw_centred(
        canvas,
        board.offset(0, 10),
        &headline(game, ending.outcome),
        Shade::WHITE,
    );
}
