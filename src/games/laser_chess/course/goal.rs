//! The goals that a lesson or a puzzle can set, and whether the player has reached one. The course
//! screen asks after each action.

use super::Challenge;
use crate::players::laser_chess::proof;
use crate::players::laser_chess::puzzles::Task;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Position, Square};
use crate::session::board::BoardSession;

/// Every goal but `WinIn` must be reached within one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Take the king within this many turns, against every defence and teleport.
    WinIn(u8),
    /// Take this many enemy pieces and lose none.
    Take(u8),
    /// Bring a piece to this square.
    Reach(Square),
    Teleport,
    /// Leave the other side no way to take the king in its turn.
    Survive,
}

pub enum GoalStatus {
    PlayerToAct,
    /// After the defender's reply, the player has this many turns left.
    DefenderToReply(u8),
    Solved,
    Failed(&'static str),
}

impl From<Task> for Goal {
    fn from(task: Task) -> Self {
        match task {
            Task::WinIn(turns) => Self::WinIn(turns),
            Task::Defend => Self::Survive,
        }
    }
}

impl Goal {
    pub fn task(self) -> Option<Task> {
        match self {
            Self::WinIn(turns) => Some(Task::WinIn(turns)),
            Self::Survive => Some(Task::Defend),
            Self::Take(_) | Self::Reach(_) | Self::Teleport => None,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match *text.split_whitespace().collect::<Vec<_>>() {
            ["win", "in", turns @ ("1" | "2" | "3")] => turns.parse().ok().map(Self::WinIn),
            ["take", count] => count.parse().ok().filter(|&count| count > 0).map(Self::Take),
            ["reach", square] => square.parse().ok().map(Self::Reach),
            ["teleport"] => Some(Self::Teleport),
            ["survive"] => Some(Self::Survive),
            _ => None,
        }
    }

    /// The goal as a ROM writes it.
    pub fn notation(self) -> String {
        match self {
            Self::WinIn(turns) => format!("win in {turns}"),
            Self::Take(count) => format!("take {count}"),
            Self::Reach(square) => format!("reach {square}"),
            Self::Teleport => "teleport".into(),
            Self::Survive => "survive".into(),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::WinIn(1) => "Win in 1 turn".into(),
            Self::WinIn(turns) => format!("Win in {turns} turns"),
            Self::Take(1) => "Take a piece".into(),
            Self::Take(count) => format!("Take {count} pieces"),
            Self::Reach(square) => format!("Reach {square}"),
            Self::Teleport => "Teleport a piece".into(),
            Self::Survive => "Save your king".into(),
        }
    }
}

impl Challenge {
    /// The turns that the player has left, counting one that is under way.
    fn turns_left(&self, session: &BoardSession<Position>) -> u8 {
        let allowed = if let Goal::WinIn(turns) = self.goal { turns } else { 1 };
        let player = self.start.mover();
        let begun = session.history().by_turn().filter(|turn| turn[0].before.mover() == player);
        let under_way = session.position().mover() == player && !session.position().starts_turn();
        allowed.saturating_sub(begun.count().saturating_sub(under_way.into()) as u8)
    }

    pub fn status(&self, session: &BoardSession<Position>) -> GoalStatus {
        use GoalStatus::*;
        let position = session.position();
        let player = self.start.mover();
        let lost = |seat| self.start.pieces(seat).count() - position.pieces(seat).count();
        let last = session.history().newest_first().next().and_then(|ply| ply.played);
        let is_turn_over = position.mover() != player;
        let is_safe = || proof::winning_turn(position, 1, &|| false).is_none();
        let turns_left = self.turns_left(session);
        match (self.goal, position.outcome()) {
            (_, Some(Outcome::Win(winner))) if winner == player => Solved,
            (_, Some(_)) => Failed("Your own king has fallen."),
            (Goal::Take(_), _) if lost(player) > 0 => Failed("That cost you a piece of your own."),
            (Goal::Take(count), _) if lost(!player) >= count.into() => Solved,
            (Goal::Reach(square), _) if position.occupied_by(player).contains(square) => Solved,
            (Goal::Teleport, _) if last.is_some_and(|play| play.landing.is_some()) => Solved,
            (Goal::Survive, _) if is_turn_over && is_safe() => Solved,
            (Goal::WinIn(_) | Goal::Survive, _) if is_turn_over => DefenderToReply(turns_left),
            _ if turns_left == 0 => Failed("Your turn is used up."),
            _ => PlayerToAct,
        }
    }
}
