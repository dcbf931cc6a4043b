//! How the control panel looks, and where its parts are.

use strum::VariantArray;

use super::{ControlPanel, Line, Page, Reading, Spot};
use crate::desktop::labels;
use crate::games::Context;
use crate::machine::controls::Action;
use crate::machine::{Canvas, Font, Rect, Role, TICKS_PER_SECOND};
use crate::ui::{self, FADED, INK, PAPER};

const FRAME: Rect = Rect::new(12, 13, 296, 184);
const TITLE: Rect = Rect { height: 12, ..FRAME };
const FIRST_TAB: Rect = Rect::new(19, 27, 47, 12);
const BODY: Rect = Rect::new(19, 43, 282, 128);
const CONTROL_X: i32 = 135;
pub(super) const TRACK: Rect = Rect::new(CONTROL_X + 6, 0, 110, 0);
const KEY_X: i32 = 125;
const PAD_X: i32 = 210;
const HINT: Rect = Rect { y: 171, height: 9, ..BODY };
const CLOSE: Rect = Rect::new(94, 181, 64, 13);
const DEFAULTS: Rect = CLOSE.offset(68, 0);

pub(super) fn tab(page: Page) -> Rect {
    FIRST_TAB.offset(page as i32 * FIRST_TAB.width, 0)
}

/// The part of a setting's line to the right of its label.
pub(super) fn control(line: Rect) -> Rect {
    Rect { x: CONTROL_X, width: line.right() - CONTROL_X, ..line }
}

impl ControlPanel {
    /// Every spot but the tabs.
    pub(super) fn spots(&self) -> impl Iterator<Item = (Spot, Rect)> + use<> {
        let lines = (0..).zip(self.page.lines()).map(|(row, line)| {
            let (y, height) = match line {
                Line::Setting(_) => (BODY.y + 1 + row * 14, 11),
                Line::Binding(_) => (BODY.y + 12 + row * 10, 10),
            };
            (Spot::Line(line), Rect { y, height, ..BODY })
        });
        lines.chain([(Spot::Close, CLOSE), (Spot::Defaults, DEFAULTS)])
    }

    fn hint(&self) -> String {
        if let Some(ticks) = self.listening {
            let seconds = ticks.div_ceil(TICKS_PER_SECOND);
            return format!(
                "Press a key or a pad's button. Esc, or {seconds} s, leaves it as it is."
            );
        }
        match self.spot {
            Spot::Tabs => "← → turn the pages. ↑ ↓ pick a line. Esc closes.",
            Spot::Line(Line::Setting(setting)) => setting.words()[1],
            Spot::Line(Line::Binding(_)) => {
                "Enter binds a key or a pad's button. Backspace undoes that."
            }
            Spot::Close => "Your changes are kept.",
            Spot::Defaults => "Puts this page back as it came.",
        }
        .into()
    }

    pub(super) fn display(&self, canvas: &mut Canvas, cx: &Context) {
        ui::sheet(canvas, FRAME);
        ui::draw_title(canvas, TITLE, "Control panel", true);
        self.draw_tabs(canvas);
        for (spot, area) in self.spots() {
            let focused = spot == self.spot;
            match spot {
                Spot::Line(Line::Setting(setting)) => {
                    Font::System.draw(canvas, area.corner().offset(2, 2), setting.words()[0], INK);
                    draw_reading(canvas, control(area), &setting.read(cx), focused);
                }
                Spot::Line(Line::Binding(action)) => self.draw_binding(canvas, area, action, cx),
                _ => {
                    canvas.outline(area, INK);
                    let ink = ui::highlight(canvas, area, focused);
                    let label = if spot == Spot::Close { "Close" } else { "Defaults" };
                    Font::System.draw_centred(canvas, area, label, ink);
                }
            }
        }
        match self.page {
            Page::Picture => draw_test_card(canvas, cx),
            Page::Sound | Page::Repeat => {}
            Page::Keys => draw_headings(canvas, "Everywhere"),
            Page::Boards => draw_headings(canvas, "In board games"),
            Page::Blocks => draw_headings(canvas, "In falling-block games"),
        }
        canvas.dither(Rect { y: HINT.y - 2, height: 1, ..HINT }, INK);
        Font::Small.draw_centred(canvas, HINT, &self.hint(), INK);
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        canvas.fill(Rect { y: FIRST_TAB.bottom(), height: 1, ..FRAME }, INK);
        for &page in Page::VARIANTS {
            let area = tab(page);
            let face = Rect { width: area.width - 2, height: area.height + 1, ..area };
            let is_open = page == self.page;
            canvas.outline(face, if is_open { INK } else { FADED });
            canvas.fill(
                Rect { y: area.bottom(), height: 1, ..face.inset(is_open.into()) },
                if is_open { PAPER } else { INK },
            );
            let ink = ui::highlight(canvas, face, is_open && self.spot == Spot::Tabs);
            Font::System.draw_centred(canvas, face, page.into(), if is_open { ink } else { FADED });
        }
    }

    fn draw_binding(&self, canvas: &mut Canvas, area: Rect, action: Action, cx: &Context) {
        let focused = self.spot == Spot::Line(Line::Binding(action));
        let ink = ui::highlight(canvas, area, focused);
        let at = |x| Rect { x, ..area }.corner().offset(0, 1);
        Font::System.draw(canvas, at(area.x + 2), labels::action(action), ink);
        if focused && self.listening.is_some() {
            Font::System.draw(canvas, at(KEY_X), "Press it now…", Role::Stone3);
        } else {
            let key = labels::key(action, cx);
            Font::System.draw(
                canvas,
                at(KEY_X),
                &Font::System.shorten(&key, PAD_X - KEY_X - 4),
                ink,
            );
            Font::System.draw(canvas, at(PAD_X), &labels::button(action, cx), ink);
        }
    }
}

fn draw_headings(canvas: &mut Canvas, scope: &str) {
    for (x, heading) in [(BODY.x + 2, scope), (KEY_X, "Key"), (PAD_X, "Pad")] {
        Font::Small.draw(canvas, Rect { x, ..BODY }.corner().offset(0, 1), heading, FADED);
    }
}

fn draw_reading(canvas: &mut Canvas, area: Rect, reading: &Reading, focused: bool) {
    let Reading { position, first, last, ref text, is_slider } = *reading;
    canvas.outline(area, FADED);
    if !is_slider {
        return ui::draw_between_arrows(canvas, area, text, focused);
    }
    let ink = ui::highlight(canvas, area, focused);
    let track = Rect { y: area.y + 4, height: 3, ..TRACK };
    let filled = track.width * i32::from(position - first) / i32::from(last - first);
    canvas.dither(track, FADED);
    canvas.fill(Rect { width: filled, ..track }, ink);
    canvas.fill(Rect::new(track.x + filled - 1, area.y + 2, 3, 7), ink);
    Font::System.draw_before(canvas, area.corner().offset(area.width - 4, 2), text, ink);
}

/// The wallpaper in small, and bars to judge the palette and the filter by.
fn draw_test_card(canvas: &mut Canvas, cx: &Context) {
    let desk = Rect::new(BODY.x + 26, BODY.y + 85, 61, 38);
    canvas.outline(desk.inset(-1), INK);
    match cx.wallpaper() {
        Some(picture) => canvas.draw_picture(desk, picture),
        None => canvas.fill(desk, Role::Desktop),
    }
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
