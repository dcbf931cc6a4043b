//! Types every spelling of every legal move. Both sides are typed on one keyboard, as in a game
//! between two people, so whatever is left over from a move reaches the next position.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::machine::input::{ActionInput, Device, Keystroke, Modifiers};
use crate::rules::chess::{Kind, Move, Options, Position};
use crate::testing::seeded;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PROMOTIONS: &str = "n3k3/1P6/8/3pP3/8/1P6/8/1NB1KN1R w K d6 0 1";
const CASTLINGS: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const SHORT_CASTLING: &str = "4k3/8/8/8/8/8/8/R3K2R w K - 0 1";
/// A pawn on the file b, a knight on it and three bishops compete for the same squares.
const BISHOPS: &str = "r1n4k/1P6/2B5/8/B1p5/1P6/B7/1N2KB2 w - - 0 1";
const QUEENS: &str = "7k/8/8/8/Q2Q4/8/1p4p1/Q1N1K2R b K - 0 1";
const POSITIONS: [&str; 6] = [START, PROMOTIONS, CASTLINGS, SHORT_CASTLING, BISHOPS, QUEENS];

fn parse(fen: &str) -> Position {
    Position::parse(fen, Options::default()).unwrap()
}

/// A line break stands for Enter.
fn input(key: char, shift: bool) -> Input {
    if key == '\n' {
        let (action, device) = (Action::Confirm, Device::Keyboard);
        return Input::Action(ActionInput { action, device, repeat: false, typed: None });
    }
    let modifiers = Modifiers { shift, ..Modifiers::default() };
    Input::Key(Keystroke {
        key: Key::KeyA,
        character: Some(key),
        modifiers,
        repeat: false,
        symbol: None,
    })
}

#[derive(Default)]
struct Outcome {
    typing: Typing,
    moves: Vec<Move>,
    error: Option<String>,
}

/// With Caps Lock on, Shift is held for capitals as usual, and so types small letters.
fn type_text(start: &Position, text: &str, caps_lock: bool) -> Outcome {
    let mut outcome = Outcome::default();
    let mut position = start.clone();
    let mut spellings = None;
    for key in text.chars() {
        let shift = caps_lock && key.is_uppercase();
        let key = match (caps_lock, shift) {
            (true, true) => key.to_ascii_lowercase(),
            (true, false) => key.to_ascii_uppercase(),
            (false, _) => key,
        };
        let list = || Ok(spellings.get_or_insert_with(|| legal_moves(&position)).clone());
        match outcome.typing.handle(input(key, shift), list) {
            Ok(Typed::Complete(played)) => {
                outcome.moves.push(played);
                position = position.after(played).unwrap();
                spellings = None;
            }
            Ok(typed) => assert_eq!(typed, Typed::Used, "{text:?} has moved the cursor's piece"),
            Err(why) => outcome.error = Some(why.to_string()),
        }
    }
    outcome
}

/// The manual's spelling of a move, with the answers to its prompts.
fn manual(position: &Position, played: Move) -> String {
    let letter = |kind: Kind| kind.to_string().replace('b', "l");
    let kind = |it: &Move| position.piece_at(it.from).unwrap().kind;
    let mut alike = position.moves();
    alike.retain(|other| other.to == played.to && kind(other) == kind(&played));
    let from = if alike.len() > 1 { played.from.to_string() } else { String::new() };
    let promotion = played.promotion.map(letter).unwrap_or_default();
    format!("{}{}{from}{promotion}", letter(kind(&played)).replace('p', ""), played.to)
}

fn other_spellings(position: &Position, played: Move) -> Vec<String> {
    let (san, uci) = (position.san(played).unwrap(), played.to_string());
    let piece = position.piece_at(played.from).unwrap().kind.to_string().replace('p', "");
    let sign = if position.victim(played).is_some() { 'x' } else { '-' };
    let (from, rest) = uci.split_at(2);
    let mut texts = vec![
        format!("{}{from}{sign}{rest}", piece.to_uppercase()),
        format!("{from}-{rest}"),
        format!("{san}!?"),
        san.replace('O', "0"),
        san.replace(['=', '+', '#'], ""),
        san,
        uci,
    ];
    texts.sort();
    texts.dedup();
    texts
}

fn check_every_move(position: &Position) {
    let moves = position.moves();
    for &played in &moves {
        let manual = manual(position, played);
        let outcome = type_text(position, &manual, false);
        assert_eq!((outcome.moves, outcome.error), (vec![played], None), "{manual} in {position}");

        for text in other_spellings(position, played).into_iter().chain([manual]) {
            let text = text + "\n";
            let capitals = text.to_uppercase();
            for (keys, caps_lock) in [(&text, false), (&text, true), (&capitals, false)] {
                let Outcome { typing, moves: found, error } = type_text(position, keys, caps_lock);
                // In capitals alone, a bishop and a piece on the file b may share a spelling.
                let is_shared = |other: &Move| {
                    let spelt = other_spellings(position, *other);
                    *other != played && spelt.iter().any(|it| it.eq_ignore_ascii_case(text.trim()))
                };
                let in_capitals = capitals.starts_with('B') && (caps_lock || *keys == capitals);
                let may_ask = in_capitals && found.is_empty() && {
                    let rival = |it: &Move| it.to == played.to && it.from != played.from;
                    moves.iter().any(is_shared)
                        || (text.as_bytes()[1].is_ascii_digit() && moves.iter().any(rival))
                };
                let is_right = (found == [played] && error.is_none()) || may_ask;
                assert!(
                    is_right && typing.is_empty(),
                    "{keys:?} in {position}: {found:?} {error:?}"
                );
            }
        }
    }
}

fn positions() -> impl Strategy<Value = Position> {
    (0..POSITIONS.len(), prop::collection::vec(any::<Index>(), 0..40)).prop_map(|(start, picks)| {
        picks.iter().fold(parse(POSITIONS[start]), |position, pick| match &position.moves()[..] {
            [] => position,
            moves => position.after(*pick.get(moves)).unwrap_or(position),
        })
    })
}

#[test]
fn every_spelling_plays_its_own_move_in_the_hardest_positions() {
    for fen in POSITIONS {
        check_every_move(&parse(fen));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_spelling_plays_its_own_move(position in positions()) {
        check_every_move(&position);
    }

    #[test]
    fn a_text_that_starts_wrongly_plays_nothing(position in positions(), start in "[ijmstuwyz(.]") {
        for played in position.moves() {
            let text = format!("{start}{}\n", manual(&position, played));
            prop_assert_eq!(type_text(&position, &text, false).moves, []);
        }
    }
}

#[test]
fn a_text_is_played_awaited_or_refused() {
    for (fen, keys, expected) in [
        (START, "g1f3\nb8c6\n", "g1f3 b8c6"),
        (START, "e4e5Nf3 Nc6", "e2e4 e7e5 g1f3 b8c6"),
        (START, "e2", "e2"),
        (START, "g1\n", "\"g1\" does not say enough"),
        (START, "g1g3\n", "\"g1g3\" cannot be played"),
        (START, "g8f3\n", "\"g8f3\" cannot be played"),
        (START, "Ne2e4", "\"Ne2e4\" cannot be played. Enter clears it"),
        (START, "knight f3\n", "\"knightf3\" cannot be played"),
        (START, "exe4\n", "\"exe4\" cannot be played"),
        (PROMOTIONS, "exd6 e.p. Kd7", "e5d6 e8d7"),
        (PROMOTIONS, "nd2", "Nd2<"),
        (PROMOTIONS, "nd2a1\n", "\"nd2a1\" cannot be played"),
        (PROMOTIONS, "a8", "a8<"),
        (PROMOTIONS, "a8b7", "a8<b7>"),
        (PROMOTIONS, "b7a8", "b7a8>"),
        (PROMOTIONS, "a8b7k\n", "\"a8b7k\" cannot be played"),
        (PROMOTIONS, "b8B", "b8B <cr>"),
        (PROMOTIONS, "b8=B", "b7b8b"),
        (SHORT_CASTLING, "O-O", "O-O <cr>"),
        (SHORT_CASTLING, "O-O Kd7", "e1g1 e8d7"),
        (SHORT_CASTLING, "O-O-O\n", "\"O-O-O\" cannot be played"),
        (BISHOPS, "bxc4", "b3c4"),
        (BISHOPS, "Bxc4", "f1c4"),
        (BISHOPS, "bXC4", "f1c4"),
        (BISHOPS, "BC4", "f1c4"),
        (BISHOPS, "BXC4B3", "b3c4"),
        (BISHOPS, "BXC4\n", "\"BXC4\" does not say enough"),
        (BISHOPS, "bc4\n", "\"bc4\" cannot be played"),
    ] {
        let Outcome { typing, moves, error } = type_text(&parse(fen), keys, false);
        let moves = Vec::from_iter(moves.iter().map(Move::to_string)).join(" ");
        let shown = error.unwrap_or_else(|| typing.echo(|| legal_moves(&parse(fen))));
        assert_eq!(moves + &shown, expected, "{keys:?}");
    }
}
