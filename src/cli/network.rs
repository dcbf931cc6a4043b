//! `prism-st host` and `prism-st join` start a board game over the network.

use std::path::PathBuf;
use std::time::Instant;

use super::failure::{Failure, naming, say};
use super::launch::{Content, Launcher, Target};
use super::options::Options;
use super::script::Script;
use crate::app::{Context, JoinResult, Joining, Rom};
use crate::desktop::{Desktop, Launch};
use crate::games::REGISTRY;
use crate::host::native::clock::Pacer;
use crate::host::native::platform::Timing;
use crate::host::native::{notice, sockets, window};
use crate::host::portable::headless::Headless;
use crate::machine::Listener;
use crate::net::{self, DEFAULT_LISTEN, JoinRequest};
use crate::replay::{Header, Replay};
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

    /// A guest's script starts once the guest has been let in.
    fn run(
        &self,
        launcher: Launcher,
        desktop: Desktop,
        script: Option<Script>,
        joining: Option<JoinResult>,
    ) -> Result<(), Failure> {
        let Some(script) = script else {
            let runner = launcher.into_runner(desktop, Timing::Window);
            return window::run(runner, self.options.window_options()).map_err(Failure::new);
        };
        let timing = Timing::Paced(Pacer::new(Instant::now()));
        let mut machine = Headless::new(launcher.into_runner(desktop, timing));
        if let Some(result) = joining {
            while result.get().is_none() {
                machine.tick();
            }
            result.get().cloned().transpose().map_err(Failure::new)?;
        }
        script.run_in_real_time(&mut machine)
    }
}

/// A new game as the options ask for it, if the ROM is a board game.
fn new_game(rom: Rom, cx: &mut Context) -> Option<Replay> {
    cx.library_mut().add_rom(rom.clone());
    let game = rom.contents.two_player_setup(cx)?;
    Some(Replay::new(Header::new(&rom.name, &rom.title, cx.now(), game)))
}

pub fn host(HostArgs { rom: name, listen, side, common }: &HostArgs) -> Result<(), Failure> {
    let script = common.script()?;
    let mut launcher = Launcher::new(&common.options);
    let content = launcher.find(Target::Play(Some(name)))?;
    let mut desktop = launcher.load_desktop()?;
    let (file, replay) = match content {
        Content::Game(game) => (game.path, Some(game.replay)),
        Content::Rom(rom) => (&**name, new_game(rom, desktop.context_mut())),
    };
    let not_for_two = || Failure::in_file(file, "only a board game can be played over a network");
    let mut replay = replay.ok_or_else(not_for_two)?;
    let rules = REGISTRY.rules(&replay.header).map_err(naming(file))?;

    // Naming a player for red alone is choosing red.
    let seat = match (side, common.options.launch_options().players) {
        (Some(Side::Green), _) => Some(Seat::First),
        (Some(Side::Red), _) | (None, [None, Some(_)]) => Some(Seat::Second),
        (None, _) => None,
    };
    if let Some(name) = common.name.as_deref().filter(|_| !replay.has_commands()) {
        let named = rules.reseat(&mut replay.header, seat.unwrap_or(Seat::First), None, Some(name));
        named.map_err(naming(file))?;
    }

    let listen = net::with_port(listen);
    let port =
        sockets::listen(&listen).map_err(|error| Failure::new(format!("{listen}: {error}")))?;
    let bound = port.bound;
    let addresses = Vec::from_iter(port.addresses().iter().map(ToString::to_string));
    let hosted = rules.host(&replay, Box::new(port), seat, desktop.context_mut());
    let (program, keys) = hosted.map_err(naming(file))?;
    desktop.open(Launch::Program(program)).map_err(Failure::new)?;
    say(format!("listening {bound} code {}", keys.code))?;
    notice(format!("spectators use code {}", keys.watch_code));
    if bound.ip().is_unspecified() {
        notice(format!("your guest joins at {}", addresses.join(" or ")));
    }
    common.run(launcher, desktop, script, None)
}

pub fn join(JoinArgs { address, code, watch, common }: &JoinArgs) -> Result<(), Failure> {
    let script = common.script()?;
    // The guest learns its side only from the host, so either side's option names its player.
    let [first, second] = common.options.launch_options().players;
    let request = JoinRequest {
        code: code.clone(),
        watch: *watch,
        name: common.name.clone().unwrap_or_default(),
        kind: second.or(first).unwrap_or_default(),
        portrait: None,
    };
    let mut launcher = Launcher::new(&common.options);
    let mut desktop = launcher.load_desktop()?;
    let joining = Joining::new(net::with_port(address), request, desktop.context_mut());
    let result = joining.result.clone();
    desktop.open(Launch::Dialog(Box::new(joining))).map_err(Failure::new)?;
    common.run(launcher, desktop, script, Some(result))
}
