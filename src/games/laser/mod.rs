//! What the two laser games share on the screen: the view, the held piece and the editor.

pub mod editor;
pub mod view;

use super::board::layout::Tile;
use super::board::{BoardGame, Hand, Held, side_name};
use super::{Signal, Verb};
use crate::machine::{Input, Point, SpriteSheet};
use crate::rom::RomRules;
use crate::rules::Seat;
use crate::rules::laser::{Facing, Grid, LaserPosition, Piece, PieceKind, Square, SquareSet};
use crate::ui::Shortcut;

/// A laser game on a board of `N` by `N` squares.
pub trait LaserGame<const N: u8>:
    BoardGame<Square = Square<N>> + LaserPosition<N, Kind: PieceArt> + RomRules
{
    const ACTIONS_A_TURN: u8;

    fn deed(&self, played: Self::Move) -> MoveEffects<Self::Kind, N>;

    /// The square that a held piece is shown on, and whether it could be put there.
    fn carried_to(&self, held: Held<Square<N>>, cursor: Square<N>) -> (Square<N>, bool);

    /// The other squares that a held piece could be put on, each with its cost if costs differ.
    fn targets(&self, held: Held<Square<N>>) -> Vec<(Square<N>, Option<usize>)>;
}

/// A kind of piece that can be drawn and described.
pub trait PieceArt: PieceKind {
    /// How far its picture reaches from its middle.
    const RADIUS: i32;
    /// The kind that fires.
    const GUN: Self;

    fn sheet() -> &'static SpriteSheet;

    fn describe(self) -> &'static str;

    /// Whether a pixel, counted from the middle, belongs to a mark that does not turn with the piece.
    fn is_emblem(_piece: Piece<Self>, _at: Point) -> bool {
        false
    }
}

/// What a move does, in terms that serve either game's view.
pub struct MoveEffects<K: PieceKind, const N: u8> {
    /// Where the piece that acts starts and ends.
    pub from: Square<N>,
    pub to: Square<N>,
    /// The facing that it is turned to.
    pub facing: Option<Facing>,
    pub captured: Option<Square<N>>,
    /// The piece that is teleported from `to`, and where it lands.
    pub teleport: Option<(Piece<K>, Square<N>)>,
    pub muzzle: Option<Square<N>>,
    /// The board as the shot finds it.
    pub grid: Grid<K, N>,
}

impl<K: PieceKind, const N: u8> MoveEffects<K, N> {
    pub fn shot_down(&self) -> SquareSet<N> {
        self.muzzle.map_or(SquareSet::EMPTY, |muzzle| self.grid.trace(muzzle, |_| {}))
    }

    /// Names the pieces of the shooter's own side that the shot destroys, if there are any.
    pub fn own_loss(&self) -> Option<String> {
        let (shooter, victims) = (self.grid.piece_at(self.muzzle?)?.owner(), self.shot_down());
        let own = self.grid.pieces(shooter).filter(|&(square, _)| victims.contains(square));
        own.map(|(_, piece)| piece.kind().to_string())
            .reduce(|all, kind| format!("{all} and {kind}"))
    }
}

impl<const N: u8> Tile for Square<N> {
    fn at(Point { x, y }: Point) -> Option<Self> {
        Self::new(x.try_into().ok()?, y.try_into().ok()?)
    }

    fn place(self) -> Point {
        Point::new(self.column().into(), self.row().into())
    }
}

/// The held piece, as it is held.
pub fn held_piece<K: PieceKind, const N: u8>(
    grid: &Grid<K, N>,
    held: Held<Square<N>>,
) -> Option<Piece<K>> {
    let piece = grid.piece_at(held.from)?;
    Some(held.facing.and_then(|facing| piece.with_facing(facing)).unwrap_or(piece))
}

pub fn hold<K: PieceKind, const N: u8>(from: Square<N>, piece: Piece<K>) -> Held<Square<N>> {
    Held { from, facing: Some(piece.facing()), placed: None }
}

/// Turns a held piece to its next facing.
pub fn rotate<K: PieceKind, const N: u8>(
    grid: &Grid<K, N>,
    held: Held<Square<N>>,
) -> Result<Held<Square<N>>, String> {
    match held_piece(grid, held) {
        Some(piece) if !piece.kind().facings().is_empty() => {
            Ok(Held { facing: Some(piece.rotated().facing()), ..held })
        }
        Some(piece) => Err(format!("a {} has no facing to turn", piece.kind())),
        None => Err(format!("there is no piece on {}", held.from)),
    }
}

/// The hand that holds the piece of a deed where and as it ends.
pub fn pose<K: PieceKind, const N: u8>(
    before: &Grid<K, N>,
    deed: &MoveEffects<K, N>,
) -> Option<Hand<Square<N>>> {
    let held = hold(deed.from, before.piece_at(deed.from)?);
    Some(Hand::at(deed.to).holding(Held { facing: deed.facing.or(held.facing), ..held }))
}

/// Why a board with a king missing is won or drawn.
pub fn explain_verdict<const N: u8, P: LaserGame<N>>(position: &P) -> String {
    let mut kingless = Seat::BOTH.into_iter().filter(|&seat| position.king(seat).is_none());
    match (kingless.next(), kingless.next()) {
        (Some(loser), None) => format!("{}'s king has fallen.", side_name::<P>(loser)),
        _ => "Both kings fell at once.".into(),
    }
}

/// LazerChess's chart gives a letter as well for accept, rotate and undo.
pub fn second_key(signal: Signal) -> Signal {
    let Signal::Input(Input::Key(keystroke)) = signal else { return signal };
    let letters = [('a', Verb::Lift), ('r', Verb::Rotate), ('u', Verb::PutBack)];
    let meant = letters.into_iter().find(|&(letter, _)| Shortcut::Plain(letter).matches(keystroke));
    meant.filter(|_| !keystroke.repeat).map_or(signal, |(_, verb)| Signal::Verb(verb))
}
