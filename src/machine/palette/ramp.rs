//! The colours that art is painted in. They are grouped in ramps that run from dark to light, and a
//! palette recolours each ramp from one of its roles. `docs/art.md` explains them for artists.

use std::sync::LazyLock;

use strum::{EnumCount, VariantArray};

use super::{Colour, Role, read};

/// The colours of every shade as the art is painted, in the order of the ramps.
pub static AS_PAINTED: LazyLock<[Colour; Shade::COUNT]> = LazyLock::new(|| {
    let swatches = read("ramps", include_bytes!("../../../assets/ramps.gpl")).unwrap_or_default();
    std::array::from_fn(|index| {
        swatches.get(index).map_or(Colour::BLACK, |swatch| Colour::nearest(swatch.rgb))
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Ramp {
    Steel,
    Green,
    Red,
    Beam,
    Gold,
    Wood,
    Violet,
    Teal,
    Blue,
    Grey,
    Purple,
    Rose,
}

/// Black, white, or one of the six steps of a ramp that lie between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade(pub(in crate::machine) u8);

/// Whatever can be drawn with: a role for plain things such as dialogs, or a shade for art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Role(Role),
    Shade(Shade),
}

impl Ramp {
    const STEPS: u8 = 6;

    /// Step 0 and anything below it is black, and step 7 and anything above it is white.
    pub const fn shade(self, step: i32) -> Shade {
        match step {
            ..=0 => Shade::BLACK,
            7.. => Shade::WHITE,
            _ => Shade(self as u8 * Self::STEPS + step as u8 - 1),
        }
    }

    /// The role from which a palette takes this ramp's hue.
    fn role(self) -> Role {
        match self {
            Self::Steel => Role::Frame,
            Self::Green => Role::GreenDim,
            Self::Red => Role::RedDim,
            Self::Beam => Role::BeamGlow,
            Self::Gold => Role::Highlight,
            Self::Wood => Role::LcdShade,
            Self::Violet | Self::Purple => Role::Neutral,
            Self::Teal => Role::Stone5,
            Self::Blue => Role::Stone6,
            Self::Grey => Role::Text,
            Self::Rose => Role::Stone7,
        }
    }
}

impl Shade {
    pub const COUNT: usize = Ramp::COUNT * Ramp::STEPS as usize + 2;
    pub const BLACK: Self = Self(Self::COUNT as u8 - 2);
    pub const WHITE: Self = Self(Self::COUNT as u8 - 1);

    /// The ramp and the step from 1 to 6. Black and white belong to no ramp.
    pub fn place(self) -> Option<(Ramp, i32)> {
        let ramp = Ramp::VARIANTS.get(usize::from(self.0 / Ramp::STEPS))?;
        Some((*ramp, i32::from(self.0 % Ramp::STEPS) + 1))
    }

    /// The same step of the ramp `to`, if this is a step of the ramp `from`.
    pub fn swapped(self, from: Ramp, to: Ramp) -> Self {
        self.place().filter(|&(ramp, _)| ramp == from).map_or(self, |(_, step)| to.shade(step))
    }

    /// Negative `steps` make it darker. Black and white stay as they are.
    pub fn lightened(self, steps: i32) -> Self {
        self.place().map_or(self, |(ramp, step)| ramp.shade(step + steps))
    }
}

impl From<Role> for Ink {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

impl From<Shade> for Ink {
    fn from(shade: Shade) -> Self {
        Self::Shade(shade)
    }
}

/// Two colours that are nearer than this do not tell the sides apart.
pub const ALIKE: u32 = 16;
/// In a palette of one hue, green has these brightnesses, so that it stands out as the light side.
const LIGHT_SIDE: [i32; Ramp::STEPS as usize] = [36, 73, 146, 182, 219, 219];
const MOST_LIFT: u8 = 40;

/// Gives every shade its colour under a palette, whose roles are compared with the `standard` ones.
///
/// A shade keeps its brightness, so that the art keeps its contrast. Its hue comes from a fade that
/// runs from the palette's background, through the ramp's role, to its paper.
pub fn recolour(
    roles: &[Colour; Role::COUNT],
    standard: &[Colour; Role::COUNT],
) -> [Colour; Shade::COUNT] {
    let has_one_hue = roles[Role::GreenDim as usize].distance(roles[Role::RedDim as usize]) < ALIKE;
    std::array::from_fn(|index| {
        let painted = AS_PAINTED[index];
        let place = Shade(index as u8).place();
        let middle = place.map_or(Role::Text, |(ramp, _)| ramp.role());
        let stops = [Role::Background, middle, Role::Paper].map(|role| role as usize);
        if stops.iter().all(|&role| roles[role] == standard[role]) {
            return painted;
        }
        let [dark, middle, light] = stops.map(|role| roles[role]);
        let [floor, ceiling] = [dark, light].map(|colour| i32::from(colour.luma()));
        let luma = match place {
            Some((Ramp::Green, step)) if has_one_hue => LIGHT_SIDE[step as usize - 1],
            // A side's colour may be brighter than red is, as orange would be brown if it were not.
            Some((Ramp::Red, 2..=5)) if !has_one_hue => {
                let usual = AS_PAINTED[usize::from(Ramp::Red.shade(4).0)].luma();
                i32::from(painted.luma())
                    + i32::from(middle.luma().saturating_sub(usual).min(MOST_LIFT))
            }
            _ => painted.luma().into(),
        };
        let wanted = floor + (ceiling - floor) * luma / 255;
        let fade = dark.fade(middle).chain(middle.fade(light));
        fade.min_by_key(|colour| i32::from(colour.luma()).abs_diff(wanted)).unwrap_or(painted)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Palette;

    #[test]
    fn the_file_of_ramps_lists_every_shade_once_and_in_order() {
        let lines = include_str!("../../../assets/ramps.gpl").lines();
        let names: Vec<_> = lines.filter_map(|line| Some(line.split_once('\t')?.1)).collect();
        assert_eq!(names.len(), Shade::COUNT);
        for &ramp in Ramp::VARIANTS {
            let name = format!("{ramp:?}-3").to_lowercase();
            assert_eq!(names[usize::from(ramp.shade(3).0)], name);
        }
        let words: std::collections::HashSet<_> = AS_PAINTED.map(Colour::word).into();
        assert_eq!(words.len(), Shade::COUNT);
    }

    #[test]
    fn every_ramp_runs_from_dark_to_light_in_every_palette() {
        for palette in Palette::built_in() {
            for ramp in Ramp::VARIANTS {
                let lumas: Vec<_> = (0..=7).map(|step| palette[ramp.shade(step)].luma()).collect();
                assert!(lumas.is_sorted() && lumas[5] > lumas[2] + 60, "{} {ramp:?}", palette.name);
            }
        }
    }

    #[test]
    fn only_the_standard_palette_shows_art_as_painted_and_monochrome_has_no_hue() {
        assert_eq!(Palette::default()[Ramp::Red.shade(4)].word(), 0x611);
        let grey = Palette::built_in().find(|palette| palette.name == "st-monochrome").unwrap();
        assert!((0..Shade::COUNT as u8).all(|index| grey[Shade(index)].word() % 0x111 == 0));
    }
}
