//! Defines the options of the falling-block games, and translates the ways in which the original
//! Tetrix wrote them.

use std::ffi::OsString;
use std::path::Path;

use crate::games::blocks::{BlocksOptions, Players, TETRIX};
use crate::rules::blocks::{Difficulty, StartLevel};

/// Each row has one of Tetrix's flags, its ToolType, and the long option that they stand for.
const SWITCHES: [[&str; 3]; 5] = [
    ["-wb", "WORKBENCH", "--workbench"],
    ["-t", "NOTITLE", "--no-title"],
    ["-s", "SILENT", "--silent"],
    ["-n", "NEXT", "--next"],
    ["-d", "DISTRIBUTION", "--distribution"],
];
const VALUES: [[&str; 3]; 2] = [["-l", "LEVEL", "--level"], ["-d", "DIFFICULTY", "--difficulty"]];

#[derive(clap::Args)]
#[group(id = "blocks")]
#[command(args_override_self = true)]
pub struct Options {
    /// The level to start at, from 0 to 9 [Tetrix: -l#, LEVEL=#]
    #[arg(long, value_name = "N")]
    level: Option<StartLevel>,
    /// Tetrix's rows of rubble, from 0 to 15 [-d#, DIFFICULTY=#]
    #[arg(long, value_name = "N")]
    difficulty: Option<Difficulty>,
    /// Show the next piece [Tetrix: -n, NEXT=]
    #[arg(long)]
    next: bool,
    /// Show Tetrix's distribution [-d, DISTRIBUTION=]
    #[arg(long)]
    distribution: bool,
    /// Switch Tetrix's sound off [-s, SILENT=]
    #[arg(long)]
    silent: bool,
    /// Skip Tetrix's title [-t, NOTITLE=]
    #[arg(long)]
    no_title: bool,
    /// Play Tetrix in a window on the desktop [-wb, WORKBENCH=]
    #[arg(long)]
    workbench: bool,
    /// Let the bot play
    #[arg(long, conflicts_with_all = ["partner", "record"])]
    demo: bool,
    /// Let the bot be the second player in Bitris
    #[arg(long)]
    partner: bool,
}

impl Options {
    pub fn to_game_options(&self, chosen_seed: bool, starts_at_once: bool) -> BlocksOptions {
        let Self { level, difficulty, next, distribution, silent, no_title, workbench, .. } = *self;
        let players = match (self.demo, self.partner) {
            (true, _) => Players::Demo,
            (_, true) => Players::BotPartner,
            _ => Players::People,
        };
        let has_switch = next || distribution || silent || no_title || workbench;
        BlocksOptions {
            level: level.unwrap_or_default(),
            difficulty: difficulty.unwrap_or_default(),
            is_from_flags: starts_at_once || has_switch || level.is_some() || difficulty.is_some(),
            players,
            chosen_seed,
            workbench,
            no_title,
            silent,
            next,
            distribution,
        }
    }
}

/// Returns the long option for one of Tetrix's flags or ToolTypes.
fn option_for(word: &str) -> Option<String> {
    let tool_type =
        |name: &str| word.split_once('=').filter(|(key, _)| key.eq_ignore_ascii_case(name));
    let switch = SWITCHES.iter().find(|[flag, name, _]| word == *flag || tool_type(name).is_some());
    switch.map(|[.., option]| (*option).into()).or_else(|| {
        VALUES.iter().find_map(|[flag, name, option]| {
            let value = word.strip_prefix(flag).or(tool_type(name).map(|(_, value)| value))?;
            Some(format!("{option}={value}"))
        })
    })
}

/// Rewrites Tetrix's flags, which no usual parser could tell apart, as long options.
pub fn expand_tetrix_flags(
    mut args: Vec<OsString>,
    command: fn() -> clap::Command,
) -> Vec<OsString> {
    if !args.iter().any(|arg| Path::new(arg).file_stem().is_some_and(|stem| stem == TETRIX)) {
        return args;
    }
    let command = command();
    let options = command.get_subcommands().flat_map(clap::Command::get_arguments);
    let valued: Vec<_> = options
        .filter(|option| option.get_action().takes_values())
        .filter_map(clap::Arg::get_long)
        .collect();
    let mut is_value = true;
    for arg in args.iter_mut().take_while(|arg| *arg != "--") {
        let word = arg.to_str().unwrap_or_default();
        let wants_value = word.strip_prefix("--").is_some_and(|name| valued.contains(&name));
        if let Some(option) = option_for(word).filter(|_| !is_value) {
            *arg = option.into();
        }
        is_value = wants_value;
    }
    args
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command() -> clap::Command {
        let script = clap::Arg::new("script").long("script");
        clap::Command::new("prism-st").subcommand(clap::Command::new("run").arg(script))
    }

    #[test]
    fn flags_and_tool_types_are_spelled_out_for_tetrix_alone() {
        for (given, meant) in [
            ("tetrix -wb -t -s -n", "tetrix --workbench --no-title --silent --next"),
            ("-d tetrix -d12 -l3", "--distribution tetrix --difficulty=12 --level=3"),
            (
                "run tetrix LEVEL=3 next= --script NEXT=",
                "run tetrix --level=3 --next --script NEXT=",
            ),
            ("tetris -l3", "tetris -l3"),
        ] {
            let words =
                |line| Vec::from_iter(format!("prism-st {line}").split(' ').map(Into::into));
            assert_eq!(expand_tetrix_flags(words(given), command), words(meant));
        }
    }
}
