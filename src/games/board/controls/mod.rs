//! A person's keys and mouse, turned into gestures and commands.

mod grasp;

use std::collections::VecDeque;

use grasp::{Drag, Grasp};

use super::layout::{self, Layout};
use super::{BoardGame, Game, Remarks, Umpire};
use crate::games::{Context, Signal, Verb};
use crate::machine::{Grip, Input};
use crate::session::board::Command;

const MOST_DEFERRED: usize = 64;

pub struct Controls<P: BoardGame> {
    pub remarks: Remarks,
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

fn is_outcome_awaited<P: BoardGame>(umpire: &Umpire<P>) -> bool {
    (is_person_firing(umpire.game()) || umpire.is_in_suspense()) && !umpire.is_halted()
}

impl<P: BoardGame> Controls<P> {
    pub fn new() -> Self {
        Self {
            remarks: Remarks::new(P::FAMILY),
            layout: P::LAYOUT,
            asks_first: false,
            trigger: None,
            drag: None,
            deferred: VecDeque::new(),
        }
    }

    /// Keeps a signal back, and says so, while the player's own beam is showing or a host has yet
    /// to settle the player's last action. The cursor does not wait for a host.
    pub fn defers(&mut self, signal: Signal, umpire: &Umpire<P>) -> bool {
        let (steers, passing) = match signal {
            Signal::Input(Input::Key(key)) => (layout::arrow(key.meaning()).is_some(), key.repeat),
            Signal::Input(Input::Move(_)) => (true, true),
            _ => (false, false),
        };
        let overtakes = steers && self.deferred.is_empty() && umpire.is_in_suspense();
        let defers = is_outcome_awaited(umpire) && !overtakes;
        if defers && !passing && self.deferred.len() < MOST_DEFERRED {
            self.deferred.push_back(signal);
        }
        defers
    }

    pub fn next_deferred(&mut self, umpire: &Umpire<P>) -> Option<Signal> {
        self.deferred.pop_front_if(|_| !is_outcome_awaited(umpire))
    }

    pub fn tick(&mut self, umpire: &mut Umpire<P>, cx: &Context) {
        self.remarks.tick();
        self.trigger.take_if(|grip| !cx.services.devices.holds(*grip));
        let game = umpire.game();
        if let Some(shot) = game.session.shot().filter(|shot| shot.held && self.trigger.is_none())
            && is_person_firing(game)
        {
            let _ = umpire.command(shot.seat(), Command::Release);
        }
    }

    /// Puts a held piece back, since a hint is drawn only around an empty hand.
    pub fn empty_hand(&mut self, umpire: &mut Umpire<P>, cx: &mut Context) {
        if umpire.game().person().is_some_and(|seat| umpire.game().hands[seat].held.is_some()) {
            self.handle(Signal::Verb(Verb::PutBack), umpire, cx);
        }
    }

    pub fn handle(&mut self, signal: Signal, umpire: &mut Umpire<P>, cx: &mut Context) {
        let Some(seat) = umpire.game().person() else { return };
        if let Err(why) = (Grasp { controls: self, umpire, cx, seat }).handle(signal) {
            self.remarks.refuse(why, cx);
        }
    }
}
