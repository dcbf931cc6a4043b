//! Tests the chess rules and notations. Other modules' tests borrow its helpers.

use proptest::prelude::*;
use proptest::sample::Index;

use super::move_count::MoveCount;
use super::*;
use crate::rules::board::{BoardPosition, Claim, Outcome};
use crate::testing::seeded;

pub const OPTIONS_1992: Options =
    Options { stalemate_wins: true, ignore_repetition: true, ignore_fifty_moves: false };
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// In this position castling, promotion and en passant are all a move or two away.
const BUSY: &str = "r3k2r/1P1p1ppp/2n5/2P1P2q/1b2p1B1/5N2/PQ1P1Pp1/R3K2R w KQkq - 0 1";

pub fn position(fen: &str) -> Position {
    Position::parse(fen, Options::default()).unwrap()
}

/// Returns the position after some moves written in SAN.
pub fn after(fen: &str, moves: &str) -> Position {
    let play = |at: Position, san| at.after(at.read_san(san).unwrap()).unwrap();
    moves.split_whitespace().fold(position(fen), play)
}

/// Finds by brute force the moves that win within `moves` of the mover's own.
pub fn winning_moves(position: &Position, moves: u8) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(move |&key| {
        let next = position.after(key).unwrap();
        let loses = |reply| winning_moves(&next.after(reply).unwrap(), moves - 1).next().is_some();
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Win(position.mover()),
            None => moves > 1 && next.moves().into_iter().all(loses),
        }
    })
}

/// Generates the starting position and the moves of a random game.
pub fn games() -> impl Strategy<Value = (Position, Vec<Move>)> {
    let choices = prop::collection::vec(any::<Index>(), 0..80);
    (prop::sample::select(vec![START, BUSY]), choices).prop_map(|(fen, choices)| {
        let mut at = position(fen);
        let moves = choices.iter().map_while(|choice| {
            let played = *choice.get(Some(&at.moves()).filter(|moves| !moves.is_empty())?);
            at.play(played).ok().map(|()| played)
        });
        (position(fen), moves.collect())
    })
}

pub fn positions() -> impl Strategy<Value = Position> {
    games().prop_map(|(start, moves)| moves.iter().fold(start, |at, &one| at.after(one).unwrap()))
}

#[test]
fn perft_from_the_start_has_the_known_counts() {
    let counts = [0, 1, 2, 3, 4].map(|depth| position(START).perft(depth));
    assert_eq!(counts, [1, 20, 400, 8902, 197_281]);
}

#[test]
fn castling_is_the_kings_double_step_and_nothing_else() {
    let at = position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    let fen_after = |text: &str| at.after(text.parse().unwrap()).map(|next| next.to_string()).ok();
    assert_eq!(fen_after("e1g1").unwrap(), "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
    assert_eq!(fen_after("e1c1").unwrap(), "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1");
    assert_eq!(["e1h1", "e1a1", "e1g2", "e1g1q"].map(fen_after), [const { None }; 4]);
}

#[test]
fn endings_are_detected_from_the_board() {
    let white = Some(Outcome::Win(WHITE));
    let draw = Some(Outcome::Draw);
    for (fen, end, outcomes) in [
        ("R5k1/8/6K1/8/8/8/8/8 b - - 100 90", Some(End::Checkmate), [white, white]),
        ("7k/5K2/6P1/8/8/8/8/8 b", Some(End::Stalemate), [draw, white]),
        ("7k/8/6K1/R7/8/8/8/8 b - - 100 90", Some(End::FiftyMoves), [draw, draw]),
        ("7k/8/6K1/R7/8/8/8/8 b - - 99 90", None, [None, None]),
        ("7k/8/8/8/8/8/8/K7 w", Some(End::InsufficientMaterial), [draw, draw]),
        ("7k/8/8/8/8/8/8/KN6 w", Some(End::InsufficientMaterial), [draw, None]),
        ("6bk/8/8/8/8/8/8/KB6 w", Some(End::InsufficientMaterial), [draw, None]),
        ("5b1k/8/8/8/8/8/8/KB6 w", None, [None, None]),
        ("7k/8/8/8/8/8/8/KNN5 w", None, [None, None]),
    ] {
        let old = Position::parse(fen, OPTIONS_1992).unwrap();
        assert_eq!(position(fen).end(), end, "{fen}");
        assert_eq!([position(fen).outcome(), old.outcome()], outcomes, "{fen}");
    }
}

#[test]
fn the_side_panel_follows_the_game() {
    let at = after(START, "e4 e5 Ke2 Qh4 f4");
    assert_eq!((at.ply(), at.halfmove_clock(), at.move_number()), (5, 0, 3));
    assert_eq!((at.skipped_square(), at.en_passant()), (Some(Square::F3), None));
    assert_eq!(at.castling(WHITE), Castling::default());
    assert_eq!(at.castling(BLACK), Castling { short: true, long: true });

    let checked = position("r6k/8/8/8/8/8/8/4K2R b K");
    assert_eq!(checked.move_count(BLACK), MoveCount { pseudo_legal: 16, legal: 2 });
}

#[test]
fn a_diagram_gets_castling_where_king_and_rook_are_at_home() {
    let diagram: Diagram = "r3k1r1/8/8/8/8/8/8/R2K3R".parse().unwrap();
    let at = diagram.position(BLACK, Options::default()).unwrap();
    assert_eq!(at.to_string(), "r3k1r1/8/8/8/8/8/8/R2K3R b q - 0 1");
}

#[test]
fn an_invalid_fen_reports_the_cause() {
    for (fen, cause) in [
        ("", "this has 0"),
        ("k7/8/8/8/8/8/K7 w", "this has 7"),
        ("k8/8/8/8/8/8/8/K7 w", "rank 8 has 9 squares"),
        ("k7/8/8/8/8/8/8/K6x w", "'x' is neither"),
        ("k7/8/8/8/8/8/8/K7", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w Ah", "castling rights are \"Ah\""),
        ("k7/8/8/8/8/8/8/K7 w - e6", "\"e6\" is not a square that a pawn"),
        ("k7/8/8/8/8/8/8/K7 w - - -1", "\"-1\" is not a count"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 bm", "\"bm\" follows"),
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w", "White has more than one king"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "more than 8 pawns"),
        ("k7/8/8/8/8/NNNNNNNN/PPPPPPPP/K7 w", "more than 16 pieces"),
        ("k6P/8/8/8/8/8/8/K7 w", "cannot stand on h8"),
        ("kK6/8/8/8/8/8/8/8 w", "next to each other"),
        ("k6R/8/8/8/8/8/8/K7 w", "Black is in check, but it is White's move"),
        ("k6R/8/1N6/8/R7/8/8/K7 b", "more than two"),
    ] {
        let error = Position::parse(fen, Options::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn a_loose_fen_is_read_as_other_programs_read_it() {
    let board = "r3k2r/8/8/3pP3/8/8/8/R3K2R";
    let parse = |fields| Position::parse_loosely(&format!("{board}{fields}"));
    for (fields, expected) in [
        ("", "w - - 0 1"),
        (" b - - bm Kd7; id \"a 1\";", "b - - 0 1"),
        (" w KQkq d6;D1 20", "w KQkq d6 0 1"),
        (" w HAha e3 -1 70000 +0+0", "w KQkq - 0 65535"),
        (" w K--q 3 9", "w Kq - 3 9"),
        ("_w_–_d6_0_0", "w - d6 0 1"),
    ] {
        assert_eq!(parse(fields).unwrap().to_string(), format!("{board} {expected}"));
    }
    for fields in [" x", " w KQxq", " w BGbg", " w - - 0 1 e1e2", " w - - 0 1 Moves e1e2"] {
        assert!(parse(fields).is_err(), "{fields}");
    }
}

#[test]
fn an_en_passant_capture_that_is_illegal_does_not_make_a_position_different() {
    let start = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1";
    let moves = ["h5", "Rh6", "Rh7", "Re6", "Rg7", "Rh6", "Rh7", "Re6", "Rg7"];
    let starts: Vec<_> =
        (0..=moves.len()).map(|made| after(start, &moves[..made].join(" "))).collect();
    let claim = |made: usize| Position::claim(starts[..=made].iter().rev());
    assert_eq!([claim(8), claim(9)], [None, Some(Claim::Repetition)]);
}

#[test]
fn san_uses_the_shortest_disambiguation() {
    let queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w";
    for (fen, uci, san) in [
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", "g1e2", "Ne2"),
        (queens, "e4e1", "Qee1"),
        (queens, "h1e1", "Q1e1"),
        (queens, "h4e1", "Qh4e1"),
        (BUSY, "b7a8n", "bxa8=N"),
        (BUSY, "b7b8q", "b8=Q+"),
        (BUSY, "e1c1", "O-O-O"),
        ("k7/8/8/3pP3/8/8/8/K7 w - d6", "e5d6", "exd6"),
        ("1k6/8/1K6/8/7R/8/8/8 w", "h4h8", "Rh8#"),
    ] {
        assert_eq!(position(fen).san(uci.parse().unwrap()).unwrap(), san);
    }
}

#[test]
fn common_spellings_of_a_move_are_accepted() {
    for (fen, spellings, uci) in [
        ("1r5k/6p1/3p3p/8/8/4bQ2/2R3PP/2KRq3 w - - 0 1", "Rcd2 Rd2 Rc2-d2 c2d2 rd2!? ♖d2", "c2d2"),
        (BUSY, "O-O-O 0-0-0 Kc1 e1c1", "e1c1"),
        (BUSY, "bxa8=Q ba8Q b7a8q b7xa8=Q+ Pbxa8=q", "b7a8q"),
        (BUSY, "b8=B b8B b7b8b", "b7b8b"),
        ("k7/8/8/3pP3/8/8/8/K7 w - d6", "exd6 ed6 e:d6 exd6e.p.", "e5d6"),
    ] {
        for text in spellings.split(' ') {
            assert_eq!(position(fen).read_san(text), Ok(uci.parse().unwrap()), "{text}");
        }
    }
    let busy = |text| position(BUSY).read_san(text).unwrap_err();
    assert_eq!(["b8", "a8=Q", "O-O", "b8=K"].map(busy), [SanError::Illegal; 4]);
    assert_eq!(["", "e9", "Ze4", "NNe4"].map(busy), [SanError::Unreadable; 4]);
    let rooks = position("7k/8/8/8/8/8/4K3/R4R2 w").read_san("Rd1").unwrap_err();
    assert_eq!(rooks.to_string(), "it is ambiguous: both a1d1 and f1d1 fit");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_notation_reads_back(at in positions()) {
        let copy = position(&at.to_string());
        prop_assert_eq!((copy.to_string(), copy.moves()), (at.to_string(), at.moves()));
        for played in at.moves() {
            prop_assert_eq!(played.to_string().parse(), Ok(played));
            prop_assert_eq!(at.read_san(&at.san(played).unwrap()), Ok(played));
        }
    }

    #[test]
    fn legal_move_counts_match_the_generator(at in positions()) {
        for turn in [Some(at.clone()), at.after_null_move()].into_iter().flatten() {
            let MoveCount { pseudo_legal, legal } = at.move_count(turn.mover());
            prop_assert!(legal as usize == turn.moves().len() && legal <= pseudo_legal);
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(
        at in positions(),
        place in any::<Index>(),
        letter in "[KQRBNPkqrbnp0-9/ wé-]",
    ) {
        let mut fen = at.to_string();
        let place = place.index(fen.len());
        fen.replace_range(place..=place, &letter);
        if let Ok(read) = Position::parse(&fen, Options::default()) {
            prop_assert_eq!(read.perft(1), u64::from(read.move_count(read.mover()).legal));
            read.perft(3);
        }
    }
}
