//! A board game as a scene: the session, and the two hands over the board.

use super::layout::FOOTER;
use super::{BoardGame, Hand, View, cues, result};
use crate::machine::sound::SoundEffect;
use crate::machine::text::LineError;
use crate::machine::{Canvas, ColourScheme, Font, Point, Rect, Role};
use crate::replay::{BoardSetup, Checksum, Player, PlayerKind, Replay};
use crate::rules::Seat;
use crate::session::board::{BoardSession, Command, Offer};
use crate::session::{Playhead, Simulation, StateReport, UserError};
use crate::ui::{INK, MenuBar};

#[derive(Clone)]
pub struct Game<P: BoardGame> {
    pub title: String,
    pub start: P,
    pub players: [Player; 2],
    /// Which seats are played on another machine.
    pub remote: [bool; 2],
    pub session: BoardSession<P>,
    pub hands: [Hand<P::Square>; 2],
}

impl<P: BoardGame> Game<P> {
    pub fn new(title: &str, BoardSetup { start, beam, time, players }: &BoardSetup<P>) -> Self {
        Self {
            title: title.into(),
            start: start.clone(),
            players: players.clone(),
            remote: [false; 2],
            session: BoardSession::new(start.clone(), *time, beam.unwrap_or_default()),
            hands: Seat::BOTH.map(|seat| Hand::at(start.home(seat))),
        }
    }

    /// The game as a replay leaves it.
    pub fn replayed(replay: &Replay) -> Result<Self, LineError> {
        let setup = P::in_replay(&replay.header.game);
        let setup = setup.ok_or_else(|| LineError::new(1, "this is a game of another kind"))?;
        let mut game = Self::new(&replay.header.title, setup);
        Playhead::play_through(replay, &mut game)?;
        Ok(game)
    }

    /// Whether a seat is played by someone at this machine.
    /// Whether a clock is in play, so that nobody may study the board while it is stopped.
    pub fn is_against_the_clock(&self) -> bool {
        self.session.clocks().is_some() && self.session.ending().is_none()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players[seat].who == PlayerKind::Human && !self.remote[seat]
    }

    /// Whether a seat is played by this machine.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.players[seat].who != PlayerKind::Human && !self.remote[seat]
    }

    /// Whether the only person at this machine has lost to `winner`.
    pub fn is_defeat(&self, winner: Seat) -> bool {
        self.is_person(!winner) && !self.is_person(winner)
    }

    /// The person whom the keyboard and mouse stand for: the mover, or else the one waiting.
    pub fn person(&self) -> Option<Seat> {
        let mover = self.session.shown().mover();
        [mover, !mover].into_iter().find(|&seat| self.is_person(seat))
    }

    pub fn person_to_move(&self) -> Option<Seat> {
        self.session.awaits().filter(|&seat| self.is_person(seat))
    }

    /// Whether a command may be given now. A move must also satisfy the position.
    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.session.allows(seat, command)?;
        if command == Command::Offer(Offer::TakeBack) && self.shot_stands_against(seat) {
            return Err("a shot cannot be taken back".into());
        }
        Ok(())
    }

    fn shot_stands_against(&self, seat: Seat) -> bool {
        let plies = || self.session.history().newest_first();
        let undone = plies().position(|ply| ply.before.mover() == seat).map_or(0, |own| own + 1);
        P::SHOTS_ARE_FINAL
            && plies().take(undone).any(|ply| {
                ply.played.is_some_and(P::is_shot)
                    && self.players[ply.before.mover()].who == PlayerKind::Human
            })
    }

    /// Sets a seat's hand, which is emptied if it holds what it may not.
    pub fn set_hand(&mut self, seat: Seat, hand: Hand<P::Square>) {
        let may_hold = |from| {
            self.session.awaits() == Some(seat) && self.session.position().lift(from).is_ok()
        };
        self.hands[seat] = Hand { held: hand.held.filter(|held| may_hold(held.from)), ..hand };
    }

    fn empty_hands(&mut self) {
        self.hands = self.hands.map(|hand| Hand::at(hand.cursor));
    }

    /// The whole screen but for its foot, as one player has arranged it.
    pub fn draw_for(&self, canvas: &mut Canvas, view: View) {
        MenuBar::draw_blank(canvas);
        Font::System.draw(canvas, Point::new(8, 1), &self.title, INK);
        P::draw(canvas, self, view);
        result::draw_ribbon(canvas, self);
    }
}

impl<P: BoardGame> Simulation for Game<P> {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        let command: Command<P::Move> = text.parse().map_err(|error| format!("{error}"))?;
        let before = self.session.position().clone();
        self.allows(seat, command)?;
        self.session.obey(seat, command)?;
        match command {
            Command::Move(played) => {
                let last = before.pose(P::action_of(played)).unwrap_or(self.hands[seat]);
                self.hands[seat] = Hand::at(last.cursor);
            }
            Command::Accept | Command::Resign | Command::ClaimDraw | Command::ClaimWin => {
                self.empty_hands();
            }
            _ => {}
        }
        Ok(())
    }

    fn gesture(&mut self, seat: Seat, text: &str) {
        Hand::parse(text).into_iter().for_each(|hand| self.set_hand(seat, hand));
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

    fn report(&self) -> StateReport {
        self.session.report()
    }

    fn cues(&self) -> Vec<SoundEffect> {
        cues::starting(self)
    }

    fn is_waiting(&self) -> bool {
        self.session.is_waiting()
    }

    fn is_idle(&self) -> bool {
        self.session.is_idle()
    }

    fn markers(&self) -> u32 {
        self.session.position().piece_count()
    }

    fn scheme(&self) -> &'static ColourScheme {
        P::SCHEME
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_for(canvas, View::default());
        let billing = format!("{}  v  {}", self.players[0].name, self.players[1].name);
        Font::System.draw_centred(canvas, FOOTER, &billing, Role::Frame);
    }

    fn subject(&self) -> Rect {
        P::LAYOUT.area()
    }

    fn duplicate(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
