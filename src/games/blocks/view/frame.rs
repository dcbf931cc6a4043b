//! Draws the frame of the pit, the plates of the panels, and the lettering on them.
//!
//! These use only the inks below, which leaves each line enough colours for tiles and a backdrop.

use super::backdrop::Theme;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, Sprite, heading};

pub const BLACK: Shade = Shade::BLACK;
pub const WHITE: Shade = Shade::WHITE;
pub const DARK: Shade = Ramp::Steel.shade(2);
pub const LIGHT: Shade = Ramp::Steel.shade(4);
pub const GOLD: Shade = Ramp::Gold.shade(5);
/// Tiles have these three already.
pub const AMBER: Shade = Ramp::Gold.shade(3);
pub const RED: Shade = Ramp::Red.shade(4);
pub const GREEN: Shade = Ramp::Green.shade(4);

/// How thick the frame is beside the pit, above it and below it.
pub const POST: i32 = 8;
pub const LINTEL: i32 = 2;
pub const PLINTH: i32 = 8;
const TITLE_HEIGHT: i32 = 12;
const BORDER: i32 = 4;
/// A panel is this much taller than its contents.
pub const PANEL_MARGINS: i32 = TITLE_HEIGHT + BORDER;

static FRAMES: Art = Art::new(include_bytes!("../../../../assets/blocks/frames.png"), 28, 40);
static PANEL: Art = Art::new(include_bytes!("../../../../assets/blocks/panel.png"), 24, 24);

/// Covers `area` with copies of a sprite.
pub fn tile(canvas: &mut Canvas, sprite: Sprite, area: Rect) {
    let canvas = &mut canvas.clipped(area);
    let Rect { width, height, .. } = sprite.area();
    for y in (area.y..area.bottom()).step_by(height.max(1) as usize) {
        for x in (area.x..area.right()).step_by(width.max(1) as usize) {
            sprite.draw(canvas, Point::new(x, y));
        }
    }
}

/// Stretches the border of a sprite round `area`, by keeping its corners and repeating its sides.
fn draw_nine_slice(canvas: &mut Canvas, sprite: Sprite, corner: Point, area: Rect) {
    let slice = |whole: Rect, at: Point| {
        let xs = [whole.x, whole.x + corner.x, whole.right() - corner.x, whole.right()];
        let ys = [whole.y, whole.y + corner.y, whole.bottom() - corner.y, whole.bottom()];
        let (x, y) = (at.x as usize, at.y as usize);
        Rect::new(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y])
    };
    for at in Rect::new(0, 0, 3, 3).points().filter(|&at| at != Point::new(1, 1)) {
        tile(canvas, sprite.part(slice(sprite.area(), at)), slice(area, at));
    }
}

pub fn draw_pit_frame(canvas: &mut Canvas, theme: Theme, area: Rect) {
    draw_nine_slice(canvas, FRAMES.frame(theme as i32, 0), Point::new(POST, 14), area);
}

pub fn draw_plate(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.inset(1), DARK);
    draw_nine_slice(canvas, PANEL.frame(0, 0), Point::new(7, 7), area);
}

/// Draws a plate with a title, and returns the room for its contents.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, title: &str, ink: Shade) -> Rect {
    draw_plate(canvas, area);
    let font = fitting_font(title, area.width - 3 * BORDER);
    let line = Rect::new(area.x, area.y + 4, area.width, Font::HEIGHT);
    font.draw_centred(canvas, line.offset(1, 1), title, BLACK);
    font.draw_centred(canvas, line, title, ink);
    Rect { y: area.y + TITLE_HEIGHT, height: area.height - PANEL_MARGINS, ..area.inset(BORDER) }
}

/// Draws a black hollow in a plate.
pub fn draw_recess(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.offset(1, 1), LIGHT);
    canvas.fill(area, BLACK);
}

/// Draws a gauge that is `part / whole` full.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, part: u32, whole: u32, ink: Shade) {
    canvas.fill(area, BLACK);
    let inside = area.inset(1);
    let width = u64::from(part.min(whole)) * inside.width as u64 / u64::from(whole.max(1));
    canvas.fill(Rect { width: width as i32, ..inside }, ink);
}

pub fn fitting_font(text: &str, width: i32) -> Font {
    if Font::System.width(text) <= width { Font::System } else { Font::Small }
}

pub fn draw_shadowed(canvas: &mut Canvas, font: Font, at: Point, text: &str, ink: Shade) {
    font.draw(canvas, at.offset(1, 1), text, BLACK);
    font.draw(canvas, at, text, ink);
}

/// Draws text that can be read over anything.
pub fn draw_outlined(canvas: &mut Canvas, font: Font, centre: Point, text: &str, ink: Shade) {
    let at = centre.offset(-font.width(text) / 2, -Font::HEIGHT / 2);
    for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        font.draw(canvas, at.offset(x, y), text, BLACK);
    }
    draw_shadowed(canvas, font, at, text, ink);
}

/// Draws large letters in a light and a dark ink, with a white highlight.
pub fn draw_headline(canvas: &mut Canvas, centre: Point, text: &str, [light, dark]: [Shade; 2]) {
    let inks = std::array::from_fn(|row| match row {
        0..=2 | 4 => WHITE,
        9 | 11.. => dark,
        _ => light,
    });
    heading::draw_gradient(canvas, centre, text, inks);
}
