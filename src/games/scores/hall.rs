//! A kiosk's view of a table of high scores.

use super::Score;
use crate::games::{Audience, Context, DESK_SCHEME, Layer, Program, Signal, blocks};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rom::{Contents, Rom};
use crate::ui::stage;

const PANEL: Rect = Rect::new(38, 33, 244, 148);
const SHOWN: usize = 10;
const PITCH: i32 = 13;
/// Where each column ends: the place, the score, the level and the lines.
const ENDS: [i32; 4] = [24, 150, 190, 234];
const NAME_X: i32 = 36;
const TICKS_A_LINE: u32 = 4;

pub struct Hall {
    rom: Rom,
    age: u32,
}

impl Hall {
    pub fn new(rom: &Rom, cx: &mut Context) -> Self {
        cx.scores.refresh(&rom.name, &mut cx.services);
        Self { rom: rom.clone(), age: 0 }
    }
}

fn draw_line(canvas: &mut Canvas, font: Font, y: i32, name: &str, figures: [&str; 4], role: Role) {
    font.draw(canvas, Point::new(PANEL.x + NAME_X, y), &font.shorten(name, 66), role);
    for (end, figure) in ENDS.into_iter().zip(figures) {
        font.draw_before(canvas, Point::new(PANEL.x + end, y), figure, role);
    }
}

impl Program for Hall {
    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn has_menu_bar(&self) -> bool {
        false
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if matches!(signal, Signal::Input(input) if input.is_press()) {
            cx.close();
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        stage::draw_stars(canvas, self.age);
        stage::draw_heading(canvas, &format!("{} high scores", self.rom.title), self.age);
        stage::draw_panel(canvas, PANEL);
        let unit = match self.rom.contents {
            Contents::Blocks(game) => blocks::unit(game.rules),
            _ => "",
        };
        draw_line(
            canvas,
            Font::Small,
            PANEL.y + 3,
            "Name",
            ["", "Score", "Level", unit],
            Role::Frame,
        );

        let table = cx.scores.table(&self.rom.name);
        let own = table.latest().filter(|_| cx.audience == Audience::Guest);
        // A guest's own score takes the last line if it is below the others.
        let last = own.unwrap_or_default().max(SHOWN - 1);
        let places = (0..SHOWN - 1).chain([last]).take((self.age / TICKS_A_LINE) as usize);
        for (line, place) in (0..).zip(places) {
            let (y, number) = (PANEL.y + 17 + line * PITCH, (place + 1).to_string());
            let Some(Score { name, points, level, lines, .. }) = table.scores().get(place) else {
                draw_line(
                    canvas,
                    Font::System,
                    y,
                    "– – –",
                    [&number, "", "", ""],
                    Role::BoardLight,
                );
                continue;
            };
            let mut role = Role::STONES[place % Role::STONES.len()];
            if own == Some(place) {
                canvas.fill(Rect { y: y - 3, height: PITCH, ..PANEL.inset(3) }, Role::BoardLight);
                role = if (self.age / 20).is_multiple_of(2) { Role::Paper } else { Role::Stone3 };
            }
            let [points, level, lines] = [points, level, lines].map(u32::to_string);
            draw_line(canvas, Font::System, y, name, [&number, &points, &level, &lines], role);
        }
        stage::draw_footing(canvas, "Press any key");
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Columns)
    }
}
