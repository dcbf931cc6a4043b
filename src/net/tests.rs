//! Tests of who is let into a game, and who is thrown out.

use std::io::{Read, Write};

use super::protocol::{GREETING, Hello, VERSION};
use super::testing::{MemoryNetwork, MemorySocket};
use super::*;
use crate::machine::{Listener, Services, TICKS_PER_SECOND};
use crate::replay::PlayerKind;
use crate::rules::Seat;

struct Lobby {
    network: MemoryNetwork,
    host: Host,
    guests: Vec<Guest>,
    events: Vec<HostEvent>,
}

fn request(code: &str, watch: bool) -> JoinRequest {
    JoinRequest { code: code.into(), watch, name: "Ada".into(), kind: PlayerKind::Human }
}

impl Lobby {
    fn new() -> Self {
        let network = MemoryNetwork::default();
        let host = Host::new(Box::new(network.clone()), HostKeys::new(Seat::First));
        Self { network, host, guests: Vec::new(), events: Vec::new() }
    }

    fn call(&mut self, code: &str, watch: bool, ticket: &str) {
        self.guests.push(Guest::new(String::new(), request(code, watch), ticket.into()));
    }

    /// A connection that has been given the seat, and that the test speaks for.
    fn seated_by_hand(&mut self) -> MemorySocket {
        let hello = Hello {
            request: request(&self.host.keys.code, false),
            ticket: "T".into(),
            resume_point: None,
        };
        let mut end = self.network.connect();
        writeln!(
            end,
            "{GREETING} {VERSION}\n{}",
            serde_json::to_string(&ClientMessage::Hello(hello)).unwrap()
        )
        .unwrap();
        self.run(2);
        assert!(self.host.is_seated());
        end
    }

    fn run(&mut self, ticks: u32) {
        let services = &mut Services::default();
        for _ in 0..ticks {
            for guest in &mut self.guests {
                guest.poll(services);
                guest.flush();
            }
            self.network.serve(services);
            self.events.extend(self.host.poll());
            self.host.broadcast(Broadcast {
                header: None,
                entries: &[],
                tick: 0,
                rematch: [false; 2],
            });
        }
    }

    fn failures(&self) -> Vec<&str> {
        self.guests.iter().filter_map(Guest::failure).collect()
    }
}

#[test]
fn a_code_is_taken_however_it_is_typed_and_the_watchers_code_plays_nothing() {
    let mut lobby = Lobby::new();
    let HostKeys { code, watch_code, .. } = lobby.host.keys.clone();
    lobby.call(&watch_code, false, &new_ticket());
    lobby.call(&format!(" {}-{} ", &code[..3], &code[3..]).to_lowercase(), false, &new_ticket());
    lobby.run(20);
    assert_eq!(lobby.failures(), ["that code is only for watching"]);
    assert!(lobby.guests[1].is_up() && lobby.host.is_seated());
}

#[test]
fn wrong_codes_are_answered_one_a_second_however_many_ask() {
    let mut lobby = Lobby::new();
    (0..20).for_each(|_| lobby.call("AAAAAB", false, &new_ticket()));
    lobby.run(3 * TICKS_PER_SECOND);
    assert_eq!(lobby.failures(), ["the code is wrong"; 3]);
}

#[test]
fn a_dropped_seat_goes_only_to_its_holder_even_while_others_guess() {
    let mut lobby = Lobby::new();
    let holder = &new_ticket();
    let code = lobby.host.keys.code.clone();
    lobby.call(&code, false, holder);
    lobby.run(20);
    lobby.guests.clear();
    lobby.call(&code, false, &new_ticket());
    lobby.run(20);
    assert_eq!(lobby.failures(), ["the seat belongs to another player"]);
    (0..20).for_each(|_| lobby.call("AAAAAB", false, &new_ticket()));
    lobby.call(&code, false, holder);
    lobby.run(20);
    assert!(lobby.guests.last().unwrap().is_up());
}

#[test]
fn sixteen_may_watch() {
    let mut lobby = Lobby::new();
    let code = lobby.host.keys.watch_code.clone();
    (0..17).for_each(|_| lobby.call(&code, true, &new_ticket()));
    lobby.run(40);
    assert_eq!(
        (lobby.host.watchers(), lobby.failures()),
        (16, vec!["16 people are watching already"])
    );
}

#[test]
fn another_version_is_named_at_both_ends() {
    let mut lobby = Lobby::new();
    let mut newer = lobby.network.connect();
    writeln!(newer, "{GREETING} 9").unwrap();
    lobby.run(2);
    assert!(matches!(&lobby.events[..], [HostEvent::Mismatch(why)] if why.contains("version 9")));
    let mut told = String::new();
    newer.read_to_string(&mut told).unwrap();
    assert_eq!(told, "prism-st network 1\n");

    let (services, mut network) = (&mut Services::default(), MemoryNetwork::default());
    let mut guest = Guest::new(String::new(), request("A", false), new_ticket());
    guest.poll(services);
    network.serve(services);
    writeln!(network.accept().unwrap(), "{GREETING} 9").unwrap();
    (0..2).for_each(|_| guest.poll(services));
    assert!(
        guest
            .failure()
            .unwrap()
            .contains("version 9 of the protocol and this one speaks version 1")
    );
}

#[test]
fn a_silent_flooding_garbled_or_endless_connection_is_dropped() {
    let (flood, endless) = ("\"beat\"\n".repeat(2000), "x".repeat(9000));
    for (each_tick, within) in [("", 200), (&flood, 10), ("{\"command\":7}\n", 1), (&endless, 10)] {
        let mut lobby = Lobby::new();
        let mut end = lobby.seated_by_hand();
        for _ in 0..within {
            let _ = end.write(each_tick.as_bytes());
            lobby.run(1);
        }
        assert!(!lobby.host.is_seated() && end.is_dropped(), "{each_tick:.20}");
    }
}

#[test]
fn a_connection_that_never_reads_is_dropped() {
    let mut lobby = Lobby::new();
    let mut end = lobby.seated_by_hand();
    for _ in 0..200 * TICKS_PER_SECOND {
        let _ = writeln!(end, "\"beat\"");
        lobby.run(1);
    }
    assert!(end.is_dropped());
}
