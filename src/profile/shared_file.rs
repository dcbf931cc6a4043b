//! Reads and rewrites a file that several running copies change, such as a score table or the
//! settings. A copy ending in `.bak` takes the file's place if that is missing or damaged.

use std::io::{self, ErrorKind};

use serde::Deserialize;

use super::files::{Files, if_found};
use crate::machine::Location;
use crate::machine::files::WriteOptions;

pub const SIZE_LIMIT: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Sound,
    /// The contents are what a crash or a failing disk would leave.
    Damaged,
    /// The contents come from a newer version or have a mistake in them, and are never replaced.
    Foreign,
}

pub struct SharedFile<'a> {
    pub location: Location,
    /// Whether people edit the file. Only its owner can read such a file, and if it is damaged it
    /// stays where they can mend it unless there is a backup to take its place.
    pub is_hand_edited: bool,
    pub check: &'a dyn Fn(&[u8]) -> Condition,
}

/// What a file and its backup were found to hold.
struct Found {
    /// The contents to work from, which may be the backup's.
    contents: Option<Vec<u8>>,
    must_set_aside: bool,
    is_from_backup: bool,
}

impl SharedFile<'_> {
    async fn find(&self, files: &Files) -> io::Result<Found> {
        let own = if_found(files.read(&self.location, SIZE_LIMIT).await)?;
        if own.as_deref().is_some_and(|own| (self.check)(own) != Condition::Damaged) {
            return Ok(Found { contents: own, must_set_aside: false, is_from_backup: false });
        }
        let backup = if_found(files.read(&with_ending(&self.location, "bak"), SIZE_LIMIT).await)?;
        let backup = backup.filter(|backup| (self.check)(backup) != Condition::Damaged);
        let is_from_backup = backup.is_some();
        let is_kept = self.is_hand_edited && !is_from_backup;
        let must_set_aside = own.is_some() && !is_kept;
        Ok(Found { contents: if is_kept { own } else { backup }, must_set_aside, is_from_backup })
    }

    /// Returns the file's contents, or `None` if there are none. A sound file is read with no
    /// lock, so that a read-only disk will do.
    pub async fn read(&self, files: &Files) -> io::Result<Option<Vec<u8>>> {
        let found = self.find(files).await?;
        if !found.must_set_aside && !found.is_from_backup {
            return Ok(found.contents);
        }
        let repair = async {
            let _lock = files.lock_folder_of(&self.location).await?;
            self.repair(files).await
        };
        Ok(repair.await.unwrap_or_else(|error| {
            let name = self.location.name();
            files.notify(format!("{name} is missing or damaged, and is not yet repaired. {error}"));
            found.contents
        }))
    }

    /// The caller holds the folder's lock.
    async fn repair(&self, files: &Files) -> io::Result<Option<Vec<u8>>> {
        let found = self.find(files).await?;
        if found.must_set_aside {
            set_aside(&self.location, files).await?;
        }
        if let Some(contents) = found.contents.as_deref().filter(|_| found.is_from_backup) {
            let path = files.write(&self.location, contents, self.options()).await?.path;
            if !found.must_set_aside {
                files.notify(format!("{path} was missing, and has been restored from its backup."));
            }
        }
        Ok(found.contents)
    }

    /// Changes what the file holds at this moment. `change` returns the new contents, or `None`
    /// if there is nothing to write, or else the reason why the file must be left alone.
    pub async fn update(
        &self,
        files: &Files,
        change: impl FnOnce(Option<&[u8]>) -> Result<Option<String>, String>,
    ) -> io::Result<()> {
        let _lock = files.lock_folder_of(&self.location).await?;
        let old = self.repair(files).await?;
        let new = match change(old.as_deref()) {
            Ok(Some(new)) if new.len() as u64 > SIZE_LIMIT => {
                let reason = "it would be larger than the limit of 1 MiB";
                return Err(self.refusal(reason, files).await);
            }
            Ok(Some(new)) => new.into_bytes(),
            Ok(None) => return Ok(()),
            Err(reason) => return Err(self.refusal(&reason, files).await),
        };
        if old.as_ref() != Some(&new) {
            files.write(&self.location, &new, self.options()).await?;
        }
        self.write_backup(&new, files).await
    }

    /// A backup that cannot be read or understood may be the only copy of something.
    async fn write_backup(&self, contents: &[u8], files: &Files) -> io::Result<()> {
        let backup = with_ending(&self.location, "bak");
        match if_found(files.read(&backup, SIZE_LIMIT).await) {
            Ok(Some(old))
                if !old.trim_ascii().is_empty() && (self.check)(&old) != Condition::Sound =>
            {
                set_aside(&backup, files).await?;
            }
            Ok(_) => {}
            Err(error) => {
                files.notify(format!("{error}. This backup is left as it is."));
                return Ok(());
            }
        }
        files.write(&backup, contents, self.options()).await.map(drop)
    }

    fn options(&self) -> WriteOptions {
        WriteOptions { replace: true, private: self.is_hand_edited }
    }

    /// The error that says why the file is left alone.
    pub async fn refusal(&self, reason: &str, files: &Files) -> io::Error {
        let path = files.describe(&self.location).await;
        io::Error::new(ErrorKind::InvalidData, format!("{path}: {reason}"))
    }
}

/// Says so if a JSON file's `format` is later than the `newest` that this program reads.
pub fn newer_json_format(file: &[u8], newest: u32) -> Option<String> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let Version { format } = serde_json::from_slice(file).ok()?;
    (format > newest)
        .then(|| format!("format {format} is newer than this program, which reads {newest}"))
}

fn with_ending(location: &Location, ending: &str) -> Location {
    location.sibling(format!("{}.{ending}", location.name()))
}

async fn set_aside(location: &Location, files: &Files) -> io::Result<()> {
    let wanted = with_ending(location, "damaged");
    let aside = files.move_to_free_name(location, wanted.alternatives()).await?;
    files.notify(format!("A damaged file was set aside as {}", files.describe(&aside).await));
    Ok(())
}
