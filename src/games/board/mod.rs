//! What the board games share: the table, the hands over it, the computer, help and review.

mod advisor;
mod analysis;
mod authority;
mod computer;
mod controls;
pub mod cues;
mod family;
mod game;
mod hand;
pub mod help;
pub mod items;
pub mod layout;
mod look;
pub mod network;
pub mod new_game;
mod picker;
mod play;
pub mod puppet;
pub mod result;
mod settings;
mod status_line;
mod table;

pub use advisor::{Advisor, draw_badge};
pub use analysis::Analysis;
pub use authority::GameAuthority;
pub use controls::Controls;
pub use family::Family;
pub use game::Game;
pub use hand::{Drop, Hand, Held, Touch};
pub use look::{Look, SideColours, View, draw_box};
pub use picker::Picker;
pub use play::{Console, Play};
pub use settings::BoardSettings;
pub use status_line::StatusLine;
pub use table::Table;

use super::{Context, Order, Program, Verb, capitalised};
use crate::players::Searchable;
use crate::replay::{self, BoardSetup, PlayerKind};
use crate::rom::{BeamTime, Contents};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

/// A position, with all that it takes to play its game at a table.
pub trait BoardGame: Searchable + Look {
    type Console: Console<Self>;

    const FAMILY: Family;
    /// Whether a person's shot can never be taken back.
    const SHOTS_ARE_FINAL: bool = false;

    /// The opening position and the beam's times, if a ROM holds this game.
    fn in_rom(contents: &Contents) -> Option<(Self, Option<BeamTime>)>;

    /// Who plays when `who` is asked for, since a ROM may keep its computer weak.
    fn cast(_contents: &Contents, who: PlayerKind) -> PlayerKind {
        who
    }

    fn in_replay(game: &replay::Game) -> Option<&BoardSetup<Self>>;

    fn for_replay(setup: BoardSetup<Self>) -> replay::Game;

    /// The title screen of one of its ROMs.
    fn title(rom: &str, cx: &mut Context) -> Box<dyn Program>;

    fn book() -> &'static help::Book;
}

pub fn side_name<P: BoardPosition>(seat: Seat) -> String {
    capitalised(P::SIDES[seat])
}

/// Carries out a verb that means the same on every screen of a board game, if this is one.
pub fn obey_anywhere<P: BoardGame>(verb: Verb, rom: &str, cx: &mut Context) -> bool {
    match verb {
        Verb::NewGame => new_game::open::<P>(rom, cx),
        Verb::Host => network::open_host::<P>(rom, None, cx),
        Verb::Join => network::open_join(P::FAMILY, cx),
        Verb::Title => {
            let title = P::title(rom, cx);
            cx.orders.push(Order::Start(title));
        }
        Verb::Help => cx.open(help::Help::new(P::book())),
        Verb::Cycle(aid) => P::FAMILY.settings_mut(cx).cycle(aid),
        Verb::ToggleBeep => {
            let beeps = &mut P::FAMILY.settings_mut(cx).error_beep;
            *beeps ^= true;
            let news = if *beeps { "The error beep is on." } else { "The error beep is off." };
            cx.services.tell(news);
        }
        _ => return false,
    }
    true
}
