//! Finds the games in one chunk of a PGN file. The game list runs this as a background job for
//! each chunk in turn, so that a file of any size needs only a little memory.

use std::io::Read;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::app::{BackgroundJob, Registry, ShouldStop};
use crate::net::sanitise;
use crate::rules::chess::pgn::{self, BadGame, Reader};
use crate::session::UserError;

pub const CHUNK_LENGTH: u64 = 512 << 10;
/// A chunk grows to at most this length to hold one game. It is twice what the reader accepts, so
/// that a game that is a little too long is listed as unreadable and does not end the list.
pub const MAX_CHUNK_LENGTH: u64 = 8 << 20;
pub const MAX_GAMES: usize = 500_000;
pub const MAX_NAME_LENGTH: usize = 40;

/// A run of bytes in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub offset: u64,
    pub length: u64,
}

impl Span {
    /// The chunk to read after this one, to go on from `offset`. It is `None` if the game there is
    /// too long for any chunk.
    pub fn next_chunk(self, offset: u64, usual_length: u64) -> Option<Self> {
        let length = if offset > self.offset { usual_length } else { 2 * self.length };
        (length <= MAX_CHUNK_LENGTH).then_some(Self { offset, length })
    }
}

/// Converts part of a file to UTF-8, if the first two bytes of the file mark it as UTF-16.
pub fn from_utf16(file_start: &[u8], part: &[u8]) -> Option<Vec<u8>> {
    let (encoding, _) = Encoding::for_bom(file_start)?;
    Some(encoding.decode_without_bom_handling(part).0.into_owned().into_bytes())
}

/// A game's line in the list, and where that game is or why it cannot be read.
type IndexEntry = (String, Result<Span, String>);

fn index_entry(number: usize, span: Span, game: Result<pgn::Game, BadGame>) -> IndexEntry {
    match game {
        Ok(game) => {
            let [white, black] = [&game.white, &game.black].map(|it| sanitise(it, MAX_NAME_LENGTH));
            let moves = game.moves.len().div_ceil(2);
            (format!("{number}\t{white}\t{black}\t{}\t{moves}", game.score()), Ok(span))
        }
        Err(BadGame { error, .. }) => {
            let cause = sanitise(&error.to_string(), 2 * MAX_NAME_LENGTH);
            let why = BadGame { number: number as u64, error }.to_string();
            (format!("{number}\tUnreadable: {cause}"), Err(why))
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct IndexJob {
    pub file_start: Vec<u8>,
    /// What was asked of the file. There are fewer `bytes` than this only at its end.
    pub chunk: Span,
    pub bytes: Vec<u8>,
    pub games_before: usize,
}

impl IndexJob {
    /// Returns the chunk's whole games, and where the next game starts unless the file has ended.
    fn index(&self) -> (Vec<IndexEntry>, Option<u64>) {
        let converted = from_utf16(&self.file_start, &self.bytes);
        let text = converted.as_ref().unwrap_or(&self.bytes);
        let length_in_file = |part: &[u8]| match converted {
            Some(_) => 2 * String::from_utf8_lossy(part).encode_utf16().count() as u64,
            None => part.len() as u64,
        };
        // The reader stops for good at a zero byte, which no text has.
        let is_last = (self.bytes.len() as u64) < self.chunk.length || text.contains(&0);
        // A stray letter spoils a tag that has been cut short, which might otherwise look whole.
        let spoiler: &[u8] = if is_last { b"" } else { b"x" };
        let mut reader = Reader::new(text.as_slice().chain(spoiler));
        let mut entries = Vec::new();
        let mut offset = self.chunk.offset;
        let mut start = 0;
        let mut next = reader.next();
        while let Some(game) = next {
            let end = text.len().min(reader.offset() as usize);
            let number = self.games_before + entries.len() + 1;
            next = reader.next();
            // A game that no other follows may go on in the next chunk.
            if (next.is_none() && !is_last) || number > MAX_GAMES {
                return (entries, Some(offset));
            }
            let length = length_in_file(&text[start..end]);
            entries.push(index_entry(number, Span { offset, length }, game));
            offset += length;
            start = end;
        }
        (entries, (!is_last).then_some(offset))
    }
}

impl BackgroundJob for IndexJob {
    type Output = (Vec<IndexEntry>, Option<u64>);

    fn kind() -> String {
        "pgn-index".into()
    }

    fn run(self, _: &Registry, _: ShouldStop) -> Result<(Self::Output, u32), UserError> {
        Ok((self.index(), 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAMES: &str = "\u{feff}[Event \"A\"]\n[White \"Zoë 🙂\"]\n1. e4 {1-0 [} e5 (1... c5) 1/2-1/2\n\
        [White \"No result\"] 1. d4 ; 0-1\n[White \"Illegal\"] 1. e5 *\n1. c4 {never closed\n\
        [Event \"B\"] 1. Nf3 [White \"a\\\"] b\n[Event \"C\"][Event \"D\"] 1. f3 e5 2. g4 Qh4# 0-1 \
        1. b3 1-0 *\r\n% the end\n";

    fn index_in_chunks(file: &[u8], length: u64) -> Option<Vec<IndexEntry>> {
        let mut all = Vec::new();
        let mut chunk = Span { offset: 0, length };
        loop {
            let bytes = read(file, chunk).to_vec();
            let file_start = file[..2].to_vec();
            let (entries, next) =
                IndexJob { file_start, chunk, bytes, games_before: all.len() }.index();
            all.extend(entries);
            let Some(next) = next else { return Some(all) };
            chunk = chunk.next_chunk(next, length)?;
        }
    }

    fn read(file: &[u8], Span { offset, length }: Span) -> &[u8] {
        &file[offset as usize..file.len().min((offset + length) as usize)]
    }

    #[test]
    fn chunks_of_any_length_give_the_same_games_as_the_whole_file() {
        let utf16 = |order: fn(u16) -> [u8; 2]| GAMES.encode_utf16().flat_map(order).collect();
        let broken = format!("{GAMES}1. e4 \0 e5 * {GAMES}").into();
        let files: [Vec<u8>; 4] =
            [GAMES.into(), broken, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for file in files.iter().map(Vec::as_slice) {
            let games: Vec<_> =
                Reader::new(file).map(|it| it.map_err(|bad| bad.to_string())).collect();
            assert!(games.len() >= 9);
            let whole = index_in_chunks(file, CHUNK_LENGTH).unwrap();
            let reread = |span| {
                let part = read(file, span);
                let text = from_utf16(&file[..2], part).unwrap_or(part.into());
                Reader::new(&*text).next().unwrap().unwrap()
            };
            assert_eq!(Vec::from_iter(whole.iter().map(|it| it.1.clone().map(reread))), games);
            for length in 1..=file.len() as u64 + 1 {
                assert_eq!(index_in_chunks(file, length).unwrap(), whole, "{length}");
            }
        }
    }

    #[test]
    fn a_chunk_grows_only_up_to_the_limit() {
        let chunk = Span { offset: 7, length: MAX_CHUNK_LENGTH };
        assert_eq!(chunk.next_chunk(7, 10), None);
        assert_eq!(chunk.next_chunk(8, 10), Some(Span { offset: 8, length: 10 }));
    }
}
