//! The title screen.

use std::sync::LazyLock;

use super::{console, contents, obey_anywhere};
use crate::games::board::{Family, draw_box, items};
use crate::games::laser::view::{self, beam};
use crate::games::{Context, Layer, Program, Question, Signal, Verb};
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Button, Canvas, Font, Input, Key, Point, Rect, Role, Screen, SpriteSheet};
use crate::rom::{self, Contents};
use crate::ui::{self, BAR, Menu, MenuBar};

const CHOICES: Rect = Rect::new(222, 0, 88, 11);
const CHOICES_END: i32 = 182;
const TICKS_A_PULSE: u32 = 8;

static PICTURE: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/laser-chess/title.png")));

pub struct Title {
    rom: String,
    subtitle: String,
    is_course: bool,
    /// `None` stands for the first choice, whichever that is at the time.
    selected: Option<Verb>,
    age: u32,
}

fn choices(cx: &Context) -> Vec<(Rect, &'static str, Verb)> {
    let waiting = Family::LaserChess.waiting(cx);
    let all = [
        ("Continue", Verb::Continue(waiting.unwrap_or_default())),
        ("New game", Verb::NewGame),
        ("Tutorial", Verb::Tutorial),
        ("Puzzles", Verb::Puzzles),
        ("Replays", Verb::Replays),
        ("How to play", Verb::Help),
        (cx.way_out(), Verb::ToDesktop),
    ];
    let all = all.into_iter().skip(waiting.is_none().into());
    let offered: Vec<_> = all.filter(|&(_, verb)| cx.offers(verb)).collect();
    let rows = (0..offered.len() as i32)
        .rev()
        .map(|up| CHOICES.offset(0, CHOICES_END - (up + 1) * CHOICES.height));
    rows.zip(offered).map(|(row, (label, verb))| (row, label, verb)).collect()
}

impl Title {
    /// The title of a ROM, or the plain one if the machine has no such ROM.
    pub fn of(rom: &str, cx: &Context) -> Self {
        let variant = cx.roms.iter().find(|known| known.name == rom && rom != rom::HEADLINE);
        let subtitle = variant.map(|rom| rom.title.clone()).unwrap_or_default();
        let is_course = variant.is_some_and(|rom| matches!(rom.contents, Contents::Course(_)));
        Self { rom: rom.into(), subtitle, is_course, selected: None, age: 0 }
    }

    fn index(&self, choices: &[(Rect, &str, Verb)]) -> usize {
        choices.iter().position(|&(_, _, verb)| Some(verb) == self.selected).unwrap_or_default()
    }

    fn select(&mut self, verb: Verb, cx: &mut Context) {
        if self.selected.replace(verb) != Some(verb) {
            cx.services.play(SoundEffect::Cursor);
        }
    }

    fn choose(&mut self, verb: Verb, cx: &mut Context) {
        self.selected = None;
        cx.services.play(SoundEffect::Click);
        cx.perform(verb);
    }

    fn greet(&self, cx: &mut Context) {
        if self.is_course {
            contents::open(&self.rom, None, cx);
        } else if Family::LaserChess.waiting(cx).is_none()
            && !std::mem::replace(&mut cx.settings.laser_chess.tutorial_offered, true)
        {
            let text = "Laser Chess is played with beams and mirrors. A few short lessons will show you how. Would you like to take them?";
            cx.open(Question::new(
                "Welcome",
                text,
                &[("Teach me", Some(Verb::Tutorial)), ("Not now", None)],
            ));
        }
    }
}

impl Program for Title {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let choices = choices(cx);
        let index = self.index(&choices);
        let at =
            |point| choices.iter().find(|(row, ..)| row.contains(point)).map(|choice| choice.2);
        let along = |by| choices[ui::wrap_index(index, by, choices.len())].2;
        match signal {
            Signal::Verb(Verb::Greet) => self.greet(cx),
            Signal::Verb(verb) => _ = obey_anywhere(verb, &self.rom, cx),
            Signal::Input(Input::Key(keystroke)) => match keystroke.meaning() {
                Key::Escape if !keystroke.repeat => cx.perform(Verb::ToDesktop),
                Key::ArrowUp => self.select(along(-1), cx),
                Key::ArrowDown => self.select(along(1), cx),
                Key::Enter | Key::Space if !keystroke.repeat => self.choose(along(0), cx),
                _ => {}
            },
            Signal::Input(Input::Move(point)) => {
                at(point).into_iter().for_each(|verb| self.select(verb, cx))
            }
            Signal::Input(Input::Press { at: point, button: Button::Left, double: false }) => {
                at(point).into_iter().for_each(|verb| self.choose(verb, cx));
            }
            Signal::Input(_) => {}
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
        Font::System.draw_centred(
            canvas,
            Rect { y: 63, height: 9, ..BAR },
            &self.subtitle,
            Role::Highlight,
        );

        let choices = choices(cx);
        let height = choices.len() as i32 * CHOICES.height;
        draw_box(canvas, Rect { y: CHOICES_END - height, height, ..CHOICES }.inset(-3));
        for (index, &(row, label, _)) in choices.iter().enumerate() {
            let selected = index == self.index(&choices);
            if selected {
                canvas.fill(row, Role::GreenFill);
                canvas.bevel(row, Role::GreenDim, Role::GreenFill);
                Font::System.draw(canvas, row.corner().offset(3, 2), "▶", Role::Highlight);
            }
            let role = if selected { Role::Paper } else { Role::Text };
            Font::System.draw(canvas, row.corner().offset(11, 2), label, role);
        }
        canvas.fill(Rect { y: 189, ..BAR }, Role::Background);
        let credit = "After the game by Mike Duppong, 1987, and Eric Tucker";
        Font::Small.draw(canvas, Point::new(4, 191), credit, Role::Frame);
        Font::Small.draw_before(
            canvas,
            Point::new(BAR.right() - 8, 191),
            "↑ ↓ and Enter, or click",
            Role::Text,
        );
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let game = Menu::new("Game", [items::new_game(), items::load(), items::edit()]);
        vec![game, items::network_menu(), console::help_menu(cx)]
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Title)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.rom)
    }
}
