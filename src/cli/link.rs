//! `prism-st link` prints a link that holds a game or a position.

use std::path::PathBuf;

use super::failure::{Failure, naming, say};
use super::game_file::GameFile;
use crate::app::link;
use crate::games::REGISTRY;
use crate::host::native::clock;
use crate::host::native::home::Home;
use crate::profile::{Profile, Storage};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, a saved game, or a FEN or PGN file
    file: PathBuf,
    /// The address of a copy of the web page [default: the setting `site`]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

fn site_in_settings() -> Result<String, Failure> {
    let storage = Storage::default();
    let loading = Profile::load(storage.clone(), REGISTRY.settings_tables(), None);
    Ok(Home::of_user().block_on(&storage, loading).map_err(Failure::new)?.settings.site)
}

pub fn run(Args { file, site }: &Args) -> Result<(), Failure> {
    let replay = GameFile::read(file, clock::local_time())?.replay;
    REGISTRY.verify(&replay).map_err(naming(file))?;
    let site = site.clone().map_or_else(site_in_settings, Ok)?;
    say(link::of_game(&replay, &site, &REGISTRY).map_err(naming(file))?)
}
