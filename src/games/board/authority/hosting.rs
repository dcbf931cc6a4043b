//! Running a game for a guest: its requests are checked, rolled and stamped here.

use super::{News, PATIENCE, Presence, Standing, allows_afar};
use crate::games::Context;
use crate::games::board::new_game::{self, LONGEST_NAME};
use crate::games::board::{BoardGame, Game, Hand};
use crate::machine::TICKS_PER_SECOND;
use crate::net::{Broadcast, ClientMessage, Host, HostEvent, HostKeys, JoinRequest, sanitise};
use crate::replay::{Header, Replay};
use crate::rules::Seat;
use crate::session::board::Command;
use crate::session::{Recorder, UserError};

/// The guest counts its minute on its own clock, which may run a little ahead.
const LEEWAY: u32 = 5 * TICKS_PER_SECOND;

pub struct Hosting {
    pub host: Host,
    /// Whether a guest has come. Until then nothing is recorded or told.
    has_begun: bool,
    /// How many entries were stored by the end of the last tick. No more than these are told, so
    /// that nothing which a guest has seen is lost if this program is killed.
    stored: usize,
    rematch: [bool; 2],
    paused_for: u32,
}

fn live_at<P: BoardGame>(replay: &Replay, seat: Seat) -> Result<Recorder<Game<P>>, UserError> {
    let mut game = Game::replayed(replay)?;
    game.remote[!seat] = true;
    Ok(Recorder::new(game, replay))
}

impl Hosting {
    pub fn new<P: BoardGame>(
        host: Host,
        replay: &Replay,
    ) -> Result<(Self, Recorder<Game<P>>), UserError> {
        let live = live_at(replay, host.keys.seat)?;
        Ok((Self { host, has_begun: false, stored: 0, rematch: [false; 2], paused_for: 0 }, live))
    }

    pub fn standing(&self) -> Standing {
        let presence = match (self.host.is_seated(), self.has_begun) {
            (true, _) => Presence::Present,
            (false, true) => Presence::Lost,
            (false, false) => Presence::Awaited,
        };
        let (seat, watchers) = (Some(self.host.keys.seat), self.host.watchers());
        Standing { seat, presence, patience: None, rematch: self.rematch, watchers }
    }

    pub fn renew_codes(&mut self, header: &Header, cx: &mut Context) {
        if !self.host.is_seated() {
            self.host.keys = HostKeys::new(self.host.keys.seat);
            cx.keyring.keep(header, &self.host.keys, &mut cx.services);
        }
    }

    pub fn wish_for_rematch(&mut self) {
        self.rematch[self.host.keys.seat] = true;
    }

    fn tell<P: BoardGame>(&mut self, live: &Recorder<Game<P>>, how: fn(&mut Host, Broadcast)) {
        let (entries, untold) = live.entries().split_at(self.stored);
        let tick = untold.first().map_or(live.tick(), |entry| entry.tick);
        let header = Some(live.header()).filter(|_| self.has_begun);
        how(&mut self.host, Broadcast { header, entries, tick, rematch: self.rematch });
    }

    pub fn advance<P: BoardGame>(
        &mut self,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) -> Option<News> {
        self.tell(live, Host::tell);
        let was_seated = self.host.is_seated();
        let mut news = None;
        for heard in self.host.listen() {
            news = self.hear(heard, live, cx).or(news);
        }
        if self.rematch == [true; 2] {
            let header = Header { date: cx.services.now, ..live.header().clone() };
            self.begin(&Replay::new(header), live, cx);
        }
        if self.host.beats() {
            live.write_gestures();
        }
        let session = &live.scene().session;
        self.paused_for = if session.is_paused() { self.paused_for.saturating_add(1) } else { 0 };
        // A game that is decided has no clocks to stop, and plays its ending out.
        if self.host.is_seated() || session.allows(Seat::First, Command::ClaimWin).is_err() {
            live.advance(&mut cx.services);
        }
        live.flush(&mut cx.services);
        self.stored = live.entries().len();
        news.or((was_seated != self.host.is_seated()).then_some(News::Attention))
    }

    fn hear<P: BoardGame>(
        &mut self,
        heard: HostEvent,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) -> Option<News> {
        let seat = !self.host.keys.seat;
        match heard {
            HostEvent::Seated(caller) => self.seat(&caller, live, cx),
            HostEvent::Mismatch(why) => cx.services.tell(format!("Someone could not join: {why}.")),
            HostEvent::ClientMessage(ClientMessage::Command(text)) => {
                match self.obey(&text, live, cx) {
                    Ok(command) => return News::of(seat, &command),
                    Err(why) => self.host.decline(sanitise(&why.to_string(), 100)),
                }
            }
            HostEvent::ClientMessage(ClientMessage::Gesture(text)) => {
                live.gesture(seat, Hand::<P::Square>::parse(&text)?)
            }
            HostEvent::ClientMessage(ClientMessage::Rematch) => {
                live.scene().session.ending()?;
                return (!std::mem::replace(&mut self.rematch[seat], true))
                    .then_some(News::Attention);
            }
            HostEvent::ClientMessage(ClientMessage::Hello(_) | ClientMessage::Beat) => {}
        }
        None
    }

    /// The first guest to come gives the other seat its name.
    fn seat<P: BoardGame>(
        &mut self,
        caller: &JoinRequest,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) {
        if !self.has_begun {
            let (seat, mut replay) = (!self.host.keys.seat, live.replay());
            let newcomer =
                new_game::player::<P>(seat, caller.who, &sanitise(&caller.name, LONGEST_NAME));
            let is_nameless = caller.name.trim().is_empty();
            if let Some(player) = replay.header.game.players_mut().map(|players| &mut players[seat])
                && (!is_nameless || player.who != newcomer.who)
            {
                *player = newcomer;
            }
            self.begin(&replay, live, cx);
        }
        cx.keyring.keep(live.header(), &self.host.keys, &mut cx.services);
    }

    fn begin<P: BoardGame>(
        &mut self,
        replay: &Replay,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) {
        let Ok(next) = live_at(replay, self.host.keys.seat) else { return };
        std::mem::replace(live, next).stop_recording(&mut cx.services);
        live.record(None, &mut cx.services);
        cx.keyring.keep(live.header(), &self.host.keys, &mut cx.services);
        self.host.start_over();
        (self.has_begun, self.rematch) = (true, [false; 2]);
    }

    fn obey<P: BoardGame>(
        &self,
        text: &str,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) -> Result<Command<P::Move>, UserError> {
        let (seat, game) = (!self.host.keys.seat, live.scene());
        let position = game.session.position();
        let asked = text.parse().map_err(|error| format!("{error}"))?;
        allows_afar(game, seat, asked)?;
        let command = match asked {
            Command::Move(played) => {
                Command::Move(position.roll(P::action_of(played), &mut cx.dice))
            }
            Command::ClaimWin
                if position.mover() == seat || self.paused_for + LEEWAY < PATIENCE =>
            {
                return Err("the host has not been away for a minute".into());
            }
            command => command,
        };
        live.command(seat, command).map(|()| command)
    }

    pub fn hang_up<P: BoardGame>(&mut self, live: &mut Recorder<Game<P>>) {
        live.write_gestures();
        self.stored = live.entries().len();
        self.tell(live, Host::hang_up);
    }
}
