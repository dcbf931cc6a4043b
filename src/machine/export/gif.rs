//! Encodes a GIF with exact colours, storing only the part of each frame that has changed. It
//! works a frame at a time, so that a caller with no thread to spare can spread the work out.

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Repeat};

use super::{Frame, FrameSource, Framer};
use crate::machine::{PENS, Screen, TICKS_PER_SECOND};

/// A tick is under two centiseconds, and browsers stretch any shorter delay to ten.
const TICKS_PER_FRAME: u32 = 2;
const SHORTEST_DELAY: u64 = 2;

pub struct GifEncoder<W: Write> {
    encoder: Encoder<W>,
    framer: Framer,
    screen: Screen,
    global_colours: Vec<u8>,
    shown: Frame,
    /// A frame is held back until the next shows how long it lasts.
    held: gif::Frame<'static>,
    ticks: u64,
    centiseconds_written: u64,
}

impl<W: Write> GifEncoder<W> {
    pub fn new(frames: &dyn FrameSource, framer: Framer, out: W) -> io::Result<Self> {
        let mut screen = Screen::default();
        frames.draw(&mut screen);
        let shown = framer.frame(&screen);
        let [width, height] = framer.size().map(|length| length as u16);
        let global_colours = colours(&shown, &framer);
        let mut encoder =
            Encoder::new(out, width, height, &global_colours).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let held = gif_frame(&framer, &shown.pens, 0..shown.width, 0..shown.height());
        let (ticks, centiseconds_written) = (0, 0);
        Ok(Self {
            encoder,
            framer,
            screen,
            global_colours,
            shown,
            held,
            ticks,
            centiseconds_written,
        })
    }

    /// How many ticks have been taken in.
    pub const fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn output(&self) -> &W {
        self.encoder.get_ref()
    }

    /// Takes in one more frame, and returns whether any may be left.
    pub fn step(&mut self, frames: &mut dyn FrameSource) -> io::Result<bool> {
        let ticks = (0..TICKS_PER_FRAME).map_while(|_| frames.advance()).count() as u64;
        self.ticks += ticks;
        frames.draw(&mut self.screen);
        let next = self.framer.frame(&self.screen);
        if let Some(mut change) = difference(&self.shown, &next, &self.framer) {
            let local = colours(&next, &self.framer);
            change.palette = (local != self.global_colours).then_some(local);
            self.write_held()?;
            self.held = change;
            self.shown = next;
        }
        Ok(ticks == u64::from(TICKS_PER_FRAME))
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.write_held()?;
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn write_held(&mut self) -> io::Result<()> {
        let per_second = u64::from(TICKS_PER_SECOND);
        let until = (self.ticks * 100 + per_second / 2) / per_second;
        let mut delay = until.saturating_sub(self.centiseconds_written).max(SHORTEST_DELAY);
        self.centiseconds_written += delay;
        while delay > 0 {
            // A still too long for one delay is written again.
            self.held.delay = u16::try_from(delay).unwrap_or(u16::MAX / 2);
            delay -= u64::from(self.held.delay);
            self.encoder.write_frame(&self.held).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

/// Only a television needs the dimmed pens.
fn colours(frame: &Frame, framer: &Framer) -> Vec<u8> {
    frame.rgb().take(if framer.is_television { usize::MAX } else { PENS + 1 }).flatten().collect()
}

fn gif_frame(
    framer: &Framer,
    pens: &[u8],
    columns: Range<usize>,
    rows: Range<usize>,
) -> gif::Frame<'static> {
    let (pens, columns, rows) = framer.finish_part(pens, columns, rows);
    let [left, top, width, height] =
        [columns.start, rows.start, columns.len(), rows.len()].map(|it| it as u16);
    gif::Frame {
        left,
        top,
        width,
        height,
        dispose: DisposalMethod::Keep,
        transparent: Some(Frame::UNCHANGED),
        buffer: pens.into(),
        ..gif::Frame::default()
    }
}

/// The smallest part of a GIF that turns one frame into the other, if they look different.
fn difference(old: &Frame, new: &Frame, framer: &Framer) -> Option<gif::Frame<'static>> {
    let same_colours = old.colours == new.colours;
    let differs =
        |(&was, &is): (&u8, &u8)| old.colours[usize::from(was)] != new.colours[usize::from(is)];
    let lines = || old.pens.chunks_exact(old.width).zip(new.pens.chunks_exact(new.width));
    let changes = lines().enumerate().filter_map(|(y, (was, is))| {
        let mut pairs = (!same_colours || was != is).then(|| was.iter().zip(is))?;
        Some((pairs.clone().position(differs)?..pairs.rposition(differs)? + 1, y..y + 1))
    });
    let (columns, rows) = changes.reduce(|(columns, rows), (more, row)| {
        (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
    })?;
    let mut pens = Vec::with_capacity(columns.len() * rows.len());
    for (was, is) in lines().take(rows.end).skip(rows.start) {
        let pairs = was[columns.clone()].iter().zip(&is[columns.clone()]);
        pens.extend(pairs.map(|pair| if differs(pair) { *pair.1 } else { Frame::UNCHANGED }));
    }
    // A change to a border that the picture does not show leaves nothing to write.
    Some(gif_frame(framer, &pens, columns, rows)).filter(|frame| !frame.buffer.is_empty())
}
