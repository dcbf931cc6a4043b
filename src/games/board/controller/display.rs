//! What is drawn over a board game while it is played: the aids, the pause banner and the status
//! line.

use super::GameController;
use crate::app::Context;
use crate::games::board::victory::Victory;
use crate::games::board::{BoardGame, BoardView, side_name, victory};
use crate::machine::{Action, Canvas, Ramp, Role, Shade, TICKS_PER_SECOND, heading};
use crate::ui::plates::PLATES;

/// The player to move is told what has just happened for this long, and then what they can do.
const NARRATION_TICKS: u32 = 8 * TICKS_PER_SECOND;

impl<P: BoardGame> GameController<P> {
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.game().draw_for(canvas, self.view_options());
        self.aids.draw(canvas, self.game(), self.controls.layout, cx);
        if let Some(replay) = &self.instant_replay {
            replay.draw(canvas, self.view_options());
        }
    }

    /// Whether a timed game has been stopped, so that its position must not be studied.
    pub fn is_board_hidden(&self) -> bool {
        let game = self.game();
        game.is_against_the_clock() && (game.session.is_paused() || self.authority.is_halted())
    }

    pub fn draw_overlays(&self, canvas: &mut Canvas, prompt: Option<&str>, cx: &Context) {
        let session = &self.game().session;
        let hides = self.game().is_against_the_clock();
        let is_under_dialog = cx.is_covered() && hides && !self.authority.is_networked();
        let paused = (session.is_paused() || is_under_dialog).then_some("PAUSED");
        if let Some(banner) = self.link_banner().or(paused) {
            // With a clock stopped, nobody may study the board.
            if hides {
                P::View::hide(canvas, self.view_options());
                if let Some(skin) = self.skin() {
                    for plate in PLATES {
                        canvas.fill(plate.panel, Shade::BLACK);
                        canvas.dither(plate.panel.inset(1), skin.frame.shade(1));
                    }
                }
            }
            let board = self.controls.layout.area();
            canvas.dither(board, Role::Background);
            let ramp = self.skin().map_or(Ramp::Steel, |skin| skin.frame);
            victory::draw_frame(canvas, board.centred(heading::width(banner) + 28, 32), ramp);
            heading::draw(canvas, board.centre(), banner, ramp);
        }
        self.draw_invitation(canvas);
        let (status, role) =
            prompt.map_or_else(|| self.status(cx), |text| (text.into(), Role::Text));
        let Some(skin) = self.skin() else {
            return self.controls.status_line.draw(canvas, &status, role);
        };
        self.draw_league(canvas, skin, cx);
        self.controls.draw_menu(canvas, self.game(), skin.frame);
        if let Some(victory) = &self.victory {
            victory.draw(canvas, self.game(), self.view_options(), skin, &self.victory_buttons(cx));
        }
        let ramp = if role == Role::Highlight { Ramp::Gold } else { skin.frame };
        self.controls.status_line.draw_under_plates(canvas, &status, ramp);
    }

    fn status(&self, cx: &Context) -> (String, Role) {
        let game = self.game();
        let session = &game.session;
        let mover = session.shown_position().mover();
        let is_free = game.hands[mover].held.is_none()
            && self.instant_replay.is_none()
            && !self.is_board_hidden();
        let prompts = self.prompts(cx);
        if let Some(prompt) = self.controls.menu_prompt(game, prompts) {
            return (prompt, Role::Text);
        }
        let advice = || self.aids.message(cx).filter(|_| is_free);
        let is_settled = self.victory.as_ref().is_some_and(Victory::is_showing);
        let rating = || self.rating_message().filter(|_| is_settled);
        if let Some(message) =
            self.link_message().or_else(|| self.by_link_message()).or_else(advice).or_else(rating)
        {
            return (message, Role::Highlight);
        }
        let is_news =
            session.ticks_since_event() < NARRATION_TICKS || game.person_to_move().is_none();
        let is_busy = session.is_paused()
            || (game.person_to_move().is_some() && game.hands[mover].held.is_some());
        if let Some(narration) =
            game.narration().filter(|_| self.skin().is_some() && is_news && !is_busy)
        {
            return (narration, Role::Highlight);
        }
        let name = &game.setup.players[mover].name;
        let status = match game.person_to_move() {
            _ if session.is_paused() => {
                let resume =
                    if prompts.has_two_buttons() { Action::Confirm } else { Action::Pause };
                format!("Paused. {}", prompts.sentence(resume, "resumes the game"))
            }
            _ if session.ending().is_some() && (cx.is_kiosk() || prompts.has_two_buttons()) => {
                "Game over.".into()
            }
            _ if session.ending().is_some() => {
                "Game over. Its replay is under Replays, in the Desk menu.".into()
            }
            _ if session.shot().is_some() => {
                format!("{} fires! What is lit up will be destroyed.", side_name::<P>(mover))
            }
            Some(_) if session.claimable_draw().is_some() && game.hands[mover].held.is_none() => {
                "You may claim a draw, from the menu.".into()
            }
            Some(seat) => session.position().prompt(name, game.hands[seat], prompts),
            None if self.computer.is_moving() => format!("{name} is moving…"),
            None => format!("{name} is thinking…"),
        };
        (status, Role::Text)
    }
}
