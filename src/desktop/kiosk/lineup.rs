//! Which ROMs a kiosk has.

use crate::rom::{self, Contents, Look, Rom};

const USUAL: [&str; 5] =
    [rom::HEADLINE, rom::LAZERCHESS, rom::CHESS, rom::TETRIX, rom::MAGIC_STONES];

pub struct Lineup {
    /// All that a guest can reach. The games to choose from come first, and there is one at least.
    pub roms: Vec<Rom>,
    pub games: usize,
}

impl Lineup {
    /// Names that are not known are passed over. With none left, it is the built-in games.
    pub fn new(names: &[String], known: &[Rom]) -> Self {
        let named = |name: &str| known.iter().find(|rom| rom.name == name);
        let mut wanted: Vec<_> = names.iter().filter_map(|name| named(name)).collect();
        if wanted.is_empty() {
            wanted.extend(USUAL.into_iter().filter_map(named));
        }
        let is_stones = |rom: &&Rom| matches!(rom.contents, Contents::Blocks(game) if game.look == Look::MagicStones);
        let mut lineup = Self { roms: Vec::new(), games: 0 };
        for &rom in &wanted {
            match rom.contents {
                Contents::MagicStones if known.iter().any(|rom| is_stones(&rom)) => {
                    lineup.add(known.iter().filter(is_stones))
                }
                Contents::LaserChess(_) => {
                    lineup.add([rom].into_iter().chain(named(rom::TUTORIAL)))
                }
                _ => lineup.add([rom]),
            }
        }
        lineup.games = lineup.roms.len();
        // The menus of Laser Chess lead to these.
        if wanted
            .iter()
            .any(|rom| matches!(rom.contents, Contents::LaserChess(_) | Contents::Course(_)))
        {
            lineup.add([rom::TUTORIAL, rom::PUZZLES].into_iter().filter_map(named));
        }
        lineup
    }

    fn add<'a>(&mut self, roms: impl IntoIterator<Item = &'a Rom>) {
        for rom in roms {
            if self.roms.iter().all(|own| own.name != rom.name) {
                self.roms.push(rom.clone());
            }
        }
    }
}
