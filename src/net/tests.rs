//! Tests of who is let into a game, and who is thrown out.

use std::io::{Read, Write};

use super::connection::Connection;
use super::protocol::GREETING;
use super::testing::MemoryNetwork;
use super::*;
use crate::machine::{Listener, Request, Services, TICKS_PER_SECOND};
use crate::rules::Seat;

struct Lobby {
    network: MemoryNetwork,
    host: Host,
    guests: Vec<Guest>,
    events: Vec<HostEvent>,
}

fn request(code: &str, watch: bool) -> JoinRequest {
    JoinRequest { code: code.into(), watch, name: "Ada".into(), ..JoinRequest::default() }
}

impl Lobby {
    fn new() -> Self {
        let network = MemoryNetwork::default();
        let host = Host::new(Box::new(network.clone()), HostKeys::new(Seat::First));
        Self { network, host, guests: Vec::new(), events: Vec::new() }
    }

    fn call(&mut self, code: &str, watch: bool, ticket: &str) {
        self.guests.push(Guest::new("10.0.0.1".into(), request(code, watch), ticket.into()));
    }

    /// A connection that has been let in, and that the test speaks for.
    fn admitted_by_hand(&mut self, watch: bool) -> Connection {
        let code = self.host.keys.code.clone();
        self.network.clone().guest_end(&code, watch, || self.run(1))
    }

    fn run(&mut self, ticks: u32) {
        let services = &mut Services::default();
        for _ in 0..ticks {
            for guest in &mut self.guests {
                guest.poll(services);
                guest.flush();
            }
            for request in services.take_requests() {
                // In these tests a guest's `address` is the one that it calls from.
                if let Request::Connect(from, reply) = request {
                    reply.send(Ok(Box::new(self.network.connect_from(from.parse().unwrap()))));
                }
            }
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
    lobby.run(30);
    assert!(lobby.guests.last().unwrap().is_up());
}

#[test]
fn sixteen_may_watch() {
    let mut lobby = Lobby::new();
    let code = lobby.host.keys.watch_code.clone();
    (0..17).for_each(|_| lobby.call(&code, true, &new_ticket()));
    lobby.run(60);
    assert_eq!(
        (lobby.host.watchers(), lobby.failures()),
        (16, vec!["16 people are watching already"])
    );
}

/// Has the real guest join from an address while two wrong codes a second arrive, and returns how
/// many seconds pass before it is let in or gives up.
fn join_under_a_flood(lobby: &mut Lobby, from: &str) -> u32 {
    let code = lobby.host.keys.code.clone();
    let flood_for_a_second = |lobby: &mut Lobby| {
        for _ in 0..2 {
            lobby.call("AAAAAB", false, &new_ticket());
            lobby.run(TICKS_PER_SECOND / 2);
        }
    };
    for _ in 0..10 {
        flood_for_a_second(lobby);
    }
    lobby.guests.insert(0, Guest::new(from.into(), request(&code, false), new_ticket()));
    let seconds = (1..70).find(|_| {
        flood_for_a_second(lobby);
        lobby.guests[0].is_up() || lobby.guests[0].failure().is_some()
    });
    let answered = lobby.failures().iter().filter(|&&why| why == "the code is wrong").count();
    assert!(answered as u32 <= seconds.unwrap() + 11);
    seconds.unwrap()
}

#[test]
fn a_flood_of_wrong_codes_from_another_address_does_not_keep_the_guest_out() {
    let mut lobby = Lobby::new();
    assert!(join_under_a_flood(&mut lobby, "10.0.0.2") <= 2);
    assert!(lobby.guests[0].is_up());
}

#[test]
fn under_a_flood_from_its_own_address_the_guest_gets_in_or_is_told_why_not() {
    let mut lobby = Lobby::new();
    join_under_a_flood(&mut lobby, "10.0.0.1");
    assert!(lobby.guests[0].failure().is_none_or(|why| why.contains("wrong codes")));
}

#[test]
fn a_code_that_is_renewed_in_the_middle_of_a_handshake_is_void() {
    let mut lobby = Lobby::new();
    let code = lobby.host.keys.code.clone();
    lobby.call(&code, false, &new_ticket());
    lobby.run(2);
    lobby.host.renew_keys();
    lobby.run(2 * TICKS_PER_SECOND);
    assert_eq!(lobby.failures(), ["the code is wrong"]);
}

#[test]
fn the_first_protocol_is_refused_at_both_ends_with_the_step_to_take() {
    let mut lobby = Lobby::new();
    let mut older = lobby.network.connect();
    let hello = include_str!("../../tests/samples/network-guest-1.txt");
    older.write_all(hello.replace("K7MXA3", &lobby.host.keys.code).as_bytes()).unwrap();
    lobby.run(2);
    assert!(
        matches!(&lobby.events[..], [HostEvent::Mismatch(why)] if why.contains("both need the new"))
    );
    let mut told = String::new();
    older.read_to_string(&mut told).unwrap();
    assert_eq!(told, "prism-st network 2\n");

    let older = include_str!("../../tests/samples/network-host-1.txt");
    for (greeting, complaint) in [
        (older, "an older Prism ST, and you both need the new release"),
        (&format!("{GREETING} 9\n"), "a newer Prism ST"),
        ("SSH-2.0-OpenSSH_9.2\r\n", "does not speak"),
    ] {
        let services = &mut Services::default();
        let mut network = MemoryNetwork::default();
        let mut guest = Guest::new(String::new(), request("K7MXA3", false), new_ticket());
        guest.poll(services);
        network.serve(services);
        network.accept().unwrap().0.write_all(greeting.as_bytes()).unwrap();
        (0..2).for_each(|_| guest.poll(services));
        assert!(guest.failure().unwrap().contains(complaint));
    }
}

#[test]
fn a_silent_flooding_or_garbled_connection_is_dropped() {
    let flood = "\"heartbeat\"\n".repeat(500);
    for (each_tick, within) in [("", 200), (&flood, 20), ("{\"command\":7}\n", 1)] {
        let mut lobby = Lobby::new();
        let mut end = lobby.admitted_by_hand(false);
        assert!(lobby.host.is_seated());
        for _ in 0..within {
            end.send_lines(each_tick.as_bytes());
            lobby.run(1);
        }
        assert!(!lobby.host.is_seated(), "{each_tick:.20}");
    }
}

#[test]
fn spectators_that_never_read_lose_their_places_after_ten_seconds() {
    let mut lobby = Lobby::new();
    let mut ends: Vec<_> = (0..15).map(|_| lobby.admitted_by_hand(true)).collect();
    let code = lobby.host.keys.watch_code.clone();
    lobby.call(&code, true, &new_ticket());
    for (seconds, watchers) in [(9, 16), (2, 1)] {
        for _ in 0..seconds {
            for end in &mut ends {
                end.send_lines(b"\"heartbeat\"\n{\"pong\":0}");
            }
            lobby.run(TICKS_PER_SECOND);
        }
        assert_eq!(lobby.host.watchers(), watchers);
    }
}

#[test]
fn an_address_with_no_port_gets_the_usual_one() {
    for (typed, meant) in [
        (" example.org ", "example.org:1987"),
        ("10.0.0.1", "10.0.0.1:1987"),
        ("10.0.0.1:7", "10.0.0.1:7"),
        ("[::1]", "[::1]:1987"),
        ("::1", "[::1]:1987"),
        ("fe80::1%2", "[fe80::1%2]:1987"),
        ("[::1]:7", "[::1]:7"),
    ] {
        assert_eq!(with_port(typed), meant);
    }
}
