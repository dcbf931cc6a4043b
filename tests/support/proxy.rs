//! A TCP proxy on the loopback interface that imitates a bad connection for the network tests. It
//! delays data, splits writes and disconnects at random times.

#![cfg(test)]

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const DELAY: Duration = Duration::from_millis(300);

pub struct Proxy {
    pub address: String,
    disconnects: Arc<AtomicU32>,
}

fn relay(mut from: TcpStream, mut to: TcpStream, seed: u64) {
    let (sender, receiver) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            // This fails only if the writing thread has stopped, when the data has nowhere to go.
            let _ = sender.send((Instant::now() + DELAY, buffer[..length].into()));
        }
    });
    spawn(move || {
        let mut rng = SmallRng::seed_from_u64(seed);
        for (due, bytes) in receiver {
            sleep(due.saturating_duration_since(Instant::now()));
            for part in bytes.chunks(rng.random_range(1..24)) {
                // Data in transit is meant to be lost when the connection is closed.
                let _ = to.write_all(part);
            }
        }
        // This fails only if the connection is already closed.
        let _ = to.shutdown(Shutdown::Both);
    });
}

impl Proxy {
    /// Starts a proxy for `host` that closes each connection after three to eight seconds.
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap().to_string(),
            disconnects: Arc::default(),
        };
        let host = host.to_owned();
        let disconnects = proxy.disconnects.clone();
        spawn(move || {
            for (seed, client) in (0..).zip(listener.incoming().flatten()) {
                let Ok(server) = TcpStream::connect(&host) else { return };
                relay(client.try_clone().unwrap(), server.try_clone().unwrap(), seed);
                relay(server.try_clone().unwrap(), client.try_clone().unwrap(), seed);
                sleep(Duration::from_millis(
                    SmallRng::seed_from_u64(seed).random_range(3000..8000),
                ));
                for stream in [client, server] {
                    // This fails only if the connection is already closed.
                    let _ = stream.shutdown(Shutdown::Both);
                }
                disconnects.fetch_add(1, Ordering::Relaxed);
            }
        });
        proxy
    }

    pub fn disconnects(&self) -> u32 {
        self.disconnects.load(Ordering::Relaxed)
    }
}
