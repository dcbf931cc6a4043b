//! Follows a laser beam across the board. `Grid` calls `trace` to get the path for drawing, and the
//! faster `cast_beam` to get only the result.

use arrayvec::ArrayVec;

use super::{Direction, Square, SquareSet};

/// The effect that one side of a square has on a beam that enters through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Clear,
    Vulnerable,
    Absorbing,
    /// The beam leaves in this direction.
    Mirror(Direction),
    /// The beam leaves in both directions.
    Splitter(Direction, Direction),
}

/// One step of a beam, from the centre of a square to the centre of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeamSegment<const SIZE: u8> {
    pub from: Square<SIZE>,
    pub heading: Direction,
    /// The square entered and the surface hit there, or `None` if the beam leaves the board.
    pub hit: Option<(Square<SIZE>, Surface)>,
    /// The number of segments between the laser and this one.
    pub distance: u16,
}

/// A beam can leave each of a `SquareSet`'s 128 squares in four directions, once each.
const MAX_BRANCHES: usize = 4 * 128;

/// Traces a shot and returns the squares of the pieces that it destroys.
///
/// `surface` gives the effect of entering a square by a side, and `visit` is called for every
/// segment. A branch stops when it would repeat a segment, so loops of mirrors terminate.
pub fn trace<const SIZE: u8>(
    muzzle: Square<SIZE>,
    heading: Direction,
    surface: impl Fn(Square<SIZE>, Direction) -> Surface,
    mut visit: impl FnMut(BeamSegment<SIZE>),
) -> SquareSet<SIZE> {
    let mut victims = SquareSet::EMPTY;
    let mut travelled = [SquareSet::EMPTY; 4];
    let mut branches = ArrayVec::<_, MAX_BRANCHES>::new();
    branches.push((muzzle, heading, 0));

    while let Some((mut from, mut heading, mut distance)) = branches.pop() {
        while !travelled[heading as usize].contains(from) {
            travelled[heading as usize] = travelled[heading as usize].with(from);
            let hit = from.neighbour(heading).map(|to| (to, surface(to, heading.opposite())));
            visit(BeamSegment { from, heading, hit, distance });
            let Some((to, entered)) = hit else { break };
            from = to;
            distance += 1;
            match entered {
                Surface::Clear => {}
                Surface::Mirror(onward) => heading = onward,
                Surface::Splitter(onward, other) => {
                    heading = onward;
                    branches.push((to, other, distance));
                }
                Surface::Vulnerable => {
                    victims = victims.with(to);
                    break;
                }
                Surface::Absorbing => break,
            }
        }
    }
    victims
}

/// The squares that a shot lights and destroys, without the order in which it reaches them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BeamCast<const SIZE: u8> {
    /// Every square that the beam enters is in this set.
    pub lit: SquareSet<SIZE>,
    pub victims: SquareSet<SIZE>,
}

/// Computes the same shot as `trace`, but faster, by jumping from obstacle to obstacle.
#[inline(always)]
pub fn cast_beam<const SIZE: u8>(
    muzzle: Square<SIZE>,
    heading: Direction,
    obstacles: SquareSet<SIZE>,
    surface: impl Fn(Square<SIZE>, Direction) -> Surface,
) -> BeamCast<SIZE> {
    let mut cast = BeamCast::default();
    let mut travelled = [SquareSet::EMPTY; 4];
    let mut branches = ArrayVec::<_, MAX_BRANCHES>::new();
    let mut branch = Some((muzzle, heading));

    while let Some((from, heading)) = branch.take().or_else(|| branches.pop()) {
        let (lit, obstacle) = obstacles.cast_ray(from, heading);
        cast.lit = cast.lit | lit;
        let Some(to) = obstacle else { continue };
        if travelled[heading as usize].contains(to) {
            continue;
        }
        travelled[heading as usize] = travelled[heading as usize].with(to);
        match surface(to, heading.opposite()) {
            Surface::Clear => branch = Some((to, heading)),
            Surface::Mirror(onward) => branch = Some((to, onward)),
            Surface::Splitter(onward, other) => {
                branch = Some((to, onward));
                branches.push((to, other));
            }
            Surface::Vulnerable => cast.victims = cast.victims.with(to),
            Surface::Absorbing => {}
        }
    }
    cast
}
