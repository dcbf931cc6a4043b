//! Draws the parts that every full-screen board shares: the backdrop, and on each side's plate its
//! portrait, name, timer bar and lamps, with the list of moves on the right.

use super::league::Opponent;
use super::{BoardGame, BoardSimulation, ViewOptions, new_game, portraits, side_name, sounds};
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::ui::clock_text;
use crate::ui::plates::{PLATES, STATUS};

pub const MOVES_SHOWN: usize = 6;
/// With a line's other colours, only this step of the gold ramp has a register.
pub const GOLD: Shade = Ramp::Gold.shade(5);
const SEGMENT: i32 = 4;
/// Each digit is a step of the lamp's ramp.
const LAMP: [&str; 9] = [
    "..00000..",
    ".0444420.",
    "047544420",
    "045544420",
    "044444420",
    "044444220",
    "024442220",
    ".0222220.",
    "..00000..",
];

/// The art and the colours that give a game a look of its own. To keep within sixteen colours on a
/// line, the plates use only steps 1 to 5 of `frame` and steps 2, 4 and 5 of each side's ramp.
pub struct Skin {
    pub backdrop: &'static Art,
    pub frame: Ramp,
    pub sides: [Ramp; 2],
    /// How many actions a turn has, each with its lamp.
    pub lamps: u8,
}

/// Writes the line under the board, in a ramp that brightens towards the middle of the letters.
pub fn draw_status(canvas: &mut Canvas, text: &str, ramp: Ramp) {
    canvas.fill(STATUS, Shade::BLACK);
    let font = if Font::System.width(text) < STATUS.width - 4 { Font::System } else { Font::Small };
    font.draw_gradient(canvas, STATUS, text, [5, 6, 6, 7, 6, 5, 4, 4].map(|step| ramp.shade(step)));
}

/// One of the three lines under a portrait.
fn name_line(seat: Seat, row: i32) -> Rect {
    let area = PLATES[seat].name;
    Rect { y: area.y + 1 + 8 * row + row / 2, height: Font::HEIGHT, ..area }
}

/// Writes the line under a player's name, in place of what is there.
pub fn draw_rank(canvas: &mut Canvas, seat: Seat, text: &str, ink: Shade) {
    let line = name_line(seat, 1);
    // The name's descenders reach the line's top row.
    canvas.fill(Rect { y: line.y + 1, height: line.height - 1, ..line }, Shade::BLACK);
    Font::Small.draw_centred(canvas, line, text, ink);
}

impl Skin {
    /// Draws all but the pieces, the left plate's panel, the buttons and the status line.
    pub fn draw<P: BoardGame>(
        &self,
        canvas: &mut Canvas,
        game: &BoardSimulation<P>,
        options: ViewOptions,
    ) {
        self.backdrop.frame(0, 0).draw(canvas, Point::default());
        for seat in Seat::BOTH {
            portraits::draw_reacting(canvas, PLATES[seat].portrait.corner(), game, seat, self);
            self.draw_name(canvas, game, seat);
            self.draw_bar(canvas, game, seat);
            self.draw_lamps(canvas, game, seat);
        }
        self.draw_moves(canvas, game, options.scroll);
    }

    fn draw_name<P: BoardGame>(&self, canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat) {
        let session = &game.session;
        let player = &game.setup.players[seat];
        let area = PLATES[seat].name;
        let line = |row| name_line(seat, row);
        let is_to_move = session.ending().is_none() && session.shown_position().mover() == seat;
        let font =
            if Font::System.width(&player.name) <= area.width { Font::System } else { Font::Small };
        font.draw_centred(canvas, line(0), &player.name, self.sides[seat].shade(5));
        let title = Opponent::playing_as::<P>(player).map(|opponent| opponent.title);
        let rank = match title.or(player.kind.level().map(new_game::level_name)) {
            Some(title) => title.into(),
            None if player.name == side_name::<P>(seat) => format!("Player {}", seat as u8 + 1),
            None => side_name::<P>(seat),
        };
        draw_rank(canvas, seat, &rank, self.frame.shade(4));
        match (session.ending().map(|ending| ending.outcome), session.clocks()) {
            (Some(Outcome::Win(winner)), _) if winner == seat => {
                Font::System.draw_centred(canvas, line(2), "Winner", GOLD)
            }
            (_, Some(clocks)) => {
                let ink = match is_to_move {
                    true if sounds::clock_blinks(clocks.left[seat]) => GOLD,
                    true => Shade::WHITE,
                    false => self.frame.shade(4),
                };
                Font::System.draw_centred(canvas, line(2), &clock_text(clocks.left[seat]), ink);
            }
            (_, None) if is_to_move => {
                Font::Small.draw_centred(canvas, line(2), "To move", Shade::WHITE)
            }
            (_, None) => {}
        }
    }

    /// The bar shows a side's time or, in a game with no clock, how much of its army is left.
    fn draw_bar<P: BoardGame>(&self, canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat) {
        let army = |position: &P| position.material(seat).max(1).unsigned_abs();
        let (left, full) = match game.session.clocks() {
            Some(clocks) => (clocks.left[seat], clocks.full),
            None => (army(game.session.shown_position()), army(&game.setup.start)),
        };
        let bar = PLATES[seat].bar;
        let segments = bar.height / SEGMENT;
        let lit = (left * segments as u32).div_ceil(full.max(1)) as i32;
        let is_alarmed = game.session.clocks().is_some()
            && game.session.side_to_act() == Some(seat)
            && sounds::clock_blinks(left);
        let side = self.sides[seat];
        for segment in 0..segments {
            let area =
                Rect { y: bar.bottom() - (segment + 1) * SEGMENT + 1, height: SEGMENT - 1, ..bar };
            if segment >= lit {
                canvas.fill(area.inset(1), self.frame.shade(1));
                continue;
            }
            canvas.fill(area, if is_alarmed { GOLD } else { side.shade(4) });
            canvas.fill(Rect { x: area.x + 1, width: 1, ..area }, side.shade(5));
            canvas.fill(Rect { x: area.right() - 1, width: 1, ..area }, side.shade(2));
        }
    }

    fn draw_lamps<P: BoardGame>(&self, canvas: &mut Canvas, game: &BoardSimulation<P>, seat: Seat) {
        const PITCH: i32 = 16;
        let position = game.session.shown_position();
        let is_to_move = game.session.ending().is_none() && position.mover() == seat;
        let row = PLATES[seat].lamps.centred(PITCH * (i32::from(self.lamps) - 1) + 9, 9);
        for lamp in 0..self.lamps {
            let is_lit = is_to_move && lamp < position.actions_left();
            for (y, line) in (0..).zip(LAMP) {
                let steps = (0..)
                    .zip(line.chars())
                    .filter_map(|(x, digit)| Some((x, digit.to_digit(10)? as i32)));
                for (x, step) in steps {
                    let shade = if is_lit {
                        self.sides[seat].shade(step)
                    } else {
                        self.frame.shade((step + 1) / 2 - step / 4 + step / 7)
                    };
                    canvas.plot(row.corner().offset(PITCH * i32::from(lamp) + x, y), shade);
                }
            }
        }
    }

    /// Lists the latest actions, leaving out the newest `scroll` of them.
    fn draw_moves<P: BoardGame>(
        &self,
        canvas: &mut Canvas,
        game: &BoardSimulation<P>,
        scroll: usize,
    ) {
        let panel = PLATES[Seat::Second].panel;
        let history = game.session.history();
        let numbered = (1..=history.turns()).rev().zip(history.by_turn());
        let plies = numbered.flat_map(|(number, turn)| {
            turn.into_iter().enumerate().rev().map(move |(index, ply)| {
                (ply.before.turn_number(number).filter(|_| index == 0), ply)
            })
        });
        let lines: Vec<_> = plies.skip(scroll).take(MOVES_SHOWN).collect();
        if lines.is_empty() {
            let opening = [&game.title, &side_name::<P>(game.setup.start.mover()), "moves first"];
            let title = Font::Small
                .wrap(opening[0], panel.width - 2)
                .into_iter()
                .take(3)
                .map(|line| (line, GOLD));
            let lines: Vec<_> = title
                .chain(["", opening[1], opening[2]].map(|line| (line, self.frame.shade(4))))
                .collect();
            let top = panel.centred(panel.width, lines.len() as i32 * Font::HEIGHT);
            for (row, (text, ink)) in (0..).zip(lines) {
                Font::Small.draw_centred(
                    canvas,
                    Rect { height: Font::HEIGHT, ..top.offset(0, row * Font::HEIGHT) },
                    text,
                    ink,
                );
            }
        }
        let canvas = &mut canvas.clipped(panel);
        for (row, (number, ply)) in (0..).zip(lines.iter().rev()) {
            let at = panel.corner().offset(12, 3 + row * Font::HEIGHT);
            let text = ply
                .played
                .map_or("(time)".into(), |played| ply.before.notation(&[P::action_of(played)]));
            let is_newest = scroll == 0 && row as usize == lines.len() - 1;
            let ink =
                if is_newest { Shade::WHITE } else { self.sides[ply.before.mover()].shade(5) };
            // A long move may take the place of its number.
            let x = (at.x + 4).min(panel.right() - Font::Small.width(&text) - 1).max(panel.x);
            if let Some(number) = number.filter(|_| x > at.x) {
                Font::Small.draw_before(canvas, at, &number.to_string(), self.frame.shade(3));
            }
            Font::Small.draw(canvas, Point { x, ..at }, &text, ink);
        }
    }
}
