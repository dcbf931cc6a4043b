//! The full-screen table of high scores, which follows a game and is part of a kiosk's attract
//! loop. A kiosk shows today's best beside those of all time.

use super::art::{self, GOLD, STEEL};
use super::{Buttons, Standings, figure_label, figure_text};
use crate::app::{Audience, Context, DESK_SCHEME, Layer, NoAction, Program, Rom, Status};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Input, Point, Rect, Screen, Shade};
use crate::profile::Score;
use crate::ui::plates;

const ALL_TIME: Rect = Rect::new(3, 31, 124, 139);
const TODAY: Rect = Rect { x: 192, ..ALL_TIME };
/// Outside a kiosk there is one table, which has room for more columns.
const WIDE: Rect = Rect { x: 74, width: 242, ..ALL_TIME };
/// Where the figure, the level, the lines and the date end in a row of the wide table.
const COLUMN_ENDS: [i32; 4] = [135, 160, 184, 232];
const ROWS: usize = 10;
const PITCH: i32 = 12;
const TICKS_PER_ROW: u32 = 3;
const SLIDE_TICKS: u32 = 10;

pub struct ScoreScreen {
    rom: Rom,
    /// If there are none, any press closes the screen.
    buttons: Option<Buttons>,
    /// The serial of the score that is picked out.
    own: Option<u32>,
    age: u32,
}

/// The table by itself, as the attract loop or a guest's menu shows it.
pub fn full_screen(rom: Rom, cx: &mut Context) -> ScoreScreen {
    cx.profile_mut().scores.refresh(&rom.name);
    let own = cx.profile().scores.table(&rom.name).latest_serial();
    let own = (cx.audience() == Audience::Guest).then_some(own);
    ScoreScreen { rom, buttons: None, own, age: 0 }
}

impl ScoreScreen {
    pub const BUTTON_ROW: Rect = Rect { y: 175, height: 13, ..Screen::AREA };

    /// The table over the game that has just entered it under `serial`.
    pub fn after_game(rom: Rom, serial: u32, buttons: Buttons) -> Self {
        Self { rom, buttons: Some(buttons), own: Some(serial), age: 0 }
    }

    fn draw_table(&self, canvas: &mut Canvas, plate: Rect, title: &str, standings: &Standings) {
        art::draw_plate(canvas, plate);
        let list = Rect::new(plate.x + 4, plate.y + 13, plate.width - 8, ROWS as i32 * PITCH);
        art::draw_recess(canvas, list);
        let header = Rect { y: plate.y + 3, height: Font::HEIGHT, ..list };
        if plate == WIDE {
            Font::Small.draw(canvas, header.corner().offset(17, 0), title, Shade::WHITE);
            let unit = self.rom.info().score_unit.unwrap_or_default();
            let labels = [figure_label(&self.rom), "Level", unit, "Date   "];
            for (end, label) in COLUMN_ENDS.into_iter().zip(labels) {
                let at = header.corner().offset(end, 0);
                Font::Small.draw_before(canvas, at, label, Shade::WHITE);
            }
        } else {
            Font::System.draw_centred(canvas, header.offset(1, 1), title, Shade::BLACK);
            Font::System.draw_centred(canvas, header, title, Shade::WHITE);
        }

        let own = self.own.and_then(|serial| standings.place_of(serial));
        // The player's own score takes the last line if it is below the others.
        let places = (0..ROWS - 1).chain([own.unwrap_or_default().max(ROWS - 1)]);
        let canvas = &mut canvas.clipped(list);
        for (line, place) in (0..).zip(places) {
            let to_go = SLIDE_TICKS.saturating_sub(self.age.saturating_sub(line * TICKS_PER_ROW));
            let slide = list.width * to_go.pow(2) as i32 / SLIDE_TICKS.pow(2) as i32;
            let row = Rect { height: PITCH, ..list.offset(0, line as i32 * PITCH) };
            if line % 2 == 1 {
                canvas.fill(row, STEEL.shade(1));
            }
            let row = row.offset(slide, 0);
            match standings.scores.get(place) {
                Some(score) => self.draw_score(canvas, row, place, score, plate == WIDE),
                None => {
                    art::draw_place(canvas, row, place, false, STEEL.shade(2));
                    art::draw_dots(canvas, Rect { x: row.x + 18, width: row.width - 21, ..row });
                }
            }
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, row: Rect, place: usize, score: &Score, wide: bool) {
        let mut inks = [Shade::WHITE, GOLD.shade(5), STEEL.shade(4)];
        if self.own == Some(score.serial) {
            inks = [Shade::BLACK; 3];
            self.draw_highlight(canvas, row);
        }
        let [name_ink, figure_ink, detail_ink] = inks;
        art::draw_place(canvas, row, place, true, detail_ink);
        let at = |x| Point::new(row.x + x, row.y + 2);
        let (figure, end) = (figure_text(score), if wide { COLUMN_ENDS[0] } else { row.width - 2 });
        Font::System.draw_before(canvas, at(end), &figure, figure_ink);
        let room = end - 21 - Font::System.width(&figure);
        let font = if Font::System.width(&score.name) > room { Font::Small } else { Font::System };
        font.draw(canvas, at(17), &font.shorten(&score.name, room), name_ink);
        if wide {
            let details =
                [score.level.to_string(), score.lines.to_string(), score.date.to_string()];
            for (&end, detail) in COLUMN_ENDS[1..].iter().zip(details) {
                Font::Small.draw_before(canvas, at(end), &detail, detail_ink);
            }
        }
    }

    /// Draws a gold bar, along which a gleam passes now and then.
    fn draw_highlight(&self, canvas: &mut Canvas, row: Rect) {
        canvas.fill(row, GOLD.shade(5));
        canvas.bevel(row, Shade::WHITE, GOLD.shade(3));
        if !canvas.is_calm() {
            let x = row.x + (self.age % 120) as i32 * 4;
            for y in 1..row.height - 1 {
                canvas.fill(Rect::new(x - y, row.y + y, 7, 1), Shade::WHITE);
            }
        }
    }
}

impl Program for ScoreScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        if self.buttons.is_some() { Layer::Overlay } else { Layer::BareScreen(&DESK_SCHEME) }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match &mut self.buttons {
            Some(buttons) => buttons.handle(input, cx),
            None if input.is_press() => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.saturating_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        art::draw_stage(canvas, Screen::AREA.width, &self.rom.title);
        let all_time = Standings::all_time(&self.rom, cx);
        if cx.is_kiosk() {
            art::draw_pedestal(canvas, Screen::AREA.centre().x, self.age);
            self.draw_table(canvas, ALL_TIME, "All-time best", &all_time);
            self.draw_table(canvas, TODAY, "Today's best", &Standings::today(&self.rom, cx));
        } else {
            art::draw_pedestal(canvas, WIDE.x / 2, self.age);
            self.draw_table(canvas, WIDE, "High scores", &all_time);
        }
        canvas.fill(plates::STATUS, Shade::BLACK);
        if let Some(buttons) = &self.buttons {
            buttons.draw(canvas, cx);
        } else if cx.audience() != Audience::Nobody {
            let prompt = format!("Press {}", cx.prompts().any_control());
            Font::Small.draw_centred(canvas, plates::STATUS, &prompt, Shade::WHITE);
        }
    }

    fn status(&self) -> Status<'_> {
        Status { tune: Some(Tune::Columns), ..Status::default() }
    }
}
