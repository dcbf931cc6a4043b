//! Tests Laser Chess's league: what is rated, what is lost by leaving, and the review of a loss.

use serde_json::Value;

use crate::board::Device::{Keyboard, Mouse};
use crate::board::GameItem;
use crate::prism::{Prism, Session};
use crate::screen_text::Screenshot;
use crate::{OPEN_FIRE, START};

const FILE: &str = "home/scores/league.json";
const ANN: &str = r#"{"format":1,"players":[{"id":1,"name":"Ann","portrait":"cat","games":[]}]}"#;

fn with_ann() -> Prism {
    let prism = Prism::new();
    prism.write(FILE, ANN);
    prism.write("home/settings.toml", "[laser-chess]\ntutorial-offered = true\n");
    prism
}

/// Goes by way of the ladder and the trick into a rated game against the first opponent.
fn first_game(prism: &Prism) -> Session {
    let mut session = prism.script(&["run", "laser-chess"]);
    assert_eq!(session.keys("Enter Enter Enter").position(), START);
    session
}

/// Green shoots its own king, and waits for the panel.
fn lose(session: &mut Session) {
    Keyboard.play(session, "f1>>>*");
    Keyboard.agree(session);
    assert_eq!(session.wait(500).state()["result"], "red");
}

fn results(prism: &Prism) -> Vec<String> {
    let stored: Value = serde_json::from_str(&prism.read(FILE)).unwrap();
    let games = stored["players"][0]["games"].as_array().unwrap().iter();
    games.map(|game| game["result"].as_str().unwrap().into()).collect()
}

fn shows(prism: &Prism, session: &mut Session, text: &str) -> bool {
    session.wait(20).send("shot screen.png").state();
    Screenshot::new(&image::open(prism.path("screen.png")).unwrap().into_rgb8()).shows(text)
}

#[test]
fn a_loss_is_counted_once_and_its_review_plays_on_unrated() {
    let prism = with_ann();
    let mut session = first_game(&prism);
    lose(&mut session);
    assert!(shows(&prism, &mut session, "Your rating falls by"));
    assert!(shows(&prism, session.keys("KeyV").wait(60), "your own king"));
    assert_eq!(session.keys("Enter").position(), START);
    assert!(shows(&prism, &mut session, "Unrated"));
    lose(&mut session);
    assert_eq!(results(&prism), ["lost"]);
    // A rematch is rated again, and a move taken back after its end changes nothing.
    lose(session.keys("KeyR"));
    assert_eq!(session.keys("ControlLeft+KeyZ").position(), START);
    assert_eq!(session.finish(), "");
    assert_eq!(results(&prism), ["lost", "lost"]);
}

#[test]
fn help_is_asked_about_and_makes_a_game_unrated() {
    for key in ["KeyH", "ControlLeft+KeyZ"] {
        let prism = with_ann();
        let mut session = first_game(&prism);
        Keyboard.play(&mut session, "c2-c3");
        assert!(shows(&prism, session.keys(key).keys("Escape"), "Rated 700"));
        assert!(shows(&prism, session.keys(key).keys("ArrowLeft Enter"), "Unrated"));
        session.finish();
        assert_eq!(results(&prism), ["unrated"]);
    }
}

#[test]
fn a_game_that_waits_on_the_desktop_is_still_rated_until_another_starts() {
    let prism = with_ann();
    let mut session = first_game(&prism);
    Keyboard.play(&mut session, "c2-c3");
    let position = session.position();
    assert_eq!(session.keys("AltLeft+KeyD Enter").position(), position);
    // The title's first choice leads back to it as well.
    assert_eq!(session.keys("F10 ArrowRight ArrowUp ArrowUp Enter Enter").position(), position);
    assert!(shows(&prism, &mut session, "Rated 700"));
    assert!(shows(&prism, session.keys("ControlLeft+KeyN"), "will lose your rated"));
    assert!(shows(&prism, session.keys("Enter"), "so it is a loss"));
    session.finish();
    assert_eq!(results(&prism), ["abandoned"]);
}

#[test]
fn a_rated_game_has_no_early_draw_and_cannot_be_studied_in_the_viewer() {
    let prism = with_ann();
    let mut session = first_game(&prism);
    Keyboard.play(&mut session, "c2-c3");
    Keyboard.choose(&mut session, GameItem::Draw);
    assert!(shows(&prism, &mut session, "Pip says no"));
    session.keys("F10 ArrowRight ArrowUp ArrowUp Enter ArrowUp ArrowUp ArrowUp Enter");
    assert!(shows(&prism, session.wait(20).keys("Enter"), "still being played"));
}

#[test]
fn killing_the_program_loses_a_game_once_it_has_begun() {
    let prism = with_ann();
    drop(first_game(&prism));
    assert!(results(&prism).is_empty());
    let mut session = first_game(&prism);
    Keyboard.play(&mut session, "c2-c3");
    let position = session.wait(60).position();
    drop(session);

    let mut session = prism.script(&["run", "laser-chess"]);
    assert_eq!(session.keys("Enter").position(), position);
    assert!(shows(&prism, &mut session, "Unrated"));
    session.keys("F10 ArrowRight ArrowUp ArrowUp Enter Enter");
    assert!(shows(&prism, &mut session, "Your losses: 1"));
    session.finish();
    assert_eq!(results(&prism), ["abandoned"]);
}

#[test]
fn a_stick_with_two_buttons_joins_and_plays() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "laser-chess"]);
    session.send("pad 1 plug joystick\npad 1 east south");
    session.send("pad 1 south south right south east right south");
    assert_eq!(session.send("pad 1 right south left south south").position(), START);
    assert!(prism.read(FILE).contains(r#""name":"Ab","portrait":"captain""#));
}

#[test]
fn the_mouse_adds_a_second_player_who_has_a_ladder_of_their_own() {
    let prism = with_ann();
    let mut session = prism.script(&["run", "laser-chess"]);
    for point in [(260, 100), (125, 182), (230, 45), (230, 140), (110, 175), (25, 40), (255, 144)] {
        session.click(point).wait(30);
    }
    Mouse.play(&mut session, "c2-c3");
    assert!(shows(&prism, &mut session, "Player 1"));
    session.finish();
    assert!(results(&prism).is_empty() && prism.read(FILE).contains("abandoned"));
}

#[test]
fn flags_put_free_play_first_and_a_kiosk_has_no_league() {
    let prism = with_ann();
    for (flags, position) in [(["--red", "level1"], START), (["--position", OPEN_FIRE], OPEN_FIRE)]
    {
        let mut session = prism.script(&[&["run", "laser-chess"], &flags[..]].concat());
        assert_eq!(session.keys("Enter Enter").position(), position);
    }
    let mut session = prism.script(&["run", "laser-chess", "--kiosk"]);
    for keys in ["KeyA", "Enter", "ArrowDown ArrowDown", "Enter", "Escape"] {
        assert!(!shows(&prism, session.keys(keys), "league"));
    }
    session.finish();
    assert_eq!(prism.read(FILE), ANN);
}

#[test]
#[ignore = "plays 66 games"]
fn slow_the_round_robin_prints_a_line_for_each_opponent() {
    let csv = Prism::new().succeed(&["league", "--games", "1", "--nodes", "50"]);
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.len() == 13 && rows.iter().all(|row| row.len() == 18));
    assert_eq!(rows[1][..4], ["pip", "shots", "600", "11"]);
    assert_eq!(rows[1..].iter().map(|row| row[4].parse::<f64>().unwrap()).sum::<f64>(), 66.0);
}
