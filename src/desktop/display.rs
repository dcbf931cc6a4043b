//! Draws the desktop's frames for the host: the screen, then its menus and dialogs, then whatever a
//! kiosk adds, and last the notice and the pointer.

use super::{Desktop, fade, kiosk, menus};
use crate::app::{Audience, Layer};
use crate::machine::{Canvas, Screen};
use crate::ui::MenuBar;

const RESTING_FRAME_TICKS: u64 = 10;
/// Every tick is drawn for this long after an input.
const AWAKE_TICKS: u64 = 60;

impl Desktop {
    pub fn draw(&mut self, screen: &mut Screen) {
        self.guarded(|desktop| desktop.draw_frame(screen, false));
    }

    /// Whether a window should draw on this tick. A game at rest is drawn only a few times a second,
    /// which saves most of its load.
    pub fn wants_drawing(&self) -> bool {
        self.tick >= self.last_drawn_tick + RESTING_FRAME_TICKS
            || self.tick < self.last_input_tick + AWAKE_TICKS
            || self.fade.levels_in() != Some(0)
            || self.stack.has_dialog()
            || self.cx.audience() == Audience::Nobody
            || !self.stack.screen().status().is_at_rest
    }

    /// Draws the picture for a window, which fades from one screen to the next. `shown` is the
    /// picture that the window has now.
    pub fn draw_fading(&mut self, screen: &mut Screen, shown: &Screen) {
        self.last_drawn_tick = self.tick;
        if let Some(levels) = self.fade.levels_in() {
            self.draw(screen);
            let attract = self.kiosk.as_ref().map_or(0, |kiosk| kiosk.fade_levels(&self.cx));
            screen.darken(levels.max(attract));
        } else {
            screen.clone_from(shown);
            screen.darken(fade::LEVELS_OUT_A_TICK);
        }
    }

    /// A screenshot leaves out the notice and the pointer.
    pub(super) fn draw_frame(&self, screen: &mut Screen, is_screenshot: bool) {
        if let Layer::Screen(scheme) | Layer::BareScreen(scheme) = self.stack.screen().layer() {
            screen.is_calm = !self.cx.settings().shake_and_flashes;
            screen.paint(&self.cx.library().palette, scheme, |canvas| {
                self.draw_layers(canvas, is_screenshot)
            });
            screen.darken(kiosk::dimming(&self.cx));
        }
    }

    fn draw_layers(&self, canvas: &mut Canvas, is_screenshot: bool) {
        let Self { stack, cx, .. } = self;
        stack.screen().draw(canvas, cx);
        let hides_bar = stack.screen().status().hides_menu_bar;
        if stack.has_menu_bar()
            && (!hides_bar || (self.menu_bar.is_revealed() && !stack.has_dialog()))
        {
            if hides_bar {
                MenuBar::draw_blank(canvas);
            }
            self.menu_bar.draw(canvas, &menus::all(stack, cx), cx.prompts());
        }
        for dialog in stack.dialogs() {
            dialog.draw(canvas, cx);
        }
        if let Some(kiosk) = &self.kiosk {
            kiosk.draw(canvas, stack.screen(), cx);
        }
        if !is_screenshot {
            if let Some(toast) = self.shown_toast() {
                toast.draw(canvas);
            }
            self.pointer.draw(canvas, cx.devices().pointer());
        }
    }
}
