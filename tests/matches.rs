//! Tests `prism-st match` and `prism-st mine` through the binary.
//!
//! A match gives an external engine only ten seconds to answer, so every test that needs such an
//! answer is ignored by default, as is every test with a short clock.

#![cfg(test)]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_prism-st");
/// In this position, the side that moves first captures the other king.
const FIRST_WINS: &str = "9 / 9 / 9 / 9 / 9 / 9 / k 8 / 9 / K 8 ; green 2";

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(arguments: &[&str]) -> Run {
    let output = Command::new(BINARY).args(arguments).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

fn play(a: &str, b: &str, options: &[&str]) -> Run {
    run(&[&["match", "laser-chess", a, b, "--seed", "1"], options].concat())
}

fn play_from(openings: &str, a: &str, b: &str, games: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("openings.txt");
    fs::write(&file, openings).unwrap();
    play(a, b, &["--games", games, "--openings", file.to_str().unwrap()])
}

#[test]
fn a_match_prints_its_score_with_a_margin_of_error() {
    let expected = "level3 against random: 6 won, 0 lost, 0 drawn\n\
        score: 100.0% +/- 24.8% (95% confidence)\n\
        endings: 6 king lost, 0 repetition, 0 quiet turns, 0 forfeit\n";
    let run = play("level3", "random", &["--games", "6"]);
    assert_eq!(run, Run { status: 0, stdout: expected.into(), stderr: String::new() });
}

#[test]
fn the_same_seed_gives_the_same_match() {
    let options = ["--games", "12"];
    assert_eq!(play("level1", "greedy", &options), play("level1", "greedy", &options));
}

#[test]
fn playing_several_games_at_once_changes_no_result() {
    let with_jobs = |jobs| play("level1", "greedy", &["--games", "12", "--jobs", jobs]);
    assert_eq!(with_jobs("5"), with_jobs("1"));
}

#[test]
fn a_sequential_test_stops_once_its_verdict_is_clear() {
    let verdict = |a, b, more: &[&str]| {
        let run = play(a, b, &[&["--sprt", "-10,150", "--jobs", "2"], more].concat());
        run.stdout.lines().last().unwrap().split(',').next().unwrap().to_owned()
    };
    assert_eq!(verdict("level3", "random", &[]), "sprt: passed");
    assert_eq!(verdict("random", "level3", &[]), "sprt: failed");
    assert_eq!(verdict("level3", "random", &["--games", "2"]), "sprt: undecided");
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let openings = format!("\u{feff}# A comment\r\n\r\n{FIRST_WINS} # Another\r\n");
    let run = play_from(&openings, "greedy", "level3", "5");
    assert!(run.stdout.contains("3 won, 2 lost, 0 drawn"), "{run:?}");
}

#[test]
fn draws_are_claimed() {
    let bare_kings = "8 k / 9 / 9 / 9 / 9 / 9 / 9 / 9 / K 8 ; green 2";
    let run = play_from(bare_kings, "level3", "level3", "2");
    assert!(run.stdout.contains("0 won, 0 lost, 2 drawn"), "{run:?}");
}

#[test]
fn an_invalid_openings_file_is_rejected_with_the_line_and_the_cause() {
    for (openings, cause) in [
        ("start\n9 / 9 ; green 2", "openings.txt: line 2: the board has 2 rows"),
        (&FIRST_WINS.replace("k 8", "9"), "openings.txt: line 1: the game is already over"),
        ("# Nothing", "openings.txt: there is no position"),
    ] {
        let run = play_from(openings, "random", "random", "1");
        assert!(run.status == 1 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_clock_with_time_to_spare_does_not_change_a_match_between_levels() {
    let timed = play("level2", "greedy", &["--clock", "86400+1"]);
    assert!(timed.stdout.contains("0 forfeit"), "{timed:?}");
    assert_eq!(timed, play("level2", "greedy", &[]));
}

#[test]
#[ignore = "runs in real time"]
fn the_highest_level_does_not_run_out_of_time_on_a_short_clock() {
    let run = play("level8", "random", &["--clock", "5+0.01"]);
    assert!(run.stdout.contains("2 won") && run.stdout.contains("0 forfeit"), "{run:?}");
}

#[test]
fn a_level_can_play_lazerchess_and_chess() {
    for (rom, ending) in [("lazerchess", "2 king lost"), ("chess", "2 checkmate")] {
        let run = run(&["match", rom, "level4", "greedy", "--seed", "1"]);
        assert!(run.stdout.contains("2 won") && run.stdout.contains(ending), "{run:?}");
    }
}

#[test]
#[ignore = "runs in real time"]
fn an_external_engine_can_play_every_board_game() {
    for (rom, command, opponent, ending) in [
        ("laser-chess", &[BINARY, "engine", "laser-chess"][..], "random", "2 king lost"),
        ("lazerchess", &[BINARY, "engine", "lazerchess"], "greedy", "2 king lost"),
        ("chess", &[BINARY, "uci"], "greedy", "2 checkmate"),
    ] {
        let engine = shlex::try_join(command.iter().copied()).unwrap();
        let run = run(&["match", rom, &engine, opponent, "--movetime", "20", "--seed", "1"]);
        assert!(run.stdout.contains("2 won") && run.stdout.contains(ending), "{run:?}");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn chess_openings_are_fen_or_epd() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mate = "1k6/8/1K6/8/7R/8/8/8 w - -";
    fs::write(&file, format!("{mate} 3 40\n{mate} bm Rh8#; id \"a b\";\n{mate} 0 1 ;D1 19"))
        .unwrap();
    let openings = file.path().to_str().unwrap();
    let run = run(&["match", "chess", "greedy", "level3", "--games", "6", "--openings", openings]);
    assert!(run.stdout.contains("3 won, 3 lost") && run.stdout.contains("6 checkmate"), "{run:?}");
}

/// Asserts that an engine written as a shell script forfeits both games of a match, and that
/// standard error gives `cause` each time.
#[cfg(unix)]
fn assert_forfeits(rom: &str, script: &str, clock: &str, cause: &str) {
    let engine = shlex::try_join(["sh", "-c", script]).unwrap();
    let run = run(&["match", rom, &engine, "random", "--clock", clock, "--seed", "1"]);
    assert!(run.stdout.contains("0 won, 2 lost") && run.stdout.contains("2 forfeit"), "{run:?}");
    assert_eq!((run.status, run.stderr.matches(cause).count()), (0, 2), "{run:?}");
}

#[cfg(unix)]
#[test]
#[ignore = "runs in real time"]
fn a_faulty_chess_engine_forfeits_each_game_with_the_cause() {
    for (on_go, clock, cause) in [
        ("exit", "600", "it exited"),
        ("while echo info; do :; done", "0.5", "it did not answer within 0.5 s"),
        ("echo bestmove none", "600", "it answered go with \"bestmove none\""),
        ("echo bestmove a1h8", "600", "a1h8 is illegal"),
    ] {
        let script = format!(
            "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; \
             quit) exit;; go) {on_go};; esac; done"
        );
        assert_forfeits("chess", &script, clock, cause);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "runs in real time"]
fn a_faulty_laser_chess_engine_forfeits_each_game_with_the_cause() {
    for (on_go, clock, cause) in [
        ("exit", "600", "it exited"),
        (":", "0.5", "it did not answer within 0.5 s"),
        ("echo pardon", "600", "it answered go with \"pardon\""),
        ("echo best e5-e6", "600", "e5-e6 is illegal: the neutral hypercube"),
    ] {
        let script = format!(
            "while read word rest; do case $word in quit) exit;; go) {on_go};; *) echo ok; esac; done"
        );
        assert_forfeits("laser-chess", &script, clock, cause);
    }
}

#[test]
fn a_command_that_is_not_an_engine_is_an_error() {
    let version = shlex::try_join([BINARY, "--version"]).unwrap();
    // ": it " begins every cause, so the test also passes if the command is too slow to answer.
    for (command, cause) in [("no-such-engine; echo", "cannot start it"), (&version, ": it ")] {
        let run = play("random", command, &[]);
        assert!(run.status == 1 && run.stdout.is_empty(), "{run:?}");
        assert!(run.stderr.contains(command) && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn wrong_arguments_are_usage_errors() {
    for (a, options, cause) in [
        ("level9", &[][..], "level1 to level8"),
        ("", &[], "empty"),
        ("'engine", &[], "unclosed quote"),
        ("random", &["--games", "0"], "--games"),
        ("random", &["--clock", "fast"], "60+0.5"),
    ] {
        let run = play(a, "random", options);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn mine_prints_a_course_rom() {
    let mined = run(&["mine", "--games", "4", "--count", "2", "--seed", "2"]);
    assert_eq!(mined.stdout.matches("[[challenge]]").count(), 2, "{mined:?}");

    // `engine` rejects a course only after it has read every layout and solution.
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mined.toml");
    fs::write(&file, mined.stdout).unwrap();
    let refusal = run(&["engine", file.to_str().unwrap()]).stderr;
    assert!(refusal.contains("this ROM is a course"), "{refusal}");
}

#[test]
#[ignore = "runs in real time"]
fn a_chess_player_who_runs_out_of_time_draws_if_the_opponent_cannot_mate() {
    let openings = tempfile::NamedTempFile::new().unwrap();
    fs::write(&openings, "8/8/8/4k3/8/8/q7/4K1N1 b - - 0 1").unwrap();
    let options = ["--clock", "0.000000001", "--openings", openings.path().to_str().unwrap()];
    let score = run(&[&["match", "chess", "random", "random"][..], &options].concat()).stdout;
    assert!(score.contains("0 won, 0 lost, 2 drawn") && score.contains("2 forfeit"), "{score}");
}
