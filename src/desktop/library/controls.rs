//! What the player can ask of the library, and the buttons and menus that offer it.

use strum::VariantArray;

use super::query::{Collection, Column, ResultFilter};
use super::{LibraryScreen, view};
use crate::app::UiAction;
use crate::machine::{Action, Key, Rect};
use crate::ui::{Item, Menu, Shortcut};

#[derive(Clone, PartialEq, Eq)]
pub enum LibraryAction {
    Watch,
    PlayOn,
    ToggleFavourite,
    AskForName,
    SetNameAndNote(String, String),
    AskToDelete,
    AskToClear,
    /// Asks whether to delete the games that are older than this many days.
    AskToDeleteOld(i32),
    /// This and the next take the indices of entries.
    Delete(Vec<usize>),
    Erase(Vec<usize>),
    Restore,
    Undo,
    OpenKeyboard,
    ChooseCollection,
    ShowCollection(Collection),
    ChooseGame,
    ShowGame(Option<String>),
    ChooseResult,
    ShowResult(ResultFilter),
    Sort(Column),
    /// Clears the search if there is one, and otherwise leaves.
    Back,
    Close,
    Help,
}

/// A kiosk's guest never reaches the library.
impl UiAction for LibraryAction {}

/// The items that act on the selected entry, in the order of their buttons.
fn entry_items(library: &LibraryScreen) -> Vec<Item<LibraryAction>> {
    use LibraryAction::*;
    let entry = library.listing.selected_entry();
    let is_whole = entry.is_some_and(|entry| entry.damage().is_none());
    let watch = Item::new("Watch", Watch).key(Shortcut::Control('t')).enabled(is_whole);
    let play_on = |label| Item::new(label, PlayOn).key(Shortcut::Control('p')).enabled(is_whole);
    let delete = |label| Item::new(label, AskToDelete).key(Shortcut::Key(Key::Delete));
    let favourite =
        Item::new("Favourite", ToggleFavourite).on(Action::Fire).key(Shortcut::Control('f'));
    let favourite = favourite.checked(entry.is_some_and(|entry| entry.is_favourite()));
    let name = Item::new("Name…", AskForName).key(Shortcut::Key(Key::F2));
    let items = match library.listing.filter.collection {
        Collection::Deleted => vec![Item::new("Restore", Restore), watch, delete("Erase")],
        Collection::Saves => vec![play_on("Load"), watch, favourite, name, delete("Delete")],
        Collection::All | Collection::Favourites => {
            vec![watch, play_on("Play on"), favourite, name, delete("Delete")]
        }
    };
    items
        .into_iter()
        .map(|item| Item { enabled: item.enabled && entry.is_some(), ..item })
        .collect()
}

fn clear_item(library: &LibraryScreen) -> Item<LibraryAction> {
    let is_deleted = library.listing.filter.collection == Collection::Deleted;
    Item::new(if is_deleted { "Erase all…" } else { "Clear old…" }, LibraryAction::AskToClear)
}

fn undo_item(library: &LibraryScreen) -> Item<LibraryAction> {
    Item::new("Undo", LibraryAction::Undo)
        .on(Action::TakeBack)
        .enabled(!library.deletions.is_empty())
}

/// Everything that can be clicked, in the order in which Left and Right go through it.
pub fn buttons(library: &LibraryScreen) -> Vec<(Rect, Item<LibraryAction>)> {
    use LibraryAction::*;
    let filter = &library.listing.filter;
    let game = filter.game.clone().unwrap_or_else(|| "Any game".into());
    let along_top = [
        Item::new(<&str>::from(filter.collection), ChooseCollection)
            .checked(filter.collection != Collection::All),
        Item::new(game, ChooseGame).checked(filter.game.is_some()),
        Item::new(<&str>::from(filter.result), ChooseResult)
            .checked(filter.result != ResultFilter::Any),
        clear_item(library),
        undo_item(library),
    ];
    let heading = |&column: &Column| {
        (view::heading_area(column), Item::new(<&str>::from(column), Sort(column)))
    };
    (view::ENTRY_BUTTONS.into_iter().zip(entry_items(library)))
        .chain([(view::CLOSE_BUTTON, Item::new("Close", Close))])
        .chain(Column::VARIANTS.iter().map(heading))
        .chain([(view::SEARCH, Item::new("Search", OpenKeyboard))])
        .chain(view::FILTER_BUTTONS.into_iter().zip(along_top))
        .collect()
}

pub fn menus(library: &LibraryScreen) -> Vec<Menu<LibraryAction>> {
    use LibraryAction::*;
    let mut file = entry_items(library);
    let back = Item::new("Back", Back).on(Action::Cancel).starting_group();
    file.extend([undo_item(library).starting_group(), clear_item(library), back]);

    let listing = &library.listing;
    let collection = |&collection: &Collection| {
        Item::new(<&str>::from(collection), ShowCollection(collection))
            .checked(listing.filter.collection == collection)
    };
    let sort = |&column: &Column| {
        let item =
            Item::new(format!("Sort by {}", <&str>::from(column).to_lowercase()), Sort(column));
        Item {
            starts_group: column == Column::Date,
            ..item.checked(listing.order.column == column)
        }
    };
    let filters = [
        Item::new("Game…", ChooseGame).key(Shortcut::Control('g')).starting_group(),
        Item::new("Result…", ChooseResult).key(Shortcut::Control('e')),
        Item::new("Search…", OpenKeyboard).on(Action::Hint).key(Shortcut::Key(Key::F3)),
    ];
    let show = Collection::VARIANTS.iter().map(collection).chain(filters);
    vec![
        Menu::new("File", file),
        Menu::new("Show", show.chain(Column::VARIANTS.iter().map(sort))),
        Menu::new("Help", [Item::new("The library", Help).on(Action::Help)]),
    ]
}
