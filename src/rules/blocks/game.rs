//! A game's state, and what can be seen of it. `obey` and `tick` change it.

use super::dealer::Dealer;
use super::event::Journal;
use super::{Clearing, Event, Kind, Piece, Pit, Rules, Start, Stone, Stones};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) dealer: Dealer,
    pub(super) pit: Pit,
    pub(super) falls: [Option<Fall>; 2],
    /// `None` at a seat that nobody has.
    pub(super) next: [Option<Piece>; 2],
    pub(super) clearing: Option<Clearing>,
    pub(super) score: u32,
    pub(super) level: u32,
    pub(super) lines: u32,
    pub(super) distribution: [u32; Kind::COUNT],
    pub(super) preview: bool,
    pub(super) status: Status,
    pub(super) journal: Journal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Status {
    Playing,
    Paused,
    Over,
}

/// A stone between appearing and landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fall {
    pub stone: Stone,
    /// Ticks since it appeared or gravity last moved it. No command touches this.
    pub waited: u8,
    pub rows_by_gravity: u8,
    pub dropped: bool,
    pub previewed: bool,
}

impl Fall {
    pub const fn new(stone: Stone, previewed: bool) -> Self {
        Self { stone, waited: 0, rows_by_gravity: 0, dropped: false, previewed }
    }

    pub fn points(self, level: u32) -> u32 {
        let forfeit = u32::from(self.rows_by_gravity) + if self.previewed { 5 } else { 0 };
        level.saturating_mul(3).saturating_add(24).saturating_sub(forfeit).max(1)
    }
}

impl Game {
    /// The first stones have already appeared.
    pub fn new(rules: Rules, start: Start) -> Self {
        let (mut dealer, mut pit) = (Dealer::new(start.seed), Pit::new(rules));
        if rules.stones == Stones::Shapes {
            dealer.strew(&mut pit, start.difficulty);
        }
        let mut next = [None; 2];
        for seat in rules.seats() {
            next[seat] = Some(dealer.piece(rules.stones));
        }
        let mut game = Self {
            rules,
            dealer,
            pit,
            falls: [None; 2],
            next,
            clearing: None,
            score: 0,
            level: start.level.get().into(),
            lines: 0,
            distribution: [0; Kind::COUNT],
            preview: start.preview,
            status: Status::Playing,
            journal: Journal::default(),
        };
        game.release_stones();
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

    /// Where a seat's stone would come to rest on the blocks that have settled so far.
    pub fn landing(&self, seat: Seat) -> Option<Stone> {
        self.falling(seat).map(|stone| self.pit.resting_place(stone))
    }

    /// The piece to come, whether or not the preview is on.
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

    /// The rows removed, or in Columns the stones.
    pub const fn lines(&self) -> u32 {
        self.lines
    }

    /// How many of each shape have appeared, or in Columns how many parts of each pattern.
    pub const fn distribution(&self) -> [u32; Kind::COUNT] {
        self.distribution
    }

    pub fn ticks_a_row(&self) -> u8 {
        self.rules.gravity.ticks_a_row(self.level)
    }

    /// Gravity next pulls on a seat's stone in this many ticks: 1 means in the coming one.
    pub fn ticks_to_fall(&self, seat: Seat) -> Option<u8> {
        self.falls[seat].map(|fall| self.ticks_a_row().saturating_sub(fall.waited).max(1))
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

    /// What the last tick, and the commands just before it, brought about.
    pub fn events(&self) -> &[Event] {
        self.journal.last_tick()
    }

    /// Whether the other seat's falling stone is where `seat` wants to put its own.
    pub(super) fn partner_obstructs(&self, seat: Seat, stone: Stone) -> bool {
        self.falling(!seat).is_some_and(|theirs| theirs.overlaps(stone))
    }
}
