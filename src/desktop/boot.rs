//! The second or two before the desk appears. Any key or click skips it, and still takes effect.

use std::sync::LazyLock;

use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program, Transition};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect, Role, Screen, SpriteSheet};

static PRISM_SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../assets/desktop/prism.png")));

const TICKS: i32 = 110;
/// The beam crosses the screen at this many pixels a tick.
const SPEED: i32 = 8;
const PRISM: Rect = Rect::new(0, 0, 320, 56);
const CRYSTAL: Rect = Rect::new(138, 0, 45, 200);

#[derive(Default)]
pub struct BootScreen {
    age: i32,
}

/// Draws the prism as it is `age` ticks after the beam set out towards it.
pub fn draw_prism(canvas: &mut Canvas, y: i32, age: i32) {
    for lit in [CRYSTAL, Rect { width: age * SPEED, ..Screen::AREA }] {
        PRISM_SHEET.draw(&mut canvas.clipped(lit), PRISM, Point::new(0, y), &DESK_SCHEME);
    }
}

impl Program for BootScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Action(_) | Input::Key(_) | Input::Press { .. }) {
            cx.close();
            cx.go(Transition::Forward(input));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age += 1;
        if self.age == CRYSTAL.x / SPEED {
            cx.play(SoundEffect::Boot);
        } else if self.age == TICKS {
            cx.close();
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let area = Screen::AREA;
        canvas.fill(area, Role::Background);
        draw_prism(canvas, 48, self.age);
        let centre = area.centre().offset(0, 24);
        Font::System.draw_banner(canvas, centre, "PRISM ST", [Role::Paper, Role::Text]);
        let tested = (self.age * 8).min(512);
        let memory = format!("{tested} KB of memory    {} ROMs", cx.roms().len());
        Font::Small.draw_centred(canvas, area.offset(0, 42), &memory, Role::Text);
        Font::Small.draw_centred(canvas, area.offset(0, 90), "Any key skips this", Role::Frame);
    }
}
