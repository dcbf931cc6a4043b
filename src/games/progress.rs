//! Which lessons and puzzles have been solved.
//!
//! The file only ever grows by whole lines, so that two running copies lose none of each other's.

use std::collections::HashSet;

use crate::machine::{Folder, Place, Request, Services, text};
use crate::replay::Checksum;
use crate::rom::Challenge;

/// Starts each line, and names its format. Lines that start otherwise are left alone.
const SOLVED: &str = "solved-1";

#[derive(Default)]
pub struct Progress {
    solved: HashSet<String>,
}

/// Goes by the position, so that a ROM can be reordered or retitled.
fn key(challenge: &Challenge) -> String {
    Checksum::of(&challenge.start.to_string()).to_string()
}

impl Progress {
    pub fn place() -> Place {
        Place::new(Folder::Scores, "progress.txt")
    }

    pub fn parse(file: &str) -> Self {
        let key = |line: &str| Some(line.strip_prefix(SOLVED)?.split_whitespace().next()?.into());
        Self { solved: text::lines(file).filter_map(|(_, line)| key(line)).collect() }
    }

    pub fn has_solved(&self, challenge: &Challenge) -> bool {
        self.solved.contains(&key(challenge))
    }

    pub fn record(&mut self, challenge: &Challenge, services: &mut Services) {
        if self.solved.insert(key(challenge)) {
            let line = format!("{SOLVED} {} {:?}\n", key(challenge), challenge.title);
            services.request(Request::Append(Self::place(), line));
        }
    }
}
