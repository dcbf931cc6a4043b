//! Encodes a film as GIF, WAV, PNG, PI1 or MP4, a tick at a time and in constant memory.

mod gif;
mod mp4;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::files;
use crate::machine::sound::{Registers, SAMPLE_RATE, SAMPLES_PER_TICK, Synth};
use crate::machine::{ExportFormat, FrameSource, HEIGHT, Screen, WIDTH, picture};

pub const LARGEST_SCALE: u8 = 12;
/// A WAV's sizes are 32-bit, which comes to a little over twelve hours.
const MOST_WAV_SAMPLES: u32 = u32::MAX / 2 - 2 * SAMPLES_PER_TICK as u32;

/// A film that reports its progress as it is played.
struct Projector<'a> {
    film: &'a mut dyn FrameSource,
    report: &'a mut dyn FnMut(u8),
    percent: u8,
}

impl Projector<'_> {
    fn advance(&mut self) -> Option<Registers> {
        let percent = (self.film.progress() * 100.0) as u8;
        if std::mem::replace(&mut self.percent, percent) != percent {
            (self.report)(percent);
        }
        self.film.advance()
    }

    fn last_frame(&mut self) -> Screen {
        while self.advance().is_some() {}
        let mut screen = Screen::default();
        self.film.draw(&mut screen);
        screen
    }
}

/// Writes the file whole or not at all. `report` is told each new percentage.
pub fn write(
    film: &mut dyn FrameSource,
    medium: ExportFormat,
    scale: u8,
    path: &Path,
    report: &mut dyn FnMut(u8),
) -> io::Result<()> {
    let scale = usize::from(scale.clamp(1, LARGEST_SCALE));
    let projector = &mut Projector { film, report, percent: 0 };
    files::replace(path, |draft| match medium {
        ExportFormat::Gif => gif::write(projector, scale, draft),
        ExportFormat::Wav => write_wav(projector, draft),
        ExportFormat::Png => write_png(projector, scale, draft),
        ExportFormat::Pi1 => std::fs::write(draft, picture::degas(&projector.last_frame())),
        ExportFormat::Mp4 => mp4::write(projector, scale, draft),
    })
}

fn write_wav(projector: &mut Projector, path: &Path) -> io::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(path, spec).map_err(io::Error::other)?;
    let mut synth = Synth::default();
    while let Some(registers) = projector.advance() {
        if wav.len() > MOST_WAV_SAMPLES {
            return Err(io::Error::other(
                "a WAV file holds 12 hours at most: choose a shorter part",
            ));
        }
        let mut tick = wav.get_i16_writer(SAMPLES_PER_TICK as u32);
        synth.render(registers).into_iter().for_each(|sample| tick.write_sample(sample));
        tick.flush().map_err(io::Error::other)?;
    }
    wav.finalize().map_err(io::Error::other)
}

fn write_png(projector: &mut Projector, scale: usize, path: &Path) -> io::Result<()> {
    let screen = projector.last_frame();
    let colours = screen.registers().map(|colour| colour.rgb());
    let pens = enlarged(screen.pixels(), WIDTH, scale);
    let pixels: Vec<_> = pens.into_iter().flat_map(|pen| colours[usize::from(pen)]).collect();
    let (width, height) = ((WIDTH * scale) as u32, (HEIGHT * scale) as u32);
    let mut file = BufWriter::new(File::create(path)?);
    PngEncoder::new(&mut file)
        .write_image(&pixels, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    file.flush()
}

/// Rows of `width` pixels, with each pixel made `scale` times as wide and high.
fn enlarged(pixels: &[u8], width: usize, scale: usize) -> Vec<u8> {
    let mut large = Vec::with_capacity(pixels.len() * scale * scale);
    for row in pixels.chunks(width) {
        let start = large.len();
        large.extend(row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)));
        (1..scale).for_each(|_| large.extend_from_within(start..start + width * scale));
    }
    large
}
