//! The replay viewer, which shows any game with playback controls under its picture.

mod clip_maker;
mod clip_preview;
mod controls;
mod keeping;
mod playback;
mod size_estimate;
mod timeline;

use clip_maker::ClipMaker;
use clip_preview::ClipScreen;
use controls::ViewerAction;
use keeping::PendingSave;
use playback::{Motion, Playback};

use super::replays;
use crate::app::link::Shareable;
use crate::app::{Context, Layer, Program, Question, Review, Status, Transition};
use crate::machine::text::LineError;
use crate::machine::{Button, Canvas, ExportFormat, Input, InputMode, Location};
use crate::profile::deleted;
use crate::replay::{Clip, Replay, Speed};
use crate::session::{ReplayClip, ReplayPlayer, StateReport, UserError};
use crate::ui::{Menu, wrap_index};

/// While playing, "previous" looks back from this long ago, or it would never get past a move.
const REACTION_TICKS: u32 = 30;
const KEYS: &str = "Space plays and pauses, and R rewinds.
← and → go by moves; , and . by frames.
Home and End go to the start and the end.
↑ and ↓ change the speed, from 1/4x to 32x.
S skips the time that the players spent thinking.
V has the computer review the game.
Enter plays on from here, in a new recording.
N and P go to the next and the previous highlight.
C makes a clip of the best, or of what [ and ] mark.
A adds a friend's replay to your library.
Drag along the bar to go anywhere. Its notches are captures, and its diamonds are highlights.";

pub struct Viewer {
    player: ReplayPlayer,
    playback: Playback,
    /// The first and the last tick to export.
    marks: [u32; 2],
    review: Option<Box<dyn Review>>,
    is_scrubbing: bool,
    /// The file that the replay came from, if it came from one.
    file: Option<Location>,
    /// The clip that is saved with the replay.
    saved_clip: Option<Clip>,
    saving: Option<PendingSave>,
}

impl Viewer {
    pub fn new(
        replay: Replay,
        file: Option<Location>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        let saved_clip = replay.annotations.clip.clone();
        let player = cx.registry().replay_player(replay.into())?;
        replays::warn_if_cut_short(player.replay(), cx);
        let length = player.length();
        let marks = saved_clip.as_ref().map_or([0, length], |clip| {
            [clip.from, clip.to.unwrap_or(length).max(clip.from)].map(|tick| tick.min(length))
        });
        let playback = Playback::new();
        Ok(Self {
            player,
            playback,
            marks,
            review: None,
            is_scrubbing: false,
            file,
            saved_clip,
            saving: None,
        })
    }

    /// Puts the viewer on the screen by a `transition`, under any clip that the replay has saved.
    pub fn open(self, transition: fn(Box<dyn Program>) -> Transition, cx: &mut Context) {
        let palette = cx.library().palette.clone();
        let clip =
            self.saved_clip.clone().map(|it| ReplayClip::new(self.player.clone(), it, palette));
        cx.go(transition(Box::new(self)));
        match clip {
            Some(Ok(clip)) => {
                cx.tell(format!("Press {} for the whole game.", cx.prompts().any_control()));
                cx.open(ClipScreen::new(clip));
            }
            Some(Err(error)) => cx.tell(format!("The saved clip cannot be shown: {error}.")),
            None => {}
        }
    }

    /// A viewer that is stopped, and that shows the computer's review.
    pub fn reviewing(replay: Replay, cx: &mut Context) -> Result<Self, LineError> {
        let mut viewer = Self::new(replay, None, cx)?;
        viewer.playback.motion = Motion::Stopped;
        viewer.playback.skips_thinking = true;
        viewer.start_review(cx)?;
        Ok(viewer)
    }

    fn stop_at(&mut self, tick: u32) {
        self.playback.motion = Motion::Stopped;
        self.player.seek(tick);
    }

    fn carry_out(&mut self, action: ViewerAction, cx: &mut Context) -> Result<(), UserError> {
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
            ViewerAction::PreviousHighlight => self.play_highlight(false, cx),
            ViewerAction::NextHighlight => self.play_highlight(true, cx),
            ViewerAction::Slower => self.playback.speed = self.playback.speed.slower(),
            ViewerAction::Faster => self.playback.speed = self.playback.speed.faster(),
            ViewerAction::ToggleSkipThinking => self.playback.skips_thinking ^= true,
            ViewerAction::Step(by) => self.stop_at(tick.saturating_add_signed(by)),
            ViewerAction::Seek(tick) => self.player.seek(tick),
            ViewerAction::PlayFromHere => self.play_from_here(cx)?,
            ViewerAction::Exit => cx.close(),
            ViewerAction::MarkStart => self.marks = [tick, if last > tick { last } else { length }],
            ViewerAction::MarkEnd => self.marks = [if first < tick { first } else { 0 }, tick],
            ViewerAction::ClearMarks => self.marks = [0, length],
            ViewerAction::MakeClip => {
                ClipMaker::open(&self.player, self.clip(cx), self.title(cx), cx)
            }
            ViewerAction::SaveClip(clip) => self.save_clip(clip, cx),
            ViewerAction::Download => self.download(cx)?,
            ViewerAction::AddToLibrary => self.add_to_library(cx),
            ViewerAction::Export(format) => self.export(format, cx)?,
            ViewerAction::Help => cx.open(Question::alert("The replay viewer", KEYS).wide()),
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
        branch.header.by_link = None;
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

    /// Plays from the start of the next highlight, or of the one before the last that has begun.
    fn play_highlight(&mut self, is_next: bool, cx: &mut Context) {
        let all = self.player.highlights().all();
        let begun = all.partition_point(|it| *it.ticks.start() <= self.player.tick());
        let is_showing = all[..begun].last().is_some_and(|it| self.player.tick() < *it.ticks.end());
        let back = 1 + isize::from(is_showing);
        let index = wrap_index(begun, if is_next { 0 } else { -back }, all.len());
        let Some(highlight) = all.get(index).cloned() else {
            return cx.tell("This game has no highlights.");
        };
        cx.tell(format!("{} of {}: {}", index + 1, all.len(), highlight.label));
        self.player.seek(*highlight.ticks.start());
        self.playback.motion = Motion::Forward;
    }

    /// The marked part as the viewer is showing it, with the rest of any saved clip's choices.
    fn clip(&self, cx: &Context) -> Clip {
        let [from, to] = self.marks;
        let to = Some(to).filter(|&to| to < self.player.length());
        let Playback { speed, skips_thinking: skip_thinking, .. } = self.playback;
        match self.saved_clip.clone() {
            Some(saved) if speed == Speed::NORMAL && !skip_thinking => Clip { from, to, ..saved },
            saved => Clip { from, to, speed, skip_thinking, ..saved.unwrap_or(cx.plain_clip()) },
        }
    }

    /// The name for a file that is made from this replay.
    fn title(&self, cx: &Context) -> String {
        let own = self.file.as_ref().map(|file| deleted::origin(file).title());
        own.unwrap_or_else(|| cx.dated(&self.player.replay().header.rom))
    }

    fn export(&self, format: ExportFormat, cx: &mut Context) -> Result<(), UserError> {
        let mut clip = self.clip(cx);
        if format == ExportFormat::Png {
            let from = self.player.tick();
            clip = Clip { from, to: Some(from), highlights: false, ..clip };
        }
        cx.export_clip(self.title(cx), format, self.player.clone(), clip)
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
        self.finish_saving(cx);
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
        controls::menus(self, cx)
    }

    fn status(&self) -> Status<'_> {
        let rom = Some(&*self.player.replay().header.rom);
        let hides_menu_bar = self.player.game().plate_ramp().is_some();
        Status { rom, input_mode: InputMode::Board, hides_menu_bar, ..Status::default() }
    }

    fn shareable(&self) -> Option<Shareable> {
        let mut replay = Replay::clone(self.player.replay());
        replay.header.by_link = None;
        Some(Shareable::Game(replay.into(), self.player.tick()))
    }

    fn report(&self) -> Option<StateReport> {
        let paused = self.playback.motion == Motion::Stopped;
        Some(StateReport { paused, ..self.player.game().report() })
    }
}
