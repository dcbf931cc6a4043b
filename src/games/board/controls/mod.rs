//! A person's keys and mouse, turned into gestures and commands.

mod grasp;

use std::collections::VecDeque;

use grasp::{Drag, PieceControls};

use super::layout::{self, Layout};
use super::{BoardGame, Game, GameAuthority, StatusLine};
use crate::games::{Context, Signal, Verb};
use crate::machine::{Grip, Input};
use crate::session::board::Command;

const MOST_DEFERRED: usize = 64;

pub struct Controls<P: BoardGame> {
    pub status_line: StatusLine,
    pub layout: Layout,
    /// Whether a shot at one's own piece needs a second word.
    pub asks_first: bool,
    /// The key or button that keeps the beam on.
    trigger: Option<Grip>,
    drag: Option<Drag<P::Square>>,
    /// What came while the player's last action had yet to show its outcome.
    deferred: VecDeque<Signal>,
}

fn is_person_firing<P: BoardGame>(game: &Game<P>) -> bool {
    game.session.shot().is_some_and(|shot| game.is_person(shot.seat())) && !game.session.is_paused()
}

fn is_outcome_awaited<P: BoardGame>(authority: &GameAuthority<P>) -> bool {
    (is_person_firing(authority.game()) || authority.is_in_suspense()) && !authority.is_halted()
}

impl<P: BoardGame> Controls<P> {
    pub fn new() -> Self {
        Self {
            status_line: StatusLine::new(P::FAMILY),
            layout: P::LAYOUT,
            asks_first: false,
            trigger: None,
            drag: None,
            deferred: VecDeque::new(),
        }
    }

    /// Keeps a signal back, and says so, while the player's own beam is showing or a host has yet
    /// to settle the player's last action. The cursor does not wait for a host.
    pub fn defers(&mut self, signal: Signal, authority: &GameAuthority<P>) -> bool {
        let (steers, passing) = match signal {
            Signal::Input(Input::Key(key)) => (layout::arrow(key.meaning()).is_some(), key.repeat),
            Signal::Input(Input::Move(_)) => (true, true),
            _ => (false, false),
        };
        let overtakes = steers && self.deferred.is_empty() && authority.is_in_suspense();
        let defers = is_outcome_awaited(authority) && !overtakes;
        if defers && !passing && self.deferred.len() < MOST_DEFERRED {
            self.deferred.push_back(signal);
        }
        defers
    }

    pub fn next_deferred(&mut self, authority: &GameAuthority<P>) -> Option<Signal> {
        self.deferred.pop_front_if(|_| !is_outcome_awaited(authority))
    }

    pub fn tick(&mut self, authority: &mut GameAuthority<P>, cx: &Context) {
        self.status_line.tick();
        self.trigger.take_if(|grip| !cx.services.devices.holds(*grip));
        let game = authority.game();
        if let Some(shot) = game.session.shot().filter(|shot| shot.held && self.trigger.is_none())
            && is_person_firing(game)
        {
            let _ = authority.command(shot.seat(), Command::Release);
        }
    }

    /// Puts a held piece back, since a hint is drawn only around an empty hand.
    pub fn empty_hand(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) {
        if authority.game().person().is_some_and(|seat| authority.game().hands[seat].held.is_some())
        {
            self.handle(Signal::Verb(Verb::PutBack), authority, cx);
        }
    }

    pub fn handle(&mut self, signal: Signal, authority: &mut GameAuthority<P>, cx: &mut Context) {
        let Some(seat) = authority.game().person() else { return };
        if let Err(why) = (PieceControls { controls: self, authority, cx, seat }).handle(signal) {
            self.status_line.refuse(why, cx);
        }
    }
}
