//! Sets the machine up as the page's address asks, as the command line's options do elsewhere.

use std::io;
use std::path::Path;
use std::pin::Pin;

use jiff::civil::DateTime;
use serde::Deserialize;

use crate::app::{Context, LaunchOptions, Rom, link, startup};
use crate::desktop::{Desktop, Launch};
use crate::games::{self, REGISTRY};
use crate::host::portable::document::{self, Document};
use crate::profile::Storage;

/// The parameters are as the address has them, so that a mistake in one can be reported.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PageOptions {
    pub address: String,
    pub now: DateTime,
    pub has_storage: bool,
    /// Random numbers for the seed, if none is chosen, and for the games' serial numbers.
    pub random: [u32; 2],
    /// The ROMs that this copy of the page leaves out.
    without: Vec<String>,
    rom: Option<String>,
    seed: Option<String>,
    green: Option<String>,
    red: Option<String>,
    start: bool,
    kiosk: bool,
}

pub type Booting = Pin<Box<dyn Future<Output = io::Result<Desktop>>>>;

/// Parses a parameter that may be absent, and notes any mistake in it.
fn parse<T: std::str::FromStr>(
    text: &Option<String>,
    rule: &str,
    mistakes: &mut Vec<String>,
) -> Option<T> {
    text.as_ref()?.parse().inspect_err(|_| mistakes.push(rule.into())).ok()
}

fn find_rom(name: &str, cx: &Context, mistakes: &mut Vec<String>) -> Option<Rom> {
    let rom = cx.library().rom(name).cloned();
    if rom.is_none() {
        mistakes.push(format!(
            "There is no game called \"{}\" here.",
            String::from_iter(name.chars().take(40))
        ));
    }
    rom
}

pub fn boot(options: PageOptions, storage: Storage) -> Booting {
    Box::pin(async move {
        let mut mistakes = Vec::new();
        let seed = parse(&options.seed, "A seed is a whole number.", &mut mistakes);
        let rule = "A player is human, or level1 to level8.";
        let players = [&options.green, &options.red].map(|who| parse(who, rule, &mut mistakes));
        let [random_seed, serial] = options.random;
        let loading = startup::load_context(
            &REGISTRY,
            &storage,
            seed.unwrap_or(random_seed.into()),
            serial,
            None,
        );
        // The context has put any error on the screen, and a page has nowhere else for it.
        let (mut cx, _) = loading.await?;
        let is_left_out =
            |rom: &Rom| options.without.contains(&rom.name) && REGISTRY.is_built_in(&rom.name);
        cx.library_mut().roms.retain(|rom| !is_left_out(rom));
        cx.services().now = options.now;
        cx.services().page_address = Some(options.address.split(['?', '#']).take(1).collect());
        cx.state_mut().set(LaunchOptions { players, time: None });
        games::set_start_flags(seed.is_some(), options.start, &mut cx);
        let named = options.rom.as_ref().and_then(|name| find_rom(name, &cx, &mut mistakes));
        let first = REGISTRY.main_roms.iter().find_map(|name| cx.library().rom(name)).cloned();
        let to_start = named.clone().or(first).filter(|_| options.start);

        let mut desktop = Desktop::new(cx);
        let has_link = link::is_link(&options.address) && !options.kiosk;
        if options.kiosk {
            desktop.become_kiosk(named.as_ref());
            if to_start.is_some() {
                desktop.admit_guest();
            }
        }
        let launch = match to_start {
            _ if has_link => None,
            Some(rom) => Some(Launch::Start(rom)),
            None if options.kiosk => None,
            None => {
                let latest = desktop.context().profile().recordings.latest().await;
                let latest = latest.inspect_err(|error| mistakes.push(error.to_string()));
                Some(Launch::Title { rom: named, latest: latest.unwrap_or_default() })
            }
        };
        launch.map(|launch| desktop.open(launch)).transpose().map_err(io::Error::other)?;
        if has_link {
            open_link(&options.address, &mut desktop);
        }
        if !mistakes.is_empty() {
            desktop.context_mut().tell(mistakes.join(" "));
        }
        Ok(desktop)
    })
}

pub fn open_link(address: &str, desktop: &mut Desktop) {
    let opened = Document::from_link(address, &REGISTRY)
        .and_then(|it| it.open(Path::new(""), false, desktop));
    if let Err(error) = opened {
        document::report_failure(format!("This link cannot be opened: {error}."), desktop);
    }
}
