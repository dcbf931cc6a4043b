//! What the mouse does to the desk's windows and icons.

use super::{Desk, Window};
use crate::games::{Context, Signal, Verb};
use crate::machine::{Button, Input, Point};
use crate::ui::WindowPart;

/// How far a slider's arrow, or a notch of the wheel, scrolls.
const SCROLL_STEP: i32 = 18;

#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// The pointer holds the title bar this far from the window's corner.
    Title(Point),
    ScrollBar,
}

impl Desk {
    pub(super) fn point(&mut self, input: Input, cx: &mut Context) {
        let (drag, pane) = (self.drag, self.active().and_then(|window| window.program.pane(cx)));
        match (input, drag, self.active_mut().map(|window| &mut window.frame).zip(pane)) {
            (Input::Press { at, button: Button::Left, double }, ..) => self.press(at, double, cx),
            (Input::Move(at), Some(Drag::Title(grip)), Some((frame, _))) => {
                frame.move_by(at - grip - frame.area().corner())
            }
            (Input::Move(at), Some(Drag::ScrollBar), Some((frame, pane))) => {
                frame.slide_to(at, &pane)
            }
            (Input::Wheel(lines), _, Some((frame, pane))) => {
                frame.scroll_by(lines * SCROLL_STEP, &pane)
            }
            _ => {
                self.drag.take_if(|_| matches!(input, Input::Release { .. } | Input::FocusLost));
                self.forward(Signal::Input(input), cx);
            }
        }
    }

    fn press(&mut self, at: Point, double: bool, cx: &mut Context) {
        let Some(index) = self.windows.iter().rposition(|window| window.frame.area().contains(at))
        else {
            return self.press_on_desk(at, double, cx);
        };
        let was_active = index + 1 == self.windows.len() && !self.on_icons;
        self.bring_up(index);
        let Some(Window { frame, program }) = self.windows.last_mut() else { return };
        let Some(pane) = program.pane(cx) else { return };
        match frame.gadget_at(at, &pane) {
            // A guest could push the game off the screen.
            WindowPart::Title if cx.is_kiosk() => {}
            WindowPart::Title => self.drag = Some(Drag::Title(at - frame.area().corner())),
            // The press that brings a window up does nothing in it.
            _ if !was_active => {}
            // Or a double click would close the window underneath as well.
            WindowPart::Close if double => {}
            WindowPart::Close => cx.perform(Verb::CloseWindow),
            WindowPart::Fuller => frame.full ^= true,
            WindowPart::Arrow(by) => frame.scroll_by(by * SCROLL_STEP, &pane),
            WindowPart::ScrollBar => {
                frame.slide_to(at, &pane);
                self.drag = Some(Drag::ScrollBar);
            }
            WindowPart::Contents => {
                self.forward(Signal::Input(Input::Press { at, button: Button::Left, double }), cx)
            }
        }
    }

    fn press_on_desk(&mut self, at: Point, double: bool, cx: &mut Context) {
        if cx.is_kiosk() {
            return;
        }
        self.show_icons();
        if let Some(index) = self.icons(cx).iter().position(|icon| icon.area.contains(at)) {
            self.icon = index;
            if double {
                self.open_icon(cx);
            }
        }
    }
}
