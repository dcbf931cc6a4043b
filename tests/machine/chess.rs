//! Pocket Chess by its manual, and its FEN and PGN.

use crate::prism::{Prism, Session};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn typed<'a>(session: &'a mut Session, keys: &str) -> &'a mut Session {
    for word in keys.split(' ') {
        match word {
            "<esc>" => session.keys("Escape"),
            "<cr>" => session.keys("Enter"),
            "<tab>" => session.keys("Tab"),
            _ => session.send(&format!("type {word}")),
        };
    }
    session
}

fn pixel(square: &str) -> (i32, i32) {
    let [file, rank] = square.as_bytes() else { panic!("{square} is no square") };
    (89 + 17 * i32::from(file - b'a'), 26 + 17 * i32::from(b'8' - rank))
}

fn main_menu(prism: &Prism) -> Session {
    prism.script(&["run", "chess"])
}

#[test]
fn the_menus_lead_to_a_game_and_back_out() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    assert!(typed(&mut session, "o e 8 o e").state()["position"].is_null());
    assert_eq!(typed(&mut session, "o o i").position(), START);
    assert!(typed(&mut session, "e4").wait(600).position().ends_with(" 2"));
    assert!(typed(&mut session, "<esc> r").state()["position"].is_null());
    let mut problems = std::collections::BTreeSet::new();
    for key in '2'..='9' {
        problems.insert(typed(&mut session, &format!("{key} o o")).position());
        typed(&mut session, "<esc> r");
    }
    assert_eq!(problems.len(), 8);
    assert!(typed(&mut session, "e").state()["rom"].is_null());
}

#[test]
fn typed_moves_prompt_castle_capture_in_passing_and_promote() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    typed(&mut session, "e4 a6 e5 d5 d6 a5 c7 a4 lc4 a3 nf3 b2 kg1 a1 b2 n b8 c7 q");
    assert_eq!(session.position(), "rQbqkbnr/1p2pppp/8/8/2B5/5N2/P1PP1PPP/nNBQ1RK1 b kq - 0 8");
}

#[test]
fn the_mouse_clicks_drags_promotes_and_follows_a_flip() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--position", "7k/1P6/8/8/8/8/8/K7 w - - 0 1"]);
    session.click(pixel("b7")).click(pixel("b8")).click((260, 35));
    let [(x, y), (to_x, to_y)] = ["a1", "a2"].map(pixel);
    session.keys("ControlLeft+KeyF").send(&format!("press {x} {y}\nmove {to_x} {to_y}\nrelease"));
    assert_eq!(session.position(), "1R6/7k/8/8/8/8/8/K7 w - - 1 2");
}

#[test]
fn move_back_is_one_move_and_the_computer_plays_again() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--black", "level2"]);
    let after_e4 = typed(&mut session, "e4").position();
    assert_eq!(typed(session.wait(600), "<esc> m").position(), after_e4);
    assert!(session.wait(600).position().contains(" w "));
    assert_eq!(typed(&mut session, "<esc> d").position(), START);
}

#[test]
fn the_stack_holds_four_games() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    let saved = ["nf3", "nf6", "d4", "d5", "c4"]
        .map(|played| typed(&mut session, &format!("{played} <esc> s")).position());
    for position in saved[..4].iter().rev().chain(&saved[..1]) {
        assert_eq!(&typed(&mut session, "<esc> u").position(), position);
    }
    assert_eq!(typed(&mut session, "<esc> c <esc> m").position(), START);
}

#[test]
fn positions_are_set_up_by_moves_and_by_place() {
    for (keys, fen) in [
        ("kg6 kg8 rh4 <esc> d", "6k1/8/6K1/8/7R/8/8/8 w - - 0 1"),
        ("<esc> p 1 k <cr> <cr> 1 K <cr> <cr> 7 R <esc> d", "1k6/8/1K6/8/7R/8/8/8 w - - 0 1"),
        ("ke1 ke8 rh1 <tab> a8 a2 qd4 <esc> c d4 b d", "4k3/8/8/8/8/8/P7/4K2R b K - 0 1"),
        ("ke1 ke2 <esc> d c e2 m <tab> kh8 <esc> d", "7k/8/8/8/8/8/8/4K3 w - - 0 1"),
        ("<esc> p rnbqkbnr <cr> P <cr> K <esc> c a8 d", "1nbqkbnr/P7/K7/8/8/8/8/8 w k - 0 1"),
    ] {
        let prism = Prism::new();
        assert_eq!(typed(&mut main_menu(&prism), &format!("i {keys} o o")).position(), fen);
    }
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    typed(&mut session, "i <esc> p k").keys("ArrowDown ArrowDown ArrowRight");
    assert!(typed(&mut session, "KQ <esc> d o o").position().starts_with("k7/8/2KQ4/"));
}

#[test]
fn stalemate_and_repetition_draw_except_in_1992() {
    for (rom, stalemate, repetition) in
        [("chess", "draw", "draw"), ("chess-1992", "white", "playing")]
    {
        let prism = Prism::new();
        let mut session = prism.start(&[rom, "--position", "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1"]);
        assert_eq!(typed(&mut session, "qc7").state()["result"], stalemate);
        let mut session = prism.start(&[rom]);
        assert_eq!(
            typed(&mut session, "nf3 nf6 ng1 ng8 nf3 nf6 ng1 ng8").state()["result"],
            repetition
        );
    }
}

#[test]
fn a_game_and_its_names_survive_pgn_and_fen() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    session
        .keys("ControlLeft+KeyN ArrowDown")
        .send("type A \"B\" \\C")
        .keys("ArrowDown ArrowLeft ArrowLeft Enter");
    let position = typed(&mut session, "e4 c5 nf3").position();
    typed(session.keys("ControlLeft+KeyG"), "mine <cr>").wait(2).state();
    let game = prism.check("home/saves/mine.pgn");
    assert_eq!((&game["white"], &game["fen"]), (&"A \"B\" \\C".into(), &position.as_str().into()));
    assert_eq!(prism.start(&["chess", "--load", "home/saves/mine.pgn"]).position(), position);

    session.keys("ControlLeft+KeyE").send("type k7/8/1K6/8/8/8/8/2Q5 b - - 3 9");
    assert_eq!(typed(&mut session, "<cr> o o").position(), "k7/8/1K6/8/8/8/8/2Q5 b - - 3 9");
}

#[test]
fn a_pgn_list_steps_through_the_games_around_a_bad_one() {
    let prism = Prism::new();
    prism.write("club.pgn", "[White \"A\"]\n\n1. d4 *\n\n[White \"B\"]\n\n1. e5 *\n\n[White \"C\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
    let mut session = prism.script(&["run", "club.pgn"]);
    assert!(session.wait(3).keys("ArrowDown Enter").state()["position"].is_null());
    session.keys("Enter ArrowDown Enter Space");
    assert_eq!(session.position(), START);
    assert!(
        session
            .keys("ArrowRight ArrowRight")
            .position()
            .starts_with("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/")
    );
    assert_eq!(session.keys("End").state()["result"], "black");
}

#[test]
fn a_pgn_game_that_goes_on_past_a_draw_that_nobody_claimed_is_loaded_whole() {
    let prism = Prism::new();
    let shuffles = "Ra2 Kh7 Ra1 Kh8 ".repeat(3);
    for (clock, moves, end) in [
        (0, &*shuffles, "7k/8/8/8/8/8/8/RK6 w - - 12 96"),
        (98, "Ra2 Kh7 Ra3 Kh6 ", "8/8/7k/8/8/R7/8/1K6 w - - 102 92"),
    ] {
        prism.write("long.pgn", format!("[FEN \"7k/8/8/8/8/8/8/RK6 w - - {clock} 90\"] {moves}*"));
        let state = prism.start(&["chess", "--load", "long.pgn"]).state();
        assert_eq!([&state["position"], &state["result"]], [end, "playing"]);
    }
}

#[test]
fn the_stack_does_not_turn_a_clock_back() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--game-time", "60"]);
    let played = typed(&mut session, "e4 <esc> s e5").position();
    assert_eq!(typed(&mut session, "<esc> u").position(), played);
}

#[test]
fn the_fen_of_a_set_up_is_that_of_its_board() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    typed(&mut session, "i ke1 ke8 qd1").keys("ControlLeft+KeyE Enter");
    assert_eq!(typed(&mut session, "o o").position(), "4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
}
