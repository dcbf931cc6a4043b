//! The library: one full-screen list of every recording and save, which the player can search,
//! sort, name and tidy. The desktop opens it.

mod changes;
mod controls;
mod dialogs;
mod entry;
mod index;
mod listing;
mod perform;
mod picture;
mod query;
mod view;

use changes::{Change, Changes};
use controls::LibraryAction;
use index::{EntryLoader, Indexer};
use listing::{Listing, ROWS};
use picture::SelectedPicture;
use std::any::Any;

pub use query::Collection;
use query::Filter;

use super::replays;
use super::stack::ProgramStack;
use crate::app::{Context, DESK_SCHEME, Layer, Lifecycle, Program, Status, Transition};
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Input, Key, Location, Pending, Point, Rect};
use crate::profile::deleted::{self, Disposal};
use crate::replay::Replay;
use crate::session::UserError;
use crate::ui::{ChoiceList, Menu, OnScreenKeyboard, TextField, Typed, wrap_index};

const MAX_SEARCH_LENGTH: usize = 60;
/// The wheel scrolls by this many rows.
const WHEEL_ROWS: isize = 3;

/// A file that is being read, to be watched or played on from.
struct PendingReplay {
    is_for_viewer: bool,
    file: Location,
    reading: Pending<Vec<u8>>,
}

struct LibraryScreen {
    listing: Listing,
    loading: Option<EntryLoader>,
    indexer: Indexer,
    changes: Changes,
    /// The entries of each deletion that can be undone, with the latest last.
    deletions: Vec<Vec<usize>>,
    /// The entry that is being changed, which the selection goes with.
    followed: Option<usize>,
    picture: SelectedPicture,
    search: TextField,
    /// The search that the rows were filtered by.
    searched: String,
    /// The on-screen keyboard, while it is open for the search.
    keyboard: Option<OnScreenKeyboard>,
    /// The index of the button that Enter presses.
    button: usize,
    is_dragging_thumb: bool,
    opening: Option<PendingReplay>,
    /// Whether the viewer has been opened, and so may have changed or added a file.
    is_stale: bool,
}

/// Opens the library, or turns the one that is on the screen to another collection.
pub fn open(collection: Collection, stack: &mut ProgramStack, cx: &mut Context) {
    if let Some(library) = (stack.top() as &mut dyn Any).downcast_mut::<LibraryScreen>() {
        return library.carry_out(LibraryAction::ShowCollection(collection), cx);
    }
    cx.open(LibraryScreen {
        listing: Listing::new(Filter { collection, ..Filter::default() }),
        loading: Some(EntryLoader::start(cx)),
        indexer: Indexer::default(),
        changes: Changes::default(),
        deletions: Vec::new(),
        followed: None,
        picture: SelectedPicture::default(),
        search: TextField::new("", MAX_SEARCH_LENGTH),
        searched: String::new(),
        keyboard: None,
        button: 0,
        is_dragging_thumb: false,
        opening: None,
        is_stale: false,
    });
}

impl LibraryScreen {
    /// After a new filter or search, Enter opens the first game that is listed.
    fn refilter(&mut self) {
        self.searched = self.search.text().into();
        self.listing.refilter(&self.searched);
        self.button = 0;
    }

    fn follow_search(&mut self) {
        if self.searched != self.search.text() {
            self.refilter();
        }
    }

    fn tick_changes(&mut self, cx: &mut Context) {
        if self.changes.tick(&mut self.listing.entries, cx) {
            self.listing.refresh(self.search.text());
            self.listing.follow(self.followed);
        }
    }

    fn take_entries(&mut self, cx: &mut Context) {
        let Some(entries) = self.loading.as_ref().and_then(|loading| loading.take(cx)) else {
            return;
        };
        self.loading = None;
        // The deletions can still be undone, but their entries have new indices.
        let old = &self.listing.entries;
        let places = entries.iter().enumerate().filter(|(_, entry)| entry.is_deleted());
        let places = std::collections::HashMap::<_, _>::from_iter(
            places.map(|(index, entry)| (&entry.file.location, index)),
        );
        for deletion in &mut self.deletions {
            *deletion = deletion
                .iter()
                .filter_map(|&it| places.get(&old[it].file.location))
                .copied()
                .collect();
        }
        self.listing.replace_entries(entries, self.search.text());
        self.indexer = Indexer::default();
        self.followed = None;
        let today = cx.now().date();
        let expired = self.indices(|entry| deleted::is_expired(&entry.file.location, today));
        if !expired.is_empty() {
            self.change(Change::Dispose(expired, Disposal::Erase), cx);
        }
    }

    fn finish_opening(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let Some(bytes) = self.opening.as_ref().and_then(|it| it.reading.take()) else {
            return Ok(());
        };
        let Some(PendingReplay { is_for_viewer, file, .. }) = self.opening.take() else {
            return Ok(());
        };
        let replay = Box::new(Replay::parse(&bytes?)?);
        self.is_stale = is_for_viewer;
        cx.go(match is_for_viewer {
            true => Transition::Watch(replay, Some(file)),
            false => Transition::PlayOn(replay),
        });
        Ok(())
    }

    fn press_button(&mut self, index: usize, cx: &mut Context) {
        if let Some((_, item)) = controls::buttons(self).into_iter().nth(index) {
            cx.play(SoundEffect::Click);
            self.carry_out(item.value, cx);
        }
    }

    fn click(&mut self, at: Point, is_double: bool, cx: &mut Context) {
        let row =
            self.listing.in_view().find(|&row| view::row_area(&self.listing, row).contains(at));
        if view::SCROLL_BAR.contains(at) {
            self.is_dragging_thumb = true;
            self.listing.scroll_to(view::top_row_at(at, &self.listing));
        } else if let Some(row) = row {
            self.listing.select(row);
            self.button = 0;
            if at.x < view::STAR_END && self.listing.filter.collection != Collection::Deleted {
                self.carry_out(LibraryAction::ToggleFavourite, cx);
            } else if is_double {
                self.press_button(0, cx);
            }
        } else if let Some(index) = controls::buttons(self).iter().position(|it| it.0.contains(at))
        {
            self.press_button(index, cx);
        }
    }

    /// Returns whether the input was for the search. A real key closes the on-screen keyboard.
    fn type_search(&mut self, input: Input) -> bool {
        self.keyboard.take_if(|_| input.device() == Some(Device::Keyboard));
        let Some(keyboard) = &mut self.keyboard else {
            // The keypad's arrows type digits as well, and here they move.
            return input.action().and_then(Action::direction).is_none()
                && self.search.input(input);
        };
        match keyboard.input(input) {
            Some(Typed::Character(character)) => self.search.push(character),
            Some(Typed::Erase) => _ = self.search.pop(),
            Some(Typed::Done) => self.keyboard = None,
            None => {}
        }
        true
    }

    fn move_button(&mut self, by: isize) {
        self.button = wrap_index(self.button, by, controls::buttons(self).len());
    }
}

impl Program for LibraryScreen {
    type Action = LibraryAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if self.type_search(input) {
            return self.follow_search();
        }
        let mut rows = ChoiceList::table(ROWS);
        rows.selected = self.listing.selected_row;
        if let Some(row) = rows.target(input, self.listing.rows().len(), |_| Rect::default()) {
            return self.listing.select(row);
        }
        match (input, input.action()) {
            (_, Some(Action::Left)) => self.move_button(-1),
            (_, Some(Action::Right)) => self.move_button(1),
            (_, Some(Action::Confirm)) if !input.is_repeat() => self.press_button(self.button, cx),
            (Input::Key(key), _) if key.key == Key::Tab => {
                self.move_button(if key.modifiers.shift { -1 } else { 1 });
            }
            (Input::Press { at, button: Button::Left, double }, _) => self.click(at, double, cx),
            (Input::Move(at), _) if self.is_dragging_thumb => {
                self.listing.scroll_to(view::top_row_at(at, &self.listing));
            }
            (Input::Wheel(lines), _) => {
                let top = self.listing.in_view().start;
                self.listing.scroll_to(top.saturating_add_signed(WHEEL_ROWS * lines as isize));
            }
            _ => {}
        }
    }

    fn perform(&mut self, action: LibraryAction, cx: &mut Context) {
        self.carry_out(action, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_dragging_thumb &= cx.devices().holds_button(Button::Left);
        self.follow_search();
        self.tick_changes(cx);
        if self.changes.is_idle() && std::mem::take(&mut self.is_stale) {
            self.indexer.save(&self.listing.entries, cx);
            self.loading = Some(EntryLoader::start(cx));
        }
        if self.changes.is_idle() {
            self.take_entries(cx);
        }
        if self.changes.is_idle() && self.loading.is_none() {
            let in_view = self.listing.rows()[self.listing.in_view()].to_vec();
            if self.indexer.tick(&mut self.listing.entries, &in_view, cx) {
                self.listing.refresh(self.search.text());
            }
        }
        self.picture.tick(self.listing.selected_entry().map(|entry| &entry.file.location), cx);
        if let Err(error) = self.finish_opening(cx) {
            replays::report_failure(error, cx);
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event == Lifecycle::Closed {
            self.changes.leave_running(&self.listing.entries, cx);
            self.indexer.save(&self.listing.entries, cx);
        }
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.search)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        view::draw(canvas, self, cx);
    }

    fn menus(&self, _: &Context) -> Vec<Menu<LibraryAction>> {
        controls::menus(self)
    }

    fn status(&self) -> Status<'_> {
        Status { hides_menu_bar: true, ..Status::default() }
    }
}
