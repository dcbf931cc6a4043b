//! The card that explains a game and names its controls, in the attract loop and from the picker.

use super::style::{self, FOOTER, GOLD, STEEL};
use crate::app::{AttractScreen, CardControls, Context, Program, Rom};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Point, Rect, Shade};

const RULES: Rect = Rect::new(8, 24, 304, 102);
/// The panel of controls is centred in this, and is as high as they need.
const CONTROLS: Rect = Rect::new(40, 130, 240, 52);
const PITCH: i32 = 10;

pub fn card(rom: Rom) -> impl Program {
    AttractScreen::new(Tune::Title, move |canvas, _, cx| {
        style::draw_page(canvas, &rom.title);
        draw_rules(canvas, &rom, cx);
        draw_controls(canvas, &rom.info().card.controls, cx);
        let prompt = format!("Press {} to go back", cx.prompts().any_control());
        Font::Small.draw_centred(canvas, FOOTER, &prompt, STEEL);
    })
}

fn draw_rules(canvas: &mut Canvas, rom: &Rom, cx: &Context) {
    let info = rom.info();
    style::draw_panel(canvas, RULES);
    info.cover.icon().draw(canvas, RULES.corner().offset(14, 24));
    let caption = Rect::new(RULES.x + 4, RULES.y + 68, 60, Font::HEIGHT);
    Font::Small.draw_centred(canvas, caption, info.card.players, STEEL);

    let text = Rect::new(RULES.x + 80, RULES.y, RULES.width - 86, RULES.height);
    let rules = info.card.rules.map(|rule| cx.devices().layout().name_keys(rule));
    let rules = rules.each_ref().map(|rule| Font::System.wrap(rule, text.width));
    let height = rules.iter().map(|lines| lines.len() as i32 * 9 + 5).sum::<i32>() - 6;
    let mut at = text.centred(text.width, height).corner();
    for lines in rules {
        Font::System.draw(canvas, at.offset(-10, 0), "▶", GOLD);
        for line in lines {
            Font::System.draw(canvas, at, line, Shade::WHITE);
            at.y += 9;
        }
        at.y += 5;
    }
}

fn draw_controls(canvas: &mut Canvas, controls: &CardControls, cx: &Context) {
    let line = cx.prompts().line();
    let mut line = match controls.moves.len() {
        4 => line.stick("Move"),
        _ => line.actions(controls.moves, "Move"),
    };
    for &(label, action) in controls.others {
        line = line.action(action, label);
    }
    let panel = CONTROLS.centred(CONTROLS.width, line.entries().len() as i32 * PITCH + 10);
    style::draw_panel(canvas, panel);
    for (row, (name, label)) in (0..).zip(line.entries()) {
        let middle = Point::new(panel.centre().x - 16, panel.y + 6 + row * PITCH);
        Font::System.draw_before(canvas, middle.offset(-5, 0), name, GOLD);
        Font::System.draw(canvas, middle.offset(5, 0), label, Shade::WHITE);
    }
}
