//! A board game's ROM, as the desktop, the kiosk and the command line use it.

use std::rc::Rc;

use super::{BoardGame, PlayScreen, new_game};
use crate::app::{Context, LaunchOptions, Program, Rom, RomContents, RomInfo};
use crate::players::{self, Level, NotatedGame};
use crate::replay::{BeamTime, BoardSetup, GameTable, PlayerKind, TimeLimit};
use crate::rules::Seat;
use crate::session::{JsonFields, UserError, json_fields};

/// These are low, so that a demo moves along and costs little.
const DEMO_LEVELS: [u8; 2] = [3, 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRom<P> {
    pub start: P,
    /// A game that has no lasers has no beam time.
    pub beam: Option<BeamTime>,
    /// Whether the computer plays at level 1, whichever level is asked for.
    pub weakest_computer: bool,
    /// Other positions that the title screen offers to start from.
    pub problems: Vec<Problem<P>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem<P> {
    pub title: String,
    pub position: P,
    /// What the side to move can force, such as "mate in 2".
    pub goal: &'static str,
}

impl<P: BoardGame> BoardRom<P> {
    pub fn new(start: P) -> Self {
        Self { start, beam: None, weakest_computer: false, problems: Vec::new() }
    }

    /// A new game of this ROM, under the newest revision of the rules.
    pub fn setup(
        &self,
        kinds: [PlayerKind; 2],
        names: &[String; 2],
        time: TimeLimit,
    ) -> BoardSetup<P> {
        let players = Seat::BOTH.map(|seat| {
            let is_weakened = self.weakest_computer && kinds[seat] != PlayerKind::Human;
            let kind = if is_weakened { PlayerKind::Computer(Level::ALL[0]) } else { kinds[seat] };
            new_game::player::<P>(seat, kind, &names[seat])
        });
        let start = self.start.clone();
        BoardSetup { revision: P::REVISION, start, beam: self.beam, time, players }
    }

    /// A new game as the command line asks for it, whatever the settings say.
    fn launch_setup(&self, LaunchOptions { players, time }: LaunchOptions) -> BoardSetup<P> {
        let kinds = players.map(Option::unwrap_or_default);
        self.setup(kinds, &Default::default(), time.unwrap_or_default())
    }
}

impl<P: BoardGame> RomContents for BoardRom<P> {
    fn info(&self) -> RomInfo {
        P::rom_info()
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("rom", json_fields([("position", self.start.to_string().into())]))
    }

    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
        let setup = self.launch_setup(cx.state().get());
        Box::new(PlayScreen::start(&rom.name, &rom.title, &setup, cx))
    }

    fn title_screen(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        Some(P::title_screen(&rom.name, cx))
    }

    fn demo(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        let players = DEMO_LEVELS.map(|level| Level::new(level).map(PlayerKind::Computer));
        let setup = self.launch_setup(LaunchOptions { players, time: None });
        Some(Box::new(PlayScreen::start(&rom.name, &rom.title, &setup, cx)))
    }

    /// The first ROM that the game's menus lead to, such as its lessons, is offered beside it.
    fn kiosk_choices(&self, rom: &Rom, known: &[Rom]) -> Vec<Rom> {
        let linked = P::rom_info().linked_roms.first();
        let lessons = linked.and_then(|&name| known.iter().find(|rom| rom.name == name));
        [rom].into_iter().chain(lessons).cloned().collect()
    }

    fn with_position(&self, position: &str) -> Result<Rc<dyn RomContents>, UserError> {
        let start = P::parse(position, self.start.options()).map_err(|error| error.to_string())?;
        Ok(Rc::new(Self { start, ..self.clone() }))
    }

    fn two_player_setup(&self, cx: &Context) -> Option<GameTable> {
        Some(GameTable::encode(P::RULES, &self.launch_setup(cx.state().get())))
    }

    fn notated_game(&self) -> Result<Box<dyn NotatedGame>, &'static str> {
        Ok(players::notated_game(self.start.clone()))
    }
}
