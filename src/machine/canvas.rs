//! The drawing surface that every screen is given. It draws by colour role or by shade, into a clipped part
//! of the screen.

use super::export::Frame;
use super::screen::{CLEAR, shade_of};
use super::{Colour, Ink, Picture, Point, Rect, Screen, Shade, WIDTH};

pub struct Canvas<'a> {
    screen: &'a mut Screen,
    origin: Point,
    /// This is in screen coordinates, and never reaches beyond the screen.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(screen: &'a mut Screen) -> Self {
        Self { screen, origin: Point::default(), clip: Screen::AREA }
    }

    /// A canvas that draws only inside `area`, with the same coordinates.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { clip: self.on_screen(area), origin: self.origin, screen: self.screen }
    }

    /// A canvas that draws only inside `area`, with its origin at that corner.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        let origin = self.origin + area.corner();
        Canvas { origin, ..self.clipped(area) }
    }

    fn on_screen(&self, area: Rect) -> Rect {
        area.offset(self.origin.x, self.origin.y).overlap(self.clip)
    }

    /// Whether anything drawn in `area` would be seen.
    pub fn shows(&self, area: Rect) -> bool {
        area.offset(self.origin.x, self.origin.y).intersects(self.clip)
    }

    /// Rotates the colours of `inks` among themselves, all over the screen.
    pub fn cycle(&mut self, inks: &[impl Into<Ink> + Copy], steps: u32) {
        self.screen.cycle(inks, steps);
    }

    /// Whether the palette needs a pattern to tell the two sides apart.
    pub fn needs_patterns(&self) -> bool {
        self.screen.needs_patterns
    }

    /// Whether the player wants no shaking and no flashes.
    pub fn is_calm(&self) -> bool {
        self.screen.is_calm
    }

    /// A canvas on which everything is drawn some way off, within the same bounds.
    pub fn shifted(&mut self, by: Point) -> Canvas<'_> {
        Canvas { origin: self.origin + by, clip: self.clip, screen: self.screen }
    }

    /// `repaint` is given each pen and its place in the row, and returns the pen to draw with.
    pub(super) fn copy_row(&mut self, start: Point, pens: &[u8], repaint: impl Fn(i32, u8) -> u8) {
        let seen = self.on_screen(Rect::new(start.x, start.y, pens.len() as i32, 1));
        if seen.width > 0 && seen.height > 0 {
            let skipped = (seen.x - self.origin.x - start.x) as usize;
            let row = &mut self.screen.pixels[seen.y as usize * WIDTH + seen.x as usize..];
            let pairs = row[..seen.width as usize].iter_mut().zip(&pens[skipped..]);
            for (index, (pixel, &pen)) in pairs.enumerate() {
                let pen = repaint((skipped + index) as i32, pen);
                *pixel = if pen == CLEAR { *pixel } else { pen };
            }
        }
    }

    /// Moves the art at a point along its ramp, for a glow or, with negative `steps`, a shadow.
    pub fn lighten(&mut self, at: Point, steps: i32) {
        if let Some(shade) = shade_of(self.screen.pen_at(at + self.origin)) {
            self.plot(at, shade.lightened(steps));
        }
    }

    pub fn plot(&mut self, at: Point, ink: impl Into<Ink> + Copy) {
        let at = at + self.origin;
        if self.clip.contains(at) {
            let pen = self.screen.pen(ink);
            self.screen.pixels[at.y as usize * WIDTH + at.x as usize] = pen;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: impl Into<Ink> + Copy) {
        let (area, pen) = (self.on_screen(area), self.screen.pen(ink));
        if area.width > 0 {
            let rows = self.screen.pixels.chunks_exact_mut(WIDTH);
            for row in rows.skip(area.y as usize).take(area.height as usize) {
                row[area.x as usize..area.right() as usize].fill(pen);
            }
        }
    }

    /// Covers every other pixel, which is how this machine does half-tones.
    pub fn dither(&mut self, area: Rect, ink: impl Into<Ink> + Copy) {
        for y in area.y..area.bottom() {
            for x in (area.x + ((area.x + y) & 1)..area.right()).step_by(2) {
                self.plot(Point::new(x, y), ink);
            }
        }
    }

    /// Fits a picture to `area`. Each of its colours becomes the nearest half-tone of two registers.
    pub fn draw_picture(&mut self, area: Rect, picture: &Picture) {
        let halves = picture.colours.map(|colour| half_tone(colour, self.screen.colours()));
        let (corner, whole) = (self.origin + area.corner(), Screen::AREA);
        for at in self.on_screen(area).points() {
            let Point { x, y } = at - corner;
            let source =
                y * whole.height / area.height * whole.width + x * whole.width / area.width;
            self.screen.pixels[at.y as usize * WIDTH + at.x as usize] =
                halves[usize::from(picture.pixels[source as usize])][(x + y) as usize % 2];
        }
    }

    /// Draws a frame that was made with this screen's colour scheme.
    pub fn draw_frame(&mut self, corner: Point, frame: &Frame) {
        for (y, pens) in (0..).zip(frame.pens.chunks(frame.width)) {
            self.copy_row(corner.offset(0, y), pens, |_, pen| pen);
        }
    }

    /// Fills the whole screen with a picture in its own colours, whatever the palette.
    pub fn show_picture(&mut self, picture: &Picture) {
        self.screen.load_registers(&picture.colours);
        self.screen.pixels.clone_from(&picture.pixels);
    }

    pub fn outline(&mut self, area: Rect, ink: impl Into<Ink> + Copy) {
        self.bevel(area, ink, ink);
    }

    /// An outline with one ink at the top and left and another at the bottom and right.
    pub fn bevel(&mut self, area: Rect, lit: impl Into<Ink> + Copy, shaded: impl Into<Ink> + Copy) {
        self.fill(Rect { height: 1, ..area }, lit);
        self.fill(Rect { width: 1, ..area }, lit);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, shaded);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, shaded);
    }

    /// Draws a white cross with arms of some length, as a flash of light.
    pub fn glint(&mut self, at: Point, size: i32) {
        self.line(at.offset(-size, 0), at.offset(size, 0), Shade::WHITE);
        self.line(at.offset(0, -size), at.offset(0, size), Shade::WHITE);
        self.fill(Rect::around(at, size / 3), Shade::WHITE);
    }

    pub fn line(&mut self, from: Point, to: Point, ink: impl Into<Ink> + Copy) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for step in 0..=steps {
            self.plot(from.towards(to, step, steps), ink);
        }
    }
}

/// Finds the two registers whose mix is nearest to a colour. A pair that is far apart looks
/// coarse, so that counts against it.
pub(super) fn half_tone(wanted: Colour, registers: &[Colour]) -> [u8; 2] {
    let pairs = (0..16).flat_map(|one| (0..=one).map(move |other| [one, other]));
    let mismatch = |pens: &[u8; 2]| -> i32 {
        let [one, other] = pens.map(|pen| registers[usize::from(pen)].rgb().map(i32::from));
        let channels = one.into_iter().zip(other).zip(wanted.rgb().map(i32::from));
        channels
            .map(|((one, other), wanted)| {
                4 * (one + other - 2 * wanted).pow(2) + (one - other).pow(2)
            })
            .sum()
    };
    pairs.min_by_key(mismatch).unwrap_or_default()
}
