//! Writes games to disk as they are played, and keeps the automatic ones within bounds.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{self, naming};
use super::home::Home;
use crate::machine::{Folder, Place, TapeId, TapeOp};
use crate::replay::{EXTENSION, SIZE_LIMIT};

const MOST_RECENT: usize = 200;
const MOST_RECENT_BYTES: u64 = 100 << 20;

#[derive(Default)]
pub struct Tapes {
    /// What `--record` names.
    record_to: Option<PathBuf>,
    recorded_any: bool,
    /// A recording that fails is taken out of these, so that it never has a hole in it.
    automatic: HashMap<TapeId, Place>,
    asked_for: HashMap<TapeId, (PathBuf, File)>,
}

impl Tapes {
    pub fn new(record_to: Option<PathBuf>) -> Self {
        Self { record_to, ..Self::default() }
    }

    /// A failure of one of a game's two files does not keep the other from being written.
    pub fn serve(&mut self, id: TapeId, op: &TapeOp, home: &mut dyn Home) -> io::Result<()> {
        let asked_for =
            self.serve_asked_for(id, op).inspect_err(|_| _ = self.asked_for.remove(&id));
        let automatic = self.serve_automatic(id, op, home).inspect_err(|_| {
            self.automatic.remove(&id).into_iter().for_each(|place| home.release(&place));
        });
        asked_for.and(automatic)
    }

    /// The tape that this copy of the program is writing to a file, unless another copy is.
    fn writer(&self, place: &Place, home: &dyn Home) -> io::Result<Option<TapeId>> {
        match self.automatic.iter().find(|&(_, running)| running == place) {
            None if home.is_claimed(place) => {
                Err(io::Error::other("Another Prism ST is recording that game."))
            }
            own => Ok(own.map(|(&id, _)| id)),
        }
    }

    pub fn remove(&mut self, place: &Place, home: &mut dyn Home) -> io::Result<()> {
        match self.writer(place, home)? {
            Some(_) => Err(io::Error::other("That game is still open, and is being recorded.")),
            None => home.remove(place),
        }
    }

    /// Moves a replay, under a numbered name if its own is taken. A running one carries on there.
    pub fn relocate(
        &mut self,
        from: &Place,
        folder: Folder,
        home: &mut dyn Home,
    ) -> io::Result<()> {
        let (writer, bytes) = (self.writer(from, home)?, home.read(from, SIZE_LIMIT)?);
        let to = create(home, &Place::found(folder, from.name().into()), &bytes)?;
        match writer {
            Some(id) => _ = self.automatic.insert(id, to),
            None => home.release(&to),
        }
        home.remove(from)
    }

    fn serve_automatic(&mut self, id: TapeId, op: &TapeOp, home: &mut dyn Home) -> io::Result<()> {
        match (op, self.automatic.get(&id).cloned()) {
            (TapeOp::Start { name, text, replaces }, _) => {
                let place = create(home, &Place::new(Folder::Recent, name), text.as_bytes())?;
                self.automatic.insert(id, place);
                // Another running copy may have removed any of these first.
                for old in replaces.iter().cloned().chain(surplus(home)) {
                    let _ = home.remove(&old);
                }
            }
            (TapeOp::Append(text), Some(place)) => home.append(&place, text.as_bytes())?,
            (TapeOp::Stop { worth_keeping }, Some(place)) => {
                self.automatic.remove(&id);
                home.release(&place);
                if !worth_keeping && place.folder == Folder::Recent {
                    let _ = home.remove(&place);
                }
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn serve_asked_for(&mut self, id: TapeId, op: &TapeOp) -> io::Result<()> {
        match (op, &self.record_to, self.asked_for.get_mut(&id)) {
            (TapeOp::Start { text, .. }, Some(first), _) => {
                let path = if std::mem::replace(&mut self.recorded_any, true) {
                    sequel(first)
                } else {
                    first.clone()
                };
                let opened = files::write(&path, text.as_bytes())
                    .and_then(|()| File::options().append(true).open(&path));
                let file = opened.map_err(naming(&path))?;
                self.asked_for.insert(id, (path, file));
            }
            (TapeOp::Append(text), _, Some((path, file))) => {
                file.write_all(text.as_bytes()).map_err(naming(path))?
            }
            (TapeOp::Stop { .. }, ..) => _ = self.asked_for.remove(&id),
            _ => {}
        }
        Ok(())
    }
}

/// Claims a file and fills it, or leaves none.
fn create(home: &mut dyn Home, wanted: &Place, bytes: &[u8]) -> io::Result<Place> {
    let place = home.claim(wanted)?;
    home.append(&place, bytes).inspect_err(|_| _ = home.remove(&place))?;
    Ok(place)
}

/// A later game of the same run goes beside the first, under the next free number.
fn sequel(first: &Path) -> PathBuf {
    let name = Place::found(
        Folder::Replays,
        first.file_name().unwrap_or_default().to_string_lossy().into(),
    );
    let mut paths = name.alternatives().skip(1).map(|place| first.with_file_name(place.name()));
    paths.find(|path| !path.exists()).filter(|_| first.is_file()).unwrap_or_else(|| first.into())
}

/// The oldest automatic replays, beyond the count and size that are kept.
fn surplus(home: &dyn Home) -> Vec<Place> {
    let files = home.list(Folder::Recent).unwrap_or_default().into_iter();
    let mut total = 0;
    (files.filter(|file| file.place.has_extension(EXTENSION)).enumerate())
        .filter_map(|(newer, file)| {
            total += file.size;
            (newer >= MOST_RECENT || total > MOST_RECENT_BYTES).then_some(file.place)
        })
        .filter(|place| !home.is_claimed(place))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::home::Memory;

    fn start(home: &mut Memory) {
        let op = TapeOp::Start { name: "9999.replay".into(), text: "x".into(), replaces: None };
        Tapes::default().serve(TapeId::default(), &op, home).unwrap();
    }

    fn names(home: &Memory, folder: Folder) -> Vec<String> {
        home.list(folder).unwrap().iter().map(|file| file.place.stem().into()).collect()
    }

    #[test]
    fn the_oldest_automatic_replays_go_but_not_kept_or_running_ones() {
        let mut home = Memory::default();
        home.claim(&Place::new(Folder::Recent, "0000.replay")).unwrap();
        for (folder, n) in (1..=300).flat_map(|n| [(Folder::Recent, n), (Folder::Replays, n)]) {
            home.write(&Place::new(folder, &format!("{n:04}.replay")), b"x").unwrap();
        }
        start(&mut home);
        assert_eq!(names(&home, Folder::Recent)[MOST_RECENT - 1..], ["0102", "0000"]);
        assert_eq!(names(&home, Folder::Replays).len(), 300);
    }

    #[test]
    fn automatic_replays_are_capped_in_size() {
        let mut home = Memory::default();
        for name in ["1.replay", "2.replay"] {
            home.write(&Place::new(Folder::Recent, name), &vec![0; 51 << 20]).unwrap();
        }
        start(&mut home);
        assert_eq!(names(&home, Folder::Recent), ["9999", "2"]);
    }
}
