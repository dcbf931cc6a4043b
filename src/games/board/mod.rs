//! Everything that the two-player board games share: the play screen, the cursor, the computer
//! player, clocks, offers, help pages, review, recording and network play.
//!
//! A game implements [`BoardGame`] for its position, and calls [`entry`] to make its entry in the
//! registry. `docs/adding-a-game.md` walks through that.

pub mod actions;
mod aids;
mod analysis;
mod authority;
pub mod button_list;
mod computer;
mod controller;
mod controls;
mod entry;
mod game;
pub mod game_menu;
mod hand;
pub mod help;
pub mod instant_replay;
pub mod layout;
pub mod league;
mod link_moves;
mod loss_review;
mod moments;
pub mod move_animator;
pub mod music;
mod network;
pub mod new_game;
pub mod paste;
pub mod plate;
mod plate_prompts;
mod play_screen;
pub mod portraits;
pub mod result;
mod rom;
mod search;
mod settings;
mod simulation;
pub mod skin;
pub mod sounds;
pub mod speech;
mod status_line;
mod title;
pub mod victory;
mod view;
pub mod wording;

pub use actions::{BoardAction, MatchAction, PieceAction, PlayAction, TitleAction};
pub use aids::PlayerAids;
pub use authority::GameAuthority;
pub use controller::GameController;
pub use controls::{PieceControls, ScreenEvent};
pub use entry::entry;
pub use game::{BoardGame, side_name};
pub use game_menu::GameMenu;
pub use hand::{DropResult, Hand, Held, PieceHandling};
pub use play_screen::{PlayControls, PlayScreen};
pub use rom::{BoardRom, Problem};
pub use settings::{Aid, BoardSettings};
pub use simulation::{BoardSimulation, LiveBoard};
pub use status_line::StatusLine;
pub use title::{BoardTitle, OwnChoices, pick_line, title_hint};
pub use view::{BoardView, ViewOptions};
