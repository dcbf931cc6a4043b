//! The star field, heading and footer of a kiosk's own screens.

use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};

const STARS: i32 = 54;
const HEADING: Rect = Rect { height: 27, ..Screen::AREA };
const FOOTER: Rect = Rect { y: 187, height: 13, ..Screen::AREA };

/// Draws three layers of stars that drift by.
pub fn draw_stars(canvas: &mut Canvas, age: u32) {
    canvas.fill(Screen::AREA, Role::Background);
    let Rect { width, height, .. } = Screen::AREA;
    for star in 0..STARS {
        let layer = star % 3;
        let drift = ((age >> (3 - layer)) % width as u32) as i32;
        let x = (star * star * 37 + star * 101 - drift).rem_euclid(width);
        let at = Point::new(x, star * 73 % height);
        canvas.plot(at, [Role::BoardLight, Role::Frame, Role::Text][layer as usize]);
    }
}

/// Draws a title in large letters, over a rule along which the prism's colours run.
pub fn draw_heading(canvas: &mut Canvas, title: &str, age: u32) {
    const BAND: i32 = 16;
    canvas.fill(HEADING, Role::BoardDark);
    let title = Font::System.shorten(title, HEADING.width / 2 - 4);
    let centre = HEADING.centre().offset(0, -1);
    Font::System.draw_banner(canvas, centre.offset(1, 2), &title, [Role::Stone6; 2]);
    Font::System.draw_banner(canvas, centre, &title, [Role::Paper, Role::Stone5]);
    let rainbow = BAND * Role::STONES.len() as i32;
    let start = (age / 2 % rainbow as u32) as i32 - rainbow;
    for (x, role) in (start..HEADING.width).step_by(BAND as usize).zip(Role::STONES.iter().cycle())
    {
        canvas.fill(Rect::new(x, HEADING.bottom() - 2, BAND, 2), *role);
    }
}

pub fn draw_footer(canvas: &mut Canvas, text: &str) {
    canvas.fill(FOOTER, Role::BoardDark);
    canvas.fill(Rect { height: 1, ..FOOTER }, Role::BoardLight);
    Font::Small.draw_centred(canvas, FOOTER, text, Role::Text);
}
