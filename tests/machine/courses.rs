//! Tests the Laser Chess tutorial and puzzles.

mod puzzles;

use crate::board::Device::Keyboard;
use crate::prism::Prism;
use crate::sample;

const PROGRESS: &str = "home/scores/progress.txt";

/// This puzzle has two solutions: the block captures the king, or the laser turns and shoots it.
const PUZZLE: &str = r#"title = "Mine"
rules = "laser-chess-course"
[[challenge]]
title = "Cornered"
layout = "k 6 Ln 1 / 9 / Bs 8 / 9 / 9 / 9 / 9 / 9 / 4 K 4"
goal = "win in 1"
solution = "a7-a8 a8-a9"
"#;

#[test]
fn the_tutorial_is_offered_once_and_can_be_played_through() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "laser-chess"]);
    session.keys("Enter Enter");
    for lesson in [
        "d2-d4",
        "f1*",
        "c3>*",
        "c7>>> c1*",
        "f1-g1 g1*",
        "g4> g1*",
        "d3-c4",
        "c7> c1*",
        "e4-e5",
        "b3-c3",
        "d2-c2 h1-h2",
        "i3-i2 c2*",
    ] {
        Keyboard.play(&mut session, lesson);
        session.wait(45).keys("Enter");
    }
    session.finish();
    assert_eq!(prism.read(PROGRESS).lines().count(), 12);
    assert_eq!(
        prism.script(&["run", "laser-chess"]).keys("Enter Enter").state()["rom"],
        "laser-chess"
    );
}

#[test]
fn progress_decides_where_a_course_starts() {
    let prism = Prism::new();
    let mut first = prism.start(&["laser-chess-tutorial"]);
    // A course has its board at the left edge of the screen.
    let [d2, d4] = [(74, 157), (74, 115)];
    first.click(d2).click(d2).click(d4).click(d4);
    let second = first.wait(45).keys("KeyN").position();
    first.finish();
    assert_eq!(prism.start(&["laser-chess-tutorial"]).position(), second);
}

#[test]
fn a_wrong_move_gets_a_reply_and_the_puzzle_can_be_retried() {
    let prism = Prism::new();
    prism.write("mine.toml", PUZZLE);
    let mut session = prism.start(&["mine.toml"]);
    let start = session.position();
    Keyboard.play(&mut session, "e1-e3");
    assert_ne!(session.position(), session.wait(300).position());
    assert!(prism.files("home/scores").is_empty());
    assert_eq!(session.keys("Enter").position(), start);
    Keyboard.play(&mut session, "a7-a9");
    session.wait(2).finish();
    assert!(prism.read(PROGRESS).contains("Cornered"));
}

#[test]
fn a_win_that_differs_from_the_stored_solution_is_accepted() {
    let prism = Prism::new();
    prism.write("mine.toml", PUZZLE);
    let mut session = prism.start(&["mine.toml"]);
    Keyboard.play(&mut session, "h9>>>*");
    session.finish();
    assert!(prism.read(PROGRESS).contains("Cornered"));
}

#[test]
fn the_lessons_are_offered_even_when_another_game_is_waiting() {
    let prism = Prism::new();
    let mut session = prism.start(&["lazerchess"]);
    // Laser Chess's icon is left of LazerChess's. Enter then accepts the tutorial and starts it.
    session.keys("Space Enter AltLeft+KeyD ArrowLeft Enter Enter Enter");
    assert_eq!(session.state()["rom"], "laser-chess-tutorial");
}

#[test]
fn a_lesson_asks_before_a_shot_at_ones_own_piece() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess-tutorial"]);
    let flat_mirrors = session.keys("KeyN KeyN KeyN KeyN").position();
    assert_eq!(session.keys("ArrowRight Enter KeyF").wait(60).position(), flat_mirrors);
    assert_eq!(session.keys("Enter").wait(60).position(), flat_mirrors);
    assert_ne!(session.keys("KeyF ArrowLeft Enter").wait(60).position(), flat_mirrors);
}

/// Writes a course whose challenges share a position, given each one's title and square to reach.
fn write_course(prism: &Prism, challenges: &[(&str, &str)]) {
    let challenge = |(title, square): &(&str, &str)| {
        format!(
            "[[challenge]]\ntitle = '{title}'\ngoal = 'reach {square}'\nsolution = 'd2-d3'\n\
             layout = '4 k 4 / 9 / 9 / 9 / 9 / 9 / 9 / 3 Bn 5 / 4 K 4'\n"
        )
    };
    let challenges: String = challenges.iter().map(challenge).collect();
    prism.write("mine.toml", format!("title = 'Mine'\nrules = 'laser-chess-course'\n{challenges}"));
}

/// Solves the challenge at which the course starts, and returns the last line of the progress file.
fn solve_first_unsolved(prism: &Prism, action: &str) -> String {
    let mut session = prism.start(&["mine.toml"]);
    Keyboard.play(&mut session, action);
    session.wait(2).finish();
    prism.read(PROGRESS).lines().last().unwrap().into()
}

#[test]
fn challenges_on_one_position_are_solved_separately() {
    let prism = Prism::new();
    write_course(&prism, &[("One", "d4"), ("One", "b2"), ("Two", "b2")]);
    assert!(solve_first_unsolved(&prism, "d2-d4").ends_with("\"One\""));
    assert!(solve_first_unsolved(&prism, "d2-b2").ends_with("\"One\""));
    assert!(solve_first_unsolved(&prism, "d2-b2").ends_with("\"Two\""));
    assert_eq!(prism.read(PROGRESS).lines().count(), 3);
}

#[test]
fn stored_progress_counts_for_its_own_challenge_alone() {
    for (file, title) in [
        ("progress-1.txt", "First steps"),
        ("progress-2.txt", "First steps"),
        ("progress-2.txt", "Retitled"),
    ] {
        let prism = Prism::new();
        let stored = std::fs::read_to_string(sample(file)).unwrap();
        prism.write(PROGRESS, &stored);
        write_course(&prism, &[(title, "d4"), ("Other", "b2")]);
        assert!(solve_first_unsolved(&prism, "d2-b2").ends_with("\"Other\""), "{file} {title}");
        assert!(prism.read(PROGRESS).starts_with(&stored));
    }
}
