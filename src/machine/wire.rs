//! The host's sockets, as the machine sees them. Nothing here ever waits.

use std::io::{Read, Write};
use std::net::SocketAddr;

/// A connection, which fails with `WouldBlock` when it has nothing to give or no room.
pub trait Socket: Read + Write + Send {}

impl<T: Read + Write + Send> Socket for T {}

/// Where connections come in. It stops listening when it is dropped.
pub trait Listener: Send {
    fn accept(&mut self) -> Option<Box<dyn Socket>>;

    /// What another machine would dial.
    fn address(&self) -> SocketAddr;
}
