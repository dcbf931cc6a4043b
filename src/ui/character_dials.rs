//! A few large characters that are typed or dialled with the arrows, as on an arcade machine. A
//! kiosk uses them for initials and for the PIN.

use super::{FADED, INK, PAPER, wrap_index};
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Rect, Role};

const PITCH: i32 = 24;
const FACE: Rect = Rect::new(0, 9, 20, 22);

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
    pub(super) const HEIGHT: i32 = 40;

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

    fn turn(&mut self, by: isize) {
        self.turns[self.cursor] = wrap_index(self.turns[self.cursor], by, self.alphabet.len());
        self.typed = false;
    }

    fn step(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(self.turns.len() - 1);
    }

    /// Returns whether the input was used. Confirm goes on to the next dial, and past the last one
    /// it is left to the dialog.
    pub(super) fn input(&mut self, input: Input) -> bool {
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
            _ if chooses && self.cursor + 1 < self.turns.len() => self.step(1),
            _ => return false,
        }
        true
    }

    fn face(&self, area: Rect, dial: usize) -> Rect {
        let all = area.centred(self.turns.len() as i32 * PITCH - (PITCH - FACE.width), area.height);
        FACE.offset(all.x + dial as i32 * PITCH, all.y)
    }

    pub(super) fn press(&mut self, area: Rect, at: Point) {
        let is_under = |&dial: &usize| {
            Rect { y: area.y, height: area.height, ..self.face(area, dial) }.contains(at)
        };
        if let Some(dial) = (0..self.turns.len()).find(is_under) {
            self.cursor = dial;
            self.turn(if at.y < area.centre().y { 1 } else { -1 });
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (dial, character) in self.text().chars().enumerate() {
            let (face, is_current) = (self.face(area, dial), dial == self.cursor);
            let is_hidden = self.is_secret && (self.typed || !is_current);
            let shown = if is_hidden { '●' } else { character }.to_string();
            canvas.fill(face, if is_current { INK } else { PAPER });
            canvas.outline(face, INK);
            let roles = if is_current { [PAPER, Role::Stone3] } else { [INK; 2] };
            Font::System.draw_banner(canvas, face.centre(), &shown, roles);
            for row in 0..5 {
                let line = face.centred(2 + 2 * row, 1);
                for y in [face.y - 7 + row, face.bottom() + 6 - row] {
                    canvas.fill(Rect { y, ..line }, if is_current { INK } else { FADED });
                }
            }
        }
    }
}
