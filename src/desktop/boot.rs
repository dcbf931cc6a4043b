//! The second or two before the desktop. Any key or click skips it, and is not lost.

use super::desk::PICTURES;
use crate::games::{Context, DESK_SCHEME, Layer, Order, Program, Signal};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect, Role, Screen};

const TICKS: i32 = 110;
/// The beam crosses the screen at this many pixels a tick.
const SPEED: i32 = 8;
const PRISM: Rect = Rect::new(0, 24, 320, 56);
const CRYSTAL: Rect = Rect::new(138, 0, 45, 200);

#[derive(Default)]
pub struct Boot {
    age: i32,
}

/// The prism, `age` ticks after the beam set out towards it.
pub fn draw_prism(canvas: &mut Canvas, y: i32, age: i32) {
    for lit in [CRYSTAL, Rect { width: age * SPEED, ..Screen::AREA }] {
        PICTURES.draw(&mut canvas.clipped(lit), PRISM, Point::new(0, y), &DESK_SCHEME);
    }
}

impl Program for Boot {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if let Signal::Input(input @ (Input::Key(_) | Input::Press { .. })) = signal {
            cx.orders.extend([Order::Close, Order::Pass(input)]);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age += 1;
        if self.age == CRYSTAL.x / SPEED {
            cx.services.play(SoundEffect::Boot);
        } else if self.age == TICKS {
            cx.close();
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.fill(Screen::AREA, Role::Background);
        draw_prism(canvas, 48, self.age);
        let centre = Screen::AREA.centre();
        Font::System.draw_banner(
            canvas,
            centre.offset(0, 24),
            "PRISM ST",
            [Role::Paper, Role::Text],
        );
        let tested = (self.age * 8).min(512);
        let memory = format!("{tested} KB of memory    {} ROMs", cx.roms.len());
        Font::Small.draw_centred(canvas, Screen::AREA.offset(0, 42), &memory, Role::Text);
        Font::Small.draw_centred(
            canvas,
            Screen::AREA.offset(0, 90),
            "Any key skips this",
            Role::Frame,
        );
    }
}
