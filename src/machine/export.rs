//! What can be exported: pictures and sound, tick by tick, which the host encodes.

use strum::{Display, EnumString};

use super::Screen;
use super::sound::Registers;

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
