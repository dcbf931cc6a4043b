//! The framebuffer and its colours. Screens draw into it, and the host shows it.
//!
//! Each pixel holds a *pen*. The first sixteen pens have the colours of the screen's roles, and the
//! rest those of the shades that art is painted in.

use strum::{EnumCount, VariantArray};

use super::rasters::{self, REGISTERS};
use super::{Canvas, Colour, Ink, Palette, Point, Rect, Role, Shade};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 200;
pub const PENS: usize = REGISTERS + Shade::COUNT;
/// In a sprite, this stands for a pixel that is not drawn.
pub(super) const CLEAR: u8 = u8::MAX;

/// The roles that get a pen. The first is also the border's.
pub type ColourScheme = [Role; REGISTERS];

#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    pub(super) pixels: Vec<u8>,
    colours: [Colour; PENS],
    /// The pen that draws each role.
    pens: [u8; Role::COUNT],
    pub(super) needs_patterns: bool,
    /// Whether the player wants no shaking and no flashes.
    pub is_calm: bool,
}

pub(super) fn pen_of(shade: Shade) -> u8 {
    REGISTERS as u8 + shade.0
}

pub fn shade_of(pen: u8) -> Option<Shade> {
    (REGISTERS..PENS).contains(&pen.into()).then(|| Shade(pen - REGISTERS as u8))
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            pixels: vec![0; WIDTH * HEIGHT],
            colours: [Colour::BLACK; PENS],
            pens: [0; Role::COUNT],
            needs_patterns: false,
            is_calm: false,
        }
    }
}

impl Screen {
    pub const AREA: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

    /// Draws a whole frame, and then keeps each of its lines to sixteen colours.
    pub fn paint(
        &mut self,
        palette: &Palette,
        scheme: &ColourScheme,
        draw: impl FnOnce(&mut Canvas),
    ) {
        draw(&mut self.begin(palette, scheme));
        for line in self.pixels.chunks_exact_mut(WIDTH) {
            rasters::fit_registers(line, &self.colours);
        }
    }

    /// Loads the colours and clears the screen. Roles outside `scheme` borrow the nearest colour.
    pub fn begin(&mut self, palette: &Palette, scheme: &ColourScheme) -> Canvas<'_> {
        self.colours = std::array::from_fn(|pen| {
            shade_of(pen as u8).map_or_else(|| palette[scheme[pen]], |shade| palette[shade])
        });
        for &role in Role::VARIANTS {
            let mismatch = |&pen: &u8| {
                let loaded = scheme[usize::from(pen)];
                (loaded != role, palette[loaded].distance(palette[role]))
            };
            self.pens[role as usize] = (0..16).min_by_key(mismatch).unwrap_or_default();
        }
        self.needs_patterns = palette.needs_patterns();
        self.pixels.fill(0);
        Canvas::new(self)
    }

    /// Replaces the colours of the roles' pens. Each role takes the nearest to the one that it had.
    pub(super) fn load_registers(&mut self, colours: &[Colour; REGISTERS]) {
        for pen in &mut self.pens {
            let old = self.colours[usize::from(*pen)];
            let distance = |&new: &u8| colours[usize::from(new)].distance(old);
            *pen = (0..REGISTERS as u8).min_by_key(distance).unwrap_or_default();
        }
        self.colours[..REGISTERS].copy_from_slice(colours);
    }

    pub(super) fn pen(&self, ink: impl Into<Ink>) -> u8 {
        match ink.into() {
            Ink::Role(role) => self.pens[role as usize],
            Ink::Shade(shade) => pen_of(shade),
        }
    }

    pub(super) fn cycle(&mut self, inks: &[impl Into<Ink> + Copy], steps: u32) {
        let colours = self.colours;
        let pens: Vec<_> = inks.iter().map(|&ink| usize::from(self.pen(ink))).collect();
        for (index, &pen) in pens.iter().enumerate() {
            self.colours[pen] = colours[pens[(index + steps as usize) % pens.len()]];
        }
    }

    /// Fades the whole picture towards black, which it reaches at seven levels.
    pub fn darken(&mut self, levels: u8) {
        self.colours = self.colours.map(|colour| colour.darkened(levels));
    }

    /// The colour of each pen.
    pub fn colours(&self) -> &[Colour; PENS] {
        &self.colours
    }

    /// Each pixel's pen, in reading order.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(WIDTH)
    }

    /// The pen of a pixel. A point off the screen has the border's.
    pub fn pen_at(&self, at: Point) -> u8 {
        if Self::AREA.contains(at) { self.pixels[at.y as usize * WIDTH + at.x as usize] } else { 0 }
    }

    pub fn colour_at(&self, at: Point) -> Colour {
        self.colours[usize::from(self.pen_at(at))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scheme() -> ColourScheme {
        std::array::from_fn(|pen| Role::VARIANTS[pen])
    }

    #[test]
    fn cycling_moves_colours_and_leaves_pixels() {
        let (palette, mut screen) = (Palette::default(), Screen::default());
        let mut canvas = screen.begin(&palette, &scheme());
        canvas.plot(Point::new(3, 4), Role::Beam);
        canvas.cycle(&[Role::Beam, Role::BeamGlow], 3);
        let pen = screen.pen_at(Point::new(3, 4));
        assert_eq!(pen, Role::Beam as u8);
        assert_eq!(screen.colours()[usize::from(pen)], palette[Role::BeamGlow]);
    }

    #[test]
    fn a_role_with_no_register_borrows_the_nearest() {
        let mut screen = Screen::default();
        screen.begin(&Palette::default(), &scheme()).plot(Point::default(), Role::RedPattern);
        assert_eq!(screen.pen_at(Point::default()), Role::RedFill as u8);
    }

    #[test]
    fn drawing_is_moved_and_clipped_by_its_canvas() {
        let mut screen = Screen::default();
        let mut canvas = screen.begin(&Palette::default(), &scheme());
        canvas.within(Rect::new(318, 10, 9, 1)).fill(Rect::new(-5, -5, 99, 99), Role::Paper);
        let drawn: Vec<_> = Screen::AREA.points().filter(|&at| screen.pen_at(at) != 0).collect();
        assert_eq!(drawn, [Point::new(318, 10), Point::new(319, 10)]);
    }
}
