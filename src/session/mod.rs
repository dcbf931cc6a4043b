//! A game in progress: playing it, recording it, and playing it back. Games implement
//! [`Simulation`], and the play screens, the viewer and the exporter drive it through this module.

pub mod board;
mod clip;
mod highlight;
mod playhead;
mod recorder;
mod replay_player;
mod simulation;

pub use clip::ReplayClip;
pub use highlight::{Highlights, NotableMoment};
pub use playhead::Playhead;
pub use recorder::Recorder;
pub use replay_player::ReplayPlayer;
pub use simulation::{
    GameResult, JsonFields, ResultKind, Simulation, StateReport, UserError, json_fields,
};
