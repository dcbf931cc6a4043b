//! The beam tracer.

use arrayvec::ArrayVec;

use super::{Direction, Square, SquareSet};

/// What one side of a square does to a beam that comes in through it.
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

/// A beam's way from the middle of one square to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop<const SIZE: u8> {
    pub from: Square<SIZE>,
    pub heading: Direction,
    /// The square reached and the surface met there; `None` at the edge of the board.
    pub meets: Option<(Square<SIZE>, Surface)>,
    /// How many hops lie between the muzzle and this one.
    pub distance: u16,
}

/// Four headings on each square of the largest board that a `SquareSet` holds.
const MOST_BRANCHES: usize = 4 * 128;

/// Traces a whole shot on an unchanged board and returns its victims.
///
/// `surface` says what a square does to a beam entering by a side; `visit` sees every hop. A
/// beam that leaves a square as one did before ends, so tracing always does.
pub fn trace<const SIZE: u8>(
    muzzle: Square<SIZE>,
    heading: Direction,
    surface: impl Fn(Square<SIZE>, Direction) -> Surface,
    mut visit: impl FnMut(Hop<SIZE>),
) -> SquareSet<SIZE> {
    let mut victims = SquareSet::EMPTY;
    let mut travelled = [SquareSet::EMPTY; 4];
    let mut branches = ArrayVec::<_, MOST_BRANCHES>::new();
    branches.push((muzzle, heading, 0));

    while let Some((mut from, mut heading, mut distance)) = branches.pop() {
        while !travelled[heading as usize].contains(from) {
            travelled[heading as usize] = travelled[heading as usize].with(from);
            let meets = from.neighbour(heading).map(|to| (to, surface(to, heading.opposite())));
            visit(Hop { from, heading, meets, distance });
            let Some((to, met)) = meets else { break };
            (from, distance) = (to, distance + 1);
            match met {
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

/// Where a shot goes, without the order in which it gets there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sweep<const SIZE: u8> {
    /// Every square that the beam enters.
    pub lit: SquareSet<SIZE>,
    pub victims: SquareSet<SIZE>,
}

/// The same shot as `trace`, for a search: it leaps from each of the `obstacles` to the next.
#[inline(always)]
pub fn sweep<const SIZE: u8>(
    muzzle: Square<SIZE>,
    heading: Direction,
    obstacles: SquareSet<SIZE>,
    surface: impl Fn(Square<SIZE>, Direction) -> Surface,
) -> Sweep<SIZE> {
    let mut sweep = Sweep::default();
    let mut travelled = [SquareSet::EMPTY; 4];
    let mut branches = ArrayVec::<_, MOST_BRANCHES>::new();
    let mut branch = Some((muzzle, heading));

    while let Some((from, heading)) = branch.take().or_else(|| branches.pop()) {
        let (lit, obstacle) = obstacles.sight(from, heading);
        sweep.lit = sweep.lit | lit;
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
            Surface::Vulnerable => sweep.victims = sweep.victims.with(to),
            Surface::Absorbing => {}
        }
    }
    sweep
}
