//! The weights that `evaluation` gives to each feature, where 100 is an ordinary piece.
//!
//! A "block" is the piece that the rules call a square. `docs/computer.md` explains the numbers.

/// The values of the king, laser, hypercube, block, triangle, splitter and the two flat mirrors.
pub const MATERIAL: [i32; 8] = [0, 330, 50, 300, 45, 80, 60, 45];
/// A piece earns this, indexed by `Kind`, for each rank that it has advanced.
pub const ADVANCE: [i32; 8] = [-3, 4, -2, 2, 0, -4, 0, 0];
/// A piece earns this, indexed by `Kind`, for each file that it stands in from the side.
pub const CENTRE: [i32; 8] = [10, 1, 0, -2, 2, 1, -1, -2];
/// The side to move earns this.
pub const TEMPO: i32 = 8;

/// A block earns this, indexed by its distance from the enemy king less one.
pub const KING_TROPISM: [i32; 11] = [60, 58, 54, 48, 32, 26, 19, 13, 9, 6, 3];
/// A block earns this within two steps of its own king.
pub const KING_DEFENDER: i32 = 15;
/// A hypercube earns this for each step that it is nearer to the enemy king.
pub const HYPERCUBE_TROPISM: i32 = 1;
/// The stronger side's king earns this for each step nearer to an enemy king that has no laser.
pub const MOP_UP_PROXIMITY: i32 = 10;
/// A side earns this for each enemy piece that its blocks or king could reach in a turn.
pub const THREAT: i32 = 4;
/// A side earns this as well if its blocks or king could reach the enemy laser in a turn.
pub const THREAT_ON_LASER: i32 = 12;

/// A side earns this for each square that its beam crosses.
pub const BEAM_LENGTH: i32 = 1;
/// A side earns this if its beam passes within two steps of the enemy king.
pub const BEAM_NEAR_KING: i32 = 4;
/// A side earns this for each of its own mirrors on or beside its beam.
pub const MIRROR_NEAR_BEAM: i32 = 4;
/// This penalty applies if a side's beam would destroy one of its own pieces.
pub const SELF_HIT: i32 = -5;
/// A side with a laser earns this for each empty square in a straight line from the enemy king.
pub const KING_EXPOSURE: i32 = 9;
/// A side earns this for each enemy king, block or laser beside its beam or its laser's open lines.
pub const TARGET_NEAR_BEAM: i32 = 12;
/// A laser earns this for each step that it is nearer to the enemy king.
pub const LASER_TROPISM: i32 = 2;

/// A side earns this, indexed by how many safe squares the enemy king can reach in a turn.
pub const KING_CONFINEMENT: [i32; 10] = [55, 48, 42, 32, 20, 16, 10, 6, 4, 2];

/// The computer adds this for each of its own blocks and lasers, as even trades lead to draws.
pub const AGGRESSION_KEEP: i32 = 100;
/// The computer adds this for each step that one of its blocks is nearer to the enemy king.
pub const AGGRESSION_ADVANCE: i32 = 6;
/// Every time this many turns pass without a capture, a step towards the enemy king gains 1 for the
/// computer's king and 2 for a block or laser.
pub const AGGRESSION_RAMP_TURNS: i32 = 10;
