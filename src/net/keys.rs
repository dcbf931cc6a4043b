//! The secrets that let people into a game, kept so that a game outlives either program.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::machine::{Folder, Place, Request, Services};
use crate::replay::Header;
use crate::rules::Seat;

/// No two of these are easily taken for each other.
const ALPHABET: &[u8] = b"ACDEFGHJKMNPQRTUVWXY34679";
const CODE_LENGTH: usize = 6;
const TICKET_LENGTH: usize = 28;

/// Drawn from the system's randomness, so that `--seed` gives nothing away.
fn secret(length: usize) -> String {
    let letters = std::iter::repeat_with(|| ALPHABET.choose(&mut rand::rng()).copied());
    letters.flatten().take(length).map(char::from).collect()
}

/// A code as it is compared, however it was typed.
pub(super) fn tidy(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

/// A host's side of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HostKeys {
    /// The host's own.
    pub seat: Seat,
    pub code: String,
    pub watch_code: String,
    /// That of the guest who holds the other seat.
    pub ticket: Option<String>,
}

impl HostKeys {
    pub fn new(seat: Seat) -> Self {
        Self { seat, code: secret(CODE_LENGTH), watch_code: secret(CODE_LENGTH), ticket: None }
    }
}

/// A line of the file. The number in a variant's name is its version.
#[derive(Serialize, Deserialize)]
enum Note {
    #[serde(rename = "hosted-1")]
    Hosted { game: String, keys: HostKeys },
    #[serde(rename = "joined-1")]
    Joined { code: String, ticket: String },
    /// The side that a guest played, for when it hosts the game in its turn.
    #[serde(rename = "seated-1")]
    Seated { game: String, seat: Seat },
}

/// Every game that this machine has hosted or joined. Its file is only ever added to.
#[derive(Default)]
pub struct Keyring(Vec<Note>);

/// A game is known by when it began and who plays it.
fn name_of(Header { date, game, .. }: &Header) -> String {
    format!("{date} {}", game.billing())
}

impl Keyring {
    pub fn place() -> Place {
        Place::new(Folder::Saves, "network-keys.txt")
    }

    /// A line that cannot be read costs only its own game.
    pub fn parse(text: &str) -> Self {
        Self(text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    fn add(&mut self, note: Note, services: &mut Services) {
        let line = serde_json::to_string(&note).unwrap_or_default();
        services.request(Request::Append(Self::place(), format!("{line}\n")));
        self.0.push(note);
    }

    /// The keys that a game was last hosted with.
    pub fn keys(&self, header: &Header) -> Option<HostKeys> {
        let name = name_of(header);
        self.0.iter().rev().find_map(|note| match note {
            Note::Hosted { game, keys } if *game == name => Some(keys.clone()),
            _ => None,
        })
    }

    pub fn keep(&mut self, header: &Header, keys: &HostKeys, services: &mut Services) {
        if self.keys(header).as_ref() != Some(keys) {
            self.add(Note::Hosted { game: name_of(header), keys: keys.clone() }, services);
        }
    }

    /// The side that this machine played in a game as a guest.
    pub fn seat(&self, header: &Header) -> Option<Seat> {
        let name = name_of(header);
        self.0.iter().rev().find_map(|note| match note {
            Note::Seated { game, seat } if *game == name => Some(*seat),
            _ => None,
        })
    }

    pub fn keep_seat(&mut self, header: &Header, seat: Seat, services: &mut Services) {
        if self.seat(header) != Some(seat) {
            self.add(Note::Seated { game: name_of(header), seat }, services);
        }
    }

    /// The ticket that goes with a code: the same one each time.
    pub(super) fn ticket(&mut self, code: &str, services: &mut Services) -> String {
        let code = tidy(code);
        let known = self.0.iter().find_map(|note| match note {
            Note::Joined { code: old, ticket } if *old == code => Some(ticket.clone()),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let ticket = secret(TICKET_LENGTH);
            self.add(Note::Joined { code, ticket: ticket.clone() }, services);
            ticket
        })
    }
}
