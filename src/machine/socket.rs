//! The host's network sockets, as `net` sees them. No call here ever blocks.

use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr};

/// A connection, which fails with `WouldBlock` when it has nothing to give or no room.
pub trait Socket: Read + Write + Send {}

impl<T: Read + Write + Send> Socket for T {}

/// Accepts connections, until it is dropped.
pub trait Listener: Send {
    /// Returns a new connection, and the address that it comes from.
    fn accept(&mut self) -> Option<(Box<dyn Socket>, IpAddr)>;

    /// The addresses at which another machine may reach this one, with the most likely first.
    fn addresses(&self) -> Vec<SocketAddr>;
}
