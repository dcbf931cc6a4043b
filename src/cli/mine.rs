//! `prism-st mine`: finds puzzles in self-play and prints them as a course ROM.

use rand::{RngExt, SeedableRng};

use super::failure::say;
use super::{Failure, progress, roms};
use crate::host::notice;
use crate::players::laser_chess::puzzles::{self, Puzzle};
use crate::rom::HEADLINE;
use crate::rules::GameRng;
use crate::rules::laser_chess::Position;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play and look through
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u32,
    /// How many puzzles to keep
    #[arg(long, value_name = "N", default_value_t = 72, value_parser = clap::value_parser!(u8).range(1..=96))]
    count: u8,
    /// Makes the games, and so the puzzles, repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(&Args { games, count, seed }: &Args) -> Result<(), Failure> {
    let roms::Start::LaserChess(start) = roms::find_start(HEADLINE.as_ref())? else {
        return Err(Failure::new(format_args!("your ROM {HEADLINE} is not a game of Laser Chess")));
    };
    let seed = seed.unwrap_or_else(rand::random);
    let (mut dice, bar) = (GameRng::seed_from_u64(seed), progress::bar(games.into()));
    let mined = bar.wrap_iter(0..games).map(|_| puzzles::mine(&start, dice.random()));
    let course = puzzles::collect(mined.filter(|found| !found.is_empty()).collect(), count.into());
    bar.finish_and_clear();

    if course.is_empty() {
        return Err(Failure::new(format_args!("{games} games gave no puzzle; try more --games")));
    }
    if course.len() < count.into() {
        notice(format_args!("{games} games gave only {} of {count} puzzles", course.len()));
    }
    say(format_args!(
        "# Made by `prism-st mine --games {games} --count {count} --seed {seed}`.\n\
         # Every win is proven, and none has a shorter one. Grades and themes are computed.\n\
         format = 1\ntitle = \"Laser Chess Puzzles\"\nrules = \"laser-chess-course\""
    ))?;
    course.iter().try_for_each(|(title, puzzle)| say(challenge(title, puzzle)))
}

fn challenge(title: &str, puzzle: &Puzzle) -> String {
    let solution: Vec<_> = puzzle.solution.iter().map(ToString::to_string).collect();
    format!(
        "\n[[challenge]]\ntitle = \"{title}\"\ngrade = {}\ngoal = \"win in {}\"\n\
         solution = \"{}\"\nlayout = \"\"\"\n{}\n\"\"\"",
        puzzle.grade(),
        puzzle.turns,
        solution.join(" "),
        rows(&puzzle.start),
    )
}

fn rows(position: &Position) -> String {
    position.to_string().replace(" / ", "\n").replace(" ; ", "\n; ")
}
