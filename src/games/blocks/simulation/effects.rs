//! Remembers what has just happened in a falling-block game, so that the view can animate it by its
//! age. The simulation keeps this outside its checksum.

use crate::machine::TICKS_PER_SECOND;
use crate::rules::Seat;
use crate::rules::blocks::{Award, Block, Clearing, Coord, Event, Game, Scoring, Stone, Stones};

/// No effect is drawn for longer than this.
const LIFETIME: u32 = 2 * TICKS_PER_SECOND;
/// The pit is in danger once no more than the first percentage of its height is free, and until the
/// second is. The gap keeps the music from changing pace with every piece.
const DANGER_PERCENT: [usize; 2] = [25, 40];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A stone has landed after being dropped by this many rows.
    Drop(Stone, i32),
    Points(Coord, u32),
    /// These blocks are being cleared, which takes this many ticks.
    Burst(Vec<(Coord, Block)>, i32),
    FourRows,
    /// A chain has reached this step, which is at least the second.
    Chain(u32),
    Award(Award),
    LevelUp,
    CountIn(u8),
}

#[derive(Clone, Default)]
pub struct Effects {
    /// The ticks since the game began.
    pub clock: u32,
    pub is_in_danger: bool,
    /// What the game's own clock read when rows were last counted.
    pub last_clear_time: u32,
    /// Each effect and the tick in which it began, oldest first.
    recent: Vec<(u32, Effect)>,
    /// The row from which each seat's stone is being dropped.
    drop_starts: [Option<i8>; 2],
    score_before: u32,
    lines_before: u32,
}

impl Effects {
    /// Each effect and its age, oldest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = (&Effect, i32)> {
        self.recent.iter().map(|(began, effect)| (effect, (self.clock - began) as i32))
    }

    pub fn level_age(&self) -> Option<u32> {
        self.recent().rfind(|(effect, _)| **effect == Effect::LevelUp).map(|(_, age)| age as u32)
    }

    pub fn has_just_dropped(&self, landed: Stone) -> bool {
        self.recent().any(|it| matches!(it, (Effect::Drop(stone, _), 0) if *stone == landed))
    }

    pub fn before_tick(&mut self, game: &Game) {
        self.score_before = game.score();
        self.lines_before = game.lines();
        for seat in Seat::BOTH {
            let dropping = game.falling(seat).filter(|_| game.is_dropping(seat));
            let start = &mut self.drop_starts[seat];
            *start = dropping.map(|stone| start.unwrap_or(stone.pivot.row));
        }
    }

    pub fn after_tick(&mut self, game: &Game) {
        self.clock = self.clock.saturating_add(1);
        self.recent.retain(|(began, _)| self.clock - began < LIFETIME);
        for &event in game.events() {
            self.note(event, game);
        }
        if game.lines() != self.lines_before {
            self.last_clear_time = game.ticks_played();
        }
        if game.clearing().is_none() {
            let rows = game.pit().row_masks();
            let free = rows.iter().take_while(|&&row| row == 0).count();
            let [enters, leaves] = DANGER_PERCENT.map(|percent| rows.len() * percent / 100);
            self.is_in_danger = free <= enters || (self.is_in_danger && free < leaves);
        }
    }

    fn note(&mut self, event: Event, game: &Game) {
        match event {
            Event::HardDropped { stone, rows } => self.begin(Effect::Drop(stone, rows.into())),
            Event::Landed(seat, stone) => self.note_landing(seat, stone, game),
            Event::Scored(award) => self.begin(Effect::Award(award)),
            Event::Cleared { .. } => {
                if let Some(clearing) = game.clearing() {
                    self.note_clearing(clearing, game);
                }
            }
            Event::LevelUp => self.begin(Effect::LevelUp),
            Event::CountIn(number) => self.begin(Effect::CountIn(number)),
            Event::Moved(_)
            | Event::Rotated(_)
            | Event::DropStarted(_)
            | Event::Held
            | Event::Completed
            | Event::GameOver => {}
        }
    }

    fn note_landing(&mut self, seat: Seat, stone: Stone, game: &Game) {
        if let Some(start) = self.drop_starts[seat].take() {
            self.begin(Effect::Drop(stone, (stone.pivot.row - start).into()));
        }
        let award = game.events().iter().find_map(|event| match event {
            Event::Scored(award) => Some(award.points),
            _ => None,
        });
        let gain = game.score() - std::mem::replace(&mut self.score_before, game.score());
        let points = if game.rules().scoring == Scoring::Rows { award.unwrap_or(0) } else { gain };
        self.show_points(stone.pivot, points, game);
    }

    fn note_clearing(&mut self, clearing: &Clearing, game: &Game) {
        let blocks = game.pit().blocks().filter(|&(coord, _)| clearing.cells.contains(coord));
        self.begin(Effect::Burst(blocks.collect(), clearing.total.into()));
        if let Some(first) = clearing.cells.iter().next() {
            self.show_points(first, clearing.points, game);
        }
        match game.rules().stones {
            Stones::Shapes if clearing.count >= 4 => self.begin(Effect::FourRows),
            Stones::Columns if clearing.chain > 1 => self.begin(Effect::Chain(clearing.chain)),
            Stones::Shapes | Stones::Columns => {}
        }
    }

    /// A game against the clock has no use for points.
    fn show_points(&mut self, at: Coord, points: u32, game: &Game) {
        if points > 0 && game.rules().goal.is_none() {
            self.begin(Effect::Points(at, points));
        }
    }

    fn begin(&mut self, effect: Effect) {
        self.recent.push((self.clock, effect));
    }
}
