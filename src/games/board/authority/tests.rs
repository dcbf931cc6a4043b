//! Tests of a host and a guest, over a network in memory.

use proptest::prelude::*;

use super::*;
use crate::games::REGISTRY;
use crate::games::board::{BoardRom, new_game};
use crate::host::portable::file_store::FileStore;
use crate::machine::files::WriteOptions;
use crate::machine::{Folder, Location};
use crate::net::testing::MemoryNetwork;
use crate::net::{HostKeys, JoinRequest, new_ticket};
use crate::profile::Profile;
use crate::replay::TimeLimit;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::{Play, Position};
use crate::session::Simulation;
use crate::testing::{TestMachine, seeded};

const ROM: &str = "laser-chess";
const START: &str = "4 k 4 / 9 / 9 / 4 bn 4 / 9 / 9 / 9 / 9 / 4 K Ln 3 ; red 2";

struct Peer {
    authority: GameAuthority<Position>,
    machine: TestMachine,
    /// While this is set, no file request is answered.
    is_disk_stalled: bool,
}

struct Pair {
    network: MemoryNetwork,
    host: Peer,
    guest: Peer,
}

impl Peer {
    fn new(authority: GameAuthority<Position>, machine: TestMachine) -> Self {
        Self { authority, machine, is_disk_stalled: false }
    }

    fn say(&mut self, seat: Seat, command: &str) -> Result<(), String> {
        let command: Command<Play> = command.parse().unwrap();
        match command {
            Command::Move(play) => self.authority.act(seat, play.action, self.machine.cx.rng()),
            _ => self.authority.command(seat, command),
        }
        .map_err(|why| why.to_string())
    }

    fn tick(&mut self) {
        self.authority.end_tick(&mut self.machine.cx);
        if !self.is_disk_stalled {
            self.machine.serve_files();
        }
    }

    /// The position as it is recorded, without any move that a host has yet to confirm.
    fn confirmed(&self) -> &Position {
        self.authority.live().game().session.position()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.authority.game().session.ending().map(|ending| ending.outcome)
    }
}

fn new_host(network: &MemoryNetwork, rom: &str) -> (Peer, HostKeys) {
    let machine = TestMachine::new(1);
    let start = Position::parse(START, Default::default()).unwrap();
    let time = TimeLimit::SecondsPerGame(600.try_into().unwrap());
    let setup = BoardRom::new(start).setup(Default::default(), &Default::default(), time);
    // Hosting must keep a revision that is not the newest.
    let setup = BoardSetup { revision: 0, ..setup };
    let replay = new_game::replay(rom, "Laser Chess", machine.cx.now(), &setup);
    let keys = HostKeys::new(GREEN);
    let host = Host::new(Box::new(network.clone()), keys.clone());
    (Peer::new(GameAuthority::hosting(host, &replay).unwrap(), machine), keys)
}

fn new_guest(code: &str, name: &str) -> Guest {
    let request = JoinRequest { code: code.into(), name: name.into(), ..JoinRequest::default() };
    Guest::new(String::new(), request, new_ticket())
}

impl Pair {
    fn new(rom: &str) -> Self {
        let network = MemoryNetwork::default();
        let (mut host, keys) = new_host(&network, rom);
        let mut machine = TestMachine::new(2);
        let mut guest = new_guest(&keys.code, "Ada\u{1b}[2J");
        while !guest.is_up() {
            guest.poll(machine.cx.services());
            guest.flush();
            network.serve(machine.cx.services());
            host.tick();
        }
        let start = guest.start.take().unwrap();
        let authority = GameAuthority::following(guest, start, &mut machine.cx).unwrap();
        Self { network, host, guest: Peer::new(authority, machine) }
    }

    fn at(&mut self, seat: Seat) -> &mut Peer {
        if seat == GREEN { &mut self.host } else { &mut self.guest }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            for peer in [&mut self.host, &mut self.guest] {
                peer.tick();
                self.network.serve(peer.machine.cx.services());
            }
        }
    }
}

#[test]
fn a_move_is_confirmed_only_after_the_hosts_disk_has_answered() {
    let mut pair = Pair::new(ROM);
    let before = *pair.guest.confirmed();
    pair.host.is_disk_stalled = true;
    pair.guest.say(RED, "e9-d9").unwrap();
    pair.run(10 * TICKS_PER_SECOND);
    assert!(*pair.host.confirmed() != before && *pair.guest.confirmed() == before);
    assert!(!pair.guest.authority.is_halted());
    pair.host.is_disk_stalled = false;
    pair.run(10);
    assert_eq!(pair.guest.confirmed(), pair.host.confirmed());
    assert!(pair.host.machine.texts_in(Folder::Recordings)[0].contains(" 2 e9-d9\n"));
}

#[test]
fn both_recordings_keep_the_games_revision() {
    let Pair { host, guest, .. } = Pair::new(ROM);
    for mut peer in [host, guest] {
        assert!(peer.machine.texts_in(Folder::Recordings)[0].contains("revision = 0"));
    }
}

#[test]
fn the_keyring_of_the_first_release_is_found_by_its_games_name() {
    let mut machine = TestMachine::new(0);
    let file = Location::new(Folder::Saves, "network-keys.txt");
    let options = WriteOptions { replace: false, private: true };
    let sample = include_bytes!("../../../../tests/samples/network-keys-1.txt");
    machine.store.write(&file, sample, options).unwrap();
    let loading = Profile::load(machine.cx.profile().storage.clone(), Vec::new(), None);
    machine.serve_files();
    let mut keyring = loading.take().unwrap().unwrap().keyring;

    let replay = Replay::parse(include_bytes!("../../../../tests/samples/short.replay")).unwrap();
    let name = keyring_name::<Position>(&replay.header);
    let keys = keyring.host_keys(&name).unwrap();
    assert_eq!((keys.seat, &*keys.code), (Seat::Second, "K7MXA3"));
    assert_eq!(keys.ticket.as_deref(), Some("TICKETA"));
    assert_eq!(keyring.seat(&name), Some(Seat::First));
    assert_eq!(keyring.ticket("w9f-d4q"), "TICKETC");
}

#[test]
fn a_guests_move_shows_at_once_but_counts_only_when_echoed() {
    let mut pair = Pair::new(ROM);
    let before = *pair.guest.confirmed();
    pair.guest.say(RED, "e9-d9").unwrap();
    assert_eq!(pair.guest.authority.game().session.position().king(RED), "d9".parse().ok());
    assert_eq!(*pair.guest.confirmed(), before);
    pair.run(10);
    assert!(*pair.guest.confirmed() != before && pair.guest.confirmed() == pair.host.confirmed());
}

#[test]
fn the_host_rolls_a_guests_teleport() {
    let mut pair = Pair::new(ROM);
    let requested = pair.guest.confirmed().landings("e6-e5".parse::<Play>().unwrap().action)[0];
    let play = Play { landing: Some(requested), .."e6-e5".parse().unwrap() };
    let rolled = pair.host.confirmed().roll(play.action, TestMachine::new(1).cx.rng());
    pair.guest.authority.command(RED, Command::Move(play)).unwrap();
    assert!(pair.guest.authority.awaits_host() && rolled != play);
    let expected = pair.host.confirmed().after(rolled);
    pair.run(10);
    assert_eq!([*pair.host.confirmed(), *pair.guest.confirmed()], [expected; 2]);
}

#[test]
fn a_peers_text_is_no_path_and_no_escape_code() {
    let pair = Pair::new("../../elsewhere");
    assert_eq!(pair.guest.authority.live().header().rom, ROM);
    assert_eq!(pair.host.authority.game().setup.players[RED].name, "Ada[2J");
}

#[test]
fn silence_shows_within_five_seconds_stops_the_clocks_and_recovers() {
    let mut pair = Pair::new(ROM);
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
    assert_eq!(pair.host.confirmed().king(RED), "d9".parse().ok());
}

/// A game whose link has been down for over a minute, and in which these seats have claimed.
fn claimed_by(seats: &[Seat]) -> Pair {
    let mut pair = Pair::new(ROM);
    pair.network.freeze(true);
    pair.run(CLAIM_WAIT + 4 * TICKS_PER_SECOND);
    for &seat in seats {
        pair.at(seat).authority.claim_win().unwrap();
        let report = REGISTRY.verify(&pair.at(seat).authority.live().replay()).unwrap().report();
        assert_eq!(report.result, "playing");
        assert_eq!(report.details["claimed-by"], Position::SIDES[seat]);
    }
    pair
}

impl Pair {
    fn meet_again(&mut self) {
        self.network.freeze(false);
        self.run(5 * TICKS_PER_SECOND);
        assert!(!self.host.authority.is_halted() && !self.guest.authority.is_halted());
    }

    fn claimants(&self) -> [Option<Seat>; 2] {
        [&self.host, &self.guest].map(|peer| peer.authority.live().game().session.claimant())
    }
}

#[test]
fn after_a_minute_of_silence_either_may_adjourn() {
    let mut pair = claimed_by(&[RED]);
    for peer in [&mut pair.host, &mut pair.guest] {
        peer.authority.adjourn().unwrap();
        assert!(!peer.authority.is_networked() && peer.outcome().is_none());
    }
}

#[test]
fn two_claims_make_no_winner_and_cancel_when_the_players_meet_again() {
    let mut pair = claimed_by(&Seat::BOTH);
    pair.meet_again();
    assert_eq!(pair.claimants(), [None; 2]);
    pair.guest.say(RED, "e9-d9").unwrap();
    pair.run(10);
    assert_eq!(pair.guest.confirmed(), pair.host.confirmed());
}

#[test]
fn one_claim_is_put_to_the_other_player_when_they_meet_again() {
    for claimant in Seat::BOTH {
        for (answer, outcome) in [("accept", Some(Outcome::Win(claimant))), ("decline", None)] {
            let mut pair = claimed_by(&[claimant]);
            pair.meet_again();
            assert_eq!(pair.claimants(), [Some(claimant); 2]);
            assert!(pair.at(claimant).say(claimant, "accept").is_err());
            pair.at(!claimant).say(!claimant, answer).unwrap();
            pair.run(10);
            assert_eq!([pair.host.outcome(), pair.guest.outcome()], [outcome; 2]);
            assert_eq!(pair.claimants(), [None; 2]);
        }
    }
}

#[test]
fn a_claim_is_refused_if_the_link_has_not_been_down() {
    let mut pair = Pair::new(ROM);
    pair.guest.say(RED, "claim-unanswered").unwrap();
    pair.run(10);
    assert_eq!(pair.claimants(), [None; 2]);
}

#[test]
fn time_with_no_link_does_not_count_towards_a_pause() {
    let mut pair = Pair::new(ROM);
    pair.guest.say(RED, "pause").unwrap();
    pair.run(10);
    pair.network.freeze(true);
    pair.run(CLAIM_WAIT + 4 * TICKS_PER_SECOND);
    pair.meet_again();
    assert!(pair.host.authority.claim_win().is_err());
}

#[test]
fn only_the_mover_pauses_and_the_other_may_claim_a_long_pause() {
    for pauser in [RED, GREEN] {
        let mut pair = Pair::new(ROM);
        if pauser == GREEN {
            ["e9-d9", "d9-c9"].into_iter().for_each(|step| pair.guest.say(RED, step).unwrap());
            pair.run(10);
        }
        let refusal = pair.at(!pauser).say(!pauser, "pause");
        assert_eq!(refusal, Err("it is the other side's turn".into()));
        pair.at(pauser).say(pauser, "pause").unwrap();
        pair.run(CLAIM_WAIT / 2);
        assert!(pair.at(!pauser).say(!pauser, "resume").is_err());
        assert!(!pair.host.authority.may_claim() && !pair.guest.authority.may_claim());
        pair.run(CLAIM_WAIT / 2 + 20);
        pair.at(!pauser).authority.claim_win().unwrap();
        pair.run(10);
        assert_eq!([pair.host.outcome(), pair.guest.outcome()], [Some(Outcome::Win(!pauser)); 2]);
    }
}

#[test]
fn a_rematch_takes_both_players() {
    let mut pair = Pair::new(ROM);
    pair.guest.say(RED, "offer-draw").unwrap();
    pair.run(10);
    assert!(pair.guest.say(GREEN, "accept").is_err());
    pair.host.say(GREEN, "accept").unwrap();
    pair.run(10);
    pair.guest.authority.request_rematch().unwrap();
    pair.run(60);
    assert_eq!([pair.host.outcome(), pair.guest.outcome()], [Some(Outcome::Draw); 2]);
    pair.host.authority.request_rematch().unwrap();
    pair.run(10);
    assert_eq!([pair.host.outcome(), pair.guest.outcome()], [None; 2]);
}

/// A guest that receives these lines from its host.
fn guest_told(lines: &[u8]) -> Option<Peer> {
    let mut network = MemoryNetwork::default();
    let mut machine = TestMachine::new(2);
    let keys = HostKeys::new(GREEN);
    let mut guest = new_guest(&keys.code, "");
    guest.poll(machine.cx.services());
    network.serve(machine.cx.services());
    let mut host = network.host_end(&keys, || {
        guest.poll(machine.cx.services());
        guest.flush();
    });
    host.send_lines(lines);
    (0..2).for_each(|_| guest.poll(machine.cx.services()));
    let start = guest.start.take()?;
    let mut peer =
        Peer::new(GameAuthority::following(guest, start, &mut machine.cx).ok()?, machine);
    (0..3).for_each(|_| peer.tick());
    Some(peer)
}

const FROM_HOST: &str = include_str!("../../../../tests/samples/network-host-2.txt");
const FROM_GUEST: &str = include_str!("../../../../tests/samples/network-guest-2.txt");

/// A host that receives these lines from its guest.
fn host_told(lines: &[u8]) -> Peer {
    let network = MemoryNetwork::default();
    let (mut host, keys) = new_host(&network, ROM);
    let mut guest = network.guest_end(&keys.code, false, || host.tick());
    guest.send_lines(lines);
    (0..5).for_each(|_| host.tick());
    host
}

#[test]
fn both_ends_of_the_protocol_are_understood_and_checked() {
    let guest = guest_told(FROM_HOST.as_bytes()).unwrap();
    let host = host_told(FROM_GUEST.as_bytes());
    assert_eq!([host.confirmed().king(RED), guest.confirmed().king(RED)], ["c9".parse().ok(); 2]);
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
        let host = host_told(&damaged(FROM_GUEST, &edits));
        for machine in guest_told(&damaged(FROM_HOST, &edits)).into_iter().chain([host]) {
            let written = Replay::parse(machine.authority.live().replay().to_string().as_bytes());
            prop_assert_eq!(REGISTRY.verify(&written.unwrap()).unwrap().checksum(), machine.authority.live().game().checksum());
        }
    }
}
