//! The styles of the league's opponents. A style counts something about an action or a position,
//! and the search adds a bonus for that count to each turn that it could play.

use strum::{Display, EnumCount, VariantArray};

use crate::players::laser_chess::Turn;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, PieceKind, Surface};
use crate::rules::laser_chess::{Action, Kind, Position, SIZE, Square, SquareSet};

const LAST: u8 = SIZE - 1;
/// A beam earns nothing for meeting more mirrors than this.
const MOST_MIRRORS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// Counts shots. It also fires for no reason, on about half of its turns.
    Shots,
    /// Counts the steps of squares towards the enemy king.
    Rush,
    /// Counts the pieces that stand opposite an enemy piece of the same kind and facing.
    Mimicry,
    /// Counts the sides of the king that the rim or a piece of its own covers, diagonals included.
    Hiding,
    /// Counts teleports.
    Teleports,
    /// Counts rotations.
    Rotations,
    /// Counts the rows by which the king has advanced.
    KingWalk,
    /// Counts captures.
    Captures,
    /// Counts steps forward on the two outer files of each side.
    Flanks,
    /// Counts the rows by which the laser has advanced.
    LaserWalk,
    /// Counts the mirrors that the laser's beam would meet.
    Mirrors,
    /// Counts the squares within three steps of the enemy king that the beam would light.
    KingHunt,
}

impl Style {
    /// What one more of the style's count is worth to it, where 100 is a piece.
    const fn weight(self) -> i32 {
        match self {
            Self::Shots => 90,
            Self::Rush => 50,
            Self::Mimicry => 120,
            Self::Hiding => 50,
            Self::Teleports => 110,
            Self::Rotations => 8,
            Self::KingWalk => 30,
            Self::Captures => 130,
            Self::Flanks => 22,
            Self::LaserWalk => 30,
            Self::Mirrors => 40,
            Self::KingHunt => 20,
        }
    }

    /// Whether the style counts what an action does, and not how the board stands.
    pub const fn counts_actions(self) -> bool {
        use Style::*;
        matches!(self, Shots | Rush | Teleports | Rotations | Captures | Flanks)
    }

    /// Whether a side still has the piece that the style needs.
    pub(super) fn is_possible(self, position: &Position, seat: Seat) -> bool {
        use Style::*;
        !matches!(self, Shots | LaserWalk | Mirrors | KingHunt)
            || laser_of(position, seat).is_some()
    }

    /// The style's count for an action that is about to be played.
    pub fn count_action(self, position: &Position, action: Action) -> i32 {
        let mover = position.mover();
        let [from, to] = [action.origin(), action.target()];
        let is_teleport = position.teleported_by(action).is_some();
        let is_square = position.piece_at(from).is_some_and(|piece| piece.kind() == Kind::Block);
        let is_nearer = |king: Square| to.distance(king) < from.distance(king);
        i32::from(match self {
            Self::Shots => matches!(action, Action::Fire { .. }),
            Self::Rush => is_square && position.king(!mover).is_some_and(is_nearer),
            Self::Teleports => is_teleport,
            Self::Rotations => matches!(action, Action::Rotate { .. }),
            Self::Captures => !is_teleport && position.occupied_by(!mover).contains(to),
            Self::Flanks => {
                advance(to, mover) > advance(from, mover) && to.column().min(LAST - to.column()) < 2
            }
            Self::Mimicry
            | Self::Hiding
            | Self::KingWalk
            | Self::LaserWalk
            | Self::Mirrors
            | Self::KingHunt => false,
        })
    }

    /// The style's count for the way that one side's pieces stand.
    pub fn count_position(self, position: &Position, seat: Seat) -> i32 {
        let king = position.king(seat);
        let laser = || laser_of(position, seat);
        match self {
            Self::Mimicry => mimicked_pieces(position, seat),
            Self::Hiding => king.map_or(0, |king| cover(position, king, seat)),
            Self::KingWalk => king.map_or(0, |king| advance(king, seat)),
            Self::LaserWalk => laser().map_or(0, |at| advance(at, seat)),
            Self::Mirrors => laser().map_or(0, |at| mirrors_met(position, at)),
            Self::KingHunt => laser().zip(position.king(!seat)).map_or(0, |(at, target)| {
                let near = SquareSet::of(target).adjacent().adjacent();
                (position.cast_beam(at).lit & (near | near.adjacent())).len() as i32
            }),
            Self::Shots
            | Self::Rush
            | Self::Teleports
            | Self::Rotations
            | Self::Captures
            | Self::Flanks => 0,
        }
    }

    /// Returns the bonus for each turn that could be played from a position.
    pub(super) fn bonus(self, start: &Position) -> impl Fn(Turn) -> i32 {
        let seat = start.mover();
        let at_start = self.count_position(start, seat);
        move |turn| {
            let mut position = *start;
            let mut count = 0;
            for action in turn.actions() {
                count += self.count_action(&position, action);
                // Where a teleport leads is not known, and nothing follows it in a planned turn.
                position = position.predict(action).unwrap_or(position);
            }
            self.weight() * (count + self.count_position(&position, seat) - at_start)
        }
    }
}

fn laser_of(position: &Position, seat: Seat) -> Option<Square> {
    position.pieces(seat).find(|(_, piece)| piece.kind() == Kind::Laser).map(|(square, _)| square)
}

/// A shot that could take the place of a turn's last action, if that takes nothing and the shot
/// would destroy nothing. The search never tries such a shot.
pub(super) fn idle_shot(position: &Position, planned: Action) -> Option<Action> {
    let shot = Action::Fire { at: laser_of(position, position.mover())? };
    let is_quiet = |action| {
        position.position_after(action).is_some_and(|it| it.piece_count() == position.piece_count())
    };
    (position.actions_left() == 1 && is_quiet(planned) && is_quiet(shot)).then_some(shot)
}

/// How many rows a square is from a side's own edge of the board.
fn advance(square: Square, seat: Seat) -> i32 {
    i32::from(if seat == GREEN { LAST - square.row() } else { square.row() })
}

fn mimicked_pieces(position: &Position, seat: Seat) -> i32 {
    let twins = position.pieces(seat).filter(|&(square, piece)| {
        let opposite = Square::new(LAST - square.column(), LAST - square.row());
        opposite.and_then(|square| position.piece_at(square)).is_some_and(|twin| {
            let side = piece.facing().direction();
            twin.owner() != seat
                && twin.kind() == piece.kind()
                && (piece.kind().facings().len() < 4
                    || twin.facing().direction() == side.opposite())
        })
    });
    twins.count() as i32
}

fn cover(position: &Position, king: Square, seat: Seat) -> i32 {
    let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let is_covered = |&step: &(i8, i8)| {
        king.shifted(step).is_none_or(|square| position.occupied_by(seat).contains(square))
    };
    around.into_iter().filter(is_covered).count() as i32
}

fn mirrors_met(position: &Position, laser: Square) -> i32 {
    let mut mirrors = SquareSet::EMPTY;
    position.trace(laser, |segment| {
        if let Some((square, Surface::Mirror(_) | Surface::Splitter(..))) = segment.hit {
            mirrors = mirrors.with(square);
        }
    });
    MOST_MIRRORS.min(mirrors.len() as i32)
}
