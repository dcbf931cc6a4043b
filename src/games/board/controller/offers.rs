//! Pausing, taking back, draws, resigning and rematches: who asks for each, and who must agree.

use super::{GameController, by_link};
use crate::app::{Context, Question};
use crate::games::board::league::LeagueScreen;
use crate::games::board::play_screen::ActionOf;
use crate::games::board::{BoardGame, BoardView, MatchAction, PlayScreen};
use crate::machine::sound::SoundEffect;
use crate::replay::{BoardSetup, Header};
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::{Command, Offer};

fn question<P: BoardGame>(
    title: &str,
    text: impl Into<String>,
    answers: [(&'static str, Option<MatchAction>); 2],
) -> Question {
    let answers = answers.map(|(label, action)| (label, action.map(ActionOf::<P>::Match)));
    Question::new(title, text, answers)
}

impl<P: BoardGame> GameController<P> {
    pub fn person(&self) -> Result<Seat, UserError> {
        Ok(self.game().person().ok_or("nobody here is playing")?)
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.game().setup.players[seat].name
    }

    pub(super) fn toggle_pause(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let session = &self.game().session;
        let command = if session.is_paused() { Command::Resume } else { Command::Pause };
        let mover = session.position().mover();
        if self.game().remote[mover] {
            return Err("only the player whose turn it is can pause or resume".into());
        }
        self.authority.command(mover, command)?;
        cx.play(SoundEffect::Pause);
        Ok(())
    }

    /// When two people share the controls, it is whoever acted last that wants to take back.
    pub(super) fn seat_taking_back(&self) -> Option<Seat> {
        let game = self.game();
        let last = game.session.history().newest_first().next().map(|ply| ply.before.mover());
        last.filter(|&seat| game.is_person(seat) && self.pad_of(seat).is_none()).or(game.person())
    }

    pub(super) fn ask_to_take_back(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.seat_taking_back().map_or_else(|| self.person(), Ok)?;
        self.authority.allows(seat, Command::Offer(Offer::TakeBack))?;
        if self.asks_before_help(&MatchAction::TakeBack, cx) {
            return Ok(());
        }
        self.make_offer(seat, Offer::TakeBack, cx)
    }

    /// Goes back to before a side's last turn, and asks nobody.
    pub fn take_back_at_once(&mut self, seat: Seat) -> Result<(), UserError> {
        self.authority.command(seat, Command::Offer(Offer::TakeBack))?;
        self.answer_offer(true)
    }

    pub(super) fn offer_draw(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.person()?;
        if self.game().session.claimable_draw().is_some() {
            return self.authority.command(seat, Command::ClaimDraw);
        }
        if self.game().session.offer() == Some((!seat, Offer::Draw))
            && self.header().by_link.is_some()
        {
            return self.answer_offer(true);
        }
        if self.header().seat_by_link() == self.game().session.side_to_act()
            && self.header().by_link.is_some()
        {
            return Err("make your turn first, and then offer the draw with it".into());
        }
        // The link that was offered does not hold the offer.
        self.was_link_offered = false;
        self.make_offer(seat, Offer::Draw, cx)
    }

    /// A person here is asked for an answer. The computer answers at once, and a remote player is
    /// asked on their own machine.
    fn make_offer(&mut self, seat: Seat, offer: Offer, cx: &mut Context) -> Result<(), UserError> {
        self.authority.command(seat, Command::Offer(offer))?;
        if self.game().is_person(!seat) {
            let [asker, other] = [seat, !seat].map(|seat| self.name(seat));
            let (title, yes, no) = match offer {
                Offer::TakeBack => ("Take back", "Allow", "Refuse"),
                Offer::Draw => ("Draw", "Accept", "Play on"),
                Offer::Win => ("Claim", "Accept", "Play on"),
            };
            let text = match offer {
                Offer::TakeBack => format!("{other}, may {asker} take that turn back?"),
                Offer::Draw => format!("{asker} offers a draw. {other}, will you take it?"),
                Offer::Win => format!("{asker} claims the win. {other}, do you accept that?"),
            };
            let answers = [(yes, Some(MatchAction::Accept)), (no, Some(MatchAction::Decline))];
            let question = question::<P>(title, text, answers);
            let question =
                if offer == Offer::TakeBack { question.suggesting_first() } else { question };
            question.ignoring(self.pad_of(seat)).beside_the_game(P::View::BESIDE_BOARD).ask(cx);
        }
        self.answer_for_the_computer();
        Ok(())
    }

    pub(super) fn answer_for_the_computer(&mut self) {
        let game = self.game();
        if let Some((by, offer)) = game.session.offer().filter(|&(by, _)| game.is_computer(!by))
            && !self.authority.has_requests()
        {
            let accepts = match offer {
                Offer::TakeBack => true,
                Offer::Draw => {
                    !self.is_too_early_for_a_draw() && self.computer.would_accept_draw(game, !by)
                }
                Offer::Win => false,
            };
            // If the answer is refused, as in a pause, it is given again on the next tick.
            let _ = self.answer_offer(accepts);
        }
    }

    pub(super) fn answer_offer(&mut self, accept: bool) -> Result<(), UserError> {
        let (by, _) = self.game().session.offer().ok_or("the offer has lapsed")?;
        self.authority.command(!by, if accept { Command::Accept } else { Command::Decline })?;
        if !accept {
            self.say_declined(!by);
        }
        Ok(())
    }

    pub(super) fn say_declined(&mut self, seat: Seat) {
        self.controls.status_line.say(format!("{} says no", self.name(seat)));
    }

    pub(super) fn ask_to_resign(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let seat = self.person()?;
        self.game().allows(seat, Command::Resign)?;
        let text = format!("{}, do you give this game up?", self.name(seat));
        let answers = [("Resign", Some(MatchAction::Resign(seat))), ("Play on", None)];
        let question = question::<P>("Resign", text, answers).ignoring(self.pad_of(!seat));
        question.beside_the_game(P::View::BESIDE_BOARD).ask(cx);
        Ok(())
    }

    pub(super) fn ask_to_start_again(&self, cx: &mut Context) {
        let answers = [("Start again", Some(MatchAction::Rematch)), ("Play on", None)];
        let text = if self.is_rated() {
            "This rated game is not over. Lose it, and start a new one?"
        } else {
            "This game is not over. Leave it for a new one?"
        };
        question::<P>("Rematch", text, answers).ask(cx);
    }

    pub(super) fn rematch(&mut self, cx: &mut Context) -> Result<(), UserError> {
        if self.authority.is_networked() {
            return self.authority.request_rematch();
        }
        if let Some((league, (_, opponent))) = P::LEAGUE.zip(self.opponent()) {
            (league.open)(LeagueScreen::Game(opponent.rank), cx);
            return Ok(());
        }
        let Header { rom, title, .. } = self.header();
        let setup = BoardSetup { revision: P::REVISION, ..self.game().setup.clone() };
        if let Some(seat) = self.header().seat_by_link() {
            // Whoever asks for the game is the one who can make its first turn.
            let mut players = setup.players.clone();
            players.swap(setup.start.mover() as usize, seat as usize);
            return by_link::start(rom, title, &BoardSetup { players, ..setup }, cx);
        }
        let mut screen = PlayScreen::start(rom, title, &setup, cx);
        screen.controller.pads = self.pads;
        cx.start(screen);
        Ok(())
    }
}
