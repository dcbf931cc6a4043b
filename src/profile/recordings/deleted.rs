//! Deletes replays and saves in a way that can be undone. The library calls this.
//!
//! A deleted file waits in a folder of its own. Its name there starts with the day of the deletion
//! and the folder that it came from, as in `19870401-saves-opening.replay`.

use std::io;

use jiff::Span;
use jiff::civil::Date;

use super::Recordings;
use crate::machine::{Folder, Location, Pending};
use crate::profile::files::Files;

/// A deleted file is erased once it has waited for longer than this.
pub const DAYS_KEPT: i32 = 30;
const ORIGINS: [(Folder, &str); 4] = [
    (Folder::Replays, "replays"),
    (Folder::Recordings, "auto"),
    (Folder::Guests, "guests"),
    (Folder::Saves, "saves"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disposal {
    Delete(Date),
    Restore,
    /// This removes a file for good.
    Erase,
}

fn parse(file: &Location) -> Option<(&str, Location)> {
    let name = Some(file.name()).filter(|_| file.folder() == Some(Folder::Deleted))?;
    let (day, rest) = name.split_once('-')?;
    let (origin, name) = rest.split_once('-')?;
    let (folder, _) = ORIGINS.into_iter().find(|&(_, tag)| tag == origin)?;
    Some((day, Location::found(folder, name.into())))
}

/// Where a file was before it was deleted. Any other file is still there.
pub fn origin(file: &Location) -> Location {
    parse(file).map_or_else(|| file.clone(), |(_, origin)| origin)
}

/// Whether a deleted file has waited long enough to be erased.
pub fn is_expired(file: &Location, today: Date) -> bool {
    let day = parse(file).and_then(|(day, _)| day.parse::<Date>().ok());
    day.is_some_and(|day| day.saturating_add(Span::new().days(DAYS_KEPT)) < today)
}

async fn dispose(file: &Location, how: Disposal, files: &Files) -> io::Result<Option<Location>> {
    files.refuse_running_recording(file).await?;
    let wanted = match how {
        Disposal::Erase => return files.remove(file).await.map(|()| None),
        Disposal::Restore if parse(file).is_some() => origin(file),
        Disposal::Restore => Location::found(Folder::Replays, file.name().into()),
        Disposal::Delete(today) => {
            let origin = ORIGINS.into_iter().find(|&(folder, _)| file.folder() == Some(folder));
            let (_, tag) = origin.unwrap_or(ORIGINS[0]);
            let day = today.strftime("%Y%m%d");
            Location::found(Folder::Deleted, format!("{day}-{tag}-{}", file.name()))
        }
    };
    files.move_to_free_name(file, wanted.alternatives()).await.map(Some)
}

impl Recordings {
    /// Returns where each file is now, if anywhere. One that fails does not hold up the others.
    pub fn dispose_of(
        &self,
        locations: Vec<Location>,
        how: Disposal,
    ) -> Pending<Vec<io::Result<Option<Location>>>> {
        self.storage.run_if_allowed(async move |files| {
            let mut outcomes = Vec::new();
            for file in &locations {
                outcomes.push(dispose(file, how, files).await);
            }
            Ok(outcomes)
        })
    }
}
