//! What is drawn over a board game while it is played: the aids, the pause banner and the status
//! line.

use super::GameController;
use crate::app::Context;
use crate::games::board::{BoardGame, BoardView, side_name};
use crate::machine::{Canvas, Font, Role};
use crate::ui::draw_box;

impl<P: BoardGame> GameController<P> {
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.game().draw_for(canvas, self.view_options());
        self.aids.draw(canvas, self.game(), self.controls.layout, cx);
    }

    pub fn draw_overlays(&self, canvas: &mut Canvas, prompt: Option<&str>, cx: &Context) {
        let session = &self.game().session;
        let hides = self.game().is_against_the_clock();
        let is_under_dialog = cx.is_covered() && hides && !self.authority.is_networked();
        let paused = (session.is_paused() || is_under_dialog).then_some("PAUSED");
        if let Some(banner) = self.link_banner().or(paused) {
            // With a clock stopped, nobody may study the board.
            if hides {
                P::View::hide(canvas);
            }
            let board = P::View::LAYOUT.area();
            canvas.dither(board, Role::Background);
            let plate = draw_box(canvas, board.centred(2 * Font::System.width(banner) + 28, 29));
            Font::System.draw_banner(canvas, plate.centre(), banner, [Role::Paper, Role::Text]);
        }
        self.draw_invitation(canvas);
        let (status, role) =
            prompt.map_or_else(|| self.status(cx), |text| (text.into(), Role::Text));
        self.controls.status_line.draw(canvas, &status, role);
    }

    fn status(&self, cx: &Context) -> (String, Role) {
        let game = self.game();
        let session = &game.session;
        let mover = session.shown_position().mover();
        let advice = || self.aids.message(cx).filter(|_| game.hands[mover].held.is_none());
        if let Some(message) = self.link_message().or_else(advice) {
            return (message, Role::Highlight);
        }
        let name = &game.setup.players[mover].name;
        let status = match game.person_to_move() {
            _ if session.is_paused() => "Paused. P resumes the game.".into(),
            _ if session.ending().is_some() => {
                "Game over. Its replay is under Replays, in the Desk menu.".into()
            }
            _ if session.shot().is_some() => {
                format!("{} fires! What is lit up will be destroyed.", side_name::<P>(mover))
            }
            Some(_) if session.claimable_draw().is_some() && game.hands[mover].held.is_none() => {
                "You may claim a draw, from the Game menu.".into()
            }
            Some(seat) => session.position().prompt(name, game.hands[seat]),
            None if self.computer.is_moving() => format!("{name} is moving…"),
            None => format!("{name} is thinking…"),
        };
        (status, Role::Text)
    }
}
