//! The chess engine against `wac.epd`, and a large PGN file.

fn main() {}
