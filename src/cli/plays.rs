//! `prism-st plays` prints a kiosk's plays and minutes for each day and game, as CSV.

use super::failure::{Failure, say};
use crate::host::native::home::Home;
use crate::host::native::notice;
use crate::profile::{Plays, Storage};

pub fn run() -> Result<(), Failure> {
    let storage = Storage::default();
    let counts = Home::of_user().block_on(&storage, Plays::new(&storage).load());
    for message in storage.take_notices() {
        notice(message.text);
    }
    say(counts.map_err(Failure::new)?.to_csv().trim_end())
}
