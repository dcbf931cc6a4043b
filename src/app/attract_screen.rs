//! A kiosk's screen that only shows a picture, until any press closes it.

use super::{Context, DESK_SCHEME, Layer, NoAction, Program, Status};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Input};

pub struct AttractScreen<Draw> {
    tune: Tune,
    draw: Draw,
    age: u32,
}

impl<Draw: Fn(&mut Canvas, u32, &Context)> AttractScreen<Draw> {
    /// `draw` is given the number of ticks for which the screen has been open.
    pub fn new(tune: Tune, draw: Draw) -> Self {
        Self { tune, draw, age: 0 }
    }
}

impl<Draw: Fn(&mut Canvas, u32, &Context) + 'static> Program for AttractScreen<Draw> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.is_press() {
            cx.close();
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        (self.draw)(canvas, self.age, cx);
    }

    fn status(&self) -> Status<'_> {
        Status { tune: Some(self.tune), ..Status::default() }
    }
}
