//! The side panel: the players, the move list, and the piece under the cursor.

use strum::VariantArray;

use super::layout::{CARDS, INFO, MOVES};
use super::{board, pieces};
use crate::games::board::{BoardGame, Game, SideColours, View, draw_box, result, side_name};
use crate::games::laser::{LaserGame, PieceArt, held_piece};
use crate::games::{capitalised, clock_text};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, PieceKind};

const MOVES_SHOWN: usize = 8;

pub fn draw<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, game: &Game<P>, view: View) {
    Seat::BOTH.into_iter().for_each(|seat| draw_card(canvas, game, seat, CARDS[seat]));
    draw_moves(canvas, game, view.scroll);
    match game.session.ending() {
        Some(ending) => {
            let (headline, colours) = result::headline(game, ending.outcome);
            draw_verdict(canvas, &headline, &result::explanation(game, ending), colours);
        }
        None => draw_info(canvas, game, view.onlooker.unwrap_or(game.session.shown().mover())),
    }
}

pub fn hidden_lines<P: BoardGame>(game: &Game<P>) -> usize {
    game.session.history().turns().saturating_sub(MOVES_SHOWN)
}

pub fn draw_card<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    game: &Game<P>,
    seat: Seat,
    area: Rect,
) {
    let (position, colours) = (game.session.shown(), SideColours::of(seat));
    let inside = draw_box(canvas, area);
    let to_move = game.session.ending().is_none() && position.mover() == seat;
    if to_move {
        canvas.bevel(area, colours.bright, colours.dim);
    }
    let crest = if position.king(seat).is_some() { colours } else { SideColours::GHOST };
    pieces::draw(canvas, Piece::new(seat, P::Kind::KING), inside.corner().offset(7, 9), crest);

    let mut end = Point::new(inside.right(), inside.y);
    for action in (0..P::ACTIONS_A_TURN).filter(|_| to_move) {
        let pip = if action < position.actions_left() { "●" } else { "○" };
        Font::System.draw_before(
            canvas,
            end.offset(-7 * i32::from(P::ACTIONS_A_TURN - 1 - action), 0),
            pip,
            Role::Highlight,
        );
    }
    end.x -= 15;
    if let Some(clocks) = game.session.clocks().filter(|clocks| !clocks.per_turn) {
        let clock = clock_text(clocks.left[seat]);
        Font::Small.draw_before(canvas, end, &clock, Role::Text);
        end.x -= Font::Small.width(&clock) + 3;
    }
    let start = inside.corner().offset(19, 0);
    let name = Font::System.shorten(&game.players[seat].name, end.x - start.x);
    Font::System.draw(canvas, start, &name, if to_move { colours.bright } else { colours.dim });
    draw_losses(canvas, game, seat, start.offset(0, 10));
}

fn draw_losses<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    game: &Game<P>,
    seat: Seat,
    start: Point,
) {
    let count =
        |position: &P, kind| position.pieces(seat).filter(|(_, p)| p.kind() == kind).count();
    let lost = |kind| count(&game.start, kind).saturating_sub(count(game.session.shown(), kind));
    let kinds: Vec<_> =
        P::Kind::VARIANTS.iter().filter(|&&kind| kind != P::Kind::KING && lost(kind) > 0).collect();
    // All seven kinds need the whole row.
    let label = match kinds.len() {
        0 if game.session.shown().king(seat).is_none() => "Lost the king",
        0 => "No losses",
        1..=6 => "Lost ",
        _ => "",
    };
    let mut at = Font::Small.draw(canvas, start, label, Role::Frame);
    for &kind in kinds {
        pieces::draw_icon(canvas, kind, at.offset(0, 1), SideColours::of(seat));
        let number = at.offset(pieces::ICON_SIZE + 1, 1);
        at = Font::Small.draw(canvas, number, &lost(kind).to_string(), Role::Text).offset(2, -1);
    }
}

/// Shows the latest turns, but for the newest `scroll` of them.
pub fn draw_moves<P: BoardGame>(canvas: &mut Canvas, game: &Game<P>, scroll: usize) {
    let (inside, history) = (draw_box(canvas, MOVES), game.session.history());
    let shown = history.turns().min(MOVES_SHOWN);
    if shown == 0 {
        let opening = format!("{} moves first", side_name::<P>(game.start.mover()));
        Font::Small.draw_centred(canvas, inside, &opening, Role::Frame);
    }
    let numbered = (1..=history.turns()).rev().zip(history.by_turn()).skip(scroll);
    for (line, (number, turn)) in (0..shown as i32).rev().zip(numbered) {
        let (at, colours) = (
            inside.corner().offset(15, line * Font::HEIGHT),
            SideColours::of(turn[0].before.mover()),
        );
        Font::Small.draw_before(canvas, at, &number.to_string(), Role::Frame);
        let role = if number == history.turns() { colours.bright } else { colours.dim };
        for (column, ply) in (0..).zip(turn) {
            let text = ply.played.map_or("(time)".into(), |play| play.to_string());
            Font::Small.draw(canvas, at.offset(6 + 50 * column, 0), &text, role);
        }
    }
    if history.turns() > shown {
        let (track, turns) = (inside.height, history.turns() as i32);
        let height = (track * shown as i32 / turns).max(3);
        let y =
            inside.bottom() - height - (track - height) * scroll as i32 / (turns - shown as i32);
        canvas.fill(Rect::new(inside.right() - 2, y, 2, height), Role::Frame);
    }
}

/// Announces how something has turned out, in place of the piece's description.
pub fn draw_verdict(canvas: &mut Canvas, headline: &str, detail: &str, colours: SideColours) {
    let inside = draw_box(canvas, INFO);
    canvas.bevel(INFO, colours.bright, colours.dim);
    let lines = Font::Small.wrap(detail, inside.width);
    let top = inside.offset(0, -2 - 4 * lines.len() as i32);
    Font::System.draw_centred(canvas, top, headline, colours.bright);
    for (row, line) in (0..).zip(lines) {
        Font::Small.draw_centred(canvas, top.offset(0, 12 + row * Font::HEIGHT), line, Role::Text);
    }
}

/// Describes the piece in a seat's hand or under its cursor.
pub fn draw_info<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, game: &Game<P>, seat: Seat) {
    let (inside, position, hand) = (draw_box(canvas, INFO), game.session.shown(), game.hands[seat]);
    let picture = inside.corner().offset(7, 18);
    // A shot may follow a move, which has been made by the time that its beam shows.
    let grid = game.session.shot().map_or(**position, |shot| position.deed(shot.played).grid);
    let (title, text) =
        match hand.held.and_then(|held| held_piece(&grid, held)).or(grid.piece_at(hand.cursor)) {
            Some(piece) => {
                pieces::draw(canvas, piece, picture, SideColours::of(piece.owner()));
                (capitalised(piece.kind()), piece.kind().describe())
            }
            None if Grid::<P::Kind, N>::RESERVED.contains(hand.cursor) => {
                let cube = board::neutral_cube::<P::Kind>();
                cube.into_iter()
                    .for_each(|cube| pieces::draw(canvas, cube, picture, SideColours::NEUTRAL));
                ("Neutral cube".into(), "Swallows beams. Teleports any piece that steps in.")
            }
            None => (
                "Empty".into(),
                "Bright edges reflect, dim ones break, dotted ones let a beam through.",
            ),
        };
    Font::System.draw(canvas, inside.corner().offset(1, 0), &hand.cursor.to_string(), Role::Frame);
    let column = Rect { x: inside.x + 19, width: inside.width - 19, ..inside };
    Font::System.draw(canvas, column.corner(), &title, Role::Paper);
    Font::Small.draw_wrapped(
        canvas,
        Rect { y: column.y + 8, height: 24, ..column },
        text,
        Role::Text,
    );
}
