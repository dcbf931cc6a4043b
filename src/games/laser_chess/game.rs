//! A game of Laser Chess as a scene: the session, and the two hands over the board.

use super::{Hand, view};
use crate::machine::sound::Effect;
use crate::machine::{Canvas, Rect, Scheme};
use crate::replay::{Checksum, LaserChessSetup, Player, Who};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{NEUTRAL, Play, Position};
use crate::session::board::{BoardSession, Command};
use crate::session::{Refusal, Report, Scene};

#[derive(Clone)]
pub struct Game {
    pub title: String,
    pub start: Position,
    pub players: [Player; 2],
    pub session: BoardSession<Position>,
    pub hands: [Hand; 2],
}

impl Game {
    pub fn new(
        title: &str,
        LaserChessSetup { start, beam, time, players }: &LaserChessSetup,
    ) -> Self {
        Self {
            title: title.into(),
            start: *start,
            players: players.clone(),
            session: BoardSession::new(*start, *time, beam.unwrap_or_default()),
            hands: Seat::BOTH.map(|seat| Hand::at(start.king(seat).unwrap_or(NEUTRAL))),
        }
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.players[seat].who == Who::Human
    }

    pub fn computer_beats_person(&self, winner: Seat) -> bool {
        self.is_human(!winner) && !self.is_human(winner)
    }

    /// The person whom the keyboard and mouse stand for: the mover, or else the one waiting.
    pub fn person(&self) -> Option<Seat> {
        let mover = self.session.shown().mover();
        [mover, !mover].into_iter().find(|&seat| self.is_human(seat))
    }

    pub fn person_to_move(&self) -> Option<Seat> {
        self.session.awaits().filter(|&seat| self.is_human(seat))
    }

    fn empty_hands(&mut self) {
        self.hands = self.hands.map(|hand| Hand::at(hand.cursor));
    }
}

impl Scene for Game {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let command: Command<Play> = text.parse()?;
        self.session.obey(seat, command)?;
        match command {
            Command::Move(play) => self.hands[seat] = Hand::at(play.action.target()),
            Command::Accept | Command::Resign | Command::ClaimDraw => self.empty_hands(),
            _ => {}
        }
        Ok(())
    }

    fn gesture(&mut self, seat: Seat, text: &str) {
        let may_hold = |from| {
            self.session.awaits() == Some(seat) && self.session.position().own_piece(from).is_ok()
        };
        if let Some(hand) = Hand::parse(text) {
            self.hands[seat] = Hand { held: hand.held.filter(|held| may_hold(held.from)), ..hand };
        }
    }

    fn advance(&mut self) {
        let awaited = self.session.awaits();
        self.session.advance();
        // Time may have run out on a piece in the air.
        if self.session.awaits() != awaited {
            self.empty_hands();
        }
    }

    fn checksum(&self) -> Checksum {
        self.session.checksum()
    }

    fn report(&self) -> Report {
        self.session.report()
    }

    fn cues(&self) -> Vec<Effect> {
        view::cues::starting(self)
    }

    fn is_waiting(&self) -> bool {
        self.session.is_waiting()
    }

    fn stands_still(&self) -> bool {
        self.session.stands_still()
    }

    fn landmarks(&self) -> u32 {
        self.session.position().piece_count()
    }

    fn scheme(&self) -> &'static Scheme {
        &view::SCHEME
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, self);
    }

    fn subject(&self) -> Rect {
        view::layout::BOARD
    }

    fn duplicate(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
