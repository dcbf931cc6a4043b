//! Separates a move from the annotation signs that touch it, and turns those signs into Numeric
//! Annotation Glyphs (NAGs) for the reader.

/// Each sign comes before any shorter one that it starts with.
#[rustfmt::skip]
const NAGS: [(&str, u8); 44] = [
    ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5), ("?!", 6), ("⁈", 6), ("!", 1),
    ("?", 2), ("□", 7), ("=/∞", 44), ("=∞", 44), ("⩲", 14), ("+=", 14), ("+/=", 14), ("⩱", 15),
    ("=+", 15), ("=/+", 15), ("=", 10), ("∞", 13), ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17),
    ("+--", 20), ("--+", 21), ("+-", 18), ("-+", 19), ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36),
    ("→", 40), ("⇆", 132), ("⨁", 138), ("⊕", 138), ("∆", 140), ("Δ", 140), ("⌓", 142), ("≤", 143),
    ("RR", 145), ("TN", 146), ("N", 146),
];
pub const NULL_MOVES: [&str; 3] = ["--", "Z0", "@@@@"];

/// Returns the signs before a move, the move, and the signs after it. The move may be empty.
pub fn split(word: &str) -> [&str; 3] {
    let is_in_move = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '♔'..='♟');
    let before_nags = word.split('$').next().unwrap_or(word);
    let unmarked = before_nags.trim_end_matches(['!', '?']);
    if NULL_MOVES.contains(&unmarked) {
        return ["", unmarked, &word[unmarked.len()..]];
    }
    let through_move = before_nags.trim_end_matches(|letter| !is_in_move(letter));
    let written = through_move.trim_start_matches(|letter| !is_in_move(letter));
    if NAGS.iter().any(|&(sign, _)| sign == written) {
        return ["", "", word];
    }
    [&word[..through_move.len() - written.len()], written, &word[through_move.len()..]]
}

/// Returns signs as PGN writes them: a NAG for each that has one, and a comment for any that remain.
pub fn to_pgn(signs: &str) -> Vec<String> {
    let signs = signs.replace(['–', '−', '—'], "-");
    let mut rest = signs.as_str();
    let mut written = Vec::new();
    while !rest.is_empty() {
        let digits = rest.strip_prefix('$').unwrap_or("").bytes().take_while(u8::is_ascii_digit);
        if let length @ 1.. = digits.count() {
            written.push(rest[..=length].into());
            rest = &rest[length + 1..];
        } else if let Some((sign, nag)) = NAGS.iter().find(|(sign, _)| rest.starts_with(sign)) {
            written.push(format!("${nag}"));
            rest = &rest[sign.len()..];
        } else if let Some(later) = rest.strip_prefix(['+', '#', '†', '‡', '.', '…', ',']) {
            rest = later;
        } else {
            written.push(comment(rest));
            break;
        }
    }
    written
}

/// Puts text between braces. PGN has no way to write a closing brace inside them.
pub fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('}', ")").replace("\r\n", "\n").replace('\r', "\n"))
}
