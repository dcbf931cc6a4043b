//! The screen that lists a course's lessons or puzzles beside the board of the selected one, and
//! starts the one that is picked.

use super::screen::CourseScreen;
use super::{Course, view};
use crate::app::{Context, Layer, NoAction, Program};
use crate::games::board::plate::{self, WIDE};
use crate::games::board::skin::GOLD;
use crate::games::laser::LaserGame;
use crate::games::laser_chess::Game;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::rules::laser_chess::Position;
use crate::ui::plates::STATUS;
use crate::ui::{ChoiceEvent, ChoiceList, Item, Shortcut, Toolbar, rows_from};

const FRAME: Ramp = Position::SKIN.frame;
const PAGE_LENGTH: usize = 12;
const TALLY: Rect = Rect::new(WIDE.x + 5, 20, WIDE.width - 10, 14);
const FIRST_ROW: Rect = Rect { y: 37, height: 10, ..TALLY };
const LIST: Rect = Rect { height: FIRST_ROW.height * PAGE_LENGTH as i32, ..FIRST_ROW };
const GOAL: Rect = Rect { y: LIST.bottom() + 3, height: 22, ..TALLY };
const FIRST_BUTTON: Rect = Rect::new(WIDE.x, STATUS.y, WIDE.width / 2, STATUS.height);

struct Contents {
    rom: String,
    course: Course,
    /// Whether each challenge has been solved.
    solved: Vec<bool>,
    list: ChoiceList,
    /// The selected challenge, as it starts.
    preview: Game,
}

/// Opens the list of a ROM on one challenge, or else on the first that is unsolved.
pub fn open_contents(rom: &str, index: Option<usize>, cx: &mut Context) {
    let Some(course) = cx.library().rom(rom).and_then(|rom| rom.contents_as::<Course>()) else {
        return;
    };
    let solved = (0..course.challenges.len()).map(|index| course.is_solved(index, cx)).collect();
    let mut list = ChoiceList::table(PAGE_LENGTH);
    list.selected = index.unwrap_or_else(|| course.first_unsolved(cx));
    let preview = Game::new(&course.title, &course.challenges[list.selected].setup());
    let contents = Contents { rom: rom.into(), course: course.clone(), solved, list, preview };
    cx.open(contents);
}

impl Contents {
    /// The index of the first challenge on the page that is shown.
    fn top(&self) -> usize {
        self.list.selected / PAGE_LENGTH * PAGE_LENGTH
    }

    /// Each button does the same as its input action.
    fn toolbar() -> Toolbar<Action> {
        let items = [("Play", Action::Confirm), ("Close", Action::Cancel)];
        let areas = [0, FIRST_BUTTON.width].map(|x| FIRST_BUTTON.offset(x, 0));
        let items = items.map(|(label, action)| Item::new(label, action).on(action));
        Toolbar::raised(FRAME, areas.into_iter().zip(items))
    }

    fn step(&mut self, by: isize) -> Option<ChoiceEvent> {
        let before = self.list.selected;
        self.list.selected = before.saturating_add_signed(by).min(self.solved.len() - 1);
        (self.list.selected != before).then_some(ChoiceEvent::Moved)
    }

    fn draw_tally(&self, canvas: &mut Canvas) {
        let (done, count) = (self.solved.iter().filter(|&&it| it).count(), self.solved.len());
        plate::draw_recess(canvas, TALLY, FRAME);
        let at = TALLY.corner().offset(2, 1);
        Font::Small.draw(canvas, at, &format!("{done} of {count} solved"), Shade::WHITE);
        if count > PAGE_LENGTH {
            let page = self.top() / PAGE_LENGTH + 1;
            let pages = format!("◀ {page}/{} ▶", count.div_ceil(PAGE_LENGTH));
            Font::Small.draw_before(canvas, Point::new(TALLY.right() - 2, at.y), &pages, GOLD);
        }
        let bar = Rect { y: TALLY.bottom() - 4, height: 2, ..TALLY.inset(2) };
        canvas.fill(bar, FRAME.shade(2));
        let width = bar.width * done as i32 / count as i32;
        canvas.fill(Rect { width, ..bar }, Ramp::Green.shade(5));
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Rect, index: usize) {
        let is_selected = index == self.list.selected;
        canvas.fill(row, if is_selected { GOLD } else { FRAME.shade(index as i32 % 2) });
        let ink = |shade| if is_selected { Shade::BLACK } else { shade };
        let number = (index + 1).to_string();
        let column = Font::Small.width(&"0".repeat(self.solved.len().to_string().len())) + 2;
        let at = row.corner().offset(column, 1);
        Font::Small.draw_before(canvas, at, &number, ink(FRAME.shade(4)));
        let title = &self.course.challenges[index].title;
        let title = Font::Small.shorten(title, row.width - column - 13);
        Font::Small.draw(canvas, at.offset(4, 0), &title, ink(Shade::WHITE));
        if self.solved[index] {
            let end = Point::new(row.right() - 2, at.y);
            Font::Small.draw_before(canvas, end, "✓", ink(Ramp::Green.shade(5)));
        }
    }
}

impl Program for Contents {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let (top, page) = (self.top(), PAGE_LENGTH as isize);
        let area_of = |index: usize| match index.checked_sub(top) {
            Some(row @ ..PAGE_LENGTH) => rows_from(FIRST_ROW)(row),
            _ => Rect::default(),
        };
        let clicked = Self::toolbar().clicked(input);
        if clicked == Some(Action::Cancel) || Shortcut::dismisses(input) {
            return cx.close();
        }
        let has_pages = self.solved.len() > PAGE_LENGTH;
        let event = match (input, input.action()) {
            _ if clicked.is_some() => Some(ChoiceEvent::Chosen(self.list.selected)),
            (Input::Wheel(lines), _) => self.step(lines as isize),
            (Input::Press { at, button: Button::Left, .. }, _)
                if has_pages && TALLY.contains(at) =>
            {
                self.step(if at.x < TALLY.right() - 14 { -page } else { page })
            }
            (_, Some(Action::Left)) if has_pages => self.step(-page),
            (_, Some(Action::Right)) if has_pages => self.step(page),
            _ => self.list.input(input, self.solved.len(), area_of),
        };
        match event {
            Some(ChoiceEvent::Moved) => {
                cx.play(SoundEffect::Cursor);
                let setup = self.course.challenges[self.list.selected].setup();
                self.preview = Game::new(&self.course.title, &setup);
            }
            Some(ChoiceEvent::Chosen(index)) => {
                cx.play(SoundEffect::Click);
                cx.start(CourseScreen::new(&self.rom, &self.course, index));
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let challenge = &self.course.challenges[self.list.selected];
        view::draw_board(canvas, &self.preview, challenge);
        plate::draw(canvas, WIDE, FRAME);
        let name = if challenge.text.is_some() { "Lessons" } else { "Puzzles" };
        heading::draw(canvas, Point::new(WIDE.centre().x, 10), name, Ramp::Gold);
        self.draw_tally(canvas);
        plate::draw_recess(canvas, LIST, FRAME);
        for (row, index) in (self.top()..self.solved.len()).take(PAGE_LENGTH).enumerate() {
            self.draw_row(canvas, rows_from(FIRST_ROW)(row), index);
        }
        plate::draw_recess(canvas, GOAL, FRAME);
        let line = Rect { y: GOAL.y + 2, height: Font::HEIGHT, ..GOAL };
        Font::System.draw_centred(canvas, line, &challenge.goal.describe(), Shade::WHITE);
        let stars = challenge.stars();
        let (font, note) = if stars.is_empty() {
            (Font::Small, &self.course.title)
        } else {
            (Font::System, &stars)
        };
        font.draw_centred(canvas, line.offset(0, 10), note, GOLD);

        canvas.fill(STATUS, Shade::BLACK);
        let mut line = cx.prompts().line().actions(&[Action::Up, Action::Down], "Choose");
        if self.solved.len() > PAGE_LENGTH {
            line = line.actions(&[Action::Left, Action::Right], "Turn the page");
        }
        line.draw(canvas, Rect { width: WIDE.x, ..STATUS }, GOLD, Shade::WHITE);
        Self::toolbar().draw_for(canvas, cx.devices(), cx.prompts());
    }
}
