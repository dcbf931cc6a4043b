//! Decides each game's opening, colours and seed. These follow from the match's seed alone, however
//! many games are played at once.

use std::path::Path;

use rand::{RngExt, SeedableRng};

use crate::cli::failure::{Failure, naming};
use crate::host::native::files;
use crate::machine::text::{self, LineError};
use crate::players::NotatedGame;
use crate::rules::{GameRng, Seat};

const MAX_OPENINGS_BYTES: u64 = 16 << 20;

pub struct Pairing {
    /// Games are numbered from 1.
    pub number: u32,
    pub seat_of_a: Seat,
    pub opening: String,
    /// Each game has its own generator, so that its length does not change later openings.
    pub rng: GameRng,
}

pub struct Schedule {
    numbers: std::ops::RangeInclusive<u32>,
    book: std::iter::Cycle<std::vec::IntoIter<String>>,
    opening: String,
    rng: GameRng,
}

impl Schedule {
    /// With an empty `book`, the openings are random.
    pub fn new(games: u32, book: Vec<String>, seed: u64) -> Self {
        let rng = GameRng::seed_from_u64(seed);
        Self { numbers: 1..=games, book: book.into_iter().cycle(), opening: String::new(), rng }
    }

    pub fn next(&mut self, game: &dyn NotatedGame) -> Option<Pairing> {
        let number = self.numbers.next()?;
        let seat_of_a = if number % 2 == 1 { Seat::First } else { Seat::Second };
        if seat_of_a == Seat::First {
            self.opening = self.book.next().unwrap_or_else(|| game.random_opening(&mut self.rng));
        }
        let rng = GameRng::seed_from_u64(self.rng.random());
        Some(Pairing { number, seat_of_a, opening: self.opening.clone(), rng })
    }
}

/// Returns the positions in a file, after checking that `game` can be played from each.
pub fn read_openings(file: &Path, game: &mut dyn NotatedGame) -> Result<Vec<String>, Failure> {
    let bytes = files::read(file, MAX_OPENINGS_BYTES).map_err(naming(file))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::decode(&bytes).lines()) {
        let wrong = |cause: String| Failure::in_file(file, LineError::new(number, cause));
        let opening = match line.split_once('#').map_or(line, |(kept, _)| kept).trim() {
            "" => continue,
            text => (game.info().position_in_opening)(text),
        };
        game.set_position(opening).map_err(wrong)?;
        if let Some((_, cause)) = game.ending() {
            return Err(wrong(format!("the game is already over: {cause}")));
        }
        openings.push(opening.to_owned());
    }
    if openings.is_empty() {
        return Err(Failure::in_file(file, "there is no position in the file"));
    }
    Ok(openings)
}
