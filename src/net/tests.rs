//! Who is let in, and who is thrown out.

use std::io::{Read, Write};

use super::protocol::{GREETING, Hello, VERSION};
use super::testing::{End, Network};
use super::*;
use crate::machine::{Listener, Services, TICKS_PER_SECOND};
use crate::replay::PlayerKind;
use crate::rules::Seat;

struct Rig {
    network: Network,
    host: Host,
    guests: Vec<Guest>,
    heard: Vec<HostEvent>,
}

fn caller(code: &str, watch: bool) -> JoinRequest {
    JoinRequest { code: code.into(), watch, name: "Ada".into(), who: PlayerKind::Human }
}

impl Rig {
    fn new() -> Self {
        let network = Network::default();
        let host = Host::new(Box::new(network.clone()), HostKeys::new(Seat::First));
        Self { network, host, guests: Vec::new(), heard: Vec::new() }
    }

    fn call(&mut self, code: &str, watch: bool, keyring: &mut Keyring) {
        self.guests.push(Guest::new(
            String::new(),
            caller(code, watch),
            keyring,
            &mut Services::default(),
        ));
    }

    /// A connection that has been given the seat, and that the test speaks for.
    fn seated_by_hand(&mut self) -> End {
        let hello = Hello {
            caller: caller(&self.host.keys.code, false),
            ticket: "T".into(),
            bookmark: None,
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
                guest.listen(services);
                guest.flush();
            }
            self.network.serve(services);
            self.heard.extend(self.host.listen());
            self.host.tell(Broadcast { header: None, entries: &[], tick: 0, rematch: [false; 2] });
        }
    }

    fn failures(&self) -> Vec<&str> {
        self.guests.iter().filter_map(Guest::failure).collect()
    }
}

#[test]
fn a_code_is_taken_however_it_is_typed_and_the_watchers_code_plays_nothing() {
    let mut rig = Rig::new();
    let HostKeys { code, watch_code, .. } = rig.host.keys.clone();
    rig.call(&watch_code, false, &mut Keyring::default());
    rig.call(
        &format!(" {}-{} ", &code[..3], &code[3..]).to_lowercase(),
        false,
        &mut Keyring::default(),
    );
    rig.run(20);
    assert_eq!(rig.failures(), ["that code is only for watching"]);
    assert!(rig.guests[1].is_up() && rig.host.is_seated());
}

#[test]
fn wrong_codes_are_answered_one_a_second_however_many_ask() {
    let mut rig = Rig::new();
    (0..20).for_each(|_| rig.call("AAAAAB", false, &mut Keyring::default()));
    rig.run(3 * TICKS_PER_SECOND);
    assert_eq!(rig.failures(), ["the code is wrong"; 3]);
}

#[test]
fn a_dropped_seat_goes_only_to_its_holder_even_while_others_guess() {
    let (mut rig, holder) = (Rig::new(), &mut Keyring::default());
    let code = rig.host.keys.code.clone();
    rig.call(&code, false, holder);
    rig.run(20);
    rig.guests.clear();
    rig.call(&code, false, &mut Keyring::default());
    rig.run(20);
    assert_eq!(rig.failures(), ["the seat belongs to another player"]);
    (0..20).for_each(|_| rig.call("AAAAAB", false, &mut Keyring::default()));
    rig.call(&code, false, holder);
    rig.run(20);
    assert!(rig.guests.last().unwrap().is_up());
}

#[test]
fn sixteen_may_watch() {
    let mut rig = Rig::new();
    let code = rig.host.keys.watch_code.clone();
    (0..17).for_each(|_| rig.call(&code, true, &mut Keyring::default()));
    rig.run(40);
    assert_eq!((rig.host.watchers(), rig.failures()), (16, vec!["16 people are watching already"]));
}

#[test]
fn another_version_is_named_at_both_ends() {
    let mut rig = Rig::new();
    let mut newer = rig.network.connect();
    writeln!(newer, "{GREETING} 9").unwrap();
    rig.run(2);
    assert!(matches!(&rig.heard[..], [HostEvent::Mismatch(why)] if why.contains("version 9")));
    let mut told = String::new();
    newer.read_to_string(&mut told).unwrap();
    assert_eq!(told, "prism-st network 1\n");

    let (services, mut network) = (&mut Services::default(), Network::default());
    let mut guest =
        Guest::new(String::new(), caller("A", false), &mut Keyring::default(), services);
    guest.listen(services);
    network.serve(services);
    writeln!(network.accept().unwrap(), "{GREETING} 9").unwrap();
    (0..2).for_each(|_| guest.listen(services));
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
        let mut rig = Rig::new();
        let mut end = rig.seated_by_hand();
        for _ in 0..within {
            let _ = end.write(each_tick.as_bytes());
            rig.run(1);
        }
        assert!(!rig.host.is_seated() && end.is_dropped(), "{each_tick:.20}");
    }
}

#[test]
fn a_connection_that_never_reads_is_dropped() {
    let mut rig = Rig::new();
    let mut end = rig.seated_by_hand();
    for _ in 0..200 * TICKS_PER_SECOND {
        let _ = writeln!(end, "\"beat\"");
        rig.run(1);
    }
    assert!(end.is_dropped());
}

#[test]
fn the_keys_of_the_first_release_are_read() {
    let mut keyring = Keyring::parse(include_str!("../../tests/samples/network-keys-1.txt"));
    let game =
        crate::replay::Replay::parse(include_bytes!("../../tests/samples/short.replay")).unwrap();
    let keys = keyring.keys(&game.header).unwrap();
    assert_eq!(
        (keys.seat, &*keys.code, keys.ticket.as_deref()),
        (Seat::Second, "K7MXA3", Some("TICKETA"))
    );
    assert_eq!(keyring.seat(&game.header), Some(Seat::First));
    assert_eq!(keyring.ticket("w9f-d4q", &mut Services::default()), "TICKETC");
}
