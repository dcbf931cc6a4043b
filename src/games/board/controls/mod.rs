//! Turns a person's keys, pad and mouse into gestures and commands on a board. The play screen and
//! the lessons each keep one [`PieceControls`].

mod piece_menu;
mod seat_controls;

use std::collections::VecDeque;

use seat_controls::{Drag, SeatControls};

use super::layout::BoardLayout;
use super::{BoardGame, BoardSimulation, BoardView, GameAuthority, PieceAction, StatusLine};
use crate::app::{Context, UiAction};
use crate::machine::input::Held;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Input, Point, Rect};
use crate::session::UserError;
use crate::session::board::Command;
use crate::ui::ChoiceList;

const MAX_DEFERRED: usize = 64;

/// Something that the player has done on a screen whose action type is `A`.
pub enum ScreenEvent<A> {
    Input(Input),
    Action(A),
}

/// `A` is the action type of the screen, in which the answers to questions are given.
pub struct PieceControls<P: BoardGame, A> {
    pub status_line: StatusLine,
    pub layout: BoardLayout,
    /// Where the mouse points, if it has moved since the last key was pressed.
    pub pointer: Option<Point>,
    /// Whether a shot that would destroy the player's own piece must be confirmed.
    pub checks_friendly_fire: bool,
    /// The key or button that keeps the beam on.
    trigger: Option<Held>,
    drag: Option<Drag<P::Square>>,
    /// The selection in the held piece's menu, while that is open.
    piece_menu: Option<ChoiceList>,
    /// What the player did while their last action had yet to show its result.
    deferred: VecDeque<ScreenEvent<A>>,
}

fn is_person_firing<P: BoardGame>(game: &BoardSimulation<P>) -> bool {
    game.session.shot().is_some_and(|shot| game.is_person(shot.seat())) && !game.session.is_paused()
}

fn is_result_awaited<P: BoardGame>(authority: &GameAuthority<P>) -> bool {
    (is_person_firing(authority.game()) || authority.awaits_host()) && !authority.is_halted()
}

impl<P: BoardGame, A: UiAction + From<PieceAction>> PieceControls<P, A> {
    pub fn new() -> Self {
        Self {
            status_line: StatusLine::new::<P>(),
            layout: P::View::LAYOUT,
            pointer: None,
            checks_friendly_fire: false,
            trigger: None,
            drag: None,
            piece_menu: None,
            deferred: VecDeque::new(),
        }
    }

    /// Keeps an event for later while the player's own beam is showing, or while a host has yet to
    /// answer their last action. Otherwise it hands the event back.
    pub fn defer(
        &mut self,
        event: ScreenEvent<A>,
        authority: &GameAuthority<P>,
    ) -> Option<ScreenEvent<A>> {
        let (moves_cursor, may_be_dropped) = match event {
            ScreenEvent::Input(Input::Move(_)) => (true, true),
            ScreenEvent::Input(input) => {
                (input.action().and_then(Action::direction).is_some(), input.is_repeat())
            }
            ScreenEvent::Action(_) => (false, false),
        };
        // The cursor does not wait for a host, or it would feel slow.
        let skips_queue = moves_cursor && self.deferred.is_empty() && authority.awaits_host();
        if skips_queue || !is_result_awaited(authority) {
            return Some(event);
        }
        if !may_be_dropped && self.deferred.len() < MAX_DEFERRED {
            self.deferred.push_back(event);
        }
        None
    }

    pub fn next_deferred(&mut self, authority: &GameAuthority<P>) -> Option<ScreenEvent<A>> {
        self.deferred.pop_front_if(|_| !is_result_awaited(authority))
    }

    pub fn forget_deferred(&mut self) {
        self.deferred.clear();
    }

    pub fn tick(&mut self, authority: &mut GameAuthority<P>, cx: &Context) {
        self.status_line.tick();
        self.trigger.take_if(|held| !cx.devices().holds(*held));
        let game = authority.game();
        self.piece_menu.take_if(|_| game.held().is_none());
        if let Some(shot) = game.session.shot().filter(|shot| shot.held && self.trigger.is_none())
            && is_person_firing(game)
        {
            // If the release is refused, as on a lost link, it is tried again on the next tick.
            let _ = authority.command(shot.seat(), Command::Release);
        }
    }

    /// Puts a held piece back, since a hint is drawn only while no piece is held.
    pub fn empty_hand(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) {
        let game = authority.game();
        if game.person().is_some_and(|seat| game.hands[seat].held.is_some()) {
            self.for_person(authority, cx, |controls| controls.perform(PieceAction::PutBack));
        }
    }

    pub fn handle(&mut self, input: Input, authority: &mut GameAuthority<P>, cx: &mut Context) {
        if let (Some(list), Input::Action(_)) = (&mut self.piece_menu, input) {
            let count = piece_menu::choices(authority.game()).len();
            if let Some(line) = list.target(input, count, |_| Rect::default()) {
                list.selected = line;
                cx.play(SoundEffect::Cursor);
            }
            return;
        }
        if let Input::Move(at) = input {
            self.pointer = Some(at);
        } else if input.action().is_some() {
            self.pointer = None;
        }
        self.for_person(authority, cx, |controls| controls.handle(input));
    }

    pub fn perform(
        &mut self,
        action: PieceAction,
        authority: &mut GameAuthority<P>,
        cx: &mut Context,
    ) {
        if let Some(action) = self.through_menu(action, authority.game(), cx) {
            self.for_person(authority, cx, |controls| controls.perform(action));
        }
    }

    /// Acts for the person at this machine, and shows any refusal in the status line.
    fn for_person(
        &mut self,
        authority: &mut GameAuthority<P>,
        cx: &mut Context,
        work: impl FnOnce(&mut SeatControls<P, A>) -> Result<(), UserError>,
    ) {
        let Some(seat) = authority.game().person() else { return };
        if let Err(why) = work(&mut SeatControls { controls: self, authority, cx, seat }) {
            self.status_line.refuse(why, cx);
        }
    }
}
