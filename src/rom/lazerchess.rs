//! A LazerChess ROM.

use super::laser::{LaserRom, RomRules};
use crate::rules::lazerchess::Position;

pub type Lazerchess = LaserRom<Position>;

impl RomRules for Position {
    const NAME: &str = "lazerchess";
}

#[cfg(test)]
mod tests {
    use crate::rom::{Contents, LAZERCHESS, Rom};
    use crate::rules::lazerchess::tests::{START, position};

    #[test]
    fn the_built_in_layout_is_the_start() {
        let Contents::Lazerchess(game) = Rom::built_in(LAZERCHESS).unwrap().contents else {
            panic!()
        };
        assert_eq!(game.start, position(START));
    }
}
