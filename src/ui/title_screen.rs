//! The title screen that every game shares: a picture, a column of choices, the original author's
//! credit and a hint. Each game supplies a [`TitleStyle`] and decides what the choices do.

use super::{ChoiceEvent, ChoiceList, MENU_BAR, draw_box, rows_from};
use crate::machine::{Canvas, Font, Input, Point, Rect, Role, Shade};

const FOOTER: Rect = Rect { y: 189, ..MENU_BAR };

pub struct TitleStyle {
    /// Draws the picture as it is after the screen has been open for some ticks.
    pub draw_picture: fn(&mut Canvas, u32),
    /// The area of the first choice, given how many there are. The others follow under it.
    pub first_choice: fn(usize) -> Rect,
    pub choices: ChoiceStyle,
    pub credit: &'static str,
}

/// How a column of choices looks, on a title screen or in a game's own menu.
#[derive(Clone, Copy)]
pub enum ChoiceStyle {
    /// The choices are in a dark box, where the selected one is a bar with an arrow.
    Boxed { bar: Role, edge: Role, is_centred: bool },
    /// The choices are on a plain ground, and the selected one is in inverse video.
    Inverse { ground: Role, ink: Role },
    /// The game draws each line's ground, given whether it is selected, and returns the label's shade.
    Painted(fn(&mut Canvas, Rect, bool) -> Shade),
}

impl ChoiceStyle {
    /// Draws one choice, and returns the role for any more text in its area.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, label: &str, is_selected: bool) -> Role {
        match self {
            Self::Boxed { bar, edge, is_centred } => {
                if is_selected {
                    canvas.fill(area, bar);
                    canvas.bevel(area, edge, bar);
                    Font::System.draw(canvas, area.corner().offset(3, 2), "▶", Role::Highlight);
                }
                let ink = if is_selected { Role::Paper } else { Role::Text };
                if is_centred {
                    Font::System.draw_centred(canvas, area, label, ink);
                } else {
                    Font::System.draw(canvas, area.corner().offset(11, 2), label, ink);
                }
                ink
            }
            Self::Painted(draw_line) => {
                let shade = draw_line(canvas, area, is_selected);
                Font::System.draw_centred(canvas, area, label, shade);
                Role::Paper
            }
            Self::Inverse { ground, ink } => {
                let (ground, ink) = if is_selected { (ink, ground) } else { (ground, ink) };
                canvas.fill(area, ground);
                let label = Font::Small.shorten(label, area.width - 13);
                Font::Small.draw(canvas, area.corner().offset(12, 2), &label, ink);
                ink
            }
        }
    }
}

pub struct TitleScreen {
    pub style: &'static TitleStyle,
    pub choices: ChoiceList,
    /// How many ticks the screen has been open.
    pub age: u32,
}

impl TitleScreen {
    pub fn new(style: &'static TitleStyle) -> Self {
        Self { style, choices: ChoiceList::MENU, age: 0 }
    }

    /// Where a choice is, out of `count`.
    pub fn area(&self, index: usize, count: usize) -> Rect {
        rows_from((self.style.first_choice)(count))(index)
    }

    pub fn input(&mut self, input: Input, count: usize) -> Option<ChoiceEvent> {
        self.choices.input(input, count, rows_from((self.style.first_choice)(count)))
    }

    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    pub fn draw(&self, canvas: &mut Canvas, labels: &[impl AsRef<str>], hint: &str) {
        let TitleStyle { draw_picture, choices, credit, .. } = self.style;
        draw_picture(canvas, self.age);
        let count = labels.len();
        if count > 0 && matches!(choices, ChoiceStyle::Boxed { .. }) {
            let first = self.area(0, count);
            draw_box(canvas, Rect { height: first.height * count as i32, ..first }.inset(-3));
        }
        for (index, label) in labels.iter().enumerate() {
            let is_selected = index == self.choices.selected.min(count - 1);
            choices.draw(canvas, self.area(index, count), label.as_ref(), is_selected);
        }
        canvas.fill(FOOTER, Role::Background);
        let credit = Font::Small.shorten(credit, FOOTER.width - 14 - Font::Small.width(hint));
        Font::Small.draw(canvas, Point::new(4, FOOTER.y + 2), &credit, Role::Frame);
        let end = Point::new(FOOTER.right() - 4, FOOTER.y + 2);
        Font::Small.draw_before(canvas, end, hint, Role::Text);
    }
}
