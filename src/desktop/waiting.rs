//! Unfinished games, lessons and set-ups that have been left, and can be gone back to.

use super::Desktop;
use crate::games::{self, Program, WaitingGame};
use crate::machine::Place;
use crate::replay::Replay;

pub(super) enum Waiting {
    Open(Box<dyn Program>),
    /// From an earlier run, with the recording that it will replace.
    Recorded(Place, Box<Replay>),
}

impl Desktop {
    pub(super) fn keep_waiting(&mut self, place: Place, replay: Replay) {
        self.cx.waiting.push(WaitingGame::of(&replay.header));
        self.waiting.push(Waiting::Recorded(place, Box::new(replay)));
    }

    /// Leaves a program waiting if it is unfinished, and closes it otherwise.
    pub(super) fn shelve(&mut self, mut program: Box<dyn Program>) {
        match program.unfinished() {
            Some(listing) => {
                self.forget_waiting(|other| listing.displaces(other));
                if listing.is_contested {
                    self.cx
                        .services
                        .tell("The network game goes on. The Desk menu leads back to it.");
                }
                self.cx.waiting.push(listing);
                self.waiting.push(Waiting::Open(program));
            }
            None => program.close(&mut self.cx),
        }
    }

    /// Runs the waiting games that have a player on another machine.
    pub(super) fn tick_waiting(&mut self) {
        for waiting in &mut self.waiting {
            if let Waiting::Open(program) = waiting
                && program.is_linked()
            {
                program.tick(&mut self.cx);
            }
        }
    }

    fn take_waiting(&mut self, index: usize) -> Waiting {
        self.cx.waiting.remove(index);
        self.waiting.remove(index)
    }

    pub(super) fn forget_waiting(&mut self, is_unwanted: impl Fn(&WaitingGame) -> bool) {
        while let Some(index) = self.cx.waiting.iter().position(&is_unwanted) {
            if let Waiting::Open(mut program) = self.take_waiting(index) {
                program.close(&mut self.cx);
            }
        }
    }

    pub(super) fn continue_game(&mut self, index: usize) {
        let program = match (index < self.waiting.len()).then(|| self.take_waiting(index)) {
            Some(Waiting::Open(program)) => Some(program),
            Some(Waiting::Recorded(place, replay)) => {
                games::resume(&replay, Some(place), &mut self.cx).ok()
            }
            None => None,
        };
        program.into_iter().for_each(|program| self.cx.take_up(program));
    }
}
