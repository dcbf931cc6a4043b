//! What differs between the games in a match.

use super::outsider::{ExternalEngine, Laser};
use super::uci::Uci;
use crate::players::baseline::Baseline;

use crate::rules::{chess, laser_chess, lazerchess};

const KING_LOST: &str = "king lost";

pub trait Contest: Baseline {
    /// How another program is spoken to.
    type ExternalEngine: ExternalEngine<Self>;

    /// A clock is shared out as if its side had this many actions still to make.
    const ACTIONS_AHEAD: u32;
    /// Every way in which a game can end, as the score lists them.
    const ENDINGS: &[&str] = &[KING_LOST, "repetition", "quiet turns", "forfeit"];

    /// Why the board shows an outcome.
    fn ending(&self) -> String {
        KING_LOST.into()
    }

    /// A line of an openings file without what follows its position.
    fn opening_in(line: &str) -> &str {
        line
    }
}

impl Contest for laser_chess::Position {
    type ExternalEngine = Laser;

    const ACTIONS_AHEAD: u32 = 80;
}

impl Contest for lazerchess::Position {
    type ExternalEngine = Laser;

    const ACTIONS_AHEAD: u32 = 40;
}

impl Contest for chess::Position {
    type ExternalEngine = Uci;

    const ACTIONS_AHEAD: u32 = 24;
    const ENDINGS: &[&str] = &[
        "checkmate",
        "stalemate",
        "insufficient material",
        "fifty moves",
        "repetition",
        "forfeit",
    ];

    fn ending(&self) -> String {
        self.end().map(|end| end.to_string()).unwrap_or_default()
    }

    /// In EPD, operations follow the first four fields, where a FEN has its two counters.
    fn opening_in(line: &str) -> &str {
        let line = line.split(';').next().unwrap_or(line);
        let fields = line.split_inclusive(char::is_whitespace);
        let mut seen = 0;
        let position = fields.take_while(|field| {
            seen += usize::from(!field.trim().is_empty());
            seen <= 4 || !field.starts_with(char::is_alphabetic)
        });
        &line[..position.map(str::len).sum()]
    }
}
