//! Advances a `Game` by one tick, in which stones fall and land, blocks clear and new stones spawn.
//! The falling-block screens call it 60 times a second.

use super::falling::{FallingStone, LockTimer};
use super::game::{Status, TICKS_PER_COUNT};
use super::{Clearing, Coord, Event, Game, Piece, Scoring, Stones};
use crate::rules::Seat;

impl Game {
    pub fn advance(&mut self) {
        if self.status == Status::Playing {
            if self.count_in > 0 {
                self.count_down();
            } else {
                self.play_tick();
            }
            if self.count_in == 0 && self.clearing.is_none() {
                self.spawn_stones();
            }
        }
        self.event_log.end_tick();
    }

    fn count_down(&mut self) {
        if self.count_in.is_multiple_of(TICKS_PER_COUNT) {
            self.event_log.push(Event::CountIn(self.count_in / TICKS_PER_COUNT));
        }
        self.count_in -= 1;
        if self.count_in == 0 {
            self.event_log.push(Event::CountIn(0));
        }
    }

    fn play_tick(&mut self) {
        self.ticks_played = self.ticks_played.saturating_add(1);
        match &mut self.clearing {
            Some(clearing) if clearing.elapsed + 1 < clearing.total => clearing.elapsed += 1,
            Some(_) => self.finish_clearing(),
            None => self.move_stones_down(),
        }
    }

    fn move_stones_down(&mut self) {
        let mut any_landed = false;
        for seat in self.lower_first() {
            let Some(mut fall) = self.falls[seat] else { continue };
            let landed = if fall.dropped {
                self.apply_drop(seat, &mut fall)
            } else {
                self.apply_gravity(seat, &mut fall)
            };
            self.falls[seat] = (!landed).then_some(fall);
            if landed {
                self.land(seat, fall);
            }
            any_landed |= landed;
        }
        if any_landed {
            self.begin_clearing(1);
        }
    }

    fn land(&mut self, seat: Seat, fall: FallingStone) {
        self.pit.lock(fall.stone);
        self.has_held = false;
        self.event_log.push(Event::Landed(seat, fall.stone));
        match self.rules.scoring {
            Scoring::Pieces => self.add_points(fall.points(self.level)),
            Scoring::Rows => {
                if let Some(award) = self.streak.award(&self.pit, fall.spin, self.level) {
                    self.add_points(award.points);
                    self.event_log.push(Event::Scored(award));
                }
            }
        }
    }

    pub(super) fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Puts the seat with the lower stone first, which matters only if both are about to move.
    fn lower_first(&self) -> [Seat; 2] {
        let moves = |seat| self.is_dropping(seat) || self.ticks_to_fall(seat) == Some(1);
        match &self.falls {
            [Some(first), Some(second)]
                if Seat::BOTH.into_iter().all(moves) && second.stone.is_below(first.stone) =>
            {
                [Seat::Second, Seat::First]
            }
            _ => Seat::BOTH,
        }
    }

    /// Applies one tick of gravity, and returns whether the stone has landed.
    fn apply_gravity(&self, seat: Seat, fall: &mut FallingStone) -> bool {
        fall.waited = fall.waited.saturating_add(1);
        let is_due = fall.waited >= self.ticks_per_row();
        let rows = if is_due { self.rules.gravity.rows_per_tick(self.level) } else { 0 };
        let fallen = self.fall_by(rows, seat, fall);
        if fallen > 0 {
            fall.waited = 0;
            fall.rows_by_gravity = fall.rows_by_gravity.saturating_add(fallen);
        }
        let Some(delay) = self.rules.lock_delay else {
            return is_due && fallen == 0 && self.pit.supports(fall.stone);
        };
        let lowest = fall.stone.bottom();
        if lowest > fall.lock.lowest {
            fall.lock = LockTimer { lowest, ..LockTimer::default() };
        }
        if self.pit.supports(fall.stone) {
            fall.waited = 0;
            fall.lock.rested += 1;
        }
        fall.lock.rested >= delay.ticks.as_u8()
    }

    /// Applies one tick of a drop, and returns whether the stone has landed.
    fn apply_drop(&self, seat: Seat, fall: &mut FallingStone) -> bool {
        self.fall_by(self.rules.drop_rows.as_u8(), seat, fall);
        self.pit.supports(fall.stone)
    }

    /// Lowers a stone by up to `rows`, and returns how far it has gone.
    fn fall_by(&self, rows: u8, seat: Seat, fall: &mut FallingStone) -> u8 {
        for fallen in 0..rows {
            let stone = fall.stone.moved(Coord::DOWN);
            if !self.has_room(seat, stone) {
                return fallen;
            }
            fall.move_to(stone);
        }
        rows
    }

    fn begin_clearing(&mut self, chain: u32) {
        self.clearing = Clearing::find(&self.pit, self.rules, self.level, chain);
        if let Some(Clearing { count, .. }) = self.clearing {
            self.event_log.push(Event::Cleared { count, chain });
        }
    }

    fn finish_clearing(&mut self) {
        let Some(Clearing { cells, count, chain, points, .. }) = self.clearing else { return };
        self.pit.remove(&cells);
        if self.rules.stones == Stones::Shapes {
            // A full row has no room for a falling stone, so the stone is wholly above or below it.
            // The stone moves just as the blocks in its own rows do, so none can overlap it.
            for FallingStone { stone, .. } in self.falls.iter_mut().flatten() {
                for row in cells.rows() {
                    stone.pivot.row += i8::from(stone.pivot.row < row);
                }
            }
        }
        self.add_points(points);
        self.count_lines(count);
        if self.is_completed() {
            self.clearing = None;
            self.end(Event::Completed);
        } else {
            self.begin_clearing(chain + 1);
        }
    }

    fn count_lines(&mut self, count: u32) {
        let per_level = u32::from(self.rules.per_level.as_u8());
        let levels = (self.lines % per_level + count) / per_level;
        self.lines = self.lines.saturating_add(count);
        if levels > 0 {
            self.level = self.level.saturating_add(levels);
            self.event_log.push(Event::LevelUp);
        }
    }

    /// Spawns the next stone for each seat that has none.
    pub(super) fn spawn_stones(&mut self) {
        for seat in Seat::BOTH {
            let (None, Some(piece)) = (self.falls[seat], self.next[seat]) else { continue };
            if !self.is_over() && self.spawn(seat, piece) {
                self.later.push(self.randomizer.piece(self.rules));
                self.next[seat] = Some(self.later.remove(0));
                self.count_piece(piece);
            }
        }
    }

    /// Puts a piece at the top, and returns whether it had room. The game ends if settled blocks
    /// are in its way.
    pub(super) fn spawn(&mut self, seat: Seat, piece: Piece) -> bool {
        let stone = self.rules.spawned(piece, seat);
        if !self.pit.fits(stone) {
            self.end(Event::GameOver);
        }
        let has_room = self.has_room(seat, stone);
        self.falls[seat] = has_room.then(|| FallingStone::new(stone, self.preview));
        has_room
    }

    pub(super) fn end(&mut self, event: Event) {
        self.status = Status::Over;
        self.event_log.push(event);
    }

    fn count_piece(&mut self, piece: Piece) {
        let kinds = match &piece {
            Piece::Shape { kind, .. } | Piece::Standard { kind, .. } => std::slice::from_ref(kind),
            Piece::Column(parts) => parts,
        };
        for kind in kinds {
            let count = &mut self.distribution[kind.index()];
            *count = count.saturating_add(1);
        }
    }
}
