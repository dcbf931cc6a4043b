//! Tests network games between real processes on the loopback interface.
//!
//! `host` and `join` tick in real time and drop a connection after a few seconds of silence, so
//! every test that opens a connection is ignored by default.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};

use crate::prism::{Prism, Session};
use crate::proxy::Proxy;

const GAMES: [&str; 3] = ["laser-chess", "lazerchess", "chess"];
/// Positions that level 4 wins from level 1 in a few turns.
const SHORT: [&str; 3] = [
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
    let line = session.printed();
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

/// Lets time pass until a state comes, and returns it.
fn until(session: &mut Session, seconds: u32, has_come: impl Fn(&Value) -> bool) -> Value {
    let mut states = (0..seconds * 10).map(|_| session.wait(6).state());
    states.find(has_come).unwrap_or_else(|| panic!("it never came: {}", session.state()))
}

fn until_ply(session: &mut Session, side_and_number: (&str, &str)) {
    until(session, 30, |state| {
        let fields: Vec<_> = state["position"].as_str().unwrap_or_default().split(' ').collect();
        fields.len() == 6 && (fields[1], fields[5]) == side_and_number
    });
}

fn after_two_moves(prisms: [&Prism; 2]) -> (Host, Session) {
    let mut host = host(prisms[0], "127.0.0.1:0", &["chess", "--record", "host.replay"]);
    let mut guest = host.joined_by(prisms[1], &["--name", "Ada"]);
    guest.state();
    host.session.send("type e4");
    until_ply(&mut guest, ("b", "1"));
    guest.send("type e5");
    until_ply(&mut guest, ("w", "2"));
    (host, guest)
}

/// Returns how often the link was cut.
fn play_out(rom: &str, args: &[&str], is_proxied: bool) -> u32 {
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
    let mut watcher = host.joined_by(&prisms[2], &[&["--watch"], &record[..]].concat());

    let sessions = [&mut guest, &mut watcher, &mut host.session];
    let ends = sessions.map(|session| until(session, 900, |state| state["result"] != "playing"));
    [guest, watcher, host.session].iter_mut().for_each(|session| _ = session.finish());
    for (end, prism) in ends.iter().zip(&prisms) {
        assert_eq!(
            [&end["checksum"], &prism.check("game.replay")["checksum"]],
            [&ends[0]["checksum"]; 2],
            "{rom}"
        );
    }
    proxy.map_or(0, |proxy| proxy.cuts())
}

fn play_each_game(is_short: bool, is_proxied: bool) -> u32 {
    thread::scope(|scope| {
        let games = GAMES.into_iter().zip(SHORT).map(|(rom, short)| {
            scope.spawn(move || {
                play_out(rom, &["--position", short][..2 * usize::from(is_short)], is_proxied)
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
    let (here, there, elsewhere) = (Prism::new(), Prism::new(), Prism::new());
    let (host, guest) = after_two_moves([&here, &there]);
    drop(guest);
    elsewhere.write("script", "state");
    let join = |code| ["join", &host.address, "--code", code, "--script", "script"];
    elsewhere.fail(&join(&host.code), 1, &[&host.address, "belongs to another player"]);
    elsewhere.fail(&join("AAAAAB"), 1, &["the code is wrong"]);
    assert_eq!(host.joined_by(&there, &[]).position(), AFTER_E4_E5);
    assert!(here.read("host.replay").contains("name = \"Ada\""));
}

#[test]
#[ignore = "runs in real time"]
fn a_killed_host_hosts_again_and_its_guest_comes_back_by_itself() {
    let (here, there) = (Prism::new(), Prism::new());
    let (Host { session, address, code }, mut guest) = after_two_moves([&here, &there]);
    drop(session);
    let mut again = host(&here, &address, &["chess", "--load", "host.replay"]);
    assert_eq!((&again.code, &*again.session.position()), (&code, AFTER_E4_E5));
    // A move is refused until the guest is back.
    (0..100).find(|_| again.session.wait(12).send("type nf3").position() != AFTER_E4_E5).unwrap();
    until_ply(&mut guest, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn misbehaviour_leaves_the_game_intact() {
    let prism = Prism::new();
    let mut host = host(&prism, "127.0.0.1:0", &["chess"]);
    let before = host.session.state()["checksum"].clone();
    let idlers: Vec<_> = (0..100).map(|_| TcpStream::connect(&host.address).unwrap()).collect();
    let mut wire = TcpStream::connect(&host.address).unwrap();
    let caller = json!({"code": host.code, "watch": false, "name": "", "who": "human"});
    writeln!(wire, "prism-st network 1\n{}", json!({"hello": {"caller": caller, "ticket": "T"}}))
        .unwrap();
    let mut replies = BufReader::new(wire.try_clone().unwrap()).lines().map_while(Result::ok);
    replies.find(|line| line.contains("start")).unwrap();

    let mut refusal_of = |command: &str| {
        writeln!(wire, "{}", json!({"command": command})).unwrap();
        replies.find(|line| line.contains("declined")).unwrap()
    };
    assert!(refusal_of("e7e5").contains("other side's turn"));
    assert!(refusal_of("pause").contains("other side's turn"));
    assert!(refusal_of("claim-win").contains("a minute"));
    assert_eq!(host.session.state()["checksum"], before);
    let after = host.session.send("type e4").state()["checksum"].clone();
    assert!(after != before && refusal_of("e7e4").contains("e7e4"));

    let _ = wire.write_all(&[b'x'; 70_000]);
    replies.for_each(drop);
    let state = host.session.state();
    assert_eq!((&state["checksum"], &state["paused"], idlers.len()), (&after, &json!(false), 100));
}

#[test]
fn what_cannot_be_hosted_or_reached_is_named() {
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
fn a_guest_who_hosts_the_game_in_its_turn_keeps_its_side() {
    let (here, there) = (Prism::new(), Prism::new());
    let (old_host, mut old_guest) = after_two_moves([&here, &there]);
    old_guest.finish();
    drop(old_host);
    let [recording] = &there.files("home/replays/auto")[..] else { panic!() };
    let mut black = host(&there, "127.0.0.1:0", &["chess", "--load", recording]);
    let mut white = black.joined_by(&here, &[]);
    // A move is refused until the guest has heard that it is seated.
    (0..100).find(|_| white.wait(12).send("type nf3").position() != AFTER_E4_E5).unwrap();
    until_ply(&mut black.session, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn another_game_leaves_the_link_up() {
    let (here, there) = (Prism::new(), Prism::new());
    let (mut host, mut guest) = after_two_moves([&here, &there]);
    until_ply(&mut host.session, ("w", "2"));
    assert_ne!(host.session.keys("ControlLeft+KeyN Enter").position(), AFTER_E4_E5);
    host.session.keys("F10 ArrowDown ArrowDown ArrowDown Enter").send("type nf3");
    until_ply(&mut guest, ("b", "2"));
}

#[test]
#[ignore = "runs in real time"]
fn codes_that_were_revoked_stay_so_when_the_game_is_hosted_again() {
    let (here, there) = (Prism::new(), Prism::new());
    let (Host { mut session, code, .. }, guest) = after_two_moves([&here, &there]);
    drop(guest);
    let free_the_seat = "F10 ArrowRight ArrowRight ArrowRight ArrowDown Enter";
    session.wait(60).keys(free_the_seat).wait(2).finish();
    assert_ne!(host(&here, "127.0.0.1:0", &["chess", "--load", "host.replay"]).code, code);
}
