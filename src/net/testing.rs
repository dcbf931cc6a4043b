//! A network in memory for tests, whose links can be frozen.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::machine::{Listener, Request, Services, Socket};

/// How many bytes a pipe holds, as a socket's buffers do.
const CAPACITY: usize = 1 << 17;

type Pipe = Arc<Mutex<VecDeque<u8>>>;

pub struct MemorySocket {
    from: Pipe,
    to: Pipe,
    network: MemoryNetwork,
}

#[derive(Clone, Default)]
pub struct MemoryNetwork {
    incoming: Arc<Mutex<VecDeque<[Pipe; 2]>>>,
    is_frozen: Arc<AtomicBool>,
}

impl MemoryNetwork {
    pub fn connect(&self) -> MemorySocket {
        let [from, to] = <[Pipe; 2]>::default();
        self.incoming.lock().unwrap().push_back([to.clone(), from.clone()]);
        MemorySocket { from, to, network: self.clone() }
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
    fn accept(&mut self) -> Option<Box<dyn Socket>> {
        let [from, to] = self.incoming.lock().unwrap().pop_front()?;
        Some(Box::new(MemorySocket { from, to, network: self.clone() }))
    }

    fn address(&self) -> SocketAddr {
        ([127, 0, 0, 1], 1987).into()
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
            occupancy => pipe.write(&bytes[..occupancy]),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
