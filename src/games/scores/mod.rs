//! High scores: the tables, which games may enter them, and their window.

mod hall;
mod ledger;
mod table;
mod window;

use std::collections::HashMap;

pub use hall::Hall;
pub use ledger::Ledger;
pub use table::{Score, Table};
pub use window::{ROW_HEIGHT, ScoreWindow, draw_row};

use super::{Audience, Context};
use crate::machine::{Amended, Folder, Pending, Place, Services};
use crate::rom::Rom;

/// What a table's file holds after a change, or why it could not be changed.
type Reply = Pending<Result<Vec<u8>, String>>;

/// Each game's table, as it was when last read or written.
#[derive(Default)]
pub struct Scores {
    tables: HashMap<String, Table>,
    replies: Vec<(String, Reply)>,
    pub ledger: Ledger,
}

/// Where the replay of a score is kept.
pub fn proof(rom: &str, serial: u32) -> Place {
    Place::new(Folder::Proofs, &format!("{rom}-{serial}.{}", crate::replay::EXTENSION))
}

/// Shows a game's table: in a window, or to a kiosk's guest on a screen of its own.
pub fn show(rom: &Rom, cx: &mut Context) {
    if cx.audience == Audience::Guest {
        let hall = Hall::new(rom, cx);
        cx.open(hall);
    } else {
        let window = ScoreWindow::new(rom, cx);
        cx.start(window);
    }
}

impl Scores {
    pub fn table(&self, rom: &str) -> &Table {
        static EMPTY: Table = Table::EMPTY;
        self.tables.get(rom).unwrap_or(&EMPTY)
    }

    /// Whether every change that was asked for has been made, or has failed.
    pub fn is_settled(&self) -> bool {
        self.replies.is_empty()
    }

    /// Reads a table again, since another running copy may have changed it.
    pub fn refresh(&mut self, rom: &str, services: &mut Services) {
        self.amend(rom, services, |_| {});
    }

    /// Makes a change to what the table's file holds at that moment.
    pub fn amend(
        &mut self,
        rom: &str,
        services: &mut Services,
        change: impl Fn(&mut Table) + 'static,
    ) {
        let name = rom.to_owned();
        let amendment = move |file: Option<&[u8]>| {
            let old = file.map_or(Ok(Table::EMPTY), Table::parse)?;
            let mut new = old.clone();
            change(&mut new);
            let deleted = old.scores().iter().filter(|score| new.place_of(score.serial).is_none());
            let mut obsolete: Vec<_> = deleted.map(|score| proof(&name, score.serial)).collect();
            obsolete.extend(new.drop_surplus().map(|score| proof(&name, score.serial)));
            let changed = new != old || !obsolete.is_empty();
            Ok(Amended { contents: changed.then(|| new.to_string().into()), obsolete })
        };
        let place = Place::new(Folder::Scores, &format!("{rom}.toml"));
        self.replies.push((rom.into(), services.amend(place, Box::new(amendment))));
    }

    /// Takes in the host's replies.
    pub fn tick(&mut self, services: &mut Services) {
        self.replies.retain(|(rom, reply)| {
            match reply.take() {
                Some(Ok(file)) => {
                    _ = self.tables.insert(rom.clone(), Table::parse(&file).unwrap_or(Table::EMPTY))
                }
                Some(Err(fault)) => services.tell(format!("The scores cannot be kept. {fault}")),
                None => return true,
            }
            false
        });
    }
}
