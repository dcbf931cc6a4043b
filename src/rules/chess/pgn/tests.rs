//! Tests reading untidy and broken PGN, and writing PGN that reads back.

use std::io::{BufReader, Read};
use std::process::Command;

use proptest::prelude::*;

use super::*;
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
        assert_eq!((&*last.event, last.moves.len()), ("C", 1));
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

    let output =
        Command::new("/usr/games/pgn-extract").arg("--quiet").arg(written.path()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(games.len(), 585);
    assert!(read(output.stdout).into_iter().eq(games.into_iter().map(Ok)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_written_game_reads_back(
        (start, moves) in games(),
        [white, black, event, date] in prop::array::uniform4(r#"["\\\]\[{ aé€]{1,8}"#),
        result in prop::sample::select(&[None, Some(Outcome::Draw), Some(Outcome::Win(BLACK))][..]),
    ) {
        let game = Game { white, black, event, date, start, moves, result };
        let text = game.to_string();
        prop_assert!(text.lines().all(|line| line.len() < 80));
        prop_assert_eq!(read(text.repeat(2)), [Ok(game.clone()), Ok(game)]);
    }

    #[test]
    fn every_parsed_game_is_legal(text in r#"(e4|e5|Nf3|--|1\.|1-0|\[Event "|[\[\]"\\(){};%*$é \n]){0,40}"#) {
        for game in read(text).into_iter().flatten() {
            prop_assert_eq!(game.end().ply() - game.start.ply(), game.moves.len() as u32);
        }
    }
}
