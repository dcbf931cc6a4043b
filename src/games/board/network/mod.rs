//! Starting a game over the network: the two dialogs, and what they lead to.

mod host_dialog;
mod join_dialog;
mod joining;

pub use host_dialog::open_host;
pub use join_dialog::open_join;
pub use joining::{Admission, Joining};

use super::{BoardGame, GameAuthority, Play, Table};
use crate::games::{Context, Program};
use crate::machine::Listener;
use crate::net::{GameStart, Guest, Host, HostKeys};
use crate::replay::Replay;
use crate::rules::Seat;
use crate::session::UserError;

/// The keys that a game was hosted with before, unless the host now wants the other seat.
/// A guest who becomes the host keeps its side.
pub fn keys_for(replay: &Replay, seat: Option<Seat>, cx: &Context) -> HostKeys {
    let old = cx.keyring.keys(&replay.header);
    let old = old.filter(|keys| seat.is_none_or(|seat| seat == keys.seat));
    old.unwrap_or_else(|| {
        HostKeys::new(seat.or(cx.keyring.seat(&replay.header)).unwrap_or(Seat::First))
    })
}

pub fn host<P: BoardGame>(
    replay: &Replay,
    port: Box<dyn Listener>,
    keys: HostKeys,
    cx: &mut Context,
) -> Result<Box<dyn Program>, UserError> {
    let authority = GameAuthority::<P>::hosting(Host::new(port, keys), replay)?;
    Ok(Box::new(Play::from(Table::under(authority, cx))))
}

pub fn join<P: BoardGame>(
    guest: Guest,
    opening: GameStart,
    cx: &mut Context,
) -> Result<Box<dyn Program>, UserError> {
    let authority = GameAuthority::<P>::following(guest, opening, cx)?;
    Ok(Box::new(Play::from(Table::under(authority, cx))))
}
