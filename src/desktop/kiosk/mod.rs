//! The machine left alone among strangers. `docs/kiosk.md` is the reference.

pub(super) mod guard;
mod leaflet;
mod lineup;
mod office;
mod overlay;
mod picker;
mod poster;
mod presence;
mod recovery;
mod show;
#[cfg(test)]
mod tests;

use lineup::Lineup;
use office::OperatorMenu;
use picker::Picker;
use presence::Presence;
use show::Show;

use super::Desktop;
use crate::games::scores::Ledger;
use crate::games::{Audience, LaunchOptions, Order, Progress, Settings};
use crate::machine::{Canvas, Event, Palette, TICKS_PER_SECOND};
use crate::rom::{Contents, Rom};
use crate::ui::MenuBar;

const COUNTDOWN: u32 = 10 * TICKS_PER_SECOND;
const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Stands for the initials of a guest who walks away without giving any.
const UNSIGNED: &str = "???";

pub(super) struct Kiosk {
    /// How many of the context's ROMs, from the first, the picker offers.
    games: usize,
    /// What each visit starts from.
    settings: Settings,
    palette: Palette,
    wishes: LaunchOptions,
    show: Show,
    presence: Presence,
    chord_ticks: u32,
    /// The ROM that the guest chose last.
    pub(super) chosen: usize,
}

impl Desktop {
    /// Makes the machine a kiosk for good: for one ROM, or else for those that the settings name.
    pub fn become_kiosk(&mut self, only: Option<&Rom>) {
        let cx = &mut self.cx;
        only.into_iter().for_each(|rom| _ = cx.add_rom(rom.clone()));
        let names = only.map_or(cx.settings.kiosk.games.clone(), |rom| vec![rom.name.clone()]);
        let Lineup { roms, games } = Lineup::new(&names, &cx.roms);
        cx.roms = roms;
        for rom in cx.roms.iter().filter(|rom| matches!(rom.contents, Contents::Blocks(_))) {
            cx.scores.refresh(&rom.name, &mut cx.services);
        }
        self.kiosk = Some(Kiosk {
            games,
            settings: cx.settings.clone(),
            palette: cx.palette.clone(),
            wishes: cx.wishes,
            show: Show::new(&cx.roms[..games]),
            presence: Presence::default(),
            chord_ticks: 0,
            chosen: 0,
        });
        self.end_visit();
        self.surviving(Self::settle);
    }

    /// Closes everything, and forgets whatever a guest has chosen or done.
    pub(super) fn end_visit(&mut self) {
        self.close_all();
        self.store_settings();
        self.menu_bar = MenuBar::default();
        let (Some(kiosk), cx) = (&mut self.kiosk, &mut self.cx) else { return };
        if cx.audience == Audience::Operator {
            (kiosk.settings, kiosk.palette) = (cx.settings.clone(), cx.palette.clone());
        }
        (cx.settings, cx.palette) = (kiosk.settings.clone(), kiosk.palette.clone());
        (cx.wishes, cx.last_tetrix) = (kiosk.wishes, None);
        (cx.progress, cx.scores.ledger) = (Progress::default(), Ledger::default());
        (kiosk.chosen, kiosk.presence.idle_ticks) = (0, 0);
        guard::admit(Audience::Nobody, cx);
    }

    /// Breaks off the attract loop for a new guest.
    pub fn welcome(&mut self) {
        self.end_visit();
        let settings = &mut self.cx.settings;
        settings.blocks.name = UNSIGNED.into();
        for board in [&mut settings.laser_chess, &mut settings.lazerchess, &mut settings.chess] {
            board.tutorial_offered = false;
        }
        guard::admit(Audience::Guest, &mut self.cx);
    }

    /// What a kiosk shows when nothing else is open.
    pub(super) fn kiosk_home(&mut self) -> Option<Order> {
        if self.kiosk.is_none() || !self.stack.is_empty() || self.desk.has_window() {
            return None;
        }
        self.forget_waiting(|_| true);
        let kiosk = self.kiosk.as_mut()?;
        Some(Order::Start(match self.cx.audience {
            Audience::Nobody => kiosk.show.next_act(&mut self.cx),
            Audience::Guest => Box::new(Picker::new(kiosk.games, kiosk.chosen)),
            Audience::Operator | Audience::Owner => Box::new(OperatorMenu::menu()),
        }))
    }

    /// The ticks until an abandoned visit ends, once they are being counted down.
    fn countdown(&self) -> Option<u32> {
        let patience = u32::from(self.cx.settings.kiosk.idle_seconds.get()) * TICKS_PER_SECOND;
        let overdue = self.kiosk.as_ref()?.presence.idle_ticks.checked_sub(patience)?;
        Some(COUNTDOWN.saturating_sub(overdue))
    }

    /// Returns whether the event has woken the kiosk, and so is to do nothing else.
    pub(super) fn is_woken_by(&mut self, event: &Event) -> bool {
        let was_counting = self.countdown().is_some();
        let Some(Kiosk { presence, .. }) = &mut self.kiosk else { return false };
        if !presence.is_shown_by(event, self.cx.services.adapter.pressed()) {
            return false;
        }
        presence.idle_ticks = 0;
        let was_asleep = self.cx.audience == Audience::Nobody;
        if was_asleep {
            self.welcome();
            self.settle();
        }
        was_asleep || was_counting
    }

    /// One other key may be stuck, but a forearm across the keyboard is no chord.
    fn is_chord_held(&self) -> bool {
        let (adapter, settings) = (&self.cx.services.adapter, &self.cx.settings.kiosk);
        let is_all = |count: usize| count > 0 && adapter.held_count() <= count + 1;
        (is_all(settings.chord.len())
            && settings.chord.iter().all(|cap| adapter.holds_key(cap.key)))
            || (is_all(settings.pad_chord.len())
                && settings.pad_chord.iter().all(|&button| adapter.holds_button(button)))
    }

    fn call_operator(&mut self) {
        self.end_visit();
        self.cx.services.devices.stop_repeating();
        let gate = self.cx.settings.kiosk.pin.digits().map(OperatorMenu::gate);
        guard::admit(
            if gate.is_some() { Audience::Guest } else { Audience::Operator },
            &mut self.cx,
        );
        gate.into_iter().for_each(|gate| self.cx.open(gate));
    }

    pub(super) fn tick_kiosk(&mut self) {
        let is_chord_held = self.is_chord_held();
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.chord_ticks = if is_chord_held { kiosk.chord_ticks.saturating_add(1) } else { 0 };
        if kiosk.chord_ticks == CHORD_TICKS {
            self.call_operator();
        } else if self.cx.audience != Audience::Nobody {
            kiosk.presence.idle_ticks += 1;
            if self.countdown() == Some(0) {
                self.end_visit();
            }
        } else if kiosk.show.tick(self.stack.first().map_or(&self.desk, |program| &**program)) {
            self.close_all();
        }
    }

    pub(super) fn draw_kiosk(&self, canvas: &mut Canvas) {
        if self.cx.audience == Audience::Nobody && self.screen().has_menu_bar() {
            overlay::draw_invitation(canvas, self.screen().report().is_some(), self.tick);
        }
        if let Some(ticks) = self.countdown() {
            overlay::draw_countdown(canvas, ticks.div_ceil(TICKS_PER_SECOND));
        }
    }
}
