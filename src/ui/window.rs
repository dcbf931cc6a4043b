//! The frame of a window on the desk: its title bar, close box, maximise box, info line and scroll
//! bar. The desk keeps one for each program that runs in a window.

use super::scroll_bar::ScrollBar;
use super::{INK, MENU_BAR, PAPER, draw_panel, draw_title};
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};

/// Windows can be anywhere under the menu bar.
const DESK: Rect =
    Rect { y: MENU_BAR.height, height: Screen::AREA.height - MENU_BAR.height, ..Screen::AREA };
const TITLE_HEIGHT: i32 = 11;
const INFO_HEIGHT: i32 = 9;
/// Contents that are taller than this get a scroll bar until the window is maximised.
const TALLEST_AT_FIRST: i32 = 168;
const SCROLLING_HEIGHT: i32 = 110;
/// This much of a title bar always stays on the screen.
const MIN_VISIBLE_TITLE: i32 = 30;

/// The description of what a window holds.
#[derive(Clone, Debug)]
pub struct Pane {
    pub title: String,
    pub info: String,
    pub width: i32,
    pub height: i32,
    /// The colour that fills the window around its contents.
    pub background: Role,
    /// A part to keep in view when it moves, such as a selection.
    pub focus: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowPart {
    Close,
    Maximise,
    Title,
    /// An arrow of the scroll bar, where -1 is up and 1 is down.
    Arrow(i32),
    ScrollBar,
    Contents,
}

pub struct WindowFrame {
    /// Where the window is when it is not maximised.
    area: Rect,
    pub is_maximised: bool,
    scroll: i32,
    followed: Option<Rect>,
}

impl WindowFrame {
    /// The `count`th window is set off a little from the ones before.
    pub fn new(pane: &Pane, count: usize) -> Self {
        let (scroll_bar, height) = if pane.height > TALLEST_AT_FIRST {
            (ScrollBar::WIDTH - 1, SCROLLING_HEIGHT)
        } else {
            (0, pane.height)
        };
        let area =
            DESK.centred(pane.width + 2 + scroll_bar, height + TITLE_HEIGHT + INFO_HEIGHT + 1);
        let shift = [0, 3, -3, 2, -2, 1, -1][count % 7];
        let area = area
            .offset(shift * (DESK.width - area.width) / 7, shift * (DESK.height - area.height) / 7);
        Self { area, is_maximised: false, scroll: 0, followed: None }
    }

    pub fn area(&self) -> Rect {
        if self.is_maximised { DESK } else { self.area }
    }

    pub fn move_by(&mut self, step: Point) {
        let reach = Rect::new(
            MIN_VISIBLE_TITLE - self.area.width,
            DESK.y,
            DESK.width + self.area.width - 2 * MIN_VISIBLE_TITLE,
            DESK.height - TITLE_HEIGHT,
        );
        let Point { x, y } = reach.nearest(self.area.corner() + step);
        self.area = if self.is_maximised { self.area } else { Rect { x, y, ..self.area } };
    }

    fn body(&self) -> Rect {
        let top = TITLE_HEIGHT + INFO_HEIGHT - 1;
        let area = self.area();
        Rect { y: area.y + top, height: area.height - top, ..area }
    }

    fn scroll_bar(&self, pane: &Pane) -> Option<ScrollBar> {
        let shown = self.body().height - 2;
        let first = self.scroll.clamp(0, (pane.height - shown).max(0));
        (pane.height > shown).then(|| ScrollBar::inside(self.body(), first, shown, pane.height))
    }

    fn view(&self, pane: &Pane) -> Rect {
        let inside = self.body().inset(1);
        let bar_width = self.scroll_bar(pane).map_or(0, |_| ScrollBar::WIDTH - 1);
        Rect { width: inside.width - bar_width, ..inside }
    }

    /// Where the whole pane lies on the screen, hidden parts and all.
    pub fn contents(&self, pane: &Pane) -> Rect {
        let (view, centred) = (self.view(pane), self.view(pane).centred(pane.width, pane.height));
        self.scroll_bar(pane)
            .map_or(centred, |scroll_bar| Rect { y: view.y - scroll_bar.first, ..centred })
    }

    pub fn scroll_by(&mut self, pixels: i32, pane: &Pane) {
        self.scroll = self.scroll_bar(pane).map_or(0, |scroll_bar| scroll_bar.first + pixels);
    }

    pub fn drag_thumb_to(&mut self, at: Point, pane: &Pane) {
        self.scroll = self.scroll_bar(pane).map_or(0, |scroll_bar| scroll_bar.first_for(at));
    }

    pub fn follow_focus(&mut self, pane: &Pane) {
        if let Some((focus, scroll_bar)) =
            pane.focus.filter(|_| pane.focus != self.followed).zip(self.scroll_bar(pane))
        {
            self.scroll = scroll_bar.first.max(focus.bottom() - scroll_bar.shown).min(focus.y);
        }
        self.followed = pane.focus;
    }

    /// The close box and the maximise box.
    fn boxes(&self) -> [Rect; 2] {
        let area = self.area();
        [area.x, area.right() - TITLE_HEIGHT]
            .map(|x| Rect::new(x, area.y, TITLE_HEIGHT, TITLE_HEIGHT))
    }

    /// What is under a point that is inside the window.
    pub fn part_at(&self, at: Point, pane: &Pane) -> WindowPart {
        let [close, maximise] = self.boxes();
        match self.scroll_bar(pane).filter(|scroll_bar| scroll_bar.bar.contains(at)) {
            _ if close.contains(at) => WindowPart::Close,
            _ if maximise.contains(at) => WindowPart::Maximise,
            Some(bar) => bar.arrow_at(at).map_or(WindowPart::ScrollBar, WindowPart::Arrow),
            None if at.y <= self.body().y => WindowPart::Title,
            None => WindowPart::Contents,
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
        draw_panel(canvas, area);
        let [close, maximise] = self.boxes();
        let title =
            Rect { x: close.right() - 1, width: area.width - 2 * TITLE_HEIGHT + 2, ..close };
        draw_title(canvas, title, &pane.title, active);
        canvas.outline(close, INK);
        canvas.outline(maximise, INK);
        if active {
            let (cross, diamond) = (close.centre(), maximise.centre());
            canvas.line(cross.offset(-2, -2), cross.offset(2, 2), INK);
            canvas.line(cross.offset(-2, 2), cross.offset(2, -2), INK);
            for dy in -3..=3_i32 {
                let reach = 3 - dy.abs();
                canvas.line(diamond.offset(-reach, dy), diamond.offset(reach, dy), INK);
            }
            canvas.plot(diamond, PAPER);
        }
        let info = Font::Small.shorten(&pane.info, area.width - 6);
        Font::Small.draw(canvas, area.corner().offset(3, TITLE_HEIGHT), &info, INK);
        canvas.outline(self.body(), INK);
        canvas.fill(view, pane.background);
        if let Some(scroll_bar) = self.scroll_bar(pane) {
            scroll_bar.draw(canvas);
        }
        contents(&mut canvas.clipped(view).within(self.contents(pane)));
    }
}
