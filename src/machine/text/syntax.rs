//! Finds the statements of a file that are not TOML, and says what is wrong with each.
//!
//! A parser notices a missing quote or bracket only on some later line, so each statement, which is
//! a section's header or a key with its value, is judged by itself.

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::LineError;

/// No file of this program nests brackets deeper, so these have been left open.
const DEEPEST: i32 = 8;
const CURLY: &str = "curly quotes, as a word processor makes them, must be straight ones: \"";
const MISSING_QUOTE: &str = "a quote is missing. Text needs one at each end";

/// Returns `text` with blank lines in place of its broken statements, and a fault for each. The
/// text ends at the last of them if there are as many as `most_faults`.
pub fn without_broken_statements(text: &str, most_faults: usize) -> (String, Vec<LineError>) {
    let mut kept = String::new();
    let mut faults = Vec::new();
    let mut rest = text;
    while !rest.is_empty() && faults.len() < most_faults {
        let mut length = statement_length(rest);
        if is_sound(&rest[..length]) {
            kept += &rest[..length];
        } else {
            // The keys under a broken header go with it, or they would join the section above.
            length = match is_header(rest) {
                true => length_before(rest, is_header),
                false => length_before(&rest[..length], starts_statement),
            };
            let (offset, cause) = diagnose(&rest[..length]);
            faults.push(LineError::at(text, text.len() - rest.len() + offset, cause));
            kept.extend(rest[..length].matches('\n'));
        }
        rest = &rest[length..];
    }
    (kept, faults)
}

/// Whether a line looks like a header or a key with its value, whatever comes before it.
pub fn starts_statement(line: &str) -> bool {
    let is_key = |key: &str| key.trim().chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    is_header(line) || line.split_once('=').is_some_and(|(key, _)| is_key(key))
}

fn is_header(line: &str) -> bool {
    line.trim_start_matches([' ', '\t']).starts_with('[')
}

/// The length of the first line, and of those after it up to the first that `is_next` accepts.
fn length_before(text: &str, is_next: fn(&str) -> bool) -> usize {
    let lines = text.split_inclusive('\n').enumerate();
    lines
        .take_while(|&(index, line)| index == 0 || !is_next(line))
        .map(|(_, line)| line.len())
        .sum()
}

/// Each token's kind, offset and text.
fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, usize, &str)> {
    Source::new(text).lex().map(|token| {
        let span = token.span();
        (token.kind(), span.start(), text.get(span.start()..span.end()).unwrap_or_default())
    })
}

/// A statement ends at the first line break that is outside all quotes and brackets.
fn statement_length(text: &str) -> usize {
    let mut depth = 0;
    for (kind, offset, _) in tokens(text) {
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Newline if !(1..=DEEPEST).contains(&depth) => {
                return offset + length_before(&text[offset..], |_| true);
            }
            _ => {}
        }
    }
    text.len()
}

/// A long text that lacks its closing quotes is closed by those that were meant to open the next.
fn is_sound(statement: &str) -> bool {
    let has_run_on = |quotes| {
        let long_text = statement.trim_end().strip_suffix(quotes);
        long_text.is_some_and(|text| text.contains('\n') && text.trim_end().ends_with('='))
    };
    !["\"\"\"", "'''"].into_iter().any(has_run_on) && DeTable::parse(statement).is_ok()
}

/// Returns the offset of a broken statement's mistake, and its cause.
fn diagnose(statement: &str) -> (usize, &'static str) {
    if is_header(statement) {
        return (0, "a section starts with its name in square brackets, on a line of its own");
    }
    let first_line = statement.lines().next().unwrap_or_default();
    let Some((key, value)) = first_line.split_once('=') else {
        return (0, "a line is written as key = value, or starts with # if it is a comment");
    };
    let quotes = statement.matches('"').count();
    let in_token = |(kind, offset, text)| Some((offset, diagnose_token(kind, text, quotes)?));
    if let Some(found) = tokens(statement).find_map(in_token) {
        return found;
    }
    let count = |wanted| tokens(statement).filter(|&(kind, ..)| kind == wanted).count();
    let error = DeTable::parse(statement).err();
    let offset = error.as_ref().and_then(|error| error.span()).map_or(0, |span| span.start);
    if DeTable::parse(&format!("{key} = 0")).is_err() {
        (0, "there must be a key before =, with hyphens between its words")
    } else if value.split('#').next().is_some_and(|value| value.trim().is_empty()) {
        (0, "a value is missing after =")
    } else if count(TokenKind::LeftSquareBracket) != count(TokenKind::RightSquareBracket) {
        (0, "a bracket is missing. A list starts with [ and ends with ]")
    } else if count(TokenKind::LeftCurlyBracket) != count(TokenKind::RightCurlyBracket) {
        (0, "a brace is missing. A group of keys starts with { and ends with }")
    } else if error.is_some_and(|error| error.message().contains("comma")) {
        (offset, "the items of a list need one comma between them")
    } else {
        let values = "a value is text in quotes, true, false, a number with no 0 in front, \
            or a list in square brackets";
        (offset.min(statement.trim_end().len()), values)
    }
}

/// `quotes` counts the straight double quotes of the whole statement.
fn diagnose_token(kind: TokenKind, text: &str, quotes: usize) -> Option<&'static str> {
    let is_broken = || DeValue::parse(text).is_err();
    let has_curly = || text.contains(['“', '”', '„', '«', '»', '‘', '’']);
    Some(match kind {
        TokenKind::Atom if has_curly() => CURLY,
        TokenKind::Atom if text.contains('"') && quotes % 2 == 1 => MISSING_QUOTE,
        TokenKind::Atom if text.contains('"') => "a quote inside a text is written \\\"",
        TokenKind::Atom if text.contains(char::is_whitespace) => {
            "a special space, as a word processor makes, must be an ordinary one"
        }
        TokenKind::BasicString | TokenKind::MlBasicString if text.contains('\\') && is_broken() => {
            "a backslash inside a text is written twice, and the text must end with a quote"
        }
        TokenKind::BasicString | TokenKind::LiteralString if is_broken() => {
            if has_curly() {
                CURLY
            } else {
                MISSING_QUOTE
            }
        }
        TokenKind::MlBasicString | TokenKind::MlLiteralString if is_broken() => {
            "the text that starts here with three quotes needs three straight quotes at its end"
        }
        _ => return None,
    })
}
