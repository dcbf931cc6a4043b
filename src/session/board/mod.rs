//! The part of a game in progress that all board games share: turns, clocks, shots, history, offers
//! and endings. Each board game's simulation holds one [`BoardSession`].

mod apply;
mod clocks;
mod command;
mod ending;
mod history;
#[cfg(test)]
mod tests;

pub use clocks::Clocks;
pub use command::{Command, Offer};
pub use ending::{EndReason, GameEnd};
pub use history::{History, Ply};

use super::{StateReport, json_fields};
use crate::machine::TICKS_PER_SECOND;
use crate::replay::{BeamTime, Checksum, TimeLimit};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Claim, Outcome};

/// How many of the latest events a view can animate.
const EVENTS_KEPT: usize = 6;
/// After this many ticks the animation of any event is over.
const SETTLED_AFTER: u32 = 50;
/// A finished game runs on for its last explosion and the jingle.
pub const ENDING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const MAX_UNTIMED_WAIT: u32 = 60 * TICKS_PER_SECOND;
const MAX_MISSED_TURNS: u8 = 3;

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
pub enum BoardEvent<P: BoardPosition> {
    /// A move has been played. For a shot, this comes when its beam ends.
    Played {
        before: P,
        played: P::Move,
    },
    TimedOut,
    TookBack,
    Ended(GameEnd),
}

#[derive(Clone, Debug)]
pub struct BoardSession<P: BoardPosition> {
    position: P,
    /// The revision of the rules that the game began under.
    revision: u32,
    history: History<P>,
    clocks: Option<Clocks>,
    beam: BeamTime,
    shot: Option<Shot<P>>,
    /// An open offer and the side that made it. Any move withdraws it.
    offer: Option<(Seat, Offer)>,
    ending: Option<GameEnd>,
    paused: bool,
    /// How many of each side's turns in a row ran out with nothing played.
    absences: [u8; 2],
    tick: u32,
    /// The latest events with their ticks, oldest first.
    events: Vec<(u32, BoardEvent<P>)>,
}

impl<P: BoardPosition> BoardSession<P> {
    pub fn new(start: P, revision: u32, time: TimeLimit, beam: BeamTime) -> Self {
        Self {
            ending: start.outcome().map(Self::decided),
            position: start,
            revision,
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
    pub fn shown_position(&self) -> &P {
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

    /// The side whose claim to the win has yet to be settled.
    pub fn claimant(&self) -> Option<Seat> {
        self.offer.filter(|&(_, offer)| offer == Offer::Win).map(|(seat, _)| seat)
    }

    /// How the game ended, once no beam is left to show it.
    pub fn ending(&self) -> Option<GameEnd> {
        self.ending.filter(|_| self.shot.is_none())
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The side that may move now.
    pub fn side_to_act(&self) -> Option<Seat> {
        let running = !self.paused && self.ending.is_none() && self.shot.is_none();
        running.then(|| self.position.mover())
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The latest events, each with its age in ticks, oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (u32, &BoardEvent<P>)> {
        self.events.iter().map(|(tick, event)| (self.tick - tick, event))
    }

    /// How many ticks ago the latest event was.
    pub fn ticks_since_event(&self) -> u32 {
        self.events().next_back().map_or(self.tick, |(age, _)| age)
    }

    pub fn is_waiting(&self) -> bool {
        self.side_to_act().is_some() && self.ticks_since_event() >= SETTLED_AFTER
    }

    pub fn is_idle(&self) -> bool {
        let limit = match (self.ending, self.clocks) {
            _ if self.paused => 0,
            _ if self.shot.is_some() => return false,
            (Some(_), _) => ENDING_TICKS,
            (None, None) => MAX_UNTIMED_WAIT,
            (None, Some(_)) => return false,
        };
        self.ticks_since_event() >= limit
    }

    /// The position at the start of each turn, newest first.
    pub fn turn_starts(&self) -> impl Iterator<Item = &P> {
        let earlier = self.history.newest_first().map(|ply| &ply.before);
        std::iter::once(&self.position).chain(earlier).filter(|position| position.starts_turn())
    }

    pub fn claimable_draw(&self) -> Option<Claim> {
        P::claim(self.turn_starts()).filter(|_| self.position.starts_turn())
    }

    pub fn advance(&mut self) {
        if let Some(mover) = self.side_to_act() {
            if self.clocks.as_mut().is_some_and(|clocks| clocks.run(mover)) {
                self.run_out(mover);
            }
        } else if !self.paused {
            let BeamTime { shortest, longest } = self.beam;
            let is_over = |shot: &mut Shot<P>| {
                self.tick + 1 - shot.fired_at >= if shot.held { longest } else { shortest }.into()
            };
            if let Some(Shot { before, played, .. }) = self.shot.take_if(is_over) {
                self.finish_move(before, played);
            }
        }
        self.tick += 1;
    }

    fn run_out(&mut self, seat: Seat) {
        let is_turn_clock = self.clocks.is_some_and(|clocks| clocks.per_turn);
        if let Some(outcome) = self.position.outcome_on_time(is_turn_clock, self.revision) {
            return self.end(outcome, EndReason::OutOfTime);
        }
        self.absences[seat] += u8::from(self.position.starts_turn());
        if self.absences[seat] == MAX_MISSED_TURNS {
            return self.end(Outcome::Win(!seat), EndReason::Absence);
        }
        self.history.push(Ply { before: self.position.clone(), played: None, tick: self.tick });
        self.position.forfeit_turn();
        self.turn_may_have_changed();
        self.push_event(BoardEvent::TimedOut);
    }

    fn turn_may_have_changed(&mut self) {
        self.offer = None;
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.position.starts_turn()) {
            clocks.start_turn();
        }
    }

    fn finish_move(&mut self, before: P, played: P::Move) {
        self.push_event(BoardEvent::Played { before, played });
        if let Some(ending) = self.ending {
            self.push_event(BoardEvent::Ended(ending));
        }
    }

    fn decided(outcome: Outcome) -> GameEnd {
        GameEnd { outcome, reason: EndReason::Board }
    }

    fn automatic_draw(&self) -> Option<GameEnd> {
        let claim = P::CLAIMS_ARE_AUTOMATIC.then(|| self.claimable_draw())??;
        Some(GameEnd { outcome: Outcome::Draw, reason: EndReason::Claimed(claim) })
    }

    fn end(&mut self, outcome: Outcome, reason: EndReason) {
        let ending = GameEnd { outcome, reason };
        self.ending = Some(ending);
        self.offer = None;
        self.push_event(BoardEvent::Ended(ending));
    }

    fn push_event(&mut self, event: BoardEvent<P>) {
        if self.events.len() == EVENTS_KEPT {
            self.events.remove(0);
        }
        self.events.push((self.tick, event));
    }

    /// Hashes `POSITION RESULT`, and in a timed game both clocks after that.
    pub fn checksum(&self) -> Checksum {
        let clocks =
            self.clocks.map(|Clocks { left: [first, second], .. }| format!(" {first} {second}"));
        let result = Outcome::name::<P>(self.outcome());
        Checksum::of(&format!("{} {result}{}", self.position, clocks.unwrap_or_default()))
    }

    pub fn report(&self) -> StateReport {
        let mut details = json_fields([("position", self.position.to_string().into())]);
        if let Some(clocks) = self.clocks {
            details.insert("clocks".into(), clocks.left.into());
        }
        if let Some(seat) = self.claimant() {
            details.insert("claimed-by".into(), P::SIDES[seat].into());
        }
        let result = Outcome::name::<P>(self.outcome());
        StateReport { paused: self.paused, result, checksum: self.checksum(), details }
    }

    /// The result, even if the beam that decides it is still showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }
}
