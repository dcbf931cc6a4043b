//! Lists every way to type each legal move, or each entry of the position editor, and finds those
//! that a text has begun.

use crate::rules::chess::{File, Kind, Move, Position, Square};

/// A text and what it stands for. The `<` and `>` in it are prompts, which need not be typed. One
/// that ends in a space must be ended by Enter, a space or a mark such as `+`.
pub type Spelling<T> = (String, T);

/// A spelling that a text has begun, divided where the text ends.
pub struct Match<'a, T> {
    pub typed: &'a str,
    pub rest: &'a str,
    pub value: T,
}

/// The piece that a letter names. A bishop is also L, for the German Läufer, since b is a file.
pub fn kind_of(letter: char) -> Option<Kind> {
    let letter = letter.to_ascii_lowercase();
    if letter == 'l' { Some(Kind::Bishop) } else { letter.try_into().ok() }
}

fn letters_of(kind: Kind) -> impl Iterator<Item = char> {
    "KQRLBNP".chars().filter(move |&letter| kind_of(letter) == Some(kind))
}

pub fn squares() -> Vec<Spelling<Square>> {
    Square::ALL.map(|square| (square.to_string(), square)).into()
}

pub fn pieces_on_squares() -> Vec<Spelling<(Kind, Square)>> {
    let mut spellings = Vec::new();
    for (name, square) in squares() {
        for kind in Kind::ALL {
            let spell = |letter| (format!("{letter}{name}"), (kind, square));
            spellings.extend(letters_of(kind).map(spell));
        }
        spellings.push((name, (Kind::Pawn, square)));
    }
    spellings
}

pub fn legal_moves(position: &Position) -> Vec<Spelling<Move>> {
    let moves = position.moves();
    let spell = |&played| spell(position, &moves, played).into_iter().map(move |it| (it, played));
    moves.iter().flat_map(spell).collect()
}

/// The spellings with prompts come first, because the first that fits is the one that is shown.
fn spell(position: &Position, moves: &[Move], played: Move) -> Vec<String> {
    let Move { from, to, promotion } = played;
    let kind_at = |square| position.piece_at(square).map_or(Kind::Pawn, |piece| piece.kind);
    let kind = kind_at(from);
    let captures = position.victim(played).is_some();
    let is_rival =
        |other: &Move| other.to == to && other.from != from && kind_at(other.from) == kind;

    // These are the texts that may stand before the target square.
    let mut starts = Vec::new();
    let mut add = |start: String, signs: &[&str]| {
        let signs = signs.iter().filter(|&&sign| captures || sign != "x");
        starts.extend(signs.map(|sign| format!("{start}{sign}")));
    };
    if kind == Kind::Pawn {
        add(String::new(), &["", "x"]);
        add(from.file().to_string(), &["x"]);
    }
    for letter in letters_of(kind).filter(|_| kind != Kind::Pawn) {
        add(letter.into(), &["", "x"]);
        add(format!("{letter}{}", from.file()), &["", "x"]);
        add(format!("{letter}{from}"), &["", "x", "-"]);
        // With Caps Lock on, B4 is also a pawn's move, so a rank is read only where it may matter.
        if moves.iter().any(is_rival) {
            add(format!("{letter}{}", from.rank()), &["", "x"]);
        }
    }
    add(from.to_string(), &["", "x", "-"]);

    let mut texts = Vec::new();
    for start in starts {
        let text = format!("{start}{to}");
        let Some(promotion) = promotion else {
            texts.extend([format!("{text}<{from}"), text]);
            continue;
        };
        for letter in letters_of(promotion) {
            if matches!(&*start, "" | "x") {
                texts.extend([">", ">="].map(|sign| format!("{text}<{from}{sign}{letter}")));
            }
            texts.extend([">", ">="].map(|sign| format!("{text}{sign}{letter}")));
        }
    }
    // O-O waits even if O-O-O is illegal, since a player may try that all the same.
    match position.castling_rook(played).map(|rook| rook.from.file()) {
        Some(File::H) => texts.extend(["O-O ", "0-0 "].map(String::from)),
        Some(_) => texts.extend(["O-O-O", "0-0-0"].map(String::from)),
        None => {}
    }
    texts
}

/// The first letter that a text rules out. Letter case matters only in telling the file b from the
/// bishop B, and the letters that follow show whether Caps Lock may be on.
fn excluded_start(text: &str) -> Option<char> {
    if let Some(rest) = text.strip_prefix('b') {
        return Some(if rest.starts_with(char::is_uppercase) { 'b' } else { 'B' });
    }
    let rest = text.strip_prefix('B')?;
    // A later b may be the piece that a pawn becomes.
    (rest.starts_with('b') || rest.contains(|key| "acdefghx".contains(key))).then_some('b')
}

pub fn matching<'a, T: Copy>(spellings: &'a [Spelling<T>], text: &str) -> Vec<Match<'a, T>> {
    let excluded = excluded_start(text);
    let compare = |(spelling, value): &'a Spelling<T>| {
        let mut rest = spelling.as_str();
        for key in text.chars() {
            rest = rest.strip_prefix(|letter: char| letter.eq_ignore_ascii_case(&key))?;
            rest = rest.trim_start_matches(['<', '>']);
        }
        Some(Match { typed: spelling.strip_suffix(rest)?, rest, value: *value })
    };
    let allowed = spellings.iter().filter(|(spelling, _)| spelling.chars().next() != excluded);
    allowed.filter_map(compare).collect()
}
