//! Tests the thousand Laser Chess puzzles: their list, the daily puzzle, Puzzle Rush and the
//! `puzzles` command.

use std::fs;

use serde_json::Value;

use crate::board::{Device, pixel};
use crate::prism::{Prism, Session};
use crate::sample;
use crate::screen_text::Screenshot;

const PUZZLES: &str = "laser-chess-puzzles";
const RUSH: &str = "laser-chess-rush";
const RUSH_TICKS: u32 = 3 * 60 * 60;
const JOYSTICK: &str = "pad 1 plug joystick";

fn listed(prism: &Prism, args: &[&str]) -> Vec<Value> {
    let lines = prism.succeed(&[&["puzzles"], args].concat());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The puzzle whose first position is on the board.
fn on_board<'a>(session: &mut Session, all: &'a [Value]) -> &'a Value {
    let position = session.position();
    all.iter().find(|puzzle| puzzle["position"] == position).expect("no puzzle is on the board")
}

#[track_caller]
fn assert_shows(prism: &Prism, session: &mut Session, text: &str) {
    session.send("shot screen.png").state();
    let screen = Screenshot::new(&image::open(prism.path("screen.png")).unwrap().into_rgb8());
    assert!(screen.shows(text), "the screen does not say {text:?}");
}

/// Plays a puzzle's solution. A piece is turned until its facing is the one that is wanted.
fn solve(session: &mut Session, puzzle: &Value) {
    for action in puzzle["solution"].as_str().unwrap().split(' ') {
        let Some((square, wanted)) = action.split_once('=') else {
            Device::Keyboard.play(session, action);
            continue;
        };
        let position = session.position();
        let [file, rank] = *square.as_bytes() else { panic!("{square} is not a square") };
        let row = position.split(" / ").nth((b'9' - rank).into()).unwrap();
        let mut cells = row.split(' ').flat_map(|cell| vec![cell; cell.parse().unwrap_or(1)]);
        let (kind, facing) = cells.nth((file - b'a').into()).unwrap().split_at(1);
        let facings = match kind {
            "T" => "ne se sw nw ne se sw",
            "D" => "ne nw ne",
            "M" => "n e n",
            _ => "n e s w n e s",
        };
        let mut onward = facings.split(' ').skip_while(|&it| it != facing);
        let turns = onward.position(|it| it == wanted).unwrap();
        Device::Keyboard.play(session, &format!("{square}{}", ">".repeat(turns)));
    }
}

#[test]
fn the_command_prints_every_puzzle_or_one_days() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    assert!(all.iter().map(|puzzle| puzzle["id"].as_u64().unwrap()).eq(1..=1000));
    let first = serde_json::json!({
        "id": 1,
        "position": "9 / 4 k 1 K 2 / 9 / 9 / 3 lw 5 / 9 / 9 / 9 / 9 ; green 2",
        "goal": "win in 1",
        "solution": "g8-f8 f8-e8",
        "theme": "capture",
        "difficulty": 1,
    });
    assert_eq!(all[0], first);
    // Everyone must get the same puzzle on a date, whichever version they have.
    for (date, id, goal) in [("1987-04-01", 738, "defend"), ("2027-01-03", 893, "win in 3")] {
        assert_eq!(listed(&prism, &["--daily", date]), [all[id - 1].clone()]);
        assert_eq!(all[id - 1]["goal"], goal);
    }
    for date in ["2027-02-30", "20270103", "2027-01-03T10:00", "today"] {
        prism.fail(&["puzzles", "--daily", date], 2, &["not a date"]);
    }
}

#[test]
fn the_first_72_keep_their_solved_marks() {
    let prism = Prism::new();
    prism.write("home/scores/progress.txt", fs::read(sample("progress-puzzles-2.txt")).unwrap());
    let mut session = prism.script(&["run", PUZZLES]);
    assert_shows(&prism, session.wait(30), "72 of 1000");
    assert_eq!(on_board(session.keys("Enter"), &listed(&prism, &[]))["id"], 73);
}

#[test]
fn a_filter_holds_for_the_list_and_for_the_next_puzzle() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    let defences = Vec::from_iter(all.iter().filter(|puzzle| puzzle["goal"] == "defend"));
    for script in [
        "key KeyF\nkey ArrowRight\nkey ArrowRight\nkey ArrowRight\nkey Enter\nkey Escape\nkey Enter",
        "click 220 169\nclick 160 32\nclick 160 178\nclick 220 195",
        "pad 1 plug joystick\npad 1 east south right right right south east south",
    ] {
        let mut session = prism.script(&["run", PUZZLES]);
        assert_eq!(on_board(session.send(script), &all), defences[0], "{script}");
        assert_eq!(on_board(session.keys("KeyN KeyN KeyB"), &all), defences[1]);
        assert_eq!(on_board(session.keys("KeyL ArrowRight Enter"), &all), defences[11]);
    }
}

#[test]
fn a_defence_is_solved_and_next_unsolved_passes_over_it() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    let mut session = prism.script(&["run", PUZZLES]);
    session.keys("KeyF ArrowRight ArrowRight ArrowRight Enter Escape Enter");
    let first = on_board(&mut session, &all);
    let second = on_board(session.keys("KeyN"), &all);
    solve(&mut session, second);
    assert_shows(&prism, session.wait(60), "Well done");
    assert_eq!(on_board(session.keys("KeyB"), &all), first);
    let third = on_board(session.keys("KeyU"), &all);
    assert!(third["id"].as_u64() > second["id"].as_u64());
    assert_eq!(on_board(session.keys("KeyB KeyB KeyL KeyU Enter"), &all), third);
}

#[test]
fn the_daily_puzzle_is_the_one_that_the_command_prints_and_begins_a_streak() {
    let prism = Prism::new();
    let daily = listed(&prism, &["--daily", "1987-04-01"]);
    // With no home, a script has a fixed date.
    let mut command = prism.command(&["run", PUZZLES]);
    let mut session = Session::spawn(command.env_remove("PRISM_ST_HOME"));
    let puzzle = on_board(session.keys("KeyD"), &daily);
    assert_shows(&prism, session.wait(30), "Your best: 0");
    solve(&mut session, puzzle);
    assert_shows(&prism, session.wait(90), "A streak begins");
    assert_shows(&prism, session.keys("KeyR"), "Your best: 1");
}

#[test]
fn a_stored_streak_is_shown() {
    let prism = Prism::new();
    prism.write("home/scores/daily.json", fs::read(sample("daily-1.json")).unwrap());
    let mut session = prism.script(&["run", PUZZLES]);
    assert_shows(&prism, session.keys("KeyD").wait(30), "Your best: 4");
}

#[test]
fn a_rush_scores_what_is_solved_in_three_minutes_and_enters_the_table() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    let mut session = prism.start(&[RUSH, "--seed", "1"]);
    for (is_skipped, score) in [(false, 100), (false, 220), (true, 220), (false, 320)] {
        let puzzle = on_board(&mut session, &all);
        if is_skipped {
            session.keys("KeyN");
        } else {
            solve(&mut session, puzzle);
        }
        assert_eq!(session.wait(90).state()["score"], score);
    }
    let state = session.state();
    let left = state["clocks"][0].as_u64().unwrap() as u32;
    assert_eq!(u64::from(RUSH_TICKS - left), state["tick"]);
    assert_eq!(session.wait(left - 1).state()["result"], "playing");
    assert_eq!(session.wait(1).state()["result"], "over");
    session.wait(300).send("type Ada").keys("Enter");
    assert_shows(&prism, session.wait(60), "Ada");
    assert_eq!(session.keys("Enter").state()["score"], 0);
    session.finish();
    let table = prism.read("home/scores/laser-chess-rush.toml");
    assert!(table.contains("name = \"Ada\"\npoints = 320\nlines = 3\nlevel = 1\n"), "{table}");
}

#[test]
fn a_rush_stops_its_clock_while_it_is_paused_or_left() {
    let prism = Prism::new();
    let mut session = prism.start(&[RUSH]);
    for (away, back) in [("KeyP", "Escape"), ("F10", "Escape"), ("AltLeft+KeyD Enter", "Escape")] {
        let paused = session.keys(away).state();
        assert_eq!(paused["paused"], true, "{away}");
        assert_eq!(session.wait(100).state()["clocks"], paused["clocks"]);
        assert_ne!(session.keys(back).wait(5).state()["clocks"], paused["clocks"]);
    }
}

#[test]
fn a_rush_is_played_with_the_mouse() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    let mut session = prism.script(&["run", RUSH, "--seed", "1"]);
    session.click((256, 150));
    // Skipping comes to a puzzle that takes two steps and no button.
    let solution = loop {
        let solution = on_board(&mut session, &all)["solution"].as_str().unwrap();
        if solution.matches('-').count() == 2 {
            break solution;
        }
        session.click((286, 163)).wait(50);
    };
    for (x, y) in solution.split([' ', '-']).map(pixel) {
        session.click((x - 64, y)).click((x - 64, y));
    }
    assert_eq!(session.wait(10).state()["score"], 100);
}

#[test]
fn a_kiosks_guest_reaches_a_rush_and_signs_it_with_a_stick_and_two_buttons() {
    let prism = Prism::new();
    let all = listed(&prism, &[]);
    prism.write("home/settings.toml", "[kiosk]\ngames = [\"laser-chess\"]\ngame-minutes = 1\n");
    let mut session = prism.script(&["run", "--kiosk", "--seed", "1"]);
    session.send(JOYSTICK).send("pad 1 south").wait(60).send("pad 1 down down down south");
    assert_shows(&prism, session.wait(30), "Start the clock");
    let skipped = on_board(session.send("pad 1 south"), &all);
    let puzzle = on_board(session.send("pad 1 east down south").wait(50), &all);
    assert_ne!(puzzle, skipped);
    solve(&mut session, puzzle);
    assert_eq!(session.repeat_to_the_end("pad 1 up\nwait 200")["score"], 100);
    session.wait(300).send("pad 1 south south south").wait(30).finish();
    assert!(prism.read("home/scores/laser-chess-rush.toml").contains("\"AAA\"\npoints = 100"));
    assert!(prism.succeed(&["plays"]).contains(",laser-chess-rush,1,"));
}
