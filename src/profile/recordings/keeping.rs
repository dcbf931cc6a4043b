//! Names, annotates and adds the replays that a player keeps. The library and the viewer call this.
//!
//! An automatic recording is removed when its game is carried on or, in a kiosk, when it is old. So
//! each of these changes first moves it among the kept replays, where nothing is ever removed.

use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::Recordings;
use super::target::Target;
use crate::machine::files::{FileKind, REPLACE};
use crate::machine::{Folder, Location, Pending};
use crate::profile::files::{Files, if_found};
use crate::profile::tasks::Writer;
use crate::replay::{Annotations, EXTENSION, Replay, SIZE_LIMIT};

/// Where a file belongs once it is kept.
fn kept(file: &Location) -> Location {
    match file.folder() {
        Some(Folder::Recordings | Folder::Guests) => {
            Location::found(Folder::Replays, file.name().into())
        }
        _ => file.clone(),
    }
}

/// Moves a file to `wanted`, or to a numbered name if that is taken. A game that this program is
/// recording carries on there.
async fn relocate(
    file: Location,
    wanted: Location,
    targets: &[Rc<Writer<Target>>],
    files: &Files,
) -> io::Result<Location> {
    if file == wanted {
        return Ok(file);
    }
    let running = targets.iter().find(|target| target.data.is_at(&file));
    if running.is_none() {
        files.refuse_running_recording(&file).await?;
    }
    let moved = files.move_to_free_name(&file, wanted.alternatives()).await?;
    if let Some(target) = running {
        target.data.follow_move(moved.clone());
    }
    Ok(moved)
}

impl Recordings {
    /// Returns where the file is now, as do the other changes.
    pub fn keep(&self, file: Location) -> Pending<Location> {
        let wanted = kept(&file);
        self.move_to(file, wanted)
    }

    pub fn rename(&self, file: Location, title: &str) -> Pending<Location> {
        let folder = kept(&file).folder().unwrap_or(Folder::Replays);
        let wanted = Location::titled(folder, title, file.extension());
        self.move_to(file, wanted)
    }

    fn move_to(&self, file: Location, wanted: Location) -> Pending<Location> {
        let targets = self.open_targets();
        self.storage
            .run_if_allowed(async move |files| relocate(file, wanted, &targets, files).await)
    }

    /// Changes the annotations in a replay's file. `change` is given the replay that the file holds
    /// at that moment, and may refuse it with a reason.
    pub fn annotate(
        &self,
        file: Location,
        change: impl FnOnce(Replay) -> Result<Annotations, &'static str> + 'static,
    ) -> Pending<Location> {
        self.storage.run_if_allowed(async move |files| {
            files.refuse_running_recording(&file).await?;
            let status = files.inspect(&file).await?;
            let refusal = |cause: String| io::Error::other(format!("{}: {cause}", status.path));
            if status.kind == FileKind::Stream {
                return Err(refusal("this is not a file".into()));
            }
            let old = files.read(&file, SIZE_LIMIT).await?;
            let replay = Replay::parse(&old).map_err(|error| refusal(error.to_string()))?;
            let annotations = change(replay).map_err(|cause| refusal(cause.into()))?;
            let new = annotations.rewrite(&old).map_err(|error| refusal(error.to_string()))?;
            if new.len() as u64 > SIZE_LIMIT {
                return Err(refusal("it would be larger than the limit of 64 MiB".into()));
            }
            let file = relocate(file.clone(), kept(&file), &[], files).await?;
            Ok(files.write(&file, new.as_bytes(), REPLACE).await?.location)
        })
    }

    /// Writes a replay among the kept ones, unless one of that title is the same already.
    pub fn add(&self, title: &str, replay: &Replay) -> Pending<Location> {
        let wanted = Location::titled(Folder::Replays, title, EXTENSION);
        let text = replay.to_file();
        self.storage.run_if_allowed(async move |files| {
            let text = text.map_err(io::Error::other)?;
            for name in wanted.alternatives() {
                match if_found(files.read(&name, SIZE_LIMIT).await)? {
                    Some(old) if Replay::parse(&old).is_ok_and(|old| old.to_string() == text) => {
                        return Ok(name);
                    }
                    Some(_) => {}
                    None => {
                        let written =
                            files.create_under_free_name(name.alternatives(), text.as_bytes());
                        return Ok(written.await?.location);
                    }
                }
            }
            Err(ErrorKind::AlreadyExists.into())
        })
    }
}
