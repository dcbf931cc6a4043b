//! One of the ST's 512 colours.

/// What three bits of a gun look like on a modern screen.
const LEVELS: [u8; 8] = [0, 36, 73, 109, 146, 182, 219, 255];

/// Red, green and blue, each from 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([7; 3]);

    pub fn nearest(rgb: [u8; 3]) -> Self {
        Self(rgb.map(|gun| ((u16::from(gun) * 7 + 127) / 255) as u8))
    }

    /// From a colour register, `0x0RGB`. The STE's fourth bit of each gun is its least, and is lost.
    pub fn of_word(word: u16) -> Self {
        Self([8, 4, 0].map(|shift| (word >> shift & 7) as u8))
    }

    pub fn word(self) -> u16 {
        self.0.into_iter().fold(0, |word, gun| word << 4 | u16::from(gun))
    }

    pub fn rgb(self) -> [u8; 3] {
        self.0.map(|level| LEVELS[usize::from(level)])
    }

    /// How bright it looks, from 0 to 255.
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.rgb().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    /// Grows with how different two colours look.
    pub fn distance(self, other: Self) -> u32 {
        self.0
            .into_iter()
            .zip(other.0)
            .map(|(own, other)| u32::from(own.abs_diff(other)).pow(2))
            .sum()
    }

    /// The colours from this one to `goal`.
    pub fn fade(self, goal: Self) -> impl Iterator<Item = Self> {
        const STEPS: u16 = 28;
        (0..=STEPS).map(move |step| {
            Self(std::array::from_fn(|gun| {
                let (from, to) = (u16::from(self.0[gun]), u16::from(goal.0[gun]));
                ((from * (STEPS - step) + to * step + STEPS / 2) / STEPS) as u8
            }))
        })
    }
}
