//! Pausing, taking back, offering a draw and resigning: who asks, and who must agree.

use super::Table;
use crate::games::laser_chess::view::layout::PANEL;
use crate::games::{Context, Question, Verb};
use crate::machine::sound::Effect;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::Play;
use crate::session::Refusal;
use crate::session::board::{self, Offer};

type Command = board::Command<Play>;

impl Table {
    fn person(&self) -> Result<Seat, Refusal> {
        Ok(self.game().person().ok_or("the computer is playing both sides")?)
    }

    fn name(&self, seat: Seat) -> &str {
        &self.game().players[seat].name
    }

    pub(super) fn toggle_pause(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let session = &self.game().session;
        let command = if session.is_paused() { Command::Resume } else { Command::Pause };
        self.live.command(session.position().mover(), command)?;
        cx.services.play(Effect::Pause);
        Ok(())
    }

    /// Between two people it is whoever acted last that wants to take back.
    pub(super) fn regretful(&self) -> Option<Seat> {
        let game = self.game();
        let last = game.session.history().newest_first().next().map(|ply| ply.before.mover());
        last.filter(|&seat| game.is_human(seat)).or(game.person())
    }

    pub(super) fn ask_to_take_back(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let seat = self.regretful().map_or_else(|| self.person(), Ok)?;
        self.live.command(seat, Command::Offer(Offer::TakeBack))?;
        if !self.game().is_human(!seat) {
            return self.answer_offer(true);
        }
        let text = format!("{}, may {} take that turn back?", self.name(!seat), self.name(seat));
        let answers = [("Allow", Some(Verb::Accept)), ("Refuse", Some(Verb::Decline))];
        Question::new("Take back", text, &answers).beside_the_game(PANEL).ask(cx);
        Ok(())
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let seat = self.person()?;
        if self.game().session.claimable().is_some() {
            return self.live.command(seat, Command::ClaimDraw);
        }
        self.live.command(seat, Command::Offer(Offer::Draw))?;
        if !self.game().is_human(!seat) {
            return self.answer_offer(self.computer.would_draw(self.game(), !seat));
        }
        let text =
            format!("{} offers a draw. {}, will you take it?", self.name(seat), self.name(!seat));
        let answers = [("Accept", Some(Verb::Accept)), ("Play on", Some(Verb::Decline))];
        Question::new("Draw", text, &answers).beside_the_game(PANEL).ask(cx);
        Ok(())
    }

    pub(super) fn answer_offer(&mut self, accept: bool) -> Result<(), Refusal> {
        let (by, _) = self.game().session.offer().ok_or("the offer has lapsed")?;
        self.live.command(!by, if accept { Command::Accept } else { Command::Decline })?;
        if !accept {
            self.controls.remark(format!("{} says no", self.name(!by)));
        }
        Ok(())
    }

    pub(super) fn ask_to_resign(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let seat = self.person()?;
        self.game().session.allows(seat, Command::Resign)?;
        let text = format!("{}, do you give this game up?", self.name(seat));
        let answers = [("Resign", Some(Verb::ResignNow(seat))), ("Play on", None)];
        Question::new("Resign", text, &answers).beside_the_game(PANEL).ask(cx);
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.live.command(seat, Command::Resign)
    }
}
