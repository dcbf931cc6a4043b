//! What Laser Chess and LazerChess share on the screen: the view, the board editor, the ROM format
//! and the handling of a piece that has a facing. Each game implements [`LaserGame`].

pub mod actions;
pub mod editor;
mod narration;
pub mod rom;
pub mod view;

use view::PieceSet;

use super::board::layout::{BoardLayout, BoardSquare};
use super::board::skin::Skin;
use super::board::{BoardGame, Hand, Held, side_name};
use crate::app::CardControls;
use crate::machine::{Action, Point};
use crate::rules::Seat;
use crate::rules::laser::{
    Facing, Grid, LaserPosition, Piece, PieceKind, Square, SquareSet, Surface,
};
use crate::session::UserError;

pub const CARD_CONTROLS: CardControls = CardControls {
    moves: &[Action::Left, Action::Up, Action::Down, Action::Right],
    others: &[
        ("Pick up, put down", Action::Confirm),
        ("Rotate", Action::Rotate),
        ("Fire", Action::Fire),
    ],
};

/// What the view and the editor need to know about a laser game on `N` by `N` squares.
pub trait LaserGame<const N: u8>: BoardGame<Square = Square<N>> + LaserPosition<N> {
    const SKIN: &'static Skin;
    const PIECES: &'static PieceSet;
    /// Where the squares are in the skin's backdrop. Each is an odd number of pixels wide, so that
    /// a beam has a middle pixel to run along.
    const BOARD: BoardLayout;
    /// The kind of piece that fires.
    const SHOOTER: Self::Kind;

    fn describe(kind: Self::Kind) -> &'static str;

    fn effects(&self, played: Self::Move) -> MoveEffects<Self::Kind, N>;

    /// The square that a held piece is shown on, and whether it could be put there.
    fn carried_to(&self, held: Held<Square<N>>, cursor: Square<N>) -> (Square<N>, bool);

    /// The other squares that a held piece could be put on, each with its cost if costs differ.
    fn targets(&self, held: Held<Square<N>>) -> Vec<(Square<N>, Option<usize>)>;

    /// The board on which the beam preview is traced, and the squares of the pieces that fire.
    fn previewed_shots(&self, hand: Hand<Square<N>>) -> Option<(Self, SquareSet<N>)>;
}

/// What a move does, in terms that serve either game's view.
pub struct MoveEffects<K: PieceKind, const N: u8> {
    /// The piece that acts starts on this square, and ends on `to`.
    pub from: Square<N>,
    pub to: Square<N>,
    /// The facing that the piece is turned to.
    pub facing: Option<Facing>,
    pub captured: Option<Square<N>>,
    /// The piece that is teleported from `to`, and where it lands.
    pub teleport: Option<(Piece<K>, Square<N>)>,
    /// The square that a shot is fired from.
    pub muzzle: Option<Square<N>>,
    /// The board as the shot finds it.
    pub grid: Grid<K, N>,
}

impl<K: PieceKind, const N: u8> MoveEffects<K, N> {
    pub fn victims(&self) -> SquareSet<N> {
        self.muzzle.map_or(SquareSet::EMPTY, |muzzle| self.grid.trace(muzzle, |_| {}))
    }

    /// How many times the shot is reflected or split.
    pub fn reflections(&self) -> u32 {
        let mut count = 0;
        if let Some(muzzle) = self.muzzle {
            self.grid.trace(muzzle, |step| {
                count += u32::from(matches!(
                    step.hit,
                    Some((_, Surface::Mirror(_) | Surface::Splitter(..)))
                ));
            });
        }
        count
    }

    /// The pieces that the move captures or shoots.
    pub fn losses(&self, before: &Grid<K, N>) -> impl Iterator<Item = Piece<K>> {
        let captured = self.captured.and_then(|square| before.piece_at(square));
        captured.into_iter().chain(self.victims().iter().filter_map(|at| self.grid.piece_at(at)))
    }

    /// Names the pieces of the shooter's own side that the shot destroys, if there are any.
    pub fn own_loss(&self) -> Option<String> {
        let shooter = self.grid.piece_at(self.muzzle?)?.owner();
        let victims = self.victims();
        let own = self.grid.pieces(shooter).filter(|&(square, _)| victims.contains(square));
        let kinds = own.map(|(_, piece)| piece.kind().to_string());
        kinds.reduce(|all, kind| format!("{all} and {kind}"))
    }

    /// The hand that holds the acting piece where and as it ends up.
    pub fn final_hand(&self, before: &Grid<K, N>) -> Option<Hand<Square<N>>> {
        let held = hold(self.from, before.piece_at(self.from)?);
        Some(Hand::at(self.to).holding(Held { facing: self.facing.or(held.facing), ..held }))
    }
}

impl<const N: u8> BoardSquare for Square<N> {
    fn at(Point { x, y }: Point) -> Option<Self> {
        Self::new(x.try_into().ok()?, y.try_into().ok()?)
    }

    fn place(self) -> Point {
        Point::new(self.column().into(), self.row().into())
    }
}

impl<const N: u8> Held<Square<N>> {
    /// The held piece, with the facing that it has been turned to.
    pub fn piece<K: PieceKind>(self, grid: &Grid<K, N>) -> Option<Piece<K>> {
        let piece = grid.piece_at(self.from)?;
        Some(self.facing.and_then(|facing| piece.with_facing(facing)).unwrap_or(piece))
    }

    pub fn rotated<K: PieceKind>(self, grid: &Grid<K, N>) -> Result<Self, UserError> {
        let piece =
            self.piece(grid).ok_or_else(|| format!("there is no piece on {}", self.from))?;
        if piece.kind().facings().is_empty() {
            return Err(format!("a {} has no facing to turn", piece.kind()).into());
        }
        Ok(Self { facing: Some(piece.rotated().facing()), ..self })
    }
}

pub fn hold<K: PieceKind, const N: u8>(from: Square<N>, piece: Piece<K>) -> Held<Square<N>> {
    Held { from, facing: Some(piece.facing()), placed: None }
}

/// Says why a board with a king missing is won or drawn.
pub fn explain_outcome<P: LaserGame<N>, const N: u8>(position: &P) -> String {
    let mut kingless = Seat::BOTH.into_iter().filter(|&seat| position.king(seat).is_none());
    match (kingless.next(), kingless.next()) {
        (Some(loser), None) => format!("{}'s king has fallen.", side_name::<P>(loser)),
        _ => "Both kings fell at once.".into(),
    }
}
