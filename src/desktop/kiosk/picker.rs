//! The screen on which a guest chooses a game.

use super::leaflet;
use super::poster::{Poster, Subject};
use crate::desktop::desk;
use crate::games::{Context, DESK_SCHEME, Layer, Program, Signal, Verb};
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Button, Canvas, Font, Input, Key, Point, Rect, Role, Screen};
use crate::rom::{self, Rom};
use crate::ui::{self, stage};

const ACROSS: usize = 4;
const PAGE: usize = 2 * ACROSS;
const GRID: Rect = Rect::new(0, 30, 320, 138);
const CELL: Point = Point::new(79, 69);
const BLURB: Rect = Rect { y: 168, height: 10, ..Screen::AREA };
/// The ends of the heading, which turn the pages if there are several.
const TURNERS: [(Rect, &str, isize); 2] =
    [(Rect::new(0, 0, 40, 25), "◀", -1), (Rect::new(280, 0, 40, 25), "▶", 1)];

pub struct Picker {
    /// How many of the context's ROMs, from the first, are offered.
    games: usize,
    selected: usize,
    age: u32,
}

impl Picker {
    pub fn new(games: usize, selected: usize) -> Self {
        Self { games, selected: selected.min(games - 1), age: 0 }
    }

    /// The games of the page that shows, in rows that are each centred.
    fn tiles(&self) -> impl Iterator<Item = (usize, Rect)> + Clone + use<> {
        let first = self.selected / PAGE * PAGE;
        let count = (self.games - first).min(PAGE);
        let rows = count.div_ceil(ACROSS) as i32;
        (0..count).map(move |slot| {
            let in_row = (count - slot / ACROSS * ACROSS).min(ACROSS) as i32;
            let Point { x, y } = GRID.centred(in_row * CELL.x, rows * CELL.y).corner();
            let (column, row) = ((slot % ACROSS) as i32, (slot / ACROSS) as i32);
            (
                first + slot,
                Rect::new(x + column * CELL.x, y + row * CELL.y, CELL.x, CELL.y).inset(2),
            )
        })
    }

    fn tile_at(&self, at: Point) -> Option<usize> {
        self.tiles().find(|(_, area)| area.contains(at)).map(|(game, _)| game)
    }

    fn select(&mut self, game: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.selected, game) != game {
            cx.services.play(SoundEffect::Cursor);
        }
    }

    fn play(&self, cx: &mut Context) {
        cx.services.play(SoundEffect::Click);
        cx.perform(Verb::Front(self.selected));
    }

    fn press(&mut self, at: Point, double: bool, cx: &mut Context) {
        if let Some(&(.., by)) = TURNERS.iter().find(|(area, ..)| area.contains(at)) {
            let page = ui::wrap_index(self.selected / PAGE, by, self.games.div_ceil(PAGE));
            self.select(page * PAGE, cx);
        // The first half of a double click may be what brought this screen up.
        } else if let Some(game) = self.tile_at(at).filter(|_| !double) {
            self.selected = game;
            self.play(cx);
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, area: Rect, rom: &Rom, selected: bool) {
        let plate = Rect { y: area.bottom() - 13, height: 13, ..area };
        canvas.fill(area, if selected { Role::Desktop } else { Role::BoardLight });
        canvas.fill(plate, if selected { Role::GreenFill } else { Role::BoardDark });
        canvas.bevel(area, Role::Frame, Role::BoardLight);
        let hop = if selected { [0, -1, -2, -1][self.age as usize / 8 % 4] + 1 } else { 0 };
        desk::draw_large_icon(canvas, area.centre().offset(0, hop - 5), rom);
        let label = if rom.name == rom::TUTORIAL { "Tutorial" } else { &rom.title };
        let font =
            if Font::System.width(label) < plate.width - 2 { Font::System } else { Font::Small };
        font.draw_centred(
            canvas,
            plate.inset(1),
            label,
            if selected { Role::Paper } else { Role::Text },
        );
        if selected {
            canvas.outline(area, Role::Stone3);
            canvas.outline(area.inset(-1), Role::Stone3);
        }
    }
}

impl Program for Picker {
    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn has_menu_bar(&self) -> bool {
        false
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let Signal::Input(input) = signal else { return };
        match input {
            Input::Key(keystroke) => match keystroke.meaning() {
                Key::ArrowLeft => self.select(ui::wrap_index(self.selected, -1, self.games), cx),
                Key::ArrowRight => self.select(ui::wrap_index(self.selected, 1, self.games), cx),
                arrow @ (Key::ArrowUp | Key::ArrowDown) => {
                    let areas = self.tiles().map(|(_, area)| area);
                    let slot = ui::neighbour(areas, self.selected % PAGE, arrow);
                    self.select(self.selected / PAGE * PAGE + slot, cx);
                }
                _ if keystroke.repeat => {}
                Key::Enter | Key::Space => self.play(cx),
                Key::F1 => cx.open(Poster::new(Subject::HowToPlay(cx.roms[self.selected].clone()))),
                _ => {}
            },
            Input::Move(at) => self.tile_at(at).into_iter().for_each(|game| self.select(game, cx)),
            Input::Press { at, button: Button::Left, double } => self.press(at, double, cx),
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        stage::draw_stars(canvas, self.age);
        stage::draw_heading(canvas, "Choose a game", self.age);
        for (area, arrow, _) in TURNERS.into_iter().filter(|_| self.games > PAGE) {
            Font::System.draw_banner(canvas, area.centre(), arrow, [Role::Stone3; 2]);
        }
        for (game, area) in self.tiles() {
            self.draw_tile(canvas, area, &cx.roms[game], game == self.selected);
        }
        let leaflet = leaflet::of(&cx.roms[self.selected]);
        Font::System.draw_centred(canvas, BLURB, leaflet.blurb, Role::Paper);
        Font::Small.draw_centred(canvas, BLURB.offset(0, 9), leaflet.players, Role::Stone5);
        stage::draw_footing(
            canvas,
            "Arrows or the stick choose.    Enter or a button plays.    F1 how to play",
        );
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Title)
    }
}
