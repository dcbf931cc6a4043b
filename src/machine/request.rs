//! What the machine asks of its host. The host collects these after every tick.

use std::path::PathBuf;

use super::files::FolderListing;
use super::{Export, FileRequest, Listener, Reply, Socket};

pub enum Request {
    /// The host replies with the bytes of the job's output, and may stop the job as soon as the
    /// reply is no longer wanted.
    Job(Job, Reply<Vec<u8>>),
    File(FileRequest),
    /// Never replaces a file, and replies with the path of the new one.
    Export(Export, Reply<PathBuf>),
    /// Opens a folder in the system's file manager.
    ShowFolder(PathBuf, Reply<()>),
    /// Listens for connections at an address and port.
    Listen(String, Reply<Box<dyn Listener>>),
    /// Connects to an address and port.
    Connect(String, Reply<Box<dyn Socket>>),
    /// Puts text on the clipboard.
    Copy(String, Reply<()>),
    /// The reply is empty if the clipboard holds no text.
    Paste(Reply<String>),
    /// Finds out what is at any path, in which a leading `~` stands for the user's home folder.
    Browse(PathBuf, Reply<FolderListing>),
    /// Opens a file of any kind on the desktop, or tells the player why it cannot.
    Open(PathBuf),
    /// Has a browser ask the player for a file, and open it.
    PickFile,
    /// Has a browser hand the player a file with this name and these bytes.
    Download(String, Vec<u8>),
    ToggleFullscreen,
    Quit,
}

/// Work that is too slow for a tick, such as a search. It is plain data, so that a thread, a web
/// worker or a headless run can serve it by handing it to the game registry.
#[derive(Clone, Debug)]
pub struct Job {
    pub kind: String,
    pub input: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct JobOutput {
    pub bytes: Vec<u8>,
    /// How long the job counts as having taken on a host that has no real clock.
    pub ticks: u32,
}
