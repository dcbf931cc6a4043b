//! Carries out the library's actions.

use std::collections::BTreeMap;

use jiff::Span;
use strum::VariantArray;

use super::changes::Change;
use super::controls::LibraryAction;
use super::entry::Entry;
use super::query::{Collection, ResultFilter};
use super::{LibraryScreen, PendingReplay, dialogs, view};
use crate::app::summary::Timestamp;
use crate::app::{Context, Question};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Font};
use crate::profile::deleted::{DAYS_KEPT, Disposal};
use crate::replay::SIZE_LIMIT;
use crate::ui::{OnScreenKeyboard, TextField, size_text};

const AGES: [(&str, i32); 4] =
    [("Over a year old", 365), ("Over a month old", 31), ("Over a week old", 7), ("Of any age", 0)];
const HELP: &str = "Type to search names, players, notes and dates. Esc clears the search.
↑ and ↓ pick a game. ← and → pick a button, a filter or a column to sort by, and Enter presses it.
A game that you name or give a note becomes a favourite, and is never cleared.
A deleted game waits under Deleted for 30 days.
To add a friend's replay, drop it on the window and press A in the viewer.";

pub fn counted(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

impl LibraryScreen {
    pub(super) fn carry_out(&mut self, action: LibraryAction, cx: &mut Context) {
        use LibraryAction::*;
        let filter = &mut self.listing.filter;
        match action {
            Watch | PlayOn | ToggleFavourite | AskForName | SetNameAndNote(..) | AskToDelete
            | Restore => match self.listing.selected() {
                Some(index) => self.act_on(index, action, cx),
                None => cx.play(SoundEffect::Refuse),
            },
            AskToClear if filter.collection == Collection::Deleted => {
                self.ask_to_erase(self.indices(|it| Collection::Deleted.holds(it)), cx);
            }
            AskToClear => self.offer_ages(cx),
            AskToDeleteOld(days) => self.ask_to_delete(self.old_games(days, cx), cx),
            Delete(indices) => {
                self.deletions.push(indices.clone());
                self.change(Change::Dispose(indices, Disposal::Delete(cx.now().date())), cx);
            }
            Erase(indices) => self.change(Change::Dispose(indices, Disposal::Erase), cx),
            Undo => match self.deletions.pop() {
                Some(indices) => {
                    self.followed = indices.first().copied();
                    self.change(Change::Dispose(indices, Disposal::Restore), cx);
                }
                None => cx.tell("There is nothing to undo. Earlier deletions are under Deleted."),
            },
            OpenKeyboard => self.keyboard = Some(OnScreenKeyboard::beside(view::SEARCH)),
            ChooseCollection => {
                let current = ShowCollection(filter.collection);
                let line = |&it: &Collection| {
                    let count = self.indices(|entry| it.holds(entry)).len();
                    (format!("{}\t{}", <&str>::from(it), counted(count)), ShowCollection(it))
                };
                let choices = Collection::VARIANTS.iter().map(line).collect();
                dialogs::choose("Show", "", choices, Some(current), cx);
            }
            ChooseGame => self.offer_games(cx),
            ChooseResult => {
                let line = |&it: &ResultFilter| (<&str>::from(it).into(), ShowResult(it));
                let choices = ResultFilter::VARIANTS.iter().map(line).collect();
                let explanation = "You won and You lost are games against the computer.";
                dialogs::choose(
                    "Result",
                    explanation,
                    choices,
                    Some(ShowResult(filter.result)),
                    cx,
                );
            }
            ShowCollection(collection) => {
                filter.collection = collection;
                self.refilter();
            }
            ShowGame(game) => {
                filter.game = game;
                self.refilter();
            }
            ShowResult(result) => {
                filter.result = result;
                self.refilter();
            }
            Sort(column) => {
                self.listing.order = self.listing.order.then_chosen(column);
                self.listing.select(0);
                self.listing.refresh(self.search.text());
            }
            Back if self.keyboard.is_some() => self.keyboard = None,
            Back if !self.search.text().is_empty() => {
                self.search = TextField::new("", super::MAX_SEARCH_LENGTH);
                self.refilter();
            }
            Back | Close => cx.close(),
            Help => cx.open(Question::alert("The library", HELP).wide()),
        }
    }

    fn act_on(&mut self, index: usize, action: LibraryAction, cx: &mut Context) {
        let entry = &self.listing.entries[index];
        let note = entry.summary().map_or("", |summary| &summary.note);
        self.followed = Some(index);
        match action {
            LibraryAction::Watch | LibraryAction::PlayOn => {
                let file = entry.file.location.clone();
                let reading = cx.profile().storage.read(file.clone(), SIZE_LIMIT);
                let is_for_viewer = action == LibraryAction::Watch;
                self.opening = Some(PendingReplay { is_for_viewer, file, reading });
            }
            LibraryAction::ToggleFavourite => {
                self.change(Change::SetFavourite(index, !entry.is_favourite()), cx);
            }
            LibraryAction::AskForName => dialogs::ask_for_name_and_note(&entry.name, note, cx),
            LibraryAction::SetNameAndNote(name, new_note) => {
                let has_new_note = new_note != note;
                if name != entry.name && !name.is_empty() {
                    self.change(Change::Rename(index, name), cx);
                }
                if has_new_note {
                    self.change(Change::SetNote(index, new_note), cx);
                }
            }
            LibraryAction::AskToDelete if entry.is_deleted() => self.ask_to_erase(vec![index], cx),
            LibraryAction::AskToDelete => self.ask_to_delete(vec![index], cx),
            _ => self.change(Change::Dispose(vec![index], Disposal::Restore), cx),
        }
    }

    pub(super) fn change(&mut self, change: Change, cx: &mut Context) {
        self.indexer.interrupt();
        self.changes.push(change);
        // Starting now lets the change take place even if the library is closed at once.
        self.tick_changes(cx);
    }

    pub(super) fn indices(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<usize> {
        let entries = self.listing.entries.iter().enumerate();
        entries.filter(|(_, entry)| is_wanted(entry)).map(|(index, _)| index).collect()
    }

    /// A file that is damaged or has not been read may be a favourite, and so is left alone.
    fn old_games(&self, days: i32, cx: &Context) -> Vec<usize> {
        let newest = Timestamp::from(cx.now().saturating_sub(Span::new().days(days)));
        self.indices(|entry| {
            Collection::All.holds(entry)
                && (days == 0 || entry.date < newest)
                && entry.summary().is_some()
                && !entry.is_favourite()
                && !entry.is_save()
        })
    }

    /// Names one entry, or counts several.
    fn describe(&self, indices: &[usize]) -> String {
        let entries = &self.listing.entries;
        let size = size_text(indices.iter().map(|&index| entries[index].file.size).sum());
        format!("{}, {size}", counted(indices.len()))
    }

    fn subject(&self, indices: &[usize]) -> String {
        match indices {
            &[only] => {
                format!("\"{}\"", Font::Small.shorten(self.listing.entries[only].label(), 190))
            }
            _ => self.describe(indices),
        }
    }

    fn ask_to_delete(&self, indices: Vec<usize>, cx: &mut Context) {
        if indices.is_empty() {
            return cx.tell("No game is that old, other than favourites and saves.");
        }
        let undo = cx.prompts().sentence(Action::TakeBack, "undoes this");
        let text = format!(
            "Delete {}?\n{undo} Deleted games can be restored for {DAYS_KEPT} days.",
            self.subject(&indices)
        );
        let answers = [("Delete", Some(LibraryAction::Delete(indices))), ("Cancel", None)];
        Question::new("Delete", text, answers).ask(cx);
    }

    fn ask_to_erase(&self, indices: Vec<usize>, cx: &mut Context) {
        if indices.is_empty() {
            return cx.tell("There is nothing to erase.");
        }
        let text = format!("Erase {} for good?\nThis cannot be undone.", self.subject(&indices));
        let answers = [("Erase", Some(LibraryAction::Erase(indices))), ("Cancel", None)];
        Question::new("Erase", text, answers).ask(cx);
    }

    fn offer_ages(&self, cx: &mut Context) {
        let line = |(label, days)| {
            let games = self.describe(&self.old_games(days, cx));
            (format!("{label}\t{games}"), LibraryAction::AskToDeleteOld(days))
        };
        let explanation = "Favourites and saves are never cleared. The space is freed when the \
                           deleted games are erased.";
        dialogs::choose("Clear old games", explanation, AGES.map(line).into(), None, cx);
    }

    fn offer_games(&self, cx: &mut Context) {
        let filter = &self.listing.filter;
        let mut counts = BTreeMap::<_, usize>::new();
        for entry in self.listing.entries.iter().filter(|it| filter.collection.holds(it)) {
            *counts.entry(entry.title()).or_default() += 1;
        }
        let any = (
            format!("Any game\t{}", counted(counts.values().sum())),
            LibraryAction::ShowGame(None),
        );
        let line = |(title, count): (&str, _)| {
            (format!("{title}\t{}", counted(count)), LibraryAction::ShowGame(Some(title.into())))
        };
        let games = counts.into_iter().filter(|(title, _)| !title.is_empty()).map(line);
        let current = LibraryAction::ShowGame(filter.game.clone());
        dialogs::choose("Game", "", [any].into_iter().chain(games).collect(), Some(current), cx);
    }
}
