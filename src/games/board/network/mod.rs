//! Starting a game over the network: the two dialogs, and what they lead to.

mod host_dialog;
mod join_dialog;
mod joining;

pub use host_dialog::open_host;
pub use join_dialog::open_join;
pub use joining::{Admission, Joining};

use super::{BoardGame, Play, Table, Umpire};
use crate::games::{Context, Program};
use crate::machine::Port;
use crate::net::{Guest, Host, Keys, Opening};
use crate::replay::Replay;
use crate::rules::Seat;
use crate::session::Refusal;

/// The keys that a game was hosted with before, unless the host now wants the other seat.
/// A guest who becomes the host keeps its side.
pub fn keys_for(replay: &Replay, seat: Option<Seat>, cx: &Context) -> Keys {
    let old = cx.keyring.keys(&replay.header);
    let old = old.filter(|keys| seat.is_none_or(|seat| seat == keys.seat));
    old.unwrap_or_else(|| {
        Keys::new(seat.or(cx.keyring.seat(&replay.header)).unwrap_or(Seat::First))
    })
}

pub fn host<P: BoardGame>(
    replay: &Replay,
    port: Box<dyn Port>,
    keys: Keys,
    cx: &mut Context,
) -> Result<Box<dyn Program>, Refusal> {
    let umpire = Umpire::<P>::hosting(Host::new(port, keys), replay)?;
    Ok(Box::new(Play::from(Table::under(umpire, cx))))
}

pub fn join<P: BoardGame>(
    guest: Guest,
    opening: Opening,
    cx: &mut Context,
) -> Result<Box<dyn Program>, Refusal> {
    let umpire = Umpire::<P>::following(guest, opening, cx)?;
    Ok(Box::new(Play::from(Table::under(umpire, cx))))
}
