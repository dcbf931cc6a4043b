//! `prism-st mine`, which finds Laser Chess puzzles in self-play and prints them as a course, or as
//! rows for the built-in library.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};

use super::failure::{naming, say};
use super::{Failure, progress, roms};
use crate::games::REGISTRY;
use crate::games::laser_chess::built_in_puzzles;
use crate::host::native::notice;
use crate::players::laser_chess::puzzles::{self, Puzzle, Task, Titles};
use crate::rules::GameRng;
use crate::rules::laser_chess::Position;

const ROM: &str = "laser-chess";

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play and look through
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u32,
    /// How many puzzles to keep
    #[arg(long, value_name = "N", default_value_t = 72, value_parser = clap::value_parser!(u16).range(1..=2000))]
    count: u16,
    /// Makes the games, and so the puzzles, repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add each puzzle to this file when it is found, and choose from all that the file holds
    #[arg(long, value_name = "FILE")]
    found: Option<PathBuf>,
    /// Print rows for the built-in library, leaving out any that resemble a built-in puzzle
    #[arg(long)]
    rows: bool,
}

/// A file in which each line is the seed of a game, a tab, and a puzzle from that game.
struct FoundFile<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> FoundFile<'a> {
    fn open(path: &'a Path) -> Result<Self, Failure> {
        let file = File::options().read(true).append(true).create(true).open(path);
        Ok(Self { path, file: file.map_err(naming(path))? })
    }

    fn read(&self) -> Result<Vec<(u64, Puzzle)>, Failure> {
        let read_line = |(number, line): (u32, std::io::Result<String>)| {
            let line = line.map_err(naming(self.path))?;
            let failure = |cause: &dyn std::fmt::Display| {
                Failure::in_file(self.path, format_args!("line {number}: {cause}"))
            };
            let (game, row) = line.split_once('\t').unwrap_or_default();
            let game = game.parse().map_err(|_| failure(&"this is not the seed of a game"))?;
            Ok((game, row.parse().map_err(|error| failure(&error))?))
        };
        (1..).zip(BufReader::new(&self.file).lines()).map(read_line).collect()
    }

    fn append(&mut self, game: u64, puzzle: &Puzzle) -> Result<(), Failure> {
        self.file.write_all(format!("{game}\t{puzzle}\n").as_bytes()).map_err(naming(self.path))
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Args { games, count, .. } = *args;
    let seed = args.seed.unwrap_or_else(rand::random);
    let known = if args.rows { built_in_puzzles(&REGISTRY) } else { Vec::new() };
    let chosen = puzzles::collect(search(args, seed)?, count.into(), &known);
    if chosen.is_empty() {
        return Err(Failure::new(format_args!("{games} games gave no puzzle; try more --games")));
    }
    if chosen.len() < count.into() {
        notice(format_args!("{games} games gave only {} of {count} puzzles", chosen.len()));
    }
    if args.rows {
        return chosen.iter().try_for_each(say);
    }
    say(format_args!(
        "# Made by `prism-st mine --games {games} --count {count} --seed {seed}`.\n\
         # Every puzzle is proven, and has one solution. Grades and themes are computed.\n\
         format = 1\ntitle = \"Laser Chess Puzzles\"\nrules = \"laser-chess-course\""
    ))?;
    let mut titles = Titles::default();
    chosen.iter().try_for_each(|puzzle| say(challenge(titles.next(puzzle.theme), puzzle)))
}

/// Plays the games, and returns each puzzle that they or the `--found` file hold, with its game.
fn search(args: &Args, seed: u64) -> Result<Vec<(u64, Puzzle)>, Failure> {
    let game = roms::notated_game(ROM.as_ref())?;
    let Some(start) = game.start().downcast_ref::<Position>() else {
        return Err(Failure::new(format_args!("your ROM {ROM} is not a game of Laser Chess")));
    };
    let mut file = args.found.as_deref().map(FoundFile::open).transpose()?;
    let mut found = file.as_ref().map(FoundFile::read).transpose()?.unwrap_or_default();
    let mut rng = GameRng::seed_from_u64(seed);
    let bar = progress::bar(args.games.into());
    for game in bar.wrap_iter(0..args.games).map(|_| rng.random()) {
        for puzzle in puzzles::mine(start, game) {
            if let Some(file) = &mut file {
                file.append(game, &puzzle)?;
            }
            found.push((game, puzzle));
        }
    }
    bar.finish_and_clear();
    Ok(found)
}

fn challenge(title: &str, puzzle: &Puzzle) -> String {
    let Puzzle { start, task, theme, difficulty, .. } = puzzle;
    let goal = if *task == Task::Defend { "survive".into() } else { task.to_string() };
    format!(
        "\n[[challenge]]\ntitle = \"{title}\"\ntheme = \"{theme}\"\ngrade = {difficulty}\n\
         goal = \"{goal}\"\nsolution = \"{}\"\nlayout = \"\"\"\n{}\n\"\"\"",
        puzzle.solution_text(),
        start.to_string().replace(" / ", "\n").replace(" ; ", "\n; "),
    )
}
