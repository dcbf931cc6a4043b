//! The text that runs across a kiosk's attract loop, in the manner of a demo's scroller.

use std::collections::VecDeque;

use super::style::in_ascii;
use crate::machine::{Canvas, Point, Ramp, Rect, Screen, Shade, WIDTH, heading};

/// Where the text runs when it lies flat.
pub const STRIP: Rect = Rect { y: 200 - heading::HEIGHT, height: heading::HEIGHT, ..Screen::AREA };
const PIXELS_PER_TICK: usize = 2;
const LONGEST_PHRASE: usize = 240;
const WAVE_TOP: i32 = 160;
const WAVE_HEIGHT: f32 = 9.0;
/// The letters are coloured by rasters, which roll through a bar of each of these ramps in turn.
const BARS: [Ramp; 4] = [Ramp::Gold, Ramp::Rose, Ramp::Beam, Ramp::Green];
const BAR: [i32; 14] = [4, 4, 5, 5, 6, 6, 7, 7, 6, 6, 5, 5, 4, 4];

#[derive(Default)]
pub struct Scroller {
    /// The columns of pixels from the left edge of the screen on.
    columns: VecDeque<u16>,
    phrases: usize,
    age: u32,
}

impl Scroller {
    /// `phrase` is asked for more text when it is needed, and told how many it has given so far.
    pub fn tick(&mut self, phrase: impl Fn(usize) -> String) {
        self.age = self.age.wrapping_add(1);
        while self.columns.len() < WIDTH + PIXELS_PER_TICK {
            let text: String = phrase(self.phrases).chars().take(LONGEST_PHRASE).collect();
            self.columns.extend(heading::columns(&format!("{}   *   ", in_ascii(&text))));
            self.phrases = self.phrases.wrapping_add(1);
        }
        self.columns.drain(..PIXELS_PER_TICK);
    }

    pub fn draw_flat(&self, canvas: &mut Canvas) {
        canvas.fill(STRIP, Shade::BLACK);
        self.draw(canvas, |_| STRIP.y);
    }

    /// Draws the text riding a wave, above the strip.
    pub fn draw_wave(&self, canvas: &mut Canvas) {
        let phase = (self.age % 360) as f32 * std::f32::consts::TAU / 90.0;
        self.draw(canvas, |x| WAVE_TOP + (WAVE_HEIGHT * (x as f32 / 34.0 + phase).sin()) as i32);
    }

    fn draw(&self, canvas: &mut Canvas, top_at: impl Fn(i32) -> i32) {
        for (x, &column) in (0..WIDTH as i32).zip(&self.columns) {
            let top = top_at(x);
            for y in (top..top + heading::HEIGHT).filter(|y| column >> (y - top) & 1 == 1) {
                let line = y as usize + self.age as usize / 4;
                let ramp = BARS[line / BAR.len() % BARS.len()];
                canvas.plot(Point::new(x, y), ramp.shade(BAR[line % BAR.len()]));
                canvas.plot(Point::new(x + 1, y + 2), Shade::BLACK);
            }
        }
    }
}
