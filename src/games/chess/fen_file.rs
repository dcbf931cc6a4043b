//! Opens a file that holds one position in Forsyth-Edwards Notation (FEN), as a game that starts
//! there. The registry calls this for the command line and for a dropped file.

use std::io::{BufRead, Read};

use jiff::civil::DateTime;

use super::TITLE;
use crate::app::{Context, Importer, Layer, NoAction, Program, Question, Transition};
use crate::games::board::{BoardGame, BoardRom, new_game};
use crate::machine::{Canvas, Input, Location, Pending, text};
use crate::replay::{PlayerKind, Replay, TimeLimit};
use crate::rules::chess::Position;
use crate::session::UserError;
use crate::ui::capitalised;

const SIZE_LIMIT: usize = 64 << 10;

pub const IMPORTER: Importer = Importer {
    extension: "fen",
    first_game: |file, now| Ok((to_replay(file, now)?, false)),
    list_games: |_, file| Box::new(Opener { file, reading: None }),
};

pub fn read_position(bytes: &[u8]) -> Result<Position, UserError> {
    if bytes.len() > SIZE_LIMIT {
        return Err("it is larger than the limit of 64 KiB for a position".into());
    }
    let text = text::decode(bytes);
    match text.split_whitespace().filter(|word| word.matches('/').count() >= 7).count() {
        count @ 2.. => {
            Err(format!("it holds {count} positions, and only one can be opened").into())
        }
        _ => Ok(Position::parse_loosely(&text)?),
    }
}

fn to_replay(file: &mut dyn BufRead, now: DateTime) -> Result<Replay, UserError> {
    let mut bytes = Vec::new();
    file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    let rom = BoardRom::new(read_position(&bytes)?);
    let setup = rom.setup([PlayerKind::Human; 2], &Default::default(), TimeLimit::Off);
    Ok(new_game::replay(Position::RULES, TITLE, now, &setup))
}

/// A file of one position needs no list, so this shows nothing and starts the game once it is read.
struct Opener {
    file: Location,
    reading: Option<Pending<Vec<u8>>>,
}

impl Opener {
    fn start_game(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let read = || cx.profile().storage.read_part(self.file.clone(), 0, SIZE_LIMIT + 1);
        if let Some(bytes) = self.reading.get_or_insert_with(read).take().transpose()? {
            let replay = to_replay(&mut bytes.as_slice(), cx.now())?;
            let game = cx.registry().rules(&replay.header)?.resume(&replay, None, cx)?;
            cx.close();
            cx.go(Transition::Start(game));
        }
        Ok(())
    }
}

impl Program for Opener {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, _: Input, _: &mut Context) {}

    fn tick(&mut self, cx: &mut Context) {
        if let Err(why) = self.start_game(cx) {
            cx.close();
            Question::alert("Not a position", capitalised(why)).ask(cx);
        }
    }

    fn draw(&self, _: &mut Canvas, _: &Context) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_holds_one_position_however_it_was_saved() {
        let fen = "k7/8/1K6/8/8/8/8/2Q5 w - - 3 9";
        let marked = format!("\u{feff}{fen}\r\n");
        let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for file in [marked.as_bytes(), &utf16] {
            assert_eq!(read_position(file).unwrap().to_string(), fen);
        }
        for (file, cause) in [(String::new(), "this has 0"), (" ".repeat(70_000), "64 KiB")] {
            assert!(read_position(file.as_bytes()).unwrap_err().to_string().contains(cause));
        }
    }
}
