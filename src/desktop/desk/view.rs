//! Draws the desk: its wallpaper, icons and windows, and the footer with its tabs and prompts.

use super::icons::GOLD;
use super::{Desk, Focus, Window};
use crate::app::Context;
use crate::desktop::appearance;
use crate::machine::{Action, Canvas, Font, Ramp, Rect, Screen, Shade};
use crate::ui::{MenuBar, Shortcut};

const FOOTER: Rect = Rect { y: 190, height: 10, ..Screen::AREA };
const FIRST_TAB: Rect = Rect { x: 2, width: 54, ..FOOTER };
const MAX_TABS: usize = 3;

impl Desk {
    /// The index and the tab of each of the frontmost windows that are out of sight.
    pub(super) fn tabs(&self) -> impl Iterator<Item = (usize, Rect)> {
        let hidden = (0..self.windows.len()).rev().filter(|&it| !self.shows(&self.windows[it]));
        let areas = (0..).map(|place| FIRST_TAB.offset(place * (FIRST_TAB.width + 2), 0));
        hidden.take(MAX_TABS).zip(areas)
    }

    pub(super) fn draw_all(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(window) = self.active().filter(|window| window.fills_screen()) {
            return window.program.draw(canvas, cx);
        }
        if self.shows_icons(cx) {
            appearance::draw_wallpaper(canvas, Screen::AREA, cx);
            self.launcher.draw(canvas, self.active().is_none(), &self.waiting_games(cx), cx);
        } else {
            appearance::draw_dimmed_desk(canvas, cx);
        }
        // The footer is left out if a window would cover part of it.
        let shown = || self.windows.iter().filter(|window| self.shows(window));
        if !cx.is_kiosk() && shown().all(|window| window.area().bottom() <= FOOTER.y) {
            self.draw_footer(canvas, cx);
        }
        let count = shown().count();
        for (place, Window { frame, program }) in (1..).zip(shown()) {
            if let Some(pane) = program.pane(cx) {
                frame.draw(canvas, &pane, place == count, |canvas| program.draw(canvas, cx));
            }
        }
        if self.focus == Focus::MovingWindow {
            self.draw_footer(canvas, cx);
        }
        MenuBar::draw_with_caption(canvas, "Prism ST");
    }

    fn draw_footer(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.fill(FOOTER, Shade::BLACK);
        let mut room = FOOTER.offset(0, 1);
        for (index, tab) in self.tabs() {
            let title = self.windows[index].program.pane(cx).map(|pane| pane.title);
            canvas.fill(tab.offset(0, 1), Shade::WHITE);
            let label = tab.inset(1).offset(0, 1);
            Font::Small.draw_centred(canvas, label, &title.unwrap_or_default(), Shade::BLACK);
            room = Rect { x: tab.right(), width: FOOTER.right() - tab.right(), ..room };
        }
        let line = cx.prompts().line();
        let line = match self.active() {
            _ if self.focus == Focus::MovingWindow => {
                line.stick("Move the window").action(Action::Confirm, "Leave it there")
            }
            Some(_) => line
                .key(Shortcut::CLOSE, "Close")
                .action(Action::Desktop, "Icons")
                .key(Shortcut::Control('u'), "Next window")
                .action(Action::Menu, "Menus"),
            None => {
                let waiting = self.waiting_games(cx);
                let verb = self.launcher.preview(&waiting, cx).map_or("", |it| it.verb());
                let mut line = line.action(Action::Confirm, verb);
                if self.has_windows() {
                    line = line.key(Shortcut::Control('u'), "Windows");
                }
                line.stick("Choose").action(Action::Menu, "Menus").action(Action::Help, "Help")
            }
        };
        line.draw(canvas, room, GOLD, Ramp::Steel.shade(5));
    }
}
