//! TCP for the machine's wires and ports.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use crate::machine::{Listener, Socket};

const DIAL_PATIENCE: Duration = Duration::from_secs(3);

pub struct TcpPort {
    socket: TcpListener,
    pub bound: SocketAddr,
    /// The same, but with an address of this machine in place of "any".
    reachable: SocketAddr,
}

fn wire(stream: TcpStream) -> io::Result<Box<dyn Socket>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}

/// The address that neighbours would know this machine by.
fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let best =
        interfaces.min_by_key(|own| (own.is_loopback(), own.is_link_local(), own.ip().is_ipv6()));
    best.map(|own| own.ip())
}

pub fn listen(address: &str) -> io::Result<TcpPort> {
    let socket = TcpListener::bind(address)?;
    socket.set_nonblocking(true)?;
    let bound = socket.local_addr()?;
    let ip = bound.ip().is_unspecified().then(own_address).flatten().unwrap_or(bound.ip());
    Ok(TcpPort { socket, bound, reachable: SocketAddr::new(ip, bound.port()) })
}

/// Waits for the name to resolve and the other end to answer.
pub fn dial(address: &str) -> io::Result<Box<dyn Socket>> {
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for candidate in address.to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&candidate, DIAL_PATIENCE));
    }
    wire(outcome?)
}

impl Listener for TcpPort {
    fn accept(&mut self) -> Option<Box<dyn Socket>> {
        wire(self.socket.accept().ok()?.0).ok()
    }

    fn address(&self) -> SocketAddr {
        self.reachable
    }
}
