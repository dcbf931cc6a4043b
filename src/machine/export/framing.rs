//! Turns a screen into the picture of an export: cropped, captioned, enlarged, and perhaps shown as
//! on a television. The encoders and the clip maker's preview both use this.

use std::ops::Range;

use crate::machine::screen::pen_of;
use crate::machine::{Colour, Font, PENS, Palette, Rect, Role, Screen, Shade, WIDTH};

pub const MAX_SCALE: u8 = 12;
const CAPTION_LINE: i32 = 10;
/// A scanline needs a bright row and a dim one.
const LEAST_TELEVISION_SCALE: usize = 2;
/// The gap between scanlines has this percentage of their brightness.
const GAP_PERCENT: u16 = 62;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Framing {
    /// The part of the screen that is kept.
    pub area: Rect,
    pub caption: String,
    pub is_television: bool,
    pub scale: u8,
}

impl Framing {
    pub const fn plain(scale: u8) -> Self {
        Self { area: Screen::AREA, caption: String::new(), is_television: false, scale }
    }
}

/// The kept part of a screen with its caption, and with one pixel of border all round.
#[derive(Clone)]
pub struct Frame {
    pub width: usize,
    pub pens: Vec<u8>,
    pub colours: [Colour; PENS],
}

/// One row of the finished picture.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Row {
    /// The row of the frame that it shows.
    source: usize,
    is_gap: bool,
}

pub struct Framer {
    area: Rect,
    /// The pens of the caption's strip, which is as wide as the area.
    caption: Vec<u8>,
    pub is_television: bool,
    /// The column of the frame that each column of the finished picture shows.
    columns: Vec<usize>,
    rows: Vec<Row>,
}

impl Frame {
    /// A pen with this value stands for a pixel that is left out, and is never dimmed.
    pub(super) const UNCHANGED: u8 = PENS as u8;
    /// The dimmed twin of each pen is this much higher.
    const DIMMED: u8 = Self::UNCHANGED + 1;

    /// Makes a frame of a part of the screen, with no border.
    pub fn of(screen: &Screen, area: Rect) -> Self {
        let pens = area.points().map(|at| screen.pen_at(at)).collect();
        Self { width: area.width as usize, pens, colours: *screen.colours() }
    }

    pub fn height(&self) -> usize {
        self.pens.len() / self.width.max(1)
    }

    /// The colour of every pen that a finished picture can have.
    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        let bright = || self.colours.iter().map(|colour| colour.rgb());
        let dim = |rgb: [u8; 3]| rgb.map(|level| (u16::from(level) * GAP_PERCENT / 100) as u8);
        bright().chain([[0; 3]]).chain(bright().map(dim))
    }

    /// Returns the pen in a block of pixels that is nearest to the block's mean colour.
    pub fn typical_pen(&self, columns: Range<usize>, rows: Range<usize>) -> u8 {
        let row = |y: usize| &self.pens[y * self.width..][columns.clone()];
        let pens = || rows.clone().flat_map(row).copied();
        let first = pens().next().unwrap_or_default();
        if pens().all(|pen| pen == first) {
            return first;
        }
        let rgb = |pen: u8| self.colours[usize::from(pen)].rgb().map(i32::from);
        let count = (columns.len() * rows.len()) as i32;
        let sum = pens().fold([0; 3], |sum, pen| [0, 1, 2].map(|at| sum[at] + rgb(pen)[at]));
        let mismatch = |&pen: &u8| -> i32 {
            rgb(pen).into_iter().zip(sum).map(|(own, sum)| (own * count - sum).abs()).sum()
        };
        pens().min_by_key(mismatch).unwrap_or_default()
    }
}

/// Draws white text on black, in the larger font if that needs no more lines.
fn caption_strip(caption: &str, width: i32) -> Vec<u8> {
    let lines = |font: Font| font.wrap(caption, width - 4);
    let font = if lines(Font::System).len() > lines(Font::Small).len().max(1) {
        Font::Small
    } else {
        Font::System
    };
    let mut screen = Screen::default();
    let mut canvas = screen.begin(&Palette::default(), &[Role::Background; 16]);
    canvas.fill(Screen::AREA, Shade::BLACK);
    let mut line = Rect::new(0, 0, width, CAPTION_LINE);
    for text in lines(font) {
        font.draw_centred(&mut canvas, line, text, Shade::WHITE);
        line.y += CAPTION_LINE;
    }
    let strip = Rect::new(0, 0, width, line.y).overlap(Screen::AREA);
    let pen =
        |at| if screen.pen_at(at) == pen_of(Shade::WHITE) { Shade::WHITE } else { Shade::BLACK };
    strip.points().map(|at| pen_of(pen(at))).collect()
}

/// Spreads `pixels` over `length` in the middle of `whole`. The border is 0 and `pixels + 1`.
fn spread(pixels: usize, length: usize, whole: usize) -> impl Iterator<Item = usize> {
    let margin = (whole - length) / 2;
    let source = move |along: usize| ((2 * along + 1) * pixels / (2 * length)).min(pixels) + 1;
    (0..whole).map(move |at| at.checked_sub(margin).map_or(0, source))
}

impl Framer {
    pub fn new(framing: &Framing) -> Self {
        let &Framing { area, is_television, .. } = framing;
        let caption = caption_strip(&framing.caption, area.width);
        let mut framer =
            Self { area, caption, is_television, columns: Vec::new(), rows: Vec::new() };
        let (width, height) = (area.width as usize, framer.rows_kept() + framer.caption_rows());
        let mut scale = usize::from(framing.scale.clamp(1, MAX_SCALE));
        let (mut across, mut whole_width, mut whole_height) =
            (width * scale, width * scale, height);
        if is_television {
            // As on the ST's monitor, a pixel is five sixths as wide as it is tall. The whole is a
            // multiple of 6 rows, so that it is exactly 4:3 and its sides are even, as video needs.
            scale = scale.max(LEAST_TELEVISION_SCALE);
            across = width * scale * 5 / 6;
            whole_height = (height * 6 / 5).max(width * 3 / 4).next_multiple_of(6);
            whole_width = whole_height * scale * 4 / 3;
        }
        framer.columns = spread(width, across, whole_width).collect();
        let row = |source| {
            (1..=scale).map(move |nth| Row { source, is_gap: is_television && nth == scale })
        };
        framer.rows = spread(height, height, whole_height).flat_map(row).collect();
        framer
    }

    fn caption_rows(&self) -> usize {
        self.caption.len() / self.area.width as usize
    }

    /// A caption covers the foot of a whole screen, and hangs below a cropped one.
    fn rows_kept(&self) -> usize {
        let covered = if self.area == Screen::AREA { self.caption_rows() } else { 0 };
        self.area.height as usize - covered
    }

    /// The width and the height of the finished picture.
    pub fn size(&self) -> [usize; 2] {
        [self.columns.len(), self.rows.len()]
    }

    pub fn frame(&self, screen: &Screen) -> Frame {
        let [left, top, width] = [self.area.x, self.area.y, self.area.width].map(|it| it as usize);
        let kept = screen.rows().skip(top).take(self.rows_kept()).map(|row| &row[left..][..width]);
        let mut pens = Vec::with_capacity(screen.pixels().len() + 4 * WIDTH);
        pens.resize(width + 2, 0);
        for row in kept.chain(self.caption.chunks(width)) {
            pens.push(0);
            pens.extend_from_slice(row);
            pens.push(0);
        }
        pens.resize(pens.len() + width + 2, 0);
        Frame { width: width + 2, pens, colours: *screen.colours() }
    }

    /// Returns the pens of the whole finished picture.
    pub fn finish(&self, frame: &Frame) -> Vec<u8> {
        self.finish_part(&frame.pens, 0..frame.width, 0..frame.height()).0
    }

    /// Takes the `pens` of some columns and rows of a frame. Returns their pens in the finished
    /// picture, and where they are in it.
    pub(super) fn finish_part(
        &self,
        pens: &[u8],
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> (Vec<u8>, Range<usize>, Range<usize>) {
        let column_of = |source| self.columns.partition_point(|&it| it < source);
        let row_of = |source| self.rows.partition_point(|it| it.source < source);
        let across = column_of(columns.start)..column_of(columns.end);
        let down = row_of(rows.start)..row_of(rows.end);
        let mut finished = Vec::with_capacity(across.len() * down.len());
        for equal in self.rows[down.clone()].chunk_by(Row::eq) {
            let Row { source, is_gap } = equal[0];
            let line = &pens[(source - rows.start) * columns.len()..];
            let start = finished.len();
            finished.extend(self.columns[across.clone()].iter().map(|x| line[x - columns.start]));
            for pen in
                finished[start..].iter_mut().filter(|pen| is_gap && **pen != Frame::UNCHANGED)
            {
                *pen += Frame::DIMMED;
            }
            for _ in 1..equal.len() {
                finished.extend_from_within(start..start + across.len());
            }
        }
        (finished, across, down)
    }

    /// Returns the finished picture without its scanlines, reduced to fit a room. It is enlarged
    /// no further than to one pixel for each of the screen's rows.
    pub fn preview(&self, frame: &Frame, room: Rect) -> Frame {
        let [width, height] = self.size();
        let scale =
            self.rows.chunk_by(|one, other| one.source == other.source).map(<[_]>::len).min();
        let rows = (height / scale.unwrap_or(1)).min(room.height as usize);
        let rows = rows.min(room.width as usize * height / width).max(1);
        let columns = (rows * width / height).max(1);
        let span = |at: usize, parts: usize, whole: usize| {
            let first = at * whole / parts;
            [first, ((at + 1) * whole / parts).max(first + 1) - 1]
        };
        let pen = |x, y| {
            let [left, right] = span(x, columns, width).map(|at| self.columns[at]);
            let [top, bottom] = span(y, rows, height).map(|at| self.rows[at].source);
            frame.typical_pen(left..right + 1, top..bottom + 1)
        };
        let pens = (0..rows).flat_map(|y| (0..columns).map(move |x| pen(x, y))).collect();
        Frame { width: columns, pens, colours: frame.colours }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Rect = Rect::new(64, 0, 190, 190);

    fn size(area: Rect, caption: &str, is_television: bool, scale: u8) -> [usize; 2] {
        Framer::new(&Framing { area, caption: caption.into(), is_television, scale }).size()
    }

    #[test]
    fn a_caption_keeps_the_size_of_a_whole_screen_and_adds_to_a_cropped_one() {
        assert_eq!(size(Screen::AREA, "Hello", false, 2), [640, 400]);
        assert_eq!(size(BOARD, "", false, 1), [190, 190]);
        assert_eq!(size(BOARD, "Hello", false, 1), [190, 200]);
    }

    #[test]
    fn a_television_is_four_by_three_with_even_sides_whatever_it_shows() {
        assert_eq!(size(Screen::AREA, "", true, 1), [640, 480]);
        for area in [Screen::AREA, BOARD, Rect::new(0, 0, 40, 180), Rect::new(0, 0, 300, 20)] {
            for scale in 1..=MAX_SCALE {
                let [width, height] = size(area, &"word ".repeat(24), true, scale);
                assert!(width * 3 == height * 4 && width % 2 == 0 && height % 2 == 0, "{area:?}");
            }
        }
    }
}
