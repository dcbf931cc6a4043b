//! Draws what is beside the board: the clocks, the players, the move list and the piece under the
//! cursor.

use strum::VariantArray;

use super::LaserView;
use super::layout::{CARDS, INFO, MOVES, TIME_BARS};
use super::pieces::ICON_SIZE;
use crate::games::board::{BoardSimulation, SideColours, ViewOptions, result, side_name, sounds};
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, PieceKind};
use crate::ui::{FADED, INK, MENU_BAR, capitalised, clock_text, draw_box};

pub(super) const MOVES_SHOWN: usize = 8;

/// Announces how something has turned out, in place of the piece's description.
pub fn draw_result(canvas: &mut Canvas, headline: &str, detail: &str, colours: SideColours) {
    let inside = draw_box(canvas, INFO);
    canvas.bevel(INFO, colours.bright, colours.dim);
    let lines = Font::Small.wrap(detail, inside.width);
    let top = inside.offset(0, -2 - 4 * lines.len() as i32);
    Font::System.draw_centred(canvas, top, headline, colours.bright);
    for (row, line) in (0..).zip(lines) {
        Font::Small.draw_centred(canvas, top.offset(0, 12 + row * Font::HEIGHT), line, Role::Text);
    }
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    pub(super) fn draw_panel(canvas: &mut Canvas, game: &BoardSimulation<P>, options: ViewOptions) {
        let mover = game.session.shown_position().mover();
        Self::draw_clocks(canvas, game, mover);
        for seat in Seat::BOTH {
            Self::draw_player(canvas, game, seat, CARDS[seat]);
        }
        Self::draw_moves(canvas, game, options.scroll);
        if let Some(ending) = game.session.ending() {
            let (headline, colours) = result::headline(game, ending.outcome);
            draw_result(canvas, &headline, &result::explanation(game, ending), colours);
        } else {
            Self::draw_piece_info(canvas, game, options.onlooker.unwrap_or(mover));
        }
    }

    /// Draws a bar for each side's time, and the mover's time in figures.
    fn draw_clocks(canvas: &mut Canvas, game: &BoardSimulation<P>, mover: Seat) {
        let end = Point::new(MENU_BAR.right() - 4, 1);
        let Some(clocks) = game.session.clocks() else {
            return Font::Small.draw_before(canvas, end, "No clock", FADED);
        };
        for seat in Seat::BOTH {
            let SideColours { fill, dim, bright, .. } = SideColours::of(seat);
            let [body, gleam] = if seat == mover { [dim, bright] } else { [fill, dim] };
            canvas.bevel(TIME_BARS[seat], Role::BoardLight, Role::Frame);
            let inside = TIME_BARS[seat].inset(1);
            let height = (clocks.left[seat] * inside.height as u32).div_ceil(clocks.full) as i32;
            let level = Rect { y: inside.bottom() - height, height, ..inside };
            canvas.fill(level, body);
            canvas.fill(Rect { x: level.x + 1, width: 1, ..level }, gleam);
        }
        let role = if sounds::clock_blinks(clocks.left[mover]) { Role::RedDim } else { INK };
        Font::System.draw_before(canvas, end, &clock_text(clocks.left[mover]), role);
    }

    pub fn draw_player(canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat, area: Rect) {
        let position = game.session.shown_position();
        let colours = SideColours::of(seat);
        let inside = draw_box(canvas, area);
        let is_to_move = game.session.ending().is_none() && position.mover() == seat;
        let king = Piece::new(seat, P::Kind::KING);
        let king_colours = if position.king(seat).is_some() { colours } else { SideColours::GHOST };
        let mut end = Point::new(inside.right(), inside.y);
        if is_to_move {
            canvas.bevel(area, colours.bright, colours.dim);
            for action in 0..P::ACTIONS_PER_TURN {
                let pip = if action < position.actions_left() { "●" } else { "○" };
                let at = end.offset(-7 * i32::from(P::ACTIONS_PER_TURN - 1 - action), 0);
                Font::System.draw_before(canvas, at, pip, Role::Highlight);
            }
        }
        Self::draw_piece(canvas, king, inside.corner().offset(7, 9), king_colours);
        end.x -= 15;
        if let Some(clocks) = game.session.clocks().filter(|clocks| !clocks.per_turn) {
            let clock = clock_text(clocks.left[seat]);
            Font::Small.draw_before(canvas, end, &clock, Role::Text);
            end.x -= Font::Small.width(&clock) + 3;
        }
        let start = inside.corner().offset(19, 0);
        let name = Font::System.shorten(&game.setup.players[seat].name, end.x - start.x);
        let role = if is_to_move { colours.bright } else { colours.dim };
        Font::System.draw(canvas, start, &name, role);
        Self::draw_losses(canvas, game, seat, start.offset(0, 10));
    }

    fn draw_losses(canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat, start: Point) {
        let position = game.session.shown_position();
        let count = |board: &P, kind| board.pieces(seat).filter(|(_, p)| p.kind() == kind).count();
        let lost = |kind| count(&game.setup.start, kind).saturating_sub(count(position, kind));
        let mut kinds = P::Kind::VARIANTS.to_vec();
        kinds.retain(|&kind| kind != P::Kind::KING && lost(kind) > 0);
        let label = match kinds.len() {
            0 if position.king(seat).is_none() => "Lost the king",
            0 => "No losses",
            1..=6 => "Lost ",
            // All seven kinds need the whole row.
            _ => "",
        };
        let mut at = Font::Small.draw(canvas, start, label, Role::Frame);
        for kind in kinds {
            Self::draw_icon(canvas, kind, at.offset(0, 1), SideColours::of(seat));
            let number = lost(kind).to_string();
            at = Font::Small.draw(canvas, at.offset(ICON_SIZE + 1, 1), &number, Role::Text);
            at = at.offset(2, -1);
        }
    }

    /// Shows the latest turns, leaving out the newest `scroll` of them.
    pub fn draw_moves(canvas: &mut Canvas, game: &BoardSimulation<P>, scroll: usize) {
        let inside = draw_box(canvas, MOVES);
        let history = game.session.history();
        let turns = history.turns() as i32;
        let shown = turns.min(MOVES_SHOWN as i32);
        if shown == 0 {
            let opening = format!("{} moves first", side_name::<P>(game.setup.start.mover()));
            Font::Small.draw_centred(canvas, inside, &opening, Role::Frame);
        }
        let numbered = (1..=turns).rev().zip(history.by_turn()).skip(scroll);
        for (line, (number, turn)) in (0..shown).rev().zip(numbered) {
            let at = inside.corner().offset(15, line * Font::HEIGHT);
            let colours = SideColours::of(turn[0].before.mover());
            Font::Small.draw_before(canvas, at, &number.to_string(), Role::Frame);
            let role = if number == turns { colours.bright } else { colours.dim };
            for (column, ply) in (0..).zip(turn) {
                let text = ply.played.map_or("(time)".into(), |play| play.to_string());
                Font::Small.draw(canvas, at.offset(6 + 50 * column, 0), &text, role);
            }
        }
        if turns > shown {
            let height = (inside.height * shown / turns).max(3);
            let raised = (inside.height - height) * scroll as i32 / (turns - shown);
            let thumb = Rect::new(inside.right() - 2, inside.bottom() - height - raised, 2, height);
            canvas.fill(thumb, Role::Frame);
        }
    }

    /// Describes the piece in a seat's hand or under its cursor.
    pub fn draw_piece_info(canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat) {
        let inside = draw_box(canvas, INFO);
        let position = game.session.shown_position();
        let hand = game.hands[seat];
        let picture = inside.corner().offset(7, 18);
        // A shot may follow a move, which has been made by the time that its beam shows.
        let grid =
            game.session.shot().map_or(**position, |shot| position.effects(shot.played).grid);
        let piece = hand.held.and_then(|held| held.piece(&grid)).or(grid.piece_at(hand.cursor));
        let (title, text) = if let Some(piece) = piece {
            Self::draw_piece(canvas, piece, picture, SideColours::of(piece.owner()));
            (capitalised(piece.kind()), P::describe(piece.kind()))
        } else if Grid::<P::Kind, N>::RESERVED.contains(hand.cursor) {
            Self::draw_neutral_cube(canvas, picture);
            ("Neutral cube".into(), "Swallows beams. Teleports any piece that steps in.")
        } else {
            let key = "Bright edges reflect, dim ones break, dotted ones let a beam through.";
            ("Empty".into(), key)
        };
        let square = hand.cursor.to_string();
        Font::System.draw(canvas, inside.corner().offset(1, 0), &square, Role::Frame);
        Font::System.draw(canvas, inside.corner().offset(19, 0), &title, Role::Paper);
        let column = Rect::new(inside.x + 19, inside.y + 8, inside.width - 19, 24);
        Font::Small.draw_wrapped(canvas, column, text, Role::Text);
    }
}
