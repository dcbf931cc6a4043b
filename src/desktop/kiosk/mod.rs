//! Runs the machine unattended: tracks who is at it, and chooses what shows when no game is open.
//! The desktop keeps a [`Kiosk`] once it has become one. `docs/kiosk.md` is the reference.

mod attract_loop;
mod attract_screens;
mod game_picker;
mod operator_menu;
mod overlay;
mod presence;
mod recovery;

use attract_loop::AttractLoop;
use game_picker::GamePicker;
pub use operator_menu::OperatorMenu;
use presence::Presence;
pub use recovery::recover;

use super::stack::ProgramStack;
use crate::app::{AppEvent, Audience, Context, Program, Rom, SessionState};
use crate::machine::{Canvas, Event, Palette, TICKS_PER_SECOND};
use crate::profile::Settings;

const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;
const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Kiosk {
    /// The index of the ROM that the guest chose last.
    last_choice: usize,
    /// How many of the library's ROMs, from the first, a guest can choose from.
    games: usize,
    // Each visit starts from these three.
    settings: Settings,
    palette: Palette,
    state: SessionState,
    attract_loop: AttractLoop,
    presence: Presence,
    idle_ticks: u32,
    chord_ticks: u32,
}

/// One of the kiosk's timers has run out, and the desktop must act on it.
pub enum KioskEvent {
    OperatorCalled,
    VisitAbandoned,
    AttractStepOver,
}

impl Kiosk {
    pub fn new(only: Option<&Rom>, cx: &mut Context) -> Self {
        let games = restrict_library(only, cx);
        for rom in cx.roms().to_vec().iter().filter(|rom| rom.info().score_unit.is_some()) {
            cx.profile_mut().scores.refresh(&rom.name);
        }
        Self {
            last_choice: 0,
            games,
            settings: cx.settings().clone(),
            palette: cx.library().palette.clone(),
            state: cx.state().clone(),
            attract_loop: AttractLoop::new(&cx.roms()[..games]),
            presence: Presence::default(),
            idle_ticks: 0,
            chord_ticks: 0,
        }
    }

    /// Forgets whatever a guest has chosen or done. An operator's settings are kept.
    pub fn end_visit(&mut self, cx: &mut Context) {
        cx.profile_mut().store_settings();
        if cx.audience() == Audience::Operator {
            self.settings = cx.settings().clone();
            self.palette = cx.library().palette.clone();
        }
        *cx.settings_mut() = self.settings.clone();
        cx.library_mut().palette = self.palette.clone();
        *cx.state_mut() = self.state.clone();
        cx.profile_mut().forget_visit();
        cx.set_audience(Audience::Nobody);
        self.last_choice = 0;
        self.idle_ticks = 0;
    }

    /// Notes which game is on the screen, so that the picker can open with it selected.
    pub fn follow(&mut self, stack: &ProgramStack, cx: &Context) {
        let shown = stack.screen().status().rom;
        let mut games = cx.roms().iter().take(self.games);
        self.last_choice =
            games.position(|rom| Some(&*rom.name) == shown).unwrap_or(self.last_choice);
    }

    /// What the kiosk shows when nothing else is open.
    pub fn home_screen(&mut self, cx: &mut Context) -> Box<dyn Program> {
        match cx.audience() {
            Audience::Nobody => self.attract_loop.next_screen(cx),
            Audience::Guest => {
                Box::new(GamePicker::new(&cx.roms()[..self.games], self.last_choice))
            }
            Audience::Operator | Audience::Owner => Box::new(OperatorMenu::unlocked()),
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

    pub fn tick(&mut self, events: &[AppEvent], cx: &Context) -> Option<KioskEvent> {
        self.chord_ticks = if is_chord_held(cx) { self.chord_ticks.saturating_add(1) } else { 0 };
        if self.chord_ticks == CHORD_TICKS {
            Some(KioskEvent::OperatorCalled)
        } else if cx.audience() == Audience::Nobody {
            self.attract_loop.tick(events).then_some(KioskEvent::AttractStepOver)
        } else {
            self.idle_ticks += 1;
            (self.countdown(cx) == Some(0)).then_some(KioskEvent::VisitAbandoned)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, stack: &ProgramStack, tick: u64, cx: &Context) {
        if cx.audience() == Audience::Nobody && stack.has_menu_bar() {
            overlay::draw_invitation(canvas, stack.screen(), tick);
        }
        if let Some(ticks) = self.countdown(cx) {
            overlay::draw_countdown(canvas, ticks.div_ceil(TICKS_PER_SECOND));
        }
    }
}

/// If there is a PIN, whoever has held the chord is only a guest until they give it.
pub fn admit_operator(cx: &mut Context) {
    cx.services().devices.stop_repeating();
    match cx.settings().kiosk.pin.digits().map(OperatorMenu::locked) {
        Some(menu) => {
            cx.set_audience(Audience::Guest);
            cx.open(menu);
        }
        None => cx.set_audience(Audience::Operator),
    }
}

/// One other key may be down, as it may be stuck. Holding down many keys at once does not count.
fn is_chord_held(cx: &Context) -> bool {
    let devices = cx.devices();
    let settings = &cx.settings().kiosk;
    let is_alone = |count: usize| count > 0 && devices.held_count() <= count + 1;
    let holds_keys = settings.chord.iter().all(|cap| devices.holds_key(cap.key));
    let holds_buttons = settings.pad_chord.iter().all(|&button| devices.holds_pad_button(button));
    (holds_keys && is_alone(settings.chord.len()))
        || (holds_buttons && is_alone(settings.pad_chord.len()))
}

/// Leaves the library with only the ROMs that a guest can reach. Those that are offered as games
/// come first, and this returns their number. Names that no ROM has are passed over.
fn restrict_library(only: Option<&Rom>, cx: &mut Context) -> usize {
    let mut names = cx.settings().kiosk.games.clone();
    if let Some(rom) = only {
        cx.library_mut().add_rom(rom.clone());
        names = vec![rom.name.clone()];
    }
    let library = cx.library();
    let mut wanted: Vec<_> = names.iter().filter_map(|name| library.rom_called(name)).collect();
    if wanted.is_empty() {
        // A kiosk must have a game, but an operator who has named some does not want them all.
        let count = if names.is_empty() { usize::MAX } else { 1 };
        wanted.extend(
            cx.registry().main_roms.iter().take(count).filter_map(|name| library.rom(name)),
        );
    }
    let offered: Vec<_> =
        wanted.iter().flat_map(|rom| rom.contents.kiosk_choices(rom, &library.roms)).collect();
    let linked = wanted.iter().flat_map(|rom| rom.info().linked_roms);
    let linked: Vec<_> = linked.filter_map(|name| library.rom(name).cloned()).collect();

    let library = cx.library_mut();
    library.roms.clear();
    for rom in offered {
        library.add_rom(rom);
    }
    let games = library.roms.len();
    for rom in linked {
        library.add_rom(rom);
    }
    games
}
