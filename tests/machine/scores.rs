//! Tests which games enter the high score tables, and that no score is lost.

use serde_json::Value;
use toml::Table;

use crate::prism::{Prism, Session};
use crate::sample;

const TABLE: &str = "home/scores/tetris.toml";

/// Drops every piece where it appears, and returns the score.
fn lose(session: &mut Session) -> i64 {
    session.repeat_to_the_end("key ArrowDown\nwait 12")["score"].as_i64().unwrap()
}

fn lose_and_enter_name(session: &mut Session, name: &str) {
    lose(session);
    session.wait(130).send(&format!("type {name}")).keys("Enter").state();
}

fn scores(prism: &Prism) -> Vec<toml::Value> {
    prism.read(TABLE).parse::<Table>().unwrap()["score"].as_array().unwrap().clone()
}

fn names(prism: &Prism) -> Vec<String> {
    let mut names: Vec<_> =
        scores(prism).iter().map(|score| score["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

/// Returns a score file with `count` scores of the same number of points.
pub fn score_table(count: u32, points: u32) -> String {
    let score = |serial| {
        format!(
            "[[score]]\nname = 'Old'\npoints = {points}\nlines = 0\nlevel = 0\ndate = '1995-03-02'\n\
             serial = {serial}\nchosen-seed = false\nbot-partner = false\n"
        )
    };
    format!("format = 1\n{}[end]\nlatest = 1\n", (1..=count).map(score).collect::<String>())
}

#[test]
fn a_score_is_written_at_once_and_its_replay_can_be_opened() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    let points = lose(&mut session);
    assert_eq!(scores(&prism)[0]["points"].as_integer(), Some(points), "before any name is given");
    session.wait(130).send("type \"Zoe\" \\ [x]").keys("Enter").wait(5).state();
    assert_eq!(names(&prism), ["\"Zoe\" \\ [x]"]);
    assert_eq!(session.keys("Enter").wait(5).keys("End").state()["score"], points);
}

#[test]
fn two_running_copies_keep_each_others_scores() {
    let prism = Prism::new();
    let [mut one, mut other] = [(); 2].map(|()| prism.start(&["tetris"]));
    one.state();
    other.state();
    lose_and_enter_name(&mut one, "Ann");
    lose_and_enter_name(&mut other, "Bob");
    assert_eq!(names(&prism), ["Ann", "Bob"]);
}

#[test]
fn a_blank_or_damaged_table_is_renamed_and_restored_from_its_backup() {
    for keep in [0, 1, 150] {
        let prism = Prism::new();
        lose_and_enter_name(&mut prism.start(&["tetris"]), "Ann");
        prism.write(TABLE, &prism.read(TABLE)[..keep]);
        lose_and_enter_name(&mut prism.start(&["tetris"]), "Bob");
        assert_eq!(names(&prism), ["Ann", "Bob"]);
        assert!(prism.files("home/scores").iter().any(|file| file.contains("damaged")));
    }
}

#[test]
fn a_score_outside_the_best_99_is_not_stored() {
    let prism = Prism::new();
    prism.write(TABLE, score_table(99, 9_999_999));
    let mut session = prism.start(&["tetris"]);
    lose(&mut session);
    assert_eq!(
        session.wait(130).keys("Enter").state()["result"],
        "playing",
        "no name is asked for"
    );
    assert_eq!(prism.read(TABLE), score_table(99, 9_999_999));
    assert!(prism.files("home/scores/replays").is_empty());
}

#[test]
fn a_replay_is_kept_as_long_as_its_score() {
    let prism = Prism::new();
    prism.write(TABLE, score_table(99, 1));
    prism.write("home/scores/replays/tetris-99.replay", "the last place's");
    let points = lose(&mut prism.start(&["tetris"]));
    assert_eq!(scores(&prism).len(), 99);
    let [replay] = &prism.files("home/scores/replays")[..] else { panic!() };
    assert_eq!(prism.check(replay)["score"], points);
}

#[test]
fn a_resumed_game_ranks_once_and_a_demo_never() {
    let prism = Prism::new();
    prism.start(&["tetris", "--record", "game.replay"]).keys("ArrowDown").wait(20).finish();
    for name in ["Ann", "Bob"] {
        lose_and_enter_name(&mut prism.script(&["run", "--load", "game.replay"]), name);
    }
    prism.write(
        "shallow/tetris.toml",
        include_str!("../../roms/tetris.toml").replace("width = 10", "width = 4"),
    );
    prism.start(&["shallow/tetris.toml", "--demo"]).wait(20_000).finish();
    assert_eq!(names(&prism), ["Ann"]);
}

#[test]
fn a_game_continued_from_an_earlier_point_does_not_rank() {
    let prism = Prism::new();
    prism
        .start(&["tetris"])
        .keys("ControlLeft+KeyS Enter")
        .wait(2)
        .keys("Escape ArrowDown")
        .wait(100)
        .finish();
    let save = &prism.files("home/saves")[0];
    lose_and_enter_name(prism.script(&["run", "--load", save]).keys("Escape"), "Ann");
    assert!(!prism.path(TABLE).exists());
}

#[test]
fn a_version_1_ledger_keeps_an_earlier_save_of_a_game_from_ranking() {
    let prism = Prism::new();
    let args = ["run", "--load", &sample("tetris-unfinished.replay")];
    prism.write("home/scores/ledger.txt", std::fs::read(sample("ledger-1.txt")).unwrap());
    lose_and_enter_name(&mut prism.script(&args), "Ann");
    assert!(!prism.path(TABLE).exists());
    prism.write("home/scores/ledger.txt", "");
    lose_and_enter_name(&mut prism.script(&args), "Bob");
    assert_eq!(names(&prism), ["Bob"]);
}

#[test]
fn a_chosen_seed_is_marked_and_a_version_1_table_is_kept_whole() {
    let prism = Prism::new();
    prism.write(TABLE, std::fs::read(sample("scores-1.toml")).unwrap());
    let old = scores(&prism);
    lose_and_enter_name(&mut prism.start(&["tetris", "--seed", "5"]), "Ann");
    let (kept, new): (Vec<_>, Vec<_>) =
        scores(&prism).into_iter().partition(|score| old.contains(score));
    assert_eq!((kept, new[0]["chosen-seed"].as_bool()), (old, Some(true)));
}

#[test]
fn a_running_game_ranks_but_an_earlier_save_of_it_does_not() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    session.keys("ArrowDown").wait(20).keys("ControlLeft+KeyS Enter").wait(20);
    session
        .keys("Escape ArrowDown")
        .wait(20)
        .keys("ControlLeft+KeyL")
        .wait(5)
        .keys("Enter")
        .wait(5);
    lose(session.keys("Escape"));
    assert!(!prism.path(TABLE).exists());
    let points = lose(session.keys("ControlLeft+KeyW"));
    assert_eq!(scores(&prism)[0]["points"].as_integer(), Some(points));
}

#[test]
fn a_name_can_be_typed_after_a_late_press_of_the_drop_key() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    lose(&mut session);
    session.wait(130).keys("ArrowDown").send("type Ann").keys("Enter").state();
    assert_eq!(names(&prism), ["Ann"]);
}

#[test]
fn a_game_that_is_saved_and_left_ranks_when_it_is_loaded() {
    let prism = Prism::new();
    let mut first = prism.start(&["tetris"]);
    first
        .keys("ArrowDown")
        .wait(20)
        .keys("ControlLeft+KeyS")
        .send("type mine")
        .keys("Enter")
        .wait(60)
        .finish();
    let points = lose(prism.start(&["--load", "home/saves/mine.replay"]).keys("Escape"));
    assert_eq!(scores(&prism)[0]["points"].as_integer(), Some(points));
}

/// A sprint that is over after one row, in a pit so narrow that a flat long piece fills it.
fn tiny_sprint(prism: &Prism) {
    let rom = include_str!("../../roms/tetrix-sprint.toml");
    let rom = rom.replace("goal = 40", "goal = 1").replace("width = 10", "width = 4");
    prism.write("home/roms/dash.toml", rom);
}

/// Waits, and then drops pieces until the game ends.
fn sprint(prism: &Prism, wait: u32, name: &str) -> Value {
    let mut session = prism.start(&["dash", "--seed", "1"]);
    let state = session.wait(120 + wait).repeat_to_the_end("key Space\nwait 12");
    session.wait(170).send(&format!("type {name}")).keys("Enter");
    assert_eq!(session.finish(), "");
    state
}

#[test]
fn a_sprint_is_ranked_by_time_and_only_if_it_is_completed() {
    let prism = Prism::new();
    tiny_sprint(&prism);
    for (wait, name) in [(30, "Bob"), (50, "Cy"), (0, "Ann")] {
        assert_eq!(sprint(&prism, wait, name)["lines"], 1);
    }
    let table = prism.read("home/scores/dash.toml").parse::<Table>().unwrap();
    let entries = table["score"].as_array().unwrap().iter();
    let times: Vec<_> = entries
        .map(|score| (score["name"].as_str().unwrap(), score["ticks"].as_integer().unwrap()))
        .collect();
    let best = times[0].1;
    assert_eq!(times, [("Ann", best), ("Bob", best + 30), ("Cy", best + 50)]);

    let mut session = prism.start(&["tetrix-sprint"]);
    assert_ne!(session.wait(120).repeat_to_the_end("key Space\nwait 12")["score"], 0);
    session.wait(170).finish();
    assert!(!prism.path("home/scores/tetrix-sprint.toml").exists());
}

/// Starts a game of Tetris in a kiosk, loses it, and waits for the results.
fn lose_in_a_kiosk(prism: &Prism) -> Session {
    let mut session = prism.script(&["run", "--kiosk", "tetris"]);
    session.send("pad 1 plug joystick\npad 1 south\nwait 5\npad 1 south");
    session.repeat_to_the_end("pad 1 east\nwait 12");
    session.wait(200);
    session
}

#[test]
fn the_best_of_today_is_signed_with_one_button_though_it_is_not_among_the_best_99() {
    let prism = Prism::new();
    prism.write(TABLE, score_table(99, 9_999_999));
    let mut session = lose_in_a_kiosk(&prism);
    session.send("pad 1 up south up up south down south").wait(5).state();
    let table = prism.read(TABLE).parse::<Table>().unwrap();
    assert_eq!(table["today"][0]["name"].as_str(), Some("BC-"));
    assert_eq!(names(&prism), ["Old"; 99]);
    assert_eq!(session.send("pad 1 south").wait(2).state()["result"], "playing");
}

#[test]
fn refused_initials_are_asked_for_again() {
    let prism = Prism::new();
    prism.write("home/settings.toml", "[kiosk]\nrefused-initials = ['b a d']");
    let mut session = lose_in_a_kiosk(&prism);
    session.send("type b4d").keys("Enter").wait(5).state();
    assert_eq!(names(&prism), ["???"]);
    session.send("type bob").keys("Enter").wait(5).state();
    assert_eq!(names(&prism), ["BOB"]);
}

#[test]
fn a_guests_game_is_counted_but_no_demo_and_no_game_on_the_desk() {
    let prism = Prism::new();
    prism.start(&["tetris"]).wait(600).finish();
    prism.script(&["run", "--kiosk", "tetris"]).wait(4000).finish();
    assert_eq!(prism.succeed(&["plays"]), "date,game,plays,minutes\n");
    let games = ["bitris", "chess", "columns", "laser-chess", "lazerchess", "tetris", "tetrix"];
    for rom in games {
        prism.script(&["run", "--kiosk", rom]).keys("Space Enter").wait(720).finish();
    }
    let csv = prism.succeed(&["plays"]);
    let mut rows: Vec<_> = csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1).collect();
    rows.sort();
    assert_eq!(rows, games.map(|rom| format!("{rom},1,0.2")));
}

#[test]
fn the_results_of_a_game_without_a_rank_keep_the_games_shortcuts() {
    let prism = Prism::new();
    prism.write(TABLE, score_table(99, 9_999_999));
    let mut session = prism.start(&["tetris"]);
    lose(&mut session);
    assert_eq!(session.wait(170).keys("ControlLeft+KeyN").state()["result"], "playing");
    lose(&mut session);
    assert_eq!(session.wait(170).keys("ArrowRight ArrowRight Enter").state()["rom"], Value::Null);
}
