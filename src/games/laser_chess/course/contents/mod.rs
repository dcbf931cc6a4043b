//! The screen that lists a course's lessons or puzzles beside the board of the selected one, and
//! starts the one that is picked. A long course also has filters.

mod groups;
mod view;

use groups::{GroupChoice, GroupPanel};

use super::filter::{Filter, Group};
use super::screen::CourseScreen;
use super::view::{BOARD, FRAME};
use super::{Course, RUSH, open_daily, open_rush};
use crate::app::{Context, Layer, Program, UiAction};
use crate::games::board::GameMenu;
use crate::games::board::plate::WIDE;
use crate::games::laser_chess::Game;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Input, Rect};
use crate::ui::{ChoiceEvent, ChoiceList, Item, Shortcut, Toolbar, rows_from};

/// A course with no more challenges than this is listed on one page, and has no filters.
const SHORT_COURSE: usize = 12;
const PAGE_LENGTH: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ContentsAction {
    Play,
    Close,
    ShowGroups,
    NextUnsolved,
    Daily,
    Rush,
    OpenMenu,
}

impl UiAction for ContentsAction {
    fn is_for_guests(&self) -> bool {
        true
    }
}

/// How many challenges of a group have been solved.
#[derive(Clone, Copy, Default)]
struct Tally {
    solved: usize,
    count: usize,
}

struct Contents {
    rom: String,
    course: Course,
    /// Whether each challenge has been solved.
    solved: Vec<bool>,
    filter: Filter,
    /// The indices of the challenges that the filter lets through, of which there is at least one.
    shown: Vec<usize>,
    list: ChoiceList,
    /// The selected challenge, as it starts.
    preview: Game,
    /// While this is open, it takes the place of the board.
    groups: Option<GroupPanel>,
}

/// Opens the list of a ROM on one challenge, or else on the first that is unsolved.
pub fn open_contents(rom: &str, index: Option<usize>, cx: &mut Context) {
    open_filtered(rom, index, Filter::default(), cx);
}

/// The filter is widened if solving has left nothing in it.
pub fn open_filtered(rom: &str, index: Option<usize>, filter: Filter, cx: &mut Context) {
    let Some(course) = cx.library().rom(rom).and_then(|rom| rom.contents_as::<Course>()) else {
        return;
    };
    let solved: Vec<_> = (0..course.len()).map(|index| course.is_solved(index, cx)).collect();
    let index = index.or(solved.iter().position(|&is_solved| !is_solved)).unwrap_or_default();
    let page_length = if course.len() > SHORT_COURSE { PAGE_LENGTH } else { SHORT_COURSE };
    let mut contents = Contents {
        rom: rom.into(),
        course: course.clone(),
        solved,
        filter: Filter::default(),
        shown: (0..course.len()).collect(),
        list: ChoiceList::table(page_length),
        preview: Game::new(&course.title, &course[0].setup()),
        groups: None,
    };
    contents.select(index);
    if !contents.set_filter(filter) {
        contents.set_filter(filter.with(Group::Unsolved, false));
    }
    cx.open(contents);
}

impl Contents {
    fn is_long(&self) -> bool {
        self.course.len() > SHORT_COURSE
    }

    fn page_length(&self) -> usize {
        if self.is_long() { PAGE_LENGTH } else { SHORT_COURSE }
    }

    /// The row at the top of the page that is shown.
    fn top(&self) -> usize {
        self.list.selected / self.page_length() * self.page_length()
    }

    /// The index in the course of the selected challenge.
    fn index(&self) -> usize {
        self.shown[self.list.selected]
    }

    fn select(&mut self, row: usize) {
        self.list.selected = row.min(self.shown.len() - 1);
        self.preview = Game::new(&self.course.title, &self.course[self.index()].setup());
    }

    fn admitted(&self, filter: Filter) -> impl Iterator<Item = usize> {
        let indices = 0..self.course.len();
        indices.filter(move |&index| filter.admits(&self.course[index], || self.solved[index]))
    }

    /// Counts the solved challenges too, even if the filter hides them.
    fn tally(&self, filter: Filter) -> Tally {
        let indices = self.admitted(filter.with(Group::Unsolved, false));
        indices.fold(Tally::default(), |tally, index| Tally {
            solved: tally.solved + usize::from(self.solved[index]),
            count: tally.count + 1,
        })
    }

    /// Returns false, and changes nothing, if the filter would leave the list empty.
    fn set_filter(&mut self, filter: Filter) -> bool {
        let (index, shown) = (self.index(), Vec::from_iter(self.admitted(filter)));
        if shown.is_empty() {
            return false;
        }
        let first_unsolved = shown.iter().position(|&index| !self.solved[index]);
        let row = shown.binary_search(&index).ok().or(first_unsolved);
        self.filter = filter;
        self.shown = shown;
        self.select(row.unwrap_or_default());
        true
    }

    fn select_next_unsolved(&mut self, cx: &mut Context) {
        let here = self.list.selected;
        let mut rows = (here + 1..self.shown.len()).chain(0..=here);
        match rows.find(|&row| !self.solved[self.shown[row]]) {
            Some(row) => self.select(row),
            None => cx.tell("All of these are solved."),
        }
    }

    /// What a long course offers besides its list.
    fn tools(&self, cx: &Context) -> Vec<Item<ContentsAction>> {
        let item = |label, action, key| Item::new(label, action).key(Shortcut::Plain(key));
        let mut tools = Vec::new();
        if self.is_long() {
            let groups = item("Filter", ContentsAction::ShowGroups, 'f');
            tools.push(groups.checked(self.groups.is_some()));
            tools.push(item("Unsolved", ContentsAction::NextUnsolved, 'u'));
        }
        if self.course.has_library {
            let is_done = cx.profile().progress.daily.has_solved(cx.now().date());
            tools.push(item(if is_done { "Daily ✓" } else { "Daily" }, ContentsAction::Daily, 'd'));
            let has_rush = cx.library().rom(RUSH).is_some();
            tools.push(item("Rush", ContentsAction::Rush, 'r').enabled(has_rush));
        }
        tools
    }

    /// A gamepad has no letters, so its Cancel button opens a menu of the tools.
    fn cancel_item(&self, cx: &Context) -> Item<ContentsAction> {
        match self.is_long() && !cx.prompts().has_keys() {
            true => Item::new("Menu", ContentsAction::OpenMenu).on(Action::Cancel),
            false => Item::new("Close", ContentsAction::Close).on(Action::Cancel),
        }
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<ContentsAction> {
        let play = Item::new("Play", ContentsAction::Play).on(Action::Confirm);
        let main = view::MAIN_BUTTONS.into_iter().zip([play, self.cancel_item(cx)]);
        let main = main.filter(|_| self.groups.is_none());
        Toolbar::raised(FRAME, main.chain(view::TOOL_BUTTONS.into_iter().zip(self.tools(cx))))
    }

    fn open_menu(&self, cx: &mut Context) {
        let tools = self.tools(cx).into_iter().map(|item| match item.value {
            ContentsAction::NextUnsolved => item.labelled("Next unsolved"),
            ContentsAction::Daily => item.labelled("Daily puzzle"),
            ContentsAction::Rush => item.labelled("Puzzle Rush"),
            _ => item,
        });
        let items = tools.chain([Item::new("Close the list", ContentsAction::Close)]);
        GameMenu::new("Menu", FRAME, items).ending_with("Back").over(BOARD).open(cx);
    }

    fn choose_group(&mut self, choice: GroupChoice, cx: &mut Context) {
        let filter = match choice {
            GroupChoice::Group(group) => self.filter.with(group, !self.filter.has(group)),
            GroupChoice::ShowAll => Filter::default(),
            GroupChoice::Done => return self.groups = None,
        };
        let is_set = self.set_filter(filter);
        cx.play(if is_set { SoundEffect::Click } else { SoundEffect::Refuse });
    }

    fn handle_list(&mut self, input: Input, cx: &mut Context) {
        let (top, page) = (self.top(), self.page_length());
        let area_of = |row: usize| match row.checked_sub(top).filter(|&line| line < page) {
            Some(line) => rows_from(view::FIRST_ROW)(line),
            None => Rect::default(),
        };
        let (before, has_pages) = (self.list.selected, self.shown.len() > page);
        let row = match (input, input.action()) {
            (Input::Wheel(lines), _) => before.saturating_add_signed(lines as isize),
            (Input::Press { at, button: Button::Left, .. }, _)
                if has_pages && view::TALLY.contains(at) =>
            {
                if view::NEXT_PAGE.contains(at) {
                    before + page
                } else {
                    before.saturating_sub(page)
                }
            }
            (_, Some(Action::Left)) if has_pages => before.saturating_sub(page),
            (_, Some(Action::Right)) if has_pages => before + page,
            _ => match self.list.input(input, self.shown.len(), area_of) {
                Some(ChoiceEvent::Chosen(_)) => return self.perform(ContentsAction::Play, cx),
                Some(ChoiceEvent::Moved) => self.list.selected,
                None => return,
            },
        };
        self.select(row);
        if self.list.selected != before {
            cx.play(SoundEffect::Cursor);
        }
    }
}

impl Program for Contents {
    type Action = ContentsAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let typed = self.tools(cx).into_iter().find(|item| item.answers_to(input));
        if let Some(action) = self.toolbar(cx).clicked(input).or(typed.map(|item| item.value)) {
            return self.perform(action, cx);
        }
        let is_on_list = matches!(input, Input::Press { at, .. } if WIDE.contains(at));
        self.groups.take_if(|_| is_on_list);
        if let Some(panel) = &mut self.groups {
            if let Some(choice) = panel.handle(input, cx) {
                self.choose_group(choice, cx);
            }
        } else if Shortcut::dismisses(input) {
            self.perform(self.cancel_item(cx).value, cx);
        } else {
            self.handle_list(input, cx);
        }
    }

    fn perform(&mut self, action: ContentsAction, cx: &mut Context) {
        cx.play(SoundEffect::Click);
        match action {
            ContentsAction::Play => {
                cx.start(CourseScreen::new(&self.rom, &self.course, self.index(), self.filter));
            }
            ContentsAction::Close => cx.close(),
            ContentsAction::ShowGroups => self.groups = self.groups.is_none().then(GroupPanel::new),
            ContentsAction::NextUnsolved => self.select_next_unsolved(cx),
            ContentsAction::Daily => open_daily(cx),
            ContentsAction::Rush => open_rush(cx),
            ContentsAction::OpenMenu => self.open_menu(cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        view::draw(canvas, self, cx);
        self.toolbar(cx).draw_for(canvas, cx.devices(), cx.prompts());
    }
}
