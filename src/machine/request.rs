//! What the machine asks of its host.

use std::io;

use super::pending::Reply;
use super::{ExportFormat, FileInfo, Folder, FrameSource, Job, Listener, Place, Socket};

/// Requests are served in order. One with no reply reports its failure as a notice.
pub enum Request {
    Work(Job),
    Read(Place, Reply<io::Result<Vec<u8>>>),
    /// The newest file comes first.
    List(Folder, Reply<io::Result<Vec<FileInfo>>>),
    /// Replaces a file whole or not at all, and replies with where it is.
    Write(Place, Vec<u8>, Reply<io::Result<String>>),
    /// Like `Write`, for a file that the player did not ask for.
    Store(Place, Vec<u8>),
    Append(Place, String),
    /// Changes a file that other running copies change too, and replies with what it then holds.
    Amend(Place, Amendment, Reply<Result<Vec<u8>, String>>),
    Move(Place, Folder),
    Remove(Place),
    Tape(TapeId, TapeOp),
    /// Renders a film into the exports folder, and says where it went.
    Export {
        stem: String,
        medium: ExportFormat,
        scale: u8,
        film: Box<dyn FrameSource>,
    },
    /// Listens at an address and port.
    Listen(String, Reply<io::Result<Box<dyn Listener>>>),
    /// Connects to an address and port.
    Dial(String, Reply<io::Result<Box<dyn Socket>>>),
    ToggleFullscreen,
    Quit,
}

/// Is given a file's contents, or `None` if there is no such file.
pub type Amendment = Box<dyn Fn(Option<&[u8]>) -> Result<Amended, Unreadable>>;

pub struct Amended {
    /// `None` leaves the file as it is.
    pub contents: Option<Vec<u8>>,
    /// Files that only the old contents had a use for.
    pub obsolete: Vec<Place>,
}

pub enum Unreadable {
    /// The file is set aside, and its last good copy takes its place.
    Damaged,
    /// The file is left alone, for the reason given.
    LeftAlone(String),
}

/// Tells apart the recordings that are running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TapeId(pub(super) u32);

#[derive(Debug, PartialEq, Eq)]
pub enum TapeOp {
    /// `replaces` is a recording that this one goes on from, to remove once `text` is safe.
    Start {
        name: String,
        text: String,
        replaces: Option<Place>,
    },
    Append(String),
    /// A recording in which nothing happened is not `worth_keeping`.
    Stop {
        worth_keeping: bool,
    },
}
