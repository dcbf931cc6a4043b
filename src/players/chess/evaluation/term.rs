//! The families of features that the evaluation weighs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Term {
    /// By kind.
    Material,
    /// By square, from the side's own edge and with its king on the right wing; likewise below.
    PawnSquare,
    KnightSquare,
    BishopSquare,
    RookSquare,
    QueenSquare,
    KingSquare,
    /// By the number of squares within reach that no enemy pawn guards.
    KnightMobility,
    BishopMobility,
    RookMobility,
    QueenMobility,
    BishopPair,
    /// For each pawn on a bishop's colour: its own side's, and the enemy's.
    BishopPawns,
    /// A knight or a bishop that a pawn guards and no pawn can chase.
    Outpost,
    MinorBehindPawn,
    /// Half open, and open.
    RookFile,
    /// By kind from the knight, for each step from the side's own king; then from the enemy's.
    KingDistance,
    Doubled,
    /// With an enemy pawn ahead, and on an open file.
    Isolated,
    /// By rank; likewise below.
    Abreast,
    Supported,
    Passed,
    PassedBlocked,
    /// No enemy guards the way ahead.
    PassedFree,
    /// The square ahead is guarded.
    PassedEscorted,
    /// For each step from a king to the square ahead.
    PassedOwnKing,
    PassedEnemyKing,
    /// The enemy has only a king and pawns, and the king is too far.
    Unstoppable,
    /// By the rank of the nearest pawn ahead, or 0: on the king's file, then beside it.
    Shelter,
    /// The same for enemy pawns: free, then blocked.
    Storm,
    /// By kind from the knight, for each attack on a square around the enemy king.
    ZoneAttack,
    /// By the number of pieces that make one: without a queen on the board, then with.
    Attackers,
    /// By the number of attacked squares there that only the king guards, likewise.
    WeakSquares,
    /// By kind from the knight.
    SafeCheck,
    RiskyCheck,
    /// For each square from which a queen would check.
    OpenKing,
    /// By victim: from a pawn, a minor piece, a rook; for the mover, then for the other side.
    Threat,
    /// For the mover, then for the other side.
    Hanging,
    /// A safe step of a pawn would attack a piece.
    PushThreat,
    Tempo,
}
