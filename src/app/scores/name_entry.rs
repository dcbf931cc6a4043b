//! The lower part of the results panel, in which a score is signed: with a name that is typed, or
//! with initials that are dialled.

use super::art::{self, GOLD, STEEL};
use super::is_refused;
use crate::app::Context;
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Point, Rect, Shade};
use crate::ui::{CharacterDials, Item, OnScreenKeyboard, Shortcut, TextField, Typed};

const MAX_NAME_LENGTH: usize = 12;
/// These areas are counted from the corner of the name entry.
const DIALS: Rect = Rect::new(72, 0, 114, CharacterDials::HEIGHT);
const BESIDE_DIALS: Rect = Rect::new(0, 0, 68, CharacterDials::HEIGHT);
const OVER_FIELD: Rect = Rect::new(6, 6, 176, 10);
const FIELD: Rect = Rect::new(6, 18, 176, 22);
const OK: Rect = Rect::new(190, 21, 40, 16);

pub struct NameEntry {
    field: TextField,
    /// A kiosk always has these, and any other machine while a two-button stick is in use.
    dials: Option<CharacterDials>,
    /// A gamepad or a double click opens this for the field.
    keyboard: Option<OnScreenKeyboard>,
    /// Whether the on-screen keyboard has been put away, so that Confirm signs.
    is_spelled: bool,
    corner: Point,
    was_refused: bool,
}

pub enum NameChoice {
    Signed(String),
    Skipped,
}

impl NameEntry {
    pub const HEIGHT: i32 = CharacterDials::HEIGHT;

    pub fn new(corner: Point, suggestion: &str, cx: &Context) -> Self {
        let field = TextField::suggesting(suggestion, MAX_NAME_LENGTH);
        let has_dials = cx.is_kiosk() || cx.prompts().has_two_buttons();
        let dials = has_dials.then(CharacterDials::initials);
        Self { field, dials, keyboard: None, is_spelled: false, corner, was_refused: false }
    }

    pub fn text_field(&mut self) -> Option<&mut TextField> {
        self.dials.is_none().then_some(&mut self.field)
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) -> Option<NameChoice> {
        let is_pad = matches!(input.device(), Some(Device::Pad(_)));
        if input.typed().is_some() && !cx.is_kiosk() {
            self.dials = None;
        } else if is_pad && cx.prompts().has_two_buttons() && self.dials.is_none() {
            self.dials = Some(CharacterDials::initials());
            self.keyboard = None;
            return None;
        }
        if self.dials.is_none() && self.type_on_screen(input) {
            return None;
        }
        let input = input.relative_to(self.corner);
        let is_used = match (&mut self.dials, input) {
            (_, Input::Press { at, .. }) if OK.contains(at) => return self.submit(cx),
            (Some(dials), Input::Press { at, .. }) => {
                dials.press(DIALS, at);
                DIALS.contains(at)
            }
            (Some(dials), _) if is_pad && Shortcut::dismisses(input) => dials.step_back(),
            (Some(dials), _) => dials.input(input),
            (None, _) => self.field.input(input),
        };
        if is_used {
            cx.play(SoundEffect::Cursor);
            None
        } else if input.pressed_action().is_some_and(Action::chooses) {
            self.submit(cx)
        } else {
            Shortcut::dismisses(input).then_some(NameChoice::Skipped)
        }
    }

    /// Returns whether the input was for the on-screen keyboard. A real key closes that.
    fn type_on_screen(&mut self, input: Input) -> bool {
        let area = FIELD.offset(self.corner.x, self.corner.y);
        let is_real_key = input.device() == Some(Device::Keyboard);
        self.keyboard.take_if(|_| is_real_key);
        let Some(keyboard) = &mut self.keyboard else {
            let opens = match input {
                Input::Press { at, double, .. } => double && area.contains(at),
                _ if is_real_key => false,
                _ if self.is_spelled => input.pressed_action() == Some(Action::Up),
                _ => input.pressed_action() == Some(Action::Confirm),
            };
            self.keyboard = opens.then(|| OnScreenKeyboard::beside(area));
            return opens;
        };
        match keyboard.input(input) {
            Some(Typed::Character(character)) => self.field.push(character),
            Some(Typed::Erase) => _ = self.field.pop(),
            Some(Typed::Done) => {
                self.keyboard = None;
                self.is_spelled = true;
            }
            None => {}
        }
        true
    }

    fn submit(&mut self, cx: &mut Context) -> Option<NameChoice> {
        let typed = || self.field.text().trim().into();
        let name = self.dials.as_ref().map_or_else(typed, CharacterDials::text);
        if cx.is_kiosk() && is_refused(&name, &cx.settings().kiosk.refused_initials) {
            cx.play(SoundEffect::Refuse);
            self.dials = Some(CharacterDials::initials());
            self.was_refused = true;
            return None;
        }
        cx.play(SoundEffect::Click);
        Some(if name.is_empty() { NameChoice::Skipped } else { NameChoice::Signed(name) })
    }

    pub fn draw(&self, canvas: &mut Canvas, age: u32, cx: &Context) {
        self.draw_controls(&mut canvas.shifted(self.corner), age);
        if let Some(keyboard) = &self.keyboard {
            keyboard.draw(canvas);
        }
        self.draw_prompts(canvas, cx);
    }

    fn draw_controls(&self, canvas: &mut Canvas, age: u32) {
        match &self.dials {
            Some(dials) => {
                self.draw_request(canvas);
                dials.draw(canvas, DIALS);
            }
            None => self.draw_field(canvas, age),
        }
        canvas.outline(OK.inset(-1), Shade::BLACK);
        Item::<()>::new("OK", ()).draw_raised(canvas, OK, STEEL, self.dials.is_none());
    }

    fn draw_request(&self, canvas: &mut Canvas) {
        let (lines, ink) = match self.was_refused {
            true => (["Sorry! Please", "pick other", "initials"], GOLD.shade(5)),
            false => (["Well played!", "Sign with", "your initials"], Shade::WHITE),
        };
        for (y, line) in [-11, 0, 11].into_iter().zip(lines) {
            Font::Small.draw_centred(canvas, BESIDE_DIALS.offset(1, y + 1), line, Shade::BLACK);
            Font::Small.draw_centred(canvas, BESIDE_DIALS.offset(0, y), line, ink);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, age: u32) {
        let request = "Your name, please";
        Font::System.draw(canvas, OVER_FIELD.corner().offset(1, 1), request, Shade::BLACK);
        Font::System.draw(canvas, OVER_FIELD.corner(), request, Shade::WHITE);
        art::draw_recess(canvas, FIELD);
        self.field.draw_large(canvas, FIELD, age);
    }

    fn draw_prompts(&self, canvas: &mut Canvas, cx: &Context) {
        let line = cx.prompts().line();
        let line = match &self.dials {
            Some(dials) => {
                let goes_back = !dials.is_on_first() && !cx.prompts().has_keys();
                line.actions(&[Action::Up, Action::Down], "Letter")
                    .action(Action::Confirm, if dials.is_on_last() { "Sign" } else { "Next" })
                    .action(Action::Cancel, if goes_back { "Back" } else { "Skip" })
            }
            None if self.keyboard.is_some() => {
                line.stick("Letter").action(Action::Confirm, "Type").action(Action::Cancel, "Done")
            }
            None => {
                let signs = self.is_spelled || cx.prompts().has_keys();
                line.action(Action::Confirm, if signs { "Sign" } else { "Spell a name" })
                    .action(Action::Cancel, "Skip")
            }
        };
        art::draw_prompts(canvas, &line);
    }
}
