//! Parses the arguments of UCI's `go` command, and shares a clock out among the moves.

use std::iter::Peekable;
use std::str::SplitWhitespace;
use std::time::Duration;

use crate::players::Searchable;
use crate::players::chess::Limits;
use crate::rules::Seat;
use crate::rules::chess::{BLACK, Move, Position, WHITE};

pub type Words<'a> = Peekable<SplitWhitespace<'a>>;

/// Times are capped at a year, in milliseconds, which keeps every sum far from overflow.
const MAX_TIME: u64 = 365 * 86_400_000;
/// What a search without a clock is taken to last, when its nodes are shared out.
const UNTIMED_ESTIMATE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Go {
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    movetime: Option<Duration>,
    depth: Option<u8>,
    nodes: Option<u64>,
    mate: Option<u8>,
    search_moves: Vec<Move>,
    pub infinite: bool,
}

/// The time for one move.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// What it should take, if there is a clock to save time on.
    pub usual: Option<Duration>,
    pub most: Duration,
}

impl Go {
    pub fn parse(mut words: Words) -> Result<Self, String> {
        let mut go = Self::default();
        while let Some(word) = words.next() {
            // A clock that has been overdrawn is sent as a negative number.
            let mut number = || match words.next().map(str::parse::<i128>) {
                Some(Ok(number)) => Ok(number.clamp(0, u64::MAX.into()) as u64),
                _ => Err(format!("go {word} takes a whole number")),
            };
            let time = |milliseconds: u64| Duration::from_millis(milliseconds.min(MAX_TIME));
            let small = |number: u64| u8::try_from(number).unwrap_or(u8::MAX).max(1);
            match word {
                "wtime" => go.clocks[WHITE] = Some(time(number()?)),
                "btime" => go.clocks[BLACK] = Some(time(number()?)),
                "winc" => go.increments[WHITE] = time(number()?),
                "binc" => go.increments[BLACK] = time(number()?),
                "movestogo" => go.moves_to_go = u32::try_from(number()?).ok().filter(|&n| n > 0),
                "movetime" => go.movetime = Some(time(number()?)),
                "depth" => go.depth = Some(small(number()?)),
                "mate" => go.mate = Some(small(number()?)),
                "nodes" => go.nodes = Some(number()?),
                "infinite" | "ponder" => go.infinite = true,
                "searchmoves" => go.search_moves.extend(std::iter::from_fn(|| {
                    words.next_if_map(|word| word.parse::<Move>().or(Err(word)))
                })),
                _ => {}
            }
        }
        Ok(go)
    }

    /// Whether the answer has to wait for `stop`.
    pub fn is_endless(&self, mover: Seat) -> bool {
        let is_timed = self.movetime.or(self.clocks[mover]).is_some();
        self.infinite || !is_timed && self.nodes.is_none() && self.depth.or(self.mate).is_none()
    }

    pub fn allowance(&self, mover: Seat, overhead: Duration) -> Option<Allowance> {
        let from_clock = self.clocks[mover].map(|clock| {
            let usable = clock.saturating_sub(overhead);
            let moves = self.moves_to_go.unwrap_or(u32::MAX).min(Position::ACTIONS_AHEAD);
            let usual = usable / (moves + 1) + self.increments[mover] / 2;
            let most = (4 * usual).min(if moves == 1 { usable * 3 / 4 } else { usable / 3 });
            Allowance { usual: Some(usual.min(most)), most }
        });
        let fixed = self.movetime.map(|most| Allowance { usual: None, most });
        from_clock.into_iter().chain(fixed).min_by_key(|it| it.most).filter(|_| !self.infinite)
    }

    pub fn limits(self, allowance: Option<Allowance>) -> Limits {
        let time = allowance.map_or(UNTIMED_ESTIMATE, |time| time.usual.unwrap_or(time.most));
        let most = self.nodes.unwrap_or(u64::MAX);
        let mut limits = Limits::full_strength(Position::nodes_in(time).min(most), most);
        limits.search_moves = self.search_moves;
        if let Some(depth) = self.depth {
            limits.depth = depth;
            limits.mate = limits.mate.min(depth.div_ceil(2));
        }
        if let Some(moves) = self.mate {
            // Trying everything is hopeless for a long mate, which the main search may still find.
            limits.depth = limits.depth.min(moves.saturating_mul(2).saturating_add(10));
            limits.mate = moves;
        }
        limits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn most(text: &str) -> Option<u128> {
        let go = Go::parse(text.split_whitespace().peekable()).unwrap();
        go.allowance(BLACK, Duration::from_millis(50)).map(|time| time.most.as_millis())
    }

    #[test]
    fn a_move_never_spends_the_overhead_or_an_increment_that_is_not_yet_earned() {
        assert_eq!(most("wtime 9000 btime 350 binc 60000"), Some(100));
        assert_eq!(most("btime 450 movestogo 1"), Some(300));
        assert_eq!(most("btime -20 binc 20"), Some(0));
    }

    #[test]
    fn the_tightest_limit_holds_unless_the_search_is_infinite() {
        assert_eq!(most("btime 60000 movetime 70"), Some(70));
        assert_eq!(most("btime 60000 infinite"), None);
        assert_eq!(most("btime 99999999999999999999999 movetime 5"), Some(5));
    }
}
