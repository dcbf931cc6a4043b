//! Tests `prism-st check` on PGN files.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::uci::{BINARY, case};

/// Returns the exit status, the lines of JSON, and standard error.
fn check(file: &Path) -> (i32, Vec<Value>, String) {
    let output = Command::new(BINARY).arg("check").arg(file).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let lines = stdout.lines().map(|line| serde_json::from_str(line).unwrap());
    (output.status.code().unwrap(), lines.collect(), stderr)
}

fn check_text(text: &str) -> (i32, Vec<Value>, String) {
    let file = tempfile::Builder::new().suffix(".PGN").tempfile().unwrap();
    fs::write(&file, text).unwrap();
    check(file.path())
}

#[test]
fn check_prints_a_line_for_each_game_and_fails_if_one_is_invalid() {
    let (status, games, stderr) = check_text("1. e5 *\n[White \"A\"] [Black \"B\"] 1. e4 *");
    let cause = "game 1: move 1. e5: there is no such legal move";
    assert!(status == 1 && stderr.contains(&format!(".PGN: {cause}")), "{stderr}");
    assert_eq!(games[0]["error"], cause);
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(["white", "black", "fen"].map(|key| games[1][key].clone()), ["A", "B", fen]);
}

#[test]
fn a_file_without_a_game_is_an_error() {
    let (status, games, stderr) = check_text("{Nothing}\n");
    assert!(status == 1 && games.is_empty() && stderr.contains("no game"), "{stderr}");
}

/// Repairs a name from the table of expected results, which decoded UTF-8 names as Latin-1.
fn repair_utf8(name: &str) -> String {
    let bytes: Option<Vec<u8>> = name.chars().map(|letter| letter.try_into().ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(name.into())
}

#[test]
#[ignore = "needs PRISM_CHESS_CASES"]
fn every_published_game_has_the_expected_players_result_and_position() {
    let table = fs::read_to_string(case("pgn/expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 586);
    for rows in rows.chunk_by(|one, next| one[0] == next[0]) {
        let (status, games, _) = check(&case("pgn").join(rows[0][0]));
        let has_error = rows.iter().any(|row| row[8] != "-");
        assert_eq!((status, games.len()), (has_error.into(), rows.len()), "{}", rows[0][0]);
        for (row, game) in rows.iter().zip(games) {
            let [.., white, black, result, _plies, fen, error, _agreed] = row[..] else { panic!() };
            if error == "-" {
                let [white, black] = [white, black].map(repair_utf8);
                let found = ["white", "black", "result", "fen"].map(|key| game[key].clone());
                assert_eq!(found, [&*white, &*black, result, fen], "{row:?}");
            } else {
                assert!(game["error"].as_str().unwrap().contains("13. Rd1: it is ambiguous"));
            }
        }
    }
}
