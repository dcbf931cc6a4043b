//! Advances a `Game` by one tick, in which stones fall and land, blocks clear and new stones spawn.
//! The falling-block screens call it 60 times a second.

use super::game::{FallingStone, Status};
use super::{Clearing, Coord, Event, Game, Piece, Stone, Stones};
use crate::rules::Seat;

impl Game {
    pub fn advance(&mut self) {
        if self.status == Status::Playing {
            match &mut self.clearing {
                Some(clearing) if clearing.elapsed + 1 < clearing.total => clearing.elapsed += 1,
                Some(_) => self.finish_clearing(),
                None => self.move_stones_down(),
            }
            if self.clearing.is_none() {
                self.spawn_stones();
            }
        }
        self.event_log.end_tick();
    }

    fn move_stones_down(&mut self) {
        let mut any_landed = false;
        for seat in self.lower_first() {
            let Some(mut fall) = self.falls[seat] else { continue };
            let landed = if fall.dropped {
                self.apply_hard_drop(seat, &mut fall)
            } else {
                self.apply_gravity(seat, &mut fall)
            };
            self.falls[seat] = (!landed).then_some(fall);
            if landed {
                self.pit.lock(fall.stone);
                self.score = self.score.saturating_add(fall.points(self.level));
                self.event_log.push(Event::Landed(seat, fall.stone));
            }
            any_landed |= landed;
        }
        if any_landed {
            self.begin_clearing(1);
        }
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
        if fall.waited < self.ticks_per_row() {
            return false;
        }
        let stone = fall.stone.moved(Coord::DOWN);
        if !self.pit.fits(stone) {
            return true;
        }
        if !self.partner_obstructs(seat, stone) {
            fall.stone = stone;
            fall.waited = 0;
            fall.rows_by_gravity += 1;
        }
        false
    }

    /// Applies one tick of a hard drop, and returns whether the stone has landed.
    fn apply_hard_drop(&self, seat: Seat, fall: &mut FallingStone) -> bool {
        for _ in 0..self.rules.drop_rows.as_u8() {
            let stone = fall.stone.moved(Coord::DOWN);
            if self.pit.fits(stone) && !self.partner_obstructs(seat, stone) {
                fall.stone = stone;
            }
        }
        !self.pit.fits(fall.stone.moved(Coord::DOWN))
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
        self.score = self.score.saturating_add(points);
        self.count_lines(count);
        self.begin_clearing(chain + 1);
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

    /// Spawns the next stone for each seat that has none, and ends the game if there is no room.
    pub(super) fn spawn_stones(&mut self) {
        for seat in Seat::BOTH {
            let (None, Some(piece)) = (self.falls[seat], self.next[seat]) else { continue };
            let stone = Stone { piece, pivot: self.rules.spawn_point(seat) };
            if !self.pit.fits(stone) {
                self.status = Status::Over;
                self.event_log.push(Event::GameOver);
                return;
            }
            if !self.partner_obstructs(seat, stone) {
                self.falls[seat] = Some(FallingStone::new(stone, self.preview));
                self.next[seat] = Some(self.randomizer.piece(self.rules.stones));
                self.count_piece(piece);
            }
        }
    }

    fn count_piece(&mut self, piece: Piece) {
        let kinds = match &piece {
            Piece::Shape { kind, .. } => std::slice::from_ref(kind),
            Piece::Column(parts) => parts,
        };
        for kind in kinds {
            let count = &mut self.distribution[kind.index()];
            *count = count.saturating_add(1);
        }
    }
}
