//! Opens TCP connections and listens for them, for network games.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use crate::machine::{Listener, Socket};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct TcpPort {
    socket: TcpListener,
    pub bound: SocketAddr,
    /// This is `bound`, but with an address of this machine in place of "any".
    reachable: SocketAddr,
}

fn into_socket(stream: TcpStream) -> io::Result<Box<dyn Socket>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}

/// The address by which other machines on the local network would know this one.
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

/// Blocks until the name has been resolved and the other end has answered.
pub fn connect(address: &str) -> io::Result<Box<dyn Socket>> {
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for candidate in address.to_socket_addrs()? {
        result = result.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
    }
    into_socket(result?)
}

impl Listener for TcpPort {
    fn accept(&mut self) -> Option<Box<dyn Socket>> {
        into_socket(self.socket.accept().ok()?.0).ok()
    }

    fn address(&self) -> SocketAddr {
        self.reachable
    }
}
