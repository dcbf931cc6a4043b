//! A falling-block ROM: the pit's rules, and the screen that presents it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::machine::text::{self, LineError};
use crate::rules::blocks::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks {
    pub look: Look,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Tetrix,
    MagicStones,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    look: Look,
    pit: Rules,
}

impl Blocks {
    pub fn parse(text: &str) -> Result<Self, LineError> {
        let File { look, pit, .. } = text::from_toml(text)?;
        Ok(Self { look, rules: pit })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::blocks::tests::{bitris, columns, tetris};

    const TETRIX: &str = include_str!("../../roms/tetrix.toml");

    #[test]
    fn the_built_in_roms_hold_the_rules_that_are_tested() {
        for (text, look, rules) in [
            (TETRIX, Look::Tetrix, tetris()),
            (include_str!("../../roms/tetris.toml"), Look::MagicStones, tetris()),
            (include_str!("../../roms/bitris.toml"), Look::MagicStones, bitris()),
            (include_str!("../../roms/columns.toml"), Look::MagicStones, columns()),
        ] {
            assert_eq!(Blocks::parse(text), Ok(Blocks { look, rules }));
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
            let error = Blocks::parse(&TETRIX.replacen(from, to, 1)).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
