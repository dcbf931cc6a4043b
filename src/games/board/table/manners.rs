//! Pausing, taking back, draws, resigning and rematches: who asks, and who must agree.

use super::Table;
use crate::games::board::{BoardGame, Play};
use crate::games::{Context, Question, Verb};
use crate::machine::sound::SoundEffect;
use crate::replay::Header;
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::{Command, Offer};

impl<P: BoardGame> Table<P> {
    pub fn person(&self) -> Result<Seat, UserError> {
        Ok(self.game().person().ok_or("nobody here is playing")?)
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.game().players[seat].name
    }

    pub(super) fn toggle_pause(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let (session, remote) = (&self.game().session, self.game().remote);
        let command = if session.is_paused() { Command::Resume } else { Command::Pause };
        let mover = session.position().mover();
        if remote[mover] {
            return Err("only the player whose turn it is can pause or resume".into());
        }
        self.authority.command(mover, command)?;
        cx.services.play(SoundEffect::Pause);
        Ok(())
    }

    /// Between two people it is whoever acted last that wants to take back.
    pub(super) fn regretful(&self) -> Option<Seat> {
        let game = self.game();
        let last = game.session.history().newest_first().next().map(|ply| ply.before.mover());
        last.filter(|&seat| game.is_person(seat)).or(game.person())
    }

    pub(super) fn ask_to_take_back(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.regretful().map_or_else(|| self.person(), Ok)?;
        self.authority.command(seat, Command::Offer(Offer::TakeBack))?;
        let text = format!("{}, may {} take that turn back?", self.name(!seat), self.name(seat));
        let answers = [("Allow", Some(Verb::Accept)), ("Refuse", Some(Verb::Decline))];
        self.put_to(!seat, Question::new("Take back", text, &answers), cx);
        Ok(())
    }

    /// Goes back to before a side's last turn, and asks nobody.
    pub fn take_back_at_once(&mut self, seat: Seat) -> Result<(), UserError> {
        self.authority.command(seat, Command::Offer(Offer::TakeBack))?;
        self.answer_offer(true)
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.person()?;
        if self.game().session.claimable().is_some() {
            return self.authority.command(seat, Command::ClaimDraw);
        }
        self.authority.command(seat, Command::Offer(Offer::Draw))?;
        let text =
            format!("{} offers a draw. {}, will you take it?", self.name(seat), self.name(!seat));
        let answers = [("Accept", Some(Verb::Accept)), ("Play on", Some(Verb::Decline))];
        self.put_to(!seat, Question::new("Draw", text, &answers), cx);
        Ok(())
    }

    /// A player on another machine is asked there.
    fn put_to(&mut self, seat: Seat, question: Question, cx: &mut Context) {
        if self.game().is_person(seat) {
            question.beside_the_game(P::ASIDE).ask(cx);
        }
        self.answer_for_the_computer();
    }

    pub(super) fn answer_for_the_computer(&mut self) {
        let game = self.game();
        if let Some((by, offer)) = game.session.offer().filter(|&(by, _)| game.is_computer(!by))
            && !self.authority.has_requests()
        {
            let _ =
                self.answer_offer(offer == Offer::TakeBack || self.computer.would_draw(game, !by));
        }
    }

    pub(super) fn answer_offer(&mut self, accept: bool) -> Result<(), UserError> {
        let (by, _) = self.game().session.offer().ok_or("the offer has lapsed")?;
        self.authority.command(!by, if accept { Command::Accept } else { Command::Decline })?;
        if !accept {
            let answer = format!("{} says no", self.name(!by));
            self.controls.status_line.say(answer);
        }
        Ok(())
    }

    pub(super) fn ask_to_resign(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.person()?;
        self.game().allows(seat, Command::Resign)?;
        let text = format!("{}, do you give this game up?", self.name(seat));
        let answers = [("Resign", Some(Verb::ResignNow(seat))), ("Play on", None)];
        Question::new("Resign", text, &answers).beside_the_game(P::ASIDE).ask(cx);
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat) -> Result<(), UserError> {
        self.authority.command(seat, Command::Resign)
    }

    pub(super) fn ask_to_start_again(&self, cx: &mut Context) {
        let answers = [("Start again", Some(Verb::RematchNow)), ("Play on", None)];
        Question::new("Rematch", "This game is not over. Leave it for a new one?", &answers)
            .ask(cx);
    }

    pub(super) fn rematch(&mut self, cx: &mut Context) -> Result<(), UserError> {
        if self.authority.standing().is_some() {
            return self.authority.wish_for_rematch();
        }
        let Header { rom, title, game, .. } = self.header();
        if let Some(setup) = P::in_replay(game) {
            let table = Self::new(rom, title, setup.clone(), cx);
            cx.start(Play::from(table));
        }
        Ok(())
    }
}
