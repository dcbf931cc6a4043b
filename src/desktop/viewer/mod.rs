//! The replay viewer: a tape deck under the picture of any game.

mod fascia;
mod transport;

use std::num::NonZeroU8;
use std::sync::Arc;

use transport::{Motion, Transport};

use super::opening::CUT_SHORT;
use crate::games::{self, Context, Layer, Program, Question, Review, Signal, Verb};
use crate::machine::text::LineError;
use crate::machine::{Button, Canvas, ExportFormat, Grip, Input};
use crate::replay::Replay;
use crate::session::{ClipRange, ReplayClip, ReplayPlayer, StateReport};
use crate::ui::Menu;

const LARGEST_SCALE: u8 = 6;
/// While playing, "previous" looks back from this long ago, or it would never get past a move.
const REACTION_TICKS: u32 = 30;
const KEYS: &str = "Space plays and pauses, and R rewinds.
← and → go by moves; , and . by frames.
Home and End go to the start and the end.
↑ and ↓ change the speed, from 1/4x to 32x.
S skips the time that the players spent thinking.
V has the computer review the game.
Enter plays on from here, in a new recording.
[ and ] mark a part for the Export menu.
Drag along the bar to go anywhere. Its notches are captures.";

pub struct Viewer {
    deck: ReplayPlayer,
    transport: Transport,
    /// The first and last tick to export.
    marks: [u32; 2],
    review: Option<Box<dyn Review>>,
    scrubbing: bool,
}

impl Viewer {
    pub fn new(replay: Replay, cx: &mut Context) -> Result<Self, LineError> {
        let deck = games::deck(Arc::new(replay))?;
        if !deck.replay().is_complete() {
            cx.services.tell(CUT_SHORT);
        }
        Ok(Self {
            marks: [0, deck.length()],
            deck,
            transport: Transport::new(),
            review: None,
            scrubbing: false,
        })
    }

    pub fn reviewing(mut self) -> Self {
        (self.transport.motion, self.transport.skips_thinking) = (Motion::Stopped, true);
        Self { review: games::review(self.deck.replay()), ..self }
    }

    fn stop_at(&mut self, tick: u32) {
        self.transport.motion = Motion::Stopped;
        self.deck.seek(tick);
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) -> Result<(), LineError> {
        let (tick, length) = (self.deck.tick(), self.deck.length());
        match verb {
            Verb::Pause if self.transport.motion != Motion::Stopped => self.stop_at(tick),
            Verb::Pause => {
                self.deck.seek(if tick == length { 0 } else { tick });
                self.transport.motion = Motion::Forward;
            }
            Verb::Rewind => self.transport.toggle(Motion::Backward),
            Verb::Step(by) => self.stop_at(tick.saturating_add_signed(by)),
            Verb::Next => self.deck.seek(self.deck.next_move()),
            Verb::Previous => {
                let lag = if self.transport.motion == Motion::Forward { REACTION_TICKS } else { 0 };
                self.deck.seek(self.deck.move_before(tick.saturating_sub(lag)));
            }
            Verb::ToStart => self.deck.seek(0),
            Verb::ToEnd => self.deck.seek(length),
            Verb::Speed(by) => self.transport.change_speed(by),
            Verb::SkipThinking => self.transport.skips_thinking ^= true,
            Verb::MarkStart => {
                self.marks = [tick, if self.marks[1] > tick { self.marks[1] } else { length }]
            }
            Verb::MarkEnd => {
                self.marks = [if self.marks[0] < tick { self.marks[0] } else { 0 }, tick]
            }
            Verb::CycleScale => {
                let next = NonZeroU8::new(cx.settings.export_scale.get() % LARGEST_SCALE + 1);
                cx.settings.export_scale = next.unwrap_or(NonZeroU8::MIN);
            }
            Verb::Export(medium) => self.export(medium, cx)?,
            Verb::Review if self.review.is_some() => self.review = None,
            Verb::Review => {
                self.review = games::review(self.deck.replay());
                if self.review.is_none() {
                    cx.services.tell("Only board games can be reviewed.");
                }
            }
            Verb::NextBlunder => self.find_blunder(cx),
            Verb::PlayFromHere => {
                let mut replay = games::branch(self.deck.replay(), tick);
                replay.header.date = cx.services.now;
                let program = games::resume(&replay, None, cx)?;
                cx.take_up(program);
            }
            Verb::Help => cx.open(Question::alert("The replay viewer", KEYS)),
            Verb::Close => cx.close(),
            _ => {}
        }
        Ok(())
    }

    fn find_blunder(&mut self, cx: &mut Context) {
        let blunders = self.review.as_ref().map(|review| review.blunders()).unwrap_or_default();
        let mut rests = blunders.into_iter().map(|tick| self.deck.move_before(tick));
        match rests.clone().find(|&tick| tick > self.deck.tick()).or(rests.next()) {
            Some(tick) => self.stop_at(tick),
            None if self.review.is_some() => cx.services.tell("The review has found no blunder."),
            None => cx.services.tell("V starts the review, which finds the blunders."),
        }
    }

    fn export(&self, medium: ExportFormat, cx: &mut Context) -> Result<(), LineError> {
        let [first, last] =
            if medium == ExportFormat::Png { [self.deck.tick(); 2] } else { self.marks };
        let cut = ClipRange { ticks: first..=last, skip_thinking: self.transport.skips_thinking };
        let reel =
            ReplayClip::new(games::deck(self.deck.replay().clone())?, cut, cx.palette.clone());
        cx.export(&self.deck.replay().header.rom, medium, reel);
        Ok(())
    }
}

impl Program for Viewer {
    fn layer(&self) -> Layer {
        Layer::Screen(self.deck.scene().scheme())
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.through(&self.toolbar()) {
            Signal::Verb(verb) => {
                self.obey(verb, cx).unwrap_or_else(|error| cx.services.tell(error.to_string()))
            }
            Signal::Input(Input::Press { at, button: Button::Left, .. })
                if fascia::is_on_bar(at) =>
            {
                self.scrubbing = true;
                self.deck.seek(self.tick_under(at));
            }
            Signal::Input(Input::Move(at)) if self.scrubbing => self.deck.seek(self.tick_under(at)),
            Signal::Input(Input::Wheel(lines)) => {
                self.handle(Signal::Verb(if lines > 0 { Verb::Next } else { Verb::Previous }), cx);
            }
            Signal::Input(_) => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.scrubbing &= cx.services.devices.holds(Grip::Button(Button::Left));
        if !self.scrubbing {
            self.transport.run(&mut self.deck, &mut cx.services);
        }
        self.review.iter_mut().for_each(|review| review.tick(cx));
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let scene = self.deck.scene();
        scene.draw(canvas);
        self.review
            .iter()
            .for_each(|review| review.draw(canvas, self.deck.tick(), &scene.report()));
        self.draw_fascia(canvas, cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        self.own_menus(cx)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.deck.replay().header.rom)
    }

    fn report(&self) -> Option<StateReport> {
        Some(StateReport {
            paused: self.transport.motion == Motion::Stopped,
            ..self.deck.scene().report()
        })
    }
}
