//! The requests that a kiosk serves. The lists name what is allowed, so anything new is refused.

use crate::games::{Audience, Context};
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
