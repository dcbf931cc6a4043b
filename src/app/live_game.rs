//! A game that is being played on this machine: its recorder, its recording on disk and its sound.
//! Every play screen keeps one.

use std::ops::{Deref, DerefMut};

use super::context::dated;
use super::{AppEvent, Audience, Context};
use crate::machine::Location;
use crate::profile::{PlayTimer, RecordingFile};
use crate::replay::{Header, Replay, TICK_LIMIT};
use crate::session::{Recorder, Simulation};

pub struct LiveGame<S> {
    /// Whether the game's sound effects are kept quiet.
    pub is_muted: bool,
    /// Whether the computer plays every side. Such a game is not counted as a guest's play.
    pub is_demo: bool,
    recorder: Recorder<S>,
    timer: Option<PlayTimer>,
    file: Option<RecordingFile>,
    was_over: bool,
}

impl<S: Simulation> LiveGame<S> {
    /// `game` must be in the state in which `replay` leaves it.
    pub fn new(game: S, replay: &Replay) -> Self {
        let was_over = game.is_over();
        let recorder = Recorder::new(game, replay);
        Self { is_muted: false, is_demo: false, recorder, timer: None, file: None, was_over }
    }

    /// Writes the game to disk from now on, in place of an older recording that it `replaces`. The
    /// demos of a kiosk's attract loop are never written. A guest's game is also counted and timed.
    pub fn start_recording(&mut self, replaces: Option<Location>, cx: &mut Context) {
        if cx.audience() != Audience::Nobody {
            // The turns of a game by link have names alike, so that each can take the last one's place.
            let Header { rom, date, by_link, .. } = self.header();
            let stem = dated(if by_link.is_some() { *date } else { cx.now() }, rom);
            self.file = Some(cx.profile().recordings.start(self.recorded(), &stem, replaces));
        }
        if !self.is_demo {
            self.timer = cx.profile().plays.begin(&self.header().rom, cx.now().date());
        }
    }

    pub fn stop_recording(&mut self) {
        self.record_gestures();
        if let Some(file) = self.file.take() {
            file.finish(&self.replay());
        }
    }

    /// Sends what has been recorded to the file.
    pub fn flush(&mut self) {
        if let Some(file) = &mut self.file {
            file.update(self.recorder.recorded());
        }
    }

    /// How many of the replay's entries are no longer waiting for the disk's reply.
    pub fn stored_entries(&self) -> usize {
        let recorded = self.recorded().entries.len();
        self.file.as_ref().map_or(recorded, |file| file.answered_entries().min(recorded))
    }

    /// Ends a tick: records what is due, and lets time pass unless the game is idle.
    pub fn end_tick(&mut self, cx: &mut Context) {
        self.record_what_is_due();
        self.flush();
        if self.file.as_ref().is_some_and(|file| file.is_full() || self.tick() >= TICK_LIMIT) {
            self.stop_recording();
            cx.tell("The replay has reached its limit of 24 hours or 64 MiB, and ends here.");
        }
        if !self.game().is_idle() {
            self.pass_tick(cx);
        }
    }

    /// Lets one tick pass, and plays its sounds.
    pub fn pass_tick(&mut self, cx: &mut Context) {
        self.recorder.advance();
        if !self.is_muted {
            for effect in self.game().sound_effects() {
                cx.play(effect);
            }
        }
        let is_over = self.game().is_over();
        if is_over && !self.was_over {
            cx.emit(AppEvent::GameFinished);
        }
        self.was_over = is_over;
        if let Some(timer) = self.timer.as_mut().filter(|_| !is_over) {
            timer.tick(cx.now().date());
        }
    }
}

impl<S> Deref for LiveGame<S> {
    type Target = Recorder<S>;

    fn deref(&self) -> &Recorder<S> {
        &self.recorder
    }
}

impl<S> DerefMut for LiveGame<S> {
    fn deref_mut(&mut self) -> &mut Recorder<S> {
        &mut self.recorder
    }
}
