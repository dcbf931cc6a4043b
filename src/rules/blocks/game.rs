//! The state of a falling-block game, with the accessors that screens and bots read. Only the
//! `apply` and `tick` modules change it.

use arrayvec::ArrayVec;

use super::event::EventLog;
use super::falling::FallingStone;
use super::randomizer::Randomizer;
use super::scoring::Streak;
use super::{Clearing, Event, Kind, MAX_QUEUE, Piece, Pit, Rules, Start, Stone, Stones};
use crate::machine::Bounded;
use crate::rules::Seat;

/// Each number of the count-in lasts this long.
pub(super) const TICKS_PER_COUNT: u8 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) randomizer: Randomizer,
    pub(super) pit: Pit,
    pub(super) falls: [Option<FallingStone>; 2],
    /// Each seat's next piece, which is `None` for the second seat of a one-player game.
    pub(super) next: [Option<Piece>; 2],
    /// The rest of the queue, which follows the next piece.
    pub(super) later: ArrayVec<Piece, { MAX_QUEUE as usize }>,
    pub(super) held: Option<Piece>,
    /// Whether hold has been used since a stone last landed.
    pub(super) has_held: bool,
    pub(super) clearing: Option<Clearing>,
    pub(super) score: u32,
    pub(super) streak: Streak,
    pub(super) level: u32,
    pub(super) lines: u32,
    pub(super) distribution: [u32; Kind::COUNT],
    pub(super) preview: bool,
    /// The ticks that are left of the count-in.
    pub(super) count_in: u8,
    pub(super) ticks_played: u32,
    pub(super) status: Status,
    pub(super) event_log: EventLog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Status {
    Playing,
    Paused,
    Over,
}

impl Game {
    /// Starts a game with the first stones already in the pit, unless it begins with a count-in.
    pub fn new(rules: Rules, start: Start) -> Self {
        let mut randomizer = Randomizer::new(start.seed);
        let mut pit = Pit::new(rules);
        // Rubble is rows that are half done, which would be a head start in a race.
        if rules.stones == Stones::Shapes && rules.goal.is_none() {
            randomizer.add_rubble(&mut pit, start.difficulty);
        }
        let mut next = [None; 2];
        for seat in rules.seats() {
            next[seat] = Some(randomizer.piece(rules));
        }
        let queue_length = rules.queue.map_or(0, Bounded::get);
        let later = (1..queue_length).map(|_| randomizer.piece(rules)).collect();
        let mut game = Self {
            rules,
            randomizer,
            pit,
            falls: [None; 2],
            next,
            later,
            held: None,
            has_held: false,
            clearing: None,
            score: 0,
            streak: Streak::default(),
            level: start.level.as_u8().into(),
            lines: 0,
            distribution: [0; Kind::COUNT],
            preview: start.preview && rules.queue.is_none(),
            count_in: if rules.goal.is_some() { 3 * TICKS_PER_COUNT } else { 0 },
            ticks_played: 0,
            status: Status::Playing,
            event_log: EventLog::default(),
        };
        if game.count_in == 0 {
            game.spawn_stones();
        }
        game
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn pit(&self) -> &Pit {
        &self.pit
    }

    pub fn falling(&self, seat: Seat) -> Option<Stone> {
        self.falls[seat].map(|fall| fall.stone)
    }

    pub fn is_dropping(&self, seat: Seat) -> bool {
        self.falls[seat].is_some_and(|fall| fall.dropped)
    }

    /// Returns where a seat's stone would land on the blocks that are in the pit now.
    pub fn landing(&self, seat: Seat) -> Option<Stone> {
        self.falling(seat).map(|stone| self.pit.drop_position(stone))
    }

    /// Returns a seat's next piece, whether or not the preview is on.
    pub fn next(&self, seat: Seat) -> Option<Piece> {
        self.next[seat]
    }

    /// Lists the coming pieces, nearest first. It is empty unless the rules have a queue.
    pub fn queue(&self) -> impl Iterator<Item = Piece> {
        let next = self.rules.queue.and(self.next[Seat::First]);
        next.into_iter().chain(self.later.iter().copied())
    }

    pub const fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether the rules have hold, and it has not been used since a stone last landed.
    pub const fn can_hold(&self) -> bool {
        self.rules.hold && !self.has_held
    }

    /// Returns the ticks for which a stone has rested, and those after which it lands, while its
    /// lock delay is running.
    pub fn lock_progress(&self, seat: Seat) -> Option<(u8, u8)> {
        let rested = self.falls[seat]?.lock.rested;
        (rested > 0).then_some((rested, self.rules.lock_delay?.ticks.as_u8()))
    }

    /// Counts the ticks from the end of the count-in to the end of the game, without pauses.
    pub const fn ticks_played(&self) -> u32 {
        self.ticks_played
    }

    /// Returns the rows, or the stones in Columns, that are still needed to reach the goal.
    pub fn rows_to_go(&self) -> Option<u32> {
        self.rules.goal.map(|goal| u32::from(goal.get()).saturating_sub(self.lines))
    }

    /// Whether the game is over because its goal has been reached.
    pub fn is_completed(&self) -> bool {
        self.rows_to_go() == Some(0)
    }

    pub const fn clearing(&self) -> Option<&Clearing> {
        self.clearing.as_ref()
    }

    pub const fn score(&self) -> u32 {
        self.score
    }

    pub const fn level(&self) -> u32 {
        self.level
    }

    /// Returns the number of rows cleared, or the number of stones in Columns.
    pub const fn lines(&self) -> u32 {
        self.lines
    }

    /// Counts how often each shape has appeared, or each pattern in Columns.
    pub const fn distribution(&self) -> [u32; Kind::COUNT] {
        self.distribution
    }

    pub fn ticks_per_row(&self) -> u8 {
        self.rules.gravity.ticks_per_row(self.level)
    }

    /// Returns the ticks until gravity next moves a seat's stone, where 1 means the coming tick.
    pub fn ticks_to_fall(&self, seat: Seat) -> Option<u8> {
        self.falls[seat].map(|fall| self.ticks_per_row().saturating_sub(fall.waited).max(1))
    }

    pub const fn shows_preview(&self) -> bool {
        self.preview || self.rules.queue.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.status == Status::Paused
    }

    pub fn is_over(&self) -> bool {
        self.status == Status::Over
    }

    /// Returns the events of the last tick, including those of the commands just before it.
    pub fn events(&self) -> &[Event] {
        &self.event_log.last_tick
    }

    /// Returns whether a seat's stone could be at `stone`.
    pub(super) fn has_room(&self, seat: Seat, stone: Stone) -> bool {
        self.pit.fits(stone) && !self.partner_obstructs(seat, stone)
    }

    /// Returns whether `stone` would overlap the other seat's falling stone.
    pub(super) fn partner_obstructs(&self, seat: Seat, stone: Stone) -> bool {
        self.falling(!seat).is_some_and(|theirs| theirs.overlaps(stone))
    }
}
