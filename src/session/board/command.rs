//! The commands of a board game, and their notation.

use std::fmt;
use std::str::FromStr;

use crate::replay::JOIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<M> {
    Move(M),
    /// Lets go of the trigger.
    Release,
    Pause,
    Resume,
    Resign,
    Offer(Offer),
    Accept,
    Decline,
    ClaimDraw,
    /// Wins a game that the other side has walked away from. The network code decides when that is
    /// allowed.
    ClaimWin,
    /// A person takes this seat over from the computer.
    Join,
}

/// Something that needs the other side's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    TakeBack,
    /// A claim to the win that was made with no link to the other side, who may have made one too.
    Win,
}

impl<M: fmt::Display> fmt::Display for Command<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Move(played) => return played.fmt(f),
            Self::Release => "release",
            Self::Pause => "pause",
            Self::Resume => "resume",
            Self::Resign => "resign",
            Self::Offer(Offer::Draw) => "offer-draw",
            Self::Offer(Offer::TakeBack) => "offer-take-back",
            Self::Offer(Offer::Win) => "claim-unanswered",
            Self::Accept => "accept",
            Self::Decline => "decline",
            Self::ClaimDraw => "claim-draw",
            Self::ClaimWin => "claim-win",
            Self::Join => JOIN,
        })
    }
}

impl<M: FromStr> FromStr for Command<M> {
    type Err = M::Err;

    fn from_str(text: &str) -> Result<Self, M::Err> {
        Ok(match text {
            "release" => Self::Release,
            "pause" => Self::Pause,
            "resume" => Self::Resume,
            "resign" => Self::Resign,
            "offer-draw" => Self::Offer(Offer::Draw),
            "offer-take-back" => Self::Offer(Offer::TakeBack),
            "claim-unanswered" => Self::Offer(Offer::Win),
            "accept" => Self::Accept,
            "decline" => Self::Decline,
            "claim-draw" => Self::ClaimDraw,
            "claim-win" => Self::ClaimWin,
            JOIN => Self::Join,
            _ => Self::Move(text.parse()?),
        })
    }
}
