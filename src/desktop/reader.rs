//! The desktop's help, in a window.

use crate::games::{Context, Layer, Program, Signal};
use crate::machine::{Canvas, Font, Input, Key, Point, Rect};
use crate::ui::{FADED, INK, PAPER, Pane};

const TEXT: &str = include_str!("../../assets/desktop/help.txt");
const WIDTH: i32 = 250;
const MARGIN: i32 = 4;
const LINE: i32 = 9;
const PAGE: i32 = 12;

#[derive(Default)]
pub struct Reader {
    /// The first line of the page that the keys keep in view.
    top: i32,
}

fn lines() -> Vec<&'static str> {
    Font::Small.wrap(TEXT, WIDTH - 2 * MARGIN)
}

impl Program for Reader {
    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        Some(Pane {
            title: "Help".into(),
            info: "↑ ↓ scroll. Ctrl+F fills the screen. Ctrl+W closes.".into(),
            width: WIDTH,
            height: (lines().len() as i32 + 1) * LINE,
            ground: PAPER,
            focus: Some(Rect::new(0, self.top * LINE, WIDTH, PAGE * LINE)),
        })
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let Signal::Input(Input::Key(keystroke)) = signal else { return };
        let by = match keystroke.meaning() {
            Key::Escape => return cx.close(),
            Key::ArrowUp => -1,
            Key::ArrowDown => 1,
            Key::PageUp => -PAGE,
            Key::PageDown | Key::Space => PAGE,
            _ => 0,
        };
        self.top = (self.top + by).min(lines().len() as i32 + 1 - PAGE).max(0);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        for (row, line) in (0..).zip(lines()) {
            let at = Point::new(MARGIN, MARGIN + row * LINE);
            match (
                line.strip_prefix("# "),
                line.split_once(": ").filter(|(keys, _)| keys.starts_with("- ")),
            ) {
                (Some(heading), _) => Font::System.draw(canvas, at, heading, INK),
                (_, Some((keys, deed))) => {
                    Font::Small.draw(canvas, at.offset(4, 0), &keys[2..], FADED);
                    Font::Small.draw(canvas, at.offset(68, 0), deed, INK)
                }
                _ => Font::Small.draw(canvas, at, line, INK),
            };
        }
    }
}
