//! Encodes exports on the page's own thread, a little at a time, and hands them over as downloads.

use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::path::PathBuf;

use super::requests::{Outbox, PageRequest};
use crate::host::portable::export::{cancelled, write_pi1, write_png, write_wav};
use crate::machine::export::{Framer, GifEncoder};
use crate::machine::sound::SAMPLES_PER_TICK;
use crate::machine::{Export, ExportFormat, Location, Reply};

/// A page holds a whole file in memory before it can be downloaded.
const SIZE_LIMIT: usize = 512 << 20;
const TOO_LARGE: &str = "a browser's export has a limit of 512 MiB: choose a shorter part";

struct RunningExport {
    export: Export,
    reply: Reply<PathBuf>,
    gif: Option<GifEncoder<Vec<u8>>>,
}

pub struct Exports {
    outbox: Outbox,
    running: VecDeque<RunningExport>,
}

impl RunningExport {
    /// Returns the file once it is complete. Only a GIF takes more than one step.
    fn step(&mut self) -> io::Result<Option<Vec<u8>>> {
        let Export { format, framing, frames, progress, .. } = &mut self.export;
        let frames = &mut **frames;
        if !progress.report((frames.progress() * 100.0) as u8) {
            return Err(cancelled());
        }
        let mut file = Vec::new();
        match format {
            ExportFormat::Gif => {
                let mut gif = match self.gif.take() {
                    Some(gif) => gif,
                    None => GifEncoder::new(frames, Framer::new(framing), file)?,
                };
                if gif.output().len() > SIZE_LIMIT {
                    return Err(io::Error::other(TOO_LARGE));
                }
                if !gif.step(frames)? {
                    return gif.finish().map(Some);
                }
                self.gif = Some(gif);
                return Ok(None);
            }
            ExportFormat::Wav if frames.length() as usize > SIZE_LIMIT / (2 * SAMPLES_PER_TICK) => {
                return Err(io::Error::other(TOO_LARGE));
            }
            ExportFormat::Wav => write_wav(frames, Cursor::new(&mut file))?,
            ExportFormat::Png => write_png(frames, &Framer::new(framing), &mut file)?,
            ExportFormat::Pi1 => write_pi1(frames, &mut file)?,
            ExportFormat::Mp4 => return Err(io::Error::other("a browser cannot make an MP4")),
        }
        Ok(Some(file))
    }
}

impl Exports {
    pub const fn new(outbox: Outbox) -> Self {
        Self { outbox, running: VecDeque::new() }
    }

    pub fn start(&mut self, export: Export, reply: Reply<PathBuf>) {
        self.running.push_back(RunningExport { export, reply, gif: None });
    }

    /// The exports take turns. Returns false if there is none.
    pub fn step(&mut self) -> bool {
        let Some(mut running) = self.running.pop_front() else { return false };
        match running.step() {
            Ok(None) => self.running.push_back(running),
            Ok(Some(bytes)) => {
                let RunningExport { export: Export { title, format, .. }, reply, .. } = running;
                let file = Location::titled(format.folder(), &title, &format.to_string());
                let path = PathBuf::from(file.name());
                let request = PageRequest::Download { name: file.name() };
                self.outbox.ask(&request, bytes, |answer| reply.send(answer.map(|_| path)));
            }
            Err(error) => running.reply.send(Err(error)),
        }
        true
    }
}
