//! Builds boards and reads case files for the tests of both laser games.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Grid, Piece, PieceKind, SquareSet};
use crate::rules::board::BoardPosition;
use crate::rules::{GameRng, Seat};

/// Builds a board from a list such as `e1:K e9:k c4:Bn`.
pub fn grid<K: PieceKind, const SIZE: u8>(pieces: &str) -> Grid<K, SIZE> {
    let mut grid = Grid::EMPTY;
    for (at, piece) in pieces.split(' ').map(|word| word.split_once(':').unwrap()) {
        grid.place(at.parse().unwrap(), piece.parse().unwrap()).unwrap();
    }
    grid
}

/// Builds a board of `count` random pieces, two of which are the kings.
pub fn random_grid<K: PieceKind, const SIZE: u8>(count: usize, rng: &mut GameRng) -> Grid<K, SIZE> {
    let mut squares: Vec<_> = (SquareSet::FULL - Grid::<K, SIZE>::RESERVED).iter().collect();
    squares.shuffle(rng);
    let others: Vec<_> = K::VARIANTS.iter().copied().filter(|&kind| kind != K::KING).collect();
    let pieces = (0..count).map(|index| {
        let kind = if index < 2 { K::KING } else { *others.choose(rng).unwrap() };
        let piece = Piece::new(Seat::BOTH[index % 2], kind);
        kind.facings().choose(rng).and_then(|&facing| piece.with_facing(facing)).unwrap_or(piece)
    });
    squares.into_iter().zip(pieces).collect()
}

/// Plays moves that are separated by spaces, and returns the resulting position.
pub fn played<P: BoardPosition>(mut position: P, moves: &str) -> Result<P, P::Illegal> {
    moves.split(' ').try_for_each(|text| position.play(text.parse().unwrap()))?;
    Ok(position)
}

/// Splits a tab-separated table into rows of cells, skipping its heading.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// Checks the twelve perft counts that the case file lists for a ROM.
pub fn check_perft_cases<P: BoardPosition>(rom: &str) {
    let table = include_str!("../../../tests/cases/laser-perft.tsv");
    let cases: Vec<_> = rows(table).filter(|row| row[0] == rom).collect();
    assert_eq!(cases.len(), 12);
    for case in cases {
        let position = P::parse(case[1], P::Options::default()).unwrap();
        assert_eq!(position.perft(case[2].parse().unwrap()).to_string(), case[3], "{position}");
    }
}

/// Lists the names of some squares in alphabetical order.
pub fn names<const SIZE: u8>(squares: SquareSet<SIZE>) -> String {
    let mut names: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
    names.sort();
    names.join(" ")
}
