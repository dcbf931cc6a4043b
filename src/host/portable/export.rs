//! Encodes frames as GIF, WAV, PNG, PI1 or raw video, a tick at a time and in constant memory.
//! The platform decides where the bytes go.

use std::io::{self, ErrorKind, Seek, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::machine::export::{Framer, GifEncoder};
use crate::machine::sound::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK, Synth};
use crate::machine::{ExportFormat, FrameSource, Screen, TICKS_PER_SECOND, picture};

/// A WAV's sizes are 32-bit, which comes to a little over twelve hours. An MP4's sound is made as a
/// WAV first.
const MAX_SOUND_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;

/// Refuses frames that last longer than the format allows.
pub fn check_length(frames: &mut dyn FrameSource, format: ExportFormat) -> io::Result<()> {
    if matches!(format, ExportFormat::Wav | ExportFormat::Mp4) && frames.length() > MAX_SOUND_TICKS
    {
        let cause = "a WAV or MP4 file has a limit of 12 hours: choose a shorter part";
        return Err(io::Error::other(cause));
    }
    Ok(())
}

/// Is told the percentage that is done, and returns whether the export should go on.
pub type Report<'a> = &'a (dyn Fn(u8) -> bool + Sync);

/// Passes frames on to an encoder, reports the progress, and ends early if it is told to.
pub struct ReportedFrames<'a> {
    frames: &'a mut dyn FrameSource,
    report: Report<'a>,
    is_cancelled: bool,
}

impl<'a> ReportedFrames<'a> {
    pub fn new(frames: &'a mut dyn FrameSource, report: Report<'a>) -> Self {
        Self { frames, report, is_cancelled: false }
    }

    /// Encodes the sound alone, with the progress held at 0, and goes back to the first frame.
    pub fn write_soundtrack(&mut self, out: impl Write + Seek) -> io::Result<()> {
        let report = self.report;
        write_wav(&mut ReportedFrames::new(self.frames, &|_| report(0)), out)?;
        self.frames.rewind();
        Ok(())
    }

    /// Fails if the frames were cut short, so that what was written is not kept.
    pub fn check_complete(&self) -> io::Result<()> {
        if self.is_cancelled { Err(cancelled()) } else { Ok(()) }
    }
}

pub fn cancelled() -> io::Error {
    io::Error::new(ErrorKind::Interrupted, "it was cancelled")
}

impl FrameSource for ReportedFrames<'_> {
    fn advance(&mut self) -> Option<Registers> {
        self.is_cancelled |= !(self.report)((self.progress() * 100.0) as u8);
        if self.is_cancelled { None } else { self.frames.advance() }
    }

    fn draw(&self, screen: &mut Screen) {
        self.frames.draw(screen);
    }

    fn length(&mut self) -> u32 {
        self.frames.length()
    }

    fn progress(&self) -> f32 {
        self.frames.progress()
    }

    fn rewind(&mut self) {
        self.frames.rewind();
    }
}

fn last_screen(frames: &mut dyn FrameSource) -> Screen {
    while frames.advance().is_some() {}
    let mut screen = Screen::default();
    frames.draw(&mut screen);
    screen
}

pub fn write_gif(frames: &mut dyn FrameSource, framer: Framer, out: impl Write) -> io::Result<()> {
    let mut gif = GifEncoder::new(frames, framer, out)?;
    while gif.step(frames)? {}
    gif.finish().map(drop)
}

pub fn write_wav(frames: &mut dyn FrameSource, out: impl Write + Seek) -> io::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::new(out, spec).map_err(io::Error::other)?;
    let mut synth = Synth::default();
    while let Some(registers) = frames.advance() {
        let mut tick = wav.get_i16_writer(SAMPLES_PER_TICK as u32);
        for sample in synth.render(registers) {
            tick.write_sample(sample);
        }
        tick.flush().map_err(io::Error::other)?;
    }
    wav.finalize().map_err(io::Error::other)
}

pub fn write_png(frames: &mut dyn FrameSource, framer: &Framer, out: impl Write) -> io::Result<()> {
    let pixels = rgb(&last_screen(frames), framer);
    let [width, height] = framer.size().map(|length| length as u32);
    PngEncoder::new(out)
        .write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)
}

pub fn write_pi1(frames: &mut dyn FrameSource, mut out: impl Write) -> io::Result<()> {
    out.write_all(&picture::degas(&last_screen(frames)))
}

/// Writes every frame as three bytes a pixel, for a video encoder.
pub fn write_raw_video(
    frames: &mut dyn FrameSource,
    framer: &Framer,
    mut out: impl Write,
) -> io::Result<()> {
    let mut screen = Screen::default();
    while frames.advance().is_some() {
        frames.draw(&mut screen);
        out.write_all(rgb(&screen, framer).as_flattened())?;
    }
    Ok(())
}

/// Returns the colour of each pixel of the finished picture.
fn rgb(screen: &Screen, framer: &Framer) -> Vec<[u8; 3]> {
    let frame = framer.frame(screen);
    let colours = Vec::from_iter(frame.rgb());
    framer.finish(&frame).into_iter().map(|pen| colours[usize::from(pen)]).collect()
}
