//! The host's network sockets, as `net` sees them. No call here ever blocks.

use std::io::{Read, Write};
use std::net::SocketAddr;

/// A connection, which fails with `WouldBlock` when it has nothing to give or no room.
pub trait Socket: Read + Write + Send {}

impl<T: Read + Write + Send> Socket for T {}

/// Accepts connections, until it is dropped.
pub trait Listener: Send {
    fn accept(&mut self) -> Option<Box<dyn Socket>>;

    /// The address at which another machine can reach this one.
    fn address(&self) -> SocketAddr;
}
