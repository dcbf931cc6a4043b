//! A window's frame: title bar, close box, fuller, info line and slider.

use super::slider::ScrollBar;
use super::{BAR, INK, PAPER, draw_title, sheet};
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};

/// Where windows live: all of the screen under the menu bar.
const DESK: Rect = Rect { y: BAR.height, height: Screen::AREA.height - BAR.height, ..Screen::AREA };
const TITLE_HEIGHT: i32 = 11;
const INFO_HEIGHT: i32 = 9;
/// What is taller than this gets a slider until the window is made full size.
const TALLEST_AT_FIRST: i32 = 168;
const SCROLLING_HEIGHT: i32 = 110;
/// This much of a title bar always stays on the screen.
const GRIP: i32 = 30;

/// What a window holds.
#[derive(Clone, Debug)]
pub struct Pane {
    pub title: String,
    pub info: String,
    pub width: i32,
    pub height: i32,
    /// Fills the window around what it holds.
    pub ground: Role,
    /// A part to keep in view when it moves, such as a selection.
    pub focus: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowPart {
    Close,
    Fuller,
    Title,
    /// A slider's arrow: -1 or 1.
    Arrow(i32),
    ScrollBar,
    Contents,
}

pub struct WindowFrame {
    /// Where it is when it is not full size.
    area: Rect,
    pub full: bool,
    scroll: i32,
    followed: Option<Rect>,
}

impl WindowFrame {
    /// The `count`th window is set off a little from the ones before.
    pub fn new(pane: &Pane, count: usize) -> Self {
        let (slider, height) = if pane.height > TALLEST_AT_FIRST {
            (ScrollBar::WIDTH - 1, SCROLLING_HEIGHT)
        } else {
            (0, pane.height)
        };
        let area = DESK.centred(pane.width + 2 + slider, height + TITLE_HEIGHT + INFO_HEIGHT + 1);
        let shift = [0, 3, -3, 2, -2, 1, -1][count % 7];
        let area = area
            .offset(shift * (DESK.width - area.width) / 7, shift * (DESK.height - area.height) / 7);
        Self { area, full: false, scroll: 0, followed: None }
    }

    pub fn area(&self) -> Rect {
        if self.full { DESK } else { self.area }
    }

    pub fn move_by(&mut self, step: Point) {
        let reach = Rect::new(
            GRIP - self.area.width,
            DESK.y,
            DESK.width + self.area.width - 2 * GRIP,
            DESK.height - TITLE_HEIGHT,
        );
        let Point { x, y } = reach.nearest(self.area.corner() + step);
        self.area = if self.full { self.area } else { Rect { x, y, ..self.area } };
    }

    fn body(&self) -> Rect {
        let top = TITLE_HEIGHT + INFO_HEIGHT - 1;
        let area = self.area();
        Rect { y: area.y + top, height: area.height - top, ..area }
    }

    fn slider(&self, pane: &Pane) -> Option<ScrollBar> {
        let body = self.body();
        let bar = Rect { x: body.right() - ScrollBar::WIDTH, width: ScrollBar::WIDTH, ..body };
        let shown = body.height - 2;
        let first = self.scroll.clamp(0, (pane.height - shown).max(0));
        (pane.height > shown).then_some(ScrollBar { bar, first, shown, total: pane.height })
    }

    fn view(&self, pane: &Pane) -> Rect {
        let inside = self.body().inset(1);
        Rect {
            width: inside.width - self.slider(pane).map_or(0, |_| ScrollBar::WIDTH - 1),
            ..inside
        }
    }

    /// Where the whole pane lies on the screen, hidden parts and all.
    pub fn contents(&self, pane: &Pane) -> Rect {
        let (view, centred) = (self.view(pane), self.view(pane).centred(pane.width, pane.height));
        self.slider(pane).map_or(centred, |slider| Rect { y: view.y - slider.first, ..centred })
    }

    pub fn scroll_by(&mut self, pixels: i32, pane: &Pane) {
        self.scroll = self.slider(pane).map_or(0, |slider| slider.first + pixels);
    }

    pub fn slide_to(&mut self, at: Point, pane: &Pane) {
        self.scroll = self.slider(pane).map_or(0, |slider| slider.first_for(at));
    }

    pub fn follow_focus(&mut self, pane: &Pane) {
        if let Some((focus, slider)) =
            pane.focus.filter(|_| pane.focus != self.followed).zip(self.slider(pane))
        {
            self.scroll = slider.first.max(focus.bottom() - slider.shown).min(focus.y);
        }
        self.followed = pane.focus;
    }

    fn boxes(&self) -> [(Rect, WindowPart); 2] {
        let square = |x| Rect::new(x, self.area().y, TITLE_HEIGHT, TITLE_HEIGHT);
        [
            (square(self.area().x), WindowPart::Close),
            (square(self.area().right() - TITLE_HEIGHT), WindowPart::Fuller),
        ]
    }

    /// What is under a point that is inside the window.
    pub fn gadget_at(&self, at: Point, pane: &Pane) -> WindowPart {
        let pressed = self.boxes().into_iter().find(|(area, _)| area.contains(at));
        match (pressed, self.slider(pane).filter(|slider| slider.bar.contains(at))) {
            (Some((_, gadget)), _) => gadget,
            (_, Some(slider)) => {
                slider.arrow_at(at).map_or(WindowPart::ScrollBar, WindowPart::Arrow)
            }
            _ if at.y <= self.body().y => WindowPart::Title,
            _ => WindowPart::Contents,
        }
    }

    /// Draws the frame, and has `contents` draw on a canvas whose origin is the pane's corner.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        pane: &Pane,
        active: bool,
        contents: impl FnOnce(&mut Canvas),
    ) {
        let (area, view) = (self.area(), self.view(pane));
        sheet(canvas, area);
        let [close, fuller] = self.boxes().map(|(area, _)| area);
        let title =
            Rect { x: close.right() - 1, width: area.width - 2 * TITLE_HEIGHT + 2, ..close };
        draw_title(canvas, title, &pane.title, active);
        [close, fuller].into_iter().for_each(|area| canvas.outline(area, INK));
        if active {
            let (cross, diamond) = (close.centre(), fuller.centre());
            canvas.line(cross.offset(-2, -2), cross.offset(2, 2), INK);
            canvas.line(cross.offset(-2, 2), cross.offset(2, -2), INK);
            (-3..=3_i32).for_each(|dy| {
                canvas.line(diamond.offset(dy.abs() - 3, dy), diamond.offset(3 - dy.abs(), dy), INK)
            });
            canvas.plot(diamond, PAPER);
        }
        let info = Font::Small.shorten(&pane.info, area.width - 6);
        Font::Small.draw(canvas, area.corner().offset(3, TITLE_HEIGHT), &info, INK);
        canvas.outline(self.body(), INK);
        canvas.fill(view, pane.ground);
        self.slider(pane).iter().for_each(|slider| slider.draw(canvas));
        contents(&mut canvas.clipped(view).within(self.contents(pane)));
    }
}
