//! ROM files: a TOML file for each game or variant. `docs/roms.md` is the reference.

mod blocks;
mod chess;
mod course;
mod laser;
mod laser_chess;
mod lazerchess;

pub use blocks::{Blocks, Look};
pub use chess::{Chess, Problem};
pub use course::{Challenge, Course, Goal};
pub use laser::{BeamTime, LaserRom, RomRules};
pub use laser_chess::LaserChess;
pub use lazerchess::Lazerchess;
use serde::Deserialize;
use toml::Spanned;

use crate::machine::text::{self, LineError};

pub const SIZE_LIMIT: u64 = 1 << 20;
const FORMAT: u32 = 1;
const LONGEST_TITLE: usize = 40;

/// What opens when no ROM is named.
pub const HEADLINE: &str = "laser-chess";
pub const TUTORIAL: &str = "laser-chess-tutorial";
pub const PUZZLES: &str = "laser-chess-puzzles";
pub const LAZERCHESS: &str = "lazerchess";
pub const CHESS: &str = "chess";
pub const TETRIX: &str = "tetrix";
pub const MAGIC_STONES: &str = "magic-stones";

const BUILT_IN: [(&str, &str); 12] = [
    (HEADLINE, include_str!("../../roms/laser-chess.toml")),
    ("laser-chess-1987", include_str!("../../roms/laser-chess-1987.toml")),
    (TUTORIAL, include_str!("../../roms/laser-chess-tutorial.toml")),
    (PUZZLES, include_str!("../../roms/laser-chess-puzzles.toml")),
    (LAZERCHESS, include_str!("../../roms/lazerchess.toml")),
    (TETRIX, include_str!("../../roms/tetrix.toml")),
    (MAGIC_STONES, include_str!("../../roms/magic-stones.toml")),
    ("tetris", include_str!("../../roms/tetris.toml")),
    ("bitris", include_str!("../../roms/bitris.toml")),
    ("columns", include_str!("../../roms/columns.toml")),
    (CHESS, include_str!("../../roms/chess.toml")),
    ("chess-1992", include_str!("../../roms/chess-1992.toml")),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rom {
    /// The file's name without `.toml`.
    pub name: String,
    pub title: String,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    LaserChess(LaserChess),
    Lazerchess(Lazerchess),
    Course(Course),
    Blocks(Blocks),
    Chess(Chess),
    /// The menu of the games that look like Magic Stones.
    MagicStones,
}

#[derive(Deserialize)]
struct Label {
    title: Spanned<String>,
    rules: Rules,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rules {
    LaserChess,
    LaserChessCourse,
    Lazerchess,
    FallingBlocks,
    MagicStonesMenu,
    Chess,
}

impl Rom {
    pub fn parse(name: &str, text: &str) -> Result<Self, LineError> {
        text::check_format(text, FORMAT)?;
        let Label { title, rules } = text::from_toml(text)?;
        let title = read_title(text, title)?;
        let contents = match rules {
            Rules::LaserChess => Contents::LaserChess(LaserChess::parse(text)?),
            Rules::LaserChessCourse => Contents::Course(Course::parse(text)?),
            Rules::Lazerchess => Contents::Lazerchess(Lazerchess::parse(text)?),
            Rules::FallingBlocks => Contents::Blocks(Blocks::parse(text)?),
            Rules::MagicStonesMenu => Contents::MagicStones,
            Rules::Chess => Contents::Chess(Chess::parse(text)?),
        };
        Ok(Self { name: name.into(), title, contents })
    }

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|&&(built_in, _)| built_in == name)?;
        Self::parse(name, text).ok()
    }
}

fn read_title(text: &str, title: Spanned<String>) -> Result<String, LineError> {
    if !(1..=LONGEST_TITLE).contains(&title.get_ref().chars().count())
        || title.get_ref().contains(char::is_control)
    {
        let cause = format!("the title must be one line of 1 to {LONGEST_TITLE} characters");
        return Err(LineError::at(text, title.span().start, cause));
    }
    Ok(title.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::laser_chess::tests::{START, position};

    fn edited(from: &str, to: &str) -> Result<Rom, LineError> {
        Rom::parse("copy", &BUILT_IN[0].1.replacen(from, to, 1))
    }

    #[test]
    fn every_built_in_rom_reads() {
        for (name, text) in BUILT_IN {
            assert_eq!(Rom::parse(name, text).map(|rom| rom.name), Ok(name.into()));
        }
    }

    #[test]
    fn the_layout_is_the_start_with_or_without_the_side_to_move() {
        for rom in [edited("", ""), edited("; green 2", "")] {
            let Contents::LaserChess(game) = rom.unwrap().contents else { panic!() };
            assert_eq!(game.start, position(START));
        }
    }

    #[test]
    fn a_wrong_rom_gets_its_line_and_the_cause() {
        for (from, to, line, cause) in [
            ("format = 1", "format = 2\nnew = 1", 3, "newer"),
            ("\"Laser Chess\"", "\"\"", 4, "title"),
            ("\"laser-chess\"", "\"draughts\"", 5, "draughts"),
            ("sn  mn", "sn  xn", 9, "\"xn\" is neither"),
            ("Tnw Bn  Bn", "Tnw Bn", 15, "rank 2 has 8 squares"),
            ("H   K", "H   H", 7, "green has no king"),
            ("green 2", "blue 2", 17, "side to move"),
            ("steady-teleports", "steady-teleport", 21, "steady-teleport"),
            ("turn = false", "turn = 3", 22, "boolean"),
            ("longest = 300", "longest = 3", 26, "shortest"),
        ] {
            let error = edited(from, to).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
