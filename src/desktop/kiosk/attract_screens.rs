//! A kiosk's screens that only show something: a title, or a game's how-to-play card.

use crate::app::{AttractScreen, CardControls, Context, Program, Rom};
use crate::desktop::{boot, labels};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::ui::{self, attract_art};

const RULES: Rect = Rect::new(8, 33, 304, 90);
const CONTROLS: Rect = Rect::new(8, 127, 304, 55);
const COLUMNS: [(i32, &str, Role); 3] =
    [(18, "", Role::Text), (140, "Keys", Role::Stone3), (220, "Pad", Role::Stone5)];
/// How many ticks a title takes to come in.
const INTRO_TICKS: u32 = 60;

/// Introduces the machine itself, given the number of games that it offers.
pub fn machine(games: usize) -> impl Program {
    let caption = match games {
        0 | 1 => "A home computer of 1987".into(),
        _ => format!("A home computer of 1987, with {games} games"),
    };
    AttractScreen::new(Tune::Title, move |canvas, age, _| {
        boot::draw_prism(canvas, 36, age.min(INTRO_TICKS) as i32);
        draw_title(canvas, "PRISM ST", &caption, age);
    })
}

/// Introduces a game that has no title screen of its own.
pub fn title(rom: Rom) -> impl Program {
    AttractScreen::new(Tune::Title, move |canvas, age, _| {
        let icon = Screen::AREA.centred(80, 62).offset(0, -34);
        for (stripe, role) in (0..).zip(Role::STONES) {
            let reach = (age.min(INTRO_TICKS) as i32 * 8 - 12 * stripe).max(0);
            canvas.fill(icon.centred(2 * reach, 3).offset(0, 4 * stripe - 12), role);
        }
        draw_icon(canvas, icon, &rom);
        draw_title(canvas, &rom.title, rom.info().card.blurb, age);
    })
}

pub fn how_to_play(rom: Rom) -> impl Program {
    AttractScreen::new(Tune::Title, move |canvas, age, cx| {
        attract_art::draw_heading(canvas, &rom.title, age);
        draw_rules(canvas, &rom, cx);
        draw_controls(canvas, &rom.info().card.controls, cx);
        attract_art::draw_footer(canvas, "Press any key");
    })
}

fn draw_title(canvas: &mut Canvas, title: &str, caption: &str, age: u32) {
    let centre = Screen::AREA.centre().offset(0, 18);
    let title = Font::System.shorten(title, Screen::AREA.width / 2 - 4);
    Font::System.draw_banner(canvas, centre.offset(1, 2), &title, [Role::Stone6; 2]);
    Font::System.draw_banner(canvas, centre, &title, [Role::Paper, Role::Stone5]);
    Font::System.draw_centred(canvas, Screen::AREA.offset(0, 39), caption, Role::Text);
    if age % 60 < 40 {
        let invitation = "Press any key to play";
        Font::System.draw_centred(canvas, Screen::AREA.offset(0, 70), invitation, Role::Stone3);
    }
}

/// Draws a game's icon, enlarged, on a piece of the desk.
fn draw_icon(canvas: &mut Canvas, area: Rect, rom: &Rom) {
    canvas.fill(area, Role::Desktop);
    canvas.bevel(area, Role::Stone4, Role::GreenFill);
    rom.info().icon.draw_doubled(canvas, area.centre());
}

fn draw_rules(canvas: &mut Canvas, rom: &Rom, cx: &Context) {
    let card = rom.info().card;
    ui::draw_box(canvas, RULES);
    let icon = Rect::new(RULES.x + 6, RULES.y + 10, 72, 56);
    draw_icon(canvas, icon, rom);
    let caption = Rect { y: icon.bottom() + 4, height: Font::HEIGHT, ..icon };
    Font::Small.draw_centred(canvas, caption, card.players, Role::Text);

    let text = Rect::new(RULES.x + 98, RULES.y, RULES.width - 102, RULES.height);
    let rules = card.rules.map(|rule| cx.devices().layout().name_keys(rule));
    let rules = rules.each_ref().map(|rule| Font::System.wrap(rule, text.width));
    let height = rules.iter().map(|lines| lines.len() as i32 * 9 + 4).sum::<i32>() - 5;
    let mut at = text.centred(text.width, height).corner();
    for (lines, bullet) in rules.into_iter().zip([Role::Stone1, Role::Stone3, Role::Stone4]) {
        Font::System.draw(canvas, at.offset(-11, 0), "▶", bullet);
        for line in lines {
            Font::System.draw(canvas, at, line, Role::Paper);
            at.y += 9;
        }
        at.y += 4;
    }
}

fn draw_controls(canvas: &mut Canvas, controls: &CardControls, cx: &Context) {
    ui::draw_box(canvas, CONTROLS);
    let move_keys: Vec<_> = controls.moves.iter().map(|&action| labels::key(action, cx)).collect();
    let mut rows = vec![["Move".into(), move_keys.join(" "), "Stick".into()]];
    for &(label, action) in controls.others {
        rows.push([label.into(), labels::key(action, cx), labels::button(action, cx)]);
    }
    for (column, (x, heading, role)) in COLUMNS.into_iter().enumerate() {
        Font::Small.draw(canvas, Point::new(x, CONTROLS.y + 3), heading, Role::Frame);
        for (row, cells) in (0..).zip(&rows) {
            let at = Point::new(x, CONTROLS.y + 13 + row * 10);
            Font::System.draw(canvas, at, &cells[column], role);
        }
    }
}
