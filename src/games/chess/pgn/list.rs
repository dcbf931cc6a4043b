//! The list of the games in a PGN file, which fills while the file is read.

use std::io;

use super::{PgnSource, as_replay};
use crate::games::{self, Context, Layer, Order, Program, Question, Signal};
use crate::machine::{Canvas, Pending};
use crate::net::sanitise;

use crate::rules::chess::pgn::{self, BadGame, Reader};

use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, List, Row};

const GAMES: usize = 0;
const NOTE: usize = 1;
/// How many games are read at a time.
const BATCH: usize = 500;
const MOST_LISTED: usize = 500_000;
const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Watch,
    PlayOn,
    Close,
}

/// Each game's offset and line, and the offset that follows them unless the file has ended.
type Batch = io::Result<(Vec<(u64, String)>, Option<u64>)>;

pub struct GameList {
    source: PgnSource,
    dialog: Dialog<Choice>,
    offsets: Vec<u64>,
    /// Where the next batch starts.
    next: Option<u64>,
    reading: Option<Pending<Batch>>,
}

fn line(number: usize, game: &Result<pgn::Game, BadGame>) -> String {
    let game = match game {
        Ok(game) => game,
        Err(bad) => {
            return format!(
                "{number}\tUnreadable: {}",
                sanitise(&bad.error.to_string(), 2 * LONGEST_NAME)
            );
        }
    };
    let [white, black] = [&game.white, &game.black].map(|name| sanitise(name, LONGEST_NAME));
    format!("{number}\t{white}\t{black}\t{}\t{}", game.score(), game.moves.len().div_ceil(2))
}

fn read_batch(source: &PgnSource, start: u64, listed: usize) -> Batch {
    let (mut reader, mut lines) = (Reader::new(source(start)?), Vec::new());
    while lines.len() < BATCH {
        let offset = start + reader.offset();
        let Some(game) = reader.next() else { return Ok((lines, None)) };
        lines.push((offset, line(listed + lines.len() + 1, &game)));
    }
    Ok((lines, Some(start + reader.offset())))
}

impl GameList {
    pub fn new(name: &str, source: PgnSource) -> Self {
        let mut list = List::new(11, &[0, 30, 132, 226, 264]);
        list.if_empty = "No games";
        let rows = [Row::List(list), Row::Text("Reading…".into())];
        let buttons =
            [("Watch", Choice::Watch), ("Play on", Choice::PlayOn), ("Close", Choice::Close)];
        let dialog = Dialog::new(sanitise(name, LONGEST_NAME), 304, rows, buttons);
        Self { source, dialog, offsets: Vec::new(), next: Some(0), reading: None }
    }

    fn choose(&self, choice: Choice, cx: &mut Context) -> Result<(), UserError> {
        let Some(line) = self.dialog.rows[GAMES].chosen() else { return Ok(()) };
        let game =
            Reader::new((self.source)(self.offsets[line])?).next().ok_or("the file has changed")?;
        let mut game =
            game.map_err(|bad| BadGame { number: line as u64 + 1, ..bad }.to_string())?;
        if choice == Choice::Watch {
            cx.orders.push(Order::Watch(as_replay(&game, cx.services.now).into()));
        } else {
            game.result = None;
            let program = games::resume(&as_replay(&game, cx.services.now), None, cx)?;
            cx.take_up(program);
        }
        Ok(())
    }

    fn add(&mut self, batch: Batch) -> io::Result<String> {
        let (lines, next) = batch?;
        let (offsets, lines): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        self.offsets.extend(offsets);
        self.dialog.list().into_iter().for_each(|list| list.lines.extend_from_slice(&lines));
        let count = self.offsets.len();
        self.next = next.filter(|_| count < MOST_LISTED);
        Ok(match (next, self.next) {
            (None, _) => format!("Games: {count}. In Watch, the arrows step through the moves."),
            (Some(_), None) => format!("Only the first {MOST_LISTED} games are listed."),
            (Some(_), Some(_)) => format!("Reading… {count} games so far."),
        })
    }
}

impl Program for GameList {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            Some(DialogResult::Chosen(Choice::Close) | DialogResult::Dismissed) => cx.close(),
            Some(DialogResult::Chosen(choice)) => {
                if let Err(why) = self.choose(choice, cx) {
                    Question::alert("Cannot open it", games::capitalised(why)).ask(cx);
                }
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(batch) = self.reading.as_ref().and_then(Pending::take) {
            self.dialog.rows[NOTE] =
                Row::Text(self.add(batch).unwrap_or_else(|error| error.to_string()));
        }
        if let Some(start) = self.next.take() {
            let (source, listed) = (self.source.clone(), self.offsets.len());
            self.reading = Some(cx.services.work(move |_| (read_batch(&source, start, listed), 0)));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
