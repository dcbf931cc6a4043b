//! The file store on the real disk: in the platform's usual folders, or under `PRISM_ST_HOME`.

mod lock;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, SystemTime};

use directories::{ProjectDirs, UserDirs};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use lock::LockedFile;

use super::files::{self, naming};
use crate::host::portable::file_store::{FileStore, check_size};
use crate::machine::files::{FileKind, FileLock, FileStatus, LockHolder, Parent, WriteOptions};
use crate::machine::{FileInfo, Folder, Location};

/// A file server's clock may be this far ahead before its files count as dated in the future.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(60);

/// The default store has no home, and is only for requests about external files.
#[derive(Default)]
pub struct DiskStore {
    config: PathBuf,
    data: PathBuf,
    /// If this is `None`, exports of every kind go to one folder under `data`.
    user_folders: Option<UserDirs>,
    locks: Vec<Weak<Mutex<LockedFile>>>,
}

impl DiskStore {
    pub fn under(root: PathBuf) -> Self {
        Self { config: root.clone(), data: root, ..Self::default() }
    }

    /// The home that `PRISM_ST_HOME` names, if it is set.
    pub fn from_environment() -> Option<Self> {
        let root = std::env::var_os("PRISM_ST_HOME").filter(|root| !root.is_empty())?;
        Some(Self::under(root.into()))
    }

    /// The platform's usual folders. Returns `None` for a user who has no home folder.
    pub fn in_user_folders() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "prism-st")?;
        let config = folders.config_dir().into();
        Some(Self {
            config,
            user_folders: UserDirs::new(),
            ..Self::under(folders.data_dir().into())
        })
    }

    fn folder(&self, folder: Folder) -> PathBuf {
        if let Some(user) = &self.user_folders
            && let Some((own, usual_name)) = match folder {
                Folder::Videos => Some((user.video_dir(), "Videos")),
                Folder::Pictures => Some((user.picture_dir(), "Pictures")),
                _ => None,
            }
        {
            return own
                .map_or_else(|| user.home_dir().join(usual_name), Into::into)
                .join("Prism ST");
        }
        match folder {
            Folder::Settings => self.config.clone(),
            _ => self.data.join(folder.path().split('/').collect::<PathBuf>()),
        }
    }

    pub fn path(&self, location: &Location) -> PathBuf {
        match location.parent() {
            Parent::Folder(folder) => self.folder(*folder).join(location.name()),
            Parent::External(path) => path.clone(),
        }
    }

    /// Makes the folder of a file that is about to be written, and returns the file's path.
    fn prepare(&self, location: &Location) -> io::Result<PathBuf> {
        if let Some(folder) = location.folder() {
            // The error's own kind may be `AlreadyExists`, which would blame the file's name.
            fs::create_dir_all(self.folder(folder)).map_err(io::Error::other)?;
        }
        Ok(self.path(location))
    }

    /// The lock that this copy of the program holds on a file.
    fn own_lock(&self, path: &Path) -> Option<Arc<Mutex<LockedFile>>> {
        self.locks.iter().filter_map(Weak::upgrade).find(|lock| locked_file(lock).is_at(path))
    }
}

fn locked_file(lock: &Mutex<LockedFile>) -> MutexGuard<'_, LockedFile> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

/// There is no such file either if a file stands where one of its folders should be.
fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn as_not_found(error: io::Error) -> io::Error {
    if is_missing(&error) { io::Error::new(ErrorKind::NotFound, error) } else { error }
}

/// Asking the entry spares the system from looking up the whole path, but does not follow a link.
fn metadata_of(entry: &fs::DirEntry) -> io::Result<fs::Metadata> {
    // On Windows an entry's size may lag behind that of a file that is being written.
    let is_enough = cfg!(unix) && !entry.file_type()?.is_symlink();
    if is_enough { entry.metadata() } else { fs::metadata(entry.path()) }
}

fn list(folder: Folder, path: &Path) -> io::Result<Vec<FileInfo>> {
    let zone = TimeZone::system();
    let present = SystemTime::now() + CLOCK_TOLERANCE;
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let Ok(name) = entry.file_name().into_string() else { continue };
        let metadata = match metadata_of(&entry) {
            Ok(metadata) if metadata.is_file() && !name.starts_with('.') => metadata,
            // A broken link, or a file that has just been removed, is not there to be listed.
            Err(error) if !is_missing(&error) && !entry.path().is_symlink() => return Err(error),
            _ => continue,
        };
        let time = metadata.modified()?;
        let modified = zone.to_datetime(Timestamp::try_from(time).unwrap_or_default());
        let location = Location::found(folder, name);
        // Of two names with one date, the longer is the numbered one, which was written later.
        let age = Reverse((time <= present, time, location.stem().len()));
        files.push((age, FileInfo { location, modified, size: metadata.len() }));
    }
    files.sort_unstable_by(|(own_age, own), (other_age, other)| {
        own_age.cmp(other_age).then_with(|| other.location.cmp(&own.location))
    });
    Ok(files.into_iter().map(|(_, file)| file).collect())
}

impl FileStore for DiskStore {
    fn describe(&self, location: &Location) -> String {
        self.path(location).display().to_string()
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>> {
        let path = self.folder(folder);
        match list(folder, &path) {
            Err(error) if is_missing(&error) => Ok(Vec::new()),
            listing => listing.map_err(naming(&path)),
        }
    }

    fn inspect(&self, location: &Location) -> io::Result<FileStatus> {
        let path = self.path(location);
        let kind = match fs::metadata(&path) {
            Ok(file) if file.is_file() => FileKind::File { size: file.len() },
            Ok(file) if file.is_dir() => FileKind::Folder,
            Ok(_) => FileKind::Stream,
            Err(error) if is_missing(&error) => FileKind::Missing,
            Err(error) => return Err(error),
        };
        let holder = match self.own_lock(&path) {
            Some(lock) => LockHolder::ThisCopy(FileLock(lock)),
            None if path.is_file() && lock::is_locked(&path) => LockHolder::AnotherCopy,
            None => LockHolder::Nobody,
        };
        Ok(FileStatus { path: self.describe(location), kind, holder })
    }

    fn read(&self, location: &Location, limit: u64) -> io::Result<Vec<u8>> {
        files::read(&self.path(location), limit).map_err(as_not_found)
    }

    fn read_part(&self, location: &Location, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path(location)).map_err(as_not_found)?;
        file.seek(SeekFrom::Start(offset))?;
        let mut bytes = Vec::new();
        file.take(length as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, file: &Location, bytes: &[u8], options: WriteOptions) -> io::Result<()> {
        let path = self.prepare(file)?;
        let own_lock = self.own_lock(&path);
        let mut new_lock = None;
        files::write_atomically(&path, options, |draft| {
            fs::write(draft, bytes)?;
            // The new file is locked before it gets its name, where the system allows that.
            if own_lock.is_some() {
                new_lock = LockedFile::try_acquire(draft)?;
            }
            Ok(())
        })?;
        if let Some(lock) = own_lock {
            let mut new_lock = new_lock.map_or_else(|| LockedFile::acquire(&path), Ok)?;
            new_lock.path = lock::resolve(&path);
            *locked_file(&lock) = new_lock;
        }
        Ok(())
    }

    fn append(&mut self, file: &Location, bytes: &[u8], old_size: Option<u64>) -> io::Result<()> {
        let path = self.path(file);
        let mut handle = match self.own_lock(&path) {
            Some(lock) => locked_file(&lock).file.try_clone()?,
            None => File::options().append(true).open(&path).map_err(as_not_found)?,
        };
        let metadata = handle.metadata()?;
        check_size(metadata.len(), old_size.filter(|_| metadata.is_file()))?;
        handle.write_all(bytes)
    }

    fn remove(&mut self, location: &Location) -> io::Result<()> {
        fs::remove_file(self.path(location)).map_err(as_not_found)
    }

    fn rename(&mut self, from: &Location, to: &Location) -> io::Result<()> {
        let is_external = from.folder().is_none();
        let from = self.path(from);
        let to = self.prepare(to)?;
        // A link that the user named stays where it is, and only its file's contents move.
        if is_external && from.is_symlink() {
            files::copy(&from, &to)?;
            // The original is intact if this fails, so the copy is not needed.
            return File::create(&from).map(drop).inspect_err(|_| drop(fs::remove_file(&to)));
        }
        let own_lock = self.own_lock(&from);
        files::rename(&from, &to)?;
        if let Some(lock) = own_lock {
            let mut lock = locked_file(&lock);
            lock.path = lock::resolve(&to);
            // A move to another disk makes a new file, which needs a lock of its own.
            if !lock.is_at(&to) {
                *lock = LockedFile::acquire(&to)?;
            }
        }
        Ok(())
    }

    fn make_private(&mut self, location: &Location) -> io::Result<()> {
        let path = self.path(location);
        let permissions = fs::metadata(&path)?.permissions();
        // Other systems keep a user's folders private anyway.
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            if permissions.mode() & 0o077 != 0 {
                fs::set_permissions(&path, fs::Permissions::from_mode(permissions.mode() & 0o700))?;
            }
        }
        #[cfg(not(unix))]
        drop(permissions);
        Ok(())
    }

    fn lock(&mut self, location: &Location) -> io::Result<FileLock> {
        let path = self.prepare(location)?;
        let is_placeholder = location.folder().is_none() && !path.exists();
        let mut locked = LockedFile::acquire(&path)?;
        locked.is_placeholder = is_placeholder;
        let lock = Arc::new(Mutex::new(locked));
        self.locks.retain(|lock| lock.strong_count() > 0);
        self.locks.push(Arc::downgrade(&lock));
        Ok(FileLock(lock))
    }
}
