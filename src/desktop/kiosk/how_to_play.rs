//! The card that explains a game and names its controls, in the attract loop and from the picker.

use super::style::{self, FOOTER, GOLD, STEEL};
use crate::app::{AttractScreen, Context, Program, Rom};
use crate::machine::sound::Tune;
use crate::machine::{Action, Canvas, Font, Key, Point, Rect, Shade};
use crate::ui::Shortcut;

const RULES: Rect = Rect::new(8, 24, 304, 102);
/// The panel of controls is centred in this, and is as high as they need.
const CONTROLS: Rect = Rect::new(40, 130, 240, 52);
const PITCH: i32 = 10;

pub fn card(rom: Rom) -> impl Program {
    AttractScreen::new(Tune::Title, move |canvas, _, cx| {
        style::draw_page(canvas, &rom.title);
        draw_rules(canvas, &rom);
        draw_controls(canvas, &rom, cx);
        let prompt = format!("Press {} to go back", cx.prompts().any_control());
        Font::Small.draw_centred(canvas, FOOTER, &prompt, STEEL);
    })
}

fn draw_rules(canvas: &mut Canvas, rom: &Rom) {
    let info = rom.info();
    style::draw_panel(canvas, RULES);
    info.cover.icon().draw(canvas, RULES.corner().offset(14, 24));
    let caption = Rect::new(RULES.x + 4, RULES.y + 68, 60, Font::HEIGHT);
    Font::Small.draw_centred(canvas, caption, info.card.players, STEEL);

    let text = Rect::new(RULES.x + 80, RULES.y, RULES.width - 86, RULES.height);
    let rules = info.card.rules.map(|rule| Font::System.wrap(rule, text.width));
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

fn draw_controls(canvas: &mut Canvas, rom: &Rom, cx: &Context) {
    let controls = &rom.info().card.controls;
    let prompts = cx.prompts();
    let line = prompts.line();
    let mut line = match controls.moves.len() {
        4 => line.stick("Move"),
        _ => line.actions(controls.moves, "Move"),
    };
    for &(label, action) in controls.others {
        let has_default_key = prompts.has_keys() && cx.settings().controls.key(action).is_none();
        // The first key for a drop is on the keypad, which many keyboards lack.
        line = match action == Action::BlockDrop && has_default_key {
            true if rom.info().is_for_two => line.action(Action::Down, label),
            true => line.key(Shortcut::Key(Key::Space), label),
            false => line.action(action, label),
        };
    }
    // A stick's second button opens a menu of whatever has no button of its own.
    let in_menu = controls.others.iter().filter(|&&(_, action)| prompts.name(action).is_none());
    let in_menu: Vec<_> = in_menu.map(|&(label, _)| label).collect();
    if prompts.has_two_buttons() && !in_menu.is_empty() {
        line = line.action(Action::Cancel, &in_menu.join(", "));
    }
    let panel = CONTROLS.centred(CONTROLS.width, line.entries().len() as i32 * PITCH + 10);
    style::draw_panel(canvas, panel);
    for (row, (name, label)) in (0..).zip(line.entries()) {
        let middle = Point::new(panel.centre().x - 16, panel.y + 6 + row * PITCH);
        Font::System.draw_before(canvas, middle.offset(-5, 0), name, GOLD);
        Font::System.draw(canvas, middle.offset(5, 0), label, Shade::WHITE);
    }
}
