//! Which of the library's entries are listed, and in what order.

use std::cmp::Ordering;

use strum::{IntoStaticStr, VariantArray};

use super::entry::{Entry, folded};
use crate::session::ResultKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Collection {
    #[default]
    #[strum(serialize = "Everything")]
    All,
    Favourites,
    Saves,
    Deleted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum ResultFilter {
    #[default]
    #[strum(serialize = "Any result")]
    Any,
    Finished,
    #[strum(serialize = "You won")]
    Won,
    #[strum(serialize = "You lost")]
    Lost,
    Drawn,
    Unfinished,
    Damaged,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Column {
    #[default]
    Date,
    Game,
    #[strum(serialize = "Name and players")]
    Name,
    Result,
    Length,
}

#[derive(Default)]
pub struct Filter {
    pub collection: Collection,
    /// The title of the only game to list.
    pub game: Option<String>,
    pub result: ResultFilter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_descending: bool,
}

impl Collection {
    pub fn holds(self, entry: &Entry) -> bool {
        let is_of_kind = match self {
            Self::All | Self::Deleted => true,
            Self::Favourites => entry.is_favourite(),
            Self::Saves => entry.is_save(),
        };
        is_of_kind && !entry.is_gone && entry.is_deleted() == (self == Self::Deleted)
    }
}

impl ResultFilter {
    fn admits(self, entry: &Entry) -> bool {
        let kind = entry.summary().map(|summary| summary.result.kind);
        match self {
            Self::Any => true,
            Self::Finished => kind.is_some_and(|kind| kind != ResultKind::Unfinished),
            Self::Won => kind == Some(ResultKind::Won),
            Self::Lost => kind == Some(ResultKind::Lost),
            Self::Drawn => kind == Some(ResultKind::Drawn),
            Self::Unfinished => kind == Some(ResultKind::Unfinished),
            Self::Damaged => entry.damage().is_some(),
        }
    }
}

impl Filter {
    /// Returns a test of whether an entry passes, and has every word of `search` somewhere.
    pub fn with_search(&self, search: &str) -> impl Fn(&Entry) -> bool {
        let words = Vec::from_iter(folded(search).split_whitespace().map(String::from));
        move |entry| {
            self.collection.holds(entry)
                && self.game.as_ref().is_none_or(|game| game == entry.title())
                && self.result.admits(entry)
                && words.iter().all(|word| entry.words.contains(word.as_str()))
        }
    }
}

impl Order {
    /// Text starts from A, and anything else from the newest, the best or the longest.
    pub const fn by(column: Column) -> Self {
        Self { column, is_descending: !matches!(column, Column::Game | Column::Name) }
    }

    /// Choosing the column that is in use turns the order round.
    pub fn then_chosen(self, column: Column) -> Self {
        let reversed = Self { is_descending: !self.is_descending, ..self };
        if column == self.column { reversed } else { Self::by(column) }
    }

    /// Entries that are equal in the column have the newest first.
    pub fn compare(self, one: &Entry, other: &Entry) -> Ordering {
        let [ones, others] = [one, other].map(Entry::summary);
        let ascending = match self.column {
            Column::Date => one.date.cmp(&other.date),
            Column::Game => one.title().cmp(other.title()),
            Column::Name => one.words.cmp(&other.words),
            Column::Result => ones.map(|it| &it.result).cmp(&others.map(|it| &it.result)),
            Column::Length => ones.map(|it| it.ticks).cmp(&others.map(|it| it.ticks)),
        };
        let chosen = if self.is_descending { ascending.reverse() } else { ascending };
        chosen.then_with(|| other.date.cmp(&one.date))
    }
}
