//! A home that starts empty and leaves nothing behind.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use super::Home;
use crate::host::headless::FIXED_DATE;
use crate::machine::{FileInfo, Folder, Place};

#[derive(Default)]
pub struct Memory {
    files: BTreeMap<Place, Vec<u8>>,
    claimed: BTreeSet<Place>,
}

impl Home for Memory {
    fn read(&self, place: &Place, _: u64) -> io::Result<Vec<u8>> {
        let missing =
            || io::Error::new(io::ErrorKind::NotFound, format!("{}: no such file", place.name()));
        self.files.get(place).cloned().ok_or_else(missing)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>> {
        let files = self.files.iter().rev().filter(|(place, _)| place.folder == folder);
        let listing = |(place, bytes): (&Place, &Vec<u8>)| FileInfo {
            place: place.clone(),
            modified: FIXED_DATE,
            size: bytes.len() as u64,
        };
        Ok(files.map(listing).collect())
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        self.files.insert(place.clone(), bytes.into());
        Ok(())
    }

    fn append(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        self.files.entry(place.clone()).or_default().extend(bytes);
        Ok(())
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        self.files.remove(place);
        self.release(place);
        Ok(())
    }

    fn claim(&mut self, place: &Place) -> io::Result<Place> {
        let free = place.alternatives().find(|place| !self.files.contains_key(place));
        let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
        self.files.insert(free.clone(), Vec::new());
        self.claimed.insert(free.clone());
        Ok(free)
    }

    fn release(&mut self, place: &Place) {
        self.claimed.remove(place);
    }

    fn is_claimed(&self, place: &Place) -> bool {
        self.claimed.contains(place)
    }

    fn exclusively(&mut self, _: Folder, work: &mut dyn FnMut(&mut dyn Home)) -> io::Result<()> {
        work(self);
        Ok(())
    }

    fn path(&self, _: &Place) -> Option<PathBuf> {
        None
    }
}
