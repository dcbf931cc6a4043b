//! Tetrix and Magic Stones (Tetris, Bitris and Columns), which share one simulation and one play
//! screen. The registry gets them from [`entry`].

mod help;
mod magic_stones;
mod play;
mod rom;
mod settings;
mod simulation;
mod title;
mod view;

use std::rc::Rc;

use magic_stones::MenuRom;
use play::PlayScreen;
use rom::{BlocksRom, Skin};
use settings::BlocksSettings;
pub use settings::{BlocksOptions, Players};
use simulation::{BlocksSetup, BlocksSimulation};

use crate::app::{Context, GameEntry, Program, ReplayRules, RomFormat};
use crate::machine::Location;
use crate::machine::text::LineError;
use crate::profile::SettingsTable;
use crate::replay::{GameTable, Header, Replay};
use crate::session::Simulation;

pub const TETRIX: &str = "tetrix";
const TETRIX_MODERN: &str = "tetrix-modern";
const TETRIX_SPRINT: &str = "tetrix-sprint";
/// What ROMs, replays and the settings file call these games' rules.
const RULES: &str = "falling-blocks";

pub fn entry() -> GameEntry {
    GameEntry {
        built_in_roms: &[
            (TETRIX, include_str!("../../../roms/tetrix.toml")),
            (TETRIX_MODERN, include_str!("../../../roms/tetrix-modern.toml")),
            (TETRIX_SPRINT, include_str!("../../../roms/tetrix-sprint.toml")),
            (magic_stones::GROUP.main_rom, include_str!("../../../roms/magic-stones.toml")),
            ("tetris", include_str!("../../../roms/tetris.toml")),
            ("bitris", include_str!("../../../roms/bitris.toml")),
            ("columns", include_str!("../../../roms/columns.toml")),
        ],
        rom_formats: vec![
            RomFormat { rules: RULES, decode: |file| Ok(Rc::new(BlocksRom::decode(file)?)) },
            RomFormat { rules: "magic-stones-menu", decode: |_| Ok(Rc::new(MenuRom)) },
        ],
        replays: Box::new(BlocksReplays),
        settings: SettingsTable::of::<BlocksSettings>(),
        sliders: BlocksSettings::SLIDERS.into(),
        jobs: Vec::new(),
        importers: Vec::new(),
    }
}

fn checked_setup(header: &Header) -> Result<BlocksSetup, LineError> {
    let setup: BlocksSetup = header.game.decode()?;
    setup.pit.check().map_err(|conflict| header.game.error(conflict.to_string()))?;
    Ok(setup)
}

struct BlocksReplays;

impl ReplayRules for BlocksReplays {
    fn name(&self) -> &'static str {
        RULES
    }

    fn simulation(&self, header: &Header) -> Result<Box<dyn Simulation>, LineError> {
        Ok(Box::new(BlocksSimulation::new(&header.title, checked_setup(header)?)))
    }

    fn resume(
        &self,
        replay: &Replay,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Result<Box<dyn Program>, LineError> {
        checked_setup(&replay.header)?;
        Ok(Box::new(PlayScreen::resume(replay, replaces, cx)?))
    }

    /// A game that is taken up from before its end cannot enter the score table.
    fn branch(&self, replay: &Replay, tick: u32) -> Result<Replay, LineError> {
        let mut setup: BlocksSetup = replay.header.game.decode()?;
        setup.serial = setup.serial.filter(|_| tick >= replay.ticks());
        let mut branch = replay.up_to(tick);
        branch.header.game = GameTable::encode(RULES, &setup);
        Ok(branch)
    }
}
