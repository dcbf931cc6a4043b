//! Chooses a colour for each role that a palette file does not name. `Palette::new` calls it.
//!
//! Each role has a range of brightness, and the ranges for background, dim and bright roles are far
//! apart so that any palette stays readable. Each swatch is lightened or darkened into the range,
//! and the result nearest the standard colour wins, with a penalty for being changed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use strum::{EnumCount, VariantArray};

use super::{Colour, Palette, Role, Swatch};

/// If the two sides' dim colours are closer than this, red also gets a pattern.
const MIN_SIDE_DISTANCE: u32 = 16;

fn luma_range(role: Role) -> RangeInclusive<u8> {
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
    let luma_range = luma_range(role);
    let goal = if colour.luma() < *luma_range.start() { Colour::WHITE } else { Colour::BLACK };
    colour.fade(goal).find(|shade| luma_range.contains(&shade.luma()))
}

fn best_for(role: Role, colours: &[Colour], standard: Colour) -> Colour {
    (colours.iter().copied())
        .filter_map(|colour| Some((colour, shaded_for(role, colour)?)))
        .min_by_key(|&(colour, shade)| shade.distance(standard) + 2 * shade.distance(colour))
        .map_or(standard, |(_, shade)| shade)
}

pub(super) fn assign_roles(swatches: &[Swatch], standard: &Palette) -> [Colour; Role::COUNT] {
    // However many swatches there are, they come to at most 512 colours.
    let mut seen = HashSet::new();
    let colours = swatches.iter().map(|swatch| Colour::nearest(swatch.rgb));
    let colours: Vec<_> = colours.filter(|colour| seen.insert(colour.word())).collect();
    let colour =
        |role| named(swatches, role).unwrap_or_else(|| best_for(role, &colours, standard[role]));
    let alike = colour(Role::GreenDim).distance(colour(Role::RedDim)) < MIN_SIDE_DISTANCE;
    std::array::from_fn(|index| match Role::VARIANTS[index] {
        role @ Role::RedPattern => named(swatches, role)
            .unwrap_or_else(|| colour(if alike { Role::Frame } else { Role::RedFill })),
        role => colour(role),
    })
}
