//! The replay viewer, which shows any game with playback controls under its picture.

mod controls;
mod playback;
mod timeline;

use std::num::NonZeroU8;

use controls::ViewerAction;
use playback::{Motion, Playback};

use super::replays;
use crate::app::{Context, Layer, Program, Question, Review, Status, Transition};
use crate::machine::text::LineError;
use crate::machine::{Button, Canvas, ExportFormat, Input, InputMode};
use crate::replay::Replay;
use crate::session::{ClipRange, ReplayClip, ReplayPlayer, StateReport};
use crate::ui::Menu;

const MAX_SCALE: u8 = 6;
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
    player: ReplayPlayer,
    playback: Playback,
    /// The first and the last tick to export.
    marks: [u32; 2],
    review: Option<Box<dyn Review>>,
    is_scrubbing: bool,
}

impl Viewer {
    pub fn new(replay: Replay, cx: &mut Context) -> Result<Self, LineError> {
        let player = cx.registry().replay_player(replay.into())?;
        replays::warn_if_cut_short(player.replay(), cx);
        let marks = [0, player.length()];
        Ok(Self { player, playback: Playback::new(), marks, review: None, is_scrubbing: false })
    }

    /// A viewer that is stopped, and that shows the computer's review.
    pub fn reviewing(replay: Replay, cx: &mut Context) -> Result<Self, LineError> {
        let mut viewer = Self::new(replay, cx)?;
        viewer.playback.motion = Motion::Stopped;
        viewer.playback.skips_thinking = true;
        viewer.start_review(cx)?;
        Ok(viewer)
    }

    fn stop_at(&mut self, tick: u32) {
        self.playback.motion = Motion::Stopped;
        self.player.seek(tick);
    }

    fn carry_out(&mut self, action: ViewerAction, cx: &mut Context) -> Result<(), LineError> {
        let (tick, length) = (self.player.tick(), self.player.length());
        let [first, last] = self.marks;
        let motion = self.playback.motion;
        match action {
            ViewerAction::PlayOrPause if motion != Motion::Stopped => self.stop_at(tick),
            ViewerAction::PlayOrPause => {
                self.player.seek(if tick == length { 0 } else { tick });
                self.playback.motion = Motion::Forward;
            }
            ViewerAction::Rewind if motion == Motion::Backward => self.stop_at(tick),
            ViewerAction::Rewind => self.playback.motion = Motion::Backward,
            ViewerAction::PreviousMove => {
                let lag = if motion == Motion::Forward { REACTION_TICKS } else { 0 };
                self.player.seek(self.player.move_before(tick.saturating_sub(lag)));
            }
            ViewerAction::NextMove => self.player.seek(self.player.next_move()),
            ViewerAction::ChangeSpeed(by) => self.playback.change_speed(by),
            ViewerAction::ToggleSkipThinking => self.playback.skips_thinking ^= true,
            ViewerAction::Step(by) => self.stop_at(tick.saturating_add_signed(by)),
            ViewerAction::Seek(tick) => self.player.seek(tick),
            ViewerAction::PlayFromHere => self.play_from_here(cx)?,
            ViewerAction::Exit => cx.close(),
            ViewerAction::MarkStart => self.marks = [tick, if last > tick { last } else { length }],
            ViewerAction::MarkEnd => self.marks = [if first < tick { first } else { 0 }, tick],
            ViewerAction::CycleScale => {
                let scale = &mut cx.settings_mut().export_scale;
                *scale = NonZeroU8::MIN.saturating_add(scale.get() % MAX_SCALE);
            }
            ViewerAction::Export(format) => self.export(format, cx)?,
            ViewerAction::Help => cx.open(Question::alert("The replay viewer", KEYS)),
            ViewerAction::ToggleReview if self.review.is_some() => self.review = None,
            ViewerAction::ToggleReview => self.start_review(cx)?,
            ViewerAction::NextBlunder => self.find_blunder(cx),
        }
        Ok(())
    }

    fn play_from_here(&self, cx: &mut Context) -> Result<(), LineError> {
        let replay = self.player.replay();
        let rules = cx.registry().rules(&replay.header)?;
        let mut branch = rules.branch(replay, self.player.tick())?;
        branch.header.date = cx.now();
        let program = rules.resume(&branch, None, cx)?;
        cx.go(Transition::Resume(program));
        Ok(())
    }

    fn start_review(&mut self, cx: &mut Context) -> Result<(), LineError> {
        let replay = self.player.replay();
        self.review = cx.registry().rules(&replay.header)?.review(replay);
        if self.review.is_none() {
            cx.tell("Only board games can be reviewed.");
        }
        Ok(())
    }

    fn blunders(&self) -> Vec<u32> {
        self.review.as_ref().map(|review| review.blunders()).unwrap_or_default()
    }

    /// Stops just before the next blunder, or before the first if there is none ahead.
    fn find_blunder(&mut self, cx: &mut Context) {
        let mut stops = self.blunders().into_iter().map(|tick| self.player.move_before(tick));
        match stops.clone().find(|&tick| tick > self.player.tick()).or(stops.next()) {
            Some(tick) => self.stop_at(tick),
            None if self.review.is_some() => cx.tell("The review has found no blunder."),
            None => cx.tell("V starts the review, which finds the blunders."),
        }
    }

    fn export(&self, format: ExportFormat, cx: &mut Context) -> Result<(), LineError> {
        let replay = self.player.replay();
        let [first, last] =
            if format == ExportFormat::Png { [self.player.tick(); 2] } else { self.marks };
        let range = ClipRange { ticks: first..=last, skip_thinking: self.playback.skips_thinking };
        let player = cx.registry().replay_player(replay.clone())?;
        let clip = ReplayClip::new(player, range, cx.library().palette.clone());
        cx.export(&replay.header.rom, format, clip);
        Ok(())
    }
}

impl Program for Viewer {
    type Action = ViewerAction;

    fn layer(&self) -> Layer {
        Layer::Screen(self.player.game().scheme())
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let Some(action) =
            controls::toolbar(&self.playback, self.player.game().plate_ramp()).clicked(input)
        {
            return self.perform(action, cx);
        }
        match input {
            Input::Press { at, button: Button::Left, .. }
                if timeline::contains(at, &self.player) =>
            {
                self.is_scrubbing = true;
                timeline::seek_to(at, &mut self.player);
            }
            Input::Move(at) if self.is_scrubbing => timeline::seek_to(at, &mut self.player),
            Input::Wheel(1..) => self.perform(ViewerAction::NextMove, cx),
            Input::Wheel(_) => self.perform(ViewerAction::PreviousMove, cx),
            _ => {}
        }
    }

    fn perform(&mut self, action: ViewerAction, cx: &mut Context) {
        if let Err(error) = self.carry_out(action, cx) {
            cx.tell(error.to_string());
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_scrubbing &= cx.devices().holds_button(Button::Left);
        if !self.is_scrubbing {
            self.playback.tick(&mut self.player, cx);
        }
        if let Some(review) = &mut self.review {
            review.tick(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let game = self.player.game();
        game.draw(canvas);
        if let Some(review) = &self.review {
            review.draw(canvas, self.player.tick(), &game.report());
        }
        timeline::draw(canvas, self);
        controls::toolbar(&self.playback, self.player.game().plate_ramp()).draw_for(
            canvas,
            cx.devices(),
            cx.prompts(),
        );
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<ViewerAction>> {
        controls::menus(&self.playback, self.review.is_some(), cx)
    }

    fn status(&self) -> Status<'_> {
        let rom = Some(&*self.player.replay().header.rom);
        let hides_menu_bar = self.player.game().plate_ramp().is_some();
        Status { rom, input_mode: InputMode::Board, hides_menu_bar, ..Status::default() }
    }

    fn report(&self) -> Option<StateReport> {
        let paused = self.playback.motion == Motion::Stopped;
        Some(StateReport { paused, ..self.player.game().report() })
    }
}
