//! Decides where the user's files are, and serves file requests from there. The native platform
//! and the command line call this.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::disk_store::DiskStore;
use crate::host::portable::file_store::serve_file_request;
use crate::host::portable::memory_store::MemoryStore;
use crate::machine::FileRequest;
use crate::profile::Storage;

pub struct Home {
    /// A file that the user names by its path is on the disk, wherever the home is.
    disk: DiskStore,
    memory: Option<MemoryStore>,
}

impl Home {
    pub fn on_disk(disk: DiskStore) -> Self {
        Self { disk, memory: None }
    }

    /// A home that starts empty, and is forgotten when the program ends.
    pub fn in_memory() -> Self {
        Self { disk: DiskStore::default(), memory: Some(MemoryStore::default()) }
    }

    /// The user's home, or one in memory for a user who has no folders to write to.
    pub fn of_user() -> Self {
        let disk = DiskStore::from_environment().or_else(DiskStore::in_user_folders);
        disk.map_or_else(Self::in_memory, Self::on_disk)
    }

    /// Returns `None` if the home is in memory.
    pub fn disk(&mut self) -> Option<&mut DiskStore> {
        self.memory.is_none().then_some(&mut self.disk)
    }

    pub fn serve(&mut self, request: FileRequest) {
        match &mut self.memory {
            Some(memory) if !request.is_external() => serve_file_request(memory, request),
            _ => serve_file_request(&mut self.disk, request),
        }
    }

    /// Runs a future to its end. It must wait for nothing but the files of `storage`.
    pub fn block_on<T>(&mut self, storage: &Storage, future: impl Future<Output = T>) -> T {
        let mut future = pin!(future);
        loop {
            if let Poll::Ready(output) =
                future.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return output;
            }
            storage.serve_all(|request| self.serve(request));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::startup::load_context;
    use crate::games::REGISTRY;
    use crate::machine::{Folder, Location};
    use crate::profile::IfExists;

    #[test]
    fn starting_up_reports_every_file_that_cannot_be_used() {
        let mut home = Home::in_memory();
        let storage = Storage::default();
        for (folder, name, text) in [
            (Folder::Roms, "bad.toml", "="),
            (Folder::Wallpapers, "short.pi1", ""),
            (Folder::Settings, "settings.toml", "palette = \"gone\""),
        ] {
            let write = storage.write(Location::new(folder, name), text.into(), IfExists::Refuse);
            home.block_on(&storage, write).unwrap();
        }
        let loading = load_context(&REGISTRY, &storage, 0, 0, None);
        let (_, errors) = home.block_on(&storage, loading).unwrap();
        let files: Vec<_> = errors.iter().map(|error| error.split_once(':').unwrap().0).collect();
        assert_eq!(files, ["bad.toml", "short.pi1", "settings.toml"]);
    }
}
