//! Pictures and sound, tick by tick, for the host to encode.

use strum::{Display, EnumString};

use super::Screen;
use super::sound::Registers;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ExportFormat {
    Gif,
    Wav,
    /// The last frame alone.
    Png,
    /// The last frame, as a Degas picture.
    Pi1,
    Mp4,
}

pub trait FrameSource: Send {
    /// Moves on a tick and returns its sound, or `None` when the film is over.
    fn advance(&mut self) -> Option<Registers>;

    fn draw(&self, screen: &mut Screen);

    /// How much has been shown, from 0 to 1.
    fn progress(&self) -> f32;

    fn rewind(&mut self);
}

/// A screenshot is a film that is over before it starts.
impl FrameSource for Screen {
    fn advance(&mut self) -> Option<Registers> {
        None
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clone_from(self);
    }

    fn progress(&self) -> f32 {
        1.0
    }

    fn rewind(&mut self) {}
}
