//! The locks with which the disk store keeps other running copies off a file. The system releases
//! them however the program ends, and a locked file can still be read.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Other copies hold a folder's lock for a moment at a time, so it is worth waiting three seconds.
const ATTEMPTS: u32 = 600;
const PAUSE: Duration = Duration::from_millis(5);

/// Two paths have the same identity if they lead to the same file.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(path).map(|metadata| inode(&metadata))
}

#[cfg(unix)]
fn inode(metadata: &fs::Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

pub struct LockedFile {
    pub file: File,
    pub path: PathBuf,
    /// Whether the file was created only to be locked, and so is removed if it is still empty.
    pub is_placeholder: bool,
}

impl LockedFile {
    pub fn acquire(path: &Path) -> io::Result<Self> {
        for _ in 0..ATTEMPTS {
            // The previous holder may have replaced or removed the file in the meantime.
            if let Some(locked) = Self::try_acquire(path)?.filter(|locked| locked.is_at(path)) {
                return Ok(locked);
            }
            std::thread::sleep(PAUSE);
        }
        Err(io::Error::new(ErrorKind::WouldBlock, "the file is in use by another Prism ST"))
    }

    /// Returns `None` if someone else has the lock.
    pub fn try_acquire(path: &Path) -> io::Result<Option<Self>> {
        let file = match open(path, true) {
            Err(error) if is_sharing_violation(&error) => return Ok(None),
            // A read-only file can still be locked, and then moved out of the way.
            Err(_) if path.is_file() => File::open(path)?,
            file => file?,
        };
        // Devices may be shared, and a file system with no locks still gets its files.
        if cfg!(unix) && path.is_file() && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        {
            return Ok(None);
        }
        Ok(Some(Self { file, path: resolve(path), is_placeholder: false }))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        #[cfg(unix)]
        let own = self.file.metadata().map(|metadata| inode(&metadata));
        #[cfg(not(unix))]
        let own = identity(&self.path);
        own.is_ok_and(|own| identity(path).is_ok_and(|other| own == other))
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.is_placeholder
            && self.is_at(&self.path)
            && self.file.metadata().is_ok_and(|file| file.len() == 0)
        {
            // An empty file that stays behind does no harm.
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Follows symbolic links, if the path has any that lead somewhere.
pub fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub fn is_locked(path: &Path) -> bool {
    if cfg!(windows) {
        return open(path, false).is_err_and(|error| is_sharing_violation(&error));
    }
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Windows' locks keep readers out too, so there a file is locked by not sharing it with writers.
fn open(path: &Path, create: bool) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(windows)]
    {
        const SHARE_READ_AND_DELETE: u32 = 1 | 4;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_DELETE);
    }
    options.append(true).create(create).open(path)
}

fn is_sharing_violation(error: &io::Error) -> bool {
    const ERROR_SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
}
