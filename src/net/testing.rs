//! A network in memory for tests, whose links can be frozen, and two ends that a test speaks for.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::HostKeys;
use super::connection::Connection;
use super::handshake::{GuestHandshake, HostHandshake};
use super::protocol::{Hello, JoinRequest};
use crate::machine::{Listener, Request, Services, Socket};

/// How many bytes a pipe holds, as a socket's buffers do.
const CAPACITY: usize = 1 << 17;

type Pipe = Arc<Mutex<VecDeque<u8>>>;
type Arrival = ([Pipe; 2], IpAddr);

pub struct MemorySocket {
    from: Pipe,
    to: Pipe,
    network: MemoryNetwork,
}

#[derive(Clone, Default)]
pub struct MemoryNetwork {
    incoming: Arc<Mutex<VecDeque<Arrival>>>,
    is_frozen: Arc<AtomicBool>,
}

impl MemoryNetwork {
    pub fn connect(&self) -> MemorySocket {
        self.connect_from([127, 0, 0, 1].into())
    }

    pub fn connect_from(&self, address: IpAddr) -> MemorySocket {
        let [from, to] = <[Pipe; 2]>::default();
        self.incoming.lock().unwrap().push_back(([to.clone(), from.clone()], address));
        MemorySocket { from, to, network: self.clone() }
    }

    /// Takes a guest through the handshake. `tick` runs the host.
    pub fn guest_end(&self, code: &str, watch: bool, mut tick: impl FnMut()) -> Connection {
        let request = JoinRequest {
            code: String::new(),
            watch,
            name: "Ada".into(),
            ..JoinRequest::default()
        };
        let hello = Hello { request, ticket: "T".into(), resume_point: None };
        let mut handshake = GuestHandshake::new(Box::new(self.connect()), code);
        loop {
            handshake.frames.flush();
            tick();
            handshake.frames.poll(100);
            match handshake.advance(&hello).unwrap() {
                ControlFlow::Continue(next) => handshake = next,
                ControlFlow::Break(connection) => return connection,
            }
        }
    }

    /// Takes a host through the handshake with a guest who has connected. `tick` runs the guest.
    pub fn host_end(&mut self, keys: &HostKeys, mut tick: impl FnMut()) -> Connection {
        let mut handshake = HostHandshake::new(self.accept().unwrap().0);
        while !handshake.awaits_answer() {
            handshake.frames.flush();
            tick();
            handshake.frames.poll(100);
            handshake.advance(keys).unwrap();
        }
        handshake.answer().unwrap().0
    }

    /// While it is frozen, nothing arrives and nothing says why.
    pub fn freeze(&self, is_frozen: bool) {
        self.is_frozen.store(is_frozen, Ordering::Relaxed);
    }

    /// Answers a machine's requests to connect, and drops its other requests.
    pub fn serve(&self, services: &mut Services) {
        for request in services.take_requests() {
            if let Request::Connect(_, reply) = request {
                reply.send(Ok(Box::new(self.connect())));
            }
        }
    }
}

impl Listener for MemoryNetwork {
    fn accept(&mut self) -> Option<(Box<dyn Socket>, IpAddr)> {
        let ([from, to], address) = self.incoming.lock().unwrap().pop_front()?;
        Some((Box::new(MemorySocket { from, to, network: self.clone() }), address))
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        vec![([127, 0, 0, 1], 1987).into()]
    }
}

impl Connection {
    /// Sends each line as a message, whatever it holds.
    pub fn send_lines(&mut self, lines: &[u8]) {
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            self.send_bytes(line);
        }
        self.frames.flush();
    }
}

impl MemorySocket {
    pub fn is_dropped(&self) -> bool {
        Arc::strong_count(&self.from) == 1
    }
}

impl Read for MemorySocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut pipe = self.from.lock().unwrap();
        if self.network.is_frozen.load(Ordering::Relaxed) || (pipe.is_empty() && !self.is_dropped())
        {
            return Err(ErrorKind::WouldBlock.into());
        }
        pipe.make_contiguous();
        pipe.read(buffer)
    }
}

impl Write for MemorySocket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut pipe = self.to.lock().unwrap();
        match bytes.len().min(CAPACITY - pipe.len()) {
            0 => Err(ErrorKind::WouldBlock.into()),
            room => pipe.write(&bytes[..room]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
