//! The pages of a kiosk's attract loop that show a picture: the machine's title, a game's title,
//! and the venue's own page.

use std::rc::Rc;

use super::scroller::STRIP;
use super::{overlay, style};
use crate::app::{AttractScreen, Context, Cover, Program, Rom};
use crate::machine::sound::Tune;
use crate::machine::{Art, Font, Picture, Point, Rect, Screen, Shade, heading};

/// The venue's message goes beneath this.
const VENUE_PICTURE: Rect = Rect { height: 148, ..Screen::AREA };
const VENUE_CAPTION: Rect =
    Rect { y: VENUE_PICTURE.height, height: STRIP.y - VENUE_PICTURE.height, ..Screen::AREA };
/// The whole page is the message's if there is no picture.
const VENUE_MESSAGE: Rect = Rect::new(8, 8, 304, 136);
/// The pulses that run along the title's beam start and end here.
const BEAM: [Point; 2] = [Point::new(0, 78), Point::new(132, 104)];
const GLINTS: [Point; 4] =
    [Point::new(158, 62), Point::new(108, 11), Point::new(238, 11), Point::new(172, 152)];
const PULSE_TICKS: u32 = 60;

static TITLE: Art = Art::new(include_bytes!("../../../assets/kiosk/title.png"), 320, 200);

pub fn machine() -> impl Program {
    AttractScreen::new(Tune::Title, |canvas, age, _| {
        TITLE.frame(0, 0).draw(canvas, Point::default());
        let time = (age % PULSE_TICKS) as i32;
        let glint = GLINTS[(age / PULSE_TICKS) as usize % GLINTS.len()];
        match time {
            ..30 => canvas.glint(BEAM[0].towards(BEAM[1], time, 30), 8),
            _ => canvas.glint(glint, 10 - (time - 45).abs() * 2 / 3),
        }
    })
}

/// A ROM that has no title picture of its own gets its cover, under its name.
pub fn title(rom: Rom) -> impl Program {
    AttractScreen::new(Tune::Title, move |canvas, age, cx| {
        let info = rom.info();
        let caption = match info.title_picture.filter(|_| rom.is_main_game()) {
            Some(draw_picture) => {
                draw_picture(canvas, age);
                info.title_caption
            }
            None => {
                style::draw_page(canvas, &rom.title);
                let picture = Cover::PICTURE.offset(76, 34);
                style::draw_panel(canvas, picture.inset(-2));
                info.cover.picture().draw(canvas, picture.corner());
                let blurb = Rect { y: 118, height: Font::HEIGHT, ..Screen::AREA };
                style::draw_caption(canvas, blurb, Font::System, info.card.blurb, Shade::WHITE);
                VENUE_CAPTION
            }
        };
        if overlay::is_blink_on(age) {
            let text = format!("Press {}", cx.prompts().any_control());
            style::draw_big_text(canvas, caption, &style::wrap_big_text(&text, caption.width));
        }
    })
}

/// The room that the venue's PNG or JPEG picture is fitted to.
pub fn venue_picture_area(cx: &Context) -> Rect {
    let has_message = !cx.settings().kiosk.message.trim().is_empty();
    if has_message { VENUE_PICTURE } else { Rect { height: STRIP.y, ..Screen::AREA } }
}

/// The message is in the display font if that fits, and the scroller has all of it in any case.
pub fn venue(picture: Option<Rc<Picture>>, cx: &Context) -> impl Program + use<> {
    let message = cx.settings().kiosk.message.trim().to_owned();
    let area = if picture.is_some() { VENUE_CAPTION.inset(2) } else { VENUE_MESSAGE };
    let big_lines = style::wrap_big_text(&message, area.width);
    let fits = big_lines.len() as i32 <= (area.height + 4) / (heading::HEIGHT + 4)
        && big_lines.iter().all(|line| heading::width(line) <= area.width);
    let mut lines: Vec<String> =
        Font::System.wrap(&message, area.width).into_iter().map(String::from).collect();
    lines.truncate((area.height / 10) as usize);
    AttractScreen::new(Tune::Title, move |canvas, _, _| {
        match &picture {
            Some(picture) => canvas.show_picture(picture),
            None => style::draw_backdrop(canvas),
        }
        if picture.is_some() && !message.is_empty() {
            canvas.fill(VENUE_CAPTION, Shade::BLACK);
        }
        if fits {
            return style::draw_big_text(canvas, area, &big_lines);
        }
        let first = Rect { height: 10, ..area.centred(area.width, 10 * lines.len() as i32) };
        for (index, line) in (0..).zip(&lines) {
            style::draw_caption(
                canvas,
                first.offset(0, 10 * index),
                Font::System,
                line,
                style::GOLD,
            );
        }
    })
}
