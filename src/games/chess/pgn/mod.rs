//! Saves a game in Portable Game Notation (PGN), and turns PGN games into replays. The chess menus
//! call this, and so does the registry when a PGN file is opened.

mod index;
mod list;

use std::io::BufRead;

pub use index::IndexJob;
use jiff::civil::DateTime;
use list::GameList;

use super::{ChessGame, TITLE};
use crate::app::{Context, FileSelector, Importer, Question, SaveFormat};
use crate::games::board::{BoardGame, BoardRom, new_game};
use crate::machine::{Location, TICKS_PER_SECOND};
use crate::replay::{Header, PlayerKind, Replay, TimeLimit};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::pgn::{self, Reader};
use crate::rules::chess::{BLACK, Move, Options, Position, WHITE};
use crate::session::board::{Command, EndReason, Offer};
use crate::session::{Recorder, UserError};
use crate::ui::capitalised;

pub const FILES: SaveFormat = SaveFormat { noun: "PGN file", extension: "pgn", ..SaveFormat::GAME };
const TICKS_PER_MOVE: u32 = 3 * TICKS_PER_SECOND / 2;

pub const IMPORTER: Importer = Importer {
    extension: FILES.extension,
    first_game,
    list_games: |title, file| Box::new(GameList::new(title, file)),
};

pub fn save(game: &ChessGame, header: &Header, cx: &mut Context) {
    match to_pgn(game, header) {
        Ok(text) => FileSelector::save_text(&FILES, &cx.dated(&header.rom), text, cx),
        Err(why) => Question::alert("Cannot save it as PGN", capitalised(why)).ask(cx),
    }
}

/// A game that came from PGN keeps all that its file said about it.
pub fn to_pgn(game: &ChessGame, header: &Header) -> Result<String, UserError> {
    let session = &game.session;
    let mut moves: Vec<_> = session.history().newest_first().filter_map(|ply| ply.played).collect();
    moves.reverse();
    let mut record = match &header.imported {
        Some(text) => {
            let read = Reader::new(text.as_bytes()).next().transpose().map_err(|bad| bad.error)?;
            read.filter(|read| read.start.to_string() == game.setup.start.to_string())
                .ok_or("the PGN in this replay is of another game")?
        }
        None => {
            let mut record = pgn::Game::new(game.setup.start.clone());
            record.set_tag("Event", header.title.clone());
            record.set_tag("Date", header.date.strftime("%Y.%m.%d").to_string());
            record
        }
    };
    for (name, seat) in [&mut record.white, &mut record.black].into_iter().zip(Seat::BOTH) {
        if name == pgn::UNKNOWN {
            *name = game.credit(seat);
        }
    }

    let reason = session.ending().map(|ending| ending.reason);
    let is_ended_by_rules = matches!(reason, Some(EndReason::Board | EndReason::Claimed(_)));
    // A file may go on past a position that ends the game here, or give it another result.
    if is_ended_by_rules && record.moves.starts_with(&moves) {
        record.result = record.result.or(session.outcome());
    } else if record.moves == moves {
        record.result = session.outcome().or(record.result);
    } else {
        record.set_moves(moves);
        record.result = session.outcome();
    }
    let text = record.to_string();
    if text.len() as u64 > pgn::MAX_GAME_BYTES {
        return Err(pgn::ParseError::TooLong.into());
    }
    Ok(text)
}

pub fn list_games(file: &Location, _: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    cx.open(GameList::new(file.name(), file.clone()));
    Ok(())
}

fn first_game(file: &mut dyn BufRead, now: DateTime) -> Result<(Replay, bool), UserError> {
    let mut games = Reader::new(file);
    let mut first_error = None;
    while let Some(game) = games.next() {
        match game {
            Ok(game) => {
                let has_others = first_error.is_some() || games.next().is_some();
                return Ok((to_replay(&game, game.result, now), has_others));
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.map_or("there is no game in it".into(), UserError::from))
}

/// The replay ends with `result`, and keeps the whole of the game's PGN.
///
/// In a tournament, a draw by repetition or by fifty moves has to be claimed. A game that went on
/// past either is therefore replayed under rules that ignore them.
fn to_replay(game: &pgn::Game, result: Option<Outcome>, now: DateTime) -> Replay {
    let lenient =
        Options { ignore_repetition: true, ignore_fifty_moves: true, ..Options::default() };
    let mut replay = match record(game, result, Options::default(), now) {
        (replay, true) => replay,
        (_, false) => record(game, result, lenient, now).0,
    };
    replay.header.imported = Some(game.to_string().into());
    replay
}

/// Returns as much of the game as the rules allow, and whether that is all of it.
fn record(
    game: &pgn::Game,
    result: Option<Outcome>,
    options: Options,
    now: DateTime,
) -> (Replay, bool) {
    let start =
        Position::parse(&game.start.to_string(), options).unwrap_or_else(|_| game.start.clone());
    let names = [game.white.clone(), game.black.clone()];
    let setup = BoardRom::new(start).setup([PlayerKind::Human; 2], &names, TimeLimit::Off);
    let replay = new_game::replay(Position::RULES, TITLE, now, &setup);
    let mut recorder = Recorder::new(ChessGame::new(TITLE, &setup), &replay);
    let wait = |recorder: &mut Recorder<ChessGame>, moves| {
        for _ in 0..moves * TICKS_PER_MOVE {
            recorder.advance();
        }
    };

    let is_whole = game.moves.iter().all(|played| {
        wait(&mut recorder, 1);
        recorder.command(recorder.game().session.position().mover(), played).is_ok()
    });
    let ending: &[(_, Command<Move>)] = match result {
        Some(Outcome::Win(winner)) => &[(!winner, Command::Resign)],
        Some(Outcome::Draw) => &[(WHITE, Command::Offer(Offer::Draw)), (BLACK, Command::Accept)],
        None => &[],
    };
    wait(&mut recorder, 1);
    for &(seat, command) in ending {
        // This is refused only if the position has already ended the game.
        let _ = recorder.command(seat, command);
    }
    wait(&mut recorder, 2);
    (recorder.replay(), is_whole)
}
