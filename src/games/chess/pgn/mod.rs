//! Saves a game in Portable Game Notation (PGN), and turns PGN games into replays. The chess menus
//! call this, and so does the registry when a PGN file is opened.

mod index;
mod list;

use std::io::BufRead;

pub use index::IndexJob;
use jiff::civil::DateTime;
use list::GameList;

use super::{ChessGame, TITLE};
use crate::app::{Context, FileSelector, Importer, SaveFormat};
use crate::games::board::{BoardGame, BoardRom, new_game};
use crate::machine::{Location, TICKS_PER_SECOND};
use crate::replay::{Header, PlayerKind, Replay, TimeLimit};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::pgn::{self, Reader};
use crate::rules::chess::{BLACK, Move, Options, Position, WHITE};
use crate::session::board::{Command, Offer};
use crate::session::{Recorder, UserError};

pub const FILES: SaveFormat = SaveFormat { noun: "PGN file", extension: "pgn", ..SaveFormat::GAME };
const TICKS_PER_MOVE: u32 = 3 * TICKS_PER_SECOND / 2;

pub const IMPORTER: Importer = Importer {
    extension: FILES.extension,
    first_game,
    list_games: |title, file| Box::new(GameList::new(title, file)),
};

pub fn save(game: &ChessGame, header: &Header, cx: &mut Context) {
    let mut moves: Vec<_> =
        game.session.history().newest_first().filter_map(|ply| ply.played).collect();
    moves.reverse();
    let [white, black] = game.setup.players.clone().map(|player| player.name);
    let record = pgn::Game {
        white,
        black,
        event: header.title.clone(),
        date: header.date.strftime("%Y.%m.%d").to_string(),
        start: game.setup.start.clone(),
        moves,
        result: game.session.outcome(),
    };
    FileSelector::save_text(&FILES, &cx.dated(&header.rom), record.to_string(), cx);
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
                return Ok((to_replay(&game, now), has_others));
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.map_or("there is no game in it".into(), UserError::from))
}

/// In a tournament, a draw by repetition or by fifty moves has to be claimed. A game that went on
/// past either is therefore replayed under rules that ignore them.
fn to_replay(game: &pgn::Game, now: DateTime) -> Replay {
    let lenient =
        Options { ignore_repetition: true, ignore_fifty_moves: true, ..Options::default() };
    match record(game, Options::default(), now) {
        (replay, true) => replay,
        (_, false) => record(game, lenient, now).0,
    }
}

/// Returns as much of the game as the rules allow, and whether that is all of it.
fn record(game: &pgn::Game, options: Options, now: DateTime) -> (Replay, bool) {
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
    let ending: &[(_, Command<Move>)] = match game.result {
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
