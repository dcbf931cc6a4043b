//! A whole game, between any two of people, the computer and players on other machines.

mod display;
mod link;
mod manners;
mod menus;

use rand::RngExt;

use super::advisor::Advisor;
use super::computer::{Computer, Problem};
use super::{
    BoardGame, Controls, Family, Game, GameAuthority, StatusLine, View, network, obey_anywhere,
};
use crate::games::{self, Aid, Context, Signal, Verb};
use crate::machine::text::LineError;
use crate::machine::{ExportFormat, Input, Key, Place};
use crate::players::Budget;
use crate::replay::{BoardSetup, Header, Replay};
use crate::rules::Seat;
use crate::session::{ClipRange, Recorder, ReplayClip, UserError};

const HINT: Budget = Budget::nodes(400_000);
/// Whoever plays the computer at this level or below gets the aids that are set to `auto`.
const BEGINNERS_LEVEL: u8 = 3;
/// A GIF of the last turn starts this many ticks before its first action.
const RUN_UP: u32 = 60;
/// How many lines of the move list a page key scrolls.
const PAGE: i32 = 8;

pub struct Table<P: BoardGame> {
    authority: GameAuthority<P>,
    controls: Controls<P>,
    computer: Computer<P>,
    advisor: Advisor<P>,
    scroll: usize,
    /// How many turns had been played when the move list was last scrolled.
    scrolled_at: usize,
}

impl<P: BoardGame> Table<P> {
    pub fn new(rom: &str, title: &str, setup: BoardSetup<P>, cx: &mut Context) -> Self {
        let game = Game::new(title, &setup);
        let (date, setup) = (cx.services.now, P::for_replay(setup));
        let header = Header { rom: rom.into(), title: title.into(), date, game: setup };
        Self::recorded(Recorder::new(game, &Replay::new(header)), None, cx)
    }

    /// Carries a replay on, as a new recording that `replaces` an old one.
    pub fn resume(
        replay: &Replay,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        Ok(Self::recorded(Recorder::new(Game::replayed(replay)?, replay), replaces, cx))
    }

    fn recorded(mut live: Recorder<Game<P>>, replaces: Option<Place>, cx: &mut Context) -> Self {
        live.record(replaces, &mut cx.services);
        Self::under(GameAuthority::local(live), cx)
    }

    pub fn under(authority: GameAuthority<P>, cx: &mut Context) -> Self {
        let game = authority.game();
        let mut levels = game.players.iter().filter_map(|player| player.who.level());
        let mut advisor = Advisor::new(levels.any(|level| level.number() <= BEGINNERS_LEVEL));
        advisor.follow(game, cx);
        let mut controls = Controls::new();
        controls.layout.flipped = P::FAMILY == Family::Chess && game.is_defeat(Seat::First);
        let computer = Computer::new(cx.dice.random());
        Self { authority, controls, computer, advisor, scroll: 0, scrolled_at: 0 }
    }

    pub fn authority(&self) -> &GameAuthority<P> {
        &self.authority
    }

    pub fn game(&self) -> &Game<P> {
        self.authority.game()
    }

    pub fn header(&self) -> &Header {
        self.authority.live().header()
    }

    pub fn status_line(&mut self) -> &mut StatusLine {
        &mut self.controls.status_line
    }

    pub fn view(&self) -> View {
        let game = self.game();
        let onlooker = game.person().filter(|&seat| game.session.awaits() == Some(!seat));
        View { flipped: self.controls.layout.flipped, scroll: self.scroll, onlooker }
    }

    pub fn flip(&mut self, flipped: bool) {
        self.controls.layout.flipped = flipped;
    }

    /// Plays an action for the person at the keyboard.
    pub fn act(&mut self, action: P::Action, cx: &mut Context) -> Result<(), UserError> {
        self.controls.status_line.clear();
        self.authority.act(self.person()?, action, &mut cx.dice)
    }

    pub(super) fn defers(&mut self, signal: Signal) -> bool {
        self.controls.defers(signal, &self.authority)
    }

    pub(super) fn next_deferred(&mut self) -> Option<Signal> {
        self.controls.next_deferred(&self.authority)
    }

    pub fn handle(&mut self, signal: Signal, cx: &mut Context) {
        self.controls.asks_first = self.advisor.gives(Aid::AskFirst, cx);
        match signal {
            Signal::Input(input) => self.input(input, cx),
            Signal::Verb(verb) => {
                self.controls.status_line.clear();
                if let Err(why) = self.obey(verb, cx) {
                    self.controls.status_line.refuse(why, cx);
                }
            }
        }
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) -> Result<(), UserError> {
        match verb {
            Verb::Host => {
                let replay = self.authority.live().replay();
                let under_way =
                    Some(replay).filter(|replay| replay.has_commands() && !self.is_over());
                network::open_host::<P>(&self.header().rom, under_way, cx);
            }
            _ if obey_anywhere::<P>(verb, &self.header().rom, cx) => {}
            Verb::Hold => {}
            Verb::Rematch if !self.is_over() => self.ask_to_start_again(cx),
            Verb::Rematch | Verb::RematchNow => self.rematch(cx)?,
            Verb::Highlights => self.export_last_turn(cx)?,
            Verb::Pause => self.toggle_pause(cx)?,
            Verb::ShowCodes => self.show_codes(cx),
            Verb::NewCodes => self.authority.renew_codes(cx),
            Verb::Adjourn => self.adjourn(cx)?,
            Verb::ClaimWin => self.authority.claim_win()?,
            _ if self.game().session.is_paused() => return Err("the game is paused".into()),
            Verb::Hint if self.authority.standing().is_some() => {
                return Err("there are no hints in a game over the network".into());
            }
            Verb::Hint => {
                self.game().person_to_move().ok_or("a hint is for your own turn")?;
                self.controls.empty_hand(&mut self.authority, cx);
                let hint = Problem::of(&self.game().session).submit(HINT, 0, &mut cx.services);
                self.advisor.await_hint(hint);
            }
            Verb::TakeBack => self.ask_to_take_back(cx)?,
            Verb::OfferDraw => self.offer_draw(cx)?,
            Verb::Accept | Verb::Decline => self.answer_offer(verb == Verb::Accept)?,
            Verb::Resign => self.ask_to_resign(cx)?,
            Verb::ResignNow(seat) => self.resign(seat)?,
            _ => self.controls.handle(Signal::Verb(verb), &mut self.authority, cx),
        }
        Ok(())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let session = &self.game().session;
        let stops_unwatched = session.clocks().is_some() && self.authority.standing().is_none();
        match input {
            Input::Wheel(lines) => self.scroll_moves(-lines),
            Input::Key(keystroke) if keystroke.key == Key::PageUp => self.scroll_moves(PAGE),
            Input::Key(keystroke) if keystroke.key == Key::PageDown => self.scroll_moves(-PAGE),
            Input::Press { at, .. } if P::NOTES.contains(at) => {
                self.scroll_moves(if at.y < P::NOTES.centre().y { PAGE } else { -PAGE });
            }
            _ if session.is_paused() => {}
            // A game that is over refuses the pause, and needs none.
            Input::FocusLost if stops_unwatched => _ = self.toggle_pause(cx),
            _ => self.controls.handle(Signal::Input(input), &mut self.authority, cx),
        }
    }

    fn scroll_moves(&mut self, back: i32) {
        let hidden = P::hidden_lines(self.game());
        self.scroll = self.scroll.saturating_add_signed(back as isize).min(hidden);
        self.scrolled_at = self.game().session.history().turns();
    }

    fn export_last_turn(&self, cx: &mut Context) -> Result<(), UserError> {
        let turn =
            self.game().session.history().by_turn().next().ok_or("nothing has been played")?;
        let cut = ClipRange {
            ticks: turn[0].tick.saturating_sub(RUN_UP)..=u32::MAX,
            skip_thinking: true,
        };
        let deck = games::deck(self.authority.live().replay().into())?;
        cx.export(
            &self.header().rom,
            ExportFormat::Gif,
            ReplayClip::new(deck, cut, cx.palette.clone()),
        );
        Ok(())
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let was_over = self.is_over();
        self.controls.tick(&mut self.authority, cx);
        self.computer.tick(&mut self.authority, cx);
        self.answer_for_the_computer();
        if let Some(news) = self.authority.advance(cx) {
            self.report(news, cx);
        }
        if self.is_over() != was_over {
            self.controls.status_line.clear();
        }
        self.catch_up(cx);
    }

    /// Brings what depends on the position up to date.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if self.game().session.history().turns() != self.scrolled_at {
            self.scroll = 0;
        }
        self.advisor.follow(self.authority.game(), cx);
    }

    pub fn close(&mut self, cx: &mut Context) {
        self.authority.close(&mut cx.services);
    }
}
