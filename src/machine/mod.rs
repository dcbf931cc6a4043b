//! The pretend hardware. Nothing here touches the real world.

mod bounded;
mod canvas;
pub mod controls;
mod devices;
mod film;
mod font;
mod geometry;
mod input;
pub mod monitor;
pub mod palette;
mod pending;
pub mod picture;
mod place;
mod request;
mod screen;
mod services;
pub mod sound;
mod sprite;
pub mod text;

pub use bounded::Bounded;
pub use canvas::Canvas;
pub use devices::{Devices, Grip, KeyRepeat};
pub use film::{ExportFormat, FrameSource};
pub use font::Font;
pub use geometry::{Point, Rect};
pub use input::{Button, Event, Input, Key, Keystroke, Modifiers, Notice, key_named};
pub use palette::{Colour, Palette, Role};
pub use pending::{Done, Job, Pending};
pub use picture::Picture;
pub use place::{FileInfo, Folder, Place};
pub use request::{Amended, Amendment, Request, TapeId, TapeOp, Unreadable};
pub use screen::{ColourScheme, HEIGHT, Screen, WIDTH};
pub use services::Services;
pub use sprite::SpriteSheet;

pub const TICKS_PER_SECOND: u32 = 60;
mod wire;
pub use wire::{Listener, Socket};
