//! Files that several running copies amend, such as the score tables.
//!
//! Each has a `.bak` beside it with the same contents, for when it is found blank or damaged.

use std::io;

use super::home::Home;
use crate::machine::{Amended, Amendment, Place, Unreadable};

const SIZE_LIMIT: u64 = 1 << 20;

/// Returns what the file holds afterwards, which is nothing if there is still no file.
pub fn amend(
    home: &mut dyn Home,
    place: &Place,
    amendment: &Amendment,
    tell: &mut dyn FnMut(String),
) -> io::Result<Vec<u8>> {
    // Looking at a sound file needs no lock, and so no disk that can be written to.
    if let Ok(found) = read(home, place)
        && let Ok(Amended { contents: None, .. }) = amendment(found.as_deref())
    {
        return Ok(found.unwrap_or_default());
    }
    let mut outcome = Ok(Vec::new());
    home.exclusively(place.folder, &mut |home| outcome = rewrite(home, place, amendment, tell))?;
    outcome
}

fn read(home: &dyn Home, place: &Place) -> io::Result<Option<Vec<u8>>> {
    match home.read(place, SIZE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

fn rewrite(
    home: &mut dyn Home,
    place: &Place,
    amendment: &Amendment,
    tell: &mut dyn FnMut(String),
) -> io::Result<Vec<u8>> {
    let beside = |ending| Place::found(place.folder, format!("{}.{ending}", place.name()));
    let mut old = read(home, place)?;
    if let (Some(damaged), Err(Unreadable::Damaged)) = (&old, amendment(old.as_deref())) {
        let aside = home.claim(&beside("damaged"))?;
        home.append(&aside, damaged)?;
        home.release(&aside);
        old = read(home, &beside("bak"))?.filter(|copy| amendment(Some(copy)).is_ok());
        match &old {
            Some(copy) => home.write(place, copy)?,
            None => home.remove(place)?,
        }
        tell(format!("A damaged file was set aside as {}", home.describe(&aside)));
    }
    match amendment(old.as_deref()) {
        Ok(Amended { contents: Some(new), obsolete }) => {
            home.write(place, &new)?;
            home.write(&beside("bak"), &new)?;
            obsolete.iter().for_each(|place| _ = home.remove(place));
            Ok(new)
        }
        Ok(_) | Err(Unreadable::Damaged) => Ok(old.unwrap_or_default()),
        Err(Unreadable::LeftAlone(why)) => {
            Err(io::Error::other(format!("{}: {why}", home.describe(place))))
        }
    }
}
