//! A board game as a simulation, which is its session and the two players' hands. This is what gets
//! recorded, and what the viewer shows.

use super::layout::FOOTER;
use super::{
    BoardGame, BoardView, Hand, Held, ViewOptions, moments, new_game, result, side_name, skin,
    sounds,
};
use crate::app::LiveGame;
use crate::machine::sound::SoundEffect;
use crate::machine::text::LineError;
use crate::machine::{Canvas, ColourScheme, Font, Point, Ramp, Rect, Role};
use crate::replay::{BoardSetup, Checksum, PlayerKind, Replay};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::board::{BoardSession, Command, EndReason, Offer};
use crate::session::{
    GameResult, NotableMoment, Playhead, ResultKind, Simulation, StateReport, UserError,
};
use crate::ui::{INK, MenuBar};

pub type LiveBoard<P> = LiveGame<BoardSimulation<P>>;

#[derive(Clone)]
pub struct BoardSimulation<P: BoardGame> {
    pub title: String,
    pub setup: BoardSetup<P>,
    /// The seat that a person has taken over, and the name of the computer that began in it.
    taken_over: Option<(Seat, String)>,
    /// Which seats are played on another machine.
    pub remote: [bool; 2],
    pub session: BoardSession<P>,
    pub hands: [Hand<P::Square>; 2],
    /// The tick on which a piece was last lifted, carried or put down, and the hand as it was
    /// before. A view eases the piece from there.
    pub previous_hand: Option<(u32, Hand<P::Square>)>,
}

impl<P: BoardGame> BoardSimulation<P> {
    pub fn new(title: &str, setup: &BoardSetup<P>) -> Self {
        let beam = setup.beam.unwrap_or_default();
        Self {
            title: title.into(),
            setup: setup.clone(),
            taken_over: None,
            remote: [false; 2],
            session: BoardSession::new(setup.start.clone(), setup.revision, setup.time, beam),
            hands: Seat::BOTH.map(|seat| Hand::at(setup.start.home(seat))),
            previous_hand: None,
        }
    }

    /// The game as a replay leaves it.
    pub fn replayed(replay: &Replay) -> Result<Self, LineError> {
        let table = &replay.header.game;
        if table.rules() != P::RULES {
            return Err(table.error("this is a game of another kind".into()));
        }
        let mut game = Self::new(&replay.header.title, &table.decode()?);
        Playhead::play_through(replay, &mut game)?;
        Ok(game)
    }

    /// Whether a clock is in play, so that nobody may study the board while it is stopped.
    pub fn is_against_the_clock(&self) -> bool {
        self.session.clocks().is_some() && self.session.ending().is_none()
    }

    /// Whether a seat is played by someone at this machine.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.setup.players[seat].kind == PlayerKind::Human && !self.remote[seat]
    }

    /// Whether a seat is played by this machine's computer player.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.setup.players[seat].kind != PlayerKind::Human && !self.remote[seat]
    }

    /// Names everybody who has played a seat.
    pub fn credit(&self, seat: Seat) -> String {
        let name = &self.setup.players[seat].name;
        match &self.taken_over {
            Some((taken, computer)) if *taken == seat => format!("{computer} then {name}"),
            _ => name.clone(),
        }
    }

    /// The seat of the only person at this machine, if there is exactly one.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_person(seat) && !self.is_person(!seat))
    }

    /// The seat of the only person at this machine, if they have lost.
    pub fn lone_loser(&self) -> Option<Seat> {
        self.lone_person().filter(|&seat| self.session.outcome() == Some(Outcome::Win(!seat)))
    }

    /// The seat that this machine's input controls: the person to move, or else the one waiting.
    pub fn person(&self) -> Option<Seat> {
        let mover = self.session.shown_position().mover();
        [mover, !mover].into_iter().find(|&seat| self.is_person(seat))
    }

    pub fn person_to_move(&self) -> Option<Seat> {
        self.session.side_to_act().filter(|&seat| self.is_person(seat))
    }

    /// The piece that the person whose turn it is has in hand.
    pub fn held(&self) -> Option<Held<P::Square>> {
        self.hands[self.person_to_move()?].held
    }

    /// Whether a command may be given now. A move must also satisfy the position.
    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.session.allows(seat, command)?;
        if command == Command::Offer(Offer::TakeBack) && self.would_undo_final_shot(seat) {
            return Err("a shot cannot be taken back".into());
        }
        Ok(())
    }

    fn would_undo_final_shot(&self, seat: Seat) -> bool {
        let plies = || self.session.history().newest_first();
        let undone = plies().position(|ply| ply.before.mover() == seat).map_or(0, |own| own + 1);
        P::SHOTS_ARE_FINAL
            && plies().take(undone).any(|ply| {
                ply.played.is_some_and(P::is_shot)
                    && self.setup.players[ply.before.mover()].kind == PlayerKind::Human
            })
    }

    /// Sets a seat's hand, which is emptied if it holds what it may not.
    pub fn set_hand(&mut self, seat: Seat, hand: Hand<P::Square>) {
        let may_hold = |from| {
            self.session.side_to_act() == Some(seat) && self.session.position().lift(from).is_ok()
        };
        let hand = Hand { held: hand.held.filter(|held| may_hold(held.from)), ..hand };
        let previous = std::mem::replace(&mut self.hands[seat], hand);
        if previous != hand && previous.held.or(hand.held).is_some() {
            self.previous_hand = Some((self.session.tick(), previous));
        }
    }

    fn empty_hands(&mut self) {
        self.hands = self.hands.map(|hand| Hand::at(hand.cursor));
    }

    /// A lone player has their own pieces at the bottom.
    pub fn usual_view(&self) -> ViewOptions {
        ViewOptions {
            flipped: P::FLIPS_FOR_SECOND_SEAT && self.lone_person() == Some(Seat::Second),
            ..ViewOptions::default()
        }
    }

    /// Says in words what has just happened, if anything has. A shot's outcome is not given away.
    pub fn narration(&self) -> Option<String> {
        let name = |seat: Seat| &self.setup.players[seat].name;
        if let Some(shot) = self.session.shot() {
            return Some(format!("{} fires…", name(shot.seat())));
        }
        let last = self.session.history().newest_first().next()?;
        let mover = name(last.before.mover());
        Some(match (self.session.ending(), last.played) {
            (Some(ending), _) if ending.reason != EndReason::Board => {
                result::explanation(self, ending)
            }
            (_, Some(played)) => last.before.narrate(mover, played),
            (_, None) => format!("{mover} runs out of time, and loses the turn."),
        })
    }

    /// Draws the whole screen except its status line and buttons, as one player has arranged it.
    pub fn draw_for(&self, canvas: &mut Canvas, view: ViewOptions) {
        if P::View::skin(view).is_some() {
            return P::View::draw(canvas, self, view);
        }
        MenuBar::draw_blank(canvas);
        Font::System.draw(canvas, Point::new(8, 1), &self.title, INK);
        P::View::draw(canvas, self, view);
        result::draw_ribbon(canvas, self, view);
    }
}

impl<P: BoardGame> Simulation for BoardSimulation<P> {
    fn command(&mut self, seat: Seat, text: &str) -> Result<(), UserError> {
        let command: Command<P::Move> = text.parse().map_err(|error| format!("{error}"))?;
        let before = self.session.position().clone();
        self.allows(seat, command)?;
        self.session.apply(seat, command)?;
        match command {
            Command::Move(played) => {
                let last = before.hand_for(P::action_of(played)).unwrap_or(self.hands[seat]);
                self.set_hand(seat, Hand::at(last.cursor));
            }
            Command::Join if self.setup.players[seat].kind != PlayerKind::Human => {
                let person = new_game::player::<P>(seat, PlayerKind::Human, "");
                let computer = std::mem::replace(&mut self.setup.players[seat], person);
                self.taken_over = Some((seat, computer.name));
                self.set_hand(seat, Hand::at(self.hands[seat].cursor));
            }
            Command::Accept | Command::Resign | Command::ClaimDraw | Command::ClaimWin => {
                self.empty_hands();
            }
            _ => {}
        }
        Ok(())
    }

    fn gesture(&mut self, seat: Seat, text: &str) {
        if let Some(hand) = Hand::parse(text) {
            self.set_hand(seat, hand);
        }
    }

    fn advance(&mut self) {
        let awaited = self.session.side_to_act();
        self.session.advance();
        // Time may have run out while a piece was being held.
        if self.session.side_to_act() != awaited {
            self.empty_hands();
        }
    }

    fn checksum(&self) -> Checksum {
        self.session.checksum()
    }

    fn report(&self) -> StateReport {
        self.session.report()
    }

    fn is_over(&self) -> bool {
        self.session.outcome().is_some()
    }

    fn sound_effects(&self) -> Vec<SoundEffect> {
        sounds::starting(self)
    }

    fn is_waiting(&self) -> bool {
        self.session.is_waiting()
    }

    fn is_idle(&self) -> bool {
        self.session.is_idle()
    }

    fn marker(&self) -> u32 {
        self.session.position().piece_count()
    }

    fn moment(&self) -> Option<NotableMoment> {
        moments::just_played(&self.session)
    }

    fn scheme(&self) -> &'static ColourScheme {
        P::View::SCHEME
    }

    fn draw(&self, canvas: &mut Canvas) {
        let view = self.usual_view();
        self.draw_for(canvas, view);
        let names = format!("{}  v  {}", self.setup.players[0].name, self.setup.players[1].name);
        if P::View::skin(view).is_some() {
            result::draw_ribbon(canvas, self, view);
            skin::draw_status(canvas, &self.narration().unwrap_or(names), Ramp::Gold);
        } else {
            Font::System.draw_centred(canvas, FOOTER, &names, Role::Frame);
        }
    }

    fn plate_ramp(&self) -> Option<Ramp> {
        P::View::skin(self.usual_view()).map(|skin| skin.frame)
    }

    fn preview_area(&self) -> Rect {
        P::View::layout(self.usual_view()).area()
    }

    fn describe_players(&self) -> String {
        Seat::BOTH.map(|seat| self.credit(seat)).join(" vs ")
    }

    fn result(&self) -> GameResult {
        let described = |kind, seat, verb| GameResult::new(kind, side_name::<P>(seat) + verb);
        match (self.session.outcome(), self.lone_person()) {
            (Some(Outcome::Win(seat)), None) => described(ResultKind::Over, seat, " won"),
            (Some(Outcome::Win(seat)), Some(person)) => {
                let kind = if seat == person { ResultKind::Won } else { ResultKind::Lost };
                described(kind, seat, " won")
            }
            (Some(Outcome::Draw), _) => GameResult::new(ResultKind::Drawn, "Draw"),
            (None, _) => self.session.claimant().map_or_else(GameResult::unfinished, |seat| {
                described(ResultKind::Unfinished, seat, " claims")
            }),
        }
    }

    fn boxed_clone(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
