//! A laser game's ROM: a layout, options and the time that a shot takes.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::FORMAT;
use crate::machine::text::{self, LineError};
use crate::rules::board::Outcome;
use crate::rules::laser::{GREEN, LaserRules, PositionError};

/// A laser game, as a ROM file names it.
pub trait RomRules: LaserRules {
    /// The value of the `rules` key.
    const NAME: &'static str;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaserRom<P> {
    pub start: P,
    pub beam: BeamTime,
}

/// How many ticks a shot lasts: when let go at once, and when held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BeamTime {
    pub shortest: u16,
    pub longest: u16,
}

impl Default for BeamTime {
    fn default() -> Self {
        Self { shortest: 30, longest: 300 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<O: Default> {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    layout: Spanned<String>,
    #[serde(default)]
    options: O,
    beam: Option<Spanned<BeamTime>>,
}

#[derive(Serialize)]
struct Written<'a, O> {
    format: u32,
    title: &'a str,
    rules: &'static str,
    layout: String,
    options: O,
    beam: BeamTime,
}

impl<P: RomRules> LaserRom<P> {
    pub(super) fn parse(text: &str) -> Result<Self, LineError> {
        let File { layout, options, beam, .. } = text::from_toml(text)?;
        let start = read_layout(text, &layout, options)?;
        let beam = beam.unwrap_or_else(|| Spanned::new(0..0, BeamTime::default()));
        let BeamTime { shortest, longest } = *beam.get_ref();
        if shortest == 0 || shortest > longest || longest > 3600 {
            let cause = "a beam lasts 1 to 3600 ticks, and shortest must not exceed longest";
            return Err(LineError::at(text, beam.span().start, cause));
        }
        Ok(Self { start, beam: beam.into_inner() })
    }

    /// The text of a ROM file. `Rom::parse` judges the title and the kings when it is read.
    pub fn to_text(self, title: &str) -> Result<String, toml::ser::Error> {
        let Self { start, beam } = self;
        let layout = format!("{start}\n").replace(" / ", "\n").replace(" ;", "\n;");
        let options = start.options();
        toml::to_string(&Written { format: FORMAT, title, rules: P::NAME, layout, options, beam })
    }

    /// Swaps the layout for a position in notation, under the same options.
    pub fn start_from(&mut self, text: &str) -> Result<(), PositionError> {
        self.start = P::parse(text, self.start.options())?;
        Ok(())
    }
}

/// A playable position from a string in `file`. Green starts unless it says otherwise.
pub(super) fn read_layout<P: LaserRules>(
    file: &str,
    layout: &Spanned<String>,
    options: P::Options,
) -> Result<P, LineError> {
    let (rows, start) = (layout.get_ref(), layout.span().start);
    let whole =
        if rows.contains(';') { rows.clone() } else { format!("{rows}; {}", P::GREEN_TO_MOVE) };
    let position = P::parse(&whole, options).map_err(|error| {
        // TOML drops a line break that follows the opening quotes.
        let written = file.get(layout.span()).unwrap_or_default();
        let dropped = written.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
        let first_line = LineError::at(file, start, "").line + usize::from(dropped);
        LineError::new(first_line + error.line, error)
    })?;
    let kingless = match position.outcome() {
        None => return Ok(position),
        Some(Outcome::Win(winner)) => !winner,
        Some(Outcome::Draw) => GREEN,
    };
    Err(LineError::at(file, start, format!("{} has no king", P::SIDES[kingless])))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rom::{Contents, Rom};
    use crate::rules::board::BoardPosition;
    use crate::rules::{laser_chess, lazerchess};
    use crate::testing::seeded;

    const TITLE: &str = r#"["'\\#=é a-c]{1,40}"#;
    const BEAM: BeamTime = BeamTime { shortest: 7, longest: 70 };

    fn reread<P: RomRules>(game: LaserRom<P>, title: &str) -> (String, Contents) {
        let rom = Rom::parse("mine", &game.to_text(title).unwrap()).unwrap();
        (rom.title, rom.contents)
    }

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn a_written_laser_chess_rom_reads_back(
            start in laser_chess::tests::any_position(),
            title in TITLE,
        ) {
            prop_assume!(start.outcome().is_none());
            let game = LaserRom { start, beam: BEAM };
            prop_assert_eq!(reread(game, &title), (title, Contents::LaserChess(game)));
        }

        #[test]
        fn a_written_lazerchess_rom_reads_back(
            start in lazerchess::tests::any_position(64),
            title in TITLE,
        ) {
            let game = LaserRom { start, beam: BEAM };
            prop_assert_eq!(reread(game, &title), (title, Contents::Lazerchess(game)));
        }
    }
}
