//! How far each game has been played, so that one taken up from an earlier point does not rank.
//!
//! The file only ever grows by whole lines, so that two running copies lose none of each other's.

use std::collections::HashMap;

use crate::machine::{Folder, Place, Request, Services, text};

/// Starts each line, and names its format. Lines that start otherwise are left alone.
const REACHED: &str = "reached-1";

#[derive(Default)]
pub struct Ledger {
    /// The furthest tick of each game, by its serial.
    reached: HashMap<u32, u32>,
}

impl Ledger {
    /// The tick noted for a game that is over.
    pub const FINISHED: u32 = u32::MAX;

    pub fn place() -> Place {
        Place::new(Folder::Scores, "ledger.txt")
    }

    pub fn parse(file: &str) -> Self {
        let mut ledger = Self::default();
        for (_, line) in text::lines(file) {
            if let [REACHED, serial, tick] = line.split_whitespace().collect::<Vec<_>>()[..]
                && let (Ok(serial), Ok(tick)) = (serial.parse(), tick.parse())
            {
                ledger.advance(serial, tick);
            }
        }
        ledger
    }

    pub fn has_gone_past(&self, serial: u32, tick: u32) -> bool {
        self.reached.get(&serial).is_some_and(|&reached| reached > tick)
    }

    /// Like `note`, but in memory only.
    pub fn advance(&mut self, serial: u32, tick: u32) {
        let reached = self.reached.entry(serial).or_default();
        *reached = tick.max(*reached);
    }

    pub fn note(&mut self, serial: u32, tick: u32, services: &mut Services) {
        self.advance(serial, tick);
        services.request(Request::Append(Self::place(), format!("{REACHED} {serial} {tick}\n")));
    }
}
