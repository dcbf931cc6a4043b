//! Whether a lesson or a puzzle has been solved.

use crate::players::laser_chess::proof;
use crate::rom::{Challenge, Goal};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::Position;
use crate::session::board::BoardSession;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The student is to act.
    Open,
    /// The other side is to answer, after which the student has this many turns.
    Answer {
        turns_left: u8,
    },
    Solved,
    Failed(&'static str),
}

pub fn describe(goal: Goal) -> String {
    match goal {
        Goal::WinIn(1) => "Win in 1 turn".into(),
        Goal::WinIn(turns) => format!("Win in {turns} turns"),
        Goal::Take(1) => "Take a piece".into(),
        Goal::Take(count) => format!("Take {count} pieces"),
        Goal::Reach(square) => format!("Reach {square}"),
        Goal::Teleport => "Teleport a piece".into(),
        Goal::Survive => "Save your king".into(),
    }
}

/// The turns that the student has left, counting one that is under way.
pub fn turns_left(challenge: &Challenge, session: &BoardSession<Position>) -> u8 {
    let allowed = if let Goal::WinIn(turns) = challenge.goal { turns } else { 1 };
    let student = challenge.start.mover();
    let begun =
        session.history().by_turn().filter(|turn| turn[0].before.mover() == student).count();
    let under_way = session.position().mover() == student && !session.position().starts_turn();
    allowed.saturating_sub(begun.saturating_sub(under_way.into()) as u8)
}

pub fn rule(challenge: &Challenge, session: &BoardSession<Position>) -> Ruling {
    let (position, student) = (session.position(), challenge.start.mover());
    let lost = |seat| challenge.start.pieces(seat).count() - position.pieces(seat).count();
    let turns_left = turns_left(challenge, session);
    let last = session.history().newest_first().next().and_then(|ply| ply.played);
    let answers = position.mover() != student;
    match (challenge.goal, position.outcome()) {
        (_, Some(Outcome::Win(winner))) if winner == student => Ruling::Solved,
        (_, Some(_)) => Ruling::Failed("Your own king has fallen."),
        (Goal::Take(_), _) if lost(student) > 0 => {
            Ruling::Failed("That cost you a piece of your own.")
        }
        (Goal::Take(count), _) if lost(!student) >= count.into() => Ruling::Solved,
        (Goal::Reach(goal), _) if position.pieces(student).any(|(at, _)| at == goal) => {
            Ruling::Solved
        }
        (Goal::Teleport, _) if last.is_some_and(|play| play.landing.is_some()) => Ruling::Solved,
        (Goal::Survive, _) if answers && proof::winning_turn(position, 1, &|| false).is_none() => {
            Ruling::Solved
        }
        (Goal::WinIn(_) | Goal::Survive, _) if answers => Ruling::Answer { turns_left },
        _ if turns_left == 0 => Ruling::Failed("Your turn is used up."),
        _ => Ruling::Open,
    }
}
