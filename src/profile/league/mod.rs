//! The people who play in the league on this machine, and their rated games. The league's screens
//! read them, and a game that is being played holds a [`RatedGame`].
//!
//! A game is stored as abandoned when it begins, and its result takes the place of that. So a game
//! whose program is killed is a loss already, and no game can be counted twice.

mod career;
mod stored;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

pub use career::Career;
use stored::{Change, Stored};
pub use stored::{GameRecord, GameResult, Identity};

use super::files::Files;
use super::shared_file::SharedFile;
use super::storage::{Access, Storage};
use super::tasks::{Persist, Writer};
use crate::machine::{Folder, Location};

fn shared_file() -> SharedFile<'static> {
    let location = Location::new(Folder::Scores, "league.json");
    SharedFile { location, is_hand_edited: false, check: &Stored::condition }
}

#[derive(Default)]
struct LeagueFile(RefCell<State>);

#[derive(Default)]
struct State {
    /// The file as it was last seen, with the unwritten changes made to it.
    stored: Stored,
    unwritten: Vec<Change>,
    /// The person who plays in this running copy. Another copy may have chosen someone else.
    current: Option<u32>,
    /// The games that this running copy is playing, which do not count yet.
    playing: Vec<u32>,
    careers: Vec<Rc<Career>>,
}

impl State {
    fn adopt(&mut self, mut stored: Stored) {
        for change in &self.unwritten {
            stored.apply(change);
        }
        self.current = self.current.or(stored.current);
        self.stored = stored;
        self.recount();
    }

    fn recount(&mut self) {
        let players = self.stored.players.iter();
        self.careers = players.map(|player| Career::of(player, &self.playing).into()).collect();
    }
}

impl LeagueFile {
    async fn read(&self, files: &Files) {
        let file = shared_file();
        let stored = match file.read(files).await.map(|bytes| Stored::parse(bytes.as_deref())) {
            Ok(Ok(stored)) => Ok(stored),
            Ok(Err(reason)) => Err(file.refusal(&reason, files).await),
            Err(error) => Err(error),
        };
        match stored {
            Ok(stored) => self.0.borrow_mut().adopt(stored),
            Err(error) => files.warn(format!("The league cannot be read. {error}")),
        }
    }
}

impl Persist for LeagueFile {
    const REFUSAL: Option<&'static str> = Some("The league's results cannot be stored.");

    async fn persist(&self, files: &Files) -> io::Result<()> {
        let changes = self.0.borrow().unwritten.clone();
        let mut stored = Stored::default();
        let update = |old: Option<&[u8]>| {
            stored = Stored::parse(old)?;
            for change in &changes {
                stored.apply(change);
            }
            stored.to_text().map(Some)
        };
        shared_file().update(files, update).await?;
        let mut state = self.0.borrow_mut();
        state.unwritten.drain(..changes.len());
        state.adopt(stored);
        Ok(())
    }
}

#[derive(Clone)]
pub struct League {
    storage: Storage,
    writer: Rc<Writer<LeagueFile>>,
}

impl League {
    pub(super) fn new(storage: &Storage) -> Self {
        Self { storage: storage.clone(), writer: Writer::new(LeagueFile::default()) }
    }

    pub(super) async fn load(&self, files: &Files) {
        self.writer.data.read(files).await;
    }

    /// Reads the file again soon, for what other running copies have added to it.
    pub fn refresh(&self) {
        let league = self.clone();
        self.storage.run_if_allowed(async move |files| {
            league.load(files).await;
            Ok(())
        });
    }

    /// Everybody's record, in the order in which they joined.
    pub fn careers(&self) -> Vec<Rc<Career>> {
        self.writer.data.0.borrow().careers.clone()
    }

    pub fn career(&self, player: u32) -> Option<Rc<Career>> {
        self.writer.data.0.borrow().careers.iter().find(|it| it.identity.id == player).cloned()
    }

    /// The record of the person who is playing, or `None` until somebody has joined.
    pub fn current(&self) -> Option<Rc<Career>> {
        let state = self.writer.data.0.borrow();
        state.current.and_then(|id| self.career(id)).or(state.careers.first().cloned())
    }

    /// The person whose rated game this running copy is playing, and the key of their opponent.
    pub fn game_in_progress(&self) -> Option<(Identity, String)> {
        let state = self.writer.data.0.borrow();
        state.stored.players.iter().find_map(|player| {
            let game = player.games.iter().rfind(|game| state.playing.contains(&game.id))?;
            Some((player.identity.clone(), game.opponent.clone()))
        })
    }

    /// Adds a person, or changes the name and the face of the one who has this id.
    pub fn set_identity(&self, identity: Identity) {
        self.change(Change::Identity(identity));
    }

    pub fn choose(&self, player: u32) {
        self.writer.data.0.borrow_mut().current = Some(player);
        self.change(Change::Choose(player));
    }

    pub fn remove(&self, player: u32) {
        self.change(Change::Remove(player));
    }

    /// Stores a game as lost, until the handle that this returns is told otherwise.
    pub fn begin(&self, player: u32, record: GameRecord) -> RatedGame {
        self.writer.data.0.borrow_mut().playing.push(record.id);
        self.change(Change::Game(player, record.clone()));
        RatedGame { league: self.clone(), player, record }
    }

    /// A kiosk's guest changes nothing.
    fn change(&self, change: Change) {
        if self.storage.access() == Access::Full {
            let mut state = self.writer.data.0.borrow_mut();
            state.stored.apply(&change);
            state.unwritten.push(change);
            state.recount();
            self.storage.save(&self.writer);
        }
    }
}

/// A rated game that is under way. Dropping this abandons the game, which loses it.
pub struct RatedGame {
    league: League,
    player: u32,
    record: GameRecord,
}

impl RatedGame {
    pub fn finish(self, result: GameResult) {
        self.league.change(Change::Game(self.player, GameRecord { result, ..self.record.clone() }));
    }
}

impl Drop for RatedGame {
    fn drop(&mut self) {
        let mut state = self.league.writer.data.0.borrow_mut();
        state.playing.retain(|&id| id != self.record.id);
        state.recount();
    }
}
