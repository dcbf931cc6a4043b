//! `prism-st host` and `prism-st join`.

use std::path::{Path, PathBuf};

use super::Failure;
use super::failure::say;
use super::options::{Opening, Options, Surroundings};
use super::run::Script;
use crate::desktop::Desktop;
use crate::games::{Admission, LONGEST_NAME};
use crate::host::headless::Headless;
use crate::host::{self, Server, sockets, window};
use crate::net::{self, DEFAULT_LISTEN, HostKeys, JoinRequest};
use crate::rules::Seat;

#[derive(clap::Args)]
pub struct HostArgs {
    /// A board game's name, or the path of a ROM or a saved game
    rom: PathBuf,
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT", default_value = DEFAULT_LISTEN)]
    listen: String,
    /// The side that the host plays
    #[arg(long, value_enum)]
    side: Option<Side>,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    /// The host's address
    #[arg(value_name = "ADDR:PORT", conflicts_with_all = ["load", "position", "turn_time", "game_time"])]
    address: String,
    /// The code on the host's screen
    #[arg(long)]
    code: String,
    /// Join as a spectator
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
struct Common {
    /// Your name, as the other player sees it
    #[arg(long)]
    name: Option<String>,
    /// Run a script in real time, with no window; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    #[value(alias = "white")]
    Green,
    #[value(alias = "black")]
    Red,
}

impl Common {
    fn script(&self) -> Result<Option<Script<'_>>, Failure> {
        if self.options.kiosk {
            return Err(Failure::Usage("a kiosk does not use the network".into()));
        }
        self.script.as_deref().map(Script::open).transpose()
    }

    /// A script starts once the guest, if this is one, has been let in.
    fn run(
        &self,
        desktop: Desktop,
        server: Server,
        script: Option<Script>,
        admission: Option<Admission>,
    ) -> Result<(), Failure> {
        let Some(script) = script else {
            return window::run(desktop, server, self.options.window()).map_err(Failure::new);
        };
        let mut machine = Headless::new(desktop, server);
        machine.keep_time();
        if let Some(admission) = admission {
            while admission.get().is_none() {
                machine.tick();
            }
            admission.get().cloned().transpose().map_err(Failure::new)?;
        }
        script.run_in_real_time(&mut machine)
    }
}

pub fn host(HostArgs { rom: name, listen, side, common }: &HostArgs) -> Result<(), Failure> {
    let (options, script, surroundings) =
        (&common.options, common.script()?, Surroundings::usual());
    let (rom, recording) = options.subject(Opening::Play(Some(name)), &surroundings)?;
    let mut desktop = options.switch_on(&surroundings)?;
    let file: &Path = recording.as_ref().map_or(name, |recording| recording.file);
    let replay = recording.map(|recording| recording.replay).or_else(|| desktop.unplayed(&rom));
    let only_boards = || Failure::in_file(file, "only a board game can be played over a network");
    let mut replay = replay.ok_or_else(only_boards)?;

    // Naming a player for red alone is choosing red.
    let seat = match (side, options.wishes().players) {
        (Some(Side::Green), _) => Some(Seat::First),
        (Some(Side::Red), _) | (None, [None, Some(_)]) => Some(Seat::Second),
        (None, _) => None,
    };
    let is_new = !replay.has_commands();
    let players = replay.header.game.players_mut().ok_or_else(only_boards)?;
    if let Some(name) = common.name.as_ref().filter(|_| is_new) {
        players[seat.unwrap_or(Seat::First)].name = net::sanitise(name, LONGEST_NAME);
    }

    let listen = net::with_port(listen);
    let port =
        sockets::listen(&listen).map_err(|error| Failure::new(format!("{listen}: {error}")))?;
    let bound = port.bound;
    let HostKeys { code, watch_code, .. } = desktop
        .host(&replay, Box::new(port), seat)
        .map_err(|error| Failure::in_file(file, error))?;
    say(format!("listening {bound} code {code}"))?;
    host::notice(format!("spectators use code {watch_code}"));
    common.run(desktop, options.server(surroundings), script, None)
}

pub fn join(JoinArgs { address, code, watch, common }: &JoinArgs) -> Result<(), Failure> {
    let (options, script, surroundings) =
        (&common.options, common.script()?, Surroundings::usual());
    // The guest learns its side only from the host, so either side's option names its player.
    let [first, second] = options.wishes().players;
    let (name, who) =
        (common.name.clone().unwrap_or_default(), second.or(first).unwrap_or_default());
    let mut desktop = options.switch_on(&surroundings)?;
    let admission = desktop.join(
        net::with_port(address),
        JoinRequest { code: code.clone(), watch: *watch, name, who },
    );
    common.run(desktop, options.server(surroundings), script, Some(admission))
}
