//! The panel in which the list is filtered. It shows each goal, difficulty and theme with how much
//! of it has been solved.

use super::Contents;
use super::view::draw_progress;
use crate::app::Context;
use crate::games::board::plate;
use crate::games::board::skin::GOLD;
use crate::games::laser_chess::course::filter::Group;
use crate::games::laser_chess::course::view::{BOARD, FRAME};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::ui::plates::STATUS;
use crate::ui::{ChoiceEvent, ChoiceList, Item, Shortcut};

const INSIDE: Rect = Rect::new(6, 0, BOARD.width - 11, 12);
/// Each section's label, the top of its first row, its columns and how many choices it has.
const SECTIONS: [(&str, i32, usize, usize); 4] =
    [("Goal", 27, 4, 4), ("Difficulty", 50, 5, 5), ("Theme", 73, 2, 16), ("", 173, 3, 3)];

#[derive(Clone, Copy)]
pub enum GroupChoice {
    Group(Group),
    ShowAll,
    Done,
}

pub struct GroupPanel {
    choices: Vec<(Rect, GroupChoice)>,
    list: ChoiceList,
}

fn areas() -> impl Iterator<Item = Rect> {
    SECTIONS.into_iter().flat_map(|(_, top, columns, count)| {
        let edge = move |column: usize| INSIDE.x + INSIDE.width * column as i32 / columns as i32;
        (0..count).map(move |index| {
            let (column, y) = (index % columns, top + (index / columns) as i32 * INSIDE.height);
            Rect::new(edge(column), y, edge(column + 1) - edge(column) - 1, INSIDE.height - 1)
        })
    })
}

impl GroupPanel {
    pub fn new() -> Self {
        let groups = Group::all().map(GroupChoice::Group);
        let choices = areas().zip(groups.chain([GroupChoice::ShowAll, GroupChoice::Done]));
        Self { choices: choices.collect(), list: ChoiceList::BUTTONS }
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) -> Option<GroupChoice> {
        if Shortcut::dismisses(input) {
            return Some(GroupChoice::Done);
        }
        match self.list.input(input, self.choices.len(), |index| self.choices[index].0)? {
            ChoiceEvent::Chosen(index) => return Some(self.choices[index].1),
            ChoiceEvent::Moved => cx.play(SoundEffect::Cursor),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, contents: &Contents, cx: &Context) {
        plate::draw(canvas, BOARD, FRAME);
        heading::draw(canvas, Point::new(BOARD.centre().x, 10), "Filter", Ramp::Gold);
        for (label, top, ..) in SECTIONS {
            let at = Point::new(INSIDE.x, top - 9);
            Font::System.draw(canvas, at.offset(1, 1), label, Shade::BLACK);
            Font::System.draw(canvas, at, label, Shade::WHITE);
        }
        for &(area, choice) in &self.choices {
            let (label, is_on) = match choice {
                GroupChoice::Group(Group::Unsolved) => {
                    ("Hide solved", contents.filter.has(Group::Unsolved))
                }
                GroupChoice::Group(group) => {
                    draw_group(canvas, area, group, contents);
                    continue;
                }
                GroupChoice::ShowAll => ("Show all", false),
                GroupChoice::Done => ("Done", false),
            };
            Item::<()>::new(label, ()).draw_raised(canvas, area, FRAME, is_on);
        }
        let (area, choice) = self.choices[self.list.selected];
        canvas.outline(area.inset(-1), Shade::WHITE);
        canvas.outline(area, GOLD);

        let deed = match choice {
            GroupChoice::Group(group) if contents.filter.has(group) => "Switch off",
            GroupChoice::Group(_) => "Switch on",
            GroupChoice::ShowAll => "Show all",
            GroupChoice::Done => "Done",
        };
        let line = cx.prompts().line().stick("Choose").action(Action::Confirm, deed);
        line.action(Action::Cancel, "Back to the list").draw(canvas, STATUS, GOLD, Shade::WHITE);
    }
}

/// A group's figures count only the challenges that the filter's other groups let through.
fn draw_group(canvas: &mut Canvas, area: Rect, group: Group, contents: &Contents) {
    let tally = contents.tally(contents.filter.with(group, true));
    let [face, ink, figure_ink] = match group {
        _ if contents.filter.has(group) => [GOLD, Shade::BLACK, Shade::BLACK],
        _ if tally.count == 0 => [FRAME.shade(2), FRAME.shade(4), FRAME.shade(4)],
        Group::Grade(_) => [Shade::BLACK, GOLD, GOLD],
        _ => [Shade::BLACK, Shade::WHITE, FRAME.shade(4)],
    };
    canvas.fill(area, face);
    let line = Rect { y: area.y + 1, height: Font::HEIGHT, ..area };
    if let Group::Theme(_) = group {
        Font::Small.draw(canvas, line.corner().offset(2, 0), &group.name(), ink);
        let end = Point::new(line.right() - 2, line.y);
        Font::Small.draw_before(canvas, end, &tally.count.to_string(), figure_ink);
    } else {
        Font::Small.draw_centred(canvas, line, &group.name(), ink);
    }
    let bar = Rect { y: area.bottom() - 2, height: 1, ..area.inset(2) };
    draw_progress(canvas, bar, tally, FRAME.shade(2));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_has_a_place_on_the_panel() {
        assert_eq!(areas().count(), Group::all().count() + 2);
    }
}
