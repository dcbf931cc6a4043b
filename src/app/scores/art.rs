//! The cups, plates and stage that the results panel and the score screens are made of.

use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::ui::{PromptLine, plates};

pub const STEEL: Ramp = Ramp::Steel;
pub const GOLD: Ramp = Ramp::Gold;
/// The size of an award together with the rays behind it.
pub const SHOWCASE: Rect = Rect::new(0, 0, 92, 92);

static AWARDS: Art = Art::new(include_bytes!("../../../assets/scores/awards.png"), 64, 72);
static RAYS: Art = Art::new(include_bytes!("../../../assets/scores/rays.png"), 92, 92);
static MEDALS: Art = Art::new(include_bytes!("../../../assets/scores/medals.png"), 11, 11);
static LAURELS: Art = Art::new(include_bytes!("../../../assets/scores/laurels.png"), 22, 26);
static PEDESTAL: Art = Art::new(include_bytes!("../../../assets/scores/pedestal.png"), 72, 60);
static STAGE: Art = Art::new(include_bytes!("../../../assets/scores/stage.png"), 320, 190);

const RAY_FRAMES: u32 = 12;
/// The places on a cup or a medal that catch the light in turn.
const GLINTS: [Point; 3] = [Point::new(18, 6), Point::new(24, 33), Point::new(42, 11)];

/// These are in the order of their pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Award {
    GoldCup,
    SilverCup,
    BronzeCup,
    Medal,
    MedalOfTheDay,
    Nothing,
}

impl Award {
    fn draw(self, canvas: &mut Canvas, corner: Point, age: u32) {
        AWARDS.frame(0, self as i32).draw(canvas, corner);
        let reach = 4 - (age % 50 / 3).abs_diff(4) as i32;
        if reach > 0 && self != Self::Nothing && !canvas.is_calm() {
            let at = corner + GLINTS[(age / 50) as usize % GLINTS.len()];
            canvas.line(at.offset(-reach, 0), at.offset(reach, 0), Shade::WHITE);
            canvas.line(at.offset(0, -reach), at.offset(0, reach), Shade::WHITE);
        }
    }

    /// Fills a [`SHOWCASE`]. The rays turn only for a winner.
    pub fn draw_in_rays(self, canvas: &mut Canvas, corner: Point, age: u32) {
        if self == Self::Nothing {
            let dulled = |_, shade: Shade| Some(shade.swapped(Ramp::Purple, STEEL));
            RAYS.frame(0, 0).draw_with(canvas, corner, dulled);
        } else {
            RAYS.frame(0, (age / 5 % RAY_FRAMES) as i32).draw(canvas, corner);
        }
        self.draw(canvas, corner.offset(14, 4), age);
    }
}

/// Draws a theatre's curtain and floor, with a title between laurels at the top.
pub fn draw_stage(canvas: &mut Canvas, width: i32, title: &str) {
    let centre = Point::new(width / 2, 12);
    let stage = STAGE.frame(0, 0);
    stage.draw(canvas, Point::new(centre.x - stage.area().width / 2, 0));
    let room = width - 52;
    let half = if title.is_ascii() && heading::width(title) <= room {
        heading::draw(canvas, centre, title, GOLD);
        heading::width(title) / 2
    } else {
        let area = Rect::around(centre, 0).centred(room, Font::HEIGHT);
        Font::System.draw_centred(canvas, area.offset(1, 1), title, Shade::BLACK);
        Font::System.draw_centred(canvas, area, title, GOLD.shade(5));
        Font::System.width(title).min(room) / 2
    };
    LAURELS.frame(0, 0).draw(canvas, Point::new(centre.x - half - 24, 0));
    LAURELS.frame(1, 0).draw(canvas, Point::new(centre.x + half + 2, 0));
}

/// Stands the gold cup on a column on the stage, with its middle at `x`.
pub fn draw_pedestal(canvas: &mut Canvas, x: i32, age: u32) {
    PEDESTAL.frame(0, 0).draw(canvas, Point::new(x - 36, 115));
    Award::GoldCup.draw(canvas, Point::new(x - 32, 45), age);
}

/// Draws the number of a place at the left of a row, on a medal if it is one of the first three.
pub fn draw_place(canvas: &mut Canvas, row: Rect, place: usize, is_taken: bool, ink: Shade) {
    let area = Rect { width: 15, ..row }.centred(15, 11);
    let has_medal = is_taken && place < 3;
    if has_medal {
        MEDALS.frame(0, place as i32).draw(canvas, area.corner().offset(2, 0));
    }
    let ink = if has_medal { Shade::BLACK } else { ink };
    Font::Small.draw_centred(canvas, area.offset(0, 1), &(place + 1).to_string(), ink);
}

/// Draws the dotted line that stands for a free place.
pub fn draw_dots(canvas: &mut Canvas, row: Rect) {
    for x in (row.x..row.right()).step_by(3) {
        canvas.plot(Point::new(x, row.centre().y + 1), STEEL.shade(2));
    }
}

/// Draws a raised plate with a shadow, and a rivet in each corner.
pub fn draw_plate(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.offset(2, 2), Shade::BLACK);
    canvas.outline(area.inset(-1), Shade::BLACK);
    canvas.fill(area, STEEL.shade(2));
    canvas.dither(Rect { height: 3, ..area }, STEEL.shade(4));
    canvas.dither(Rect { y: area.bottom() - 4, height: 4, ..area }, STEEL.shade(1));
    canvas.bevel(area, STEEL.shade(4), STEEL.shade(1));
    for x in [area.x + 2, area.right() - 5] {
        for y in [area.y + 2, area.bottom() - 5] {
            canvas.fill(Rect::new(x + 1, y + 1, 2, 2), Shade::BLACK);
            canvas.fill(Rect::new(x, y, 2, 2), GOLD.shade(5));
            canvas.plot(Point::new(x, y), Shade::WHITE);
        }
    }
}

/// Sinks a black panel into a plate. Its bevel lies just outside `area`.
pub fn draw_recess(canvas: &mut Canvas, area: Rect) {
    canvas.bevel(area.inset(-1), STEEL.shade(1), STEEL.shade(4));
    canvas.fill(area, Shade::BLACK);
}

/// Replaces the status line at the foot of the screen.
pub fn draw_prompts(canvas: &mut Canvas, prompts: &PromptLine) {
    canvas.fill(plates::STATUS, Shade::BLACK);
    prompts.draw(canvas, plates::STATUS, GOLD.shade(5), Shade::WHITE);
}
