//! The groups of features that the evaluation and its tuner share. Each has a row in `weights`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Term {
    /// The index is the kind of piece.
    Material,
    /// These six are indexed by square, from the side's own edge with its king on the right wing.
    PawnSquare,
    KnightSquare,
    BishopSquare,
    RookSquare,
    QueenSquare,
    KingSquare,
    /// These four are indexed by the number of reachable squares that no enemy pawn guards.
    KnightMobility,
    BishopMobility,
    RookMobility,
    QueenMobility,
    BishopPair,
    /// This counts the pawns on a bishop's colour. Index 0 is for its own and 1 for the enemy's.
    BishopPawns,
    /// A knight (index 0) or bishop (1) is guarded by a pawn, and no enemy pawn can chase it.
    Outpost,
    MinorBehindPawn,
    /// A rook stands on a half-open file (index 0) or an open one (1).
    RookFile,
    /// This counts a piece's steps, by kind, to its own king (index 0-3) or the enemy's (4-7).
    KingDistance,
    Doubled,
    /// An isolated pawn has an enemy pawn ahead of it (index 0) or does not (1).
    Isolated,
    /// A pawn has another beside it. The terms from here to `PassedEnemyKing` go by rank.
    Phalanx,
    Supported,
    Passed,
    PassedBlocked,
    /// No enemy piece occupies or attacks the passed pawn's path.
    PassedFree,
    /// The passed pawn's side guards the square in front of it.
    PassedDefended,
    /// These two count the steps from a king to the square in front of the passed pawn.
    PassedOwnKing,
    PassedEnemyKing,
    /// The enemy has only a king and pawns, and the king is too far away to catch the passed pawn.
    Unstoppable,
    /// The index is the rank of the nearest pawn ahead of the king, or 0, plus 8 on a nearby file.
    Shelter,
    /// The index is the rank of the nearest enemy pawn ahead of the king, plus 8 if it is blocked.
    Storm,
    /// This counts attacks on the squares around the enemy king, by knight, bishop, rook or queen.
    KingZoneAttack,
    /// The index is the number of pieces attacking the king's zone, plus 6 if the side has a queen.
    KingAttackers,
    /// The index is the number of weak squares in that zone, plus 6 if the side has a queen.
    WeakSquares,
    /// A knight, bishop, rook or queen (index 0 to 3) can give check from a safe square.
    SafeCheck,
    UnsafeCheck,
    /// This counts the squares from which a queen would give check.
    OpenKing,
    /// The index is the victim, plus 5 for a minor attacker, 10 for a rook, 15 if not to move.
    Threat,
    /// This counts undefended enemies under attack, by the side to move (index 0) or the other (1).
    Hanging,
    /// A safe pawn push would attack a piece.
    PushThreat,
    Tempo,
}
