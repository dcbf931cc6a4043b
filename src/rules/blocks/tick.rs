//! What time does: stones fall and land, blocks go, and new stones appear.

use super::game::{Fall, Status};
use super::{Clearing, Event, Game, Piece, Spot, Stone, Stones};
use crate::rules::Seat;

impl Game {
    /// Lets one tick pass.
    pub fn advance(&mut self) {
        if self.status == Status::Playing {
            match &mut self.clearing {
                Some(clearing) if clearing.elapsed + 1 < clearing.total => clearing.elapsed += 1,
                Some(_) => self.finish_clearing(),
                None => self.pull_stones(),
            }
            if self.clearing.is_none() {
                self.release_stones();
            }
        }
        self.journal.end_tick();
    }

    fn pull_stones(&mut self) {
        let mut any_landed = false;
        for seat in self.lower_first() {
            let Some(mut fall) = self.falls[seat] else { continue };
            let landed = if fall.dropped {
                self.plunge(seat, &mut fall)
            } else {
                self.sink(seat, &mut fall)
            };
            self.falls[seat] = (!landed).then_some(fall);
            if landed {
                self.pit.settle(fall.stone);
                self.score = self.score.saturating_add(fall.points(self.level));
                self.journal.note(Event::Landed(seat, fall.stone));
            }
            any_landed |= landed;
        }
        if any_landed {
            self.begin_clearing(1);
        }
    }

    /// The order matters only when both stones are about to move, which most ticks can skip.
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

    /// A tick of gravity. Returns whether the stone has landed.
    fn sink(&self, seat: Seat, fall: &mut Fall) -> bool {
        fall.waited = fall.waited.saturating_add(1);
        if fall.waited < self.ticks_a_row() {
            return false;
        }
        let stone = fall.stone.moved(Spot::DOWN);
        if !self.pit.admits(stone) {
            return true;
        }
        if !self.partner_obstructs(seat, stone) {
            *fall = Fall { stone, waited: 0, rows_by_gravity: fall.rows_by_gravity + 1, ..*fall };
        }
        false
    }

    /// A tick of a drop. Returns whether the stone has landed.
    fn plunge(&self, seat: Seat, fall: &mut Fall) -> bool {
        for _ in 0..self.rules.drop_rows.get() {
            let stone = fall.stone.moved(Spot::DOWN);
            if self.pit.admits(stone) && !self.partner_obstructs(seat, stone) {
                fall.stone = stone;
            }
        }
        !self.pit.admits(fall.stone.moved(Spot::DOWN))
    }

    fn begin_clearing(&mut self, chain: u32) {
        self.clearing = Clearing::find(&self.pit, self.rules, self.level, chain);
        if let Some(Clearing { count, .. }) = self.clearing {
            self.journal.note(Event::Cleared { count, chain });
        }
    }

    fn finish_clearing(&mut self) {
        let Some(Clearing { cells, count, chain, points, .. }) = self.clearing else { return };
        self.pit.remove(&cells);
        if self.rules.stones == Stones::Shapes {
            // A full row has no room for a falling stone, so that is wholly above or below it.
            // The stone moves just as the blocks in its own rows do, and none can overlap it.
            for Fall { stone, .. } in self.falls.iter_mut().flatten() {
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
        let per_level = u32::from(self.rules.per_level.get());
        let levels = (self.lines % per_level + count) / per_level;
        self.lines = self.lines.saturating_add(count);
        if levels > 0 {
            self.level = self.level.saturating_add(levels);
            self.journal.note(Event::LevelUp);
        }
    }

    /// Gives its next stone to each seat that has none.
    pub(super) fn release_stones(&mut self) {
        for seat in Seat::BOTH {
            let (None, Some(piece)) = (self.falls[seat], self.next[seat]) else { continue };
            let stone = Stone { piece, pivot: self.rules.entrance(seat) };
            if !self.pit.admits(stone) {
                self.status = Status::Over;
                self.journal.note(Event::GameOver);
                return;
            }
            if !self.partner_obstructs(seat, stone) {
                self.falls[seat] = Some(Fall::new(stone, self.preview));
                self.next[seat] = Some(self.dealer.piece(self.rules.stones));
                self.tally(piece);
            }
        }
    }

    fn tally(&mut self, piece: Piece) {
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
