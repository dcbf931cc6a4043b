//! What each feature of a position is worth, where 100 is an ordinary piece.

pub struct Weights {
    /// By `Kind`.
    pub material: [i32; 8],
    /// For each rank that a piece has come forward, by `Kind`.
    pub advance: [i32; 8],
    /// For each file that a piece stands in from the side, by `Kind`.
    pub centre: [i32; 8],
    /// For a square at each distance from the enemy king, from 1.
    pub stalking: [i32; 12],
    /// For each step that a hypercube is nearer to the enemy king.
    pub haunting: i32,
    /// For each step that the king is nearer to an enemy king that has no laser, when ahead.
    pub closing_in: i32,
    /// For each square that the beam lights.
    pub beam_reach: i32,
    /// For a beam that comes within two steps of the enemy king.
    pub beam_near_king: i32,
    /// For each enemy piece on or beside the beam.
    pub beam_near_enemy: i32,
    /// For each mirror of one's own on or beside the beam.
    pub mirror_in_play: i32,
    /// For a beam that would destroy a piece of one's own.
    pub backfire: i32,
    /// For each empty square in a straight line from the enemy king, while one has a laser.
    pub king_exposure: i32,
    /// For a beam that crosses those lines.
    pub crossfire: i32,
    /// For each empty square in a straight line from one's laser.
    pub laser_freedom: i32,
    /// For each square of one's own within two steps of one's king.
    pub bodyguard: i32,
    /// For leaving the enemy king this many unthreatened squares within a turn, from 0.
    pub net: [i32; 10],
    /// For having any square left, since they do most of the capturing.
    pub last_square: i32,
    /// For each step that the laser is nearer to the enemy king.
    pub point_blank: i32,
    /// For each enemy piece within two steps of a square or king.
    pub prey: i32,
    /// For having the move.
    pub tempo: i32,
}

pub const WEIGHTS: Weights = Weights {
    material: [0, 450, 100, 170, 70, 90, 90, 70],
    advance: [-6, 2, 2, 3, 2, 2, 3, 1],
    centre: [0, 1, 1, 2, 1, 1, 1, 1],
    stalking: [60, 60, 50, 40, 32, 25, 19, 14, 10, 6, 3, 0],
    haunting: 1,
    closing_in: 5,
    beam_reach: 1,
    beam_near_king: 12,
    beam_near_enemy: 3,
    mirror_in_play: 3,
    backfire: -8,
    king_exposure: 2,
    crossfire: 10,
    laser_freedom: 1,
    bodyguard: 8,
    net: [60, 45, 35, 27, 20, 15, 11, 8, 5, 2],
    last_square: 40,
    point_blank: 2,
    prey: 3,
    tempo: 10,
};
