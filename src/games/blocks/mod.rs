//! Tetrix and Magic Stones on the screen. One scene and one program serve all four games.

mod front;
mod keys;
mod magic_stones;
mod play;
mod view;
mod well;

pub use front::Front;
pub use magic_stones::MagicStones;
pub use play::{Cast, Deal, Play};
pub use well::Well;

use crate::rules::blocks::{Rules, Stones};

/// What a game counts besides its score.
pub fn unit(rules: Rules) -> &'static str {
    match rules.stones {
        Stones::Shapes => "Lines",
        Stones::Columns => "Stones",
    }
}
