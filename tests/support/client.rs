//! A network guest that is written from `docs/network.md` and shares no code with the program, so
//! that a test can send whatever it likes.

#![cfg(test)]

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use spake2::{Ed25519Group, Identity, Password, Spake2};

const GREETING: &str = "prism-st network 2";

pub struct Client {
    pub stream: TcpStream,
    cipher: snow::TransportState,
}

fn send_frame(stream: &mut TcpStream, frame: &[u8]) {
    stream.write_all(&[&(frame.len() as u16).to_be_bytes(), frame].concat()).unwrap();
}

fn read_frame(stream: &mut TcpStream) -> Option<Vec<u8>> {
    let mut length = [0; 2];
    stream.read_exact(&mut length).ok()?;
    let mut frame = vec![0; u16::from_be_bytes(length).into()];
    stream.read_exact(&mut frame).ok().map(|()| frame)
}

impl Client {
    /// Takes the guest's seat, with the code for playing.
    pub fn join(address: &str, code: &str) -> Self {
        let mut stream = TcpStream::connect(address).unwrap();
        writeln!(stream, "{GREETING}").unwrap();
        stream.read_exact(&mut [0; GREETING.len() + 1]).unwrap();
        let [guest, play] = [&b"guest"[..], b"play"].map(Identity::new);
        let (exchange, own) = Spake2::<Ed25519Group>::start_a(&Password::new(code), &guest, &play);
        send_frame(&mut stream, &own.repeat(2));
        let key = exchange.finish(&read_frame(&mut stream).unwrap()[..own.len()]).unwrap();
        let key = key.try_into().unwrap();

        let builder = snow::Builder::new("Noise_NNpsk0_25519_ChaChaPoly_SHA256".parse().unwrap());
        let builder = builder.psk(0, &key).unwrap().prologue(GREETING.as_bytes()).unwrap();
        let mut session = builder.build_initiator().unwrap();
        let hello = json!({"watch": false, "name": "", "kind": "human", "ticket": "T"}).to_string();
        let mut buffer = [0; 1024];
        let length = session.write_message(hello.as_bytes(), &mut buffer).unwrap();
        send_frame(&mut stream, &buffer[..length].repeat(2));
        let answer = read_frame(&mut stream).unwrap();
        assert_eq!(answer[0], 0);
        session.read_message(&answer[1..], &mut buffer).unwrap();
        Self { stream, cipher: session.into_transport_mode().unwrap() }
    }

    pub fn send(&mut self, message: &Value) {
        let mut buffer = [0; 1024];
        let length =
            self.cipher.write_message(message.to_string().as_bytes(), &mut buffer).unwrap();
        send_frame(&mut self.stream, &buffer[..length]);
    }

    /// Reads up to the next message of some kind. Returns `None` if the host disconnects first.
    pub fn next(&mut self, kind: &str) -> Option<Value> {
        loop {
            let frame = read_frame(&mut self.stream)?;
            let mut buffer = vec![0; frame.len()];
            let length = self.cipher.read_message(&frame, &mut buffer).unwrap();
            let message: Value = serde_json::from_slice(&buffer[..length]).unwrap();
            if let Some(contents) = message.get(kind) {
                return Some(contents.clone());
            }
        }
    }
}
