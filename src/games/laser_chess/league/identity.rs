//! The screen on which a person gives their name and picks a face. The list of players opens it.

use strum::VariantArray;

use super::page::{self, FRAME, line};
use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::games::board::league::LeagueScreen;
use crate::games::board::new_game::{self, MAX_NAME_LENGTH};
use crate::games::board::plate;
use crate::games::board::portraits::Mood;
use crate::games::board::skin::GOLD;
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Rect, Screen, Shade};
use crate::profile::Identity;
use crate::replay::Portrait;
use crate::ui::plates::STATUS;
use crate::ui::{ChoiceEvent, ChoiceList, Item, OnScreenKeyboard, TextField, Toolbar, Typed};

const PLATE: Rect = Rect::new(52, 22, 216, 166);
const FIELD: Rect = Rect::new(61, 38, 198, 22);
const FIRST_FACE: Rect = Rect::new(61, 76, 48, 42);
const BUTTONS: Rect = Rect::new(61, 169, 198, 12);
const COLUMNS: usize = 4;
/// The field comes after the faces among the choices.
const FIELD_CHOICE: usize = Portrait::VARIANTS.len();

struct IdentityScreen {
    title: &'static str,
    id: u32,
    name: TextField,
    portrait: Portrait,
    choices: ChoiceList,
    keyboard: Option<OnScreenKeyboard>,
    age: u32,
}

/// Someone with no keys begins at the name, where a button opens the on-screen keyboard.
pub fn open(title: &'static str, Identity { id, name, portrait }: Identity, cx: &mut Context) {
    let mut choices = ChoiceList::ICONS;
    choices.selected = if cx.prompts().has_keys() { portrait as usize } else { FIELD_CHOICE };
    let name = TextField::suggesting(&name, MAX_NAME_LENGTH);
    cx.open(IdentityScreen { title, id, name, portrait, choices, keyboard: None, age: 0 });
}

fn area_of(choice: usize) -> Rect {
    if choice == FIELD_CHOICE {
        return FIELD;
    }
    let [column, row] = [choice % COLUMNS, choice / COLUMNS].map(|index| index as i32);
    FIRST_FACE.offset(column * (FIRST_FACE.width + 2), row * (FIRST_FACE.height + 2))
}

/// Each button does the same as its input action.
fn toolbar() -> Toolbar<Action> {
    let items = [("OK", Action::Confirm), ("Cancel", Action::Cancel)];
    let items = items.map(|(label, action)| Item::new(label, action).on(action));
    Toolbar::raised(FRAME, page::in_row(BUTTONS, items.into()))
}

impl IdentityScreen {
    fn submit(&self, cx: &mut Context) {
        let league = cx.profile().league.clone();
        let name = new_game::safe_name(self.name.text().trim());
        let is_taken = league.careers().iter().any(|other| {
            other.identity.id != self.id
                && other.identity.name.to_lowercase() == name.to_lowercase()
        });
        if name.is_empty() {
            cx.tell("A player needs a name.");
        } else if is_taken {
            cx.tell(format!("There is already a player called {name}."));
        } else {
            league.set_identity(Identity { id: self.id, name, portrait: self.portrait });
            league.choose(self.id);
            super::open(LeagueScreen::Ladder, cx);
        }
    }

    fn type_on_screen(&mut self, typed: Typed) {
        match typed {
            Typed::Character(character) => self.name.push(character),
            Typed::Erase => _ = self.name.pop(),
            Typed::Done => {
                self.keyboard = None;
                self.choices.selected = self.portrait as usize;
            }
        }
    }
}

impl Program for IdentityScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_real_key = input.device() == Some(Device::Keyboard);
        self.keyboard.take_if(|_| is_real_key);
        if let Some(keyboard) = &mut self.keyboard {
            if let Some(typed) = keyboard.input(input) {
                self.type_on_screen(typed);
            }
            return;
        }
        if self.name.input(input) {
            return cx.play(SoundEffect::Cursor);
        }
        let clicked = toolbar().clicked(input);
        if clicked.or(input.pressed_action()) == Some(Action::Cancel) {
            return cx.close();
        }
        let event = self.choices.input(input, FIELD_CHOICE + 1, area_of);
        self.portrait = *Portrait::VARIANTS.get(self.choices.selected).unwrap_or(&self.portrait);
        match event {
            Some(ChoiceEvent::Chosen(FIELD_CHOICE)) if !is_real_key => {
                self.keyboard = Some(OnScreenKeyboard::beside(FIELD));
            }
            Some(ChoiceEvent::Chosen(_)) => self.submit(cx),
            Some(event @ ChoiceEvent::Moved) => cx.play(event.sound()),
            None if clicked.is_some() => self.submit(cx),
            None => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.name)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        page::draw_backdrop(canvas, Screen::AREA.centre().x, self.title);
        plate::draw(canvas, PLATE, FRAME);
        for (label, under) in [("Your name", FIELD), ("Your face", FIRST_FACE)] {
            let label_line = line(Rect { y: under.y, ..FIELD }, -10);
            Font::System.draw_centred(canvas, label_line.offset(1, 1), label, Shade::BLACK);
            Font::System.draw_centred(canvas, label_line, label, Shade::WHITE);
        }
        plate::draw_recess(canvas, FIELD, FRAME);
        self.name.draw_large(canvas, FIELD, self.age);
        let is_on_field = self.choices.selected == FIELD_CHOICE;
        if is_on_field {
            canvas.outline(FIELD.inset(-1), GOLD);
        }
        for (index, &portrait) in Portrait::VARIANTS.iter().enumerate() {
            let (area, is_chosen) = (area_of(index), portrait == self.portrait);
            page::draw_card(canvas, area, is_chosen);
            let mood = if is_chosen { Mood::Pleased } else { Mood::Calm };
            page::draw_portrait(canvas, area.inset(2).corner(), portrait, mood);
        }
        toolbar().draw_for(canvas, cx.devices(), cx.prompts());
        let prompts = cx.prompts().line();
        let prompts = match &self.keyboard {
            Some(keyboard) => {
                keyboard.draw(canvas);
                prompts
                    .stick("Letter")
                    .action(Action::Confirm, "Type")
                    .action(Action::Cancel, "Done")
            }
            None => {
                let spells = is_on_field && !cx.prompts().has_keys();
                let confirm = if spells { "Spell a name" } else { "OK" };
                prompts
                    .stick("Face")
                    .action(Action::Confirm, confirm)
                    .action(Action::Cancel, "Back")
            }
        };
        canvas.fill(STATUS, Shade::BLACK);
        prompts.draw(canvas, STATUS, GOLD, Shade::WHITE);
    }

    fn status(&self) -> Status<'_> {
        page::status()
    }
}
