//! Draws the words over the pit: points, announcements, and the signs for a pause and for the end.

use super::Layout;
use super::frame::{self, AMBER, GOLD, GREEN, LIGHT, RED, WHITE};
use crate::games::blocks::BlocksSimulation;
use crate::games::blocks::simulation::Effect;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::rules::blocks::{Award, Spin};

static CHAIN: Art = Art::new(include_bytes!("../../../../assets/blocks/chain.png"), 5, 6);

const GOLDEN: [Shade; 2] = [GOLD, AMBER];
const ICY: [Shade; 2] = [Ramp::Beam.shade(4), Ramp::Beam.shade(3)];
const LINE: i32 = heading::HEIGHT + 2;
const POINTS_TICKS: i32 = 40;
/// Points from this many up are written larger, and stay for longer.
const MANY_POINTS: u32 = 100;
const ANNOUNCEMENT_TICKS: i32 = 64;
const COUNT_TICKS: i32 = 30;
const SIGN_WIDTH: i32 = 88;
/// The sign at the end starts to fall at the first of these ticks, and is caught at the second.
const SIGN_FALLS: [i32; 2] = [30, 54];
const SIGN_BOUNCE: [i32; 16] = [0, 3, 5, 7, 8, 8, 8, 7, 5, 3, 0, 1, 2, 2, 2, 1];

/// What an award is called, apart from its number of rows.
fn award_names(award: Award) -> impl Iterator<Item = String> {
    let spin = award.spin.map(|spin| match spin {
        Spin::Mini => "Mini T-spin".into(),
        Spin::Full => "T-spin".into(),
    });
    let back_to_back = award.back_to_back.then(|| "Back to back".into());
    let combo = (award.combo > 0).then(|| format!("Combo {}", award.combo));
    [spin, back_to_back, combo, award.all_clear.then(|| "All clear".into())].into_iter().flatten()
}

impl Layout {
    pub(super) fn draw_captions(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        for (effect, age) in sim.effects.recent() {
            if let Effect::Points(at, points) = *effect {
                self.draw_points(canvas, self.cell(at).centre(), points, age);
            }
        }
        if sim.game.is_over() {
            self.draw_ending(canvas, sim);
        } else if !sim.game.is_paused() {
            self.draw_announcements(canvas, sim);
        }
    }

    fn draw_points(&self, canvas: &mut Canvas, from: Point, points: u32, age: i32) {
        let (font, ink, lifetime) = match points {
            ..MANY_POINTS => (Font::Small, WHITE, POINTS_TICKS),
            _ => (Font::System, GOLD, 3 * POINTS_TICKS / 2),
        };
        if age < lifetime {
            let text = format!("+{points}");
            let margin = (font.width(&text) / 2 + 1).min(self.pit.width / 2 - 1);
            let room =
                Rect { y: self.pit.y + 4, height: self.pit.height, ..self.pit.inset(margin) };
            let centre = room.nearest(from.offset(0, -self.tiles.size - 4 - age / 2));
            frame::draw_outlined(canvas, font, centre, &text, ink);
        }
    }

    /// The newest announcement of each kind is shown, one under another.
    fn draw_announcements(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        let current = || sim.effects.recent().filter(|&(_, age)| age < ANNOUNCEMENT_TICKS);
        let mut centre = Point::new(self.pit.centre().x, self.pit.y + self.pit.height / 4);
        for (index, (effect, age)) in current().enumerate() {
            let kind = std::mem::discriminant(effect);
            if current().skip(index + 1).any(|(later, _)| std::mem::discriminant(later) == kind) {
                continue;
            }
            let (lines, inks) = match *effect {
                Effect::FourRows => (vec!["Four".into(), "rows!".into()], GOLDEN),
                Effect::Chain(step) => (vec!["Chain".into(), format!("x{step}")], GOLDEN),
                Effect::LevelUp => (vec!["Level".into(), sim.game.level().to_string()], ICY),
                Effect::CountIn(0) if age < COUNT_TICKS => (vec!["Go!".into()], [GREEN; 2]),
                Effect::CountIn(number) if age < COUNT_TICKS => (vec![number.to_string()], GOLDEN),
                Effect::Award(award) => {
                    for name in award_names(award) {
                        frame::draw_outlined(canvas, Font::System, centre, &name, WHITE);
                        centre.y += Font::HEIGHT + 5;
                    }
                    continue;
                }
                Effect::CountIn(_) | Effect::Drop(..) | Effect::Points(..) | Effect::Burst(..) => {
                    continue;
                }
            };
            // The lines slide in from opposite sides, and leave on the other.
            let slide = (age - ANNOUNCEMENT_TICKS + 8).max(0).pow(2) - (8 - age).max(0).pow(2);
            let canvas =
                &mut canvas.clipped(Rect { y: 0, height: self.area.height, ..self.sign(0) });
            for (line, side) in lines.iter().zip([1, -1]) {
                frame::draw_headline(canvas, centre.offset(side * slide, 0), line, inks);
                centre.y += LINE;
            }
        }
    }

    /// A sign falls on its chains, and bounces.
    fn draw_ending(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        let [released, caught] = SIGN_FALLS;
        let age = sim.ticks_since_end.min(i32::MAX as u32) as i32;
        let sign = self.sign(2 * LINE + 12);
        let lift = match usize::try_from(age - caught) {
            Ok(since) => SIGN_BOUNCE.get(since).copied().unwrap_or(0),
            Err(_) => {
                let fallen = (age - released).max(0).pow(2);
                sign.bottom() - sign.bottom() * fallen / (caught - released).pow(2)
            }
        };
        let (lines, inks) = match sim.game.is_completed() {
            true => (["Well", "done!"], GOLDEN),
            false => (["Game", "over"], [GOLD, RED]),
        };
        let inside = self.draw_sign(canvas, sign.offset(0, -lift));
        for (line, side) in lines.into_iter().zip([-1, 1]) {
            frame::draw_headline(canvas, inside.centre().offset(0, side * LINE / 2), line, inks);
        }
    }

    /// Draws the sign for a pause, and returns a line on it for each of `rows`.
    pub fn draw_pause(
        &self,
        canvas: &mut Canvas,
        rows: usize,
    ) -> impl Iterator<Item = Rect> + use<> {
        const ROW: i32 = Font::HEIGHT + 2;
        let inside = self.draw_sign(canvas, self.sign(LINE + 19 + rows as i32 * ROW));
        frame::draw_headline(canvas, Point::new(inside.centre().x, inside.y + 10), "Pause", ICY);
        let rule = Rect { y: inside.y + LINE + 4, height: 1, ..inside.inset(4) };
        canvas.dither(rule, LIGHT);
        let first = Rect { y: rule.y + 3, height: ROW, ..inside.inset(1) };
        (0..rows as i32).map(move |row| first.offset(0, row * ROW))
    }

    /// Where a sign hangs, which is over the pit and wholly within the picture.
    fn sign(&self, height: i32) -> Rect {
        let sign = self.pit.centred(SIGN_WIDTH, height);
        let y = (sign.y - self.pit.height / 10).min(self.area.height - height);
        Rect { x: sign.x.max(0), y, ..sign }
    }

    /// Returns the black face of the sign.
    fn draw_sign(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        const CHAIN_LENGTH: i32 = 180;
        for x in [area.x + 14, area.right() - 19] {
            frame::tile(
                canvas,
                CHAIN.frame(0, 0),
                Rect::new(x, area.y - CHAIN_LENGTH, 5, CHAIN_LENGTH),
            );
        }
        frame::draw_plate(canvas, area);
        frame::draw_recess(canvas, area.inset(4));
        area.inset(4)
    }
}
