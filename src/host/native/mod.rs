//! The part of the host that needs an operating system: the window, sound, pads, the disk,
//! sockets, threads, the clock and signals. The command line calls this.

mod audio;
pub mod child_process;
mod clipboard;
pub mod clock;
pub mod disk_store;
pub mod document;
pub mod export;
mod ffmpeg;
pub mod files;
pub mod home;
pub mod open;
pub mod platform;
pub mod signals;
pub mod sockets;
mod terminal;
pub mod window;

pub use terminal::notice;
