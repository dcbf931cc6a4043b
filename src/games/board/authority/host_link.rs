//! A host's side of a network game. The guest's requests are checked here, their random results are
//! decided here, and the recorded game is sent to everyone who is connected.

use super::{CLAIM_WAIT, LinkEvent, LinkState, LinkStatus, allows_over_network, keyring_name};
use crate::app::{Context, LiveGame};
use crate::games::board::{BoardGame, BoardSimulation, Hand, LiveBoard, new_game};
use crate::machine::TICKS_PER_SECOND;
use crate::net::{Broadcast, ClientMessage, Host, HostEvent, JoinRequest, sanitise};
use crate::replay::{GameTable, Header, Replay};
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::{Command, Offer};

/// The guest counts its minute on its own clock, which may run a little ahead.
const CLOCK_TOLERANCE: u32 = 5 * TICKS_PER_SECOND;

pub struct HostLink {
    pub host: Host,
    /// Whether a guest has come. Until then nothing is recorded or sent.
    has_begun: bool,
    /// How many entries the game had when it began, which is more than none if it was resumed.
    first_entries: usize,
    rematch: [bool; 2],
    paused_for: u32,
    /// How long the guest was away, until it gives its next command. This may be longer than this
    /// program has been running.
    absent_for: u32,
}

pub fn hosted_game<P: BoardGame>(replay: &Replay, seat: Seat) -> Result<LiveBoard<P>, UserError> {
    let mut game = BoardSimulation::replayed(replay)?;
    game.remote[!seat] = true;
    Ok(LiveGame::new(game, replay))
}

impl HostLink {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            has_begun: false,
            first_entries: 0,
            rematch: [false; 2],
            paused_for: 0,
            absent_for: 0,
        }
    }

    pub fn link_status(&self) -> LinkStatus {
        let state = match (self.host.is_seated(), self.has_begun) {
            (true, _) => LinkState::Connected,
            (false, true) => LinkState::Lost,
            (false, false) => LinkState::AwaitingGuest,
        };
        let seat = Some(self.host.keys.seat);
        let watchers = self.host.watchers();
        LinkStatus { seat, state, ticks_until_claim: None, rematch: self.rematch, watchers }
    }

    pub fn renew_codes<P: BoardGame>(&mut self, header: &Header, cx: &mut Context) {
        if !self.host.is_seated() {
            self.host.renew_keys();
            self.keep_keys::<P>(header, cx);
        }
    }

    pub fn request_rematch(&mut self) {
        self.rematch[self.host.keys.seat] = true;
    }

    fn keep_keys<P: BoardGame>(&self, header: &Header, cx: &mut Context) {
        cx.profile_mut().keyring.keep_host_keys(&keyring_name::<P>(header), &self.host.keys);
    }

    /// The game as far as its first `count` entries.
    fn broadcast<'a, P: BoardGame>(&self, live: &'a LiveBoard<P>, count: usize) -> Broadcast<'a> {
        let (entries, unsent) = live.recorded().entries.split_at(count);
        let tick = unsent.first().map_or(live.tick(), |entry| entry.tick);
        let header = Some(live.header()).filter(|_| self.has_begun && count >= self.first_entries);
        Broadcast { header, entries, tick, rematch: self.rematch }
    }

    pub fn end_tick<P: BoardGame>(
        &mut self,
        live: &mut LiveBoard<P>,
        cx: &mut Context,
    ) -> Option<LinkEvent> {
        // Only entries that the disk has answered for are sent, so nothing that a guest has seen
        // is lost if this program is killed.
        self.host.broadcast(self.broadcast(live, live.stored_entries()));
        let was_seated = self.host.is_seated();
        let mut link_event = None;
        for event in self.host.poll() {
            link_event = self.handle(event, live, cx).or(link_event);
        }
        if self.rematch == [true; 2] {
            let header = Header { date: cx.now(), imported: None, ..live.header().clone() };
            self.begin(&Replay::new(header), live, cx);
        }
        if self.host.sends_heartbeat() {
            live.record_gestures();
        }
        let session = &live.game().session;
        let is_paused = session.is_paused() && self.host.is_seated();
        self.paused_for = if is_paused { self.paused_for.saturating_add(1) } else { 0 };
        self.absent_for = match (was_seated, self.host.is_seated()) {
            (true, false) => 0,
            (false, false) if self.has_begun => self.absent_for.saturating_add(1),
            _ => self.absent_for,
        };
        // A game that is decided has no clocks to stop, and plays its ending out.
        if self.host.is_seated() || session.allows(Seat::First, Command::ClaimWin).is_err() {
            live.end_tick(cx);
        }
        live.flush();
        link_event.or((was_seated != self.host.is_seated()).then_some(LinkEvent::Attention))
    }

    fn handle<P: BoardGame>(
        &mut self,
        event: HostEvent,
        live: &mut LiveBoard<P>,
        cx: &mut Context,
    ) -> Option<LinkEvent> {
        let seat = !self.host.keys.seat;
        match event {
            HostEvent::Seated(request) => self.seat_guest(&request, live, cx),
            HostEvent::Mismatch(why) => cx.tell(format!("Someone could not join: {why}.")),
            HostEvent::ClientMessage(ClientMessage::Command(text)) => {
                match self.apply_command(&text, live, cx) {
                    Ok(command) => return LinkEvent::of(seat, &command),
                    Err(why) => self.host.decline(sanitise(&why.to_string(), 100)),
                }
            }
            HostEvent::ClientMessage(ClientMessage::Gesture(text)) => {
                live.gesture(seat, Hand::<P::Square>::parse(&text)?)
            }
            HostEvent::ClientMessage(ClientMessage::Rematch) => {
                live.game().session.ending()?;
                return (!std::mem::replace(&mut self.rematch[seat], true))
                    .then_some(LinkEvent::Attention);
            }
            HostEvent::ClientMessage(ClientMessage::Heartbeat | ClientMessage::Pong(_)) => {}
        }
        None
    }

    /// The first guest to come gives the other seat its name.
    fn seat_guest<P: BoardGame>(
        &mut self,
        request: &JoinRequest,
        live: &mut LiveBoard<P>,
        cx: &mut Context,
    ) {
        if !self.has_begun {
            let seat = !self.host.keys.seat;
            let mut setup = live.game().setup.clone();
            if !request.name.trim().is_empty() || setup.players[seat].kind != request.kind {
                let name = new_game::safe_name(&request.name);
                setup.players[seat] = new_game::player::<P>(seat, request.kind, &name);
            }
            setup.players[seat].portrait = request.portrait.or(setup.players[seat].portrait);
            let mut replay = live.replay();
            replay.header.game = GameTable::encode(P::RULES, &setup);
            if request.kind.level().is_some() {
                replay.forget_join(seat);
            }
            self.begin(&replay, live, cx);
        }
        self.keep_keys::<P>(live.header(), cx);
    }

    fn begin<P: BoardGame>(&mut self, replay: &Replay, live: &mut LiveBoard<P>, cx: &mut Context) {
        let next = match hosted_game(replay, self.host.keys.seat) {
            Ok(next) => next,
            Err(why) => return cx.tell(format!("The game cannot begin: {why}.")),
        };
        std::mem::replace(live, next).stop_recording();
        live.start_recording(None, cx);
        self.keep_keys::<P>(live.header(), cx);
        self.host.start_over();
        self.has_begun = true;
        self.absent_for = if replay.has_commands() { CLAIM_WAIT } else { 0 };
        self.first_entries = live.recorded().entries.len();
        self.rematch = [false; 2];
    }

    fn apply_command<P: BoardGame>(
        &mut self,
        text: &str,
        live: &mut LiveBoard<P>,
        cx: &mut Context,
    ) -> Result<Command<P::Move>, UserError> {
        let seat = !self.host.keys.seat;
        let game = live.game();
        let position = game.session.position();
        let asked = text.parse().map_err(|error| format!("{error}"))?;
        allows_over_network(game, seat, asked)?;
        let absence = std::mem::take(&mut self.absent_for).saturating_add(CLOCK_TOLERANCE);
        let command = match asked {
            Command::Move(played) => Command::Move(position.roll(P::action_of(played), cx.rng())),
            Command::ClaimWin
                if position.mover() == seat || self.paused_for + CLOCK_TOLERANCE < CLAIM_WAIT =>
            {
                return Err("the host has not been away for a minute".into());
            }
            Command::Offer(Offer::Win) if absence < CLAIM_WAIT => {
                return Err("the link has not been down for a minute".into());
            }
            command => command,
        };
        live.command(seat, command).map(|()| command)
    }

    /// Sends the rest of the game without waiting for the disk, since there is no later chance.
    pub fn close<P: BoardGame>(&mut self, live: &mut LiveBoard<P>) {
        live.record_gestures();
        self.host.close(self.broadcast(live, live.recorded().entries.len()));
    }
}
