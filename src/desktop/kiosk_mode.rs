//! What the desktop does once it is a kiosk: it begins and ends visits, acts on the kiosk's timers,
//! and outlives a panic.

use std::panic::{self, AssertUnwindSafe};

use super::Desktop;
use super::kiosk::{self, Kiosk, KioskEvent};
use crate::app::{AppEvent, Audience, Rom};
use crate::ui::MenuBar;

impl Desktop {
    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    /// Makes the machine a kiosk for good, for `only` one ROM or for those that the settings name.
    pub fn become_kiosk(&mut self, only: Option<&Rom>) {
        self.kiosk = Some(Kiosk::new(only, &mut self.cx));
        self.end_visit();
        self.guarded(Self::run_transitions);
    }

    /// Breaks off a kiosk's attract loop for a new guest.
    pub fn admit_guest(&mut self) {
        self.end_visit();
        self.cx.set_audience(Audience::Guest);
    }

    pub(super) fn end_visit(&mut self) {
        self.stack.close_all(&mut self.cx);
        self.menu_bar = MenuBar::default();
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.end_visit(&mut self.cx);
        }
    }

    /// A kiosk outlives a panic in any of its programs, and goes back to its attract loop.
    pub(super) fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if !self.is_kiosk() {
            work(self);
        } else if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(self))) {
            kiosk::recover(&*panic, std::mem::take(&mut self.stack), &mut self.cx);
            self.end_visit();
        }
    }

    pub(super) fn tick_kiosk(&mut self, events: &[AppEvent]) {
        let Some(kiosk) = &mut self.kiosk else {
            if events.contains(&AppEvent::KioskRequested) {
                self.become_kiosk(None);
            }
            return;
        };
        match kiosk.tick(events, &self.stack, &mut self.cx) {
            Some(KioskEvent::OperatorCalled(chord)) => {
                self.end_visit();
                kiosk::admit_operator(chord, &mut self.cx);
            }
            Some(KioskEvent::VisitAbandoned) => self.end_visit(),
            Some(KioskEvent::AttractPageOver) => self.stack.close_all(&mut self.cx),
            Some(KioskEvent::TimeUp) => {
                self.menu_bar = MenuBar::default();
                kiosk::end_game(&mut self.stack, &mut self.cx);
            }
            None => {}
        }
    }
}
