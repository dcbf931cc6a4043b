//! Sprites and backdrops that are painted in the colour ramps. Each is an indexed PNG in `assets`
//! that holds a grid of frames of one size.

use std::sync::{LazyLock, OnceLock};

use image::{ImageFormat, RgbaImage};

use super::palette::AS_PAINTED;
use super::screen::{CLEAR, pen_of, shade_of};
use super::{Canvas, Colour, Point, Rect, Shade};

/// The pen for each of the ST's colours, by its register's value. A colour that is in no ramp gets
/// the nearest that is, so that repainted art never has holes.
static PEN_OF_COLOUR: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let nearest = |colour: Colour| {
        let shades = (0..).zip(AS_PAINTED.iter());
        shades
            .min_by_key(|(_, shade)| shade.distance(colour))
            .map_or(CLEAR, |(index, _)| pen_of(Shade(index)))
    };
    (0..=0x777)
        .map(|word| if word & 0x88 == 0 { nearest(Colour::from_word(word)) } else { CLEAR })
        .collect()
});

/// A sheet of frames, which is decoded when it is first drawn.
pub struct Art {
    png: &'static [u8],
    frame: Rect,
    pixels: OnceLock<(Rect, Vec<u8>)>,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pens: &'static [u8],
    /// The width of the whole sheet.
    stride: i32,
    source: Rect,
}

impl Art {
    /// `width` and `height` are those of one frame.
    pub const fn new(png: &'static [u8], width: i32, height: i32) -> Self {
        Self { png, frame: Rect::new(0, 0, width, height), pixels: OnceLock::new() }
    }

    /// This is for built-in art only, so a PNG that cannot be read just gives a blank sheet.
    fn decode(&self) -> (Rect, Vec<u8>) {
        let image = image::load_from_memory_with_format(self.png, ImageFormat::Png)
            .map_or_else(|_| RgbaImage::new(0, 0), |image| image.into_rgba8());
        let pen = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            0 => CLEAR,
            _ => PEN_OF_COLOUR[usize::from(Colour::nearest([red, green, blue]).word())],
        };
        let area = Rect::new(0, 0, image.width() as i32, image.height() as i32);
        (area, image.as_chunks().0.iter().map(pen).collect())
    }

    /// A frame that lies beyond the sheet is empty.
    pub fn frame(&'static self, column: i32, row: i32) -> Sprite {
        let (sheet, pens) = self.pixels.get_or_init(|| self.decode());
        let frame = self.frame.offset(column * self.frame.width, row * self.frame.height);
        Sprite { pens, stride: sheet.width, source: frame.overlap(*sheet) }
    }
}

impl Sprite {
    /// The part of the sprite within `area`, which is counted from the sprite's corner.
    pub fn part(self, area: Rect) -> Self {
        Self { source: area.offset(self.source.x, self.source.y).overlap(self.source), ..self }
    }

    pub fn area(self) -> Rect {
        Rect { x: 0, y: 0, ..self.source }
    }

    /// Returns `None` where the sprite is transparent.
    pub fn shade_at(self, at: Point) -> Option<Shade> {
        let Point { x, y } = self.area().contains(at).then(|| at + self.source.corner())?;
        shade_of(self.pens[(y * self.stride + x) as usize])
    }

    /// Each row's offset from the sprite's corner, and its pens.
    fn rows(self) -> impl Iterator<Item = (Point, &'static [u8])> {
        let Rect { x, y, width, height } = self.source;
        (0..height).filter(move |_| width > 0).map(move |row| {
            let start = ((y + row) * self.stride + x) as usize;
            (Point::new(0, row), &self.pens[start..][..width as usize])
        })
    }

    pub fn draw(self, canvas: &mut Canvas, corner: Point) {
        for (start, pens) in self.rows() {
            canvas.copy_row(corner + start, pens, |_, pen| pen);
        }
    }

    /// Draws each pixel in the shade that `repaint` makes of its place in the sprite and its own
    /// shade, or leaves it out.
    pub fn draw_with(
        self,
        canvas: &mut Canvas,
        corner: Point,
        repaint: impl Fn(Point, Shade) -> Option<Shade>,
    ) {
        for (start, pens) in self.rows() {
            canvas.copy_row(corner + start, pens, |x, pen| {
                let shade = shade_of(pen).and_then(|shade| repaint(start.offset(x, 0), shade));
                shade.map_or(CLEAR, pen_of)
            });
        }
    }
}
