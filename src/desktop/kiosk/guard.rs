//! What a kiosk lets through. Both lists name what is allowed, so anything new is refused.

use crate::games::{Audience, Context, Verb};
use crate::machine::{Folder, Request};

/// With 99 scores a table, this caps what their replays take on the disk.
const LARGEST_PROOF: usize = 1 << 20;

pub fn admit(audience: Audience, cx: &mut Context) {
    cx.audience = audience;
    cx.services.guard = match audience {
        Audience::Owner | Audience::Operator => None,
        Audience::Nobody => Some(serves_nobody),
        Audience::Guest => Some(serves_guest),
    };
}

pub fn allows(audience: Audience, verb: Verb) -> bool {
    use Verb::*;
    let is_play = matches!(
        verb,
        About
            | ToDesktop
            | Attract
            | Front(_)
            | Continue(_)
            | OpenMenu
            | CloseWindow
            | Confirm
            | Close
            | Choose(_)
            | Help
            | Next
            | Previous
            | Greet
            | Hold
            | Title
            | Scores
            | Signed
            | Toggle(_)
            | NewGame
            | Rematch
            | Tutorial
            | Puzzles
            | Cycle(_)
            | Pause
            | Hint
            | TakeBack
            | OfferDraw
            | Accept
            | Decline
            | Resign
            | ResignNow(_)
            | Lift
            | Rotate
            | Fire
            | FireNow
            | PutBack
    );
    is_play || matches!(audience, Audience::Owner | Audience::Operator)
}

fn serves_nobody(request: &Request) -> bool {
    match request {
        Request::Work(_) => true,
        Request::Amend(place, ..) => matches!(place.folder, Folder::Scores | Folder::Logs),
        _ => false,
    }
}

fn serves_guest(request: &Request) -> bool {
    match request {
        Request::Tape(..) => true,
        Request::Store(place, bytes) => {
            place.folder == Folder::Proofs && bytes.len() <= LARGEST_PROOF
        }
        _ => serves_nobody(request),
    }
}
