//! Runs the machine unattended: tracks who is at it, and chooses what shows when no game is open.
//! The desktop keeps a [`Kiosk`] once it has become one. `docs/kiosk.md` is the reference.

mod attract_loop;
mod attract_screens;
mod chord;
mod game_picker;
mod games;
mod highlight;
mod how_to_play;
mod operator;
mod overlay;
mod presence;
mod recovery;
mod scroller;
mod style;
mod time_limit;
mod venue_picture;

use std::rc::Rc;

use attract_loop::AttractLoop;
use chord::{Chord, ChordWatch};
use game_picker::{GamePicker, PickedGame};
pub use operator::{OperatorMenu, admit_operator};
use presence::Presence;
pub use recovery::recover;
use time_limit::GameTimer;
pub use time_limit::end_game;
use venue_picture::PictureLoad;

use super::stack::ProgramStack;
use crate::app::{AppEvent, Audience, Context, Program, Rom, SessionState};
use crate::machine::{Canvas, Event, Palette, Picture, TICKS_PER_SECOND};
use crate::profile::Settings;

const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// How many of a colour's seven levels the attract loop loses in quiet hours.
const QUIET_DIMMING: u8 = 2;

pub struct Kiosk {
    /// Every ROM of the machine. The library has them all only while the operator is there.
    all_roms: Vec<Rom>,
    /// The ROM that the command line named, until the operator chooses other games.
    only: Option<Rom>,
    games: Vec<Rom>,
    // Each visit starts from these three.
    settings: Settings,
    palette: Palette,
    state: SessionState,
    picture: Option<Rc<Picture>>,
    picture_load: Option<PictureLoad>,
    attract_loop: AttractLoop,
    presence: Presence,
    idle_ticks: u32,
    chords: ChordWatch,
    game_timer: GameTimer,
}

/// One of the kiosk's timers has run out, and the desktop must act on it.
pub enum KioskEvent {
    OperatorCalled(Chord),
    VisitAbandoned,
    AttractPageOver,
    TimeUp,
}

impl Kiosk {
    pub fn new(only: Option<&Rom>, cx: &mut Context) -> Self {
        if let Some(rom) = only {
            cx.library_mut().add_rom(rom.clone());
        }
        let mut kiosk = Self {
            all_roms: cx.roms().into(),
            only: only.cloned(),
            games: Vec::new(),
            settings: cx.settings().clone(),
            palette: cx.library().palette.clone(),
            state: cx.state().clone(),
            picture: None,
            picture_load: None,
            attract_loop: AttractLoop::new(&[]),
            presence: Presence::default(),
            idle_ticks: 0,
            chords: ChordWatch::new(cx),
            game_timer: GameTimer::default(),
        };
        kiosk.adopt_settings(cx);
        kiosk
    }

    /// Makes the present settings those of every visit, and starts the attract loop afresh.
    fn adopt_settings(&mut self, cx: &mut Context) {
        self.only.take_if(|_| self.settings.kiosk.games != cx.settings().kiosk.games);
        self.settings = cx.settings().clone();
        self.palette = cx.library().palette.clone();
        cx.library_mut().roms.clone_from(&self.all_roms);
        self.games = games::restrict_library(self.only.as_ref(), cx);
        for rom in cx.roms().to_vec().iter().filter(|rom| rom.info().score_unit.is_some()) {
            cx.profile_mut().scores.refresh(&rom.name);
        }
        self.attract_loop = AttractLoop::new(&self.games);
        let name = &self.settings.kiosk.picture;
        self.picture = None;
        self.picture_load = (!name.is_empty()).then(|| PictureLoad::start(name, cx));
    }

    /// Forgets whatever a guest has chosen or done. An operator's settings are kept.
    pub fn end_visit(&mut self, cx: &mut Context) {
        cx.profile_mut().store_settings();
        if cx.audience() == Audience::Operator {
            self.adopt_settings(cx);
        }
        *cx.settings_mut() = self.settings.clone();
        cx.library_mut().palette = self.palette.clone();
        *cx.state_mut() = self.state.clone();
        cx.profile_mut().forget_visit();
        cx.set_audience(Audience::Nobody);
        cx.state_mut().set(PickedGame(self.attract_loop.game()));
        self.idle_ticks = 0;
    }

    /// Notes that a program is being started, which may be a new game.
    pub fn note_start(&mut self) {
        self.game_timer = GameTimer::default();
    }

    /// What the kiosk shows when nothing else is open.
    pub fn home_screen(&mut self, cx: &mut Context) -> Box<dyn Program> {
        match cx.audience() {
            Audience::Nobody => self.attract_loop.next_screen(self.picture.as_ref(), cx),
            Audience::Guest => Box::new(GamePicker::new(&self.games, cx.state().get())),
            Audience::Operator | Audience::Owner => {
                // The kiosk's own games come first, so that the scores open on one of them.
                cx.library_mut().roms.clone_from(&self.games);
                let is_other = |rom: &&Rom| self.games.iter().all(|game| game.name != rom.name);
                cx.library_mut().roms.extend(self.all_roms.iter().filter(is_other).cloned());
                Box::new(OperatorMenu::unlocked())
            }
        }
    }

    /// The ticks until an abandoned visit ends, once they are being counted down.
    fn countdown(&self, cx: &Context) -> Option<u32> {
        let idle_limit = u32::from(cx.settings().kiosk.idle_seconds.get()) * TICKS_PER_SECOND;
        Some(COUNTDOWN_TICKS.saturating_sub(self.idle_ticks.checked_sub(idle_limit)?))
    }

    /// Returns whether an event stops the attract loop or the countdown, and so does nothing else.
    pub fn wakes(&mut self, event: &Event, cx: &Context) -> bool {
        if !self.presence.is_shown_by(event, cx.devices().last_pressed()) {
            return false;
        }
        let was_asleep = cx.audience() == Audience::Nobody || self.countdown(cx).is_some();
        self.idle_ticks = 0;
        was_asleep
    }

    pub fn tick(
        &mut self,
        events: &[AppEvent],
        stack: &ProgramStack,
        cx: &mut Context,
    ) -> Option<KioskEvent> {
        match self.picture_load.as_ref().and_then(PictureLoad::take) {
            Some(Ok(picture)) => self.picture = Some(picture),
            Some(Err(fault)) => cx.tell(format!("The venue's picture is left out. {fault}")),
            None => {}
        }
        if let Some(chord) = self.chords.tick(cx) {
            Some(KioskEvent::OperatorCalled(chord))
        } else if cx.audience() == Audience::Nobody {
            self.attract_loop.tick(events, cx).then_some(KioskEvent::AttractPageOver)
        } else if self.game_timer.tick(stack, cx) {
            Some(KioskEvent::TimeUp)
        } else {
            self.idle_ticks += 1;
            (self.countdown(cx) == Some(0)).then_some(KioskEvent::VisitAbandoned)
        }
    }

    /// How many levels too dark the attract loop is, as it fades from one page to the next.
    pub fn fade_levels(&self, cx: &Context) -> u8 {
        if cx.audience() == Audience::Nobody { self.attract_loop.fade_levels() } else { 0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, screen: &dyn Program, cx: &Context) {
        if cx.audience() == Audience::Nobody {
            self.attract_loop.draw_overlay(canvas, screen, cx);
            let has_room = self.attract_loop.shows_title();
            if has_room && self.chords.allows_set_up() && cx.prompts().has_two_buttons() {
                overlay::draw_set_up_hint(canvas);
            }
        }
        self.game_timer.draw(canvas, cx);
        if let Some(ticks) = self.countdown(cx) {
            overlay::draw_countdown(canvas, ticks.div_ceil(TICKS_PER_SECOND), cx);
        }
    }
}

fn is_quiet_time(cx: &Context) -> bool {
    cx.settings().kiosk.quiet_hours.contains(cx.now().time())
}

/// Whether the kiosk's settings forbid any sound at the moment.
pub fn is_silent(cx: &Context) -> bool {
    match cx.audience() {
        Audience::Nobody => is_quiet_time(cx) || !cx.settings().kiosk.attract_sound,
        Audience::Guest => is_quiet_time(cx),
        Audience::Operator | Audience::Owner => false,
    }
}

/// How many levels darker than usual the picture is to be.
pub fn dimming(cx: &Context) -> u8 {
    if cx.audience() == Audience::Nobody && is_quiet_time(cx) { QUIET_DIMMING } else { 0 }
}
