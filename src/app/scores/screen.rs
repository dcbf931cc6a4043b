//! The full-screen table of high scores that a kiosk shows to visitors and in its attract loop.

use crate::app::{AttractScreen, Audience, Context, Program, Rom};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::profile::Score;
use crate::ui::{self, attract_art};

const PANEL: Rect = Rect::new(38, 33, 244, 148);
const ROWS: usize = 10;
const PITCH: i32 = 13;
/// Where the columns for the place, the score, the level and the lines end.
const COLUMN_ENDS: [i32; 4] = [24, 150, 190, 234];
const TICKS_PER_ROW: u32 = 4;

pub fn full_screen(rom: Rom, cx: &mut Context) -> impl Program + use<> {
    cx.profile_mut().scores.refresh(&rom.name);
    AttractScreen::new(Tune::Columns, move |canvas, age, cx| draw_table(canvas, &rom, age, cx))
}

fn draw_line(canvas: &mut Canvas, font: Font, y: i32, name: &str, figures: [&str; 4], role: Role) {
    font.draw(canvas, Point::new(PANEL.x + 36, y), &font.shorten(name, 66), role);
    for (end, figure) in COLUMN_ENDS.into_iter().zip(figures) {
        font.draw_before(canvas, Point::new(PANEL.x + end, y), figure, role);
    }
}

fn draw_table(canvas: &mut Canvas, rom: &Rom, age: u32, cx: &Context) {
    attract_art::draw_heading(canvas, &format!("{} high scores", rom.title), age);
    ui::draw_box(canvas, PANEL);
    let headings = ["", "Score", "Level", rom.info().score_unit.unwrap_or_default()];
    draw_line(canvas, Font::Small, PANEL.y + 3, "Name", headings, Role::Frame);

    let table = cx.profile().scores.table(&rom.name);
    let own = table.latest().filter(|_| cx.audience() == Audience::Guest);
    // A visitor's own score takes the last line if it is below the others.
    let last = own.unwrap_or_default().max(ROWS - 1);
    let places = (0..ROWS - 1).chain([last]).take((age / TICKS_PER_ROW) as usize);
    for (y, place) in (PANEL.y + 17..).step_by(PITCH as usize).zip(places) {
        let number = (place + 1).to_string();
        let Some(Score { name, points, level, lines, .. }) = table.scores().get(place) else {
            let figures = [&number, "", "", ""];
            draw_line(canvas, Font::System, y, "– – –", figures, Role::BoardLight);
            continue;
        };
        let mut role = Role::STONES[place % Role::STONES.len()];
        if own == Some(place) {
            canvas.fill(Rect { y: y - 3, height: PITCH, ..PANEL.inset(3) }, Role::BoardLight);
            role = if (age / 20).is_multiple_of(2) { Role::Paper } else { Role::Stone3 };
        }
        let [points, level, lines] = [points, level, lines].map(u32::to_string);
        draw_line(canvas, Font::System, y, name, [&number, &points, &level, &lines], role);
    }
    attract_art::draw_footer(canvas, "Press any key");
}
