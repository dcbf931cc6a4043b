//! The title screen, with the menu where the players give their names.

use std::sync::LazyLock;

use super::f1_menu::{self, draw_line};
use super::{console, obey_anywhere};
use crate::games::board::new_game::{self, LONGEST_NAME};
use crate::games::board::{Family, Picker, SideColours, draw_box, items};
use crate::games::laser::view::{self, beam};
use crate::games::{Context, Layer, Program, Signal, Verb};
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Canvas, Font, Input, Key, Keystroke, Point, Rect, Role, Screen, SpriteSheet};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::rules::lazerchess::Position;
use crate::ui::{self, BAR, Menu, MenuBar};

const FIRST_LINE: Rect = Rect::new(70, 122, 180, 12);
/// The part of a name's line that says who plays.
const WHO_WIDTH: i32 = 62;
const TICKS_A_PULSE: u32 = 8;
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789";

static PICTURE: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/lazerchess/title.png")));

#[derive(Clone, Copy)]
enum Line {
    Name(Seat),
    Play,
    Other(&'static str, Verb),
}

pub struct Title {
    rom: String,
    picker: Picker,
    /// The name that is being typed.
    draft: Option<(Seat, String)>,
    age: u32,
}

fn lines(cx: &Context) -> Vec<Line> {
    let waiting = Family::Lazerchess.waiting(cx);
    let last = waiting.map_or(Line::Other("HOW TO PLAY", Verb::Help), |game| {
        Line::Other("BACK TO THE LAST GAME", Verb::Continue(game))
    });
    let [green, red] = Seat::BOTH.map(Line::Name);
    vec![green, red, Line::Play, Line::Other("BYE-BYE", Verb::ToDesktop), last]
}

/// Hands a seat to the next or the last of a person and the computer's levels.
fn recast(seat: Seat, by: isize, cx: &mut Context) {
    let (everyone, who) = (new_game::everyone(), &mut cx.settings.lazerchess.players[seat]);
    let index = everyone.iter().position(|each| each == who).unwrap_or_default();
    *who = everyone[ui::wrap_index(index, by, everyone.len())];
    cx.services.play(SoundEffect::Cursor);
}

impl Title {
    pub fn new(rom: &str, cx: &mut Context) -> Self {
        new_game::adopt_wishes::<Position>(cx);
        Self { rom: rom.into(), picker: Picker::new(FIRST_LINE), draft: None, age: 0 }
    }

    fn keep_draft(&mut self, cx: &mut Context) {
        if let Some((seat, name)) = self.draft.take() {
            let settings = &mut cx.settings.lazerchess;
            (settings.names[seat], settings.players[seat]) =
                (name.trim().into(), PlayerKind::Human);
            cx.services.play(SoundEffect::Click);
        }
    }

    fn type_in(&mut self, keystroke: Keystroke, cx: &mut Context) {
        let Some((_, name)) = &mut self.draft else { return };
        match keystroke.key {
            Key::Enter | Key::NumpadEnter if !keystroke.repeat => self.keep_draft(cx),
            Key::Escape => self.draft = None,
            Key::Backspace | Key::ArrowLeft => _ = name.pop(),
            // With these a pad can spell a name.
            Key::ArrowRight if name.chars().count() < LONGEST_NAME => name.push('A'),
            Key::ArrowUp | Key::ArrowDown => {
                let last = name
                    .pop()
                    .and_then(|last| WHEEL.iter().position(|&letter| char::from(letter) == last));
                let by = if keystroke.key == Key::ArrowUp { 1 } else { -1 };
                name.push(
                    WHEEL[last.map_or(0, |index| ui::wrap_index(index, by, WHEEL.len()))].into(),
                );
            }
            _ => name.extend(keystroke.typed().filter(|_| name.chars().count() < LONGEST_NAME)),
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let lines = lines(cx);
        let picked = self.picker.input(input, lines.len(), cx).is_some();
        let who = FIRST_LINE.right() - WHO_WIDTH;
        match (lines[self.picker.selected], input) {
            (Line::Name(seat), Input::Press { at, .. }) if picked && at.x >= who => {
                recast(seat, if at.x < who + WHO_WIDTH / 3 { -1 } else { 1 }, cx);
            }
            (Line::Name(seat), _) if picked => {
                self.draft = Some((seat, cx.settings.lazerchess.names[seat].clone()));
            }
            (Line::Play, _) if picked => {
                let rom = new_game::rom_named::<Position>(&self.rom, cx);
                rom.iter().for_each(|rom| new_game::start::<Position>(rom, None, cx));
            }
            (Line::Other(_, verb), _) if picked => cx.perform(verb),
            (line, Input::Key(keystroke)) => match (line, keystroke.meaning()) {
                (Line::Name(seat), Key::ArrowLeft) => recast(seat, -1, cx),
                (Line::Name(seat), Key::ArrowRight) => recast(seat, 1, cx),
                (_, Key::Escape) if !keystroke.repeat => cx.perform(Verb::ToDesktop),
                _ => {}
            },
            _ => {}
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, seat: Seat, area: Rect, cx: &Context) {
        let (settings, colours) = (&cx.settings.lazerchess, SideColours::of(seat));
        let draft = self.draft.as_ref().filter(|(whose, _)| *whose == seat).map(|(_, name)| name);
        let who = if draft.is_some() { PlayerKind::Human } else { settings.players[seat] };
        let name = match draft {
            Some(name) => format!("{name}{}", if self.age % 32 < 20 { "_" } else { "" }),
            None => new_game::player::<Position>(seat, who, &settings.names[seat]).name,
        };
        let swatch = Rect::new(area.x + 12, area.y + 2, 7, 7);
        canvas.fill(swatch, colours.dim);
        canvas.bevel(swatch, colours.bright, colours.fill);
        Font::System.draw(canvas, area.corner().offset(24, 2), &name, colours.bright);
        let casting = Rect { x: area.right() - WHO_WIDTH, width: WHO_WIDTH, ..area };
        let label = if who == PlayerKind::Human { "◀  Human  ▶" } else { "◀ Computer ▶" };
        Font::Small.draw_centred(canvas, casting, label, Role::Text);
    }
}

impl Program for Title {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Input(Input::Key(keystroke)) if self.draft.is_some() => {
                self.type_in(keystroke, cx)
            }
            Signal::Input(Input::Press { .. }) if self.draft.is_some() => self.keep_draft(cx),
            Signal::Input(_) if self.draft.is_some() => {}
            Signal::Input(input) => self.input(input, cx),
            Signal::Verb(verb) => _ = obey_anywhere(verb, &self.rom, None, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        PICTURE.draw(canvas, Screen::AREA, Point::default(), &view::SCHEME);
        canvas.cycle(&beam::GLOW, self.age / TICKS_A_PULSE);
        MenuBar::draw_blank(canvas);
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), "Prism ST", ui::FADED);
        let lines = lines(cx);
        draw_box(
            canvas,
            Rect { height: FIRST_LINE.height * lines.len() as i32, ..FIRST_LINE }.inset(-3),
        );
        for (index, &line) in lines.iter().enumerate() {
            let area = self.picker.line(index);
            let role = draw_line(canvas, area, index == self.picker.selected);
            match line {
                Line::Name(seat) => self.draw_name(canvas, seat, area, cx),
                Line::Play => Font::System.draw_centred(canvas, area, "LET'S PLAY", role),
                Line::Other(label, _) => Font::System.draw_centred(canvas, area, label, role),
            }
        }
        canvas.fill(Rect { y: 189, ..BAR }, Role::Background);
        Font::Small.draw(
            canvas,
            Point::new(4, 191),
            "After the game by David Kujawski, 1992",
            Role::Frame,
        );
        let keys = match lines[self.picker.selected] {
            _ if self.draft.is_some() => "Type, or use the arrows; then Enter",
            Line::Name(_) => "Enter: name   ← →: who plays",
            _ => "↑ ↓ and Enter, or click",
        };
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 191), keys, Role::Text);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let game = Menu::new("Game", [items::new_game(), f1_menu::load(), items::edit()]);
        vec![game, items::network_menu(), console::help_menu(cx)]
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Title)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.rom)
    }
}
