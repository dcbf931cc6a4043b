//! A falling-block ROM: the pit's rules, and the skin that presents them.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use toml::Spanned;

use super::title::{self, TetrixTitle};
use super::{BlocksOptions, PlayScreen, Players, TETRIX_MODERN, TETRIX_SPRINT, help, magic_stones};
use crate::app::{Audience, Context, Cover, LaunchOptions, Program, Rom, RomContents, RomInfo};
use crate::machine::sound::Tune;
use crate::machine::text::LineError;
use crate::machine::{Bounded, Canvas, InputMode, Rect};
use crate::replay::PlayerKind;
use crate::rom::RomFile;
use crate::rules::Seat;
use crate::rules::blocks::{Rules, Stones};
use crate::session::{JsonFields, json_fields};

const TETRIX_CAPTION: Rect = Rect::new(0, 160, 320, 18);
/// The picture of Bitris has a player at each side, so its words go in the middle.
const BITRIS_CAPTION: Rect = Rect::new(108, 128, 104, 54);

const TETRIX_HIGHLIGHTS: &[&str] = &[
    include_str!("../../../assets/blocks/highlight-tetrix-1.replay"),
    include_str!("../../../assets/blocks/highlight-tetrix-2.replay"),
];
const TETRIS_HIGHLIGHTS: &[&str] =
    &[include_str!("../../../assets/blocks/highlight-tetris-1.replay")];
const BITRIS_HIGHLIGHTS: &[&str] = &[
    include_str!("../../../assets/blocks/highlight-bitris-1.replay"),
    include_str!("../../../assets/blocks/highlight-bitris-2.replay"),
];
const COLUMNS_HIGHLIGHTS: &[&str] = &[
    include_str!("../../../assets/blocks/highlight-columns-1.replay"),
    include_str!("../../../assets/blocks/highlight-columns-2.replay"),
];

static TETRIX_COVER: Cover =
    Cover::new(Some("tetrix"), include_bytes!("../../../assets/desktop/covers/tetrix.png"));
static TETRIS_COVER: Cover =
    Cover::new(Some("tetris"), include_bytes!("../../../assets/desktop/covers/tetris.png"));
static BITRIS_COVER: Cover =
    Cover::new(Some("bitris"), include_bytes!("../../../assets/desktop/covers/bitris.png"));
static COLUMNS_COVER: Cover =
    Cover::new(Some("columns"), include_bytes!("../../../assets/desktop/covers/columns.png"));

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
    pub fn decode(file: &RomFile) -> Result<Self, LineError> {
        #[derive(Deserialize)]
        struct Keys {
            pit: BTreeMap<String, Spanned<IgnoredAny>>,
        }
        let rom: Self = file.table()?;
        let Err(conflict) = rom.rules.check() else { return Ok(rom) };
        let Keys { pit } = file.table()?;
        let offset = pit.get(conflict.key).map_or(0, |value| value.span().start);
        Err(LineError::at(file.text, offset, conflict))
    }

    /// `all_people` is false if the bot has a seat.
    pub fn input_mode(self, all_people: bool) -> InputMode {
        if self.rules.has_modern_controls() {
            InputMode::ModernBlocks
        } else {
            InputMode::Blocks { two_people: self.is_for_two() && all_people }
        }
    }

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

    fn short_title(self) -> Option<&'static str> {
        let name = if self.rules.goal.is_some() { "Sprint" } else { "Marathon" };
        (self.is_tetrix() && self.rules.has_modern_controls()).then_some(name)
    }

    fn cover(self) -> &'static Cover {
        match (self.skin, self.rules.stones) {
            (Skin::Tetrix, _) => &TETRIX_COVER,
            (_, Stones::Columns) => &COLUMNS_COVER,
            _ if self.is_for_two() => &BITRIS_COVER,
            _ => &TETRIS_COVER,
        }
    }

    fn highlights(self) -> &'static [&'static str] {
        match (self.skin, self.rules.stones) {
            (Skin::Tetrix, _) => TETRIX_HIGHLIGHTS,
            (_, Stones::Columns) => COLUMNS_HIGHLIGHTS,
            _ if self.is_for_two() => BITRIS_HIGHLIGHTS,
            _ => TETRIS_HIGHLIGHTS,
        }
    }

    pub fn tune(self) -> Tune {
        match (self.skin, self.rules.stones) {
            (Skin::Tetrix, _) => Tune::Tetrix,
            (_, Stones::Columns) => Tune::Columns,
            _ if self.is_for_two() => Tune::Bitris,
            _ => Tune::Tetris,
        }
    }
}

impl RomContents for BlocksRom {
    fn info(&self) -> RomInfo {
        let info = RomInfo::new(self.cover(), help::card(*self));
        let (title_picture, title_caption): (fn(&mut Canvas, u32), _) = match self.skin {
            Skin::Tetrix => (title::draw_picture, TETRIX_CAPTION),
            Skin::MagicStones => (
                magic_stones::title_style(*self).draw_picture,
                if self.is_for_two() { BITRIS_CAPTION } else { info.title_caption },
            ),
        };
        RomInfo {
            title_picture: Some(title_picture),
            title_caption,
            highlights: self.highlights(),
            is_ranked_by_time: self.rules.goal.is_some(),
            is_for_two: self.is_for_two(),
            short_title: self.short_title(),
            score_unit: Some(self.score_unit()),
            group: (!self.is_tetrix()).then_some(magic_stones::GROUP),
            linked_roms: if self.is_tetrix() { &[TETRIX_MODERN, TETRIX_SPRINT] } else { &[] },
            ..info
        }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("blocks", json_fields([("pit", json!(self.rules))]))
    }

    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
        let mut options: BlocksOptions = cx.state().get();
        if cx.audience() == Audience::Guest {
            let second = cx.state().get::<LaunchOptions>().players[Seat::Second];
            if matches!(second, Some(PlayerKind::Computer(_))) {
                options.players = Players::BotPartner;
            }
            options.next = true;
        }
        Box::new(PlayScreen::start(rom, *self, options, None, cx))
    }

    fn title_screen(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        if cx.state().get::<BlocksOptions>().players == Players::Demo {
            return None;
        }
        Some(match self.skin {
            Skin::Tetrix => Box::new(TetrixTitle::new(rom, *self, cx)),
            Skin::MagicStones => Box::new(magic_stones::StonesTitle::new(rom, *self)),
        })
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
    use crate::rules::blocks::tests::{bitris, columns, modern, sprint, tetris};

    const TETRIX: &str = include_str!("../../../roms/tetrix.toml");
    const MODERN: &str = include_str!("../../../roms/tetrix-modern.toml");

    fn parse(text: &str) -> Result<BlocksRom, LineError> {
        BlocksRom::decode(&RomFile::parse(text)?)
    }

    #[test]
    fn the_built_in_roms_hold_the_rules_that_are_tested() {
        for (text, skin, rules) in [
            (TETRIX, Skin::Tetrix, tetris()),
            (MODERN, Skin::Tetrix, modern()),
            (include_str!("../../../roms/tetrix-sprint.toml"), Skin::Tetrix, sprint()),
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

    #[test]
    fn a_wrong_or_contradictory_option_gets_its_line_and_the_cause() {
        for (from, to, line, cause) in [
            ("\"shapes\"", "\"columns\"", 16, "\"bag\" needs stones = \"shapes\""),
            ("players = 1", "players = 2", 18, "\"turn-both-ways\" needs players = 1"),
            ("hold = true", "hold = 1", 19, "true or false"),
            ("queue = 5", "queue = 6", 23, "from 1 to 5"),
            ("queue = 5", "goal = 0", 23, "from 1 to 250"),
            ("\"rows\"", "\"lines\"", 24, "pieces"),
            ("resets = 15\n", "", 27, "resets"),
            ("resets = 15", "resets = 101", 29, "from 0 to 100"),
            ("percent = 76", "percent = 100", 36, "from 50 to 99"),
        ] {
            let error = parse(&MODERN.replacen(from, to, 1)).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
