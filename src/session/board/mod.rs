//! The session that the board games share: turns, clocks, shots, history, offers and endings.

mod clocks;
mod command;
mod ending;
mod history;
mod obey;
#[cfg(test)]
mod tests;

pub use clocks::Clocks;
pub use command::{Command, Offer};
pub use ending::{Cause, Ending};
pub use history::{History, Ply};

use super::{Detail, StateReport};
use crate::machine::TICKS_PER_SECOND;
use crate::replay::{Checksum, TimeLimit};
use crate::rom::BeamTime;
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Claim, Outcome};

/// How many of the latest events a view can animate.
const EVENTS_KEPT: usize = 6;
/// By now the animation of any event is over.
const SETTLED_AFTER: u32 = 50;
/// A finished game runs on for its last explosion and the jingle.
pub const EPILOGUE: u32 = 3 * TICKS_PER_SECOND;
const LONGEST_UNTIMED_THOUGHT: u32 = 60 * TICKS_PER_SECOND;
const ABSENCES_THAT_LOSE: u8 = 3;

/// A shot whose beam is showing. The position has already lost its victims.
#[derive(Clone, Debug)]
pub struct Shot<P: BoardPosition> {
    pub before: P,
    pub played: P::Move,
    pub fired_at: u32,
    pub held: bool,
}

impl<P: BoardPosition> Shot<P> {
    pub fn seat(&self) -> Seat {
        self.before.mover()
    }
}

/// Something for a view to show and sound.
#[derive(Clone, Debug)]
pub enum Event<P: BoardPosition> {
    /// For a shot, this comes when its beam ends.
    Played {
        before: P,
        played: P::Move,
    },
    TimedOut,
    TookBack,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct BoardSession<P: BoardPosition> {
    position: P,
    history: History<P>,
    clocks: Option<Clocks>,
    beam: BeamTime,
    shot: Option<Shot<P>>,
    /// Who has offered what. Any move withdraws it.
    offer: Option<(Seat, Offer)>,
    ending: Option<Ending>,
    paused: bool,
    /// How many of each side's turns in a row ran out with nothing played.
    absences: [u8; 2],
    tick: u32,
    /// The latest events with their ticks, oldest first.
    events: Vec<(u32, Event<P>)>,
}

impl<P: BoardPosition> BoardSession<P> {
    pub fn new(start: P, time: TimeLimit, beam: BeamTime) -> Self {
        Self {
            ending: start.outcome().map(Self::decided),
            position: start,
            history: History::new(),
            clocks: Clocks::new(time),
            beam,
            shot: None,
            offer: None,
            paused: false,
            absences: [0; 2],
            tick: 0,
            events: Vec::new(),
        }
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    /// The position on screen, which keeps a shot's victims until its beam ends.
    pub fn shown(&self) -> &P {
        self.shot.as_ref().map_or(&self.position, |shot| &shot.before)
    }

    pub fn history(&self) -> &History<P> {
        &self.history
    }

    pub fn clocks(&self) -> Option<Clocks> {
        self.clocks
    }

    pub fn shot(&self) -> Option<&Shot<P>> {
        self.shot.as_ref()
    }

    pub fn offer(&self) -> Option<(Seat, Offer)> {
        self.offer
    }

    /// How the game ended, once no beam is left to show it.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.shot.is_none())
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The side that may move now.
    pub fn awaits(&self) -> Option<Seat> {
        let running = !self.paused && self.ending.is_none() && self.shot.is_none();
        running.then(|| self.position.mover())
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The latest events, each with its age in ticks, oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (u32, &Event<P>)> {
        self.events.iter().map(|(tick, event)| (self.tick - tick, event))
    }

    /// How long ago the latest event was.
    pub fn quiet_for(&self) -> u32 {
        self.events().next_back().map_or(self.tick, |(age, _)| age)
    }

    pub fn is_waiting(&self) -> bool {
        self.awaits().is_some() && self.quiet_for() >= SETTLED_AFTER
    }

    pub fn is_idle(&self) -> bool {
        let patience = match (self.ending, self.clocks) {
            _ if self.paused => 0,
            _ if self.shot.is_some() => return false,
            (Some(_), _) => EPILOGUE,
            (None, None) => LONGEST_UNTIMED_THOUGHT,
            (None, Some(_)) => return false,
        };
        self.quiet_for() >= patience
    }

    /// The position at the start of each turn, newest first.
    pub fn turn_starts(&self) -> impl Iterator<Item = &P> {
        let earlier = self.history.newest_first().map(|ply| &ply.before);
        std::iter::once(&self.position).chain(earlier).filter(|position| position.starts_turn())
    }

    pub fn claimable(&self) -> Option<Claim> {
        P::claim(self.turn_starts()).filter(|_| self.position.starts_turn())
    }

    pub fn advance(&mut self) {
        if let Some(mover) = self.awaits() {
            if self.clocks.as_mut().is_some_and(|clocks| clocks.run(mover)) {
                self.run_out(mover);
            }
        } else if !self.paused {
            let BeamTime { shortest, longest } = self.beam;
            let is_over = |shot: &mut Shot<P>| {
                self.tick + 1 - shot.fired_at >= if shot.held { longest } else { shortest }.into()
            };
            if let Some(Shot { before, played, .. }) = self.shot.take_if(is_over) {
                self.settle(before, played);
            }
        }
        self.tick += 1;
    }

    fn run_out(&mut self, seat: Seat) {
        let is_turn_clock = self.clocks.is_some_and(|clocks| clocks.per_turn);
        if let Some(outcome) = self.position.outcome_on_time(is_turn_clock) {
            return self.end(outcome, Cause::OutOfTime);
        }
        self.absences[seat] += u8::from(self.position.starts_turn());
        if self.absences[seat] == ABSENCES_THAT_LOSE {
            return self.end(Outcome::Win(!seat), Cause::Absence);
        }
        self.history.push(Ply { before: self.position.clone(), played: None, tick: self.tick });
        self.position.forfeit_turn();
        self.turn_may_have_changed();
        self.announce(Event::TimedOut);
    }

    fn turn_may_have_changed(&mut self) {
        self.offer = None;
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.position.starts_turn()) {
            clocks.start_turn();
        }
    }

    fn settle(&mut self, before: P, played: P::Move) {
        self.announce(Event::Played { before, played });
        if let Some(ending) = self.ending {
            self.announce(Event::Ended(ending));
        }
    }

    fn decided(outcome: Outcome) -> Ending {
        Ending { outcome, cause: Cause::Board }
    }

    fn drawn_by_itself(&self) -> Option<Ending> {
        let claim = P::CLAIMS_ARE_AUTOMATIC.then(|| self.claimable())??;
        Some(Ending { outcome: Outcome::Draw, cause: Cause::Claimed(claim) })
    }

    fn end(&mut self, outcome: Outcome, cause: Cause) {
        let ending = Ending { outcome, cause };
        (self.ending, self.offer) = (Some(ending), None);
        self.announce(Event::Ended(ending));
    }

    fn announce(&mut self, event: Event<P>) {
        if self.events.len() == EVENTS_KEPT {
            self.events.remove(0);
        }
        self.events.push((self.tick, event));
    }

    fn result(&self) -> &'static str {
        Outcome::name::<P>(self.ending.map(|ending| ending.outcome))
    }

    /// Hashes `POSITION RESULT`, and in a timed game both clocks after that.
    pub fn checksum(&self) -> Checksum {
        let clocks =
            self.clocks.map(|Clocks { left: [first, second], .. }| format!(" {first} {second}"));
        Checksum::of(&format!("{} {}{}", self.position, self.result(), clocks.unwrap_or_default()))
    }

    pub fn report(&self) -> StateReport {
        StateReport {
            paused: self.paused,
            result: self.result(),
            checksum: self.checksum(),
            detail: Detail::Board {
                position: self.position.to_string(),
                clocks: self.clocks.map(|clocks| clocks.left),
            },
        }
    }
}
