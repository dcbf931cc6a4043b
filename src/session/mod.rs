//! A game in progress: playing it, recording it, and playing it back.

pub mod board;
mod deck;
mod live;
mod playhead;
mod reel;
mod scene;

pub use deck::Deck;
pub use live::Live;
pub use playhead::Playhead;
pub use reel::{Cut, Reel};
pub use scene::{Detail, Refusal, Report, Scene};
