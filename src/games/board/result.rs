//! How the end of a game is announced.

use super::cues::AFTER_PLAY;
use super::{BoardGame, Game, SideColours, side_name};
use crate::machine::{Canvas, Font, Rect, Role};
use crate::rules::board::{Claim, Outcome};
use crate::session::board::{Cause, EPILOGUE, Ending};

const RIBBON_HEIGHT: i32 = 41;

pub fn headline<P: BoardGame>(game: &Game<P>, outcome: Outcome) -> (String, SideColours) {
    match outcome {
        Outcome::Win(seat) => (format!("{} wins", game.players[seat].name), P::colours(seat)),
        Outcome::Draw => ("A draw".into(), SideColours::NEUTRAL),
    }
}

pub fn explanation<P: BoardGame>(game: &Game<P>, Ending { outcome, cause }: Ending) -> String {
    let position = game.session.position();
    let loser = side_name::<P>(match outcome {
        Outcome::Win(winner) => !winner,
        Outcome::Draw => position.mover(),
    });
    match cause {
        Cause::Board => position.explain_verdict(),
        Cause::Resignation => format!("{loser} resigned."),
        Cause::OutOfTime => format!("{loser} ran out of time."),
        Cause::Absence => format!("{loser} missed three turns."),
        Cause::Abandonment => format!("{loser} stayed away."),
        Cause::Agreement => "Both sides agreed.".into(),
        Cause::Claimed(Claim::Repetition) => "The position came up three times.".into(),
        Cause::Claimed(Claim::QuietTurns) => "No piece was lost in 100 turns.".into(),
    }
}

/// A ribbon that opens across the board and closes again, so that the last position can be seen.
pub(super) fn draw_ribbon<P: BoardGame>(canvas: &mut Canvas, game: &Game<P>) {
    let board = P::LAYOUT.area();
    let Some(ending) = game.session.ending() else { return };
    let age = game.session.quiet_for();
    let open = age.saturating_sub(AFTER_PLAY).min(EPILOGUE.saturating_sub(age)) as i32;
    if open == 0 {
        return;
    }
    let (headline, colours) = headline(game, ending.outcome);
    let ribbon = board.centred(board.width, RIBBON_HEIGHT.min(1 + 4 * open));
    canvas.fill(ribbon, colours.fill);
    canvas.dither(ribbon, Role::Background);
    canvas.fill(Rect { x: ribbon.x, width: ribbon.width, ..ribbon.inset(5) }, Role::Background);
    for y in [ribbon.y, ribbon.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..ribbon }, colours.bright);
    }
    let canvas = &mut canvas.clipped(ribbon.inset(1));
    let shout = match ending.outcome {
        Outcome::Win(winner) if game.is_defeat(winner) => "DEFEAT",
        Outcome::Win(_) => "VICTORY",
        Outcome::Draw => "DRAW",
    };
    Font::System.draw_banner(
        canvas,
        board.centre().offset(0, -5),
        shout,
        [colours.bright, colours.dim],
    );
    Font::Small.draw_centred(canvas, board.offset(0, 9), &headline, Role::Paper);
}
