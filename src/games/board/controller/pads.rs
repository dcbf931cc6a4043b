//! Lets a second player join a game from a second pad, and then keeps each pad to its own turn.

use super::GameController;
use crate::app::Context;
use crate::games::board::{BoardGame, side_name};
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::rules::Seat;
use crate::session::board::Command;
use crate::ui::Prompts;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pads {
    /// No pad is known to be the player's, so none can be told to be somebody else's.
    None,
    /// This pad plays for every person in the game.
    One(Device),
    /// Each seat has its own.
    Two([Device; 2]),
}

impl Pads {
    pub(super) fn of(device: Device) -> Self {
        if matches!(device, Device::Pad(_)) { Self::One(device) } else { Self::None }
    }
}

impl<P: BoardGame> GameController<P> {
    /// The seat that a second player would take, which is the computer's if it has one. Nobody
    /// can take over from an opponent in a rated game.
    fn open_seat(&self) -> Option<Seat> {
        let game = self.game();
        let is_closed = self.is_over() || self.authority.is_networked() || self.is_rated();
        game.person().filter(|_| !is_closed)?;
        Some(game.lone_person().map_or(Seat::Second, |seat| !seat))
    }

    /// The seat that a kiosk invites a second player to, and the pad that is waiting for them.
    pub fn invitation_to_join(&self, cx: &Context) -> Option<(Seat, Device)> {
        let Pads::One(first) = self.pads else { return None };
        self.open_seat().zip(cx.devices().controllers().spare(first)).filter(|_| cx.is_kiosk())
    }

    pub fn pad_of(&self, seat: Seat) -> Option<Device> {
        if let Pads::Two(pads) = self.pads { Some(pads[seat]) } else { None }
    }

    /// The prompts for the person whose turn it is.
    pub fn prompts<'a>(&self, cx: &'a Context) -> Prompts<'a> {
        let pad = self.game().person().filter(|_| !self.is_over()).and_then(|it| self.pad_of(it));
        pad.map_or(cx.prompts(), |pad| cx.prompts().on(pad))
    }

    /// Returns whether something that a device has sent may act on the game. A button on a new pad
    /// joins the game, and does nothing else.
    pub fn admits(&mut self, device: Device, is_button: bool, cx: &mut Context) -> bool {
        match (self.pads, self.open_seat()) {
            (Pads::None, _) => self.pads = Pads::of(device),
            (Pads::One(first), Some(seat))
                if device != first && matches!(device, Device::Pad(_)) =>
            {
                if is_button {
                    self.join(seat, first, device, cx);
                }
                return false;
            }
            (Pads::Two(pads), Some(_)) if !self.game().session.is_paused() => {
                let mover = self.game().session.shown_position().mover();
                if device == pads[!mover] {
                    if is_button {
                        let why = format!("it is {}'s turn", self.name(mover));
                        self.controls.status_line.refuse(why, cx);
                    }
                    return false;
                }
            }
            (Pads::One(_) | Pads::Two(_), _) => {}
        }
        true
    }

    fn join(&mut self, seat: Seat, first: Device, second: Device, cx: &mut Context) {
        if self.game().is_computer(seat)
            && let Err(why) = self.authority.command(seat, Command::Join)
        {
            return self.controls.status_line.refuse(why, cx);
        }
        self.pads = Pads::Two(Seat::BOTH.map(|each| if each == seat { second } else { first }));
        let news = format!("a second player has joined, and plays {}", side_name::<P>(seat));
        self.controls.status_line.say(news);
        cx.play(SoundEffect::Bell);
    }

    /// The seat of a pad that has been unplugged is open to any other.
    pub(super) fn forget_unplugged_pads(&mut self, cx: &Context) {
        let is_gone = |pad| !cx.devices().controllers().has(pad);
        self.pads = match self.pads {
            Pads::One(pad) if is_gone(pad) => Pads::None,
            Pads::Two([first, _]) if is_gone(first) => Pads::None,
            Pads::Two([first, second]) if is_gone(second) => Pads::One(first),
            pads => pads,
        };
    }
}
