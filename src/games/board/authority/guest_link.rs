//! A guest's side of a network game. The host's entries are checked and played here, and this
//! player's commands are sent to the host as requests.

use std::collections::VecDeque;

use super::{LinkEvent, LinkState, LinkStatus, keyring_name};
use crate::app::{Context, LiveGame};
use crate::games::board::new_game::{self, OwnRom};
use crate::games::board::{BoardGame, BoardSimulation, Hand, LiveBoard};
use crate::net::{ClientMessage, GameStart, Guest, sanitise};
use crate::replay::{BoardSetup, GameTable, Record, Replay};
use crate::rules::Seat;
use crate::session::board::{Command, Offer};
use crate::session::{Simulation, UserError};

/// The game is shown up to this many ticks behind the host's, so that it runs smoothly.
const PLAYBACK_DELAY: u32 = 6;
/// A game that is further behind than this catches up in silence.
const MAX_AUDIBLE_LAG: u32 = 90;
/// At most this many ticks and entries are caught up with in one tick.
const MAX_CATCH_UP: usize = 50_000;
const MAX_TITLE_LENGTH: usize = 32;

pub struct GuestLink<P: BoardGame> {
    /// The host's game, with this player's own hand and the moves that it has yet to echo.
    pub predicted: BoardSimulation<P>,
    pub awaits_host: bool,
    pub guest: Guest,
    seat: Option<Seat>,
    /// The commands that the host has yet to echo, oldest first.
    pub requests: VecDeque<Command<P::Move>>,
    /// The hand that the host was last told of.
    sent_hand: Option<Hand<P::Square>>,
    /// Whether this player has claimed the win, and the host has yet to hear of it.
    has_unsent_claim: bool,
}

/// Sets a game up from a host's header. None of its text is trusted: the ROM's name becomes part
/// of a file's, so it is always that of a ROM on this machine.
fn begin<P: BoardGame>(
    GameStart { seat, mut header }: GameStart,
    cx: &mut Context,
) -> Result<LiveBoard<P>, UserError> {
    header.rom = OwnRom::<P>::named(&header.rom, cx).map_or(P::RULES.into(), |rom| rom.name);
    header.title = sanitise(&header.title, MAX_TITLE_LENGTH);
    let mut setup: BoardSetup<P> = header.game.decode().map_err(|error| error.cause)?;
    for player in &mut setup.players {
        player.name = new_game::safe_name(&player.name);
    }
    header.game = GameTable::encode(header.game.rules(), &setup);
    if let Some(seat) = seat {
        cx.profile_mut().keyring.keep_seat(&keyring_name::<P>(&header), seat);
    }
    let replay = Replay::new(header);
    let mut game = BoardSimulation::replayed(&replay)?;
    game.remote = Seat::BOTH.map(|each| seat != Some(each));
    let mut live = LiveGame::new(game, &replay);
    live.start_recording(None, cx);
    Ok(live)
}

impl<P: BoardGame> GuestLink<P> {
    pub fn new(
        guest: Guest,
        start: GameStart,
        cx: &mut Context,
    ) -> Result<(Self, LiveBoard<P>), UserError> {
        let seat = start.seat;
        let mut live = begin(start, cx)?;
        let predicted = live.game().clone();
        let requests = VecDeque::new();
        let mut link = Self {
            predicted,
            awaits_host: false,
            guest,
            seat,
            requests,
            sent_hand: None,
            has_unsent_claim: false,
        };
        link.catch_up(&mut live, cx)?;
        link.predicted = live.game().clone();
        Ok((link, live))
    }

    pub fn link_status(&self) -> LinkStatus {
        let attendance = self.guest.attendance;
        let state = match self.guest.failure() {
            Some(why) => LinkState::Ended(why.into()),
            None if self.guest.is_up() && attendance.seated => LinkState::Connected,
            None => LinkState::Lost,
        };
        let (rematch, watchers) = (attendance.rematch, attendance.watchers);
        LinkStatus { seat: self.seat, state, ticks_until_claim: None, rematch, watchers }
    }

    pub fn request(
        &mut self,
        command: Command<P::Move>,
        confirmed: &BoardSimulation<P>,
    ) -> Result<(), UserError> {
        let text = match command {
            Command::Move(_) if self.awaits_host => return Err("the host has yet to answer".into()),
            Command::Move(played) => {
                self.predicted.session.position().clone().play(played)?;
                P::action_of(played).to_string()
            }
            _ if self.requests.contains(&command) => return Ok(()),
            _ => command.to_string(),
        };
        self.send_hand();
        self.guest.send(&ClientMessage::Command(text));
        self.requests.push_back(command);
        if let Some(seat) = self.seat.filter(|_| matches!(command, Command::Move(_))) {
            self.predicted.hands[seat].held = None;
        }
        self.predict(confirmed);
        Ok(())
    }

    pub fn gesture(&mut self, hand: Hand<P::Square>) {
        if let Some(seat) = self.seat {
            self.predicted.set_hand(seat, hand);
        }
    }

    /// The claim is in this machine's recording only, so the host's game will take its place.
    pub fn claim_on_reconnecting(&mut self) {
        self.has_unsent_claim = true;
        self.guest.start_over();
    }

    fn send_hand(&mut self) {
        let hand = self.seat.map(|seat| self.predicted.hands[seat]);
        if let Some(hand) = hand.filter(|&hand| self.sent_hand.replace(hand) != Some(hand)) {
            self.guest.send(&ClientMessage::Gesture(hand.to_string()));
        }
    }

    /// Plays the requested moves on a copy, up to the first whose outcome the host must decide.
    fn predict(&mut self, confirmed: &BoardSimulation<P>) {
        let hands = std::mem::replace(&mut self.predicted, confirmed.clone()).hands;
        let Some(seat) = self.seat else { return };
        let session = &mut self.predicted.session;
        self.awaits_host = !self.requests.iter().all(|&request| {
            let Command::Move(played) = request else { return true };
            let outcome = session.position().position_after(P::action_of(played));
            let is_plain = outcome.is_some_and(|after| after.outcome().is_none());
            is_plain && !P::is_shot(played) && session.predict(seat, played).is_ok()
        });
        self.predicted.set_hand(seat, hands[seat]);
    }

    pub fn end_tick(&mut self, live: &mut LiveBoard<P>, cx: &mut Context) -> Option<LinkEvent> {
        let was = self.link_status();
        self.guest.poll(cx.services());
        let event = self.catch_up(live, cx).unwrap_or_else(|why| {
            self.guest.give_up(format!("the host broke the rules: {why}"));
            None
        });
        let declined = self.guest.declined.take().map(LinkEvent::Refused);
        if declined.is_some() || !self.guest.is_up() {
            self.requests.clear();
            self.sent_hand = None;
        }
        if self.guest.is_up() && std::mem::take(&mut self.has_unsent_claim) {
            let claim = Command::Offer(Offer::Win);
            self.guest.send(&ClientMessage::Command(claim.to_string()));
            self.requests.push_back(claim);
        }
        self.predict(live.game());
        self.send_hand();
        self.guest.flush();
        live.flush();
        let now = self.link_status();
        let has_changed = (was.state, was.rematch) != (now.state, now.rematch);
        declined.or(event).or(has_changed.then_some(LinkEvent::Attention))
    }

    /// Plays what the host has sent, a tick at a time unless the game has fallen behind.
    fn catch_up(
        &mut self,
        live: &mut LiveBoard<P>,
        cx: &mut Context,
    ) -> Result<Option<LinkEvent>, UserError> {
        if let Some(start) = self.guest.start.take() {
            self.seat = start.seat;
            live.stop_recording();
            *live = begin(start, cx)?;
            self.predicted = live.game().clone();
            self.requests.clear();
        }
        let host_tick = self.guest.host_tick;
        // Playback runs at once to the latest command, so that it is shown and recorded.
        let command = self.guest.entries.iter().rev().find(|entry| entry.is_command());
        let goal = (live.tick() + 1).max(host_tick.saturating_sub(PLAYBACK_DELAY)).min(host_tick);
        let goal = goal.max(command.map_or(0, |entry| entry.tick));
        let mut event = None;
        for _ in 0..MAX_CATCH_UP {
            live.is_muted = host_tick.saturating_sub(live.tick()) > MAX_AUDIBLE_LAG;
            if let Some(entry) = self.guest.entries.pop_front_if(|entry| entry.tick <= live.tick())
            {
                event = self.note_command(&entry.record).filter(|_| !live.is_muted).or(event);
                live.follow(entry)?;
            } else if live.tick() < goal {
                live.pass_tick(cx);
            } else {
                break;
            }
        }
        // The end of a game plays out even if the host has gone.
        let game = live.game();
        if !self.guest.is_up() && game.is_over() && !game.is_idle() {
            live.pass_tick(cx);
        }
        Ok(event)
    }

    /// The host's echo of this player's command answers the oldest request.
    fn note_command(&mut self, record: &Record) -> Option<LinkEvent> {
        let Record::Command(seat, text) = record else { return None };
        if self.seat == Some(*seat) {
            self.requests.pop_front();
            return None;
        }
        LinkEvent::of(*seat, &text.parse::<Command<P::Move>>().ok()?)
    }
}
