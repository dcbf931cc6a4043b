//! The framework that every screen is written against. It knows no game.
//!
//! A screen is a [`Program`]. It reaches the machine through a [`Context`], names what the player
//! can do on it in an enum that implements [`UiAction`], and asks the desktop to change screens
//! with a [`Transition`]. A game describes itself in a [`GameEntry`], and the desktop finds it in
//! the [`Registry`].

mod action;
mod attract_screen;
mod context;
mod file_selector;
pub mod form;
mod game_entry;
mod job;
mod joining;
mod library;
pub mod link;
mod live_game;
mod program;
mod question;
mod registry;
mod rom;
pub mod scores;
mod session_state;
mod shell;
pub mod startup;
pub mod summary;
pub mod thumbnail;

pub use action::{AnyAction, NoAction, UiAction};
pub use attract_screen::AttractScreen;
pub use context::Context;
pub use file_selector::{FileSelector, SaveFormat};
pub use game_entry::{GameEntry, Importer, ReplayRules, Review, RomFormat, SettingSlider};
pub use job::{BackgroundJob, JobRunner, PendingJob, ShouldStop};
pub use joining::{JoinResult, Joining};
pub use library::Library;
pub use live_game::LiveGame;
pub use program::{
    DESK_SCHEME, Interruption, Layer, Lifecycle, Program, Status, UnfinishedGame, WindowGroup,
};
pub use question::Question;
pub use registry::Registry;
pub use rom::{CardControls, Cover, HowToPlayCard, Rom, RomContents, RomInfo};
pub use session_state::{LaunchOptions, SessionState};
pub use shell::{AppEvent, Audience, RunningExport, Shell, Transition};
