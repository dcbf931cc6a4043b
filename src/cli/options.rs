//! Defines the options that all the commands that run the machine share.

use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::builder::{RangedI64ValueParser, TypedValueParser};

use super::blocks;
use crate::app::LaunchOptions;
use crate::host::native::window::{RendererChoice, WindowOptions};
use crate::machine::export::MAX_SCALE;
use crate::replay::{PlayerKind, TimeLimit};

#[derive(clap::Args)]
pub struct Options {
    /// Skip the title screen and the set-up; a side that is not named is human
    #[arg(long)]
    pub start: bool,
    /// Who plays green, or White: human, or level1 to level8
    #[arg(long, visible_alias = "white", value_name = "WHO")]
    green: Option<PlayerKind>,
    /// Who plays red, or Black
    #[arg(long, visible_alias = "black", value_name = "WHO")]
    red: Option<PlayerKind>,
    /// The time for each turn
    #[arg(long, value_name = "SECONDS", value_parser = seconds(), conflicts_with_all = ["game_time", "load"])]
    turn_time: Option<NonZeroU16>,
    /// Each side's time for the whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds(), conflicts_with = "load")]
    game_time: Option<NonZeroU16>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", conflicts_with = "load")]
    pub position: Option<String>,
    /// Carry on a saved game, a replay or a PGN game
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Write the game to this file as well, as it is played
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Make teleports and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A palette's name, or a .gpl, .hex, .pal, .txt, .png, .pi1, .pc1 or .neo file
    #[arg(long, value_name = "NAME|FILE")]
    pub palette: Option<PathBuf>,
    /// Paper the desktop with a Degas or NEOchrome picture
    #[arg(long, value_name = "FILE")]
    pub wallpaper: Option<PathBuf>,
    /// Open the window at N times 320x200, or at the largest scale that fits the monitor
    #[arg(long, value_name = "N", value_parser = scale())]
    scale: Option<u8>,
    /// Run unattended: an attract loop, a game picker, and no way out for guests
    #[arg(long, conflicts_with = "load")]
    pub kiosk: bool,
    /// Fill the monitor
    #[arg(long)]
    fullscreen: bool,
    /// Leave the sound card alone
    #[arg(long)]
    mute: bool,
    /// What draws the window
    #[arg(long, value_enum, default_value_t)]
    renderer: RendererChoice,
    #[command(flatten, next_help_heading = "Falling blocks")]
    pub blocks: blocks::Options,
}

fn seconds() -> impl TypedValueParser<Value = NonZeroU16> {
    clap::value_parser!(u16).range(1..).try_map(NonZeroU16::try_from)
}

pub fn scale() -> RangedI64ValueParser<u8> {
    (1..=i64::from(MAX_SCALE)).into()
}

impl Options {
    pub fn window_options(&self) -> WindowOptions {
        let Self { scale, fullscreen, mute, renderer, .. } = *self;
        WindowOptions { scale, fullscreen, mute, renderer }
    }

    pub fn launch_options(&self) -> LaunchOptions {
        let per_turn = self.turn_time.map(TimeLimit::SecondsPerTurn);
        let time = per_turn.or(self.game_time.map(TimeLimit::SecondsPerGame));
        LaunchOptions { players: [self.green, self.red], time }
    }
}
