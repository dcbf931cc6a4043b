//! Tests network games between real processes on the loopback interface.
//!
//! `host` and `join` tick in real time and drop a connection after a few seconds of silence, so
//! every test that opens a connection is ignored by default.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};

use crate::client::Client;
use crate::interceptor::{Edit, Interceptor, TO_GUEST, TO_HOST};
use crate::prism::{Prism, Session};
use crate::proxy::Proxy;
use crate::screen_text::shows;

const GAMES: [&str; 3] = ["laser-chess", "lazerchess", "chess"];
/// From these positions, level 4 beats level 1 in a few turns.
const SHORT_GAMES: [&str; 3] = [
    "k 8 / 9 / 9 / 9 / 9 / 2 Bn 6 / 9 / 3 Bn 5 / 4 K Ln 3 ; green 2",
    "ks 7 / ps ps 6 / 8 / 8 / 8 / 8 / 8 / Rne 2 Q 3 Kn ; red",
    "8/8/3k4/8/8/8/R7/1R2K3 b - - 0 1",
];
const AFTER_E4_E5: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

struct Host {
    session: Session,
    address: String,
    code: String,
}

fn host(prism: &Prism, address: &str, args: &[&str]) -> Host {
    let mut session = prism.script(&[&["host", "--listen", address], args].concat());
    let line = session.read_line();
    let ["listening", address, "code", code] = line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        panic!("{line}")
    };
    Host { session, address: address.into(), code: code.into() }
}

impl Host {
    fn joined_by(&self, prism: &Prism, args: &[&str]) -> Session {
        prism.script(&[&["join", &self.address, "--code", &self.code], args].concat())
    }
}

/// Runs the session for at most `seconds` until its state meets a condition, and returns the state.
fn wait_for_state(
    session: &mut Session,
    seconds: u32,
    is_expected: impl Fn(&Value) -> bool,
) -> Value {
    let mut states = (0..seconds * 10).map(|_| session.wait(6).state());
    states
        .find(is_expected)
        .unwrap_or_else(|| panic!("the expected state was not reached: {}", session.state()))
}

fn wait_for_turn(session: &mut Session, side_and_number: (&str, &str)) {
    wait_for_state(session, 30, |state| {
        let fields: Vec<_> = state["position"].as_str().unwrap_or_default().split(' ').collect();
        fields.len() == 6 && (fields[1], fields[5]) == side_and_number
    });
}

fn after_two_moves(prisms: [&Prism; 2]) -> (Host, Session) {
    let mut host = host(prisms[0], "127.0.0.1:0", &["chess", "--record", "host.replay"]);
    let mut guest = host.joined_by(prisms[1], &["--name", "Ada"]);
    guest.state();
    host.session.send("type e4");
    wait_for_turn(&mut guest, ("b", "1"));
    guest.send("type e5");
    wait_for_turn(&mut guest, ("w", "2"));
    (host, guest)
}

/// Plays a game between two computer players with a spectator, and checks that all three agree.
/// Returns how often the proxy disconnected the guest.
fn play_game(rom: &str, args: &[&str], is_proxied: bool) -> u32 {
    let prisms = [(); 3].map(|()| Prism::new());
    let record = ["--record", "game.replay"];
    let mut host = host(
        &prisms[0],
        "127.0.0.1:0",
        &[&[rom, "--green", "level4", "--seed", "1"], args, &record].concat(),
    );
    let proxy = is_proxied.then(|| Proxy::to(&host.address));
    let address = proxy.as_ref().map_or(&host.address, |proxy| &proxy.address);
    let mut guest = prisms[1].script(
        &[&["join", address, "--code", &host.code, "--red", "level1"], &record[..]].concat(),
    );
    guest.wait(90).state();
    let mut spectator = host.joined_by(&prisms[2], &[&["--watch"], &record[..]].concat());

    let sessions = [&mut guest, &mut spectator, &mut host.session];
    let ends =
        sessions.map(|session| wait_for_state(session, 900, |state| state["result"] != "playing"));
    for mut session in [guest, spectator, host.session] {
        session.finish();
    }
    for (end, prism) in ends.iter().zip(&prisms) {
        assert_eq!(
            [&end["checksum"], &prism.check("game.replay")["checksum"]],
            [&ends[0]["checksum"]; 2],
            "{rom}"
        );
    }
    proxy.map_or(0, |proxy| proxy.disconnects())
}

fn play_each_game(is_short: bool, is_proxied: bool) -> u32 {
    thread::scope(|scope| {
        let games = GAMES.into_iter().zip(SHORT_GAMES).map(|(rom, short)| {
            scope.spawn(move || {
                play_game(rom, &["--position", short][..2 * usize::from(is_short)], is_proxied)
            })
        });
        games.collect::<Vec<_>>().into_iter().map(|game| game.join().unwrap()).sum()
    })
}

#[test]
#[ignore = "runs in real time"]
fn both_players_and_a_spectator_end_with_the_same_replay() {
    assert_eq!(play_each_game(true, false), 0);
}

#[test]
#[ignore = "runs in real time"]
fn games_survive_a_bad_link() {
    assert!(play_each_game(true, true) > 0);
}

#[test]
#[ignore = "runs in real time"]
fn slow_whole_games_survive_a_bad_link() {
    let cuts = thread::scope(|scope| {
        scope.spawn(|| play_each_game(false, false));
        play_each_game(false, true)
    });
    println!("the link was cut {cuts} times");
    assert!(cuts > 3);
}

#[test]
#[ignore = "runs in real time"]
fn a_killed_guest_rejoins_and_nobody_else_takes_the_seat() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let third_machine = Prism::new();
    let (host, guest) = after_two_moves([&host_machine, &guest_machine]);
    drop(guest);
    third_machine.write("script", "state");
    let join = |code| ["join", &host.address, "--code", code, "--script", "script"];
    third_machine.fail(&join(&host.code), 1, &[&host.address, "belongs to another player"]);
    third_machine.fail(&join("AAAAAB"), 1, &["the code is wrong"]);
    assert_eq!(host.joined_by(&guest_machine, &[]).position(), AFTER_E4_E5);
    assert!(host_machine.read("host.replay").contains("name = \"Ada\""));
}

#[test]
#[ignore = "runs in real time"]
fn a_guest_reconnects_automatically_to_a_restarted_host() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let (Host { session, address, code }, mut guest) =
        after_two_moves([&host_machine, &guest_machine]);
    drop(session);
    let mut again = host(&host_machine, &address, &["chess", "--load", "host.replay"]);
    assert_eq!((&again.code, &*again.session.position()), (&code, AFTER_E4_E5));
    // A move is refused until the guest is back.
    (0..100)
        .find(|_| again.session.wait(12).send("type nf3").keys("Enter").position() != AFTER_E4_E5)
        .unwrap();
    wait_for_turn(&mut guest, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn invalid_commands_and_idle_connections_do_not_change_the_game() {
    let prism = Prism::new();
    let mut host = host(&prism, "127.0.0.1:0", &["chess"]);
    let before = host.session.state()["checksum"].clone();
    let idle_connections: Vec<_> =
        (0..100).map(|_| TcpStream::connect(&host.address).unwrap()).collect();
    let mut client = Client::join(&host.address, &host.code);
    client.next("start").unwrap();

    let mut refusal_of = |command: &str| {
        client.send(&json!({"command": command}));
        client.next("declined").unwrap().to_string()
    };
    assert!(refusal_of("e7e5").contains("other side's turn"));
    assert!(refusal_of("pause").contains("other side's turn"));
    assert!(refusal_of("claim-win").contains("a minute"));
    assert_eq!(host.session.state()["checksum"], before);
    let after = host.session.send("type e4").state()["checksum"].clone();
    assert!(after != before && refusal_of("e7e4").contains("e7e4"));

    // The host may disconnect before the whole of this junk is written.
    let _ = client.stream.write_all(&[b'x'; 70_000]);
    assert_eq!(client.next("start"), None);
    let state = host.session.state();
    assert_eq!(
        (&state["checksum"], &state["paused"], idle_connections.len()),
        (&after, &json!(false), 100)
    );
}

#[test]
#[ignore = "runs in real time"]
fn traffic_cannot_be_read_changed_or_used_again() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let mut host = host(&host_machine, "127.0.0.1:0", &["chess", "--record", "host.replay"]);
    let interceptor = Interceptor::to(&host.address);
    let mut guest = guest_machine.script(&[
        "join",
        &interceptor.address,
        "--code",
        &host.code,
        "--name",
        "Adalovelace",
    ]);
    guest.state();
    host.session.send("type e4");
    wait_for_turn(&mut guest, ("b", "1"));

    // Each change costs the connection, and the guest makes a new one.
    let edits: [Edit; 3] = [
        |bytes| *bytes.last_mut().unwrap() ^= 1,
        |bytes| bytes.extend_from_within(..),
        |bytes| bytes.clear(),
    ];
    for (direction, edit) in
        [TO_HOST, TO_GUEST].into_iter().flat_map(|to| edits.map(|edit| (to, edit)))
    {
        let before = interceptor.connections().len();
        interceptor.edit_next(direction, edit);
        let is_playing_again = |_: &Value| {
            interceptor.connections().get(before).is_some_and(|bytes| bytes[TO_GUEST].len() > 1000)
        };
        wait_for_state(&mut guest, 30, is_playing_again);
    }
    guest.send("type e5");
    wait_for_turn(&mut host.session, ("w", "2"));
    assert_eq!(host.session.position(), AFTER_E4_E5);
    assert!(host_machine.read("host.replay").contains("Adalovelace"));

    let traffic = interceptor.connections();
    let text = String::from_utf8_lossy(&traffic.concat().concat()).into_owned();
    let keys: Value = serde_json::from_str(
        guest_machine.read("home/saves/network-keys.txt").lines().next().unwrap(),
    )
    .unwrap();
    for secret in [
        &host.code,
        keys["joined-1"]["ticket"].as_str().unwrap(),
        "Adalovelace",
        "e2e4",
        "e7e5",
        "heartbeat",
    ] {
        assert!(!text.contains(secret), "{secret}");
    }

    // A copy of all that the guest sent gets the host's key exchange and a refusal, and no more.
    drop(guest);
    let mut copy = TcpStream::connect(&host.address).unwrap();
    copy.write_all(&traffic[0][TO_HOST]).unwrap();
    let mut answer = Vec::new();
    // The host may reset a connection that it has not read to the end.
    let _ = copy.read_to_end(&mut answer);
    assert!(answer.len() <= "prism-st network 2\n".len() + 68 + 3);
    assert_eq!(host.session.wait(30).send("type nf3").position(), AFTER_E4_E5);
}

#[test]
fn hosting_a_block_game_or_on_a_busy_address_fails_with_the_cause() {
    let prism = Prism::new();
    prism.write("script", "");
    prism.fail(
        &["host", "tetrix", "--listen", "127.0.0.1:0", "--script", "script"],
        1,
        &["tetrix", "board game"],
    );
    let Host { session, address, .. } = host(&prism, "127.0.0.1:0", &["chess"]);
    prism.fail(&["host", "chess", "--listen", &address, "--script", "script"], 1, &[&address]);
    drop(session);
}

#[test]
#[ignore = "runs in real time"]
fn a_guest_who_later_hosts_the_game_keeps_its_side() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let (old_host, mut old_guest) = after_two_moves([&host_machine, &guest_machine]);
    old_guest.finish();
    drop(old_host);
    let [recording] = &guest_machine.files("home/replays/auto")[..] else { panic!() };
    let mut black = host(&guest_machine, "127.0.0.1:0", &["chess", "--load", recording]);
    let mut white = black.joined_by(&host_machine, &[]);
    // A move is refused until the host has told the guest its side.
    (0..100)
        .find(|_| white.wait(12).send("type nf3").keys("Enter").position() != AFTER_E4_E5)
        .unwrap();
    wait_for_turn(&mut black.session, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn starting_another_game_keeps_the_connection_open() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let (mut host, mut guest) = after_two_moves([&host_machine, &guest_machine]);
    wait_for_turn(&mut host.session, ("w", "2"));
    assert_ne!(host.session.keys("ControlLeft+KeyN Enter").position(), AFTER_E4_E5);
    host.session.keys("F10 ArrowDown ArrowDown ArrowDown ArrowDown Enter").send("type nf3");
    wait_for_turn(&mut guest, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn a_revoked_code_stays_revoked_when_the_game_is_hosted_again() {
    let host_machine = Prism::new();
    let guest_machine = Prism::new();
    let (Host { mut session, code, .. }, guest) = after_two_moves([&host_machine, &guest_machine]);
    drop(guest);
    let free_the_seat = "F10 ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown Enter";
    session.wait(60).keys(free_the_seat).wait(2).finish();
    assert_ne!(host(&host_machine, "127.0.0.1:0", &["chess", "--load", "host.replay"]).code, code);
}

#[test]
#[ignore = "runs in real time"]
fn a_hosted_game_keeps_its_revision_and_sends_none_of_its_pgn() {
    let (host_machine, guest_machine) = (Prism::new(), Prism::new());
    let old = std::fs::read_to_string(crate::sample("chess-flag-1.replay")).unwrap();
    let imported = format!("\nimported = \"{{{}}} *\"\n", "secret ".repeat(20_000));
    let header = old.split_once("---").unwrap().0.replacen('\n', &imported, 1);
    host_machine.write("old.replay", format!("{header}---\n"));
    let mut host = host(&host_machine, "127.0.0.1:0", &["chess", "--load", "old.replay"]);
    let mut guest = host.joined_by(&guest_machine, &["--record", "guest.replay"]);
    host.session.wait(120);
    wait_for_state(&mut guest, 30, |state| state["result"] == "white");
    guest.finish();
    assert!(!guest_machine.read("guest.replay").contains("secret"));
}

#[test]
#[ignore = "runs in real time"]
fn a_game_in_progress_cannot_be_watched_or_played_on_from_its_recording() {
    let prisms = [(); 2].map(|()| Prism::new());
    let (host, guest) = after_two_moves([&prisms[0], &prisms[1]]);
    for (mut session, prism) in [(host.session, &prisms[0]), (guest, &prisms[1])] {
        session.keys("ControlLeft+KeyR").wait(30);
        for keys in ["Enter", "ArrowRight Enter"] {
            assert!(shows(prism, session.keys(keys).wait(30), "still being played"), "{keys}");
            session.keys("Escape").wait(15);
        }
        assert_eq!(session.keys("Escape").wait(5).position(), AFTER_E4_E5);
        assert_eq!(prism.files("home/replays/auto").len(), 1);
    }
}

#[test]
#[ignore = "runs in real time"]
fn a_game_that_is_hosted_again_takes_the_new_name_and_keeps_its_code() {
    let prisms = [(); 2].map(|()| Prism::new());
    let (mut host, mut guest) = after_two_moves([&prisms[0], &prisms[1]]);
    host.session.finish();
    let args = ["chess", "--load", "host.replay", "--record", "again.replay"];
    let mut again = self::host(&prisms[0], "127.0.0.1:0", &args).session;
    again.keys("F10 ArrowRight ArrowRight ArrowRight ArrowUp ArrowUp Enter").send("type Zoe");
    again.keys("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
    again.send(&format!("type {}", host.address)).keys("Enter").wait(600).send("type d4");
    wait_for_turn(&mut guest, ("b", "2"));
    again.finish();
    assert!(prisms[0].read("again.replay").contains("Zoe"));
}
