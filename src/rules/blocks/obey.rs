//! What commands do.

use super::game::{Fall, Status};
use super::{Command, Event, Game, Refused, Spot, Stone};
use crate::rules::Seat;

impl Game {
    /// Carries out a command, or changes nothing.
    pub fn obey(&mut self, seat: Seat, command: Command) -> Result<(), Refused> {
        if self.next[seat].is_none() {
            return Err(Refused::NoSuchSeat);
        }
        match command {
            _ if self.is_over() => return Err(Refused::Over),
            Command::Pause => self.status = Status::Paused,
            Command::Resume => self.status = Status::Playing,
            // The menu that holds this switch pauses the game.
            Command::PreviewOn => self.show_preview(),
            Command::PreviewOff => self.preview = false,
            _ if self.is_paused() => return Err(Refused::Paused),
            Command::Left => self.steer(seat, |it| it.moved(Spot::LEFT), Some(Event::Moved(seat))),
            Command::Right => {
                self.steer(seat, |it| it.moved(Spot::RIGHT), Some(Event::Moved(seat)));
            }
            Command::Rotate => self.steer(seat, Stone::rotated, Some(Event::Rotated(seat))),
            Command::Down => self.steer(seat, |it| it.moved(Spot::DOWN), None),
            Command::Drop => self.let_go(seat),
            Command::LevelUp => self.speed_up(),
        }
        Ok(())
    }

    fn in_hand(&self, seat: Seat) -> Option<Fall> {
        self.falls[seat].filter(|fall| !fall.dropped)
    }

    fn steer(&mut self, seat: Seat, change: fn(Stone) -> Stone, event: Option<Event>) {
        let Some(fall) = self.in_hand(seat) else { return };
        let stone = change(fall.stone);
        if stone != fall.stone && self.pit.admits(stone) && !self.partner_obstructs(seat, stone) {
            self.falls[seat] = Some(Fall { stone, ..fall });
            if let Some(event) = event {
                self.journal.note(event);
            }
        }
    }

    fn let_go(&mut self, seat: Seat) {
        if let Some(fall) = self.in_hand(seat) {
            self.falls[seat] = Some(Fall { dropped: true, ..fall });
            self.journal.note(Event::DropBegun(seat));
        }
    }

    fn show_preview(&mut self) {
        self.preview = true;
        for fall in self.falls.iter_mut().flatten() {
            fall.previewed = true;
        }
    }

    /// At top speed a higher level would be points for nothing, so there the key stops working.
    fn speed_up(&mut self) {
        if self.rules.gravity.ticks_a_row(self.level.saturating_add(1)) < self.ticks_a_row() {
            self.level += 1;
            self.journal.note(Event::LevelUp);
        }
    }
}
