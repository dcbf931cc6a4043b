//! Tests reading untidy and broken PGN, and writing PGN that reads back.

use std::io::{BufReader, Read};
use std::process::Command;

use proptest::prelude::*;

use super::*;
use crate::rules::board::Outcome;
use crate::rules::chess::tests::{START, after, games, position};
use crate::rules::chess::{BLACK, WHITE};
use crate::testing::seeded;

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Game, String>> {
    Reader::new(text.as_ref()).map(|game| game.map_err(|bad| bad.to_string())).collect()
}

fn only(text: impl AsRef<[u8]>) -> Game {
    let [game] = read(text).try_into().unwrap();
    game.unwrap()
}

/// Returns the game's moves as they are written, but on one line.
fn movetext(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn moves_are_read_despite_comments_and_annotations() {
    let expected = after(START, "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O");
    for text in [
        "1.e4 1....e5 2.Nf3 Nf6 3.Bc4 Bc5 {[%emt 0:0:2]} 4.0-0 *",
        "e4 e5 Nf3 Nf6 Bc4 Bc5 {[%emt 0:0:2]}0-0",
        "1 e4!? e5$1 2 Nf3 $14 Nf6 N +/- 3 Bc4 3… Bc5 = [%clk 0:01:00] 4 O-O 1–0",
        "\u{feff}% escaped\r1.\u{a0}e4 ; e6\re5 (e6 (c5 1-0) {)}) 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O*",
        "-----\ne4 e5 Nf3 Nf6 Bc4 Bc5 O–O *\n-----",
        "e2e4 e7-e5 Ng1f3 ♞f6 f1c4 f8c5 e1g1 ½-½\x1a",
    ] {
        assert_eq!(only(text).end(), expected, "{text}");
    }
}

#[test]
fn redundant_detail_in_a_move_is_accepted() {
    assert_eq!(only("e4 a6 e5 d5 exd6ep").end(), after(START, "e4 a6 e5 d5 exd6"));
    let fen = "1r5k/6p1/3p3p/8/8/4bQ2/2R3PP/2KRq3 w - - 0 1";
    let game = only(format!("[FEN \"{fen}\"] 1. Rcd2 *"));
    assert_eq!((game.start, game.moves), (position(fen), vec!["c2d2".parse().unwrap()]));
}

#[test]
fn names_are_read_in_latin_1_or_utf_8_and_with_stray_quotes() {
    for (tag, name) in [
        (&b"[White \"Andr\xe9\"]"[..], "André"),
        ("[White \"André\"]".as_bytes(), "André"),
        (br#"[ White  "The "Turk" [1770]" ] [Black "B"]"#, r#"The "Turk" [1770]"#),
        (br#"[White "C:\chess\"]"#, r"C:\chess\"),
    ] {
        assert_eq!(only(tag).white, name);
    }
}

#[test]
fn a_game_starts_after_its_last_null_move() {
    let game = only("1. e4 -- 2. d4 e6 *");
    assert_eq!(game.start, position("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2"));
    assert_eq!(game.moves.len(), 2);
    assert_eq!(
        movetext(&only("e4 {a} Z0! d4 -- c4 e6")),
        "1. e4 {a} 1... -- $1 2. d4 2... -- 3. c4 e6 *"
    );
}

#[test]
fn a_tag_may_be_broken_over_lines() {
    for tag in ["[White\n\"A B\"]", "[\r\nWhite\r\n\r\n\"A B\"\r\n]", "[White \"A\rB\" ]"] {
        let game = only(format!("{tag} [Black \"C\"] 1. e4 *"));
        assert_eq!((&*game.white, &*game.black, game.moves.len()), ("A B", "C", 1), "{tag}");
    }
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_game() {
    let text = "[White \"Jörg\"]\n\n1. e4± {très\nbien} ; fin\ne5 *\n";
    for ending in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
        for file in
            [latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into()]
        {
            let game = only(file);
            assert_eq!(game.white, "Jörg");
            assert!(game.to_string().ends_with("1. e4 $16 {très\nbien} { fin} 1... e5 *\n\n"));
        }
    }
}

#[test]
fn annotations_are_kept_in_their_standard_form() {
    for (text, written) in [
        (
            "1. e4± e5!?∞ 2. Nf3+- Nc6$2$17 3. Bb5N a6!N ⩲",
            "1. e4 $16 e5 $5 $13 2. Nf3 $18 Nc6 $2 $17 3. Bb5 $146 a6 $1 $146 $14",
        ),
        (
            "1. e4+= f5 2. Qh5+= g6 3. Q×g6++− h:g6‼ ☺",
            "1. e4 $14 f5 2. Qh5+ $10 g6 3. Qxg6+ $18 hxg6 $3 {☺}",
        ),
        (
            "1.♘f3 (⌓1.♙e4 ♟\u{fe0f}e5 (1…c5! 0-1))♞f6",
            "1. Nf3 (1. e4 $142 e5 (1... c5 $1 {0-1})) 1... Nf6",
        ),
        ("1. e4 (1. Ke2+! e9) (1. d4 Z0)", "1. e4 (1. Ke2+ $1 e9) (1. d4 --)"),
        (
            "e4 a6 e5 d5 exd6 e.p. [%clk 0:01:00] {(}",
            "1. e4 a6 2. e5 d5 3. exd6 {[%clk 0:01:00]} {(}",
        ),
        ("{a} [Round \"1\"] { b } e4 * {c} ;{d}", "{a} { b } 1. e4 {c} {{d)}"),
    ] {
        let game = only(text);
        assert_eq!(movetext(&game), format!("{written} *"));
        assert_eq!(only(game.to_string()), game);
    }
}

#[test]
fn moves_that_are_taken_back_become_a_variation() {
    let text = "[PlyCount \"3\"] {a} 1. e4 {b} e5 $1 (1... c5) 2. Nf3 {c} *";
    for (moves, written) in [
        ("e4 e5 Nf3 Nc6", "{a} 1. e4 {b} 1... e5 $1 (1... c5) 2. Nf3 {c} 2... Nc6 *"),
        ("e4 e6 d4", "{a} 1. e4 {b} 1... e6 (1... e5 $1 (1... c5) 2. Nf3 {c}) 2. d4 *"),
        ("e4 e5", "{a} 1. e4 {b} 1... e5 $1 (1... c5) (1... e5 2. Nf3 {c}) *"),
        ("", "{a} {1. e4 (b) 1... e5 $1 (1... c5) 2. Nf3 (c)} *"),
    ] {
        let mut game = only(text);
        game.set_moves(only(format!("{moves} *")).moves);
        assert_eq!(movetext(&game), written);
        assert_eq!(game.tag("PlyCount"), Some(&*game.moves.len().to_string()));
    }
}

#[test]
fn a_bad_game_reports_its_number_and_cause_and_later_games_still_load() {
    let nested = "(".repeat(201);
    let long = format!("1. e4 {{{}}} e5", " ".repeat(4 << 20));
    for (bad, cause) in [
        ("1. e4 e5 2. Nf3 Nf3 3. d4 1-0", "move 2... Nf3: there is no such legal move"),
        ("1. d4 d5 2. Nf3 a6 3. Nd2", "move 3. Nd2: it is ambiguous"),
        ("1. e4 resigns 1-0", "move 1... resigns: this is not a move"),
        ("1. e4 {never closed", "a comment is never closed"),
        ("1. e4 (1. d4 *", "a variation is never closed"),
        ("1. e4 ) *", "a ) closes no variation"),
        ("[FEN \"8/8 w\"] *", "the FEN tag: a FEN has 8 ranks"),
        ("[Variant \"Atomic\"] *", "the variant is \"Atomic\""),
        ("[White Tal]\n[Black \"B\"] *", "[White Tal] is not a tag"),
        (&nested, "its variations are nested deeper than the limit of 200"),
        (&long, "it is longer than the limit of 4 MiB"),
    ] {
        let games = read(format!("1. e4 *\n[Event \"B\"]\n{bad}\n[Event \"C\"]\n1. d4 *"));
        let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{cause}: {games:?}") };
        assert!(error.starts_with(&format!("game 2: {cause}")), "{error}");
        assert_eq!((last.tag("Event"), last.moves.len()), (Some("C"), 1));
    }
}

#[test]
fn variations_may_be_200_deep() {
    let text = format!("1. e4 {} {} e5 *", "(1. d4 ".repeat(200), ")".repeat(200));
    assert_eq!(only(text).moves.len(), 2);
}

#[test]
fn a_stream_that_is_not_text_is_refused_at_once() {
    let endless = b"\xff\xfe[".chain(std::io::repeat(0));
    let errors: Vec<_> = Reader::new(BufReader::new(endless)).map(Result::unwrap_err).collect();
    assert!(matches!(&errors[..], [only] if only.to_string().contains("UTF-16")), "{errors:?}");
}

#[test]
fn each_offset_leads_back_to_its_game() {
    let text =
        "\u{feff}[Event \"A\"]\n[Event \"B\"] 1. e4\n[White \"C\"] 1. d4 1-0 {after} 1. c4 0-1\n";
    let mut reader = Reader::new(text.as_bytes());
    let found: Vec<_> =
        std::iter::from_fn(|| Some((reader.offset(), reader.next()?.ok()?))).collect();
    let results: Vec<_> = found.iter().map(|(_, game)| game.result).collect();
    assert_eq!(results, [None, None, Some(Outcome::Win(WHITE)), Some(Outcome::Win(BLACK))]);
    for (offset, game) in found {
        assert_eq!(read(&text.as_bytes()[offset as usize..])[0], Ok(game));
    }
}

#[test]
fn a_game_is_written_in_export_format() {
    let game = only("[Black \"A \\\"B\\\"\"] [FEN \"1k6/8/1K6/8/7R/8/8/8 b - - 0 9\"] Ka8 Rh8 1-0");
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "A \"B\""]
[Result "1-0"]
[SetUp "1"]
[FEN "1k6/8/1K6/8/7R/8/8/8 b - - 0 9"]

9... Ka8 10. Rh8# 1-0

"#;
    assert_eq!(game.to_string(), expected);
}

#[test]
#[ignore = "needs PRISM_CHESS_CASES and pgn-extract"]
fn pgn_extract_accepts_every_case_as_we_write_it() {
    let cases = std::env::var("PRISM_CHESS_CASES").expect("PRISM_CHESS_CASES is not set");
    let files = std::fs::read_dir(cases + "/pgn").unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "pgn"));
    let mut games: Vec<_> =
        files.flat_map(|file| read(std::fs::read(file).unwrap())).flatten().collect();
    games[0].white = r#"A "quoted\" name\"#.into();
    let written = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&written, games.iter().map(Game::to_string).collect::<String>()).unwrap();

    let output = Command::new("/usr/games/pgn-extract")
        .args(["--quiet", "--allownullmoves", "-w9999"])
        .arg(written.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(games.len(), 585);
    let summary = |game: Game| {
        // Comments are wrapped afresh, so only their number is compared.
        let signs = ['{', '(', '$'].map(|sign| game.to_string().matches(sign).count());
        (game.white, game.black, game.start, game.moves, game.result, signs)
    };
    let rewritten = read(output.stdout);
    assert_eq!(rewritten.len(), games.len());
    for (theirs, ours) in rewritten.into_iter().zip(games) {
        assert_eq!(only(ours.to_string()), ours);
        assert_eq!(summary(theirs.unwrap()), summary(ours));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_written_game_reads_back(
        (start, moves) in games(),
        [white, black, event, date] in prop::array::uniform4(r#"["\\\]\[{ aé€]{1,8}"#),
        result in prop::sample::select(&[None, Some(Outcome::Draw), Some(Outcome::Win(BLACK))][..]),
    ) {
        let mut game = Game { white, black, moves, result, ..Game::new(start) };
        game.set_tag("Event", event);
        game.set_tag("Date", date);
        let text = game.to_string();
        prop_assert!(text.lines().all(|line| line.len() < 80));
        prop_assert_eq!(read(text.repeat(2)), [Ok(game.clone()), Ok(game)]);
    }

    #[test]
    fn every_parsed_game_is_legal(text in r#"(e4|e5|Nf3|--|1\.|1-0|\[Event "|[\[\]"\\(){};%*$é±N+… \n]){0,40}"#) {
        for game in read(text).into_iter().flatten() {
            prop_assert_eq!(game.end().ply() - game.start.ply(), game.moves.len() as u32);
            prop_assert_eq!(only(game.to_string()).end(), game.end());
        }
    }
}
