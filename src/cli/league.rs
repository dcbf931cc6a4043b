//! `prism-st league`, which plays the round robin that rates the league's opponents, and measures
//! their styles.

use strum::VariantArray;

use super::failure::say;
use super::{Failure, progress, roms};
use crate::players::Budget;
use crate::players::laser_chess::league::{self, BOTS, Bot, Standing, Style};
use crate::rules::laser_chess::Position;

const ROM: &str = "laser-chess";

#[derive(clap::Args)]
pub struct Args {
    /// How many games each pair plays, changing sides after each
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// Gives every opponent the same search of this many nodes, so that only their styles differ
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Chooses the games, which are the same whenever this is
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(&Args { games, nodes, seed }: &Args) -> Result<(), Failure> {
    let game = roms::notated_game(ROM.as_ref())?;
    let Some(start) = game.start().downcast_ref::<Position>() else {
        return Err(Failure::new(format_args!("your ROM {ROM} is not a game of Laser Chess")));
    };
    let bots = BOTS.map(|bot| Bot { budget: nodes.map_or(bot.budget, Budget::nodes), ..bot });
    let bar = progress::bar(u64::from(games) * (bots.len() * (bots.len() - 1) / 2) as u64);
    let standings = league::round_robin(start, bots, games, seed, || bar.inc(1));
    bar.finish_and_clear();

    let ratings = league::ratings(&standings.map(|standing| standing.points), games);
    let styles: Vec<_> = Style::VARIANTS.iter().map(Style::to_string).collect();
    say(format_args!("opponent,style,rating,games,points,draws,{}", styles.join(",")))?;
    for ((bot, standing), rating) in bots.iter().zip(standings).zip(ratings) {
        let Standing { games, points, draws, .. } = standing;
        let measures = Style::VARIANTS.iter().map(|&it| format!("{:.2}", standing.measure(it)));
        let measures = Vec::from_iter(measures).join(",");
        let Bot { key, style, .. } = bot;
        say(format_args!("{key},{style},{rating:.0},{games},{points},{draws},{measures}"))?;
    }
    Ok(())
}
