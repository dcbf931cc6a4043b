//! The sets of rules that Tetrix's set-up screen offers. Each is a ROM.

use crate::app::{Library, Rom};
use crate::games::blocks::{BlocksRom, TETRIX, TETRIX_MODERN, TETRIX_SPRINT};

/// Each built-in ROM's name, label and explanation.
const BUILT_IN: [(&str, &str, &str); 3] = [
    (
        TETRIX,
        "Classic",
        "The game of 1988: pieces turn one way, and the sooner you drop one, the more it scores.",
    ),
    (
        TETRIX_MODERN,
        "Marathon",
        "Last as long as you can under today's rules, with hold, wall kicks and five pieces in view.",
    ),
    (
        TETRIX_SPRINT,
        "Sprint",
        "Clear 40 rows as fast as you can under today's rules, against the pace of your best run.",
    ),
];

pub struct RulesChoice {
    pub rom: Rom,
    pub game: BlocksRom,
    pub label: String,
    pub explanation: &'static str,
}

/// Returns the choices that go with an open ROM, and its own index among them. A built-in ROM comes
/// with those of the others that the library has, and a user's own comes alone.
pub fn offered(open: &Rom, game: BlocksRom, library: &Library) -> (Vec<RulesChoice>, usize) {
    let choice = |&(name, label, explanation): &(&str, &str, &'static str)| {
        let (rom, game) = if name == open.name {
            (open, game)
        } else {
            let rom = library.rom(name)?;
            (rom, *rom.contents_as::<BlocksRom>().filter(|game| game.is_tetrix())?)
        };
        Some(RulesChoice { rom: rom.clone(), game, label: label.into(), explanation })
    };
    let choices: Vec<_> = BUILT_IN.iter().filter_map(choice).collect();
    if let Some(index) = choices.iter().position(|choice| choice.rom.name == open.name) {
        return (choices, index);
    }
    let explanation = "These rules come from a ROM of your own, which has its own table of scores.";
    (vec![RulesChoice { rom: open.clone(), game, label: open.title.clone(), explanation }], 0)
}
