//! Board games over encrypted TCP connections. A host streams its replay as it grows, and a guest sends it requests.
//!
//! The shared board game code calls this, and nothing here knows the rules of any game.
//! `docs/network.md` describes the protocol.

mod acceptor;
mod connection;
mod frames;
mod guest;
mod handshake;
mod host;
mod keys;
mod protocol;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use guest::{GameStart, Guest};
pub use host::{Broadcast, Host, HostEvent, Invitation};
pub use keys::{CODE_LENGTH, HostKeys, new_ticket, normalise_code};
pub use protocol::{ClientMessage, JoinRequest, sanitise};

pub const DEFAULT_LISTEN: &str = "0.0.0.0:1987";
const DEFAULT_PORT: u16 = 1987;

/// An address as typed, with the usual port if it names none.
pub fn with_port(address: &str) -> String {
    let address = address.trim();
    let host = address.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(address);
    // An IPv6 address has several colons, and may end in a zone such as `%2`.
    match host.matches(':').count() {
        0 => format!("{host}:{DEFAULT_PORT}"),
        2.. if !host.starts_with('[') => format!("[{host}]:{DEFAULT_PORT}"),
        _ => address.into(),
    }
}
