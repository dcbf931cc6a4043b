//! Lets a kiosk tell a person from a stuck key, a jittering stick or a drifting mouse.

use crate::machine::input::Control;
use crate::machine::{Action, Button, Event, Point, Rect};

/// Nobody plays by doing one thing this often and nothing else.
const MAX_IN_A_ROW: u32 = 100;
/// A mouse moves this far when its table is knocked.
const SLACK: i32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Control(Control),
    Button(Button),
    Touch(Action),
    Wheel,
    Pointer,
}

#[derive(Default)]
pub struct Presence {
    last: Option<Activity>,
    in_a_row: u32,
    /// Where the pointer was when it last counted as moving.
    anchor: Option<Point>,
}

impl Presence {
    /// Whether an event shows that somebody is there. `pressed` is what it pressed, if anything.
    pub fn is_shown_by(&mut self, event: &Event, pressed: Option<Control>) -> bool {
        let activity = match (event, pressed) {
            (_, Some(control)) => Activity::Control(control),
            (&Event::ButtonDown(button), _) => Activity::Button(button),
            (&Event::TouchDown(action), _) => Activity::Touch(action),
            (Event::Wheel(_), _) => Activity::Wheel,
            (&Event::Pointer(at), _) => {
                if Rect::around(*self.anchor.get_or_insert(at), SLACK).contains(at) {
                    return false;
                }
                self.anchor = Some(at);
                Activity::Pointer
            }
            _ => return false,
        };
        let is_same = self.last.replace(activity) == Some(activity);
        self.in_a_row = if is_same { self.in_a_row.saturating_add(1) } else { 1 };
        self.in_a_row <= MAX_IN_A_ROW
    }
}
