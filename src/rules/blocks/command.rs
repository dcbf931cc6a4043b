//! The commands that players, bots and replays pass to `Game::apply`.

use strum::{Display, EnumIter, EnumString};
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownCommand, parse_err_fn = unknown)]
pub enum Command {
    Left,
    Right,
    Rotate,
    RotateBack,
    /// Swaps the stone with the piece that was put aside, or with the next one if there is none.
    Hold,
    /// Lets the stone fall fast, or at once under `hard-drop`. It can no longer be steered.
    Drop,
    /// Lowers the stone by one row.
    Down,
    LevelUp,
    PreviewOn,
    PreviewOff,
    Pause,
    Resume,
    /// Ends the game where it stands, as a kiosk does at its time limit.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a falling-block command")]
pub struct UnknownCommand(String);

fn unknown(text: &str) -> UnknownCommand {
    UnknownCommand(text.into())
}

/// The reason a command was rejected. A blocked move is not an error: it just does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CommandError {
    #[error("the game is paused")]
    Paused,
    #[error("the game is over")]
    Over,
    #[error("this game has only one player")]
    NoSuchSeat,
    #[error("this game's rules do not have {0}")]
    NotInRules(Command),
}
