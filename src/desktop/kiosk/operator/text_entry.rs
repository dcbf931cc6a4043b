//! The screen on which the operator enters a PIN, initials or a message, by typing or on a grid of
//! keys that a stick or the mouse can press.

use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program, Status};
use crate::desktop::kiosk::style::{self, FOOTER, GOLD, STEEL};
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Key, Ramp, Rect, Screen, Shade};
use crate::ui::{ChoiceEvent, ChoiceList, TextField};

const PROMPT: Rect = Rect { y: 25, height: Font::HEIGHT, ..Screen::AREA };
const FIELD: Rect = Rect::new(14, 38, 292, 32);
const KEYS: Rect = Rect { y: 76, height: 88, ..Screen::AREA };
const COMMANDS: [(Command, &str); 4] = [
    (Command::Erase, "Erase"),
    (Command::Clear, "Clear"),
    (Command::Cancel, "Cancel"),
    (Command::Done, "Done"),
];
const FIRST_COMMAND: Rect = Rect::new(31, 168, 63, 15);

/// What can be entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    Pin,
    Initials,
    Message,
}

impl TextKind {
    /// The characters on the grid, which are all ASCII, and how many of them are in a row.
    fn grid(self) -> (&'static str, usize) {
        match self {
            Self::Pin => ("1234567890", 5),
            Self::Initials => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 9),
            Self::Message => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'-:/&@#()+% ", 13),
        }
    }

    fn max_length(self) -> usize {
        match self {
            Self::Pin => crate::profile::Pin::LONGEST,
            Self::Initials => 3,
            Self::Message => 100,
        }
    }

    /// A message takes whatever is typed, and the others only what their grid has.
    fn accept(self, typed: char) -> Option<char> {
        let capital = typed.to_ascii_uppercase();
        if self == Self::Message {
            Some(typed)
        } else {
            self.grid().0.contains(capital).then_some(capital)
        }
    }
}

#[derive(Clone, Copy)]
enum Command {
    Erase,
    Clear,
    Cancel,
    Done,
}

/// What taking the text leads to: another entry, or none, or else the reason for refusing it.
pub type Outcome = Result<Option<TextEntry>, &'static str>;
type Submit = Box<dyn Fn(&str, &mut Context) -> Outcome>;

pub struct TextEntry {
    title: &'static str,
    prompt: &'static str,
    refusal: Option<&'static str>,
    kind: TextKind,
    field: TextField,
    /// The grid's keys come first, and then the commands.
    keys: ChoiceList,
    submit: Submit,
}

impl TextEntry {
    pub fn new(
        kind: TextKind,
        title: &'static str,
        prompt: &'static str,
        submit: impl Fn(&str, &mut Context) -> Outcome + 'static,
    ) -> Self {
        let field = TextField::new("", kind.max_length());
        let submit = Box::new(submit);
        Self { title, prompt, refusal: None, kind, field, keys: ChoiceList::BUTTONS, submit }
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.field = TextField::new(text, self.kind.max_length());
        self
    }

    fn key_count(&self) -> usize {
        self.kind.grid().0.len() + COMMANDS.len()
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Erase => _ = self.field.pop(),
            Command::Clear => self.field = TextField::new("", self.kind.max_length()),
            Command::Cancel => cx.close(),
            Command::Done => match (self.submit)(self.field.text().trim(), cx) {
                Ok(Some(next)) => *self = next,
                Ok(None) => cx.close(),
                Err(refusal) => {
                    cx.play(SoundEffect::Refuse);
                    self.refusal = Some(refusal);
                    if self.kind == TextKind::Pin {
                        self.run(Command::Clear, cx);
                    }
                }
            },
        }
    }

    /// Returns whether the input was typing, after which Enter means Done.
    fn take_typing(&mut self, input: Input) -> bool {
        match input.typed() {
            Some(typed) => {
                if let Some(character) = self.kind.accept(typed) {
                    self.field.push(character);
                }
            }
            None if matches!(input.key(), Some(Key::Backspace | Key::Delete)) => {
                self.field.input(input);
            }
            None => return false,
        }
        self.keys.selected = self.key_count() - 1;
        true
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        let text = self.field.text();
        if self.kind == TextKind::Message {
            style::draw_panel(canvas, FIELD);
            let text = format!("{text}_");
            let lines = Font::System.wrap(&text, FIELD.width - 10);
            let last_lines = lines[lines.len().saturating_sub(3)..].join("\n");
            Font::System.draw_wrapped(canvas, FIELD.inset(4), &last_lines, Shade::WHITE);
        } else {
            style::draw_panel(canvas, FIELD.centred(150, FIELD.height));
            let shown =
                if self.kind == TextKind::Pin { "*".repeat(text.len()) } else { text.into() };
            let cursor = if text.len() < self.kind.max_length() { "_" } else { "" };
            style::draw_big_text(canvas, FIELD, &[shown + cursor]);
        }
    }
}

fn key_area(kind: TextKind, index: usize) -> Rect {
    let (characters, columns) = kind.grid();
    if let Some(command) = index.checked_sub(characters.len()) {
        return FIRST_COMMAND.offset(command as i32 * (FIRST_COMMAND.width + 2), 0);
    }
    let rows = characters.len().div_ceil(columns) as i32;
    let (width, height) = ((260 / columns as i32).min(40), (KEYS.height / rows).min(32));
    let grid = KEYS.centred(width * columns as i32 - 2, height * rows);
    let (column, row) = ((index % columns) as i32, (index / columns) as i32);
    Rect::new(grid.x + column * width, grid.y + row * height, width - 2, height - 2)
}

impl Program for TextEntry {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let (kind, count) = (self.kind, self.key_count());
        if self.take_typing(input) {
            return;
        }
        if input.pressed_action() == Some(Action::Cancel) {
            // A pad has no Backspace, and a slip of its second button must not lose the text.
            let erases = input.device() != Some(Device::Keyboard) && !self.field.text().is_empty();
            return self.run(if erases { Command::Erase } else { Command::Cancel }, cx);
        }
        // Two clicks on one key are two characters.
        let input = match input {
            Input::Press { at, button, .. } => Input::Press { at, button, double: false },
            other => other,
        };
        let Some(event) = self.keys.input(input, count, |key| key_area(kind, key)) else { return };
        cx.play(event.sound());
        if let ChoiceEvent::Chosen(key) = event {
            let characters = kind.grid().0;
            match characters.chars().nth(key) {
                Some(character) => self.field.push(character),
                None => self.run(COMMANDS[key - characters.len()].0, cx),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        style::draw_page(canvas, self.title);
        let ink = self.refusal.map_or(Shade::WHITE, |_| Ramp::Red.shade(5));
        style::draw_caption(canvas, PROMPT, Font::System, self.refusal.unwrap_or(self.prompt), ink);
        self.draw_field(canvas);
        let characters = self.kind.grid().0.chars();
        let labels = characters.map(|it| if it == ' ' { "Spc".into() } else { it.to_string() });
        for (key, label) in labels.chain(COMMANDS.map(|(_, label)| label.into())).enumerate() {
            style::draw_button(canvas, key_area(self.kind, key), &label, key == self.keys.selected);
        }
        let prompts = cx.prompts();
        let erases = !prompts.has_keys() && !self.field.text().is_empty();
        let line = prompts.line().stick("Move").action(Action::Confirm, "Press the key");
        let line = line.action(Action::Cancel, if erases { "Erase" } else { "Cancel" });
        line.draw(canvas, FOOTER, GOLD, STEEL);
    }

    fn status(&self) -> Status<'_> {
        Status { is_at_rest: true, ..Status::default() }
    }
}
