//! Writes exports to the disk: at once for the command line, and on threads for the running
//! machine. Neither a failure nor a signal leaves part of a file behind.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::disk_store::DiskStore;
use super::terminal::notice;
use super::{ffmpeg, files, signals};
use crate::host::portable::export::{
    FrameReader, MAX_SCALE, check_length, write_gif, write_pi1, write_png, write_wav,
};
use crate::host::portable::file_store::FileStore;
use crate::machine::files::{CREATE, REPLACE};
use crate::machine::{Export, ExportFormat, Folder, FrameSource, Location, Notice};

/// Writes the file whole or not at all. `report` is told each new percentage.
pub fn write(
    frames: &mut dyn FrameSource,
    format: ExportFormat,
    scale: u8,
    path: &Path,
    report: &mut dyn FnMut(u8),
) -> io::Result<()> {
    check_length(frames, format)?;
    let scale = usize::from(scale.clamp(1, MAX_SCALE));
    let reader = &mut FrameReader::new(frames, report);
    let deferral = signals::defer()?;
    let mut cleanup = None;
    files::write_atomically(path, REPLACE, |draft| {
        // A device or a pipe is written to directly, and must never be removed.
        cleanup = (draft != path).then(|| deferral.remove_on_signal(draft));
        // Creating the file here could bring it back after a signal has removed it.
        let mut out = BufWriter::new(File::options().write(true).open(draft)?);
        match format {
            ExportFormat::Gif => write_gif(reader, scale, &mut out),
            ExportFormat::Wav => write_wav(reader, &mut out),
            ExportFormat::Png => write_png(reader, scale, &mut out),
            ExportFormat::Pi1 => write_pi1(reader, &mut out),
            ExportFormat::Mp4 => ffmpeg::write_mp4(reader, scale, draft),
        }?;
        out.flush()
    })
}

/// The exports that the running machine has asked for. Dropping this waits for them.
pub struct BackgroundExports {
    threads: Vec<JoinHandle<()>>,
    /// An error is the notice of an export that has failed.
    sender: Sender<Result<Notice, String>>,
    receiver: Receiver<Result<Notice, String>>,
}

impl Default for BackgroundExports {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { threads: Vec::new(), sender, receiver }
    }
}

impl BackgroundExports {
    pub fn start(&mut self, export: Export, disk: &mut DiskStore) -> io::Result<()> {
        let Export { stem, format, scale, mut frames } = export;
        let deferral = signals::defer()?;
        let location = reserve(&Location::new(Folder::Exports, &format!("{stem}.{format}")), disk)?;
        let path = disk.path(&location);
        let reserved = path.clone();
        let cleanup = deferral.on_signal(move || remove_if_empty(&reserved));
        let sender = self.sender.clone();
        let run = move || {
            // The receiver outlives every thread, so sending cannot fail.
            let mut report = |percent| {
                let text = format!("Exporting {}", location.name());
                let _ = sender.send(Ok(Notice { text, progress: Some(percent) }));
            };
            let written = write(&mut *frames, format, scale, &path, &mut report);
            remove_if_empty(&path);
            drop(cleanup);
            let _ = sender.send(match written {
                Ok(()) => Ok(format!("Saved as {}", path.display()).into()),
                Err(error) => Err(format!("Not exported: {error}")),
            });
        };
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::Builder::new().name("export".into()).spawn(run)?);
        Ok(())
    }

    pub fn take_notices(&self) -> impl Iterator<Item = Notice> {
        self.receiver.try_iter().map(|message| message.unwrap_or_else(Notice::from))
    }

    pub fn wait(&mut self) {
        for thread in self.threads.drain(..) {
            // A thread that has panicked has said so on standard error.
            let _ = thread.join();
        }
    }
}

impl Drop for BackgroundExports {
    fn drop(&mut self) {
        self.wait();
        for failure in self.receiver.try_iter().filter_map(Result::err) {
            notice(failure);
        }
    }
}

/// Makes an empty file under the first free name, which keeps other exports from taking that.
fn reserve(wanted: &Location, disk: &mut DiskStore) -> io::Result<Location> {
    for location in wanted.alternatives() {
        match disk.write(&location, &[], CREATE) {
            Ok(()) => return Ok(location),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(files::naming(&disk.path(&location))(error)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn remove_if_empty(path: &Path) {
    if fs::metadata(path).is_ok_and(|file| file.len() == 0) {
        // An empty file that stays behind does no harm.
        let _ = fs::remove_file(path);
    }
}
