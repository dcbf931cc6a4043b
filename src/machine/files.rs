//! Names for files, and the operations that the host performs on them.
//!
//! The `profile` layer builds everything that a user keeps out of these requests, and the host
//! serves them from a disk or from memory.

use std::any::Any;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::DateTime;

use super::Reply;

/// Unicode has a full-width twin of each ASCII sign, this far after it.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Folder {
    Settings,
    Scores,
    /// The replays of the games in the score tables.
    ScoreReplays,
    Roms,
    Palettes,
    Wallpapers,
    Saves,
    /// The replays that the player has chosen to keep.
    Replays,
    /// The automatic recording of every game that is played outside a kiosk.
    Recordings,
    /// The recordings of a kiosk's guests. This is the only folder that is ever pruned.
    Guests,
    /// The replays and saves that the player has deleted, and can still bring back.
    Deleted,
    /// Clips and sounds that are exported on the screen.
    Videos,
    /// Screenshots.
    Pictures,
    /// Any other file that is made for use outside the program.
    Exports,
    /// What can be worked out again, and is kept only to save time.
    Cache,
    Logs,
}

impl Folder {
    /// Where it is under a home that holds everything.
    pub const fn path(self) -> &'static str {
        match self {
            Self::Settings => "",
            Self::Scores => "scores",
            Self::ScoreReplays => "scores/replays",
            Self::Roms => "roms",
            Self::Palettes => "palettes",
            Self::Wallpapers => "wallpapers",
            Self::Saves => "saves",
            Self::Replays => "replays",
            Self::Recordings => "replays/auto",
            Self::Guests => "replays/guests",
            Self::Deleted => "replays/deleted",
            Self::Videos | Self::Pictures | Self::Exports => "exports",
            Self::Cache => "cache",
            Self::Logs => "logs",
        }
    }
}

/// A file in one of the program's folders, or one whose path the user gave.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    parent: Parent,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Parent {
    Folder(Folder),
    /// This holds the whole path of the file.
    External(PathBuf),
}

impl Location {
    /// The characters that separate the parts of a path, or that Windows refuses in a name.
    pub const FORBIDDEN: &str = r#"/\:*?"<>|"#;

    /// Replaces whatever in `name` could hide the file or lead out of the folder.
    pub fn new(folder: Folder, name: &str) -> Self {
        let name = name.replace(|c: char| c.is_control() || Self::FORBIDDEN.contains(c), "_");
        let prefix = if name.is_empty() || needs_prefix(&name) { "_" } else { "" };
        Self::found(folder, format!("{prefix}{name}"))
    }

    /// Names a file after a title that the player has typed. Each character that a file's name
    /// cannot hold becomes its full-width twin, so that [`Self::title`] can give it back.
    pub fn titled(folder: Folder, title: &str, extension: &str) -> Self {
        let twin = |c: char| char::from_u32(u32::from(c) + FULL_WIDTH_OFFSET).unwrap_or(c);
        let safe = title.chars().map(|c| if Self::FORBIDDEN.contains(c) { twin(c) } else { c });
        Self::new(folder, &format!("{}.{extension}", String::from_iter(safe)))
    }

    /// A file that the host found in `folder`, under exactly the name that it has.
    pub fn found(folder: Folder, name: String) -> Self {
        Self { parent: Parent::Folder(folder), name }
    }

    /// A file that the user named on the command line or dropped on the window.
    pub fn external(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { parent: Parent::External(path), name }
    }

    /// Returns `None` for an external file.
    pub fn folder(&self) -> Option<Folder> {
        match self.parent {
            Parent::Folder(folder) => Some(folder),
            Parent::External(_) => None,
        }
    }

    pub fn parent(&self) -> &Parent {
        &self.parent
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    /// The stem as the player typed it.
    pub fn title(&self) -> String {
        let plain = |c: char| char::from_u32(u32::from(c).checked_sub(FULL_WIDTH_OFFSET)?);
        let original = |c| plain(c).filter(|&plain| Self::FORBIDDEN.contains(plain)).unwrap_or(c);
        let unprefixed = self.stem().strip_prefix('_').filter(|rest| needs_prefix(rest));
        unprefixed.unwrap_or(self.stem()).chars().map(original).collect()
    }

    pub fn extension(&self) -> &str {
        self.name.rsplit_once('.').map_or("", |(_, extension)| extension)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.extension().eq_ignore_ascii_case(extension)
    }

    /// Another file in the same folder.
    pub fn sibling(&self, name: String) -> Self {
        match &self.parent {
            Parent::Folder(folder) => Self::found(*folder, name),
            Parent::External(path) => Self::external(path.with_file_name(name)),
        }
    }

    /// This location, then `name-2.ext`, `name-3.ext` and so on.
    pub fn alternatives(&self) -> impl Iterator<Item = Self> {
        let (stem, extension) = self.name.split_at(self.stem().len());
        let numbered = move |number| self.sibling(format!("{stem}-{number}{extension}"));
        std::iter::once(self.clone()).chain((2..u32::MAX).map(numbered))
    }
}

/// Whether a file of this name would be hidden, or could not be made at all.
fn needs_prefix(name: &str) -> bool {
    name.starts_with('.') || (cfg!(windows) && is_windows_device(name))
}

/// Windows treats these names as devices, whatever their extension.
fn is_windows_device(name: &str) -> bool {
    let base = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let port = base.strip_suffix(|last| matches!(last, '0'..='9' | '¹' | '²' | '³'));
    matches!(port, Some("com" | "lpt"))
        || matches!(&*base, "con" | "conin$" | "conout$" | "prn" | "aux" | "nul")
}

/// A file in a folder's listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub location: Location,
    pub modified: DateTime,
    pub size: u64,
}

/// What the host has found at a path that the player is browsing.
pub struct FolderListing {
    pub path: PathBuf,
    /// Folders come first, and hidden names are left out. This is `None` if the path is no folder.
    pub entries: Option<Vec<FolderEntry>>,
}

pub struct FolderEntry {
    pub name: OsString,
    pub is_folder: bool,
}

/// What is at a location at the moment.
pub struct FileStatus {
    /// The location as it is shown to the player.
    pub path: String,
    pub kind: FileKind,
    pub holder: LockHolder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Missing,
    File {
        size: u64,
    },
    Folder,
    /// A device or a pipe, which can be appended to but not read back or replaced.
    Stream,
}

/// Which running copy of the program has locked a file.
#[derive(PartialEq)]
pub enum LockHolder {
    Nobody,
    ThisCopy(FileLock),
    AnotherCopy,
}

/// Keeps a file locked until the last clone is dropped. The lock follows the file when this copy
/// of the program renames or replaces it. The value inside belongs to the host.
#[derive(Clone)]
pub struct FileLock(pub Arc<dyn Any + Send + Sync>);

impl PartialEq for FileLock {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteOptions {
    /// If this is false, the write fails with `AlreadyExists` when the name is taken.
    pub replace: bool,
    /// Whether only the file's owner may read it.
    pub private: bool,
}

pub const CREATE: WriteOptions = WriteOptions { replace: false, private: false };
pub const REPLACE: WriteOptions = WriteOptions { replace: true, private: false };

/// One operation on a file. The host serves these in order, but may reply many ticks later.
/// Every error names its file, and `NotFound` always means that there is no such file.
pub enum FileRequest {
    /// Lists a folder with the newest file first. Files dated in the future come last, because
    /// they were written before the clock was set back. A missing folder is empty.
    List(Folder, Reply<Vec<FileInfo>>),
    File(Location, FileOperation),
}

pub enum FileOperation {
    /// A missing file is no error here.
    Inspect(Reply<FileStatus>),
    /// Fails with `FileTooLarge` if the file has more than `limit` bytes.
    Read { limit: u64, reply: Reply<Vec<u8>> },
    /// The reply is shorter than `length` only at the end of the file.
    ReadPart { offset: u64, length: usize, reply: Reply<Vec<u8>> },
    /// Writes a file whole or not at all, and replies with its path as it is shown to the player.
    Write { bytes: Vec<u8>, options: WriteOptions, reply: Reply<String> },
    /// Adds to a file that exists, unless `old_size` is given and is not its size. A failure may
    /// leave some of the bytes written.
    Append { bytes: Vec<u8>, old_size: Option<u64>, reply: Reply<()> },
    /// Fails with `NotFound` if the file is gone already.
    Remove(Reply<()>),
    /// Keeps the file's date, and fails with `AlreadyExists` if the new name is taken.
    Rename { to: Location, reply: Reply<()> },
    /// Lets only the file's owner read it.
    MakePrivate(Reply<()>),
    /// Locks a file, which is created empty if it is missing. Fails with `WouldBlock` if someone
    /// else keeps it locked.
    Lock(Reply<FileLock>),
}

impl FileRequest {
    /// Whether the file lies outside the program's folders, and so needs a real disk.
    pub fn is_external(&self) -> bool {
        matches!(self, Self::File(location, _) if location.folder().is_none())
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Component, Path};

    use super::*;

    #[test]
    fn any_name_stays_one_file_in_its_folder() {
        for name in ["../../x", "/etc/x", "..", ".", "", "C:\\x", "a\0b", "Zoë's game"] {
            let location = Location::new(Folder::Saves, name);
            let parts: Vec<_> = Path::new(location.name()).components().collect();
            assert!(matches!(parts[..], [Component::Normal(_)]), "{name}");
        }
    }

    #[test]
    fn a_title_comes_back_as_it_was_typed() {
        for title in ["con", "...and mate", "_draft", "a/b?"] {
            assert_eq!(Location::titled(Folder::Saves, title, "replay").title(), title);
        }
    }

    #[test]
    fn the_names_of_windows_devices_are_recognised() {
        let devices = ["con.replay", "NUL", "Com1.a.b", "aux .pgn", "LPT².fen", "CONOUT$.replay"];
        assert!(devices.into_iter().all(is_windows_device));
        assert!(!["console.replay", "com.replay"].into_iter().any(is_windows_device));
    }
}
