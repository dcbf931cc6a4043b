//! The backdrop, headings, panels and buttons that all of a kiosk's own screens share. Apart from
//! the headings, they use only black, white and the three inks here, so that art fits beside them.

use deunicode::deunicode_char;

use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Screen, Shade, heading};

pub const GOLD: Shade = Ramp::Gold.shade(5);
pub const STEEL: Shade = Ramp::Steel.shade(4);
pub const DARK_STEEL: Shade = Ramp::Steel.shade(2);
/// The line that names a screen's controls.
pub const FOOTER: Rect = Rect { y: 190, height: 10, ..Screen::AREA };
const HEADING: Rect = Rect::new(4, 3, 312, 16);

static BACKDROP: Art = Art::new(include_bytes!("../../../assets/kiosk/backdrop.png"), 320, 200);

/// Draws the backdrop with a title at its top.
pub fn draw_page(canvas: &mut Canvas, title: &str) {
    draw_backdrop(canvas);
    let title = in_ascii(title);
    if heading::width(&title) <= HEADING.width {
        heading::draw(canvas, HEADING.centre(), &title, Ramp::Gold);
    } else {
        draw_caption(canvas, HEADING, Font::System, &title, GOLD);
    }
}

pub fn draw_backdrop(canvas: &mut Canvas) {
    BACKDROP.frame(0, 0).draw(canvas, Point::default());
    canvas.fill(FOOTER, Shade::BLACK);
}

/// Draws centred text with a shadow, so that it can be read over a picture.
pub fn draw_caption(canvas: &mut Canvas, area: Rect, font: Font, text: &str, ink: Shade) {
    font.draw_centred(canvas, area.offset(1, 1), text, Shade::BLACK);
    font.draw_centred(canvas, area, text, ink);
}

/// A number and its noun, such as "1 game" or "7 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Spells text in the letters that the display font has.
pub fn in_ascii(text: &str) -> String {
    text.chars().map(|character| deunicode_char(character).unwrap_or("?")).collect()
}

/// Breaks text into lines of the display font, at spaces.
pub fn wrap_big_text(text: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in in_ascii(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if heading::width(&format!("{line} {word}")) <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Draws lines of the display font in the middle of `area`, in white and gold.
pub fn draw_big_text(canvas: &mut Canvas, area: Rect, lines: &[String]) {
    const PITCH: i32 = heading::HEIGHT + 4;
    let inks = std::array::from_fn(|row| if row < 5 { Shade::WHITE } else { GOLD });
    let first = area.centre().offset(0, -PITCH * (lines.len() as i32 - 1) / 2);
    for (index, line) in (0..).zip(lines) {
        heading::draw_gradient(canvas, first.offset(0, index * PITCH), line, inks);
    }
}

/// Draws a black panel in a steel frame that is two pixels thick.
pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.offset(2, 2), Shade::BLACK);
    canvas.fill(area, Shade::BLACK);
    canvas.bevel(area, Shade::WHITE, DARK_STEEL);
    canvas.bevel(area.inset(1), DARK_STEEL, STEEL);
}

/// Draws a button's face, and returns the ink for its label.
pub fn draw_button_face(canvas: &mut Canvas, area: Rect, is_selected: bool) -> Shade {
    canvas.fill(area.offset(1, 1), Shade::BLACK);
    if is_selected {
        canvas.fill(area, GOLD);
        canvas.bevel(area, Shade::WHITE, GOLD);
        Shade::BLACK
    } else {
        canvas.fill(area, DARK_STEEL);
        canvas.bevel(area, STEEL, DARK_STEEL);
        Shade::WHITE
    }
}

/// A label that is too long for the system font is set in the small one.
pub fn draw_button(canvas: &mut Canvas, area: Rect, label: &str, is_selected: bool) {
    let ink = draw_button_face(canvas, area, is_selected);
    let room = area.inset(1);
    let font = if Font::System.width(label) < room.width { Font::System } else { Font::Small };
    font.draw_centred(canvas, room, label, ink);
}
