//! What the table draws over the game: aids, the pause curtain, the status line and buttons.

use super::Table;
use crate::games::Context;
use crate::games::laser_chess::view::layout::{BOARD, INFO, MOVES};
use crate::games::laser_chess::view::{self, board, panel};
use crate::games::laser_chess::{controls, side_name};
use crate::machine::{Canvas, Font, Role};
use crate::rules::board::BoardPosition;

impl Table {
    pub(super) fn display(&self, canvas: &mut Canvas, cx: &Context) {
        let game = self.game();
        view::draw(canvas, game);
        self.advisor.draw(canvas, game, cx);
        if self.scroll > 0 {
            panel::draw_moves(canvas, game, self.scroll);
        }
        // While the computer plays, a person may look around the board.
        if let Some(seat) = game.person().filter(|&seat| game.session.awaits() == Some(!seat)) {
            board::draw_cursor(canvas, game.hands[seat].cursor, Role::Frame);
            panel::draw_info(canvas, game, seat);
        }
        let hidden = game.session.clocks().is_some() && game.session.ending().is_none();
        if game.session.is_paused() || (cx.covered && hidden) {
            draw_curtain(canvas, hidden);
        }
        let (status, role) = self.status(cx);
        self.controls.draw_status(canvas, &status, role);
        self.toolbar().draw(canvas, &cx.services.devices);
    }

    fn status(&self, cx: &Context) -> (String, Role) {
        let game = self.game();
        let (session, mover) = (&game.session, game.session.shown().mover());
        if let Some(news) = self.advisor.news(cx).filter(|_| game.hands[mover].held.is_none()) {
            return (news, Role::Highlight);
        }
        let name = &game.players[mover].name;
        let status = match game.person_to_move() {
            _ if session.is_paused() => "Paused. P resumes the game.".into(),
            _ if session.ending().is_some() => {
                "Game over. Its replay is under Replays, in the Desk menu.".into()
            }
            _ if session.shot().is_some() => {
                format!("{} fires! What is lit up will be destroyed.", side_name(mover))
            }
            Some(_) if session.claimable().is_some() && game.hands[mover].held.is_none() => {
                "You may claim a draw, from the Game menu.".into()
            }
            Some(seat) => controls::prompt(game, seat),
            None if self.computer.is_thinking() => format!("{name} is thinking…"),
            None => format!("{name} is moving…"),
        };
        (status, Role::Text)
    }
}

/// With a clock stopped, nobody may study the board.
fn draw_curtain(canvas: &mut Canvas, hides: bool) {
    if hides {
        canvas.fill(BOARD.inset(-4), Role::Background);
        board::draw(canvas);
        [MOVES, INFO].into_iter().for_each(|area| _ = panel::draw_box(canvas, area));
    }
    canvas.dither(BOARD, Role::Background);
    let plate = panel::draw_box(canvas, BOARD.centred(104, 29));
    Font::System.draw_banner(canvas, plate.centre(), "PAUSED", [Role::Paper, Role::Text]);
}
