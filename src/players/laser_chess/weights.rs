//! What each feature of a position is worth, where 100 is an ordinary piece.
//!
//! `docs/computer.md` says where the numbers come from.

/// By `Kind`: king, laser, hypercube, square, triangle, splitter, diagonal and straight mirror.
pub const MATERIAL: [i32; 8] = [0, 330, 50, 300, 45, 80, 60, 45];
/// For each rank that a piece has come forward, by `Kind`.
pub const ADVANCE: [i32; 8] = [-3, 4, -2, 2, 0, -4, 0, 0];
/// For each file that a piece stands in from the side, by `Kind`.
pub const CENTRE: [i32; 8] = [10, 1, 0, -2, 2, 1, -1, -2];
/// For having the move.
pub const TEMPO: i32 = 8;

/// For a square at each distance from the enemy king, from 1.
pub const STALKING: [i32; 11] = [60, 58, 54, 48, 32, 26, 19, 13, 9, 6, 3];
/// For each square within two steps of its own king.
pub const BODYGUARD: i32 = 15;
/// For each step that a hypercube is nearer to the enemy king.
pub const HAUNTING: i32 = 1;
/// For each step that the stronger side's king is nearer to a king that has no laser.
pub const CLOSING_IN: i32 = 10;
/// For each enemy piece that a square or the king could reach in a turn.
pub const PREY: i32 = 4;
/// For the enemy laser being one of them.
pub const LASER_AS_PREY: i32 = 12;

/// For each square that the beam lights.
pub const BEAM_REACH: i32 = 1;
/// For a beam that comes within two steps of the enemy king.
pub const BEAM_NEAR_KING: i32 = 4;
/// For each mirror of one's own on or beside the beam.
pub const MIRROR_IN_PLAY: i32 = 4;
/// For a beam that would destroy a piece of one's own.
pub const BACKFIRE: i32 = -5;
/// For each empty square in a straight line from the enemy king, while one has a laser.
pub const KING_EXPOSURE: i32 = 9;
/// For each enemy king, square or laser beside the beam or the laser's other lines.
pub const SNIPING: i32 = 12;
/// For each step that the laser is nearer to the enemy king.
pub const POINT_BLANK: i32 = 2;

/// For leaving the enemy king this many unthreatened squares within a turn, from 0.
pub const NET: [i32; 10] = [55, 48, 42, 32, 20, 16, 10, 6, 4, 2];

/// What the computer adds for each square and laser of its own: even trades lead to draws.
pub const ZEAL_TO_KEEP: i32 = 100;
/// What it adds for each step that a square of its own is nearer to the enemy king.
pub const ZEAL_TO_ADVANCE: i32 = 6;
/// After this many quiet turns it adds 1 more a step for its king, and 2 for a square or laser.
pub const PATIENCE: i32 = 10;
