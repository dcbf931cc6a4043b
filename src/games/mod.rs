//! The games, and the registry through which everything else reaches them.
//!
//! Each game has a folder. `board` holds what all the board games share, and `laser` what the two
//! laser games share.

pub mod blocks;
mod board;
mod chess;
mod laser;
pub mod laser_chess;
mod lazerchess;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::app::Registry;

pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let entries = vec![laser_chess::entry(), lazerchess::entry(), blocks::entry(), chess::entry()];
    let games = &["laser-chess", "lazerchess", "tetrix", "tetris", "bitris", "columns", "chess"];
    Registry::new(entries, games, &["laser-chess", "lazerchess", "chess", "tetrix", "magic-stones"])
});

/// Tells the games what `--seed` and `--start` tell them, for a host that has no command line.
#[cfg(target_family = "wasm")]
pub fn set_start_flags(chosen_seed: bool, starts_at_once: bool, cx: &mut crate::app::Context) {
    let is_from_flags = starts_at_once;
    cx.state_mut().set(blocks::BlocksOptions { chosen_seed, is_from_flags, ..Default::default() });
}
