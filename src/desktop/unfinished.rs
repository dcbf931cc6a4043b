//! The games, lessons and set-ups that the player has left and can go back to. The program stack
//! keeps them here, and programs see their descriptions through the context.

use super::replays;
use crate::app::{Context, Lifecycle, Program, Transition, UnfinishedGame};
use crate::machine::Location;
use crate::replay::Replay;

enum Entry {
    Running(Box<dyn Program>),
    /// A game from an earlier run, with the recording that it will replace if it is resumed.
    Recorded(Location, Box<Replay>),
}

/// The entries are in the same order as their descriptions in the context's shell.
#[derive(Default)]
pub struct UnfinishedGames(Vec<Entry>);

/// The games of a window group stay in their windows, and are never kept here.
fn description(program: &dyn Program) -> Option<UnfinishedGame> {
    let status = program.status();
    status.unfinished.filter(|_| status.group.is_none())
}

impl UnfinishedGames {
    pub fn add_recording(&mut self, file: Location, replay: Replay, cx: &mut Context) {
        cx.shell_mut().unfinished.push(UnfinishedGame::of(&replay.header));
        self.0.push(Entry::Recorded(file, Box::new(replay)));
    }

    pub fn keep_or_close(&mut self, mut program: Box<dyn Program>, cx: &mut Context) {
        let Some(game) = description(&*program) else {
            return program.notify(Lifecycle::Closed, cx);
        };
        self.close_where(|other| game.displaces(other), cx);
        if game.has_remote_player {
            cx.tell("The network game goes on. The Desk menu leads back to it.");
        }
        cx.shell_mut().unfinished.push(game);
        self.0.push(Entry::Running(program));
    }

    /// Closes the games whose place a newly started program takes.
    pub fn make_room_for(&mut self, program: &dyn Program, cx: &mut Context) {
        if let Some(game) = description(program) {
            self.close_where(|other| game.displaces(other), cx);
        }
    }

    pub fn close_where(&mut self, is_unwanted: impl Fn(&UnfinishedGame) -> bool, cx: &mut Context) {
        while let Some(index) = cx.shell().unfinished.iter().position(&is_unwanted) {
            if let Entry::Running(mut program) = self.remove(index, cx) {
                program.notify(Lifecycle::Closed, cx);
            }
        }
    }

    pub fn resume(&mut self, index: usize, cx: &mut Context) {
        if index >= self.0.len() {
            return;
        }
        match self.remove(index, cx) {
            Entry::Running(program) => cx.go(Transition::Resume(program)),
            Entry::Recorded(file, replay) => match replays::resume(&replay, Some(file), cx) {
                Ok(program) => cx.go(Transition::Resume(program)),
                Err(error) => replays::report_failure(error, cx),
            },
        }
    }

    fn remove(&mut self, index: usize, cx: &mut Context) -> Entry {
        cx.shell_mut().unfinished.remove(index);
        self.0.remove(index)
    }

    /// Each board game so far, and whether it is connected to another machine.
    pub fn replays(&self) -> impl Iterator<Item = (&Replay, bool)> {
        self.0.iter().filter_map(|entry| match entry {
            Entry::Running(game) => Some((game.status().replay?, game.status().is_networked)),
            Entry::Recorded(_, replay) => Some((&**replay, false)),
        })
    }

    pub fn programs(&mut self) -> impl Iterator<Item = &mut dyn Program> {
        self.0.iter_mut().filter_map(|entry| match entry {
            Entry::Running(program) => Some(&mut **program as &mut dyn Program),
            Entry::Recorded(..) => None,
        })
    }
}
