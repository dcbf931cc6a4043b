//! The numbers that make the shared search more or less selective. Each game has its own set,
//! found by playing matches.

/// Scores are in the units of the evaluation, and depths are in eighths of a turn.
pub struct Tuning {
    /// A position's turns are listed with this breadth, plus its depth.
    pub least_breadth: usize,
    /// The sixteenth turn in a list is searched this much less deeply, and the 256th twice that.
    pub late_reduction: i32,
    /// The reply to a null move is searched this much less deeply than the reply to a real turn.
    pub null_move_reduction: i32,
    /// Futility pruning assumes that one quiet action adds at most this to the evaluation.
    pub futility_margin: i32,
    /// Reverse futility pruning, if it is used, assumes that a side loses at most this in a turn.
    pub reverse_futility_margin: Option<i32>,
    /// An action's history moves it up or down the list by as much as this difference in score.
    pub history_weight: i32,
    /// Quiescence search plays at most this many captures or shots.
    pub quiescence_depth: u8,
    /// Delta pruning assumes that a capture gains at most this much beyond the material it takes.
    pub delta_margin: i32,
    /// The computer prefers a draw only when it is behind by more than this.
    pub contempt: i32,
}
