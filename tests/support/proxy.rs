//! A bad link on the loopback: it delays, splits what is written, and is cut at random.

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
    cuts: Arc<AtomicU32>,
}

fn relay(mut from: TcpStream, mut to: TcpStream, seed: u64) {
    let (sender, receiver) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + DELAY, buffer[..length].into()));
        }
    });
    spawn(move || {
        let mut dice = SmallRng::seed_from_u64(seed);
        for (due, bytes) in receiver {
            sleep(due.saturating_duration_since(Instant::now()));
            bytes.chunks(dice.random_range(1..24)).for_each(|part| _ = to.write_all(part));
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}

impl Proxy {
    /// Each connection lasts between three and eight seconds.
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy =
            Self { address: listener.local_addr().unwrap().to_string(), cuts: Arc::default() };
        let (host, cuts) = (host.to_owned(), proxy.cuts.clone());
        spawn(move || {
            for (seed, near) in (0..).zip(listener.incoming().flatten()) {
                let Ok(far) = TcpStream::connect(&host) else { return };
                relay(near.try_clone().unwrap(), far.try_clone().unwrap(), seed);
                relay(far.try_clone().unwrap(), near.try_clone().unwrap(), seed);
                sleep(Duration::from_millis(
                    SmallRng::seed_from_u64(seed).random_range(3000..8000),
                ));
                [near, far].iter().for_each(|end| _ = end.shutdown(Shutdown::Both));
                cuts.fetch_add(1, Ordering::Relaxed);
            }
        });
        proxy
    }

    pub fn cuts(&self) -> u32 {
        self.cuts.load(Ordering::Relaxed)
    }
}
