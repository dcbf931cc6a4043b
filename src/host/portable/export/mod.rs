//! Encodes frames as GIF, WAV, PNG, PI1 or raw video, a tick at a time and in constant memory.
//! The platform decides where the bytes go.

mod gif;

use std::io::{self, Seek, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

pub use self::gif::write_gif;
use crate::machine::sound::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK, Synth};
use crate::machine::{ExportFormat, FrameSource, HEIGHT, Screen, TICKS_PER_SECOND, WIDTH, picture};

pub const MAX_SCALE: u8 = 12;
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

/// Plays frames for an encoder, and reports each new percentage of progress.
pub struct FrameReader<'a> {
    frames: &'a mut dyn FrameSource,
    report: &'a mut dyn FnMut(u8),
    percent: u8,
}

impl<'a> FrameReader<'a> {
    pub fn new(frames: &'a mut dyn FrameSource, report: &'a mut dyn FnMut(u8)) -> Self {
        Self { frames, report, percent: 0 }
    }

    /// Encodes the sound alone, without reporting progress, and goes back to the first frame.
    pub fn write_soundtrack(&mut self, out: impl Write + Seek) -> io::Result<()> {
        write_wav(&mut FrameReader::new(self.frames, &mut |_| {}), out)?;
        self.frames.rewind();
        Ok(())
    }

    fn advance(&mut self) -> Option<Registers> {
        let percent = (self.frames.progress() * 100.0) as u8;
        if std::mem::replace(&mut self.percent, percent) != percent {
            (self.report)(percent);
        }
        self.frames.advance()
    }

    fn last_frame(&mut self) -> Screen {
        while self.advance().is_some() {}
        let mut screen = Screen::default();
        self.frames.draw(&mut screen);
        screen
    }
}

pub fn write_wav(reader: &mut FrameReader, out: impl Write + Seek) -> io::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::new(out, spec).map_err(io::Error::other)?;
    let mut synth = Synth::default();
    while let Some(registers) = reader.advance() {
        let mut tick = wav.get_i16_writer(SAMPLES_PER_TICK as u32);
        for sample in synth.render(registers) {
            tick.write_sample(sample);
        }
        tick.flush().map_err(io::Error::other)?;
    }
    wav.finalize().map_err(io::Error::other)
}

pub fn write_png(reader: &mut FrameReader, scale: usize, out: impl Write) -> io::Result<()> {
    let screen = reader.last_frame();
    let pixels = rgb(&screen, &enlarged(screen.pixels(), WIDTH, scale));
    let [width, height] = [WIDTH, HEIGHT].map(|length| (length * scale) as u32);
    PngEncoder::new(out)
        .write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)
}

pub fn write_pi1(reader: &mut FrameReader, mut out: impl Write) -> io::Result<()> {
    out.write_all(&picture::degas(&reader.last_frame()))
}

/// Writes every frame as three bytes a pixel, for a video encoder.
pub fn write_raw_video(reader: &mut FrameReader, mut out: impl Write) -> io::Result<()> {
    let mut screen = Screen::default();
    while reader.advance().is_some() {
        reader.frames.draw(&mut screen);
        out.write_all(rgb(&screen, screen.pixels()).as_flattened())?;
    }
    Ok(())
}

/// Looks pens up in a screen's colour registers.
fn rgb(screen: &Screen, pens: &[u8]) -> Vec<[u8; 3]> {
    let colours = screen.colours().map(|colour| colour.rgb());
    pens.iter().map(|&pen| colours[usize::from(pen)]).collect()
}

/// Takes rows of `width` pixels, and makes each pixel `scale` times as wide and high.
fn enlarged(pixels: &[u8], width: usize, scale: usize) -> Vec<u8> {
    let mut large = Vec::with_capacity(pixels.len() * scale * scale);
    for row in pixels.chunks(width) {
        let start = large.len();
        large.extend(row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)));
        for _ in 1..scale {
            large.extend_from_within(start..start + width * scale);
        }
    }
    large
}
