//! A home in the platform's usual folders, or under `PRISM_ST_HOME`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use directories::ProjectDirs;

use super::Home;
use crate::host::files::{self, naming};
use crate::machine::{FileInfo, Folder, Place};

pub struct Disk {
    config: PathBuf,
    data: PathBuf,
    /// Each is locked. The system lets go of the lock however the program ends.
    claimed: HashMap<Place, File>,
}

impl Disk {
    pub fn under(root: PathBuf) -> Self {
        Self { config: root.clone(), data: root, claimed: HashMap::new() }
    }

    /// The home that `PRISM_ST_HOME` names, if it is set.
    pub fn chosen() -> Option<Self> {
        std::env::var_os("PRISM_ST_HOME")
            .filter(|root| !root.is_empty())
            .map(|root| Self::under(root.into()))
    }

    /// `None` for a user who has no home folder.
    pub fn usual() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "prism-st")?;
        Some(Self { config: folders.config_dir().into(), ..Self::under(folders.data_dir().into()) })
    }

    fn folder(&self, folder: Folder) -> PathBuf {
        self.data.join(match folder {
            Folder::Settings => return self.config.clone(),
            Folder::Scores => "scores",
            Folder::Proofs => return self.data.join("scores").join("replays"),
            Folder::Roms => "roms",
            Folder::Palettes => "palettes",
            Folder::Wallpapers => "wallpapers",
            Folder::Saves => "saves",
            Folder::Replays => "replays",
            Folder::Recent => return self.data.join("replays").join("auto"),
            Folder::Exports => "exports",
            Folder::Logs => "logs",
        })
    }

    fn file(&self, place: &Place) -> PathBuf {
        self.folder(place.folder).join(place.name())
    }

    /// The path of a file that is about to be written, with its folder made.
    fn prepare(&self, place: &Place) -> io::Result<PathBuf> {
        let folder = self.folder(place.folder);
        fs::create_dir_all(&folder).map_err(naming(&folder))?;
        Ok(self.file(place))
    }
}

fn listing(folder: Folder, entry: &DirEntry) -> Option<(SystemTime, FileInfo)> {
    let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
    let metadata = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
    let time = metadata.modified().ok()?;
    let modified = jiff::Zoned::try_from(time).ok()?.datetime();
    Some((time, FileInfo { place: Place::found(folder, name), modified, size: metadata.len() }))
}

impl Home for Disk {
    fn read(&self, place: &Place, limit: u64) -> io::Result<Vec<u8>> {
        let path = self.file(place);
        files::read(&path, limit).map_err(naming(&path))
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>> {
        let path = self.folder(folder);
        if !path.is_dir() {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(&path).map_err(naming(&path))?.flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| listing(folder, &entry)).collect();
        files.sort_by_cached_key(|(time, file)| Reverse((*time, file.place.clone())));
        Ok(files.into_iter().map(|(_, file)| file).collect())
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepare(place)?;
        files::write(&path, bytes).map_err(naming(&path))
    }

    fn append(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        match self.claimed.get(place) {
            Some(mut file) => file.write_all(bytes),
            None => (File::options().append(true).create(true).open(self.prepare(place)?))
                .and_then(|mut file| file.write_all(bytes)),
        }
        .map_err(|error| naming(&self.file(place))(error))
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        self.release(place);
        let path = self.file(place);
        fs::remove_file(&path).map_err(naming(&path))
    }

    fn claim(&mut self, wanted: &Place) -> io::Result<Place> {
        for place in wanted.alternatives() {
            let path = self.prepare(&place)?;
            match File::create_new(&path) {
                Ok(file) => {
                    // A file system with no locks still gets its recordings.
                    let _ = file.try_lock();
                    self.claimed.insert(place.clone(), file);
                    return Ok(place);
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(naming(&path)(error)),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    fn release(&mut self, place: &Place) {
        self.claimed.remove(place);
    }

    fn is_claimed(&self, place: &Place) -> bool {
        let locked = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(self.file(place)).is_ok_and(locked)
    }

    fn exclusively(
        &mut self,
        folder: Folder,
        work: &mut dyn FnMut(&mut dyn Home),
    ) -> io::Result<()> {
        let path = self.prepare(&Place::found(folder, ".lock".into()))?;
        let lock = File::create(&path).map_err(naming(&path))?;
        // A file system with no locks still gets its scores.
        let _ = lock.lock();
        work(self);
        Ok(())
    }

    fn path(&self, place: &Place) -> Option<PathBuf> {
        Some(self.file(place))
    }
}
