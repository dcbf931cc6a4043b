//! The framebuffer and its sixteen colour registers. Screens draw into it, and the host shows it.

use strum::{EnumCount, VariantArray};

use super::{Canvas, Colour, Palette, Point, Rect, Role};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 200;

/// The roles that get a colour register. The first is also the border's.
pub type ColourScheme = [Role; 16];

#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    pub(super) pixels: Vec<u8>,
    registers: [Colour; 16],
    /// The register that draws each role.
    pub(super) pens: [u8; Role::COUNT],
}

impl Default for Screen {
    fn default() -> Self {
        let pixels = vec![0; WIDTH * HEIGHT];
        Self { pixels, registers: [Colour::BLACK; 16], pens: [0; Role::COUNT] }
    }
}

impl Screen {
    pub const AREA: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

    /// Loads the registers and clears the screen. Roles outside `scheme` borrow the nearest colour.
    pub fn begin(&mut self, palette: &Palette, scheme: &ColourScheme) -> Canvas<'_> {
        self.registers = scheme.map(|role| palette[role]);
        for &role in Role::VARIANTS {
            let mismatch = |&pen: &u8| {
                let loaded = scheme[usize::from(pen)];
                (loaded != role, palette[loaded].distance(palette[role]))
            };
            self.pens[role as usize] = (0..16).min_by_key(mismatch).unwrap_or_default();
        }
        self.pixels.fill(0);
        Canvas::new(self)
    }

    pub(super) fn cycle(&mut self, roles: &[Role], steps: u32) {
        let registers = self.registers;
        let pens = roles.iter().map(|&role| usize::from(self.pens[role as usize]));
        for (pen, source) in pens.clone().zip(pens.cycle().skip(steps as usize % roles.len())) {
            self.registers[pen] = registers[source];
        }
    }

    pub fn registers(&self) -> &[Colour; 16] {
        &self.registers
    }

    /// Each pixel's register, in reading order.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(WIDTH)
    }

    /// The register of a pixel. A point off the screen has the border's register.
    pub fn pen_at(&self, at: Point) -> u8 {
        if Self::AREA.contains(at) { self.pixels[at.y as usize * WIDTH + at.x as usize] } else { 0 }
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
        assert_eq!(screen.registers()[usize::from(pen)], palette[Role::BeamGlow]);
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
