//! Unfinished games that have been left, and can be gone back to. Each ROM has one at most.

use super::Desktop;
use crate::games::{self, Family, Program, WaitingGame};
use crate::machine::Place;
use crate::replay::{Header, Replay};

pub(super) enum Waiting {
    Open(Box<dyn Program>),
    /// From an earlier run, with the recording that it will replace.
    Recorded(Place, Box<Replay>),
}

fn listing(Header { rom, title, game, .. }: &Header) -> WaitingGame {
    WaitingGame { rom: rom.clone(), title: title.clone(), family: Family::of_replay(game) }
}

impl Desktop {
    pub(super) fn keep_waiting(&mut self, place: Place, replay: Replay) {
        self.cx.waiting.push(listing(&replay.header));
        self.waiting.push(Waiting::Recorded(place, Box::new(replay)));
    }

    /// Leaves a program waiting if it is an unfinished game, and closes it otherwise. Magic Stones
    /// keeps its games waiting in their windows.
    pub(super) fn shelve(&mut self, mut program: Box<dyn Program>) {
        let unfinished = !program.is_magic_stones()
            && program.report().is_some_and(|report| report.is_playing());
        match program.replay().filter(|_| unfinished) {
            Some(Replay { header, .. }) => {
                self.forget_waiting(|rom| rom == header.rom);
                self.cx.waiting.push(listing(&header));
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

    pub(super) fn forget_waiting(&mut self, is_rom: impl Fn(&str) -> bool) {
        while let Some(index) = self.cx.waiting.iter().position(|game| is_rom(&game.rom)) {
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
