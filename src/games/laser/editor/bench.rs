//! A board that is being set up, and what accepting, rotating and undoing do to it.

use strum::VariantArray;
use thiserror::Error;

use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, PieceKind, PlacementError, Square};

/// Anything that the cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot<const N: u8> {
    Board(Square<N>),
    /// A row of a side's tray. The rows after its last kind are blank.
    Tray(Seat, u8),
    /// The box that shows which side is to play.
    Mover,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Objection {
    #[error("select a square of the board first")]
    NothingSelected,
    #[error("a piece can be moved only to a blank square")]
    NotBlank,
    #[error("the tray has no more of those")]
    OutOfStock,
    #[error("there is nothing here that turns")]
    NothingTurns,
    #[error("both kings must be on the board")]
    KingMissing,
    #[error(transparent)]
    PlacementError(#[from] PlacementError),
}

pub struct Bench<K: PieceKind, const N: u8> {
    pub grid: Grid<K, N>,
    pub mover: Seat,
    /// The square being changed, with what stood on it when it was selected.
    pub selected: Option<(Square<N>, Option<Piece<K>>)>,
    /// The opening position, whose pieces the trays hold.
    pub set: Grid<K, N>,
    /// Whether the trays never run out, but for their kings.
    pub is_unlimited: bool,
}

impl<K: PieceKind, const N: u8> Bench<K, N> {
    pub fn in_tray(seat: Seat, row: u8) -> Option<Piece<K>> {
        <K as VariantArray>::VARIANTS.get(usize::from(row)).map(|&kind| Piece::new(seat, kind))
    }

    /// How many more of a piece can be put on the board, if there is a limit.
    pub fn stock(&self, piece: Piece<K>) -> Option<usize> {
        let count = |grid: &Grid<K, N>| {
            grid.pieces(piece.owner()).filter(|(_, each)| each.kind() == piece.kind()).count()
        };
        let is_king = piece.kind() == K::KING;
        let full = if is_king { 1 } else { count(&self.set) };
        (is_king || !self.is_unlimited).then(|| full.saturating_sub(count(&self.grid)))
    }

    fn put(&mut self, square: Square<N>, piece: Option<Piece<K>>) -> Result<(), Objection> {
        let before = self.grid;
        self.grid.take(square);
        let placed = piece.map_or(Ok(()), |piece| match self.stock(piece) {
            Some(0) => Err(Objection::OutOfStock),
            _ => Ok(self.grid.place(square, piece)?),
        });
        placed.inspect_err(|_| self.grid = before)
    }

    pub fn accept(&mut self, spot: Spot<N>) -> Result<(), Objection> {
        match (spot, self.selected.map(|(square, _)| square)) {
            (Spot::Mover, _) => self.mover = !self.mover,
            (Spot::Tray(..), None) => return Err(Objection::NothingSelected),
            (Spot::Tray(seat, row), Some(square)) => self.put(square, Self::in_tray(seat, row))?,
            (Spot::Board(square), Some(selected)) if square == selected => {}
            (Spot::Board(to), Some(from)) if self.grid.occupied().contains(from) => {
                if self.grid.occupied().contains(to) {
                    return Err(Objection::NotBlank);
                }
                let mut moved = self.grid;
                moved.take(from).map_or(Ok(()), |piece| moved.place(to, piece))?;
                self.grid = moved;
            }
            (Spot::Board(square), _) => {
                self.selected = Some((square, self.grid.piece_at(square)));
                return Ok(());
            }
        }
        self.selected = None;
        Ok(())
    }

    /// Turns the selected piece, or else selects the one under the cursor and turns that.
    pub fn rotate(&mut self, spot: Spot<N>) -> Result<(), Objection> {
        let under = if let Spot::Board(square) = spot { Some(square) } else { None };
        let square = self.selected.map(|(square, _)| square).or(under);
        let piece = square.and_then(|square| self.grid.piece_at(square));
        let piece = piece.filter(|piece| !piece.kind().facings().is_empty());
        let (square, piece) = square.zip(piece).ok_or(Objection::NothingTurns)?;
        self.selected.get_or_insert((square, Some(piece)));
        self.grid.set_facing(square, piece.rotated().facing());
        Ok(())
    }

    /// Forgets the selection and any rotation of it.
    pub fn undo(&mut self) {
        if let Some((square, Some(piece))) = self.selected.take() {
            self.grid.set_facing(square, piece.facing());
        }
    }

    pub fn erase(&mut self, spot: Spot<N>) {
        if let Spot::Board(square) = spot {
            self.undo();
            self.grid.take(square);
        }
    }

    pub fn finished(&self) -> Result<Grid<K, N>, Objection> {
        self.grid.outcome().map_or(Ok(self.grid), |_| Err(Objection::KingMissing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rom::{Contents, LAZERCHESS, Rom};
    use crate::rules::laser::{GREEN, RED};
    use crate::rules::lazerchess::{Kind, SIZE};

    fn bench() -> Bench<Kind, SIZE> {
        let Contents::Lazerchess(game) = Rom::built_in(LAZERCHESS).unwrap().contents else {
            unreachable!()
        };
        Bench {
            grid: *game.start,
            mover: GREEN,
            selected: None,
            set: *game.start,
            is_unlimited: false,
        }
    }

    fn on(name: &str) -> Spot<SIZE> {
        Spot::Board(name.parse().unwrap())
    }

    fn piece(bench: &Bench<Kind, SIZE>, name: &str) -> Option<String> {
        bench.grid.piece_at(name.parse().unwrap()).map(|piece| piece.to_string())
    }

    fn clicks(bench: &mut Bench<Kind, SIZE>, spots: [Spot<SIZE>; 2]) -> Result<(), Objection> {
        bench.undo();
        spots.into_iter().try_for_each(|spot| bench.accept(spot))
    }

    #[test]
    fn pieces_are_erased_changed_and_moved_as_the_manual_says() {
        let (bench, queen, blank) =
            (&mut bench(), Spot::Tray(RED, Kind::Queen as u8), Spot::Tray(GREEN, 7));
        assert_eq!(clicks(bench, [on("a7"), queen]), Err(Objection::OutOfStock));
        assert_eq!(piece(bench, "a7").as_deref(), Some("Pn"));
        clicks(bench, [on("d1"), blank]).unwrap();
        assert_eq!(bench.stock(Piece::new(RED, Kind::Queen)), Some(1));
        clicks(bench, [on("a7"), queen]).unwrap();
        assert_eq!(clicks(bench, [on("a7"), on("a8")]), Err(Objection::NotBlank));
        clicks(bench, [on("a7"), on("d4")]).unwrap();
        assert_eq!(
            [piece(bench, "a7"), piece(bench, "d1"), piece(bench, "d4")],
            [None, None, Some("q".into())]
        );
    }

    #[test]
    fn a_rotation_stays_only_if_it_is_accepted() {
        let bench = &mut bench();
        bench.rotate(on("a7")).unwrap();
        bench.undo();
        assert_eq!(piece(bench, "a7").as_deref(), Some("Pn"));
        bench.rotate(on("a7")).and_then(|()| bench.accept(on("a7"))).unwrap();
        bench.undo();
        assert_eq!(piece(bench, "a7").as_deref(), Some("Pe"));
    }

    #[test]
    fn each_side_has_one_king_even_with_unlimited_trays() {
        let (bench, king) =
            (&mut Bench { is_unlimited: true, ..bench() }, Spot::Tray(GREEN, Kind::King as u8));
        assert_eq!(clicks(bench, [on("d4"), king]), Err(Objection::OutOfStock));
        bench.erase(on("e8"));
        assert_eq!(bench.finished().err(), Some(Objection::KingMissing));
        clicks(bench, [on("d4"), king]).unwrap();
        assert!(bench.finished().is_ok());
    }
}
