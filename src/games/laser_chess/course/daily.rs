//! Opens the puzzle of the day, and draws its calendar and the player's streak on the course screen.

use jiff::ToSpan;
use jiff::civil::Date;

use super::Course;
use super::filter::Filter;
use super::screen::CourseScreen;
use super::view::FRAME;
use crate::app::Context;
use crate::games::board::plate;
use crate::games::board::skin::GOLD;
use crate::games::laser_chess::PUZZLES;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::players::laser_chess::puzzles::library;

static CALENDAR: Art =
    Art::new(include_bytes!("../../../../assets/laser-chess/calendar.png"), 40, 40);
/// The first picture is unlit, and the second burns.
static FLAME: Art = Art::new(include_bytes!("../../../../assets/laser-chess/flame.png"), 20, 26);

pub fn open_daily(cx: &mut Context) {
    let today = cx.now().date();
    if let Some((course, index)) = Course::built_in(cx.registry()).zip(library::daily_index(today))
    {
        let mut screen =
            CourseScreen::new(PUZZLES, &course, course.own.len() + index, Filter::default());
        screen.day = Some(today);
        cx.start(screen);
    }
}

/// Draws the date and the streak, and under them the seven days that end with this one.
pub fn draw_page(canvas: &mut Canvas, page: Rect, day: Date, cx: &Context) {
    let daily = &cx.profile().progress.daily;
    plate::draw_recess(canvas, page, FRAME);
    let leaf = Rect::new(page.x + 3, page.y + 2, 40, 40);
    CALENDAR.frame(0, 0).draw(canvas, leaf.corner());
    let month = Rect { y: leaf.y + 7, height: Font::HEIGHT, ..leaf };
    Font::System.draw_centred(canvas, month, &day.strftime("%b").to_string(), Shade::WHITE);
    let inks = [FRAME.shade(1); heading::HEIGHT as usize];
    heading::draw_gradient(canvas, leaf.centre().offset(0, 7), &day.day().to_string(), inks);

    let column = Rect { x: leaf.right() + 2, width: page.width - leaf.width - 7, ..leaf };
    draw_flame_and_count(canvas, column.centre().offset(0, -7), daily.streak(day));
    let line = Rect { y: column.y + 26, height: Font::HEIGHT, ..column };
    Font::Small.draw_centred(canvas, line, "Days in a row", Shade::WHITE);
    let longest = format!("Your best: {}", daily.longest_streak());
    Font::Small.draw_centred(canvas, line.offset(0, 8), &longest, FRAME.shade(4));

    for place in 0..7 {
        let Ok(date) = day.checked_sub((6 - place).days()) else { continue };
        let cell = Rect::new(page.x + 3 + 16 * place, page.bottom() - 20, 15, 18);
        let is_solved = daily.has_solved(date);
        canvas.fill(cell, if is_solved { Ramp::Green.shade(2) } else { FRAME.shade(1) });
        if date == day {
            canvas.outline(cell, GOLD);
        }
        let line = Rect { y: cell.y + 1, height: Font::HEIGHT, ..cell };
        let name: String = date.strftime("%a").to_string().chars().take(2).collect();
        Font::Small.draw_centred(canvas, line, &name, Shade::WHITE);
        let (mark, ink) = if is_solved { ("✓", Shade::WHITE) } else { ("–", FRAME.shade(4)) };
        Font::Small.draw_centred(canvas, line.offset(0, 8), mark, ink);
    }
}

/// Draws the streak that solving the day's puzzle has made.
pub fn draw_streak(canvas: &mut Canvas, centre: Point, day: Date, cx: &Context) {
    let streak = cx.profile().progress.daily.streak(day);
    let frame = Rect::around(centre, 0).centred(76, 42);
    canvas.fill(frame, Shade::BLACK);
    canvas.bevel(frame, GOLD, FRAME.shade(3));
    draw_flame_and_count(canvas, centre.offset(0, -5), streak);
    let line = Rect { y: frame.bottom() - 11, height: Font::HEIGHT, ..frame };
    let label = if streak == 1 { "A streak begins" } else { "Days in a row" };
    Font::Small.draw_centred(canvas, line, label, Shade::WHITE);
}

fn draw_flame_and_count(canvas: &mut Canvas, centre: Point, streak: usize) {
    let (flame, count) = (FLAME.frame((streak > 0).into(), 0), streak.to_string());
    let (size, width) = (flame.area(), heading::width(&count));
    let left = centre.x - (size.width + 3 + width) / 2;
    flame.draw(canvas, Point::new(left, centre.y - size.height / 2));
    let middle = Point::new(left + size.width + 3 + width / 2, centre.y + 3);
    heading::draw_gradient(canvas, middle, &count, [GOLD; heading::HEIGHT as usize]);
}
