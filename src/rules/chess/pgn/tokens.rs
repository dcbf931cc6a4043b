//! Splits a byte stream into PGN tokens for `Reader`.

use std::io::Read;

use encoding_rs::WINDOWS_1252;

use super::{MAX_GAME_BYTES, ParseError};

const CHUNK: u64 = 8 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// A line that starts with this ends an unclosed comment, which would otherwise swallow the file.
const NEXT_GAME: &[u8] = b"[Event \"";
/// A tag has four parts, each of which may be on a line of its own.
const MAX_TAG_LINES: usize = 4;

pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    /// The text holds moves, move numbers, annotations or a result.
    Text(String),
    Comment(String),
    Open,
    Close,
    Error(ParseError),
}

pub struct Tokens<R> {
    /// This becomes `None` at the end of the stream or after a fatal error.
    source: Option<R>,
    buffer: Vec<u8>,
    cursor: usize,
    offset: u64,
    fatal: Option<ParseError>,
}

impl<R: Read> Tokens<R> {
    pub const fn new(source: R) -> Self {
        Self { source: Some(source), buffer: Vec::new(), cursor: 0, offset: 0, fatal: None }
    }

    /// Returns how many bytes have been consumed.
    pub const fn offset(&self) -> u64 {
        self.offset
    }

    /// Returns the unread bytes, buffering enough to recognise `NEXT_GAME` unless the stream ends.
    fn peek(&mut self) -> &[u8] {
        if self.buffer.len() - self.cursor < NEXT_GAME.len() {
            self.refill();
        }
        &self.buffer[self.cursor..]
    }

    fn refill(&mut self) {
        let Some(mut source) = self.source.take() else { return };
        self.buffer.drain(..std::mem::take(&mut self.cursor));
        let read = source.by_ref().take(CHUNK).read_to_end(&mut self.buffer);
        match (read, self.buffer.iter().position(|&byte| byte == 0)) {
            (Err(error), _) => self.fatal = Some(error.into()),
            (_, Some(zero)) => {
                self.buffer.truncate(zero);
                self.fatal = Some(ParseError::NotText);
            }
            (Ok(0), None) => {}
            (Ok(_), None) => self.source = Some(source),
        }
    }

    const fn skip(&mut self, bytes: usize) {
        self.cursor += bytes;
        self.offset += bytes as u64;
    }

    fn next_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        let byte = self.peek().first().copied().filter(|&byte| wanted(byte))?;
        self.skip(1);
        Some(byte)
    }

    /// Reads while `wanted` holds, giving up just past the size limit so that endless input fails.
    fn text_while(&mut self, mut wanted: impl FnMut(u8) -> bool) -> String {
        let bytes = std::iter::from_fn(|| self.next_if(&mut wanted));
        decode(bytes.take(MAX_GAME_BYTES as usize + 1).collect())
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.next_if(&wanted).is_some() {}
    }

    pub fn line_goes_on_with_comment(&mut self) -> bool {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
        matches!(self.peek(), [b'{' | b';', ..])
    }

    /// Returns the next token and the offset at which it starts.
    pub fn next(&mut self) -> Option<(u64, Token)> {
        loop {
            let start = self.offset;
            let (length, token) = match self.peek() {
                [] => return self.fatal.take().map(|error| (start, Token::Error(error))),
                peek if peek.starts_with(BYTE_ORDER_MARK) => (BYTE_ORDER_MARK.len(), None),
                [b'(', ..] => (1, Some(Token::Open)),
                [b')', ..] => (1, Some(Token::Close)),
                [b'*', ..] => (1, Some(Token::Text("*".into()))),
                [b'{', ..] => (0, Some(self.comment().map_or_else(Token::Error, Token::Comment))),
                [b';', ..] => {
                    self.skip(1);
                    (0, Some(Token::Comment(self.text_while(|byte| !ends_line(byte)))))
                }
                [b'%', ..] => {
                    self.skip_while(|byte| !ends_line(byte));
                    continue;
                }
                [b'[', ..] => (0, Some(self.tag())),
                [0..=b' ', ..] => (1, None),
                _ => {
                    let word = self.text_while(|byte| byte > b' ' && !b"(){;[*".contains(&byte));
                    (0, Some(Token::Text(word)))
                }
            };
            self.skip(length);
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }

    fn comment(&mut self) -> Result<String, ParseError> {
        self.skip(1);
        let mut bytes = Vec::new();
        loop {
            match self.next_if(|_| true).ok_or(ParseError::OpenComment)? {
                b'}' => return Ok(decode(bytes)),
                byte if ends_line(byte) && self.peek().starts_with(NEXT_GAME) => {
                    return Err(ParseError::OpenComment);
                }
                byte if bytes.len() as u64 <= MAX_GAME_BYTES => bytes.push(byte),
                _ => {}
            }
        }
    }

    /// Reads a tag from its `[`. Another program's command, such as `[%clk 0:01:00]`, is a comment.
    fn tag(&mut self) -> Token {
        self.skip(1);
        let mut inside = self.line_of_tag(0);
        if inside.starts_with(['%', '#']) {
            return Token::Comment(format!("[{inside}"));
        }
        for _ in 1..MAX_TAG_LINES {
            if inside.trim_end().ends_with(']') {
                break;
            }
            self.skip_while(|byte| byte.is_ascii_whitespace());
            // A tag that was never closed must not swallow the next tag or the moves.
            if matches!(self.peek(), [] | [b'[' | b'1'..=b'9', ..]) {
                break;
            }
            let rest = self.line_of_tag(inside.matches('"').count());
            inside = format!("{} {rest}", inside.trim_end());
        }
        read_tag(&inside).unwrap_or(Token::Error(ParseError::Tag(inside)))
    }

    /// Reads to the end of the tag or of the line, given how many quotes its earlier lines had.
    fn line_of_tag(&mut self, mut quotes: usize) -> String {
        let mut after_quote = quotes > 1;
        let mut escaped = false;
        let mut closed = false;
        self.text_while(|byte| {
            if closed || ends_line(byte) {
                return false;
            }
            // A quote ends the value only before a bracket, as many files do not escape quotes.
            closed = byte == b']' && (quotes == 0 || after_quote && quotes > 1);
            let is_quote = byte == b'"' && !escaped;
            quotes += usize::from(is_quote);
            after_quote = is_quote || after_quote && byte.is_ascii_whitespace();
            escaped = byte == b'\\' && !escaped;
            true
        })
    }
}

/// The standard specifies Latin-1, but most programs write UTF-8, and joined files have both.
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

const fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn read_tag(inside: &str) -> Option<Token> {
    let (name, rest) = inside.split_once('"')?;
    let mut letters =
        rest.trim_end().strip_suffix(']')?.trim_end().strip_suffix('"')?.chars().peekable();
    let value = std::iter::from_fn(|| match letters.next()? {
        '\\' => letters.next_if(|next| matches!(next, '\\' | '"')).or(Some('\\')),
        letter => Some(letter),
    });
    Some(Token::Tag { name: name.trim().into(), value: value.collect() })
}
