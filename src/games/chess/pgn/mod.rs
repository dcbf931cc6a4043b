//! Games as PGN: written from a table, and read into replays.

mod list;

use std::io::{self, BufRead, Cursor};
use std::sync::Arc;

use jiff::civil::DateTime;
pub use list::GameList;

use super::Game;
use crate::games::Context;
use crate::games::board::new_game::player;
use crate::games::selector::{Selector, Shelf};
use crate::machine::{Folder, Place, Services, TICKS_PER_SECOND};
use crate::replay::{self, BoardSetup, Header, PlayerKind, Replay, TimeLimit};
use crate::rom;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::pgn::{self, Reader};
use crate::rules::chess::{BLACK, Move, Options, Position, WHITE};
use crate::session::board::{Command, Offer};
use crate::session::{Recorder, UserError};

const FILES: Shelf =
    Shelf { noun: "PGN file", folder: Folder::Saves, extension: "pgn", longest_name: 40 };
const DATE: &str = "%Y.%m.%d";
const TICKS_A_MOVE: u32 = 3 * TICKS_PER_SECOND / 2;

/// Opens a PGN file at a byte offset, so that one of any size can be read a game at a time.
pub type PgnSource = Arc<dyn Fn(u64) -> io::Result<Box<dyn BufRead>> + Send + Sync>;

pub fn save(game: &Game, header: &Header, cx: &mut Context) {
    let mut moves: Vec<_> =
        game.session.history().newest_first().filter_map(|ply| ply.played).collect();
    moves.reverse();
    let [white, black] = game.players.clone().map(|player| player.name);
    let text = pgn::Game {
        white,
        black,
        event: header.title.clone(),
        date: header.date.strftime(DATE).to_string(),
        start: game.start.clone(),
        moves,
        result: game.session.ending().map(|ending| ending.outcome),
    }
    .to_string();
    Selector::save(
        &FILES,
        &cx.services.dated(&header.rom),
        move |_| text.clone(),
        |_, _, _| Ok(()),
        cx,
    );
}

pub fn open(cx: &mut Context) {
    Selector::load(&FILES, list_games, cx);
}

fn list_games(place: &Place, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    let file: Arc<[u8]> = file.into();
    let source: PgnSource = Arc::new(move |offset| {
        let mut reader = Cursor::new(Arc::clone(&file));
        reader.set_position(offset);
        Ok(Box::new(reader))
    });
    cx.open(GameList::new(place.name(), source));
    Ok(())
}

/// The first game of a file that can be read, to be played on from its last move, and whether the
/// file has any other.
pub fn first_game(source: &PgnSource, now: DateTime) -> Result<(Replay, bool), UserError> {
    let (mut games, mut flaw) = (Reader::new(source(0)?), None);
    while let Some(game) = games.next() {
        match game {
            Ok(game) => {
                return Ok((as_replay(&game, now), flaw.is_some() || games.next().is_some()));
            }
            Err(bad) => _ = flaw.get_or_insert(bad),
        }
    }
    Err(flaw.map_or("there is no game in it".into(), |flaw| flaw.to_string().into()))
}

/// Over the board a repetition or fifty moves have to be claimed, so a game that went on past
/// either is replayed under rules that ignore them.
fn as_replay(game: &pgn::Game, now: DateTime) -> Replay {
    let lenient =
        Options { ignore_repetition: true, ignore_fifty_moves: true, ..Options::default() };
    replayed(game, Options::default(), now)
        .or_else(|_| replayed(game, lenient, now))
        .unwrap_or_else(|cut| *cut)
}

/// Fails with as much of the game as the rules allow.
fn replayed(game: &pgn::Game, options: Options, now: DateTime) -> Result<Replay, Box<Replay>> {
    let start =
        Position::parse(&game.start.to_string(), options).unwrap_or_else(|_| game.start.clone());
    let players = [(WHITE, &game.white), (BLACK, &game.black)]
        .map(|(seat, name)| player::<Position>(seat, PlayerKind::Human, name));
    let setup = BoardSetup { start, beam: None, time: TimeLimit::Off, players };
    let title = "Pocket Chess";
    let scene = Game::new(title, &setup);
    let header = Header {
        rom: rom::CHESS.into(),
        title: title.into(),
        date: now,
        game: replay::Game::Chess(setup),
    };
    let (mut live, unheard) =
        (Recorder::new(scene, &Replay::new(header)), &mut Services::default());
    live.muted = true;
    let mut wait =
        |live: &mut Recorder<Game>| (0..TICKS_A_MOVE).for_each(|_| live.pass_tick(unheard));

    let is_whole = game.moves.iter().all(|played| {
        wait(&mut live);
        live.command(live.scene().session.position().mover(), played).is_ok()
    });
    let last_words: &[(_, Command<Move>)] = match game.result {
        Some(Outcome::Win(winner)) => &[(!winner, Command::Resign)],
        Some(Outcome::Draw) => &[(WHITE, Command::Offer(Offer::Draw)), (BLACK, Command::Accept)],
        None => &[],
    };
    wait(&mut live);
    // They are refused if the board has ended the game already.
    last_words.iter().for_each(|&(seat, word)| _ = live.command(seat, word));
    wait(&mut live);
    wait(&mut live);
    if is_whole { Ok(live.replay()) } else { Err(live.replay().into()) }
}
