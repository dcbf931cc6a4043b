//! `prism-st mine`, which finds Laser Chess puzzles in self-play and prints them as a course.

use rand::{RngExt, SeedableRng};

use super::failure::say;
use super::{Failure, progress, roms};
use crate::host::native::notice;
use crate::players::laser_chess::puzzles::{self, Puzzle};
use crate::rules::GameRng;
use crate::rules::laser_chess::Position;

const ROM: &str = "laser-chess";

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
    let game = roms::notated_game(ROM.as_ref())?;
    let Some(start) = game.start().downcast_ref::<Position>() else {
        return Err(Failure::new(format_args!("your ROM {ROM} is not a game of Laser Chess")));
    };
    let seed = seed.unwrap_or_else(rand::random);
    let mut rng = GameRng::seed_from_u64(seed);
    let bar = progress::bar(games.into());
    let mined = bar.wrap_iter(0..games).map(|_| puzzles::mine(start, rng.random()));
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
        puzzle.start.to_string().replace(" / ", "\n").replace(" ; ", "\n; "),
    )
}
