//! Following a host's game: its entries are checked and played here, and commands are requests.

use std::collections::VecDeque;

use super::{News, Presence, Standing};
use crate::games::Context;
use crate::games::board::new_game::{self, LONGEST_NAME};
use crate::games::board::{BoardGame, Game, Hand};
use crate::net::{ClientMessage, GameStart, Guest, sanitise};
use crate::replay::{Record, Replay};
use crate::rules::Seat;
use crate::session::board::Command;
use crate::session::{Recorder, Simulation, UserError};

/// The game is shown up to this many ticks behind the host's, so that it runs smoothly.
const CUSHION: u32 = 6;
/// Further behind than this, the game is caught up with in silence.
const OUT_OF_EARSHOT: u32 = 90;
/// The most ticks and entries that are caught up with in one tick.
const MOST_AT_ONCE: usize = 50_000;
const LONGEST_TITLE: usize = 32;

pub struct Following<P: BoardGame> {
    /// The host's game, with this player's own hand and the moves that it has yet to echo.
    pub foreseen: Game<P>,
    pub is_in_suspense: bool,
    guest: Guest,
    seat: Option<Seat>,
    requests: VecDeque<Command<P::Move>>,
    /// The hand that the host was last told of.
    told: Option<Hand<P::Square>>,
}

/// Sets a game up from a host's header. None of its text is trusted: the ROM's name becomes part
/// of a file's, so it is always that of a ROM on this machine.
fn begin<P: BoardGame>(
    GameStart { seat, mut header }: GameStart,
    cx: &mut Context,
) -> Result<Recorder<Game<P>>, UserError> {
    let own = new_game::rom_named::<P>(&header.rom, cx);
    header.rom = own.map_or(P::FAMILY.rom().into(), |rom| rom.name);
    header.title = sanitise(&header.title, LONGEST_TITLE);
    for player in header.game.players_mut().into_iter().flatten() {
        player.name = sanitise(&player.name, LONGEST_NAME);
    }
    seat.into_iter().for_each(|seat| cx.keyring.keep_seat(&header, seat, &mut cx.services));
    let replay = Replay::new(header);
    let mut game = Game::replayed(&replay)?;
    game.remote = Seat::BOTH.map(|each| seat != Some(each));
    let mut live = Recorder::new(game, &replay);
    live.record(None, &mut cx.services);
    Ok(live)
}

impl<P: BoardGame> Following<P> {
    pub fn new(
        guest: Guest,
        opening: GameStart,
        cx: &mut Context,
    ) -> Result<(Self, Recorder<Game<P>>), UserError> {
        let (seat, mut live) = (opening.seat, begin(opening, cx)?);
        let (foreseen, requests) = (live.scene().clone(), VecDeque::new());
        let mut following =
            Self { foreseen, is_in_suspense: false, guest, seat, requests, told: None };
        following.catch_up(&mut live, cx)?;
        following.foreseen = live.scene().clone();
        Ok((following, live))
    }

    pub fn standing(&self) -> Standing {
        let attendance = self.guest.attendance;
        let presence = match self.guest.failure() {
            Some(why) => Presence::Ended(why.into()),
            None if self.guest.is_up() && attendance.seated => Presence::Present,
            None => Presence::Lost,
        };
        let (rematch, watchers) = (attendance.rematch, attendance.watchers);
        Standing { seat: self.seat, presence, patience: None, rematch, watchers }
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub fn request(
        &mut self,
        command: Command<P::Move>,
        settled: &Game<P>,
    ) -> Result<(), UserError> {
        let text = match command {
            Command::Move(_) if self.is_in_suspense => {
                return Err("the host has yet to answer".into());
            }
            Command::Move(played) => {
                self.foreseen.session.position().clone().play(played)?;
                P::action_of(played).to_string()
            }
            _ if self.requests.contains(&command) => return Ok(()),
            _ => command.to_string(),
        };
        self.show_hand();
        self.guest.send(&ClientMessage::Command(text));
        self.requests.push_back(command);
        if let Some(seat) = self.seat.filter(|_| matches!(command, Command::Move(_))) {
            self.foreseen.hands[seat].held = None;
        }
        self.foresee(settled);
        Ok(())
    }

    pub fn gesture(&mut self, hand: Hand<P::Square>) {
        self.seat.into_iter().for_each(|seat| self.foreseen.set_hand(seat, hand));
    }

    pub fn wish_for_rematch(&mut self) {
        self.guest.send(&ClientMessage::Rematch);
    }

    fn show_hand(&mut self) {
        let hand = self.seat.map(|seat| self.foreseen.hands[seat]);
        if let Some(hand) = hand.filter(|&hand| self.told.replace(hand) != Some(hand)) {
            self.guest.send(&ClientMessage::Gesture(hand.to_string()));
        }
    }

    /// Plays the requested moves on a copy, up to the first whose outcome is the host's to give.
    fn foresee(&mut self, settled: &Game<P>) {
        let hands = std::mem::replace(&mut self.foreseen, settled.clone()).hands;
        let Some(seat) = self.seat else { return };
        let session = &mut self.foreseen.session;
        self.is_in_suspense = !self.requests.iter().all(|&request| {
            let Command::Move(played) = request else { return true };
            let outcome = session.position().position_after(P::action_of(played));
            let is_plain = outcome.is_some_and(|after| after.outcome().is_none());
            is_plain && !P::is_shot(played) && session.presume(seat, played).is_ok()
        });
        self.foreseen.set_hand(seat, hands[seat]);
    }

    pub fn advance(&mut self, live: &mut Recorder<Game<P>>, cx: &mut Context) -> Option<News> {
        let was = self.standing();
        self.guest.listen(&mut cx.services);
        let news = self.catch_up(live, cx).unwrap_or_else(|why| {
            self.guest.give_up(format!("the host broke the rules: {why}"));
            None
        });
        let declined = self.guest.declined.take().map(News::Refused);
        if declined.is_some() || !self.guest.is_up() {
            (self.requests, self.told) = Default::default();
        }
        self.foresee(live.scene());
        self.show_hand();
        self.guest.flush();
        live.flush(&mut cx.services);
        let now = self.standing();
        let has_changed = (was.presence, was.rematch) != (now.presence, now.rematch);
        declined.or(news).or(has_changed.then_some(News::Attention))
    }

    /// Plays what the host has told, a tick at a time unless the game has fallen behind.
    fn catch_up(
        &mut self,
        live: &mut Recorder<Game<P>>,
        cx: &mut Context,
    ) -> Result<Option<News>, UserError> {
        if let Some(opening) = self.guest.opening.take() {
            self.seat = opening.seat;
            live.stop_recording(&mut cx.services);
            *live = begin(opening, cx)?;
            self.foreseen = live.scene().clone();
            self.requests.clear();
        }
        let horizon = self.guest.horizon;
        // A command is never kept waiting, so that what is known is what is shown and recorded.
        let command = self.guest.entries.iter().rev().find(|entry| entry.is_command());
        let goal = (live.tick() + 1).max(horizon.saturating_sub(CUSHION)).min(horizon);
        let goal = goal.max(command.map_or(0, |entry| entry.tick));
        let mut news = None;
        for _ in 0..MOST_AT_ONCE {
            live.muted = horizon.saturating_sub(live.tick()) > OUT_OF_EARSHOT;
            if let Some(entry) = self.guest.entries.pop_front_if(|entry| entry.tick <= live.tick())
            {
                news = self.notice(&entry.record).filter(|_| !live.muted).or(news);
                live.follow(entry)?;
            } else if live.tick() < goal {
                live.pass_tick(&mut cx.services);
            } else {
                break;
            }
        }
        // The end of a game plays out even if the host has gone.
        let game = live.scene();
        if !self.guest.is_up() && !game.report().is_playing() && !game.is_idle() {
            live.pass_tick(&mut cx.services);
        }
        Ok(news)
    }

    /// Takes an echo as the answer to the oldest request.
    fn notice(&mut self, record: &Record) -> Option<News> {
        let Record::Command(seat, text) = record else { return None };
        if self.seat == Some(*seat) {
            self.requests.pop_front();
            return None;
        }
        News::of(*seat, &text.parse::<Command<P::Move>>().ok()?)
    }

    pub fn hang_up(&mut self) {
        self.guest.flush();
    }
}
