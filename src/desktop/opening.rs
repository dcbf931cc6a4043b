//! What the host can open on the desktop: at the start, or when a file is dropped on the window.

use super::Desktop;
use super::boot::Boot;
use super::viewer::Viewer;
use crate::games::{self, Admission, GameList, Joining, Order, PgnSource, Question, Verb};
use crate::machine::text::LineError;
use crate::machine::{Listener, Palette, Picture, Place, Request};
use crate::net::{HostKeys, JoinRequest};
use crate::replay::Replay;
use crate::rom::{Contents, Look, Rom};
use crate::rules::Seat;
use crate::session::UserError;

pub(super) const CUT_SHORT: &str = "This recording was cut short, or is still being made.";

fn has_no_title(rom: &Rom) -> bool {
    matches!(rom.contents, Contents::Blocks(game) if game.look == Look::MagicStones)
}

impl Desktop {
    /// Starts on the title of a ROM or, with none, boots to the desk. Those of the `latest` games
    /// that are unfinished wait. The newest is offered if it was interrupted, or if a new game
    /// would start in its place.
    pub fn greet(&mut self, rom: Option<&Rom>, latest: Vec<(Place, Replay)>) {
        let front = rom.map(|rom| Verb::Front(self.cx.add_rom(rom.clone())));
        let mut resume = None;
        for (place, replay) in latest.into_iter().rev() {
            let is_playing = games::verify(&replay).is_ok_and(|report| report.is_playing());
            if rom.is_none_or(|rom| rom.name == replay.header.rom) {
                let is_offered = !replay.is_complete() || rom.is_some_and(has_no_title);
                resume = (is_playing && is_offered).then_some(Verb::Continue(self.waiting.len()));
            }
            if is_playing {
                self.keep_waiting(place, replay);
            }
        }
        if resume.is_some() {
            let text = "Your last game is not over. It can go on from where it stopped.";
            let answers = [("Resume", resume), ("Not now", front)];
            self.cx.open(Question::new("Welcome back", text, &answers));
        } else {
            let boot = || Order::Open(Box::new(Boot::default()));
            self.cx.orders.push(front.map_or_else(boot, Order::Do));
        }
        self.settle();
    }

    pub fn start(&mut self, rom: &Rom) {
        self.cx.add_rom(rom.clone());
        let program = games::start(rom, &mut self.cx);
        self.cx.orders.push(Order::Start(program));
        self.settle();
    }

    /// Carries a replay on from its end.
    pub fn load(&mut self, replay: &Replay) -> Result<(), LineError> {
        let program = games::resume(replay, None, &mut self.cx)?;
        if !replay.is_complete() {
            self.cx.services.tell(CUT_SHORT);
        }
        self.cx.orders.push(Order::Start(program));
        self.settle();
        Ok(())
    }

    pub fn watch(&mut self, replay: Replay) -> Result<(), LineError> {
        let viewer = Viewer::new(replay, &mut self.cx)?;
        self.cx.start(viewer);
        self.settle();
        Ok(())
    }

    /// Plays on if the game is unfinished, and shows it otherwise.
    pub fn open(&mut self, replay: Replay) -> Result<(), LineError> {
        if games::verify(&replay)?.is_playing() { self.load(&replay) } else { self.watch(replay) }
    }

    /// Papers the desk with a picture, and keeps its file among the wallpapers.
    pub fn hang(&mut self, place: Place, picture: Picture, file: Vec<u8>) {
        self.cx.add_palette(Palette::from_picture(place.stem(), &picture));
        self.cx.wallpapers.insert(place.stem().into(), picture);
        self.cx.settings.wallpaper = place.stem().into();
        self.cx
            .services
            .tell(format!("{} is now the wallpaper, and among the palettes.", place.stem()));
        self.cx.services.request(Request::Store(place, file));
    }

    /// Lists the games of a PGN file.
    pub fn list_games(&mut self, name: &str, source: PgnSource) {
        self.cx.open(GameList::new(name, source));
        self.settle();
    }

    /// A new game of a ROM, as the command line asks for it, if it is a board game.
    pub fn unplayed(&mut self, rom: &Rom) -> Option<Replay> {
        self.cx.add_rom(rom.clone());
        games::unplayed(rom, &self.cx)
    }

    /// Opens a game to a guest, and returns the keys to it. With no `seat`, a game that was hosted
    /// before keeps its seats.
    pub fn host(
        &mut self,
        replay: &Replay,
        port: Box<dyn Listener>,
        seat: Option<Seat>,
    ) -> Result<HostKeys, UserError> {
        let keys = games::keys_for(replay, seat, &self.cx);
        let program = games::host(replay, port, keys.clone(), &mut self.cx)?;
        self.cx.orders.push(Order::Start(program));
        self.settle();
        Ok(keys)
    }

    pub fn join(&mut self, address: String, caller: JoinRequest) -> Admission {
        let joining = Joining::new(address, caller, &mut self.cx);
        let admission = joining.admission.clone();
        self.cx.open(joining);
        self.settle();
        admission
    }

    pub fn use_palette(&mut self, palette: Palette) {
        self.cx.add_palette(palette.clone());
        self.cx.palette = palette;
    }
}
