//! How the screen is shown in a window.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DisplaySettings {
    pub shape: Shape,
    pub size: Size,
    /// Whether room is always left for the border, which otherwise gets only what is over.
    pub border: bool,
    pub filter: Filter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Shape {
    #[default]
    #[serde(rename = "square")]
    SquarePixels,
    /// As on the ST's monitor, where a pixel is five sixths as wide as it is tall.
    #[serde(rename = "4:3")]
    FourByThree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// Each row is a whole number of the window's.
    #[default]
    Whole,
    Fit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Filter {
    #[default]
    Sharp,
    Scanlines,
    /// Needs the GPU. Without one it is scanlines.
    Crt,
}
