//! The player's choices, and the file that keeps them. The control panel and the games change
//! them, and `docs/settings.md` is the reference.

mod file;
mod game;
mod kiosk;
mod parse;
mod quiet_hours;
mod salvage;
mod values;

pub(super) use file::SettingsFile;
pub use file::{SaveState, SettingsSource};
pub use game::{GameSettings, SettingsTable};
pub use kiosk::{KioskSettings, Pin};
pub use quiet_hours::QuietHours;
pub use values::{Settings, Volume};
