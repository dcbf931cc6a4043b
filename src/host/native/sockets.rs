//! Opens TCP connections and listens for them, for network games.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use crate::machine::{Listener, Socket};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
// These are how the names of network interfaces start, in lower case.
const VIRTUAL_MACHINES: [&str; 11] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lx",
    "podman",
];
const TUNNELS: [&str; 7] = ["tun", "tap", "utun", "wg", "tailscale", "zt", "ppp"];

pub struct TcpPort {
    socket: TcpListener,
    pub bound: SocketAddr,
    /// This is `bound`, but with each address of this machine in place of "any".
    reachable: Vec<SocketAddr>,
}

fn into_socket(stream: TcpStream) -> io::Result<Box<dyn Socket>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}

/// Sorts the addresses that a friend is likely to reach before those that they are not.
fn rank(interface: &str, address: IpAddr, is_tunnel: bool) -> impl Ord + use<> {
    let name = interface.to_lowercase();
    let is_named = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    (
        address.is_loopback(),
        is_named(&VIRTUAL_MACHINES),
        is_tunnel || is_named(&TUNNELS),
        address.is_ipv6(),
    )
}

/// The addresses of this machine at which a listener on "any" address can be reached.
fn own_addresses(any: IpAddr) -> io::Result<Vec<IpAddr>> {
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.retain(|own| !own.is_link_local() && (any.is_ipv6() || own.ip().is_ipv4()));
    interfaces.sort_by_key(|own| rank(&own.name, own.ip(), own.is_p2p()));
    let count = interfaces.iter().filter(|own| !own.is_loopback()).count().max(1);
    Ok(interfaces.iter().take(count).map(|own| own.ip()).collect())
}

pub fn listen(address: &str) -> io::Result<TcpPort> {
    let socket = TcpListener::bind(address)?;
    socket.set_nonblocking(true)?;
    let bound = socket.local_addr()?;
    // A game can be hosted even if the system will not list its addresses.
    let own = bound.ip().is_unspecified().then(|| own_addresses(bound.ip()).ok()).flatten();
    let own = own.filter(|own| !own.is_empty()).unwrap_or_else(|| vec![bound.ip()]);
    let reachable = own.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect();
    Ok(TcpPort { socket, bound, reachable })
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
    fn accept(&mut self) -> Option<(Box<dyn Socket>, IpAddr)> {
        let (stream, from) = self.socket.accept().ok()?;
        Some((into_socket(stream).ok()?, from.ip()))
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        self.reachable.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_local_network_comes_before_tunnels_and_containers() {
        let expected = [
            ("wlp2s0", "192.168.1.20"),
            ("wlp2s0", "2001:db8::7"),
            ("wg0", "10.8.0.2"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("docker0", "2001:db8:1::1"),
            ("lo", "127.0.0.1"),
        ];
        let mut interfaces = expected;
        interfaces.reverse();
        interfaces.sort_by_key(|(name, address)| rank(name, address.parse().unwrap(), false));
        assert_eq!(interfaces, expected);
    }
}
