//! Where the parts of the control panel are, and how they are drawn.

use strum::VariantArray;

use super::ControlPanel;
use super::page::{Focus, Line, Page};
use super::setting::Value;
use crate::app::Context;
use crate::desktop::{appearance, labels};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::ui::{self, FADED, INK, PAPER};

const FRAME: Rect = Rect::new(12, 13, 296, 184);
const TITLE: Rect = Rect { height: 12, ..FRAME };
const FIRST_TAB: Rect = Rect::new(14, 27, 42, 12);
const BODY: Rect = Rect::new(19, 43, 282, 128);
const CONTROL_X: i32 = 135;
pub const TRACK: Rect = Rect::new(CONTROL_X + 6, 0, 110, 0);
const KEY_X: i32 = 125;
const PAD_X: i32 = 210;
const HINT: Rect = Rect { y: 171, height: 9, ..BODY };
const CLOSE: Rect = Rect::new(94, 181, 64, 13);
const DEFAULTS: Rect = CLOSE.offset(68, 0);

pub fn tab(page: Page) -> Rect {
    FIRST_TAB.offset(page as i32 * FIRST_TAB.width, 0)
}

/// The part of a setting's line that lies to the right of its label.
pub fn control(line: Rect) -> Rect {
    Rect { x: CONTROL_X, width: line.right() - CONTROL_X, ..line }
}

fn line_area(index: usize, line: Line) -> Rect {
    match line {
        Line::Setting(_) => Rect { y: BODY.y + 1 + index as i32 * 14, height: 11, ..BODY },
        Line::Binding(_) => Rect { y: BODY.y + 12 + index as i32 * 10, height: 10, ..BODY },
    }
}

/// The line or the button at a point, with its area.
pub fn part_at(at: Point, lines: &[Line]) -> Option<(Focus, Rect)> {
    let lines =
        lines.iter().enumerate().map(|(index, &line)| (Focus::Line(index), line_area(index, line)));
    let mut parts = lines.chain([(Focus::Close, CLOSE), (Focus::Defaults, DEFAULTS)]);
    parts.find(|(_, area)| area.contains(at))
}

pub fn draw(canvas: &mut Canvas, panel: &ControlPanel, cx: &Context) {
    let ControlPanel { page, focus, .. } = *panel;
    ui::draw_panel(canvas, FRAME);
    ui::draw_title(canvas, TITLE, "Control panel", true);
    draw_tabs(canvas, page, focus == Focus::Tabs);
    for (button, area, label) in
        [(Focus::Close, CLOSE, "Close"), (Focus::Defaults, DEFAULTS, "Defaults")]
    {
        canvas.outline(area, INK);
        let ink = ui::highlight(canvas, area, focus == button);
        Font::System.draw_centred(canvas, area, label, ink);
    }
    match page {
        Page::Picture => draw_test_card(canvas, cx),
        Page::Sound | Page::Repeat => {}
        Page::Keys => draw_headings(canvas, "Everywhere"),
        Page::Boards => draw_headings(canvas, "In board games"),
        Page::Blocks => draw_headings(canvas, "In falling-block games"),
        Page::Modern => draw_headings(canvas, "In Marathon and Sprint"),
    }
    canvas.dither(Rect { y: HINT.y - 2, height: 1, ..HINT }, INK);
    Font::Small.draw_centred(canvas, HINT, &panel.hint(cx), INK);
    draw_lines(canvas, panel, cx);
}

fn draw_lines(canvas: &mut Canvas, panel: &ControlPanel, cx: &Context) {
    for (index, &line) in panel.lines.iter().enumerate() {
        let area = line_area(index, line);
        let is_focused = panel.focus == Focus::Line(index);
        match line {
            Line::Setting(setting) => {
                let (label, _) = setting.label_and_help();
                Font::System.draw(canvas, area.corner().offset(2, 2), label, INK);
                draw_value(canvas, control(area), setting.value(cx), is_focused);
            }
            Line::Binding(action) => {
                let ink = ui::highlight(canvas, area, is_focused);
                let mut draw = |x, text: &str, role| {
                    Font::System.draw(canvas, Point::new(x, area.y + 1), text, role)
                };
                draw(BODY.x + 2, labels::action(action), ink);
                if is_focused && panel.capturing.is_some() {
                    draw(KEY_X, "Press it now…", Role::Stone3);
                } else {
                    let key = labels::key(action, cx);
                    draw(KEY_X, &Font::System.shorten(&key, PAD_X - KEY_X - 4), ink);
                    draw(PAD_X, &labels::button(action, cx), ink);
                }
            }
        }
    }
}

fn draw_tabs(canvas: &mut Canvas, open: Page, is_focused: bool) {
    canvas.fill(Rect { y: FIRST_TAB.bottom(), height: 1, ..FRAME }, INK);
    for &page in Page::VARIANTS {
        let area = tab(page);
        let face = Rect { width: area.width - 2, height: area.height + 1, ..area };
        let is_open = page == open;
        let base = Rect { y: area.bottom(), height: 1, ..face.inset(is_open.into()) };
        canvas.outline(face, if is_open { INK } else { FADED });
        canvas.fill(base, if is_open { PAPER } else { INK });
        let ink = ui::highlight(canvas, face, is_open && is_focused);
        Font::System.draw_centred(canvas, face, page.into(), if is_open { ink } else { FADED });
    }
}

fn draw_headings(canvas: &mut Canvas, scope: &str) {
    for (x, heading) in [(BODY.x + 2, scope), (KEY_X, "Key"), (PAD_X, "Pad")] {
        Font::Small.draw(canvas, Point::new(x, BODY.y + 1), heading, FADED);
    }
}

fn draw_value(canvas: &mut Canvas, area: Rect, value: Value, is_focused: bool) {
    let Value { position, first, last, text, is_slider } = value;
    canvas.outline(area, FADED);
    if !is_slider {
        return ui::draw_between_arrows(canvas, area, &text, is_focused);
    }
    let ink = ui::highlight(canvas, area, is_focused);
    let track = Rect { y: area.y + 4, height: 3, ..TRACK };
    let filled = track.width * i32::from(position - first) / i32::from(last - first);
    canvas.dither(track, FADED);
    canvas.fill(Rect { width: filled, ..track }, ink);
    canvas.fill(Rect::new(track.x + filled - 1, area.y + 2, 3, 7), ink);
    Font::System.draw_before(canvas, area.corner().offset(area.width - 4, 2), &text, ink);
}

/// Draws a small copy of the wallpaper, and bars by which to judge the palette and the filter.
fn draw_test_card(canvas: &mut Canvas, cx: &Context) {
    let desk = Rect::new(BODY.x + 26, BODY.y + 85, 61, 38);
    canvas.outline(desk.inset(-1), INK);
    appearance::draw_wallpaper(canvas, desk, cx);
    let card = Rect { x: CONTROL_X + 1, width: 164, ..desk };
    canvas.fill(card.inset(-1), INK);
    let bars = [PAPER].into_iter().chain(Role::STONES);
    for (column, role) in (0..).zip(bars) {
        let bar = Rect::new(card.x + 2 + column * 20, card.y + 2, 20, 22);
        canvas.fill(bar, role);
        canvas.dither(Rect { y: bar.bottom(), height: 6, ..bar }, role);
        for x in (bar.x..bar.right()).step_by(2) {
            canvas.fill(Rect::new(x, bar.bottom() + 7, 1, 5), role);
        }
    }
}
