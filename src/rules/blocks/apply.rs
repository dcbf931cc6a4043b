//! Carries out the commands that the falling-block screens, bots and replays send to a `Game`.

use super::falling::{FallingStone, MAX_LIFTS};
use super::game::Status;
use super::{Command, CommandError, Coord, Event, Game, Scoring, Spin, Turn};
use crate::rules::Seat;

const SOFT_DROP_POINTS: u32 = 1;
const HARD_DROP_POINTS: u32 = 2;

impl Game {
    /// Carries out a command. On an error the game is unchanged.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<(), CommandError> {
        if self.next[seat].is_none() {
            return Err(CommandError::NoSuchSeat);
        }
        match command {
            _ if self.is_over() => return Err(CommandError::Over),
            _ if !self.allows(command) => return Err(CommandError::NotInRules(command)),
            Command::Pause => self.status = Status::Paused,
            Command::Resume => self.status = Status::Playing,
            Command::Stop => self.end(Event::GameOver),
            // The preview can be switched during a pause, because opening its menu pauses the game.
            Command::PreviewOn => self.show_preview(),
            Command::PreviewOff => self.preview = false,
            _ if self.is_paused() => return Err(CommandError::Paused),
            Command::Left => self.shift(seat, Coord::LEFT),
            Command::Right => self.shift(seat, Coord::RIGHT),
            Command::Rotate => self.turn(seat, Turn::Forward),
            Command::RotateBack => self.turn(seat, Turn::Back),
            Command::Hold => self.hold(seat),
            Command::Down => self.lower(seat),
            Command::Drop => self.drop_stone(seat),
            Command::LevelUp => self.speed_up(),
        }
        Ok(())
    }

    fn allows(&self, command: Command) -> bool {
        use Command::*;
        match command {
            RotateBack => self.rules.turn_both_ways,
            Hold => self.rules.hold,
            PreviewOn | PreviewOff => self.rules.queue.is_none(),
            Left | Right | Rotate | Down | Drop | LevelUp | Pause | Resume | Stop => true,
        }
    }

    fn steerable(&self, seat: Seat) -> Option<FallingStone> {
        self.falls[seat].filter(|fall| !fall.dropped)
    }

    /// Returns the stone moved by `step`, if it can be steered there.
    fn stepped(&self, seat: Seat, step: Coord) -> Option<FallingStone> {
        let mut fall = self.steerable(seat)?;
        fall.move_to(fall.stone.moved(step));
        self.has_room(seat, fall.stone).then_some(fall)
    }

    fn shift(&mut self, seat: Seat, step: Coord) {
        if let Some(fall) = self.stepped(seat, step) {
            self.finish_steering(seat, fall, Event::Moved(seat));
        }
    }

    fn turn(&mut self, seat: Seat, turn: Turn) {
        let Some(mut fall) = self.steerable(seat) else { return };
        let mut kicks = fall.stone.kicks(turn).filter(|kick| !kick.lifts || fall.lifts < MAX_LIFTS);
        let kick = kicks.find(|kick| self.has_room(seat, kick.stone));
        let Some(kick) = kick.filter(|kick| kick.stone != fall.stone) else { return };
        fall.stone = kick.stone;
        fall.lifts += u8::from(kick.lifts);
        if self.rules.scoring == Scoring::Rows {
            fall.spin = Spin::of(kick.stone, kick.is_last, &self.pit);
        }
        self.finish_steering(seat, fall, Event::Rotated(seat));
    }

    /// Keeps a move or a turn, which restarts a running lock delay while resets are left.
    fn finish_steering(&mut self, seat: Seat, mut fall: FallingStone, event: Event) {
        let resets = self.rules.lock_delay.map_or(0, |delay| delay.resets.as_u8());
        if fall.lock.rested > 0 && fall.lock.resets < resets {
            fall.lock.rested = 0;
            fall.lock.resets += 1;
        }
        self.falls[seat] = Some(fall);
        self.event_log.push(event);
    }

    fn hold(&mut self, seat: Seat) {
        let Some(fall) = self.steerable(seat).filter(|_| self.can_hold()) else { return };
        self.falls[seat] = None;
        self.has_held = true;
        self.event_log.push(Event::Held);
        match self.held.replace(fall.stone.piece.unturned()) {
            Some(piece) => _ = self.spawn(seat, piece),
            None => self.spawn_stones(),
        }
    }

    fn lower(&mut self, seat: Seat) {
        let Some(mut fall) = self.stepped(seat, Coord::DOWN) else { return };
        if self.rules.soft_drop {
            fall.waited = 0;
            self.add_points(SOFT_DROP_POINTS);
        }
        self.falls[seat] = Some(fall);
    }

    fn drop_stone(&mut self, seat: Seat) {
        let Some(mut fall) = self.steerable(seat) else { return };
        fall.dropped = true;
        if self.rules.hard_drop {
            let stone = self.pit.drop_position(fall.stone);
            let rows = stone.pivot.row.abs_diff(fall.stone.pivot.row);
            if rows > 0 {
                fall.move_to(stone);
            }
            self.add_points(HARD_DROP_POINTS * u32::from(rows));
            self.event_log.push(Event::HardDropped { stone, rows });
        } else {
            self.event_log.push(Event::DropStarted(seat));
        }
        self.falls[seat] = Some(fall);
    }

    fn show_preview(&mut self) {
        self.preview = true;
        for fall in self.falls.iter_mut().flatten() {
            fall.previewed = true;
        }
    }

    /// Raises the level, except at top speed, where that would give more points for no more risk.
    fn speed_up(&mut self) {
        let gravity = self.rules.gravity;
        if gravity.row_time(self.level.saturating_add(1)) < gravity.row_time(self.level) {
            self.level += 1;
            self.event_log.push(Event::LevelUp);
        }
    }
}
