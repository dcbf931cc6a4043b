//! The dialog that lists the games of a PGN file. It fills while the file is read in chunks, and
//! keeps only where each game is.

use super::index::{
    CHUNK_LENGTH, IndexJob, MAX_CHUNK_LENGTH, MAX_GAMES, MAX_NAME_LENGTH, Span, from_utf16,
};
use super::to_replay;
use crate::app::{Context, Layer, NoAction, PendingJob, Program, Question, Transition};
use crate::machine::{Canvas, Input, Location, Pending};
use crate::net::sanitise;
use crate::rules::chess::pgn::Reader;
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, List, Row, capitalised};

const LIST_ROW: usize = 0;
const NOTE_ROW: usize = 1;

#[derive(Clone, Copy)]
enum Purpose {
    Watch,
    PlayOn,
}

/// What is being done with the next chunk of the file.
enum Indexing {
    Due(Span),
    Reading(Span, Pending<Vec<u8>>),
    Parsing(Span, PendingJob<IndexJob>),
    Finished,
}

pub struct GameList {
    file: Location,
    dialog: Dialog<Option<Purpose>>,
    /// Where each listed game is, or why it cannot be read.
    games: Vec<Result<Span, String>>,
    indexing: Indexing,
    /// The first two bytes of the file, which say whether it is in UTF-16.
    file_start: Vec<u8>,
    /// The text of the game that the player has chosen, until it has been read.
    opening: Option<(Purpose, Pending<Vec<u8>>)>,
}

fn refuse(why: impl std::fmt::Display, cx: &mut Context) {
    Question::alert("Cannot open it", capitalised(why)).ask(cx);
}

impl GameList {
    pub fn new(title: &str, file: Location) -> Self {
        let mut list = List::new(11, &[0, 30, 132, 226, 264]);
        list.if_empty = "No games";
        let rows = [Row::List(list), Row::Text("Reading…".into())];
        let buttons =
            [("Watch", Some(Purpose::Watch)), ("Play on", Some(Purpose::PlayOn)), ("Close", None)];
        let dialog = Dialog::new(sanitise(title, MAX_NAME_LENGTH), 304, rows, buttons);
        let indexing = Indexing::Due(Span { offset: 0, length: CHUNK_LENGTH });
        Self { file, dialog, games: Vec::new(), indexing, file_start: Vec::new(), opening: None }
    }

    fn read(&self, span: Span, cx: &Context) -> Pending<Vec<u8>> {
        cx.profile().storage.read_part(self.file.clone(), span.offset, span.length as usize)
    }

    fn continue_indexing(&mut self, cx: &mut Context) -> Result<(), UserError> {
        match self.indexing {
            Indexing::Due(chunk) => self.indexing = Indexing::Reading(chunk, self.read(chunk, cx)),
            Indexing::Reading(chunk, ref reading) => {
                let Some(bytes) = reading.take().transpose()? else { return Ok(()) };
                if chunk.offset == 0 {
                    self.file_start = bytes.iter().take(2).copied().collect();
                }
                let file_start = self.file_start.clone();
                let job = IndexJob { file_start, chunk, bytes, games_before: self.games.len() };
                self.indexing = Indexing::Parsing(chunk, cx.run_job(&job));
            }
            Indexing::Parsing(chunk, ref job) => {
                let Some((entries, next)) = job.take().transpose()? else { return Ok(()) };
                let (lines, games): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
                self.games.extend(games);
                if let Some(list) = self.dialog.list() {
                    list.lines.extend(lines);
                }
                let note = self.choose_next_chunk(chunk, next);
                self.dialog.rows[NOTE_ROW] = Row::Text(note);
            }
            Indexing::Finished => {}
        }
        Ok(())
    }

    /// Returns the note to show under the list.
    fn choose_next_chunk(&mut self, chunk: Span, next_game: Option<u64>) -> String {
        let count = self.games.len();
        self.indexing = Indexing::Finished;
        let Some(offset) = next_game else {
            return format!("Games: {count}. In Watch, the arrows step through the moves.");
        };
        if count >= MAX_GAMES {
            return format!("Only the first {MAX_GAMES} games are listed.");
        }
        let Some(next) = chunk.next_chunk(offset, CHUNK_LENGTH) else {
            let limit = MAX_CHUNK_LENGTH >> 20;
            return format!("The list stops at a game that is over {limit} MiB long.");
        };
        self.indexing = Indexing::Due(next);
        format!("Reading… {count} games so far.")
    }

    fn open_chosen_game(&self, cx: &mut Context) -> Result<(), UserError> {
        let Some((purpose, reading)) = &self.opening else { return Ok(()) };
        let Some(text) = reading.take().transpose()? else { return Ok(()) };
        let game = Reader::new(&*from_utf16(&self.file_start, &text).unwrap_or(text))
            .next()
            .and_then(Result::ok);
        let game = game.ok_or("the file has changed")?;
        let transition = match purpose {
            Purpose::Watch => {
                Transition::Watch(to_replay(&game, game.result, cx.now()).into(), None)
            }
            Purpose::PlayOn => Transition::PlayOn(to_replay(&game, None, cx.now()).into()),
        };
        cx.go(transition);
        Ok(())
    }
}

impl Program for GameList {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(result) = cx.answer(&mut self.dialog, input) else { return };
        let DialogResult::Chosen(Some(purpose)) = result else { return cx.close() };
        match self.dialog.rows[LIST_ROW].chosen().map(|index| &self.games[index]) {
            Some(&Ok(span)) => self.opening = Some((purpose, self.read(span, cx))),
            Some(Err(why)) => refuse(why, cx),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Err(why) = self.continue_indexing(cx) {
            self.indexing = Indexing::Finished;
            self.dialog.rows[NOTE_ROW] = Row::Text(why.to_string());
        }
        if let Err(why) = self.open_chosen_game(cx) {
            refuse(why, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
