//! A TCP proxy on the loopback interface that reads everything that passes through it, and can
//! alter or repeat some of it. The network tests use it to play someone on the way.

#![cfg(test)]

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::spawn;

pub const TO_HOST: usize = 0;
pub const TO_GUEST: usize = 1;

pub type Edit = fn(&mut Vec<u8>);

#[derive(Default)]
struct Traffic {
    /// The bytes of each connection so far, in both directions.
    connections: Vec<[Vec<u8>; 2]>,
    next_edits: [Option<Edit>; 2],
}

pub struct Interceptor {
    pub address: String,
    traffic: Arc<Mutex<Traffic>>,
}

impl Interceptor {
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let interceptor = Self { address, traffic: Arc::default() };
        let traffic = interceptor.traffic.clone();
        let host = host.to_owned();
        spawn(move || {
            for (index, guest) in listener.incoming().flatten().enumerate() {
                let Ok(host) = TcpStream::connect(&host) else { return };
                traffic.lock().unwrap().connections.push(Default::default());
                for (direction, from, to) in [(TO_HOST, &guest, &host), (TO_GUEST, &host, &guest)] {
                    let ends = [from, to].map(|end| end.try_clone().unwrap());
                    let traffic = traffic.clone();
                    spawn(move || relay(ends, index, direction, &traffic));
                }
            }
        });
        interceptor
    }

    pub fn connections(&self) -> Vec<[Vec<u8>; 2]> {
        self.traffic.lock().unwrap().connections.clone()
    }

    /// Changes the next bytes that travel in one direction.
    pub fn edit_next(&self, direction: usize, edit: Edit) {
        self.traffic.lock().unwrap().next_edits[direction] = Some(edit);
    }
}

fn relay(
    [mut from, mut to]: [TcpStream; 2],
    index: usize,
    direction: usize,
    traffic: &Mutex<Traffic>,
) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let mut bytes = buffer[..length].to_vec();
        let mut traffic = traffic.lock().unwrap();
        traffic.connections[index][direction].extend(&bytes);
        if let Some(edit) = traffic.next_edits[direction].take() {
            edit(&mut bytes);
        }
        if to.write_all(&bytes).is_err() {
            break;
        }
    }
    // This fails only if the connection is already closed.
    let _ = to.shutdown(Shutdown::Both);
}
