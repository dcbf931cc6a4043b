//! What can be exported: pictures and sound, tick by tick, and how the pictures are framed. The
//! host writes them to a file.

mod framing;
mod gif;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use strum::{Display, EnumString};

pub use self::framing::{Frame, Framer, Framing, MAX_SCALE};
pub use self::gif::GifEncoder;
use super::sound::Registers;
use super::{Folder, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ExportFormat {
    Gif,
    Wav,
    /// A picture of the last frame alone.
    Png,
    /// The last frame in the format of the Degas paint program.
    Pi1,
    Mp4,
}

impl ExportFormat {
    /// Where an export that is made on the screen goes.
    pub const fn folder(self) -> Folder {
        match self {
            Self::Gif | Self::Wav | Self::Mp4 => Folder::Videos,
            Self::Png | Self::Pi1 => Folder::Pictures,
        }
    }
}

/// Pictures or sound for the host to encode into a new file.
pub struct Export {
    /// The file's name without its extension. It may be any text.
    pub title: String,
    pub format: ExportFormat,
    pub framing: Framing,
    pub frames: Box<dyn FrameSource>,
    pub progress: Arc<ExportProgress>,
}

/// What the desktop and the host tell each other while an export runs. It goes on even if nobody
/// waits for its reply, so that quitting loses no file.
#[derive(Default)]
pub struct ExportProgress {
    percent: AtomicU8,
    is_cancelled: AtomicBool,
}

impl ExportProgress {
    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Takes a new percentage, and returns whether the export should go on.
    pub fn report(&self, percent: u8) -> bool {
        self.percent.store(percent, Ordering::Relaxed);
        !self.is_cancelled.load(Ordering::Relaxed)
    }
}

pub trait FrameSource: Send {
    /// Moves on a tick and returns its sound, or `None` when there are no more frames.
    fn advance(&mut self) -> Option<Registers>;

    fn draw(&self, screen: &mut Screen);

    /// How many ticks there are in all. This may only be asked at the first frame.
    fn length(&mut self) -> u32;

    /// How much has been shown, from 0 to 1.
    fn progress(&self) -> f32;

    fn rewind(&mut self);
}

/// A screenshot is a single frame with no sound.
impl FrameSource for Screen {
    fn advance(&mut self) -> Option<Registers> {
        None
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clone_from(self);
    }

    fn length(&mut self) -> u32 {
        0
    }

    fn progress(&self) -> f32 {
        1.0
    }

    fn rewind(&mut self) {}
}
