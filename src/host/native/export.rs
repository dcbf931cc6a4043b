//! Writes exports to the disk: at once for the command line, and on threads for the running
//! machine. Neither a failure nor a signal leaves part of a file behind.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::disk_store::DiskStore;
use super::terminal::notice;
use super::{ffmpeg, files, signals};
use crate::host::portable::export::{
    Report, ReportedFrames, check_length, write_gif, write_pi1, write_png, write_wav,
};
use crate::host::portable::file_store::FileStore;
use crate::machine::export::{Framer, Framing};
use crate::machine::files::{CREATE, REPLACE};
use crate::machine::{Export, ExportFormat, FrameSource, Location, Reply};

/// Writes the file whole or not at all.
pub fn write(
    frames: &mut dyn FrameSource,
    format: ExportFormat,
    framing: &Framing,
    path: &Path,
    report: Report,
) -> io::Result<()> {
    check_length(frames, format)?;
    let frames = &mut ReportedFrames::new(frames, report);
    let deferral = signals::defer()?;
    let mut cleanup = None;
    files::write_atomically(path, REPLACE, |draft| {
        // A device or a pipe is written to directly, and must never be removed.
        cleanup = (draft != path).then(|| deferral.remove_on_signal(draft));
        // Creating the file here could bring it back after a signal has removed it.
        let mut out = BufWriter::new(File::options().write(true).open(draft)?);
        match format {
            ExportFormat::Gif => write_gif(frames, Framer::new(framing), &mut out),
            ExportFormat::Wav => write_wav(frames, &mut out),
            ExportFormat::Png => write_png(frames, &Framer::new(framing), &mut out),
            ExportFormat::Pi1 => write_pi1(frames, &mut out),
            ExportFormat::Mp4 => ffmpeg::write_mp4(frames, framing, draft),
        }?;
        frames.check_complete()?;
        out.flush()
    })
}

/// The exports that the running machine has asked for. Dropping this waits for them.
#[derive(Default)]
pub struct BackgroundExports {
    /// A thread returns the cause of its failure, if it had one.
    threads: Vec<JoinHandle<Option<String>>>,
}

impl BackgroundExports {
    pub fn start(&mut self, export: Export, reply: Reply<PathBuf>, disk: &mut DiskStore) {
        let Export { title, format, framing, mut frames, progress } = export;
        let wanted = Location::titled(format.folder(), &title, &format.to_string());
        let reserved = signals::defer().and_then(|deferral| {
            let path = reserve(&wanted, disk).map(|location| disk.path(&location))?;
            let reserved = path.clone();
            Ok((path, deferral.on_signal(move || remove_if_empty(&reserved))))
        });
        let (path, cleanup) = match reserved {
            Ok(reserved) => reserved,
            Err(error) => return reply.send(Err(error)),
        };
        let run = move || {
            let report = |percent| progress.report(percent);
            let written = write(&mut *frames, format, &framing, &path, &report);
            remove_if_empty(&path);
            drop(cleanup);
            let failure = written.as_ref().err().map(ToString::to_string);
            reply.send(written.map(|()| path));
            failure
        };
        self.threads.retain(|thread| !thread.is_finished());
        // If no thread can be started, the reply is dropped, which answers it with an error.
        self.threads.extend(thread::Builder::new().name("export".into()).spawn(run));
    }

    /// Returns the failures of the exports that were still running.
    pub fn wait(&mut self) -> Vec<String> {
        let running = self.threads.drain(..).filter(|thread| !thread.is_finished());
        // A thread that has panicked has said so on standard error.
        running.filter_map(|thread| thread.join().ok()?).collect()
    }
}

impl Drop for BackgroundExports {
    fn drop(&mut self) {
        for failure in self.wait() {
            notice(format_args!("Not exported: {failure}"));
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
