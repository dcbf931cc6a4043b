//! Tests LazerChess against its manual, and the position editor that it shares with Laser Chess.

use crate::prism::{Prism, Session};

const KINGS_AND_PAWN: &str = "4 ks 3 / 8 / 8 / 8 / 8 / 8 / 3 Pn 4 / 4 Kn 3 ; green";
const PAWN_TURNED: &str = "4 ks 3 / 8 / 8 / 8 / 3 Pe 4 / 8 / 8 / 4 Kn 3 ; red";

fn pixel(square: &str) -> (i32, i32) {
    let [file, rank] = square.as_bytes() else { panic!("{square} is not a square") };
    (79 + 23 * i32::from(file - b'a'), 14 + 23 * i32::from(rank - b'1'))
}

fn mouse(session: &mut Session, instruction: &str, square: &str, button: &str) {
    let (x, y) = pixel(square);
    session.send(&format!("{instruction} {x} {y} {button}"));
}

fn start_game(prism: &Prism) -> Session {
    prism.start(&["lazerchess", "--position", KINGS_AND_PAWN])
}

#[test]
fn the_names_menu_names_the_players_and_starts_or_leaves() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "lazerchess", "--record", "game.replay"]);
    session.keys("Enter").send("type Adax").keys("Backspace Enter ArrowDown Enter").send("type Bo");
    session.keys("Enter ArrowDown Enter");
    assert_eq!(session.state()["result"], "playing");
    session.keys("AltLeft+KeyQ ArrowUp ArrowUp Enter");
    assert!(session.state()["rom"].is_null());
    session.finish();
    let replay = prism.read("game.replay");
    assert!(replay.contains("name = \"Ada\"") && replay.contains("name = \"Bo\""), "{replay}");
}

#[test]
fn both_sets_of_keys_select_rotate_accept_and_undo() {
    for [accept, rotate, undo] in [["Enter", "Space", "Escape"], ["KeyA", "KeyR", "KeyU"]] {
        let prism = Prism::new();
        let mut session = start_game(&prism);
        let placed = format!("{accept} {rotate} ArrowUp ArrowUp {accept}");
        session.keys("ArrowLeft ArrowUp").keys(&placed);
        assert_eq!(session.position(), KINGS_AND_PAWN);
        assert_eq!(session.keys(undo).keys(accept).position(), KINGS_AND_PAWN);
        assert_eq!(
            session.keys("ArrowDown ArrowDown").keys(&placed).keys(accept).position(),
            PAWN_TURNED
        );
        assert!(session.keys(rotate).keys(accept).position().starts_with("4 kw 3"));
    }
}

#[test]
fn the_mouse_buttons_select_rotate_accept_and_undo() {
    let prism = Prism::new();
    let mut session = start_game(&prism);
    let place = |session: &mut Session| {
        mouse(session, "click", "d7", "right");
        mouse(session, "click", "d5", "");
    };
    place(&mut session);
    mouse(&mut session, "click", "d5", "middle");
    mouse(&mut session, "click", "d5", "");
    for chord in [["", "right"], ["right", ""]] {
        place(&mut session);
        for button in chord {
            mouse(&mut session, "press", "d5", button);
        }
        mouse(session.send("release"), "click", "d5", "");
    }
    assert_eq!(session.position(), KINGS_AND_PAWN);
    place(&mut session);
    mouse(&mut session, "click", "d5", "");
    assert_eq!(session.position(), PAWN_TURNED);
}

#[test]
fn a_shot_may_follow_a_move_and_is_final() {
    let prism = Prism::new();
    assert_eq!(start_game(&prism).keys("KeyF").wait(60).state()["result"], "green");
    let mut session = start_game(&prism);
    session.keys("Enter ArrowLeft Enter KeyF").wait(60);
    let fired = session.position();
    assert_eq!(fired, "4 ks 3 / 8 / 8 / 8 / 8 / 8 / 8 / 3 Kn 4 ; red");
    assert_eq!(session.keys("Escape ControlLeft+KeyZ Enter").position(), fired);
}

#[test]
fn saves_are_lzc_files_in_the_saves_folder_and_load_by_name() {
    let prism = Prism::new();
    let mut session = start_game(&prism);
    session.keys("AltLeft+KeyS").send("type ../../up").keys("Enter").wait(2);
    session.keys("Space Enter F1 Enter").send("type Afternoon tea").keys("Enter").wait(2);
    let saved = session.position();
    let files = prism.files("home/saves");
    assert!(files.len() == 2 && files.contains(&"home/saves/Afternoo.LZC".into()), "{files:?}");
    assert!(prism.files("home").iter().chain(&prism.files("")).all(|file| !file.ends_with("LZC")));

    session.keys("Space Enter AltLeft+KeyS").send("type afternoo").keys("Enter Escape Escape");
    assert_ne!(session.position(), saved);
    assert_eq!(
        session.keys("AltLeft+KeyL").send("type AFTERNOO").keys("Enter").wait(2).position(),
        saved
    );
    assert_eq!(prism.check("home/saves/Afternoo.LZC")["position"], saved);
}

#[test]
fn a_game_resumes_after_leaving_it_and_the_beep_setting_is_saved() {
    let prism = Prism::new();
    let mut session = start_game(&prism);
    let position = session.keys("Space Enter AltLeft+KeyB").position();
    assert!(session.keys("AltLeft+KeyQ").state()["position"].is_null());
    assert_eq!(session.keys("ArrowUp Enter").position(), position);
    assert!(session.keys("AltLeft+KeyD").state()["rom"].is_null());
    assert_eq!(session.keys("Enter").position(), position);
    session.finish();
    assert!(prism.read("home/settings.toml").contains("error-beep = false"));
}

#[test]
fn the_editor_sets_a_game_up_and_saves_it_as_a_rom() {
    let prism = Prism::new();
    let mut session = start_game(&prism);
    let red_queen = (270, 37);
    let blank = (50, 175);
    let side_to_play = (302, 24);
    session.keys("AltLeft+KeyE").click(pixel("e8")).click(blank).keys("AltLeft+KeyE");
    assert!(session.state()["position"].is_null(), "a game began with one king");
    session.click(pixel("a8")).click((50, 14)).click(pixel("d7")).click(red_queen);
    session.click(pixel("e1")).click(pixel("h1")).keys("KeyR Enter").click(side_to_play);
    session.keys("AltLeft+KeyR").send("type Corners").keys("Enter").wait(2).keys("AltLeft+KeyE");
    let set_up = "7 kw / 8 / 8 / 8 / 8 / 8 / 3 q 4 / Kn 7 ; red";
    assert_eq!(session.position(), set_up);
    assert_eq!(prism.start(&["Corners"]).position(), set_up);
}

#[test]
fn the_editor_also_works_in_laser_chess() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", crate::OPEN_FIRE]);
    // The centre square refuses the king, so it is put down one square further up.
    session.keys(
        "AltLeft+KeyE Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowUp Enter AltLeft+KeyE",
    );
    assert_eq!(session.position(), "5 k 3 / 9 / 9 / 4 K 4 / 9 / 9 / 9 / 9 / 5 Ln 3 ; green 2");
}
