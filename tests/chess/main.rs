//! Tests the chess engine and the PGN reader through the binary.

#![cfg(test)]

mod cases;
mod pgn;
mod protocol;
#[path = "../support/uci.rs"]
mod uci;
