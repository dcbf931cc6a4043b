//! Tests the protocol of `prism-st engine` through the binary.

#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

const START: &str = "tse tse dne ls k h dnw tsw tsw / tsw bs bs sn mn me bs bs tse / \
    9 / 9 / 9 / 9 / 9 / Tnw Bn Bn Me Mn Ss Bn Bn Tne / Tne Tne Dnw H K Ln Dne Tnw Tnw ; green 2";
const WIN_IN_A_TURN: &str = "position 2 k 6 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / K Ln 7 ; green 2";
const PIECE_NEXT_TO_CENTRE: &str = "position 8 k / 9 / 9 / 9 / 9 / 4 Tne 4 / 9 / 9 / K 8 ; green 2";

fn replies_to(arguments: &[&str], input: &[u8]) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_prism-st"))
        .arg("engine")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = engine.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        engine.wait_with_output().unwrap()
    });
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn replies(lines: &[&str]) -> Vec<String> {
    replies_to(&["laser-chess", "--seed", "1"], lines.join("\n").as_bytes())
}

/// Returns the word after `name` in a `best` line.
fn field<'a>(reply: &'a str, name: &str) -> &'a str {
    reply.split(' ').skip_while(|&word| word != name).nth(1).unwrap()
}

#[test]
fn a_new_engine_has_the_starting_position_and_its_perft_counts() {
    let replies = replies(&["show", "result", "perft 0", "perft 3", "moves"]);
    assert_eq!(replies[..4], [START, "playing", "1", "134991"]);
    assert_eq!(replies[4].split(' ').count(), 53);
}

#[test]
fn a_game_is_played_to_its_end() {
    let lines = [WIN_IN_A_TURN, "play b1-c1", "play c1*", "result", "moves", "go level 1"];
    let expected = ["ok", "ok b1-c1", "ok c1*", "green", "", "error the game is over"];
    assert_eq!(replies(&lines), expected);
    assert_eq!(replies(&[WIN_IN_A_TURN, "position start", "show"])[2], START);
}

#[test]
fn a_teleport_is_random_unless_its_outcome_is_given() {
    let replies = replies(&[
        PIECE_NEXT_TO_CENTRE,
        "play e4-e5@a1ne",
        "play e4-e5@e6sw",
        "play e6-e5",
        "moves",
    ]);
    assert_eq!(replies[1..3], ["error the action cannot have that outcome", "ok e4-e5@e6sw"]);
    assert!(replies[3].starts_with("ok e6-e5@"), "{}", replies[3]);
    assert_eq!(replies[4], "i9-i8 i9-h9");
}

#[test]
fn the_rom_decides_the_rules() {
    let input = format!("{PIECE_NEXT_TO_CENTRE}\nplay e4-e5@e6sw\nplay e4-e5@e6ne");
    let replies = replies_to(&["laser-chess-1987"], input.as_bytes());
    assert_eq!(replies[1..], ["error the action cannot have that outcome", "ok e4-e5@e6ne"]);
}

#[test]
fn go_names_a_legal_action_and_does_not_play_it() {
    for go in ["go level 1", "go level 4", "go nodes 1", "go nodes 500", "go movetime 1"] {
        let replies = replies(&[go, "moves", "show"]);
        assert!(replies[0].starts_with("best "), "{go}: {}", replies[0]);
        assert!(replies[1].split(' ').any(|action| action == field(&replies[0], "best")));
        assert_eq!(replies[2], START);
    }
}

#[test]
fn go_finds_a_win_and_reports_its_score() {
    let reply = &replies(&[WIN_IN_A_TURN, "go level 3"])[1];
    assert_eq!((field(reply, "best"), field(reply, "score")), ("b1-c1", "29998"));
    assert!(reply.ends_with("turn b1-c1 c1*"), "{reply}");
}

#[test]
fn go_stops_at_its_node_limit_and_is_repeatable_with_a_seed() {
    let reply = &replies(&["go nodes 20000"])[0];
    assert!((20_000..20_100).contains(&field(reply, "nodes").parse::<u32>().unwrap()), "{reply}");
    assert_eq!(&replies(&["go nodes 20000"])[0], reply);
}

#[test]
fn go_avoids_a_position_that_the_game_has_seen_until_position_is_sent() {
    let kings_only = "position 9 / 9 / 9 / 9 / 9 / 9 / 9 / 8 k / K 8 ; green 1";
    let first_choice = replies(&[kings_only, "go nodes 3000"]).remove(1);
    let step = field(&first_choice, "best");
    let to = &step[3..];
    let wait = "play i2-i3\nplay i3-i2";
    let there_and_back = format!(
        "play {step}\n{wait}\nplay {to}-b2\nplay b2-{to}\nplay i2-i1\nplay i1-i2\nplay {to}-a1"
    );

    let repeated = replies(&[kings_only, &there_and_back, "show", "go nodes 3000"]);
    assert_eq!(format!("position {}", repeated[9]), kings_only);
    assert_ne!(field(&repeated[10], "best"), step);
    assert_eq!(
        replies(&[kings_only, &there_and_back, kings_only, "go nodes 3000"])[10],
        first_choice
    );
}

#[test]
fn an_invalid_line_is_rejected_with_the_cause_and_changes_nothing() {
    for (line, cause) in [
        ("", "is not a command"),
        ("dance", "\"dance\" is not a command"),
        ("show me", "is not a command"),
        ("position 9 / 9 ; green 2", "2 rows"),
        ("play", "is not an action"),
        ("play e9-e8", "belongs to the other side"),
        ("play b2-b4", "one square"),
        ("perft 99", "from 0 to 8"),
        ("go", "level N, nodes N or movetime MS"),
        ("go depth 3", "level N, nodes N or movetime MS"),
        ("go level 3 4", "level N, nodes N or movetime MS"),
        ("go level 0", "from 1 to 8"),
        ("go level 9", "from 1 to 8"),
        ("go nodes 0", "from 1 to 20000000000"),
        ("go nodes -5", "from 1 to 20000000000"),
        ("go nodes 99999999999999999999999", "from 1 to 20000000000"),
        ("go movetime soon", "from 1 to 3600000"),
        ("go movetime 18446744073709551615", "from 1 to 3600000"),
    ] {
        let replies = replies(&[line, "show"]);
        assert!(replies[0].starts_with("error ") && replies[0].contains(cause), "{replies:?}");
        assert_eq!(replies[1], START);
    }
}

#[test]
fn a_line_may_be_64_kib_and_no_more() {
    let longest = format!("result{}", " ".repeat(65_536 - 6));
    let too_long = "error the line is longer than the limit of 64 KiB";
    let replies = replies(&[&longest, &format!("{longest} "), "result"]);
    assert_eq!(replies, ["playing", too_long, "playing"]);
}

#[test]
fn invalid_bytes_do_not_stop_the_engine_but_quit_does() {
    let replies = replies_to(&["laser-chess"], b"\xef\xbb\xbfresult\r\n\xff\0\nquit\nresult\n");
    assert_eq!(replies.len(), 2);
    assert!(replies[0] == "playing" && replies[1].starts_with("error "), "{replies:?}");
}

#[test]
fn lazerchess_uses_the_same_protocol() {
    let lines = "perft 2\nplay *\nplay a2-a3\nplay d8-e7\nplay e7-e2\nplay a3-a4\ngo level 3\n\
        play e7-e2*\nresult";
    let replies = replies_to(&["lazerchess"], lines.as_bytes());
    assert_eq!(
        (&*replies[0], field(&replies[6], "best"), &*replies[8]),
        ("50848", "e7-e2*", "green")
    );
    assert_eq!(replies[4], "error the piece on e7 belongs to the other side");
}
