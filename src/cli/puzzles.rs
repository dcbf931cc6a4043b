//! `prism-st puzzles` prints a line of JSON for each Laser Chess puzzle, or for one day's.

use jiff::civil::Date;

use super::failure::{Failure, say};
use crate::games::REGISTRY;
use crate::games::laser_chess::built_in_puzzles;
use crate::players::laser_chess::puzzles::{Puzzle, library};

#[derive(clap::Args)]
pub struct Args {
    /// Print only the daily puzzle of this date
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    daily: Option<Date>,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse().ok().filter(|date: &Date| date.to_string() == text);
    date.ok_or("this is not a date such as 1987-04-01")
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let puzzles = built_in_puzzles(&REGISTRY);
    let daily = args.daily.and_then(library::daily_index).map(|index| &library::PUZZLES[index]);
    (1..)
        .zip(&puzzles)
        .filter(|&(_, puzzle)| args.daily.is_none() || daily == Some(puzzle))
        .try_for_each(|(id, puzzle)| say(report(id, puzzle)))
}

fn report(id: u32, puzzle: &Puzzle) -> serde_json::Value {
    serde_json::json!({
        "id": id,
        "position": puzzle.start.to_string(),
        "goal": puzzle.task.to_string(),
        "solution": puzzle.solution_text(),
        "theme": puzzle.theme.to_string(),
        "difficulty": puzzle.difficulty,
    })
}
