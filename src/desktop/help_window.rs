//! The window that shows the desktop's help.

use crate::app::{Context, Layer, NoAction, Program};
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Rect};
use crate::ui::{FADED, INK, PAPER, Pane};

const TEXT: &str = include_str!("../../assets/desktop/help.txt");
const WIDTH: i32 = 250;
const MARGIN: i32 = 4;
const LINE: i32 = 9;
const PAGE: i32 = 12;

#[derive(Default)]
pub struct HelpWindow {
    /// The first line of the page that the keys keep in view.
    top: i32,
}

fn lines() -> Vec<&'static str> {
    Font::Small.wrap(TEXT, WIDTH - 2 * MARGIN)
}

impl Program for HelpWindow {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        Some(Pane {
            title: "Help".into(),
            info: "↑ ↓ scroll. Ctrl+F fills the screen. Ctrl+W closes.".into(),
            width: WIDTH,
            height: (lines().len() as i32 + 1) * LINE,
            background: PAPER,
            focus: Some(Rect::new(0, self.top * LINE, WIDTH, PAGE * LINE)),
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let by = match (input.action(), input.key()) {
            (Some(Action::Cancel), _) => return cx.close(),
            (Some(Action::Up), _) => -1,
            (Some(Action::Down), _) => 1,
            (_, Some(Key::PageUp)) => -PAGE,
            (Some(Action::Rotate), _) | (_, Some(Key::PageDown)) => PAGE,
            _ => return,
        };
        self.top = (self.top + by).min(lines().len() as i32 + 1 - PAGE).max(0);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        for (row, line) in (0..).zip(lines()) {
            let at = Point::new(MARGIN, MARGIN + row * LINE);
            let key_line = line.strip_prefix("- ").and_then(|rest| rest.split_once(": "));
            if let Some(heading) = line.strip_prefix("# ") {
                Font::System.draw(canvas, at, heading, INK);
            } else if let Some((keys, effect)) = key_line {
                Font::Small.draw(canvas, at.offset(4, 0), keys, FADED);
                Font::Small.draw(canvas, at.offset(68, 0), effect, INK);
            } else {
                Font::Small.draw(canvas, at, line, INK);
            }
        }
    }
}
