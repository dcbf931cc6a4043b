//! A whole game, between any two of people and the computer.

mod display;
mod manners;
mod menus;

use rand::RngExt;

use super::advisor::Advisor;
use super::computer::{Computer, Problem};
use super::controls::Controls;
use super::view::layout::MOVES;
use super::view::{self, panel};
use super::{Game, obey_anywhere};
use crate::games::{self, Aid, Context, Layer, Program, Signal, Verb};
use crate::machine::text::LineError;
use crate::machine::{Canvas, Input, Key, Medium, Place};
use crate::players::Budget;
use crate::replay::{self, Header, LaserChessSetup, Replay};
use crate::session::{Cut, Live, Playhead, Reel, Refusal, Report, Scene};
use crate::ui::Menu;

const HINT: Budget = Budget::nodes(400_000);
/// Whoever plays the computer at this level or below gets the aids that are set to `auto`.
const BEGINNERS_LEVEL: u8 = 3;
/// A GIF of the last turn starts this many ticks before its first action.
const RUN_UP: u32 = 60;

pub struct Table {
    live: Live<Game>,
    setup: LaserChessSetup,
    controls: Controls,
    computer: Computer,
    advisor: Advisor,
    /// How many turns the move list is scrolled back.
    scroll: usize,
}

impl Table {
    pub fn new(rom: &str, title: &str, setup: LaserChessSetup, cx: &mut Context) -> Self {
        let game = replay::Game::LaserChess(setup.clone());
        let header = Header { rom: rom.into(), title: title.into(), date: cx.services.now, game };
        Self::seated(Game::new(title, &setup), &Replay::new(header), setup, None, cx)
    }

    pub fn resume(
        replay: &Replay,
        setup: &LaserChessSetup,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        let mut game = Game::new(&replay.header.title, setup);
        Playhead::play_through(replay, &mut game)?;
        Ok(Self::seated(game, replay, setup.clone(), replaces, cx))
    }

    fn seated(
        game: Game,
        replay: &Replay,
        setup: LaserChessSetup,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Self {
        let mut levels = game.players.iter().filter_map(|player| player.who.level());
        let mut advisor = Advisor::default();
        advisor.beginner = levels.any(|level| level.number() <= BEGINNERS_LEVEL);
        advisor.follow(&game, cx);
        let mut live = Live::new(game, replay);
        live.record(replaces, &mut cx.services);
        let computer = Computer::new(cx.dice.random());
        Self { live, setup, controls: Controls::default(), computer, advisor, scroll: 0 }
    }

    fn game(&self) -> &Game {
        self.live.scene()
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) -> Result<(), Refusal> {
        match verb {
            _ if obey_anywhere(verb, &self.live.header().rom, cx) => {}
            Verb::Hold => {}
            Verb::Rematch => {
                let Header { rom, title, .. } = self.live.header();
                let table = Self::new(rom, title, self.setup.clone(), cx);
                cx.start(table);
            }
            Verb::Highlights => self.export_last_turn(cx)?,
            Verb::Pause => self.toggle_pause(cx)?,
            _ if self.game().session.is_paused() => {
                return Err("the game is paused: P resumes it".into());
            }
            Verb::Hint => {
                self.game().person_to_move().ok_or("a hint is for your own turn")?;
                let hint = Problem::of(&self.game().session).submit(HINT, 0, &mut cx.services);
                self.advisor.await_hint(hint);
            }
            Verb::TakeBack => self.ask_to_take_back(cx)?,
            Verb::OfferDraw => self.offer_draw(cx)?,
            Verb::Accept | Verb::Decline => self.answer_offer(verb == Verb::Accept)?,
            Verb::Resign => self.ask_to_resign(cx)?,
            Verb::ResignNow(seat) => self.resign(seat)?,
            _ => self.controls.handle(Signal::Verb(verb), &mut self.live, cx),
        }
        Ok(())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let session = &self.game().session;
        let page = panel::MOVES_SHOWN as i32;
        match input {
            Input::Wheel(lines) => self.scroll_moves(-lines),
            Input::Key(stroke) if stroke.key == Key::PageUp => self.scroll_moves(page),
            Input::Key(stroke) if stroke.key == Key::PageDown => self.scroll_moves(-page),
            Input::Press { at, .. } if MOVES.contains(at) => {
                self.scroll_moves(if at.y < MOVES.centre().y { page } else { -page });
            }
            _ if session.is_paused() => {}
            // A game that is over refuses the pause, and needs none.
            Input::FocusLost if session.clocks().is_some() => _ = self.toggle_pause(cx),
            _ => self.controls.handle(Signal::Input(input), &mut self.live, cx),
        }
    }

    fn scroll_moves(&mut self, back: i32) {
        let hidden = self.game().session.history().turns().saturating_sub(panel::MOVES_SHOWN);
        self.scroll = self.scroll.saturating_add_signed(back as isize).min(hidden);
    }

    fn export_last_turn(&self, cx: &mut Context) -> Result<(), Refusal> {
        let turn =
            self.game().session.history().by_turn().next().ok_or("nothing has been played")?;
        let cut =
            Cut { ticks: turn[0].tick.saturating_sub(RUN_UP)..=u32::MAX, skip_thinking: true };
        let reel = Reel::new(games::deck(self.live.replay().into())?, cut, cx.palette.clone());
        cx.export(&self.live.header().rom, Medium::Gif, reel);
        Ok(())
    }

    /// Runs `change`, and then brings what depends on the position up to date.
    fn following(&mut self, cx: &mut Context, change: impl FnOnce(&mut Self, &mut Context)) {
        let turns = self.game().session.history().turns();
        change(self, cx);
        if self.game().session.history().turns() != turns {
            self.scroll = 0;
        }
        self.advisor.follow(self.live.scene(), cx);
    }
}

impl Program for Table {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let signal = signal.through(&self.toolbar());
        if self.controls.defers(signal, self.live.scene()) {
            return;
        }
        self.controls.asks_first = self.advisor.gives(Aid::AskFirst, cx);
        self.following(cx, |table, cx| match signal {
            Signal::Input(input) => table.input(input, cx),
            Signal::Verb(verb) => {
                if let Err(why) = table.obey(verb, cx) {
                    table.controls.refuse(why, cx);
                }
            }
        });
    }

    fn tick(&mut self, cx: &mut Context) {
        self.following(cx, |table, cx| {
            table.controls.tick(&mut table.live, cx);
            table.computer.tick(&mut table.live, cx);
            table.live.advance(&mut cx.services);
        });
        while let Some(signal) = self.controls.next_deferred(self.live.scene()) {
            self.handle(signal, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.display(canvas, cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        self.own_menus(cx)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.live.header().rom)
    }

    fn report(&self) -> Option<Report> {
        Some(self.game().report())
    }

    fn replay(&self) -> Option<Replay> {
        Some(self.live.replay())
    }

    fn close(&mut self, cx: &mut Context) {
        self.live.stop_recording(&mut cx.services);
    }
}
