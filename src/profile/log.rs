//! A text file that grows by whole lines, so that two running copies lose none of each other's.
//! Progress, the ledger, the keyring and the kiosk's log are each kept in one.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::files::{Files, if_found};
use super::storage::{Access, Storage};
use super::tasks::{Persist, Writer};
use crate::machine::files::{FileKind, REPLACE, WriteOptions};
use crate::machine::{Location, text};

const SIZE_LIMIT: u64 = 64 << 20;
/// While a log cannot be written, only this many of its newest lines are held in memory.
const MOST_UNWRITTEN_LINES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogKind {
    Plain,
    /// Only the file's owner can read it.
    Private,
    /// The file keeps only this many of its newest lines.
    Capped(usize),
}

pub struct Log {
    pub storage: Storage,
    writer: Rc<Writer<LogFile>>,
}

struct LogFile {
    location: Location,
    kind: LogKind,
    unwritten: RefCell<Vec<String>>,
}

impl Log {
    pub fn new(storage: &Storage, location: Location, kind: LogKind) -> Self {
        let writer = Writer::new(LogFile { location, kind, unwritten: RefCell::default() });
        Self { storage: storage.clone(), writer }
    }

    /// Returns the file's text. If it cannot be read, gives a notice and returns nothing.
    pub async fn load(&self, files: &Files) -> String {
        let LogFile { location, kind, .. } = &self.writer.data;
        let bytes = if_found(files.read(location, SIZE_LIMIT).await).unwrap_or_else(|error| {
            files.warn(format!("{error}. What it holds is not used."));
            None
        });
        let Some(bytes) = bytes else { return String::new() };
        if *kind == LogKind::Private
            && let Err(error) = files.make_private(location).await
        {
            files.warn(format!("{error}. Other users of this computer may be able to read it."));
        }
        text::decode(&bytes).into_owned()
    }

    /// A line may be written twice after a failure, or in part and then whole. Readers must skip
    /// what they do not understand, and treat a repeated line as they would one.
    pub fn append(&self, line: String) {
        let mut unwritten = self.writer.data.unwritten.borrow_mut();
        unwritten.push(line + "\n");
        let surplus = unwritten.len().saturating_sub(MOST_UNWRITTEN_LINES);
        unwritten.drain(..surplus);
        self.storage.save(&self.writer);
    }

    /// Stores nothing for a kiosk's guest or its attract loop.
    pub fn append_if_allowed(&self, line: String) {
        if self.storage.access() == Access::Full {
            self.append(line);
        }
    }
}

impl LogFile {
    async fn append(&self, lines: &str, files: &Files) -> io::Result<()> {
        let location = &self.location;
        let mut kind = files.inspect(location).await?.kind;
        if kind == FileKind::Missing {
            let options = WriteOptions { replace: false, private: self.kind == LogKind::Private };
            match files.write(location, lines.as_bytes(), options).await {
                // Another running copy has just created it.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                outcome => return outcome.map(drop),
            }
            kind = files.inspect(location).await?.kind;
        }
        // An editor may have saved the file as UTF-16, to which UTF-8 cannot be added.
        if matches!(kind, FileKind::File { size: 2.. })
            && let [0xff, 0xfe] | [0xfe, 0xff] = files.read_part(location, 0, 2).await?[..]
        {
            return self.rewrite(lines, usize::MAX, files).await;
        }
        // An editor or a failed append may have left the last line without its line break.
        let is_line_open = match kind {
            FileKind::File { size: size @ 1.. } => {
                files.read_part(location, size - 1, 1).await? != b"\n"
            }
            _ => false,
        };
        let separator = if is_line_open { "\n" } else { "" };
        files.append(location, format!("{separator}{lines}").as_bytes(), None).await
    }

    async fn rewrite(&self, lines: &str, most_lines: usize, files: &Files) -> io::Result<()> {
        let _lock = files.lock_folder_of(&self.location).await?;
        let old = if_found(files.read(&self.location, SIZE_LIMIT).await)?.unwrap_or_default();
        let old = text::decode(&old);
        let all = || old.lines().chain(lines.lines());
        let surplus = all().count().saturating_sub(most_lines);
        let kept: String = all().skip(surplus).flat_map(|line| [line, "\n"]).collect();
        files.write(&self.location, kept.as_bytes(), REPLACE).await.map(drop)
    }
}

impl Persist for LogFile {
    async fn persist(&self, files: &Files) -> io::Result<()> {
        let lines = self.unwritten.take();
        let outcome = match self.kind {
            _ if lines.is_empty() => Ok(()),
            LogKind::Capped(most_lines) => self.rewrite(&lines.concat(), most_lines, files).await,
            LogKind::Plain | LogKind::Private => self.append(&lines.concat(), files).await,
        };
        if outcome.is_err() {
            self.unwritten.borrow_mut().splice(..0, lines);
        }
        outcome
    }
}
