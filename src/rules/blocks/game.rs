//! The state of a falling-block game, with the accessors that screens and bots read. Only the
//! `apply` and `tick` modules change it.

use super::event::EventLog;
use super::randomizer::Randomizer;
use super::{Clearing, Event, Kind, Piece, Pit, Rules, Start, Stone, Stones};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) randomizer: Randomizer,
    pub(super) pit: Pit,
    pub(super) falls: [Option<FallingStone>; 2],
    /// Each seat's next piece, which is `None` for the second seat of a one-player game.
    pub(super) next: [Option<Piece>; 2],
    pub(super) clearing: Option<Clearing>,
    pub(super) score: u32,
    pub(super) level: u32,
    pub(super) lines: u32,
    pub(super) distribution: [u32; Kind::COUNT],
    pub(super) preview: bool,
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

/// A stone that has appeared and has not yet landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FallingStone {
    pub stone: Stone,
    /// This counts the ticks since the stone appeared or gravity moved it. No command resets it,
    /// so steering cannot stall a stone.
    pub waited: u8,
    pub rows_by_gravity: u8,
    pub dropped: bool,
    pub previewed: bool,
}

impl FallingStone {
    pub const fn new(stone: Stone, previewed: bool) -> Self {
        Self { stone, waited: 0, rows_by_gravity: 0, dropped: false, previewed }
    }

    pub fn points(self, level: u32) -> u32 {
        let penalty = u32::from(self.rows_by_gravity) + if self.previewed { 5 } else { 0 };
        level.saturating_mul(3).saturating_add(24).saturating_sub(penalty).max(1)
    }
}

impl Game {
    /// Starts a game with the first stones already in the pit.
    pub fn new(rules: Rules, start: Start) -> Self {
        let mut randomizer = Randomizer::new(start.seed);
        let mut pit = Pit::new(rules);
        if rules.stones == Stones::Shapes {
            randomizer.add_rubble(&mut pit, start.difficulty);
        }
        let mut next = [None; 2];
        for seat in rules.seats() {
            next[seat] = Some(randomizer.piece(rules.stones));
        }
        let mut game = Self {
            rules,
            randomizer,
            pit,
            falls: [None; 2],
            next,
            clearing: None,
            score: 0,
            level: start.level.as_u8().into(),
            lines: 0,
            distribution: [0; Kind::COUNT],
            preview: start.preview,
            status: Status::Playing,
            event_log: EventLog::default(),
        };
        game.spawn_stones();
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
        self.preview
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

    /// Returns whether `stone` would overlap the other seat's falling stone.
    pub(super) fn partner_obstructs(&self, seat: Seat, stone: Stone) -> bool {
        self.falling(!seat).is_some_and(|theirs| theirs.overlaps(stone))
    }
}
