//! Works out how large a GIF will be by encoding it, a few frames in each tick, for the clip maker.

use std::io::{self, Write};

use crate::machine::export::{Framer, GifEncoder};
use crate::machine::{FrameSource, TICKS_PER_SECOND};
use crate::session::ReplayClip;

/// The size of a longer clip is estimated from this much of it.
const MOST_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;
/// An estimate from less than this would jump about.
const LEAST_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;
/// Each tick encodes about this many pixels, and at least one frame.
const PIXELS_A_TICK: usize = 1 << 19;

#[derive(Default)]
struct ByteCount(u64);

impl Write for ByteCount {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct SizeEstimate {
    clip: ReplayClip,
    length: u64,
    frames_a_tick: usize,
    encoder: Option<GifEncoder<ByteCount>>,
    /// The size in bytes, if there is an estimate yet.
    pub bytes: Option<u64>,
}

impl SizeEstimate {
    pub fn new(mut clip: ReplayClip, framer: Framer) -> Self {
        let frames_a_tick = (PIXELS_A_TICK / framer.size().iter().product::<usize>()).clamp(1, 4);
        let length = clip.length().into();
        // Counting bytes cannot fail, and if the encoder does, the export will say why.
        let encoder = GifEncoder::new(&clip, framer, ByteCount::default()).ok();
        Self { clip, length, frames_a_tick, encoder, bytes: None }
    }

    pub fn tick(&mut self) {
        for _ in 0..self.frames_a_tick {
            let Some(mut encoder) = self.encoder.take() else { return };
            if !matches!(encoder.step(&mut self.clip), Ok(true)) {
                self.bytes = encoder.finish().ok().map(|count| count.0);
                return;
            }
            if encoder.ticks() >= LEAST_TICKS {
                self.bytes = Some(encoder.output().0 * self.length / encoder.ticks());
            }
            self.encoder = Some(encoder).filter(|encoder| encoder.ticks() < MOST_TICKS);
        }
    }
}
