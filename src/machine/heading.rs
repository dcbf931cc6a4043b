//! The display font, in which headings are drawn in chrome with an outline. It has only capitals,
//! digits and punctuation.

use super::{Art, Canvas, Point, Ramp, Rect, Shade, Sprite};

static FONT: Art = Art::new(include_bytes!("../../assets/fonts/display.png"), 16, HEIGHT);

pub const HEIGHT: i32 = 14;
const ROWS: usize = HEIGHT as usize;
const SPACE: i32 = 6;
/// The step of the ramp on each row. The sky is mirrored above a horizon, and the ground below it.
const CHROME: [i32; ROWS] = [7, 7, 6, 6, 5, 5, 4, 2, 4, 4, 5, 5, 6, 6];

/// Each character's picture and the distance to the next.
fn glyphs(text: &str) -> impl Iterator<Item = (Sprite, i32)> {
    text.chars().map(|character| {
        let index = character.to_ascii_uppercase() as i32 - ' ' as i32;
        let glyph = FONT.frame(index % 16, index / 16);
        let inked = glyph.area().points().filter(|&at| glyph.shade_at(at).is_some());
        (glyph, inked.map(|at| at.x + 3).max().unwrap_or(SPACE))
    })
}

pub fn width(text: &str) -> i32 {
    glyphs(text).map(|(_, advance)| advance).sum::<i32>() - 2
}

pub fn draw(canvas: &mut Canvas, centre: Point, text: &str, ramp: Ramp) {
    draw_gradient(canvas, centre, text, CHROME.map(|step| ramp.shade(step)));
}

/// Like [`draw`], with an ink for each row, for screens whose lines have few colours to spare.
pub fn draw_gradient(canvas: &mut Canvas, centre: Point, text: &str, inks: [Shade; ROWS]) {
    let mut corner = centre.offset(-width(text) / 2, -HEIGHT / 2);
    for (glyph, advance) in glyphs(text) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (1, 2)] {
            glyph.draw_with(canvas, corner.offset(x, y), |_, _| Some(Shade::BLACK));
        }
        glyph.draw_with(canvas, corner, |at, _| Some(inks[at.y as usize]));
        corner.x += advance;
    }
}

/// Like [`draw`], at twice the size.
pub fn draw_doubled(canvas: &mut Canvas, centre: Point, text: &str, ramp: Ramp) {
    let mut corner = centre.offset(-width(text), -HEIGHT);
    for (glyph, advance) in glyphs(text) {
        let inked = || glyph.area().points().filter(|&at| glyph.shade_at(at).is_some());
        let block = |at: Point| Rect::new(corner.x + 2 * at.x, corner.y + 2 * at.y, 2, 2);
        for at in inked() {
            canvas.fill(Rect { width: 5, height: 6, ..block(at).offset(-1, -1) }, Shade::BLACK);
        }
        for at in inked() {
            canvas.fill(block(at), ramp.shade(CHROME[at.y as usize]));
        }
        corner.x += 2 * advance;
    }
}

/// The text as columns of pixels, in each of which the top row is the lowest bit.
pub fn columns(text: &str) -> impl Iterator<Item = u16> {
    glyphs(text).flat_map(|(glyph, advance)| {
        let inked = move |x, y| u16::from(glyph.shade_at(Point::new(x, y)).is_some());
        (0..advance).map(move |x| (0..HEIGHT).map(|y| inked(x, y) << y).sum())
    })
}
