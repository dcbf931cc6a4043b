//! The high-score tables, which the block games enter and the score windows show.
//!
//! A change shows at once. It is then applied to whatever the table's file holds at the moment of
//! writing, so that two running copies lose none of each other's scores.

mod table;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::io;
use std::rc::Rc;

use table::Change;
pub use table::{Ranking, Score, ScoreTable};

use super::files::Files;
use super::shared_file::SharedFile;
use super::storage::{Access, Storage};
use super::tasks::{Persist, Writer};
use crate::machine::files::REPLACE;
use crate::machine::{Folder, Location, Pending};
use crate::replay;

/// Since a table has few scores, this caps the room that a kiosk's score replays take on the disk.
const LARGEST_GUEST_REPLAY: usize = 1 << 20;

#[derive(Default)]
struct TableFile {
    rom: String,
    unwritten: RefCell<Vec<Rc<Change>>>,
    /// The serials of the scores that have left the table, whose replays are yet to be removed.
    dropped: RefCell<BTreeSet<u32>>,
    /// What the file was last found to hold, until [`Scores::tick`] takes it.
    last_read: Cell<Option<ScoreTable>>,
}

impl Persist for TableFile {
    const REFUSAL: Option<&'static str> = Some("The scores cannot be kept.");

    async fn persist(&self, files: &Files) -> io::Result<()> {
        let location = Location::new(Folder::Scores, &format!("{}.toml", self.rom));
        let file = SharedFile { location, is_hand_edited: false, check: &ScoreTable::condition };
        let changes = self.unwritten.borrow().clone();
        let mut table = ScoreTable::EMPTY;
        if changes.is_empty() {
            table = match ScoreTable::parse(file.read(files).await?.as_deref()) {
                Ok(table) => table,
                Err(reason) => return Err(file.refusal(&reason, files).await),
            };
        } else {
            let change = |old: Option<&[u8]>| {
                table = ScoreTable::parse(old)?;
                let before = table.clone();
                self.apply(&changes, &mut table);
                Ok((old.is_some() || table != before).then_some(table.to_file()?))
            };
            file.update(files, change).await?;
        }
        self.last_read.set(Some(table.clone()));
        for change in &changes {
            if let Change::Enter { score, replay: Some(replay) } = &**change
                && table.holds(score)
            {
                let location = Scores::replay_location(&self.rom, score.serial);
                files.write(&location, replay.as_bytes(), REPLACE).await?;
            }
        }
        let is_written = |change: &Rc<Change>| changes.iter().any(|done| Rc::ptr_eq(done, change));
        self.unwritten.borrow_mut().retain(|change| !is_written(change));
        let dropped = self.dropped.borrow().clone();
        for serial in dropped.into_iter().filter(|&serial| table.get(serial).is_none()) {
            files.remove(&Scores::replay_location(&self.rom, serial)).await?;
        }
        self.dropped.borrow_mut().clear();
        Ok(())
    }
}

impl TableFile {
    fn apply(&self, changes: &[Rc<Change>], table: &mut ScoreTable) {
        let before: Vec<_> = table.all().map(|score| score.serial).collect();
        for change in changes {
            table.apply(change);
        }
        let dropped = before.into_iter().filter(|&serial| table.get(serial).is_none());
        self.dropped.borrow_mut().extend(dropped);
    }
}

struct OpenTable {
    /// What the file last held, with the changes that are not yet written.
    shown: ScoreTable,
    writer: Rc<Writer<TableFile>>,
}

pub struct Scores {
    tables: HashMap<String, OpenTable>,
    is_settled: bool,
    storage: Storage,
}

impl Scores {
    pub(super) fn new(storage: Storage) -> Self {
        Self { tables: HashMap::new(), is_settled: true, storage }
    }

    pub fn replay_location(rom: &str, serial: u32) -> Location {
        Location::new(Folder::ScoreReplays, &format!("{rom}-{serial}.{}", replay::EXTENSION))
    }

    /// Reads the replay of a score. A kiosk's guest may, since games are paced against the best.
    pub fn read_replay(&self, rom: &str, serial: u32) -> Pending<Vec<u8>> {
        let location = Self::replay_location(rom, serial);
        self.storage.run(async move |files| files.read(&location, replay::SIZE_LIMIT).await)
    }

    /// A table is empty until it has been refreshed or changed.
    pub fn table(&self, rom: &str) -> &ScoreTable {
        static EMPTY: ScoreTable = ScoreTable::EMPTY;
        self.tables.get(rom).map_or(&EMPTY, |table| &table.shown)
    }

    /// Whether every refresh and change has had its first answer, good or bad.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Reads a table again, since another running copy may have changed it.
    pub fn refresh(&mut self, rom: &str) {
        self.save(rom);
    }

    /// The replay is kept for as long as the score is in the table.
    pub fn enter(&mut self, rom: &str, score: Score, replay_text: Option<String>) {
        let replay = match self.storage.access() {
            Access::Full => replay_text,
            Access::Guest => replay_text.filter(|text| text.len() <= LARGEST_GUEST_REPLAY),
            Access::Attract => return,
        };
        self.change(rom, Change::Enter { score, replay });
    }

    pub fn sign(&mut self, rom: &str, serial: u32, name: &str) {
        if matches!(self.storage.access(), Access::Full | Access::Guest) {
            self.change(rom, Change::Sign { serial, name: name.into() });
        }
    }

    pub fn delete(&mut self, rom: &str, serial: u32) {
        if self.storage.access() == Access::Full {
            self.change(rom, Change::Delete { serial });
        }
    }

    fn change(&mut self, rom: &str, change: Change) {
        let OpenTable { shown, writer } = self.save(rom);
        shown.apply(&change);
        let mut unwritten = writer.data.unwritten.borrow_mut();
        unwritten.push(Rc::new(change));
        // During a long outage, scores that have been pushed out of the table are forgotten.
        if unwritten.len() > 4 * ScoreTable::PLACES {
            unwritten.retain(|change| match &**change {
                Change::Enter { score: Score { serial, .. }, .. } | Change::Sign { serial, .. } => {
                    shown.get(*serial).is_some()
                }
                Change::Delete { .. } => true,
            });
        }
    }

    fn save(&mut self, rom: &str) -> &mut OpenTable {
        let table = self.tables.entry(rom.into()).or_insert_with(|| OpenTable {
            shown: ScoreTable::EMPTY,
            writer: Writer::new(TableFile { rom: rom.into(), ..TableFile::default() }),
        });
        self.storage.save(&table.writer);
        self.is_settled = false;
        table
    }

    pub(super) fn tick(&mut self) {
        for OpenTable { shown, writer } in self.tables.values_mut() {
            if let Some(stored) = writer.data.last_read.take() {
                *shown = stored;
                for change in writer.data.unwritten.borrow().iter() {
                    shown.apply(change);
                }
            }
        }
        self.is_settled |= self.tables.values().all(|table| !table.writer.is_busy());
    }
}
