//! A host and a guest, over a network in memory.

use std::io::Write;

use proptest::prelude::*;

use super::*;
use crate::games;
use crate::machine::Listener;
use crate::net::testing::Network;
use crate::net::{HostKeys, JoinRequest};
use crate::replay::{PlayerKind, TimeLimit};
use crate::rom::{self, Rom};
use crate::rules::board::Outcome;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::{Play, Position};
use crate::session::Simulation;
use crate::testing::seeded;

struct Machine {
    authority: GameAuthority<Position>,
    cx: Context,
}

struct Pair {
    network: Network,
    host: Machine,
    guest: Machine,
}

impl Machine {
    fn say(&mut self, seat: Seat, command: &str) -> Result<(), String> {
        let command: Command<Play> = command.parse().unwrap();
        match command {
            Command::Move(play) => self.authority.act(seat, play.action, &mut self.cx.dice),
            _ => self.authority.command(seat, command),
        }
        .map_err(|why| why.to_string())
    }

    fn settled(&self) -> &Position {
        self.authority.live().scene().session.position()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.authority.game().session.ending().map(|ending| ending.outcome)
    }
}

fn hosting(network: &Network, start: &str, rom: &str) -> (Machine, HostKeys) {
    let mut cx = Context::new(1);
    cx.wishes.time = 600.try_into().ok().map(TimeLimit::SecondsPerGame);
    let mut replay = games::unplayed(&Rom::built_in(rom::HEADLINE).unwrap(), &cx).unwrap();
    let crate::replay::Game::LaserChess(setup) = &mut replay.header.game else { unreachable!() };
    (setup.start, replay.header.rom) =
        (Position::parse(start, Default::default()).unwrap(), rom.into());
    let keys = HostKeys::new(GREEN);
    let authority =
        GameAuthority::hosting(Host::new(Box::new(network.clone()), keys.clone()), &replay)
            .unwrap();
    (Machine { authority, cx }, keys)
}

const START: &str = "4 k 4 / 9 / 9 / 4 bn 4 / 9 / 9 / 9 / 9 / 4 K Ln 3 ; red 2";

impl Pair {
    fn new(rom: &str) -> Self {
        let (network, mut cx) = (Network::default(), Context::new(2));
        let (mut host, HostKeys { code, .. }) = hosting(&network, START, rom);
        let caller =
            JoinRequest { code, watch: false, name: "Ada\u{1b}[2J".into(), who: PlayerKind::Human };
        let mut guest = Guest::new(String::new(), caller, &mut cx.keyring, &mut cx.services);
        while !guest.is_up() {
            guest.listen(&mut cx.services);
            guest.flush();
            network.serve(&mut cx.services);
            host.authority.advance(&mut host.cx);
        }
        let opening = guest.opening.take().unwrap();
        let authority = GameAuthority::following(guest, opening, &mut cx).unwrap();
        Self { network, host, guest: Machine { authority, cx } }
    }

    fn at(&mut self, seat: Seat) -> &mut Machine {
        if seat == GREEN { &mut self.host } else { &mut self.guest }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            for Machine { authority, cx } in [&mut self.host, &mut self.guest] {
                authority.advance(cx);
                self.network.serve(&mut cx.services);
            }
        }
    }
}

#[test]
fn a_guests_move_shows_at_once_but_counts_only_when_echoed() {
    let mut pair = Pair::new(rom::HEADLINE);
    let before = *pair.guest.settled();
    pair.guest.say(RED, "e9-d9").unwrap();
    assert_eq!(pair.guest.authority.game().session.position().king(RED), "d9".parse().ok());
    assert_eq!(*pair.guest.settled(), before);
    pair.run(10);
    assert!(*pair.guest.settled() != before && pair.guest.settled() == pair.host.settled());
}

#[test]
fn the_host_rolls_a_guests_teleport() {
    let mut pair = Pair::new(rom::HEADLINE);
    let wished = pair.guest.settled().landings("e6-e5".parse::<Play>().unwrap().action)[0];
    let play = Play { landing: Some(wished), .."e6-e5".parse().unwrap() };
    let rolled = pair.host.settled().roll(play.action, &mut Context::new(1).dice);
    pair.guest.authority.command(RED, Command::Move(play)).unwrap();
    assert!(pair.guest.authority.is_in_suspense() && rolled != play);
    let expected = pair.host.settled().after(rolled);
    pair.run(10);
    assert_eq!([*pair.host.settled(), *pair.guest.settled()], [expected; 2]);
}

#[test]
fn a_peers_text_is_no_path_and_no_escape_code() {
    let pair = Pair::new("../../elsewhere");
    assert_eq!(pair.guest.authority.live().header().rom, rom::HEADLINE);
    assert_eq!(pair.host.authority.game().players[RED].name, "Ada[2J");
}

#[test]
fn silence_shows_within_five_seconds_stops_the_clocks_and_mends_itself() {
    let mut pair = Pair::new(rom::HEADLINE);
    pair.network.freeze(true);
    pair.run(4 * TICKS_PER_SECOND);
    assert!(pair.host.authority.is_halted() && pair.guest.authority.is_halted());
    let stopped = pair.host.authority.game().checksum();
    pair.run(20 * TICKS_PER_SECOND);
    assert_eq!(pair.host.authority.game().checksum(), stopped);
    assert!(pair.host.authority.claim_win().is_err());
    pair.network.freeze(false);
    pair.run(5 * TICKS_PER_SECOND);
    pair.guest.say(RED, "e9-d9").unwrap();
    pair.run(10);
    assert_eq!(pair.host.settled().king(RED), "d9".parse().ok());
}

#[test]
fn after_a_minute_of_silence_either_may_claim_or_adjourn() {
    let mut pair = Pair::new(rom::HEADLINE);
    pair.network.freeze(true);
    pair.run(PATIENCE + 4 * TICKS_PER_SECOND);
    pair.guest.authority.claim_win().unwrap();
    assert_eq!(pair.guest.outcome(), Some(Outcome::Win(RED)));
    assert_eq!(games::verify(&pair.guest.authority.live().replay()).unwrap().result, "red");
    pair.host.authority.adjourn().unwrap();
    assert!(pair.host.authority.standing().is_none() && pair.host.outcome().is_none());
}

#[test]
fn only_the_mover_pauses_and_the_other_may_claim_a_long_pause() {
    for pauser in [RED, GREEN] {
        let mut pair = Pair::new(rom::HEADLINE);
        if pauser == GREEN {
            ["e9-d9", "d9-c9"].into_iter().for_each(|step| pair.guest.say(RED, step).unwrap());
            pair.run(10);
        }
        assert_eq!(
            pair.at(!pauser).say(!pauser, "pause"),
            Err("it is the other side's turn".into())
        );
        pair.at(pauser).say(pauser, "pause").unwrap();
        pair.run(PATIENCE / 2);
        assert!(pair.at(!pauser).say(!pauser, "resume").is_err());
        assert!(!pair.host.authority.may_claim() && !pair.guest.authority.may_claim());
        pair.run(PATIENCE / 2 + 20);
        pair.at(!pauser).authority.claim_win().unwrap();
        pair.run(10);
        assert_eq!([pair.host.outcome(), pair.guest.outcome()], [Some(Outcome::Win(!pauser)); 2]);
    }
}

#[test]
fn a_rematch_takes_both_players() {
    let mut pair = Pair::new(rom::HEADLINE);
    pair.guest.say(RED, "offer-draw").unwrap();
    pair.run(10);
    assert!(pair.guest.say(GREEN, "accept").is_err());
    pair.host.say(GREEN, "accept").unwrap();
    pair.run(10);
    pair.guest.authority.wish_for_rematch().unwrap();
    pair.run(60);
    assert_eq!([pair.host.outcome(), pair.guest.outcome()], [Some(Outcome::Draw); 2]);
    pair.host.authority.wish_for_rematch().unwrap();
    pair.run(10);
    assert_eq!([pair.host.outcome(), pair.guest.outcome()], [None; 2]);
}

/// A guest that hears these lines from its host.
fn guest_told(lines: &[u8]) -> Option<Machine> {
    let (mut network, mut cx) = (Network::default(), Context::new(2));
    let caller =
        JoinRequest { code: "A".into(), watch: false, name: String::new(), who: PlayerKind::Human };
    let mut guest = Guest::new(String::new(), caller, &mut cx.keyring, &mut cx.services);
    guest.listen(&mut cx.services);
    network.serve(&mut cx.services);
    let mut wire = network.accept()?;
    wire.write_all(lines).ok()?;
    (0..2).for_each(|_| guest.listen(&mut cx.services));
    let opening = guest.opening.take()?;
    let mut authority = GameAuthority::following(guest, opening, &mut cx).ok()?;
    (0..3).for_each(|_| _ = authority.advance(&mut cx));
    Some(Machine { authority, cx })
}

const FROM_HOST: &str = include_str!("../../../../tests/samples/network-host-1.txt");
const FROM_GUEST: &str = include_str!("../../../../tests/samples/network-guest-1.txt");

/// A host that hears these lines from its guest.
fn host_told(lines: impl FnOnce(&str) -> Vec<u8>) -> Machine {
    let network = Network::default();
    let (mut host, HostKeys { code, .. }) = hosting(&network, START, rom::HEADLINE);
    let mut wire = network.connect();
    wire.write_all(&lines(&FROM_GUEST.replace("K7MXA3", &code))).unwrap();
    (0..5).for_each(|_| _ = host.authority.advance(&mut host.cx));
    host
}

#[test]
fn both_ends_of_the_first_protocol_are_understood_and_checked() {
    let guest = guest_told(FROM_HOST.as_bytes()).unwrap();
    let host = host_told(|lines| lines.into());
    assert_eq!([host.settled().king(RED), guest.settled().king(RED)], ["c9".parse().ok(); 2]);
    assert!(host.outcome().is_none() && !host.authority.game().session.is_paused());
    assert!(guest_told(FROM_HOST.replace("d9-c9", "d9-a1").as_bytes()).is_none());
}

fn damaged(text: &str, edits: &[(prop::sample::Index, u8, u8)]) -> Vec<u8> {
    const LIKELY: &[u8] = b"0123456789abcdefgi-=*@~ \"{}[]:,\n";
    let mut bytes = text.as_bytes().to_vec();
    for &(index, how, byte) in edits {
        let (at, likely) = (index.index(bytes.len()), LIKELY[usize::from(byte) % LIKELY.len()]);
        match how % 5 {
            0 => bytes[at] = byte,
            1 => _ = bytes.remove(at),
            2 => bytes.insert(at, likely),
            _ => bytes[at] = likely,
        }
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn damaged_messages_leave_a_game_that_replays(edits in prop::collection::vec(any::<(prop::sample::Index, u8, u8)>(), 1..4)) {
        let host = host_told(|lines| damaged(lines, &edits));
        for machine in guest_told(&damaged(FROM_HOST, &edits)).into_iter().chain([host]) {
            let written = Replay::parse(machine.authority.live().replay().to_string().as_bytes());
            prop_assert_eq!(games::verify(&written.unwrap()).unwrap().checksum, machine.authority.live().scene().checksum());
        }
    }
}
