//! The player's choices of how the screen is shown in a window, which the host's renderers follow.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DisplaySettings {
    pub shape: PixelShape,
    pub size: Scaling,
    /// Whether room is always left for the border, which otherwise gets only what is left over.
    pub border: bool,
    pub filter: Filter,
}

/// How the player last left the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowSettings {
    pub fullscreen: bool,
    /// The width and height outside full screen, before any scaling for a dense monitor.
    pub size: Option<[u16; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum PixelShape {
    #[default]
    #[serde(rename = "square")]
    SquarePixels,
    /// As on the ST's monitor, a pixel is five sixths as wide as it is tall.
    #[serde(rename = "4:3")]
    FourByThree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Scaling {
    /// Each row of the screen covers a whole number of the window's rows.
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
    /// This needs a GPU, and falls back to scanlines without one.
    Crt,
}
