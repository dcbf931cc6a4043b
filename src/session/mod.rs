//! A game in progress: playing it, recording it, and playing it back.

pub mod board;
mod deck;
mod live;
mod playhead;
mod reel;
mod scene;

pub use deck::ReplayPlayer;
pub use live::Recorder;
pub use playhead::Playhead;
pub use reel::{ClipRange, ReplayClip};
pub use scene::{Detail, Simulation, StateReport, UserError};
