//! Collects typed moves and squares, for the play screen and the position editor. A text takes
//! effect as soon as it spells one thing and could not go on to spell another.

mod spellings;
#[cfg(test)]
mod tests;

use spellings::{Spelling, matching};
pub use spellings::{kind_of, legal_moves, pieces_on_squares, squares};

use super::Handled;
use crate::machine::{Action, Input, Key, TICKS_PER_SECOND};

/// This is longer than any spelling.
const MAX_LENGTH: usize = 12;
/// A refused text takes all that follows it until typing has stopped for this long. Otherwise the
/// end of `Sf3` would move a pawn.
const REFUSAL_TICKS: u32 = 2 * TICKS_PER_SECOND;
const END_MARKS: &str = " +#!?";
const EN_PASSANT_MARK: &str = "e.p.";

#[derive(Debug, PartialEq, Eq)]
pub enum Typed<T> {
    /// The input is not typing, and is left to the screen.
    Unused,
    Used,
    Complete(T),
}

#[derive(Default)]
pub struct Typing {
    text: String,
    /// The ticks until the text is dropped, if it has been refused.
    refusal: Option<u32>,
    /// Whether a text has just taken effect, so that an Enter still belongs to it.
    awaits_enter: bool,
}

impl Typing {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn tick(&mut self) {
        match &mut self.refusal {
            Some(0) => self.clear(),
            Some(ticks) => *ticks -= 1,
            None => {}
        }
    }

    /// `spellings` lists all that may be typed, or says why nothing may be.
    pub fn handle<T: Copy + Eq>(
        &mut self,
        input: Input,
        spellings: impl FnOnce() -> Handled<Vec<Spelling<T>>>,
    ) -> Handled<Typed<T>> {
        // The keypad moves the cursor, except in the middle of a text.
        let steers = input.action().and_then(Action::direction).is_some() && self.is_empty();
        match (input.pressed_action(), input.typed(), input) {
            _ if input.key() == Some(Key::Backspace) => {
                self.text.pop();
                self.refusal = None;
                return Ok(Typed::Used);
            }
            _ if input.is_repeat() => {}
            (Some(Action::Confirm), ..) if self.awaits_enter || !self.is_empty() => {
                return self.enter(spellings);
            }
            // With Caps Lock on, Shift types a small letter where a capital is meant.
            (_, Some(key), Input::Key(keystroke)) if keystroke.modifiers.shift => {
                return self.push(key.to_ascii_uppercase(), spellings);
            }
            (_, Some(key), _) if !steers => return self.push(key, spellings),
            (.., Input::Press { .. }) => self.clear(),
            (Some(_), ..) => self.awaits_enter = false,
            _ => {}
        }
        Ok(Typed::Unused)
    }

    fn push<T: Copy + Eq>(
        &mut self,
        key: char,
        spellings: impl FnOnce() -> Handled<Vec<Spelling<T>>>,
    ) -> Handled<Typed<T>> {
        let is_end_mark = END_MARKS.contains(key);
        if is_end_mark && self.is_empty() {
            return Ok(Typed::Used);
        }
        let spellings = spellings();
        if is_end_mark && let Some(value) = spellings.as_ref().ok().and_then(|all| self.spelt(all))
        {
            return Ok(self.complete(value));
        }
        if !" <>".contains(key) && self.text.chars().count() < MAX_LENGTH {
            self.text.push(key);
        }
        if self.awaits_enter && self.text.eq_ignore_ascii_case(EN_PASSANT_MARK) {
            self.text.clear();
        }
        if self.awaits_enter && EN_PASSANT_MARK.starts_with(&self.text.to_ascii_lowercase()) {
            return Ok(Typed::Used);
        }
        self.refusal = Some(REFUSAL_TICKS);
        let spellings = spellings?;
        let matches = matching(&spellings, &self.text);
        let Some(first) = matches.first() else {
            return Err(format!("\"{}\" cannot be played. Enter clears it", self.text).into());
        };
        self.refusal = None;
        let is_only_one = matches.iter().all(|other| other.value == first.value);
        let is_whole = matches.iter().any(|it| it.rest.is_empty());
        Ok(if is_only_one && is_whole { self.complete(first.value) } else { Typed::Used })
    }

    fn enter<T: Copy + Eq>(
        &mut self,
        spellings: impl FnOnce() -> Handled<Vec<Spelling<T>>>,
    ) -> Handled<Typed<T>> {
        let typed = std::mem::take(self);
        if typed.is_empty() {
            return Ok(Typed::Used);
        }
        let spellings = spellings()?;
        let why = match matching(&spellings, &typed.text).len() {
            0 => "cannot be played",
            _ => "does not say enough",
        };
        let value = typed.spelt(&spellings).ok_or_else(|| format!("\"{}\" {why}", typed.text))?;
        Ok(Typed::Complete(value))
    }

    fn complete<T>(&mut self, value: T) -> Typed<T> {
        *self = Self { awaits_enter: true, ..Self::default() };
        Typed::Complete(value)
    }

    /// The one thing that the text spells if it ends here.
    fn spelt<T: Copy + Eq>(&self, spellings: &[Spelling<T>]) -> Option<T> {
        let matches = matching(spellings, &self.text);
        let mut whole = matches.iter().filter(|it| it.rest.trim().is_empty()).map(|it| it.value);
        whole.next().filter(|&first| self.refusal.is_none() && whole.all(|other| other == first))
    }

    /// What the prompt shows: the text, and the sign or the key that is awaited.
    pub fn echo<T: Copy + Eq>(&self, spellings: impl FnOnce() -> Vec<Spelling<T>>) -> String {
        if self.is_empty() || self.refusal.is_some() {
            return self.text.clone();
        }
        let spellings = spellings();
        if self.spelt(&spellings).is_some() {
            return format!("{} <cr>", self.text);
        }
        matching(&spellings, &self.text).first().map_or(&*self.text, |it| it.typed).into()
    }
}
