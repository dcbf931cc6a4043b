//! Encodes a GIF with exact colours, storing only the part of each frame that has changed.

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{FrameReader, enlarged};
use crate::machine::{HEIGHT, PENS, Screen, TICKS_PER_SECOND, WIDTH};

/// A tick is under two centiseconds, and browsers stretch any shorter delay to ten.
const TICKS_PER_FRAME: u32 = 2;
const SHORTEST_DELAY: u64 = 2;
/// This pen comes after the screen's own, and leaves a pixel as it was.
const UNCHANGED: u8 = PENS as u8;

pub fn write_gif(reader: &mut FrameReader, scale: usize, out: impl Write) -> io::Result<()> {
    let [mut shown, mut next]: [Screen; 2] = Default::default();
    reader.frames.draw(&mut shown);
    let [width, height] = [WIDTH, HEIGHT].map(|length| (length * scale) as u16);
    let global = colours(&shown);
    let mut encoder = Encoder::new(out, width, height, &global).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

    // A frame is held back until the next shows how long it lasts.
    let mut held = frame(enlarged(shown.pixels(), WIDTH, scale), 0..WIDTH, 0..HEIGHT, scale);
    let mut ticks = 0;
    let mut written = 0;
    let mut emit = |frame: &mut Frame, until_tick: u64| {
        let until =
            (until_tick * 100 + u64::from(TICKS_PER_SECOND / 2)) / u64::from(TICKS_PER_SECOND);
        let mut delay = until.saturating_sub(written).max(SHORTEST_DELAY);
        written += delay;
        while delay > 0 {
            // A still too long for one delay is written again.
            frame.delay = u16::try_from(delay).unwrap_or(u16::MAX / 2);
            delay -= u64::from(frame.delay);
            encoder.write_frame(frame).map_err(io::Error::other)?;
        }
        io::Result::Ok(())
    };
    let mut playing = true;
    while playing {
        let began = ticks;
        ticks += (0..TICKS_PER_FRAME).map_while(|_| reader.advance()).count() as u64;
        playing = ticks - began == u64::from(TICKS_PER_FRAME);
        reader.frames.draw(&mut next);
        if let Some(mut change) = difference(&shown, &next, scale) {
            change.palette = Some(colours(&next)).filter(|local| *local != global);
            emit(&mut std::mem::replace(&mut held, change), ticks)?;
            std::mem::swap(&mut shown, &mut next);
        }
    }
    emit(&mut held, ticks)?;
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

fn colours(screen: &Screen) -> Vec<u8> {
    screen.colours().iter().flat_map(|colour| colour.rgb()).chain([0; 3]).collect()
}

fn frame(
    pixels: Vec<u8>,
    columns: Range<usize>,
    rows: Range<usize>,
    scale: usize,
) -> Frame<'static> {
    let [left, top, width, height] =
        [columns.start, rows.start, columns.len(), rows.len()].map(|n| (n * scale) as u16);
    Frame {
        left,
        top,
        width,
        height,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: pixels.into(),
        ..Frame::default()
    }
}

/// The smallest frame that turns one screen into the other, if they look different.
fn difference(old: &Screen, new: &Screen, scale: usize) -> Option<Frame<'static>> {
    let same_colours = old.colours() == new.colours();
    let differs =
        |(&was, &is): (&u8, &u8)| old.colours()[usize::from(was)] != new.colours()[usize::from(is)];
    let changes = old.rows().zip(new.rows()).enumerate().filter_map(|(y, (was, is))| {
        let mut pairs = (!same_colours || was != is).then(|| was.iter().zip(is))?;
        Some((pairs.clone().position(differs)?..pairs.rposition(differs)? + 1, y..y + 1))
    });
    let (columns, rows) = changes.reduce(|(columns, rows), (more, row)| {
        (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
    })?;
    let lines = old.rows().zip(new.rows()).take(rows.end).skip(rows.start);
    let pairs = lines.flat_map(|(was, is)| was[columns.clone()].iter().zip(&is[columns.clone()]));
    let pixels: Vec<_> =
        pairs.map(|pair| if differs(pair) { *pair.1 } else { UNCHANGED }).collect();
    Some(frame(enlarged(&pixels, columns.len(), scale), columns, rows, scale))
}
