//! Writes a game's whole state as one line of text. Replays take their checksums from that text, so
//! the format must not change.

use std::fmt::{self, Display, Formatter, Write};

use super::game::FallingStone;
use super::{Block, Clearing, Coord, Game, Piece};
use crate::rules::Seat;

impl Game {
    /// Returns a string for each row from the top, using `.`, a kind's digit, or `#` for rubble.
    pub fn pit_rows(&self) -> Vec<String> {
        let letter = |coord| match self.pit.get(coord) {
            None => '.',
            Some(Block::Stone(kind)) => kind.digit(),
            Some(Block::Rubble) => '#',
        };
        let row = |row| (0..self.pit.width()).map(|column| letter(Coord { column, row })).collect();
        (0..self.pit.height()).map(row).collect()
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.pit_rows().join("/"))?;
        for seat in Seat::BOTH {
            let Some(next) = self.next[seat] else { continue };
            match self.falls[seat] {
                Some(fall) => write!(f, " ; {fall} next {next}")?,
                None => write!(f, " ; - next {next}")?,
            }
        }
        if let Some(Clearing { chain, points, elapsed, .. }) = self.clearing {
            write!(f, " ; clearing {chain} {points} {elapsed}")?;
        }
        let Self { score, level, lines, randomizer, status, .. } = self;
        write!(f, " ; score {score} level {level} lines {lines} ; dealt")?;
        self.distribution.iter().try_for_each(|count| write!(f, " {count}"))?;
        write!(f, " ; dice {} {} ; {status}", randomizer.seed, randomizer.rolls)?;
        flag(f, self.preview, "preview")
    }
}

impl Display for FallingStone {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { stone, waited, rows_by_gravity, dropped, previewed } = *self;
        let Coord { column, row } = stone.pivot;
        write!(f, "{}@{column},{row} waited {waited} fell {rows_by_gravity}", stone.piece)?;
        flag(f, dropped, "dropped")?;
        flag(f, previewed, "previewed")
    }
}

impl Display for Piece {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Shape { kind, turns } => write!(f, "{}r{turns}", kind.digit()),
            Self::Column(parts) => parts.iter().try_for_each(|kind| f.write_char(kind.digit())),
        }
    }
}

fn flag(f: &mut Formatter, is_set: bool, word: &str) -> fmt::Result {
    if is_set { write!(f, " {word}") } else { Ok(()) }
}
