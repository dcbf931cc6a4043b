//! The drawing surface that every screen is given. It draws by colour role, into a clipped part
//! of the screen.

use super::{Colour, Picture, Point, Rect, Role, Screen, WIDTH};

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

    /// Rotates the colours of `roles` among their registers, all over the screen.
    pub fn cycle(&mut self, roles: &[Role], steps: u32) {
        self.screen.cycle(roles, steps);
    }

    pub fn plot(&mut self, at: Point, role: Role) {
        let at = at + self.origin;
        if self.clip.contains(at) {
            let pen = self.screen.pens[role as usize];
            self.screen.pixels[at.y as usize * WIDTH + at.x as usize] = pen;
        }
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        let (area, pen) = (self.on_screen(area), self.screen.pens[role as usize]);
        if area.width > 0 {
            let rows = self.screen.pixels.chunks_exact_mut(WIDTH);
            for row in rows.skip(area.y as usize).take(area.height as usize) {
                row[area.x as usize..area.right() as usize].fill(pen);
            }
        }
    }

    /// Covers every other pixel, which is how this machine does half-tones.
    pub fn dither(&mut self, area: Rect, role: Role) {
        for y in area.y..area.bottom() {
            for x in (area.x + ((area.x + y) & 1)..area.right()).step_by(2) {
                self.plot(Point::new(x, y), role);
            }
        }
    }

    /// Fits a picture to `area`. Each of its colours becomes the nearest half-tone of two registers.
    pub fn draw_picture(&mut self, area: Rect, picture: &Picture) {
        let halves = picture.colours.map(|colour| half_tone(colour, self.screen.registers()));
        let (corner, whole) = (self.origin + area.corner(), Screen::AREA);
        for at in self.on_screen(area).points() {
            let Point { x, y } = at - corner;
            let source =
                y * whole.height / area.height * whole.width + x * whole.width / area.width;
            self.screen.pixels[at.y as usize * WIDTH + at.x as usize] =
                halves[usize::from(picture.pixels[source as usize])][(x + y) as usize % 2];
        }
    }

    pub fn outline(&mut self, area: Rect, role: Role) {
        self.bevel(area, role, role);
    }

    /// An outline with one role at the top and left and another at the bottom and right.
    pub fn bevel(&mut self, area: Rect, lit: Role, shaded: Role) {
        self.fill(Rect { height: 1, ..area }, lit);
        self.fill(Rect { width: 1, ..area }, lit);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, shaded);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, shaded);
    }

    pub fn line(&mut self, from: Point, to: Point, role: Role) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for step in 0..=steps {
            self.plot(from.towards(to, step, steps), role);
        }
    }
}

/// Finds the two registers whose mix is nearest to a colour. A pair that is far apart looks
/// coarse, so that counts against it.
fn half_tone(wanted: Colour, registers: &[Colour; 16]) -> [u8; 2] {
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
