//! A chess ROM: a starting position, options, and the positions behind keys 2 to 9.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::machine::text::{self, LineError};
use crate::rules::chess::{Options, Position};

/// One for each key from 2 to 9.
const MOST_PROBLEMS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chess {
    pub start: Position,
    /// Whether the computer plays at level 1, whichever is asked for.
    pub weakest_computer: bool,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub title: String,
    pub position: Position,
    pub kind: ProblemKind,
}

/// What the side to move can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
pub enum ProblemKind {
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    start: Option<Spanned<String>>,
    #[serde(default)]
    weakest_computer: bool,
    #[serde(default)]
    options: Options,
    #[serde(default)]
    problem: Vec<WrittenProblem>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenProblem {
    title: Spanned<String>,
    fen: Spanned<String>,
    kind: ProblemKind,
}

impl Chess {
    pub(super) fn parse(text: &str) -> Result<Self, LineError> {
        let File { start, weakest_computer, options, problem, .. } = text::from_toml(text)?;
        let playable = |fen: Spanned<String>| {
            let wrong = |cause: String| LineError::at(text, fen.span().start, cause);
            let position = Position::parse(fen.get_ref(), options);
            let position = position.map_err(|error| wrong(error.to_string()))?;
            match position.end() {
                Some(end) => Err(wrong(format!("the game is already over: {end}"))),
                None => Ok(position),
            }
        };
        let start = start.map_or(Ok(Position::start(options)), playable)?;
        if let Some(surplus) = problem.get(MOST_PROBLEMS) {
            let cause = format!("there are keys for only {MOST_PROBLEMS} problems");
            return Err(LineError::at(text, surplus.title.span().start, cause));
        }
        let problems = problem.into_iter().map(|WrittenProblem { title, fen, kind }| {
            Ok(Problem { title: super::read_title(text, title)?, position: playable(fen)?, kind })
        });
        Ok(Self { start, weakest_computer, problems: problems.collect::<Result<_, _>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::ProblemKind::{Endgame, MateIn2, MateIn3};
    use super::*;
    use crate::rules::chess::tests::{OPTIONS_1992, winning_moves};

    const CHESS: &str = include_str!("../../roms/chess.toml");
    const CHESS_1992: &str = include_str!("../../roms/chess-1992.toml");

    #[test]
    fn the_built_in_roms_have_the_manuals_kinds_and_each_mate_has_one_key() {
        for (text, options) in [(CHESS, Options::default()), (CHESS_1992, OPTIONS_1992)] {
            let Chess { start, weakest_computer, problems } = Chess::parse(text).unwrap();
            assert_eq!(
                (start, weakest_computer),
                (Position::start(options), options == OPTIONS_1992)
            );
            let kinds: Vec<_> = problems.iter().map(|problem| problem.kind).collect();
            assert_eq!(
                kinds,
                [Endgame, Endgame, Endgame, MateIn3, MateIn3, Endgame, MateIn2, MateIn2]
            );
            for Problem { title, position, kind } in problems {
                let length = match kind {
                    Endgame => continue,
                    MateIn2 => 2,
                    MateIn3 => 3,
                };
                let keys =
                    [length - 1, length].map(|moves| winning_moves(&position, moves).count());
                assert_eq!(keys, [0, 1], "{title}");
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
            let error = Chess::parse(&CHESS.replacen(from, to, 1)).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }
}
