//! Starting a board game over the network: the dialogs for hosting and for joining.

mod host_dialog;
mod join_dialog;

pub use host_dialog::open_host_dialog;
pub use join_dialog::open_join_dialog;

use super::authority::keyring_name;
use super::{BoardGame, GameAuthority, GameController, PlayScreen};
use crate::app::{Context, Program};
use crate::machine::Listener;
use crate::net::{Host, HostKeys};
use crate::replay::{Header, Replay};
use crate::rules::Seat;
use crate::session::UserError;

/// The keys that a game was hosted with before, unless the host now wants the other seat. A guest
/// who becomes the host keeps the same side.
fn keys_for<P: BoardGame>(header: &Header, seat: Option<Seat>, cx: &Context) -> HostKeys {
    let keyring = &cx.profile().keyring;
    let name = keyring_name::<P>(header);
    let old = keyring.host_keys(&name).filter(|keys| seat.is_none_or(|seat| seat == keys.seat));
    old.unwrap_or_else(|| HostKeys::new(seat.or(keyring.seat(&name)).unwrap_or(Seat::First)))
}

pub fn host<P: BoardGame>(
    replay: &Replay,
    listener: Box<dyn Listener>,
    seat: Option<Seat>,
    cx: &mut Context,
) -> Result<(Box<dyn Program>, HostKeys), UserError> {
    let keys = keys_for::<P>(&replay.header, seat, cx);
    let authority = GameAuthority::<P>::hosting(Host::new(listener, keys.clone()), replay)?;
    Ok((Box::new(PlayScreen::new(GameController::new(authority, cx))), keys))
}
