//! Where the machine's own files live: in the user's folders, or only in memory.

mod disk;
mod memory;

use std::io;
use std::path::PathBuf;

pub use disk::Disk;
pub use memory::Memory;

use crate::machine::{FileInfo, Folder, Place};

/// The user's home. One who has no folders to write to gets one that is forgotten afterwards.
pub fn usual() -> Box<dyn Home> {
    match Disk::chosen().or_else(Disk::usual) {
        Some(disk) => Box::new(disk),
        None => Box::new(Memory::default()),
    }
}

/// Every error names its file.
pub trait Home {
    fn read(&self, place: &Place, limit: u64) -> io::Result<Vec<u8>>;

    /// The newest file comes first. A folder that is not there is empty.
    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>>;

    /// Replaces a file whole or not at all.
    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()>;

    fn append(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()>;

    fn remove(&mut self, place: &Place) -> io::Result<()>;

    /// Makes a new, empty file under this name or a numbered one, and keeps other running copies
    /// of the program off it until it is released.
    fn claim(&mut self, place: &Place) -> io::Result<Place>;

    fn release(&mut self, place: &Place);

    /// Whether any running copy has claimed the file.
    fn is_claimed(&self, place: &Place) -> bool;

    /// Does some work while no other running copy does any in the same folder.
    fn exclusively(
        &mut self,
        folder: Folder,
        work: &mut dyn FnMut(&mut dyn Home),
    ) -> io::Result<()>;

    /// `None` if the file has no place on a disk.
    fn path(&self, place: &Place) -> Option<PathBuf>;

    /// The file as the player knows it.
    fn describe(&self, place: &Place) -> String {
        self.path(place).map_or(place.name().into(), |path| path.display().to_string())
    }
}
