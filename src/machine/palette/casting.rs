//! Gives roles to colours that have none.
//!
//! Each role has a band of brightness, and the bands of background, dim and bright lie well
//! apart. A role gets the colour that is nearest to the standard one once it has been lightened
//! or darkened into the band, and colours that need no such change are preferred.

use std::ops::RangeInclusive;

use strum::{EnumCount, VariantArray};

use super::{Colour, Palette, Role, Swatch};

/// Two sides whose dim colours are nearer than this also need a pattern.
const DISTINCT: u32 = 16;

fn band(role: Role) -> RangeInclusive<u8> {
    match role {
        Role::Background => 0..=24,
        Role::BoardDark => 0..=28,
        Role::BoardLight => 30..=66,
        Role::GreenFill | Role::RedFill | Role::RedPattern => 30..=80,
        Role::BeamGlow | Role::Frame => 85..=150,
        Role::GreenDim | Role::RedDim => 95..=150,
        Role::Neutral => 105..=180,
        Role::Text | Role::Beam => 160..=225,
        Role::Highlight => 175..=235,
        Role::GreenBright | Role::RedBright => 205..=255,
        Role::Paper => 215..=255,
        Role::Desktop => 60..=130,
        Role::Lcd => 175..=225,
        Role::LcdShade => 125..=170,
        Role::Stone1
        | Role::Stone2
        | Role::Stone3
        | Role::Stone4
        | Role::Stone5
        | Role::Stone6
        | Role::Stone7 => 90..=230,
    }
}

pub(super) fn named(swatches: &[Swatch], role: Role) -> Option<Colour> {
    swatches.iter().find(|swatch| swatch.role == Some(role)).map(|found| Colour::nearest(found.rgb))
}

fn shaded_for(role: Role, colour: Colour) -> Option<Colour> {
    let band = band(role);
    let goal = if colour.luma() < *band.start() { Colour::WHITE } else { Colour::BLACK };
    colour.fade(goal).find(|shade| band.contains(&shade.luma()))
}

fn best_for(role: Role, swatches: &[Swatch], standard: Colour) -> Colour {
    (swatches.iter().map(|swatch| Colour::nearest(swatch.rgb)))
        .filter_map(|colour| Some((colour, shaded_for(role, colour)?)))
        .min_by_key(|&(colour, shade)| shade.distance(standard) + 2 * shade.distance(colour))
        .map_or(standard, |(_, shade)| shade)
}

pub(super) fn cast(swatches: &[Swatch], standard: &Palette) -> [Colour; Role::COUNT] {
    let colour =
        |role| named(swatches, role).unwrap_or_else(|| best_for(role, swatches, standard[role]));
    let alike = colour(Role::GreenDim).distance(colour(Role::RedDim)) < DISTINCT;
    std::array::from_fn(|index| match Role::VARIANTS[index] {
        role @ Role::RedPattern => named(swatches, role)
            .unwrap_or_else(|| colour(if alike { Role::Frame } else { Role::RedFill })),
        role => colour(role),
    })
}
