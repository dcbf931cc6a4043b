//! Classifies a mined puzzle by the idea in its main line, which gives it a theme and a title.

use strum::{Display, EnumString, VariantArray};

use crate::players::Searchable;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED, Surface};
use crate::rules::laser_chess::{Action, Kind, Play, Position, SquareSet};

/// The idea behind a puzzle. If several apply, the earliest in this list is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The last shot goes by way of a splitter.
    Splitter,
    /// The last shot goes through a hypercube.
    Hypercube,
    /// The last shot meets three mirrors or more.
    Ricochet,
    /// The first of several turns destroys a piece with the laser.
    Bombardment,
    /// The first turn captures something other than the king, and a shot wins.
    Breakthrough,
    /// The first turn takes one of green's pieces out of the last shot's way.
    Clearance,
    /// The last shot comes off a red mirror.
    BorrowedMirror,
    /// The last shot comes off a green mirror.
    BankShot,
    /// The first of several turns moves green's king, and a capture wins.
    RoyalHunt,
    /// The first of several turns takes nothing, and a shot wins.
    QuietMove,
    /// The king is captured.
    Capture,
    /// The king is shot in a straight line.
    DirectHit,
    /// A shot is threatened, and the defence destroys or captures a piece.
    Counterattack,
    /// A shot is threatened, and the king steps away.
    Escape,
    /// A shot is threatened, and other pieces stop it or turn it aside.
    Shield,
    /// A capture is threatened.
    Bodyguard,
}

impl Theme {
    /// Returns whether a shot decides a puzzle that has this theme.
    pub const fn turns_on_the_beam(self) -> bool {
        !matches!(self, Self::RoyalHunt | Self::Capture | Self::Bodyguard)
    }

    /// Returns titles that hint at the idea without giving away the move.
    #[rustfmt::skip]
    pub const fn titles(self) -> [&'static str; 8] {
        match self {
            Self::Splitter => ["Split decision", "Prism work", "Parting of the ways", "Hair splitter",
                "Wedge issue", "Fork in the light", "Split second", "The thin end"],
            Self::Hypercube => ["Ghost in the way", "Thin air", "See-through", "No shelter",
                "Fourth dimension", "Empty box", "Phantom wall", "Glass shield"],
            Self::Ricochet => ["Ricochet", "Pinball", "Hall of mirrors", "The long way round",
                "Zigzag", "Scenic route", "Light relay", "Cat's cradle"],
            Self::Bombardment => ["Opening fire", "Softening up", "Warning shot", "Barrage",
                "Two volleys", "Covering fire", "Scorched earth", "First salvo"],
            Self::Breakthrough => ["Breakthrough", "Battering ram", "Remove the guard", "Forced entry",
                "Smash and grab", "The breach", "Gatecrasher", "Demolition"],
            Self::Clearance => ["Clear the line", "Stand aside", "Curtain up", "Unmasked",
                "Make way", "Hidden battery", "Open the shutter", "Out of my light"],
            Self::BorrowedMirror => ["Borrowed mirror", "Turncoat", "Inside job", "Own goal",
                "Double agent", "Unwitting help", "False friend", "Their own glass"],
            Self::BankShot => ["Bank shot", "Round the corner", "Off the cushion", "Periscope",
                "Angle of attack", "On reflection", "Side pocket", "Glancing blow"],
            Self::RoyalHunt => ["Royal hunt", "Lead from the front", "Crown duel", "State visit",
                "Hands-on monarch", "Two thrones", "Royal escort", "Summit meeting"],
            Self::QuietMove => ["Quiet move", "Calm before the storm", "Lying in wait", "Slow fuse",
                "Soft footsteps", "Ambush", "Patience", "Nowhere to hide"],
            Self::Capture => ["Close quarters", "Hand to hand", "The net", "Cornered",
                "Pincer", "Arm's length", "Dragnet", "House arrest"],
            Self::DirectHit => ["Direct hit", "Line of sight", "Straight shooter", "Plain view",
                "Bull's-eye", "Open season", "Sitting duck", "Dead ahead"],
            Self::Counterattack => ["Counterattack", "Strike first", "Return fire", "Best defence",
                "Spike the gun", "Riposte", "Quick draw", "Tables turned"],
            Self::Escape => ["Narrow escape", "Sidestep", "Bolt hole", "Out of the light",
                "Safe house", "Hasty exit", "Blind spot", "Run for cover"],
            Self::Shield => ["Shields up", "Parry", "Sunshade", "Hold the line",
                "Lightning rod", "Draw the blinds", "Deflection", "Eclipse"],
            Self::Bodyguard => ["Bodyguard", "Too close", "Bar the door", "Keep your distance",
                "Palace guard", "Wolf at the gate", "Breathing room", "Last stand"],
        }
    }
}

/// The path of a shot to the king, without the branches that end elsewhere.
#[derive(Default)]
struct BeamPath {
    squares: SquareSet,
    mirrors: SquareSet,
}

impl BeamPath {
    /// The path is empty if the action that takes the king is a capture.
    fn of_winning_action(position: &Position, action: Action) -> Option<Self> {
        let Action::Fire { at: laser_square } = action else { return Some(Self::default()) };
        let mut segments = Vec::new();
        position.trace(laser_square, |segment| segments.push(segment));
        let mut path = Self::default();
        let mut square = position.king(!position.mover())?;
        let mut distance = None;
        while square != laser_square {
            let (segment, surface) = segments.iter().find_map(|segment| {
                let (met, surface) = segment.hit?;
                let leads_on = distance.is_none_or(|distance| segment.distance + 1 == distance);
                (met == square && leads_on).then_some((segment, surface))
            })?;
            path.squares = path.squares.with(square);
            if matches!(surface, Surface::Mirror(_) | Surface::Splitter(..)) {
                path.mirrors = path.mirrors.with(square);
            }
            square = segment.from;
            distance = Some(segment.distance);
        }
        Some(path)
    }
}

/// Returns the theme of green's plays in a main line, and how many mirrors its last shot meets.
pub fn classify_win(start: &Position, line: &[(Position, Play)]) -> Option<(Theme, u32)> {
    let ((end, last), lead_up) = line.split_last()?;
    let path = BeamPath::of_winning_action(end, last.action)?;
    let is_shot = Position::is_shot(*last);
    let on_route = |kind| {
        path.squares.iter().any(|at| end.piece_at(at).is_some_and(|piece| piece.kind() == kind))
    };
    let opens_with = |test: &dyn Fn(&Position, Action) -> bool| {
        lead_up.iter().take(2).any(|(position, play)| test(position, play.action))
    };
    let is_long = line.len() > usize::from(start.actions_left());
    let theme = Theme::VARIANTS.iter().find(|theme| match theme {
        Theme::Splitter => on_route(Kind::Splitter),
        Theme::Hypercube => on_route(Kind::Hypercube),
        Theme::Ricochet => path.mirrors.len() >= 3,
        Theme::Bombardment => opens_with(&|at, action| {
            matches!(action, Action::Fire { at: laser } if !at.cast_beam(laser).victims.is_empty())
        }),
        Theme::Breakthrough => {
            is_shot && opens_with(&|at, action| at.occupied_by(RED).contains(action.target()))
        }
        Theme::Clearance => opens_with(&|_, action| {
            (path.squares - end.occupied()).contains(action.origin())
                && !path.squares.contains(action.target())
        }),
        Theme::BorrowedMirror => path.mirrors.intersects(end.occupied_by(RED)),
        Theme::BankShot => !path.mirrors.is_empty(),
        Theme::RoyalHunt => {
            is_long && !is_shot && opens_with(&|at, action| at.king(GREEN) == Some(action.origin()))
        }
        Theme::QuietMove => is_long && is_shot,
        Theme::Capture => !is_shot,
        Theme::DirectHit => true,
        Theme::Counterattack | Theme::Escape | Theme::Shield | Theme::Bodyguard => false,
    })?;
    Some((*theme, path.mirrors.len()))
}

/// Returns the theme of green's defence, and how many mirrors the threatened shot meets.
pub fn classify_defence(start: &Position, defence: &[Play]) -> Option<(Theme, u32)> {
    let mut passed = *start;
    passed.forfeit_turn();
    let threat = start.king_threat()?;
    let (&last, lead_up) = threat.split_last()?;
    let aimed = lead_up.iter().try_fold(passed, |at, &action| at.position_after(action))?;
    let path = BeamPath::of_winning_action(&aimed, last)?;
    let end = defence.iter().fold(*start, |position, &play| position.after(play));
    let theme = if !Position::is_shot(last.into()) {
        Theme::Bodyguard
    } else if end.occupied_by(RED) != start.occupied_by(RED) {
        Theme::Counterattack
    } else if end.king(GREEN) != start.king(GREEN) {
        Theme::Escape
    } else {
        Theme::Shield
    };
    Some((theme, path.mirrors.len()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::laser_chess::tests::placed;

    #[test]
    fn titles_are_short_and_distinct() {
        let titles: HashSet<_> = Theme::VARIANTS.iter().flat_map(|theme| theme.titles()).collect();
        assert_eq!(titles.len(), 8 * Theme::VARIANTS.len());
        assert!(titles.iter().all(|title| title.len() <= 22));
    }

    #[test]
    fn a_line_is_named_after_what_carries_the_shot_to_the_king() {
        for (pieces, plays, expected) in [
            ("c9:k", "c1*", (Theme::DirectHit, 0)),
            ("c9:k c4:h", "c1*", (Theme::Hypercube, 0)),
            ("c9:k c4:Tne", "c4-d4 c1*", (Theme::Clearance, 0)),
            ("h4:k c4:Tne", "c4=se c1*", (Theme::BankShot, 1)),
            ("h4:k c4:tse", "c1*", (Theme::BorrowedMirror, 1)),
            ("h4:k c4:Ss b4:Dne", "c1*", (Theme::Splitter, 1)),
            ("h4:k h2:Bn", "h2-h3 h3-h4", (Theme::Capture, 0)),
        ] {
            let start = placed(&format!("a1:K c1:Ln {pieces}"));
            let line = plays.split(' ').scan(start, |position, play| {
                let play = play.parse().unwrap();
                Some((std::mem::replace(position, position.after(play)), play))
            });
            assert_eq!(classify_win(&start, &line.collect::<Vec<_>>()), Some(expected), "{pieces}");
        }
    }

    #[test]
    fn a_defence_is_named_after_the_threat_and_what_stops_it() {
        for (pieces, play, expected) in [
            ("c9:ls a9:Le", "a9*", (Theme::Counterattack, 0)),
            ("c9:ls", "c1-b1", (Theme::Escape, 0)),
            ("c7:tse h7:lw b2:Bn", "b2-c2", (Theme::Shield, 1)),
            ("c3:bs", "c1-b1", (Theme::Bodyguard, 0)),
        ] {
            let start = placed(&format!("c1:K i9:k {pieces}"));
            assert_eq!(classify_defence(&start, &[play.parse().unwrap()]), Some(expected));
        }
    }
}
