//! Palettes, which give a colour to every role. Programs draw in roles, and the screen looks them
//! up in the current palette. `docs/palettes.md` is the reference.

mod auto_assign;
mod colour;
mod formats;
mod ramp;
mod strip;
#[cfg(test)]
mod tests;

use std::ops::Index;
use std::sync::LazyLock;

pub use colour::Colour;
pub use formats::{PaletteError, Swatch, read};
pub(super) use ramp::AS_PAINTED;
pub use ramp::{Ink, Ramp, Shade};
use strum::{EnumCount, EnumString, VariantArray};

use super::Picture;

/// The purpose of a colour. Programs draw in roles, so that every palette works with all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Role {
    Background,
    BoardDark,
    BoardLight,
    Frame,
    Text,
    Paper,
    GreenFill,
    GreenDim,
    GreenBright,
    RedFill,
    RedDim,
    RedBright,
    Highlight,
    Beam,
    BeamGlow,
    Neutral,
    /// Red's pieces are striped with this when colour alone would not tell the sides apart.
    RedPattern,
    Desktop,
    #[strum(serialize = "stone-1")]
    Stone1,
    #[strum(serialize = "stone-2")]
    Stone2,
    #[strum(serialize = "stone-3")]
    Stone3,
    #[strum(serialize = "stone-4")]
    Stone4,
    #[strum(serialize = "stone-5")]
    Stone5,
    #[strum(serialize = "stone-6")]
    Stone6,
    #[strum(serialize = "stone-7")]
    Stone7,
    /// This role and the next colour the light and dark squares of an LCD.
    Lcd,
    LcdShade,
}

impl Role {
    /// These roles colour the falling blocks, and are in rainbow order.
    pub const STONES: [Self; 7] = [
        Self::Stone1,
        Self::Stone2,
        Self::Stone3,
        Self::Stone4,
        Self::Stone5,
        Self::Stone6,
        Self::Stone7,
    ];
}

/// A palette picture may have at most this many bytes. Text palettes have a lower limit.
pub const SIZE_LIMIT: u64 = 16 << 20;

const BUILT_IN: [(&str, &str); 5] = [
    (Palette::STANDARD, include_str!("../../../palettes/st-colour.gpl")),
    ("st-monochrome", include_str!("../../../palettes/st-monochrome.gpl")),
    ("amber", include_str!("../../../palettes/amber.gpl")),
    ("green-phosphor", include_str!("../../../palettes/green-phosphor.gpl")),
    ("colour-blind", include_str!("../../../palettes/colour-blind.gpl")),
];

static STANDARD_ROLES: LazyLock<[Colour; Role::COUNT]> =
    LazyLock::new(|| named_roles(BUILT_IN[0].1));

fn named_roles(text: &str) -> [Colour; Role::COUNT] {
    let swatches = read("built-in", text.as_bytes()).unwrap_or_default();
    std::array::from_fn(|n| {
        auto_assign::named(&swatches, Role::VARIANTS[n]).unwrap_or(Colour::BLACK)
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The name is that of the palette's file, without the extension.
    pub name: String,
    colours: [Colour; Role::COUNT],
    shades: [Colour; Shade::COUNT],
}

impl Palette {
    pub const STANDARD: &str = "st-colour";

    /// Builds a palette. Named swatches keep their roles, and the rest are chosen automatically.
    pub fn new(name: &str, swatches: &[Swatch]) -> Self {
        Self::with_roles(name, auto_assign::assign_roles(swatches, &Self::default()))
    }

    pub fn from_picture(name: &str, picture: &Picture) -> Self {
        Self::new(name, &picture.colours.map(|colour| colour.rgb().into()))
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.into_iter().map(|(name, text)| Self::with_roles(name, named_roles(text)))
    }

    fn with_roles(name: &str, colours: [Colour; Role::COUNT]) -> Self {
        Self { name: name.into(), colours, shades: ramp::recolour(&colours, &STANDARD_ROLES) }
    }

    /// Whether the second side's pieces need stripes, because colour alone would not tell them from
    /// the first side's.
    pub fn needs_patterns(&self) -> bool {
        let [green, red] = [Ramp::Green, Ramp::Red].map(|ramp| self[ramp.shade(4)]);
        self[Role::RedPattern] != self[Role::RedFill] || green.distance(red) < ramp::ALIKE
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::with_roles(Self::STANDARD, *STANDARD_ROLES)
    }
}

impl Index<Shade> for Palette {
    type Output = Colour;

    fn index(&self, shade: Shade) -> &Colour {
        &self.shades[usize::from(shade.0)]
    }
}

impl Index<Role> for Palette {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.colours[role as usize]
    }
}
