//! Writes a game's whole state as one line of text. Replays take their checksums from that text, so
//! the format must not change.

use std::fmt::{self, Display, Formatter, Write};

use super::falling::{FallingStone, LockTimer};
use super::{Block, Clearing, Coord, Game, Piece, Scoring};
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

    /// Writes the state of each option that is on.
    fn write_options(&self, f: &mut Formatter) -> fmt::Result {
        if self.rules.queue.is_some() {
            f.write_str(" ; queue")?;
            self.later.iter().try_for_each(|piece| write!(f, " {piece}"))?;
        }
        if self.rules.hold {
            f.write_str(" ; hold")?;
            if let Some(held) = self.held {
                write!(f, " {held}")?;
            }
            flag(f, self.has_held, "used")?;
        }
        if self.rules.bag {
            f.write_str(" ; bag")?;
            self.randomizer.bag.iter().try_for_each(|kind| write!(f, " {}", kind.digit()))?;
        }
        if self.rules.scoring == Scoring::Rows {
            write!(f, " ; combo {}", self.streak.combo)?;
            flag(f, self.streak.last_was_hard, "back-to-back")?;
        }
        if self.rules.goal.is_some() {
            write!(f, " ; clock {} {}", self.count_in, self.ticks_played)?;
        }
        Ok(())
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
        self.write_options(f)?;
        let Self { score, level, lines, randomizer, status, .. } = self;
        write!(f, " ; score {score} level {level} lines {lines} ; dealt")?;
        self.distribution.iter().try_for_each(|count| write!(f, " {count}"))?;
        write!(f, " ; dice {} {} ; {status}", randomizer.seed, randomizer.rolls)?;
        flag(f, self.preview, "preview")
    }
}

impl Display for FallingStone {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { stone, waited, rows_by_gravity, dropped, previewed, lifts, lock, spin } = *self;
        let Coord { column, row } = stone.pivot;
        write!(f, "{}@{column},{row} waited {waited} fell {rows_by_gravity}", stone.piece)?;
        if lifts > 0 {
            write!(f, " lifts {lifts}")?;
        }
        if lock != LockTimer::default() {
            write!(f, " lock {} {} {}", lock.rested, lock.resets, lock.lowest)?;
        }
        if let Some(spin) = spin {
            write!(f, " spin {spin}")?;
        }
        flag(f, dropped, "dropped")?;
        flag(f, previewed, "previewed")
    }
}

impl Display for Piece {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Shape { kind, turns } => write!(f, "{}r{turns}", kind.digit()),
            Self::Standard { kind, turns } => write!(f, "{}s{turns}", kind.digit()),
            Self::Column(parts) => parts.iter().try_for_each(|kind| f.write_char(kind.digit())),
        }
    }
}

fn flag(f: &mut Formatter, is_set: bool, word: &str) -> fmt::Result {
    if is_set { write!(f, " {word}") } else { Ok(()) }
}
