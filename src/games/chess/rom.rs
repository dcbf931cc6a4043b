//! Reads a chess ROM for the registry: its starting position, its options and its problems.

use serde::Deserialize;
use toml::Spanned;

use crate::games::board::{BoardRom, Problem};
use crate::machine::text::LineError;
use crate::rom::RomFile;
use crate::rules::chess::{Options, Position};

/// The main menu has a key for each problem, from 2 to 9.
const MAX_PROBLEMS: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct RomTable {
    start: Option<Spanned<String>>,
    #[serde(default)]
    weakest_computer: bool,
    #[serde(default)]
    options: Options,
    #[serde(default, rename = "problem")]
    problems: Vec<ProblemTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProblemTable {
    title: Spanned<String>,
    fen: Spanned<String>,
    kind: Goal,
}

#[derive(Deserialize, strum::IntoStaticStr)]
enum Goal {
    #[serde(rename = "endgame")]
    #[strum(to_string = "endgame")]
    Endgame,
    #[serde(rename = "mate in 2")]
    #[strum(to_string = "mate in 2")]
    MateIn2,
    #[serde(rename = "mate in 3")]
    #[strum(to_string = "mate in 3")]
    MateIn3,
}

pub fn read(file: &RomFile) -> Result<BoardRom<Position>, LineError> {
    let RomTable { start, weakest_computer, options, problems } = file.table()?;
    let playable = |fen: Spanned<String>| {
        let position = Position::parse(fen.get_ref(), options);
        let position = position.map_err(|error| file.error_at(&fen, error))?;
        match position.end() {
            Some(end) => Err(file.error_at(&fen, format!("the game is already over: {end}"))),
            None => Ok(position),
        }
    };
    let mut rom = BoardRom::new(start.map_or(Ok(Position::start(options)), playable)?);
    if let Some(surplus) = problems.get(MAX_PROBLEMS) {
        let cause = format!("there are keys for only {MAX_PROBLEMS} problems");
        return Err(file.error_at(&surplus.title, cause));
    }
    for ProblemTable { title, fen, kind } in problems {
        let title = file.checked_title(title)?;
        rom.problems.push(Problem { title, position: playable(fen)?, goal: kind.into() });
    }
    Ok(BoardRom { weakest_computer, ..rom })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::BoardGame;
    use crate::rules::chess::tests::{OPTIONS_1992, winning_moves};

    #[test]
    fn the_built_in_roms_have_the_manuals_problems_and_each_mate_has_one_solution() {
        for (&(_, text), options) in Position::ROMS.iter().zip([Options::default(), OPTIONS_1992]) {
            let rom = read(&RomFile::parse(text).unwrap()).unwrap();
            assert_eq!(rom.start, Position::start(options));
            assert_eq!(rom.weakest_computer, options == OPTIONS_1992);
            let [end, two, three] = ["endgame", "mate in 2", "mate in 3"];
            let goals: Vec<_> = rom.problems.iter().map(|problem| problem.goal).collect();
            assert_eq!(goals, [end, end, end, three, three, end, two, two]);
            for Problem { title, position, goal } in rom.problems {
                let Some(length) = goal.strip_prefix("mate in ") else { continue };
                let length = length.parse().unwrap();
                let count = |moves| winning_moves(&position, moves).count();
                assert_eq!([count(length), count(length - 1)], [1, 0], "{title}");
            }
        }
    }

    #[test]
    fn a_wrong_rom_gets_its_line_and_the_cause() {
        let ninth = "[[problem]]\ntitle = 'a'\nfen = ''\nkind = 'endgame'\n[[problem]]";
        for (from, to, line, cause) in [
            ("RNBQKBNR", "RNBQQBNR", 7, "White has no king"),
            ("stalemate-wins", "stalemate-win", 11, "stalemate-win"),
            ("The bystander", "", 17, "title"),
            ("4p3/2K5/8/4P3", "8/2K5/8/8", 18, "insufficient material"),
            ("\"endgame\"", "\"study\"", 19, "mate in 2"),
            ("[[problem]]", ninth, 56, "only 8"),
        ] {
            let text = Position::ROMS[0].1.replacen(from, to, 1);
            let error = read(&RomFile::parse(&text).unwrap()).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
