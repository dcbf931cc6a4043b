//! Guards the file that `--record` names, so that a recording never destroys what was there.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::folders::plays_on_from;
use crate::machine::files::{FileKind, FileLock, FileStatus, LockHolder};
use crate::machine::{Location, text};
use crate::profile::files::Files;
use crate::replay::{SIGNATURE, SIZE_LIMIT};

pub struct RecordTo {
    pub location: Location,
    /// Whether a game of this run has been given the name. Later ones go beside it.
    pub has_first_game: Cell<bool>,
    /// This is held until the program ends.
    lock: RefCell<Option<FileLock>>,
}

/// How a game is to start its file.
pub enum Opening {
    /// The file is empty, or is a device or a pipe.
    Append(FileLock),
    /// The file holds only an earlier part of the same game.
    Replace(FileLock),
    /// The name cannot be used, so the game takes a numbered one.
    Beside,
}

impl RecordTo {
    /// Fails if the file is in use or is not known to be a replay. If it merely cannot be created
    /// yet, the game starts anyway, and its recording reports that and keeps trying.
    pub async fn reserve(path: PathBuf, files: &Files) -> io::Result<Self> {
        let location = Location::external(path);
        let own = Self { location, has_first_game: Cell::new(false), lock: RefCell::default() };
        // Opening a pipe waits for its reader, so that is left until there is a game to write.
        if let Ok(status) = files.inspect(&own.location).await
            && status.kind != FileKind::Stream
            && let Err(error) = own.claim(&status, files).await
            && (status.kind != FileKind::Missing || is_refusal(&error))
        {
            return Err(error);
        }
        Ok(own)
    }

    /// Locks the file, and returns the replay that it holds, or no bytes if it is empty.
    async fn claim(&self, status: &FileStatus, files: &Files) -> io::Result<(FileLock, Vec<u8>)> {
        let refusal = |kind, reason| io::Error::new(kind, format!("{}: {reason}", status.path));
        let not_a_replay = || {
            refusal(ErrorKind::InvalidData, "this is not a replay, so --record will not replace it")
        };
        let lock = match &status.holder {
            _ if status.kind == FileKind::Folder => return Err(not_a_replay()),
            LockHolder::Nobody => files.lock(&self.location).await?,
            LockHolder::ThisCopy(lock) if self.lock.borrow().as_ref() == Some(lock) => lock.clone(),
            LockHolder::ThisCopy(_) | LockHolder::AnotherCopy => {
                let reason = "the file is in use by another Prism ST";
                return Err(refusal(ErrorKind::WouldBlock, reason));
            }
        };
        self.lock.replace(Some(lock.clone()));
        if status.kind == FileKind::Stream {
            return Ok((lock, Vec::new()));
        }
        let bytes = files.read(&self.location, SIZE_LIMIT).await?;
        let text = text::decode(&bytes);
        let first_line = text::lines(&text).find(|(_, line)| !line.starts_with('#'));
        if !bytes.is_empty() && !first_line.is_some_and(|(_, line)| line.starts_with(SIGNATURE)) {
            return Err(not_a_replay());
        }
        Ok((lock, bytes))
    }

    /// Makes way for the game whose replay so far is `text`.
    pub async fn open(&self, is_first: bool, text: &str, files: &Files) -> io::Result<Opening> {
        loop {
            let status = files.inspect(&self.location).await?;
            if !is_first && status.kind != FileKind::Stream {
                return Ok(Opening::Beside);
            }
            match self.claim(&status, files).await {
                Ok((lock, old)) if old.is_empty() => return Ok(Opening::Append(lock)),
                Ok((lock, old))
                    if plays_on_from(&old, text, |old, new| old.header == new.header) =>
                {
                    return Ok(Opening::Replace(lock));
                }
                Ok(_) => {}
                Err(error) if is_refusal(&error) => {
                    files.warn(format!("{error}. The game is recorded beside it."));
                    return Ok(Opening::Beside);
                }
                Err(error) => return Err(error),
            }
            let names = self.location.alternatives().skip(1);
            let aside = files.move_to_free_name(&self.location, names).await?;
            self.lock.take();
            let aside = files.describe(&aside).await;
            let path = status.path;
            files.warn(format!("{path} held an earlier game, which has been moved to {aside}"));
        }
    }
}

fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::FileTooLarge | ErrorKind::WouldBlock)
}
