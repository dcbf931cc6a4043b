//! The pretend hardware: the screen, sound, input, and requests to the host.
//!
//! Every other layer builds on this one. Nothing here touches the real world: the host feeds it
//! events and serves its requests.

mod art;
mod bounded;
mod canvas;
pub mod display_settings;
pub mod export;
pub mod files;
mod fitted_picture;
mod font;
mod geometry;
pub mod heading;
pub mod input;
pub mod palette;
mod pending;
pub mod picture;
mod rasters;
mod request;
mod screen;
mod services;
mod socket;
pub mod sound;
mod sprite;
pub mod text;

pub use art::{Art, Sprite};
pub use bounded::Bounded;
pub use canvas::Canvas;
pub use export::{Export, ExportFormat, FrameSource};
pub use files::{FileInfo, FileRequest, Folder, Location};
pub use font::Font;
pub use geometry::{Point, Rect};
pub use input::{Action, Button, Event, Input, InputMode, Key};
pub use palette::{Colour, Ink, Palette, Ramp, Role, Shade};
pub use pending::{Pending, Reply};
pub use picture::Picture;
pub use request::{Job, JobOutput, Request};
pub use screen::{ColourScheme, HEIGHT, PENS, Screen, WIDTH, shade_of};
pub use services::Services;
pub use socket::{Listener, Socket};
pub use sprite::SpriteSheet;

pub const TICKS_PER_SECOND: u32 = 60;
