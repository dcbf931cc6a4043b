//! A falling-block ROM: the pit's rules, and the skin that presents them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::title::TetrixTitle;
use super::{BlocksOptions, PlayScreen, Players, help, magic_stones};
use crate::app::{Context, Icon, Program, Rom, RomContents, RomInfo};
use crate::machine::sound::Tune;
use crate::machine::{Bounded, SpriteSheet};
use crate::rules::blocks::{Rules, Stones};
use crate::session::{JsonFields, json_fields};

/// The icons are those of Tetrix, Magic Stones, Tetris, Bitris and Columns, in that order.
pub static ICONS: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/blocks/icons.png")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlocksRom {
    #[serde(rename = "look")]
    pub skin: Skin,
    #[serde(rename = "pit")]
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skin {
    Tetrix,
    MagicStones,
}

impl BlocksRom {
    pub fn is_tetrix(self) -> bool {
        self.skin == Skin::Tetrix
    }

    pub fn is_for_two(self) -> bool {
        self.rules.players.get() == 2
    }

    pub fn score_unit(self) -> &'static str {
        match self.rules.stones {
            Stones::Shapes => "Lines",
            Stones::Columns => "Stones",
        }
    }

    pub fn icon_and_tune(self) -> (i32, Tune) {
        match (self.skin, self.rules.stones) {
            (Skin::Tetrix, _) => (0, Tune::Tetrix),
            (_, Stones::Columns) => (4, Tune::Columns),
            _ if self.is_for_two() => (3, Tune::Bitris),
            _ => (2, Tune::Tetris),
        }
    }
}

impl RomContents for BlocksRom {
    fn info(&self) -> RomInfo {
        let (index, _) = self.icon_and_tune();
        RomInfo {
            has_title_screen: self.is_tetrix(),
            score_unit: Some(self.score_unit()),
            group: (!self.is_tetrix()).then_some(magic_stones::GROUP),
            ..RomInfo::new(Icon { sheet: &ICONS, index }, help::card(*self))
        }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("blocks", json_fields([("pit", json!(self.rules))]))
    }

    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
        Box::new(PlayScreen::start(rom, *self, cx.state().get(), None, cx))
    }

    fn title_screen(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        let is_demo = cx.state().get::<BlocksOptions>().players == Players::Demo;
        (self.is_tetrix() && !is_demo).then(|| Box::new(TetrixTitle::new(rom, *self, cx)) as _)
    }

    fn demo(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        let level = Bounded::nearest(5);
        let demo =
            BlocksOptions { players: Players::Demo, level, next: true, ..Default::default() };
        Some(Box::new(PlayScreen::start(rom, *self, demo, None, cx)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::text::LineError;
    use crate::rom::RomFile;
    use crate::rules::blocks::tests::{bitris, columns, tetris};

    const TETRIX: &str = include_str!("../../../roms/tetrix.toml");

    fn parse(text: &str) -> Result<BlocksRom, LineError> {
        RomFile::parse(text)?.table()
    }

    #[test]
    fn the_built_in_roms_hold_the_rules_that_are_tested() {
        for (text, skin, rules) in [
            (TETRIX, Skin::Tetrix, tetris()),
            (include_str!("../../../roms/tetris.toml"), Skin::MagicStones, tetris()),
            (include_str!("../../../roms/bitris.toml"), Skin::MagicStones, bitris()),
            (include_str!("../../../roms/columns.toml"), Skin::MagicStones, columns()),
        ] {
            assert_eq!(parse(text), Ok(BlocksRom { skin, rules }));
        }
    }

    #[test]
    fn a_wrong_rom_gets_its_line_and_the_cause() {
        for (from, to, line, cause) in [
            ("\"tetrix\"", "\"arcade\"", 6, "magic-stones"),
            ("\"shapes\"", "\"pills\"", 9, "columns"),
            ("players = 1", "players = 3", 10, "3 is not a number from 1 to 2"),
            ("width = 10", "width = 300", 11, "from 4 to 20"),
            ("height = 20", "height = -1", 12, "from 8 to 20"),
            ("drop-rows", "drop-row", 13, "drop-row"),
            ("per-level = 10", "per-level = 0", 15, "from 1 to 250"),
            ("fastest = 2", "fastest = 0", 21, "from 1 to 240"),
            ("step = 3\n", "", 18, "step"),
        ] {
            let error = parse(&TETRIX.replacen(from, to, 1)).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
