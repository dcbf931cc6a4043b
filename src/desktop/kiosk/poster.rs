//! The screens that only show something: a title, or how to play.

use super::leaflet;
use crate::desktop::{boot, desk, labels};
use crate::games::{Context, DESK_SCHEME, Layer, Program, Signal};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::rom::Rom;
use crate::ui::stage;

const RULES: Rect = Rect::new(8, 33, 304, 90);
const CONTROLS: Rect = Rect::new(8, 127, 304, 55);
const COLUMNS: [i32; 3] = [18, 140, 220];

pub enum Subject {
    /// The machine itself, with how many games it offers.
    Machine(usize),
    /// For a game that has no title screen of its own.
    Title(Rom),
    HowToPlay(Rom),
}

pub struct Poster {
    subject: Subject,
    age: u32,
}

impl Poster {
    pub fn new(subject: Subject) -> Self {
        Self { subject, age: 0 }
    }

    fn draw_title(&self, canvas: &mut Canvas, title: &str, caption: &str) {
        let centre = Screen::AREA.centre().offset(0, 18);
        let title = Font::System.shorten(title, Screen::AREA.width / 2 - 4);
        Font::System.draw_banner(canvas, centre.offset(1, 2), &title, [Role::Stone6; 2]);
        Font::System.draw_banner(canvas, centre, &title, [Role::Paper, Role::Stone5]);
        Font::System.draw_centred(canvas, Screen::AREA.offset(0, 39), caption, Role::Text);
        if self.age % 60 < 40 {
            let invitation = "Press any key to play";
            Font::System.draw_centred(canvas, Screen::AREA.offset(0, 70), invitation, Role::Stone3);
        }
    }

    fn draw_how_to_play(&self, canvas: &mut Canvas, rom: &Rom, cx: &Context) {
        let leaflet = leaflet::of(rom);
        stage::draw_heading(canvas, &rom.title, self.age);
        stage::draw_panel(canvas, RULES);
        let stand = Rect::new(RULES.x + 6, RULES.y + 10, 72, 56);
        draw_stand(canvas, stand, rom);
        let caption = Rect { y: stand.bottom() + 4, height: Font::HEIGHT, ..stand };
        Font::Small.draw_centred(canvas, caption, leaflet.players, Role::Text);

        let text = Rect::new(RULES.x + 98, RULES.y, RULES.width - 102, RULES.height);
        let points = leaflet.points.map(|point| Font::System.wrap(point, text.width));
        let height = points.iter().map(|lines| lines.len() as i32 * 9 + 4).sum::<i32>() - 5;
        let mut at = text.centred(text.width, height).corner();
        for (lines, bullet) in points.into_iter().zip([Role::Stone1, Role::Stone3, Role::Stone4]) {
            Font::System.draw(canvas, at.offset(-11, 0), "▶", bullet);
            for line in lines {
                Font::System.draw(canvas, at, line, Role::Paper);
                at.y += 9;
            }
            at.y += 4;
        }

        stage::draw_panel(canvas, CONTROLS);
        let ways: Vec<_> = leaflet.controls.moves.iter().map(|&way| labels::key(way, cx)).collect();
        let moving = ["Move".into(), ways.join(" "), "Stick".into()];
        let others = leaflet.controls.others.iter().map(|&(deed, action)| {
            [deed.into(), labels::key(action, cx), labels::button(action, cx)]
        });
        for (x, heading) in COLUMNS.into_iter().zip(["", "Keys", "Pad"]) {
            Font::Small.draw(canvas, Point::new(x, CONTROLS.y + 3), heading, Role::Frame);
        }
        for (row, cells) in (0..).zip([moving].into_iter().chain(others)) {
            for ((x, cell), role) in
                COLUMNS.into_iter().zip(cells).zip([Role::Text, Role::Stone3, Role::Stone5])
            {
                Font::System.draw(canvas, Point::new(x, CONTROLS.y + 13 + row * 10), &cell, role);
            }
        }
        stage::draw_footing(canvas, "Press any key");
    }
}

/// A game's icon, large, on a piece of the desk.
fn draw_stand(canvas: &mut Canvas, area: Rect, rom: &Rom) {
    canvas.fill(area, Role::Desktop);
    canvas.bevel(area, Role::Stone4, Role::GreenFill);
    desk::draw_large_icon(canvas, area.centre(), rom);
}

impl Program for Poster {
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
        match &self.subject {
            Subject::Machine(games) => {
                boot::draw_prism(canvas, 36, self.age.min(60) as i32);
                let caption = match games {
                    1 => "A home computer of 1987".into(),
                    _ => format!("A home computer of 1987, with {games} games"),
                };
                self.draw_title(canvas, "PRISM ST", &caption);
            }
            Subject::Title(rom) => {
                let stand = Screen::AREA.centred(80, 62).offset(0, -34);
                for (stripe, role) in (0..).zip(Role::STONES) {
                    let reach = (self.age.min(60) as i32 * 8 - 12 * stripe).max(0);
                    let band = stand.centred(2 * reach, 3).offset(0, 4 * stripe - 12);
                    canvas.fill(band, role);
                }
                draw_stand(canvas, stand, rom);
                self.draw_title(canvas, &rom.title, leaflet::of(rom).blurb);
            }
            Subject::HowToPlay(rom) => self.draw_how_to_play(canvas, rom, cx),
        }
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Title)
    }
}
