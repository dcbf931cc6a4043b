//! The ST's 9-bit colour, in which palettes, pictures and the screen store their colours.

/// These are the 8-bit values that a modern screen shows for a channel's eight levels.
const LEVELS: [u8; 8] = [0, 36, 73, 109, 146, 182, 219, 255];

/// One of the ST's 512 colours, as red, green and blue levels from 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([7; 3]);

    pub fn nearest(rgb: [u8; 3]) -> Self {
        Self(rgb.map(|channel| ((u16::from(channel) * 7 + 127) / 255) as u8))
    }

    /// Reads a colour register, `0x0RGB`, dropping the extra bit that the STE has in each channel.
    pub fn from_word(word: u16) -> Self {
        Self([8, 4, 0].map(|shift| (word >> shift & 7) as u8))
    }

    pub fn word(self) -> u16 {
        self.0.into_iter().fold(0, |word, channel| word << 4 | u16::from(channel))
    }

    pub fn rgb(self) -> [u8; 3] {
        self.0.map(|level| LEVELS[usize::from(level)])
    }

    /// Returns the perceived brightness, from 0 to 255.
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.rgb().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    /// Returns the squared distance between two colours in RGB levels.
    pub fn distance(self, other: Self) -> u32 {
        let channels = self.0.into_iter().zip(other.0);
        channels.map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    }

    /// Lowers each channel by some levels, which is how ST games faded.
    pub fn darkened(self, levels: u8) -> Self {
        Self(self.0.map(|level| level.saturating_sub(levels)))
    }

    /// Yields the colours of a gradual fade from this one to `goal`, including both.
    pub fn fade(self, goal: Self) -> impl Iterator<Item = Self> {
        const STEPS: u16 = 28;
        (0..=STEPS).map(move |step| {
            Self(std::array::from_fn(|channel| {
                let (from, to) = (u16::from(self.0[channel]), u16::from(goal.0[channel]));
                ((from * (STEPS - step) + to * step + STEPS / 2) / STEPS) as u8
            }))
        })
    }
}
