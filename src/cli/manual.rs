//! `prism-st manual` makes the man page or a shell's completions from the definition of the
//! command line.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::failure::{Failure, say};

const CLOSING_SECTIONS: &str = include_str!("../../packaging/closing.roff");

#[derive(clap::Args)]
pub struct Args {
    /// Print this shell's completions in place of the man page
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

pub fn run(args: &Args, mut command: Command) -> Result<(), Failure> {
    let mut text = Vec::new();
    match args.completions {
        Some(shell) => clap_complete::generate(shell, &mut command, "prism-st", &mut text),
        None => write_man_page(command, &mut text).map_err(Failure::new)?,
    }
    say(String::from_utf8_lossy(&text).trim_end())
}

/// Writes one page for all the subcommands, where `clap_mangen` would refer to a page for each.
fn write_man_page(command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone()).section("6");
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    page.extend(b".SH COMMANDS\n");
    for subcommand in command.get_subcommands() {
        let is_own = |option: &&clap::Arg| {
            option.is_positional()
                || command.get_arguments().all(|shared| shared.get_help() != option.get_help())
        };
        let usage = subcommand.clone().render_usage().to_string().replace("Usage: ", "");
        let mut roff = clap_mangen::roff::Roff::new();
        roff.control("SS", [&*usage]);
        roff.text([subcommand.get_about().unwrap_or_default().to_string().into()]);
        for option in
            subcommand.get_arguments().filter(is_own).filter(|option| !option.is_hide_set())
        {
            roff.control("TP", []).text([clap_mangen::roff::bold(option.to_string())]);
            roff.text([option.get_help().unwrap_or_default().to_string().into()]);
        }
        roff.to_writer(page)?;
    }
    page.extend(CLOSING_SECTIONS.bytes());
    Ok(())
}
