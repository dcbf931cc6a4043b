//! A person's keys and mouse, turned into gestures and commands.

mod grasp;

use std::collections::VecDeque;
use std::fmt::Display;

use grasp::{Drag, Grasp};

use super::Game;
use super::hand::Objection;
use super::view::layout::{FOOTER, STATUS};
use crate::games::{Context, Signal, capitalised};
use crate::machine::sound::Effect;
use crate::machine::{Canvas, Font, Grip, Input, Role, TICKS_PER_SECOND};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::Play;
use crate::session::Live;
use crate::session::board::Command;

const REMARK_TICKS: u32 = 4 * TICKS_PER_SECOND;
const MOST_DEFERRED: usize = 64;

#[derive(Default)]
pub struct Controls {
    /// Whether a shot at one's own piece needs a second word.
    pub asks_first: bool,
    /// The key or button that keeps the beam on.
    trigger: Option<Grip>,
    drag: Option<Drag>,
    /// What came while the player's beam was showing.
    deferred: VecDeque<Signal>,
    /// What the status line says, and for how many more ticks.
    remark: Option<(String, u32)>,
}

fn is_person_firing(game: &Game) -> bool {
    game.session.shot().is_some_and(|shot| game.is_human(shot.seat())) && !game.session.is_paused()
}

impl Controls {
    /// Keeps a signal back, and says so, while the player's own beam is showing.
    pub fn defers(&mut self, signal: Signal, game: &Game) -> bool {
        let passing = match signal {
            Signal::Input(Input::Key(stroke)) => stroke.repeat,
            Signal::Input(input) => matches!(input, Input::Move(_)),
            Signal::Verb(_) => false,
        };
        let defers = is_person_firing(game);
        if defers && !passing && self.deferred.len() < MOST_DEFERRED {
            self.deferred.push_back(signal);
        }
        defers
    }

    pub fn next_deferred(&mut self, game: &Game) -> Option<Signal> {
        self.deferred.pop_front_if(|_| !is_person_firing(game))
    }

    pub fn tick(&mut self, live: &mut Live<Game>, cx: &Context) {
        self.remark.take_if(|(_, ticks)| {
            *ticks -= 1;
            *ticks == 0
        });
        self.trigger.take_if(|grip| !cx.services.devices.holds(*grip));
        let game = live.scene();
        if let Some(shot) = game.session.shot().filter(|shot| shot.held && self.trigger.is_none())
            && is_person_firing(game)
        {
            let _ = live.command(shot.seat(), Command::<Play>::Release);
        }
    }

    pub fn remark(&mut self, text: impl Display) {
        self.remark = Some((format!("{}.", capitalised(text)), REMARK_TICKS));
    }

    pub fn refuse(&mut self, why: impl Display, cx: &mut Context) {
        self.remark(why);
        cx.services.play(Effect::Refuse);
    }

    pub fn handle(&mut self, signal: Signal, live: &mut Live<Game>, cx: &mut Context) {
        let Some(seat) = live.scene().person() else { return };
        if let Err(why) = (Grasp { controls: self, live, cx, seat }).handle(signal) {
            self.refuse(why, cx);
        }
    }

    /// Clears the foot of the screen and writes the latest remark there, or else `otherwise`.
    pub fn draw_status(&self, canvas: &mut Canvas, otherwise: &str, role: Role) {
        let (text, role) =
            self.remark.as_ref().map_or((otherwise, role), |(text, _)| (text, Role::Highlight));
        canvas.fill(FOOTER, Role::Background);
        Font::Small.draw_centred(canvas, STATUS, text, role);
    }
}

/// What a person who is to move might do next.
pub fn prompt(game: &Game, seat: Seat) -> String {
    let (position, hand) = (game.session.position(), game.hands[seat]);
    match hand.plan(position, false) {
        Err(Objection::EmptyHanded) => {
            let left = if position.starts_turn() { "two actions" } else { "one action left" };
            format!("{}, {left}. Arrows move the cursor; or drag a piece.", game.players[seat].name)
        }
        Err(objection) => format!("{}.", capitalised(objection)),
        Ok(actions) if actions.is_empty() => {
            "Move or rotate it. The numbers show what a square costs.".into()
        }
        Ok(actions) => format!("Enter or a double click plays {}", super::notation(&actions)),
    }
}
