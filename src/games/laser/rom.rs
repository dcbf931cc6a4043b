//! Reads a laser game's ROM for the registry, and writes one for the board editor.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::LaserGame;
use crate::games::board::BoardRom;
use crate::machine::Bounded;
use crate::machine::text::LineError;
use crate::replay::BeamTime;
use crate::rom::{FORMAT, RomFile};
use crate::rules::board::Outcome;
use crate::rules::laser::GREEN;
use crate::session::UserError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RomTable<O: Default> {
    layout: Spanned<String>,
    #[serde(default)]
    options: O,
    beam: Option<Spanned<BeamTable>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct BeamTable {
    shortest: Option<Bounded<1, 3600>>,
    longest: Option<Bounded<1, 3600>>,
}

#[derive(Serialize)]
struct WrittenRom<'a, O> {
    format: u32,
    title: &'a str,
    rules: &'static str,
    layout: String,
    options: O,
    beam: BeamTime,
}

pub fn read<P: LaserGame<N>, const N: u8>(file: &RomFile) -> Result<BoardRom<P>, LineError> {
    let RomTable { layout, options, beam } = file.table()?;
    let start = read_layout(file, &layout, options)?;
    let table = beam.unwrap_or_else(|| Spanned::new(0..0, BeamTable::default()));
    let usual = BeamTime::default();
    let shortest = table.get_ref().shortest.map_or(usual.shortest, Bounded::get);
    let longest = table.get_ref().longest.map_or(usual.longest, Bounded::get);
    if shortest > longest {
        let cause =
            format!("the shortest beam, {shortest}, must not exceed the longest, {longest}");
        return Err(file.error_at(&table, cause));
    }
    Ok(BoardRom { beam: Some(BeamTime { shortest, longest }), ..BoardRom::new(start) })
}

/// The title and the kings are checked when the text is read back.
pub fn write<P: LaserGame<N>, const N: u8>(
    title: &str,
    start: P,
    beam: BeamTime,
) -> Result<String, UserError> {
    let layout = format!("{start}\n").replace(" / ", "\n").replace(" ;", "\n;");
    let options = start.options();
    let rom = WrittenRom { format: FORMAT, title, rules: P::RULES, layout, options, beam };
    Ok(toml::to_string(&rom)?)
}

/// Reads a position that is not yet won. Green starts unless the layout says otherwise.
pub fn read_layout<P: LaserGame<N>, const N: u8>(
    file: &RomFile,
    layout: &Spanned<String>,
    options: P::Options,
) -> Result<P, LineError> {
    let rows = layout.get_ref();
    let whole = if rows.contains(';') { rows } else { &format!("{rows}; {}", P::GREEN_TO_MOVE) };
    let position = P::parse(whole, options).map_err(|error| {
        // TOML drops a line break that follows the opening quotes.
        let written = file.text.get(layout.span()).unwrap_or_default();
        let dropped = written.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
        let first_line = file.error_at(layout, "").line + usize::from(dropped);
        LineError::new(first_line + error.line, error)
    })?;
    let kingless = match position.outcome() {
        None => return Ok(position),
        Some(Outcome::Win(winner)) => !winner,
        Some(Outcome::Draw) => GREEN,
    };
    Err(file.error_at(layout, format!("{} has no king", P::SIDES[kingless])))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::REGISTRY;
    use crate::games::board::BoardGame;
    use crate::rules::board::BoardPosition;
    use crate::rules::{laser_chess::tests as laser_chess, lazerchess::tests as lazerchess};
    use crate::testing::seeded;

    const TITLE: &str = r#"["'\\#=é a-c]{1,40}"#;

    fn assert_reads_back<P: LaserGame<N>, const N: u8>(title: &str, start: P) {
        let beam = BeamTime { shortest: 7, longest: 70 };
        let rom = REGISTRY.parse_rom("mine", &write(title, start, beam).unwrap()).unwrap();
        assert_eq!(rom.title, title);
        assert_eq!(rom.contents_as(), Some(&BoardRom { beam: Some(beam), ..BoardRom::new(start) }));
    }

    fn assert_starts_from<P: BoardGame>(start: P, without: &str) {
        let rom = REGISTRY.parse_rom("copy", &P::ROMS[0].1.replacen(without, "", 1)).unwrap();
        assert_eq!(rom.contents_as::<BoardRom<P>>().unwrap().start, start);
    }

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn a_laser_chess_rom_reads_back(start in laser_chess::any_position(), title in TITLE) {
            prop_assume!(start.outcome().is_none());
            assert_reads_back(&title, start);
        }

        #[test]
        fn a_lazerchess_rom_reads_back(start in lazerchess::any_position(64), title in TITLE) {
            assert_reads_back(&title, start);
        }
    }

    #[test]
    fn the_layout_is_the_start_with_or_without_the_side_to_move() {
        assert_starts_from(laser_chess::position(laser_chess::START), "");
        assert_starts_from(laser_chess::position(laser_chess::START), "; green 2");
        assert_starts_from(lazerchess::position(lazerchess::START), "");
    }

    #[test]
    fn a_wrong_rom_gets_its_line_and_the_cause() {
        let (name, text) = crate::rules::laser_chess::Position::ROMS[0];
        for (from, to, line, cause) in [
            ("format = 1", "format = 2\nnew = 1", 3, "newer"),
            ("\"Laser Chess\"", "\"\"", 4, "title"),
            ("\"laser-chess\"", "\"draughts\"", 5, "draughts"),
            ("sn  mn", "sn  xn", 9, "\"xn\" is neither"),
            ("Tnw Bn  Bn", "Tnw Bn", 15, "rank 2 has 8 squares"),
            ("H   K", "H   H", 7, "green has no king"),
            ("green 2", "blue 2", 17, "side to move"),
            ("steady-teleports", "steady-teleport", 21, "steady-teleport"),
            ("turn = false", "turn = 3", 22, "true or false"),
            ("longest = 300", "longest = 3", 26, "shortest"),
        ] {
            let error = REGISTRY.parse_rom(name, &text.replacen(from, to, 1)).err().unwrap();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
