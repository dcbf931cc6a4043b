//! Carries out the commands that the falling-block screens, bots and replays send to a `Game`.

use super::game::{FallingStone, Status};
use super::{Command, CommandError, Coord, Event, Game, Stone};
use crate::rules::Seat;

impl Game {
    /// Carries out a command. On an error the game is unchanged.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<(), CommandError> {
        if self.next[seat].is_none() {
            return Err(CommandError::NoSuchSeat);
        }
        match command {
            _ if self.is_over() => return Err(CommandError::Over),
            Command::Pause => self.status = Status::Paused,
            Command::Resume => self.status = Status::Playing,
            // The preview can be switched during a pause, because opening its menu pauses the game.
            Command::PreviewOn => self.show_preview(),
            Command::PreviewOff => self.preview = false,
            _ if self.is_paused() => return Err(CommandError::Paused),
            Command::Left => self.steer(seat, |it| it.moved(Coord::LEFT), Some(Event::Moved(seat))),
            Command::Right => {
                self.steer(seat, |it| it.moved(Coord::RIGHT), Some(Event::Moved(seat)));
            }
            Command::Rotate => self.steer(seat, Stone::rotated, Some(Event::Rotated(seat))),
            Command::Down => self.steer(seat, |it| it.moved(Coord::DOWN), None),
            Command::Drop => self.start_hard_drop(seat),
            Command::LevelUp => self.speed_up(),
        }
        Ok(())
    }

    fn steerable(&self, seat: Seat) -> Option<FallingStone> {
        self.falls[seat].filter(|fall| !fall.dropped)
    }

    fn steer(&mut self, seat: Seat, change: fn(Stone) -> Stone, event: Option<Event>) {
        let Some(fall) = self.steerable(seat) else { return };
        let stone = change(fall.stone);
        if stone != fall.stone && self.pit.fits(stone) && !self.partner_obstructs(seat, stone) {
            self.falls[seat] = Some(FallingStone { stone, ..fall });
            if let Some(event) = event {
                self.event_log.push(event);
            }
        }
    }

    fn start_hard_drop(&mut self, seat: Seat) {
        if let Some(fall) = self.steerable(seat) {
            self.falls[seat] = Some(FallingStone { dropped: true, ..fall });
            self.event_log.push(Event::DropStarted(seat));
        }
    }

    fn show_preview(&mut self) {
        self.preview = true;
        for fall in self.falls.iter_mut().flatten() {
            fall.previewed = true;
        }
    }

    /// Raises the level, except at top speed, where that would give more points for no more risk.
    fn speed_up(&mut self) {
        if self.rules.gravity.ticks_per_row(self.level.saturating_add(1)) < self.ticks_per_row() {
            self.level += 1;
            self.event_log.push(Event::LevelUp);
        }
    }
}
