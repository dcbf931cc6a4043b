//! The secrets that let people into a game. The profile's keyring stores them, so that a game
//! can go on after either program has been restarted.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::rules::Seat;

/// No two of these characters are easily mistaken for each other.
const ALPHABET: &[u8] = b"ACDEFGHJKMNPQRTUVWXY34679";
pub const CODE_LENGTH: usize = 6;
const TICKET_LENGTH: usize = 28;

/// Secrets come from the system's randomness, so that `--seed` gives nothing away.
fn secret(length: usize) -> String {
    let letters = std::iter::repeat_with(|| ALPHABET.choose(&mut rand::rng()).copied());
    letters.flatten().take(length).map(char::from).collect()
}

/// Makes a guest's own secret, by which the host knows the same guest again.
pub fn new_ticket() -> String {
    secret(TICKET_LENGTH)
}

/// A code in the form in which it is compared, however it was typed.
pub fn normalise_code(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    Play,
    Watch,
}

/// What a host needs in order to let the right people into one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HostKeys {
    /// The seat that the host plays.
    pub seat: Seat,
    pub code: String,
    pub watch_code: String,
    /// The ticket of the guest who has taken the other seat.
    pub ticket: Option<String>,
}

impl HostKeys {
    pub fn new(seat: Seat) -> Self {
        Self { seat, code: secret(CODE_LENGTH), watch_code: secret(CODE_LENGTH), ticket: None }
    }
}
