//! What a replay says before its first tick, which is all that is needed to set the game up again.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::DateTime;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use crate::machine::Bounded;
use crate::machine::text::{self, LineError};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub rom: String,
    pub title: String,
    pub date: DateTime,
    /// In a game that two people play by sending links, this is the seat that is played here.
    #[serde(rename = "by-link", default, skip_serializing_if = "Option::is_none")]
    pub by_link: Option<SeatNumber>,
    pub game: GameTable,
    /// The game as another program's file had it, such as PGN with its comments. It may be far
    /// larger than the rest, so it has a line of its own in a file and is not sent to a guest.
    #[serde(skip)]
    pub imported: Option<Arc<str>>,
}

/// A seat as the lines of a replay write it, which is 1 or 2.
pub type SeatNumber = Bounded<1, 2>;

const IMPORTED_KEY: &str = "imported = ";

impl Header {
    pub fn new(rom: &str, title: &str, date: DateTime, game: GameTable) -> Self {
        Self { rom: rom.into(), title: title.into(), date, by_link: None, game, imported: None }
    }

    pub fn seat_by_link(&self) -> Option<Seat> {
        self.by_link.map(|number| if number.get() == 1 { Seat::First } else { Seat::Second })
    }

    pub fn with_seat_by_link(self, seat: Option<Seat>) -> Self {
        Self { by_link: seat.map(|seat| SeatNumber::nearest(seat as u16 + 1)), ..self }
    }

    /// The line that holds `imported`. It is a JSON string, which takes little memory to read.
    pub(super) fn imported_line(&self) -> String {
        let quoted = self.imported.as_deref().map(serde_json::Value::from);
        quoted.map_or(String::new(), |quoted| format!("{IMPORTED_KEY}{quoted}\n"))
    }

    /// Returns a header's text without any line for `imported`, and that line's value.
    pub(super) fn split_imported(text: &str) -> (&str, Option<Arc<str>>) {
        let (first, rest) = text.split_at(text.find('\n').map_or(0, |end| end + 1));
        match first.strip_prefix(IMPORTED_KEY).map(serde_json::from_str::<String>) {
            Some(Ok(imported)) => (rest, Some(imported.into())),
            _ => (text, None),
        }
    }
}

/// The name of a game's rules, and a table of its set-up that only that game can decode.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, toml::Table>")]
pub struct GameTable {
    rules: String,
    table: toml::Table,
    /// The header's TOML with a blank for each line of the file before it, if it came from a
    /// file. It is read again only to find the line of an error.
    pub(super) source: Option<Arc<str>>,
}

impl GameTable {
    pub fn encode(rules: &str, setup: &impl Serialize) -> Self {
        // A set-up that TOML cannot hold leaves an empty table, which `decode` then reports.
        let table = toml::Table::try_from(setup).unwrap_or_default();
        Self { rules: rules.into(), table, source: None }
    }

    pub fn rules(&self) -> &str {
        &self.rules
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, LineError> {
        T::deserialize(self.table.clone()).map_err(|error| {
            self.locate::<T>().unwrap_or_else(|| LineError::new(1, error.message()))
        })
    }

    /// An error on the line where the table starts.
    pub fn error(&self, cause: String) -> LineError {
        LineError::new(self.locate::<()>().map_or(1, |error| error.line), cause)
    }

    /// Finds where the table fails to be a `T` in the file that it came from.
    fn locate<T: DeserializeOwned>(&self) -> Option<LineError> {
        #[derive(Deserialize)]
        struct Typed<T> {
            #[serde(rename = "game")]
            _game: BTreeMap<String, T>,
        }
        text::from_toml::<Typed<T>>(self.source.as_ref()?).err()
    }
}

impl PartialEq for GameTable {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.table == other.table
    }
}

impl Serialize for GameTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(&self.rules, &self.table)])
    }
}

impl TryFrom<BTreeMap<String, toml::Table>> for GameTable {
    type Error = &'static str;

    fn try_from(mut games: BTreeMap<String, toml::Table>) -> Result<Self, Self::Error> {
        let only = games.pop_first().filter(|_| games.is_empty());
        let (rules, table) = only.ok_or("a replay has exactly one game")?;
        Ok(Self { rules, table, source: None })
    }
}

/// Refuses a revision of some rules that is later than the `newest` that this program knows.
pub fn check_revision(revision: u32, newest: u32) -> Result<u32, String> {
    let newer = || format!("revision {revision} of the rules is newer than this Prism ST");
    (revision <= newest).then_some(revision).ok_or_else(newer)
}
