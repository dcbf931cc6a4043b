//! How the end of a game is announced.

use super::Livery;
use super::cues::AFTER_PLAY;
use super::layout::BOARD;
use super::panel;
use crate::games::laser_chess::{Game, side_name};
use crate::machine::{Canvas, Font, Rect, Role};
use crate::rules::board::{Claim, Verdict};
use crate::session::board::{Cause, EPILOGUE, Ending};

const RIBBON_HEIGHT: i32 = 41;

fn headline(game: &Game, verdict: Verdict) -> (String, Livery) {
    match verdict {
        Verdict::Win(seat) => (format!("{} wins", game.players[seat].name), Livery::of(seat)),
        Verdict::Draw => ("A draw".into(), Livery::NEUTRAL),
    }
}

fn explanation(Ending { verdict, cause }: Ending) -> String {
    let loser = match verdict {
        Verdict::Win(winner) => side_name(!winner),
        Verdict::Draw => String::new(),
    };
    match cause {
        Cause::Board if verdict == Verdict::Draw => "Both kings fell at once.".into(),
        Cause::Board => format!("{loser}'s king has fallen."),
        Cause::Resignation => format!("{loser} resigned."),
        Cause::OutOfTime => format!("{loser} ran out of time."),
        Cause::Absence => format!("{loser} missed three turns."),
        Cause::Agreement => "Both sides agreed.".into(),
        Cause::Claimed(Claim::Repetition) => "The position came up three times.".into(),
        Cause::Claimed(Claim::QuietTurns) => "No piece was lost in 100 turns.".into(),
    }
}

pub fn draw_card(canvas: &mut Canvas, game: &Game, ending: Ending) {
    let (headline, livery) = headline(game, ending.verdict);
    panel::draw_verdict(canvas, &headline, &explanation(ending), livery);
}

/// A ribbon that opens across the board and closes again, so that the last position can be seen.
pub fn draw_ribbon(canvas: &mut Canvas, game: &Game) {
    let Some(ending) = game.session.ending() else { return };
    let age = game.session.quiet_for();
    let open = age.saturating_sub(AFTER_PLAY).min(EPILOGUE.saturating_sub(age)) as i32;
    if open == 0 {
        return;
    }
    let (headline, livery) = headline(game, ending.verdict);
    let ribbon = BOARD.centred(BOARD.width, RIBBON_HEIGHT.min(1 + 4 * open));
    canvas.fill(ribbon, livery.fill);
    canvas.dither(ribbon, Role::Background);
    canvas.fill(Rect { x: ribbon.x, width: ribbon.width, ..ribbon.inset(5) }, Role::Background);
    for y in [ribbon.y, ribbon.bottom() - 1] {
        canvas.fill(Rect { y, height: 1, ..ribbon }, livery.bright);
    }
    let canvas = &mut canvas.clipped(ribbon.inset(1));
    let shout = match ending.verdict {
        Verdict::Win(winner) if game.computer_beats_person(winner) => "DEFEAT",
        Verdict::Win(_) => "VICTORY",
        Verdict::Draw => "DRAW",
    };
    Font::System.draw_banner(
        canvas,
        BOARD.centre().offset(0, -5),
        shout,
        [livery.bright, livery.dim],
    );
    Font::Small.draw_centred(canvas, BOARD.offset(0, 9), &headline, Role::Paper);
}
