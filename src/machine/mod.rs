//! The pretend hardware. Nothing here touches the real world.

pub mod sound;
pub mod text;
