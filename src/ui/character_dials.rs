//! A few large characters that are typed or dialled with the arrows, as on an arcade machine. They
//! are used for initials and for a kiosk's PIN.

use super::wrap_index;
use crate::machine::{Action, Canvas, Input, Key, Point, Ramp, Rect, Shade, heading};

const GAP: i32 = 5;
const LARGE_FACE: Rect = Rect::new(0, 7, 34, 36);
/// A PIN has up to eight dials, so they are smaller.
const SMALL_FACE: Rect = Rect::new(0, 13, 20, 24);

pub struct CharacterDials {
    alphabet: &'static [u8],
    /// An index into the alphabet for each dial.
    turns: Vec<usize>,
    cursor: usize,
    is_secret: bool,
    /// Whether the dial under the cursor was last set by typing, in which case a secret stays hidden.
    typed: bool,
}

impl CharacterDials {
    pub const HEIGHT: i32 = 50;

    pub fn initials() -> Self {
        let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
        Self { alphabet, turns: vec![0; 3], cursor: 0, is_secret: false, typed: false }
    }

    pub fn pin(digits: usize) -> Self {
        let alphabet = b"0123456789";
        Self { alphabet, turns: vec![0; digits], cursor: 0, is_secret: true, typed: false }
    }

    pub fn text(&self) -> String {
        self.turns.iter().map(|&turn| char::from(self.alphabet[turn])).collect()
    }

    pub fn is_on_first(&self) -> bool {
        self.cursor == 0
    }

    pub fn is_on_last(&self) -> bool {
        self.cursor + 1 == self.turns.len()
    }

    /// Returns whether there was a dial to go back to.
    pub fn step_back(&mut self) -> bool {
        let could = !self.is_on_first();
        self.step(-1);
        could
    }

    fn turn(&mut self, by: isize) {
        self.turns[self.cursor] = wrap_index(self.turns[self.cursor], by, self.alphabet.len());
        self.typed = false;
    }

    fn step(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(self.turns.len() - 1);
    }

    /// Returns whether the input was used. Confirm goes on to the next dial, and past the last one
    /// it is left to the caller.
    pub fn input(&mut self, input: Input) -> bool {
        let typed = input.typed().and_then(|typed| {
            self.alphabet.iter().position(|&known| char::from(known) == typed.to_ascii_uppercase())
        });
        let chooses = input.action().is_some_and(Action::chooses);
        match (typed, input.action()) {
            _ if input.is_repeat() && (typed.is_some() || chooses) => {}
            (Some(turn), _) => {
                self.turns[self.cursor] = turn;
                self.typed = true;
                self.step(1);
            }
            (_, Some(Action::Up)) => self.turn(1),
            (_, Some(Action::Down)) => self.turn(-1),
            (_, Some(Action::Left)) => self.step(-1),
            (_, Some(Action::Right)) => self.step(1),
            _ if input.key() == Some(Key::Backspace) => self.step(-1),
            _ if chooses && !self.is_on_last() => self.step(1),
            _ => return false,
        }
        true
    }

    fn face(&self, area: Rect, dial: usize) -> Rect {
        let face = if self.is_secret { SMALL_FACE } else { LARGE_FACE };
        let all = area.centred(self.turns.len() as i32 * (face.width + GAP) - GAP, area.height);
        face.offset(all.x + dial as i32 * (face.width + GAP), all.y)
    }

    pub fn press(&mut self, area: Rect, at: Point) {
        let is_under = |&dial: &usize| {
            Rect { y: area.y, height: area.height, ..self.face(area, dial) }.contains(at)
        };
        if let Some(dial) = (0..self.turns.len()).find(is_under) {
            self.cursor = dial;
            self.turn(if at.y < area.centre().y { 1 } else { -1 });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (dial, character) in self.text().chars().enumerate() {
            let (face, is_current) = (self.face(area, dial), dial == self.cursor);
            draw_drum(canvas, face, is_current);
            let is_hidden = self.is_secret && (self.typed || !is_current);
            let shown = if is_hidden { '*' } else { character }.to_string();
            let draw = if self.is_secret { heading::draw } else { heading::draw_doubled };
            draw(canvas, face.centre(), &shown, if is_current { Ramp::Gold } else { Ramp::Steel });
        }
    }
}

/// Draws a drum that curves away at its top and bottom, with arrows if it is the one that turns.
fn draw_drum(canvas: &mut Canvas, face: Rect, is_current: bool) {
    let (steel, gold) = (Ramp::Steel, Ramp::Gold.shade(5));
    let band = |eighths| face.centred(face.width, face.height * eighths / 8);
    canvas.fill(face, Shade::BLACK);
    canvas.dither(band(7), steel.shade(1));
    canvas.fill(band(5), steel.shade(1));
    canvas.dither(band(2), steel.shade(2));
    if !is_current {
        return canvas.bevel(face, Shade::BLACK, steel.shade(4));
    }
    canvas.outline(face, gold);
    canvas.outline(face.inset(-1), Shade::BLACK);
    for row in 0..5 {
        for y in [face.y - 7 + row, face.bottom() + 6 - row] {
            let line = Rect { y, ..face.centred(2 + 2 * row, 1) };
            canvas.fill(line.centred(line.width + 2, 1), Shade::BLACK);
            canvas.fill(line, gold);
        }
    }
}
