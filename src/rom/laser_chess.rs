//! A Laser Chess ROM.

use super::laser::{LaserRom, RomRules};
use crate::rules::laser_chess::Position;

pub type LaserChess = LaserRom<Position>;

impl RomRules for Position {
    const NAME: &str = "laser-chess";
}
