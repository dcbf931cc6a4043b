//! Tests Pocket Chess against its manual, and its FEN and PGN support.

use crate::prism::{Prism, Session};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Types each word, where `<esc>`, `<cr>` and `<tab>` stand for Escape, Enter and Tab.
fn type_words<'a>(session: &'a mut Session, keys: &str) -> &'a mut Session {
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
    let [file, rank] = square.as_bytes() else { panic!("{square} is not a square") };
    (79 + 23 * i32::from(file - b'a'), 14 + 23 * i32::from(b'8' - rank))
}

fn main_menu(prism: &Prism) -> Session {
    prism.script(&["run", "chess"])
}

#[test]
fn the_menus_lead_to_a_game_and_back_out() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    assert!(type_words(&mut session, "o e 8 o e").state()["position"].is_null());
    assert_eq!(type_words(&mut session, "o o i").position(), START);
    assert!(type_words(&mut session, "e4").wait(600).position().ends_with(" 2"));
    assert!(type_words(&mut session, "<esc> r").state()["position"].is_null());
    let mut problems = std::collections::BTreeSet::new();
    for key in '2'..='9' {
        problems.insert(type_words(&mut session, &format!("{key} o o")).position());
        type_words(&mut session, "<esc> r");
    }
    assert_eq!(problems.len(), 8);
    assert!(type_words(&mut session, "e").state()["rom"].is_null());
}

#[test]
fn typed_moves_can_disambiguate_castle_capture_en_passant_and_promote() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    type_words(&mut session, "e4 a6 e5 d5 d6 a5 c7 a4 lc4 a3 nf3 b2 kg1 a1 b2 n b8 c7 q");
    assert_eq!(session.position(), "rQbqkbnr/1p2pppp/8/8/2B5/5N2/P1PP1PPP/nNBQ1RK1 b kq - 0 8");
}

#[test]
fn the_mouse_moves_and_promotes_by_clicks_and_drags_on_a_flipped_board() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--position", "7k/1P6/8/8/8/8/8/K7 w - - 0 1"]);
    session.click(pixel("b7")).click(pixel("b8")).click((150, 90));
    let [(x, y), (to_x, to_y)] = ["a1", "a2"].map(pixel);
    session.keys("ControlLeft+KeyF").send(&format!("press {x} {y}\nmove {to_x} {to_y}\nrelease"));
    assert_eq!(session.position(), "1R6/7k/8/8/8/8/8/K7 w - - 1 2");
}

#[test]
fn the_lcd_is_remembered_and_has_its_own_squares() {
    let prism = Prism::new();
    let lcd_e2_to_e4 = "click 157 128\nclick 157 94";
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/";
    assert!(prism.start(&["chess-1992"]).send(lcd_e2_to_e4).position().starts_with(after_e4));
    let mut session = prism.start(&["chess"]);
    assert!(session.keys("AltLeft+KeyV").send(lcd_e2_to_e4).position().starts_with(after_e4));
    session.finish();
    assert!(prism.start(&["chess"]).send(lcd_e2_to_e4).position().starts_with(after_e4));
}

#[test]
fn move_back_undoes_one_move_and_the_computer_plays_again() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--black", "level2"]);
    let after_e4 = type_words(&mut session, "e4").position();
    assert_eq!(type_words(session.wait(600), "<esc> m").position(), after_e4);
    assert!(session.wait(600).position().contains(" w "));
    assert_eq!(type_words(&mut session, "<esc> d").position(), START);
}

#[test]
fn the_stack_of_stored_games_holds_four() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    let saved = ["nf3", "nf6", "d4", "d5", "c4"]
        .map(|played| type_words(&mut session, &format!("{played} <esc> s")).position());
    for position in saved[..4].iter().rev().chain(&saved[..1]) {
        assert_eq!(&type_words(&mut session, "<esc> u").position(), position);
    }
    assert_eq!(type_words(&mut session, "<esc> c <esc> m").position(), START);
}

#[test]
fn a_position_can_be_set_up_by_typed_moves_or_by_placing_pieces() {
    for (keys, fen) in [
        ("kg6 kg8 rh4 <esc> d", "6k1/8/6K1/8/7R/8/8/8 w - - 0 1"),
        ("<esc> p 1 k <cr> <cr> 1 K <cr> <cr> 7 R <esc> d", "1k6/8/1K6/8/7R/8/8/8 w - - 0 1"),
        ("ke1 ke8 rh1 <tab> a8 a2 qd4 <esc> c d4 b d", "4k3/8/8/8/8/8/P7/4K2R b K - 0 1"),
        ("ke1 ke2 <esc> d c e2 m <tab> kh8 <esc> d", "7k/8/8/8/8/8/8/4K3 w - - 0 1"),
        ("<esc> p rnbqkbnr <cr> P <cr> K <esc> c a8 d", "1nbqkbnr/P7/K7/8/8/8/8/8 w k - 0 1"),
    ] {
        let prism = Prism::new();
        assert_eq!(type_words(&mut main_menu(&prism), &format!("i {keys} o o")).position(), fen);
    }
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    type_words(&mut session, "i <esc> p k").keys("ArrowDown ArrowDown ArrowRight");
    assert!(type_words(&mut session, "KQ <esc> d o o").position().starts_with("k7/8/2KQ4/"));
}

#[test]
fn stalemate_and_repetition_are_draws_except_under_the_1992_rules() {
    for (rom, stalemate, repetition) in
        [("chess", "draw", "draw"), ("chess-1992", "white", "playing")]
    {
        let prism = Prism::new();
        let mut session = prism.start(&[rom, "--position", "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1"]);
        assert_eq!(type_words(&mut session, "qc7").state()["result"], stalemate);
        let mut session = prism.start(&[rom]);
        assert_eq!(
            type_words(&mut session, "nf3 nf6 ng1 ng8 nf3 nf6 ng1 ng8").state()["result"],
            repetition
        );
    }
}

#[test]
fn a_game_round_trips_through_pgn_and_a_position_can_be_typed_as_fen() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    session
        .keys("ControlLeft+KeyN ArrowDown")
        .send("type A \"B\" \\C")
        .keys("ArrowDown ArrowLeft ArrowLeft Enter");
    let position = type_words(&mut session, "e4 c5 nf3").position();
    type_words(session.keys("ControlLeft+KeyG"), "mine <cr>").wait(2).state();
    let game = prism.check("home/saves/mine.pgn");
    assert_eq!((&game["white"], &game["fen"]), (&"A \"B\" \\C".into(), &position.as_str().into()));
    assert_eq!(prism.start(&["chess", "--load", "home/saves/mine.pgn"]).position(), position);

    session.keys("ControlLeft+KeyE").send("type k7/8/1K6/8/8/8/8/2Q5 b - - 3 9");
    assert_eq!(type_words(&mut session, "<cr> o o").position(), "k7/8/1K6/8/8/8/8/2Q5 b - - 3 9");
}

#[test]
fn a_pgn_list_opens_a_valid_game_that_follows_an_invalid_one() {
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
fn a_timed_game_cannot_be_restored_from_the_stack() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--game-time", "60"]);
    let played = type_words(&mut session, "e4 <esc> s e5").position();
    assert_eq!(type_words(&mut session, "<esc> u").position(), played);
}

#[test]
fn the_fen_dialog_starts_with_the_position_being_set_up() {
    let prism = Prism::new();
    let mut session = main_menu(&prism);
    type_words(&mut session, "i ke1 ke8 qd1").keys("ControlLeft+KeyE Enter");
    assert_eq!(type_words(&mut session, "o o").position(), "4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
}

const ANNOTATED: &str = r#"[Event "Club match"]
[Site "Brno"]
[Date "1992.03.21"]
[Round "4"]
[White "Šimek, František"]
[Black "Аня"]
[Result "*"]
[ECO "C20"]

{Board one.} 1. e4 $1 {[%clk 0:05:00]} 1... e5 (1... c5 2. Nf3 (2. c3)) *

"#;

fn save_pgn(prism: &Prism, session: &mut Session, name: &str) -> String {
    type_words(session.keys("ControlLeft+KeyG"), &format!("{name} <cr>")).wait(2).state();
    prism.read(&format!("home/saves/{name}.pgn"))
}

#[test]
fn a_pgn_game_keeps_its_tags_and_annotations_through_play_and_a_replay() {
    let prism = Prism::new();
    let utf16 = format!("\u{feff}1. d4 *\n{ANNOTATED}");
    prism.write("club.pgn", Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)));
    let mut session = prism.script(&["run", "club.pgn", "--record", "game.replay"]);
    session.wait(3).keys("ArrowDown ArrowRight Enter").wait(3);
    assert_eq!(save_pgn(&prism, &mut session, "same"), ANNOTATED);
    type_words(&mut session, "<esc> m e6 d4").finish();

    let mut session = prism.start(&["chess", "--load", "game.replay"]);
    let expected = ANNOTATED.replace("1... e5", "1... e6 (1... e5").replace(" *\n", ") 2. d4 * ");
    let saved = save_pgn(&prism, &mut session, "changed");
    assert!(saved.split_whitespace().eq(expected.split_whitespace()), "{saved}");
}

#[test]
fn a_finished_pgn_game_is_saved_whole_with_its_result_and_a_comment_of_any_length() {
    let prism = Prism::new();
    let comment = "A long story. ".repeat(100_000);
    let moves = "1. Kxb2 Kg8 2. Kc3 1-0";
    prism.write("long.pgn", format!("[FEN \"7k/8/8/8/8/8/1r6/K7 w\"] {{{comment}}} {moves}"));
    let mut session = prism.start(&["chess", "--load", "long.pgn"]);
    type_words(session.keys("ControlLeft+KeyS"), "long <cr>").wait(2).finish();
    let mut session = prism.start(&["chess", "--load", "home/saves/long.replay"]);
    assert!(save_pgn(&prism, &mut session, "long").ends_with(&format!("{comment}}}\n{moves}\n\n")));
}

#[test]
fn a_saved_fen_file_is_checked_loaded_and_opened() {
    let prism = Prism::new();
    let fen = "k7/8/1K6/8/8/8/8/2Q5 w - - 3 9";
    let mut session = prism.start(&["chess", "--position", fen]);
    type_words(session.keys("ControlLeft+KeyE ArrowDown ArrowRight Enter"), "mine <cr>")
        .wait(2)
        .finish();
    let file = "home/saves/mine.fen";
    assert_eq!(prism.check(file)["fen"], fen);
    for args in [&["run", "chess", "--load", file][..], &["run", file]] {
        let mut session = prism.script(args);
        assert_eq!(session.position(), fen);
        assert_eq!(type_words(&mut session, "qc8").state()["result"], "white");
    }
    prism.write("two.fen", format!("{fen}\n{fen}\n"));
    prism.fail(&["check", "two.fen"], 1, &["2 positions"]);
}

#[test]
fn a_flag_falls_under_the_revision_that_the_game_began_with() {
    let prism = Prism::new();
    for fen in ["8/8/8/4k3/8/8/q7/4K1N1 b - - 0 1", "8/8/8/4k3/8/8/r7/4KB2 b - - 0 1"] {
        let mut session = prism.start(&["chess", "--position", fen, "--game-time", "1"]);
        assert_eq!(session.wait(70).state()["result"], "draw");
    }
    let old = std::fs::read_to_string(crate::sample("chess-flag-1.replay")).unwrap();
    prism.write("old.replay", format!("{}---\n30\n", old.split_once("---").unwrap().0));
    let mut session = prism.start(&["chess", "--load", "old.replay", "--record", "new.replay"]);
    assert_eq!(session.wait(70).state()["result"], "white");
    session.finish();
    assert_eq!(prism.check("new.replay")["result"], "white");
}
