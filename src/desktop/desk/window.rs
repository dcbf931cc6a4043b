//! One window on the desk: a program in a frame, and what the mouse does to that frame.

use crate::app::{Context, Program, Transition};
use crate::machine::{Button, Input, Point, Rect, Screen};
use crate::ui::{WindowFrame, WindowPart};

/// How many pixels an arrow of the scroll bar, or a notch of the wheel, scrolls.
const SCROLL_STEP: i32 = 18;

pub struct Window {
    pub frame: WindowFrame,
    pub program: Box<dyn Program>,
}

#[derive(Clone, Copy)]
pub enum Drag {
    /// The pointer holds the title bar this far from the window's corner.
    Title(Point),
    ScrollBar,
}

impl Window {
    pub fn has_unfinished_game(&self, rom: &str) -> bool {
        let status = self.program.status();
        status.rom == Some(rom) && status.unfinished.is_some()
    }

    /// Whether it shows a game, or something of a game's, and not one of the desk's own accessories.
    pub fn belongs_to_game(&self) -> bool {
        let status = self.program.status();
        status.rom.is_some() || status.group.is_some()
    }

    /// Whether its program has left the frame for a picture that fills the screen.
    pub fn fills_screen(&self) -> bool {
        self.program.status().hides_menu_bar
    }

    pub fn is_full_size(&self) -> bool {
        self.frame.is_maximised || self.fills_screen()
    }

    pub fn area(&self) -> Rect {
        if self.fills_screen() { Screen::AREA } else { self.frame.area() }
    }

    pub fn toggle_full_size(&mut self) {
        if !self.program.toggle_full_screen() {
            self.frame.is_maximised ^= true;
        }
    }

    /// An input that does not move or scroll the window goes to its program.
    pub fn handle(&mut self, input: Input, drag: Option<Drag>, cx: &mut Context) {
        if self.fills_screen() {
            return self.program.handle(input, cx);
        }
        let Self { frame, program } = self;
        let Some(pane) = program.pane(cx) else { return };
        match (input, drag) {
            (Input::Move(at), Some(Drag::Title(offset))) => {
                frame.move_by(at - offset - frame.area().corner());
            }
            (Input::Move(at), Some(Drag::ScrollBar)) => frame.drag_thumb_to(at, &pane),
            (Input::Wheel(lines), _) => frame.scroll_by(lines * SCROLL_STEP, &pane),
            _ => program.handle(input.relative_to(frame.contents(&pane).corner()), cx),
        }
    }

    /// Takes a press of the left button, and returns the drag that it begins.
    pub fn press(
        &mut self,
        at: Point,
        double: bool,
        was_active: bool,
        cx: &mut Context,
    ) -> Option<Drag> {
        let press = Input::Press { at, button: Button::Left, double };
        let pane = self.program.pane(cx)?;
        let fills_screen = self.fills_screen();
        let frame = &mut self.frame;
        match frame.part_at(at, &pane) {
            _ if fills_screen => self.handle(press, None, cx),
            // A kiosk's guest could push the game off the screen.
            WindowPart::Title if cx.is_kiosk() => {}
            WindowPart::Title => return Some(Drag::Title(at - frame.area().corner())),
            // The press that brings a window to the front does nothing in it.
            _ if !was_active => {}
            // A double click would otherwise close the window underneath as well.
            WindowPart::Close if double => {}
            WindowPart::Close => cx.go(Transition::CloseWindow),
            WindowPart::Maximise => self.toggle_full_size(),
            WindowPart::Arrow(by) => frame.scroll_by(by * SCROLL_STEP, &pane),
            WindowPart::ScrollBar => {
                frame.drag_thumb_to(at, &pane);
                return Some(Drag::ScrollBar);
            }
            WindowPart::Contents => self.handle(press, None, cx),
        }
        None
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.fills_screen() {
            cx.shell_mut().pane_origin = Point::default();
        } else if let Some(pane) = self.program.pane(cx) {
            self.frame.follow_focus(&pane);
            cx.shell_mut().pane_origin = self.frame.contents(&pane).corner();
        }
        self.program.tick(cx);
    }
}
