//! The draft of a position in the editor, and what accepting, rotating and undoing do to it.

use strum::VariantArray;
use thiserror::Error;

use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, PieceKind, PlacementError, Square};

/// Anything that the cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<const N: u8> {
    Board(Square<N>),
    /// A row of a side's tray. The rows after its last kind are blank.
    Tray(Seat, u8),
    /// The box that shows which side is to play.
    Mover,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum EditError {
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
    Placement(#[from] PlacementError),
}

pub struct Draft<K: PieceKind, const N: u8> {
    pub grid: Grid<K, N>,
    pub mover: Seat,
    /// The square being changed, with what stood on it when it was selected.
    pub selected: Option<(Square<N>, Option<Piece<K>>)>,
    /// The opening position, whose pieces the trays hold.
    pub full_set: Grid<K, N>,
    /// Whether the trays never run out of any piece but the king.
    pub is_unlimited: bool,
}

impl<K: PieceKind, const N: u8> Draft<K, N> {
    pub fn in_tray(seat: Seat, row: u8) -> Option<Piece<K>> {
        <K as VariantArray>::VARIANTS.get(usize::from(row)).map(|&kind| Piece::new(seat, kind))
    }

    /// How many more of a piece can be put on the board, if there is a limit.
    pub fn stock(&self, piece: Piece<K>) -> Option<usize> {
        let count = |grid: &Grid<K, N>| {
            grid.pieces(piece.owner()).filter(|(_, each)| each.kind() == piece.kind()).count()
        };
        let is_king = piece.kind() == K::KING;
        let full = if is_king { 1 } else { count(&self.full_set) };
        (is_king || !self.is_unlimited).then(|| full.saturating_sub(count(&self.grid)))
    }

    fn put(&mut self, square: Square<N>, piece: Option<Piece<K>>) -> Result<(), EditError> {
        let before = self.grid;
        self.grid.take(square);
        let placed = piece.map_or(Ok(()), |piece| match self.stock(piece) {
            Some(0) => Err(EditError::OutOfStock),
            _ => Ok(self.grid.place(square, piece)?),
        });
        placed.inspect_err(|_| self.grid = before)
    }

    pub fn accept(&mut self, cell: Cell<N>) -> Result<(), EditError> {
        match (cell, self.selected.map(|(square, _)| square)) {
            (Cell::Mover, _) => self.mover = !self.mover,
            (Cell::Tray(..), None) => return Err(EditError::NothingSelected),
            (Cell::Tray(seat, row), Some(square)) => self.put(square, Self::in_tray(seat, row))?,
            (Cell::Board(square), Some(selected)) if square == selected => {}
            (Cell::Board(to), Some(from)) if self.grid.occupied().contains(from) => {
                if self.grid.occupied().contains(to) {
                    return Err(EditError::NotBlank);
                }
                let mut moved = self.grid;
                moved.take(from).map_or(Ok(()), |piece| moved.place(to, piece))?;
                self.grid = moved;
            }
            (Cell::Board(square), _) => {
                self.selected = Some((square, self.grid.piece_at(square)));
                return Ok(());
            }
        }
        self.selected = None;
        Ok(())
    }

    /// Turns the selected piece, or else selects the one under the cursor and turns that.
    pub fn rotate(&mut self, cell: Cell<N>) -> Result<(), EditError> {
        let under = if let Cell::Board(square) = cell { Some(square) } else { None };
        let square = self.selected.map(|(square, _)| square).or(under);
        let piece = square.and_then(|square| self.grid.piece_at(square));
        let piece = piece.filter(|piece| !piece.kind().facings().is_empty());
        let (square, piece) = square.zip(piece).ok_or(EditError::NothingTurns)?;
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

    pub fn erase(&mut self, cell: Cell<N>) {
        if let Cell::Board(square) = cell {
            self.undo();
            self.grid.take(square);
        }
    }

    pub fn replace(&mut self, grid: Grid<K, N>) {
        self.grid = grid;
        self.selected = None;
    }

    pub fn finished(&self) -> Result<Grid<K, N>, EditError> {
        self.grid.outcome().map_or(Ok(self.grid), |_| Err(EditError::KingMissing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::laser::{GREEN, RED};
    use crate::rules::lazerchess::tests::{START, position};
    use crate::rules::lazerchess::{Kind, SIZE};

    fn draft() -> Draft<Kind, SIZE> {
        let grid = *position(START);
        Draft { grid, mover: GREEN, selected: None, full_set: grid, is_unlimited: false }
    }

    fn on(name: &str) -> Cell<SIZE> {
        Cell::Board(name.parse().unwrap())
    }

    fn piece(draft: &Draft<Kind, SIZE>, name: &str) -> Option<String> {
        draft.grid.piece_at(name.parse().unwrap()).map(|piece| piece.to_string())
    }

    fn clicks(draft: &mut Draft<Kind, SIZE>, cells: [Cell<SIZE>; 2]) -> Result<(), EditError> {
        draft.undo();
        cells.into_iter().try_for_each(|cell| draft.accept(cell))
    }

    #[test]
    fn pieces_are_erased_changed_and_moved_as_the_manual_says() {
        let draft = &mut draft();
        let [queen, blank] = [Cell::Tray(RED, Kind::Queen as u8), Cell::Tray(GREEN, 7)];
        assert_eq!(clicks(draft, [on("a7"), queen]), Err(EditError::OutOfStock));
        assert_eq!(piece(draft, "a7").as_deref(), Some("Pn"));
        clicks(draft, [on("d1"), blank]).unwrap();
        assert_eq!(draft.stock(Piece::new(RED, Kind::Queen)), Some(1));
        clicks(draft, [on("a7"), queen]).unwrap();
        assert_eq!(clicks(draft, [on("a7"), on("a8")]), Err(EditError::NotBlank));
        clicks(draft, [on("a7"), on("d4")]).unwrap();
        assert_eq!(["a7", "d1", "d4"].map(|at| piece(draft, at)), [None, None, Some("q".into())]);
    }

    #[test]
    fn a_rotation_stays_only_if_it_is_accepted() {
        let draft = &mut draft();
        draft.rotate(on("a7")).unwrap();
        draft.undo();
        assert_eq!(piece(draft, "a7").as_deref(), Some("Pn"));
        draft.rotate(on("a7")).and_then(|()| draft.accept(on("a7"))).unwrap();
        draft.undo();
        assert_eq!(piece(draft, "a7").as_deref(), Some("Pe"));
    }

    #[test]
    fn each_side_has_one_king_even_with_unlimited_trays() {
        let draft = &mut Draft { is_unlimited: true, ..draft() };
        let king = Cell::Tray(GREEN, Kind::King as u8);
        assert_eq!(clicks(draft, [on("d4"), king]), Err(EditError::OutOfStock));
        draft.erase(on("e8"));
        assert_eq!(draft.finished().err(), Some(EditError::KingMissing));
        clicks(draft, [on("d4"), king]).unwrap();
        assert!(draft.finished().is_ok());
    }
}
