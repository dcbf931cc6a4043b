//! Draws the play screen: the game, with what only a live game has, and its status line.

use super::PlayScreen;
use crate::app::{Audience, Context};
use crate::games::blocks::BlocksSettings;
use crate::games::blocks::view::{BLACK, DrawOptions, GOLD, LIGHT, Layout, WHITE};
use crate::machine::{Art, Canvas, Font, Rect};
use crate::rules::Seat;
use crate::ui::plates::STATUS;

static CLOSE_GADGET: Art = Art::new(include_bytes!("../../../../assets/blocks/close.png"), 11, 10);

const CLOSE_BOX: Rect = Rect { width: 11, ..STATUS };
/// Two players each have this much of the status line, at their own end.
const SIDE_WIDTH: i32 = 132;

impl PlayScreen {
    pub(super) fn fills_screen(&self) -> bool {
        !self.is_windowed || self.is_full_screen
    }

    pub(super) fn layout(&self) -> Layout {
        let rom = self.sim().rom();
        if self.fills_screen() { Layout::on_screen(rom) } else { Layout::in_window(rom) }
    }

    /// A click on this ends Tetrix when it has its own screen.
    pub(super) fn close_box(&self) -> Option<Rect> {
        (self.is_tetrix() && !self.is_windowed).then_some(CLOSE_BOX)
    }

    pub(super) fn draw_game(&self, canvas: &mut Canvas, cx: &Context) {
        let settings = BlocksSettings::in_effect(cx);
        let is_watched = cx.audience() == Audience::Nobody;
        let rank = (self.fills_screen() && !is_watched).then(|| self.rank_text(cx));
        let preview_control = self.preview_control(cx);
        let tip = self.preview_tip(cx);
        let controls = (!self.fills_screen()).then(|| self.window_controls(cx));
        let [first, second, commands] = controls.unwrap_or_default();
        let options = DrawOptions {
            distribution: settings.distribution,
            shadow: settings.landing_shadow,
            rank: rank.as_deref(),
            pace: self.best_pace(),
            preview_control: preview_control.as_deref(),
            tip: tip.as_deref(),
            steering: [&first, &second],
            commands: &commands,
        };
        let layout = self.layout();
        layout.draw(canvas, self.sim(), options);
        if self.game().is_paused() {
            self.draw_pause_menu(canvas, &layout, cx);
        }
        if self.fills_screen() {
            canvas.fill(STATUS, BLACK);
            if !is_watched {
                self.draw_status_line(canvas, cx);
            }
        }
    }

    fn draw_status_line(&self, canvas: &mut Canvas, cx: &Context) {
        let mut area = STATUS;
        if let Some(close_box) = self.close_box().filter(|_| cx.prompts().has_keys()) {
            CLOSE_GADGET.frame(0, 0).draw(canvas, close_box.corner());
            area = Rect { x: close_box.right(), width: STATUS.width - close_box.width, ..STATUS };
        }
        if self.is_steered() && self.sim().rom().is_for_two() {
            // A joystick's buttons have long names, which leave no room in the middle.
            let width = if cx.prompts().has_two_buttons() { area.width / 2 } else { SIDE_WIDTH };
            let left = Rect { width, ..area };
            let right = Rect { x: area.right() - width, ..left };
            self.steering(Seat::Second, cx).draw(canvas, left, WHITE, LIGHT);
            self.steering(Seat::First, cx).draw(canvas, right, GOLD, LIGHT);
            let middle = area.centred(area.width - 2 * width, area.height);
            self.with_commands(cx.prompts().line(), cx).draw(canvas, middle, WHITE, LIGHT);
        } else if self.game().is_paused() && self.is_tetrix() && cx.prompts().has_keys() {
            let text = "Press any key, or click in the pit, to go on";
            Font::Small.draw_centred(canvas, area, text, WHITE);
        } else {
            self.with_commands(self.steering(Seat::First, cx), cx).draw(canvas, area, GOLD, WHITE);
        }
    }
}
