//! Magic Stones: the ROM of its menu, and the title screens and art of its three games.

pub mod art;
mod menu;
mod title;

use menu::StonesMenu;
pub use title::{StonesTitle, title_style};

use super::{BlocksRom, help};
use crate::app::{Context, Cover, Program, Rom, RomContents, RomInfo, WindowGroup};
use crate::session::JsonFields;

pub const GROUP: WindowGroup = WindowGroup { title: "Magic Stones", main_rom: "magic-stones" };

static COVER: Cover =
    Cover::new(None, include_bytes!("../../../../assets/desktop/covers/magic-stones.png"));

pub struct MenuRom;

fn games_among(roms: &[Rom]) -> impl Iterator<Item = (&Rom, BlocksRom)> {
    let games = roms.iter().filter_map(|rom| Some((rom, *rom.contents_as::<BlocksRom>()?)));
    games.filter(|(_, game)| !game.is_tetrix())
}

impl RomContents for MenuRom {
    fn info(&self) -> RomInfo {
        let info = RomInfo::new(&COVER, &help::TETRIS);
        RomInfo { has_title_screen: false, has_demo: false, group: Some(GROUP), ..info }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("menu", JsonFields::new())
    }

    fn start(&self, _: &Rom, cx: &mut Context) -> Box<dyn Program> {
        Box::new(StonesMenu::new(cx))
    }

    fn kiosk_choices(&self, rom: &Rom, known: &[Rom]) -> Vec<Rom> {
        let games: Vec<_> = games_among(known).map(|(rom, _)| rom.clone()).collect();
        if games.is_empty() { vec![rom.clone()] } else { games }
    }
}
